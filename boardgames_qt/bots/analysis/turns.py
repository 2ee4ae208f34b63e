"""One turn looked at closely: how the chances stood, and what each seat's decisions in it gave away."""

from collections.abc import Iterator, Sequence
from math import hypot
from typing import NamedTuple

from msgspec import Struct

from boardgames_qt.bots.analysis.chances import BySeat, can_study, chances_of
from boardgames_qt.bots.analysis.trial import Gap, Moves, Question, Trial, decider, runs_on
from boardgames_qt.bots.analysis.verdicts import FAULTS, MISTAKE, Grade, Verdict, grade_of
from boardgames_qt.core.match import Entry, Match
from boardgames_qt.core.moves import Move, is_correction
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import CHANCE

IN_HAND = 0.98
"""The least chance that a missed win's best line has, unless it wins on the spot."""


class Turn(NamedTuple):
    """What a worker needs of a match."""

    game: str
    start: int
    positions: list[State]
    """Before each move, and after the last."""
    moves: list[Move]
    reveals: list[bool]
    told: list[bool]
    """Whether the log has a line for each move. It tells of a run of draws together, after the last."""
    deeper: bool = False

    @classmethod
    def of(cls, match: Match, span: range, *, deeper: bool = False) -> "Turn":
        entries: Sequence[Entry] = match.entries[span.start : span.stop]
        positions = [match.state_at(span.start), *(entry.after for entry in entries)]
        moves, reveals = [entry.move for entry in entries], [entry.reveals for entry in entries]
        return cls(match.game.id, span.start, positions, moves, reveals, [bool(e.events) for e in entries], deeper)


class Findings(Struct, frozen=True):
    estimates: dict[int, BySeat]
    """The engine's chances, by the number of moves made: after each line and each draw that the log tells of."""
    verdicts: tuple[Verdict, ...]
    deeper: bool = False


def spans(match: Match) -> list[range]:
    """The indexes of each turn's moves. Set-up is the first."""
    count = len(match.entries)
    starts = [at for at in range(count) if not at or match.state_at(at).turns != match.state_at(at - 1).turns]
    return list(map(range, starts, [*starts[1:], count]))


def study(turn: Turn) -> Findings:
    by_seat: dict[int, list[range]] = {}
    places = {len(turn.moves)} | ({0} if turn.start == 0 else set())
    for seat, run in runs(turn):
        if can_study(turn.game, turn.positions[run.start]):
            by_seat.setdefault(seat, []).append(run)
        places.add(run.stop)
    for at, (before, move) in enumerate(zip(turn.positions, turn.moves, strict=False)):
        drawn = before.actor is CHANCE and (turn.told[at] or turn.positions[at + 1].actor is not CHANCE)
        if drawn or is_correction(move):
            places.add(at + 1)
    estimates = {turn.start + at: chances_of(turn.game, turn.positions[at]) for at in sorted(places)}
    return Findings(estimates, tuple(_judge(turn, *each) for each in by_seat.items()), turn.deeper)


def runs(turn: Turn) -> Iterator[tuple[int, range]]:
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


def comes_to_the_same(position: State, best: Moves, played: Moves) -> bool:
    """Whether the played line is the best, its beginning, or the same moves in another order."""
    shorter = min(len(best), len(played))
    return best[:shorter] == played[:shorter] or position.after(*best) == position.after(*played)


def loss_in(gap: Gap) -> float:
    """A gap within its own error is no loss, or the noise of a hundred turns would add up to one."""
    return gap.size if gap.size > gap.error else 0.0


class _Compared(NamedTuple):
    run: range
    best: Moves
    gap: Gap
    trial: Trial


def _judge(turn: Turn, seat: int, own: list[range]) -> Verdict:
    found: list[_Compared] = []
    for run in own:
        position, played = turn.positions[run.start], tuple(turn.moves[run.start : run.stop])
        trial = Trial(Question.at(turn.game, position, turn.start + run.start, deeper=turn.deeper))
        best = trial.ranked()[0].moves
        if not comes_to_the_same(position, best, played):
            found.append(_Compared(run, best, trial.gap(best, played), trial))
    lost = [each for each in found if loss_in(each.gap)]
    counted = lost or sorted(found, key=lambda each: each.gap.size)[:1]
    chief = max(counted, key=lambda each: each.gap.size, default=None)
    grade, run = Grade.GOOD, chief.run if chief else own[0]
    if chief:
        size, error = sum(each.gap.size for each in counted), hypot(*(each.gap.error for each in counted))
        grade = grade_of(size, error, chief.gap.level, chief.gap.odds)
        if _missed_a_win(turn, seat, chief, grade):
            grade = Grade.MISSED_WIN
    return Verdict(
        seat,
        turn.start + own[0].start,
        turn.start + own[-1].stop,
        grade,
        losses={turn.start + each.run[-1]: each.gap.size for each in lost},
        at=turn.start + run.start,
        played=tuple(map(str, turn.moves[run.start : run.stop])),
        better=tuple(map(str, chief.best)) if chief and (lost or grade in (*FAULTS, Grade.UNSURE)) else (),
    )


def _missed_a_win(turn: Turn, seat: int, chief: _Compared, grade: Grade) -> bool:
    """The best line won on the spot and the turn did not, or it could not be stopped and much was given away."""
    if (result := turn.positions[-1].outcome) and seat in result.winners:
        return False
    at_once = turn.positions[chief.run.start].after(*chief.best).outcome
    costly = grade in FAULTS and chief.gap.size >= MISTAKE and chief.gap.level > IN_HAND
    return bool((at_once and seat in at_once.winners) or costly) and chief.trial.always_wins(chief.best)
