"""What the analysis of one finished game comes to, kept in the cache so that many games can be added up."""

from functools import cache as once
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.bots.analysis.report import METHOD, SHELF, Analysis
from boardgames_qt.bots.analysis.sentences import resolved
from boardgames_qt.bots.analysis.turns import Findings, study
from boardgames_qt.bots.analysis.verdicts import MISTAKE, Grade, Verdict
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Match
from boardgames_qt.core.reasons import parting
from boardgames_qt.core.steps import Choice
from boardgames_qt.native.loader import weights_path
from boardgames_qt.progress.puzzles import key_of
from boardgames_qt.storage import cache
from boardgames_qt.storage.index import Listing
from boardgames_qt.storage.records import load
from boardgames_qt.version import VERSION

OWN_SHELF = "assessments"
PHASES = 3
KEPT_EVERY = 5
"""In turns: how much work is lost if someone begins to play."""


class Slip(Struct, frozen=True):
    """An inaccuracy or worse."""

    verdict: Verdict
    turn: int
    phase: int
    decision: str
    habit: str
    """Each is the source of a message of the game's."""
    puzzle: str
    """Its position's key, if it makes a fair puzzle."""

    @property
    def blunder(self) -> bool:
        return self.verdict.grade in (Grade.BLUNDER, Grade.MISSED_WIN)


class Account(Struct, frozen=True):
    turns: int
    """Those in which the seat had something to decide."""
    loss: float
    luck: float
    win: float


class Assessment(Struct, frozen=True):
    accounts: tuple[Account, ...] = ()
    """By seat. Empty for a game that cannot be analysed."""
    slips: tuple[Slip, ...] = ()


def is_assessed(listing: Listing) -> bool:
    """Whether it is a finished game, with moves and a person."""
    on_record = listing.kind in ("human", "bot", "followed") and listing.winners is not None
    return on_record and not all(seat.bot for seat in listing.seats)


def name_of(listing: Listing) -> str:
    return f"{listing.game}-{_method(listing.game)}-{listing.digest:08x}-{listing.turns}"


def recalled(name: str) -> Assessment | None:
    return cache.recall(OWN_SHELF, name, Assessment).get("game")


def assess(path: Path, name: str) -> Assessment:
    """For a worker. The review shares its findings, so neither does the other's work again."""
    try:
        analysis = Analysis(load(path).match)
    except UserError:
        return Assessment()
    analysis.recall(cache.recall(SHELF, analysis.name, Findings))
    try:
        for done, number in enumerate(waiting := analysis.waiting(), 1):
            analysis.add(number, study(analysis.turn(number)))
            if done % KEPT_EVERY == 0 or done == len(waiting):
                cache.keep(SHELF, analysis.name, analysis.findings)
    except UserError:
        found = Assessment()
    else:
        found = assessment_of(analysis) if analysis.complete else Assessment()
    cache.keep(OWN_SHELF, name, {"game": found})
    return found


def assessment_of(analysis: Analysis) -> Assessment:
    match = analysis.match
    tallies = [analysis.tally(seat) for seat in range(len(match.seats))]
    accounts = (
        Account(sum(verdict.seat == seat for verdict in analysis.verdicts), each.loss, each.luck, each.now)
        for seat, each in enumerate(tallies)
    )
    return Assessment(tuple(accounts), tuple(_slip(match, each) for each in analysis.mistakes()))


def chief_line(verdict: Verdict) -> Verdict:
    """With the loss of the one line that its position begins."""
    last = verdict.at + len(verdict.played) - 1
    return replace(verdict, losses={last: verdict.losses.get(last, 0)})


def is_fair(match: Match, verdict: Verdict) -> bool:
    """Whether a mistake makes a puzzle. The engine is too sure of choices that are made at once."""
    step = match.state_at(verdict.at).step
    costly = verdict.grade is Grade.MISSED_WIN or (verdict.mistake and round(chief_line(verdict).loss, 2) >= MISTAKE)
    return costly and isinstance(step, Choice) and not step.together


def _slip(match: Match, verdict: Verdict) -> Slip:
    review, at, seat = match.game.engine.review, verdict.at, verdict.seat
    better, played = (resolved(match, at, line) for line in (verdict.better, verdict.played))
    apart = parting(better, played)
    turn = match.state_at(at).turns
    return Slip(
        verdict,
        turn,
        min(PHASES - 1, PHASES * max(0, turn - 1) // max(1, match.state.turns)),
        review.decision(match.state_at(at + apart).seen_by(seat), played[apart]).source,
        review.habit(match.state_at(at).seen_by(seat), seat, better, played).source,
        key_of([str(entry.move) for entry in match.entries[:at]]) if is_fair(match, verdict) else "",
    )


@once
def _method(game: str) -> str:
    """A release may reword the habits, so each adds up the kept analysis afresh."""
    return blake2b(weights_path(game).read_bytes() + f"{METHOD} {VERSION}".encode(), digest_size=4).hexdigest()
