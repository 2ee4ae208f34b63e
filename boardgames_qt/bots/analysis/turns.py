"""One turn looked at closely: the luck of its draws, and what each seat's decisions in it gave away."""

from collections.abc import Iterator, Sequence
from math import hypot
from typing import NamedTuple

from msgspec import Struct

from boardgames_qt.bots.analysis.chances import chances_of
from boardgames_qt.bots.analysis.engine_lines import EngineTrial
from boardgames_qt.bots.analysis.lines import A_POINT, Gap, Line, Trial, decider, runs_on
from boardgames_qt.bots.hints import Hint
from boardgames_qt.core.match import Entry, Match
from boardgames_qt.core.messages import Message
from boardgames_qt.core.moves import PASS, Move, is_correction
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import CHANCE, Choice, Pause
from boardgames_qt.games import GAMES

SURE = 2.0
"""In standard errors: how far beyond the noise of the imagined worlds a loss must be."""
LEAST_LOSS, LEAST_MARGIN = 0.04, 3.0
"""Smaller losses, in chance or in points, are within what the model itself gets wrong."""
DECIDED = 0.1
"""A chance this near to none or to certainty says little about a move, so the margin speaks instead."""

BySeat = tuple[float, ...]


class Turn(NamedTuple):
    """What a worker needs of a match."""

    game: str
    start: int
    positions: list[State]
    """Before each move, and after the last."""
    moves: list[Move]
    reveals: list[bool]

    @classmethod
    def of(cls, match: Match, span: range) -> "Turn":
        entries: Sequence[Entry] = match.entries[span.start : span.stop]
        positions = [match.state_at(span.start), *(entry.after for entry in entries)]
        return cls(match.game.id, span.start, positions, [e.move for e in entries], [e.reveals for e in entries])


class Verdict(Struct, frozen=True):
    """On all that one seat decided in a turn."""

    seat: int
    start: int
    """The index of its first decision."""
    end: int
    """Just past its last."""
    loss: float
    """The chance of winning given away."""
    margin: float
    """The points given away."""
    error: float
    decided: bool
    at: int
    """Where the better line begins."""
    played: tuple[str, ...]
    better: tuple[str, ...]
    """Empty if nothing better was found."""

    @property
    def worth(self) -> float:
        return self.loss + A_POINT * self.margin

    @property
    def by_margin(self) -> bool:
        return self.decided and self.loss < LEAST_LOSS

    @property
    def mistake(self) -> bool:
        matters = self.margin >= LEAST_MARGIN if self.by_margin else self.loss >= LEAST_LOSS
        return matters and self.worth > SURE * self.error


class Findings(Struct, frozen=True):
    chances: tuple[BySeat, ...]
    """After each move."""
    luck: dict[int, BySeat]
    verdicts: tuple[Verdict, ...]


def spans(match: Match) -> list[range]:
    """The indexes of each turn's moves. Set-up is the first."""
    count = len(match.entries)
    starts = [at for at in range(count) if not at or match.state_at(at).turns != match.state_at(at - 1).turns]
    return list(map(range, starts, [*starts[1:], count]))


def chances_in(game: str, positions: Sequence[State]) -> tuple[BySeat, ...]:
    return tuple(chances_of(game, position) for position in positions)


def study(turn: Turn) -> Findings:
    chances = chances_in(turn.game, turn.positions)
    luck = {
        turn.start + at: _luck(turn.game, before, chances[at + 1])
        for at, (before, move) in enumerate(zip(turn.positions, turn.moves, strict=False))
        if before.actor is CHANCE and not is_correction(move)
    }
    by_seat: dict[int, list[range]] = {}
    for seat, run in _runs(turn):
        by_seat.setdefault(seat, []).append(run)
    verdicts = (_judge(turn, seat, runs, chances[runs[0].start][seat]) for seat, runs in by_seat.items())
    return Findings(chances[1:], luck, tuple(verdicts))


def retry(game: str, position: State, better: Line, attempt: Line) -> Gap:
    """What an attempt gives away against the better line."""
    seat = decider(position)
    assert seat is not None
    return _trial(game, position, seat, 0).gap(better, attempt)


def written_out(match: Match, verdict: Verdict, notation: Sequence[str]) -> Hint:
    """One of a verdict's lines in words, with what it is good for."""
    start, seat = match.state_at(verdict.at), verdict.seat
    state, line, words = start.copy(), list[Move](), list[Message]()
    for written in notation:
        step = state.step
        assert isinstance(step, Choice)
        line.append(state.resolve(written))
        if not isinstance(step, Pause) or written != str(PASS) or not words:
            words.append(step.describe(state.seen_by(seat), line[-1]))
        state.apply(line[-1])
    return Hint(tuple(line), tuple(words), match.game.engine.reason(start.seen_by(seat), seat, line))


def _trial(game: str, position: State, seat: int, seed: int) -> Trial | EngineTrial:
    return (EngineTrial if GAMES[game].engine.budgets else Trial)(game, position.seen_by(seat), seat, seed)


def _luck(game: str, before: State, actual: BySeat) -> BySeat:
    """The value after what came, less the weighted mean over all that could have."""
    weights, expected = before.weights(), [0.0] * before.players
    for move, weight in zip(before.moves(), weights, strict=True):
        after = before.copy()
        after.apply(move)
        for seat, chance in enumerate(chances_of(game, after)):
            expected[seat] += chance * weight
    return tuple(got - mean / sum(weights) for got, mean in zip(actual, expected, strict=True))


def _runs(turn: Turn) -> Iterator[tuple[int, range]]:
    """Each stretch that a seat played with nothing new learnt, from its first real choice."""
    at, positions = 0, turn.positions
    while at < len(turn.moves):
        start, seat = at, decider(positions[at])
        at += 1
        if seat is None or is_correction(turn.moves[start]) or len(positions[start].moves()) == 1:
            continue
        while (
            at < len(turn.moves)
            and runs_on(positions[at - 1], positions[at], revealed=turn.reveals[at - 1])
            and not is_correction(turn.moves[at])
        ):
            at += 1
        yield seat, range(start, at)


def _judge(turn: Turn, seat: int, runs: list[range], chance: float) -> Verdict:
    found: list[tuple[Gap, range, Line]] = []
    for run in runs:
        trial = _trial(turn.game, turn.positions[run.start], seat, turn.start + run.start)
        if (improved := trial.improve(tuple(turn.moves[run.start : run.stop]))) and improved[1].worth > 0:
            found.append((improved[1], run, improved[0]))
    _, worst, better = max(found, key=lambda each: each[0].worth, default=(None, runs[0], ()))
    return Verdict(
        seat,
        turn.start + runs[0].start,
        turn.start + runs[-1].stop,
        loss=max(0, min(1, sum(gap.chance for gap, _, _ in found))),
        margin=max(0, sum(gap.margin for gap, _, _ in found)),
        error=hypot(*(gap.error for gap, _, _ in found)),
        decided=min(chance, 1 - chance) < DECIDED,
        at=turn.start + worst.start,
        played=tuple(map(str, turn.moves[worst.start : worst.stop])),
        better=tuple(map(str, better)),
    )
