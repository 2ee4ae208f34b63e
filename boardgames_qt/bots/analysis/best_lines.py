"""What a reader can ask of one position: its best lines, what their own is worth, and playing them out."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames_qt.bots.analysis.chances import can_study
from boardgames_qt.bots.analysis.trial import Gap, Moves, Question, Trial
from boardgames_qt.bots.analysis.turns import comes_to_the_same, loss_in
from boardgames_qt.bots.analysis.verdicts import INACCURACY, SURE, Grade, Verdict, grade_of
from boardgames_qt.core.state import State

SHOWN = 4
AS_GOOD = 0.3
"""An attempt that gives away less than this share of what the game's move did has found the idea."""


class Rated(NamedTuple):
    moves: Moves
    behind: float
    """How far behind the engine's best it is. Negative for a played line that beats it."""
    played: bool = False


class Ranking(NamedTuple):
    level: float
    """The chance that the engine's best line has."""
    lines: tuple[Rated, ...]


def best_lines(asked: Question, position: State, played: Moves) -> Ranking:
    """Best first, with the line that was played among them, if there was one. Its figure is the verdict's."""
    if not can_study(asked.game, position):
        return Ranking(0, ())
    trial = Trial(asked)
    best, *others = trial.ranked()
    lines = [Rated(best.moves, 0), *(Rated(line.moves, best.chance - line.chance) for line in others)]
    same = [line for line in lines if played and comes_to_the_same(position, line.moves, played)]
    lines = [line for line in lines if line not in same][: SHOWN - bool(played)]
    if same and same[0].moves == best.moves:
        lines.insert(0, Rated(max(played, best.moves, key=len), 0, played=True))
    elif played:
        gap = trial.gap(best.moves, played)
        lines.append(Rated(played, gap.size if grade_of(*gap) is Grade.BETTER else loss_in(gap), played=True))
    return Ranking(best.chance, tuple(sorted(lines, key=lambda line: line.behind)))


def retry(asked: Question, position: State, better: Moves, attempt: Moves) -> Gap:
    """What an attempt gives away against the better line."""
    return Gap(0, 0, 0.5) if comes_to_the_same(position, better, attempt) else Trial(asked).gap(better, attempt)


def is_as_good(gap: Gap, verdict: Verdict) -> bool:
    """Whether an attempt has found the idea, or something that the engine cannot tell from it."""
    if verdict.grade is Grade.MISSED_WIN:
        return gap.size <= 0
    return gap.size <= min(AS_GOOD * verdict.loss, INACCURACY) or gap.size < min(SURE * gap.error, verdict.loss / 2)


def wins_of(asked: Question, lines: Sequence[Moves], worlds: range) -> list[float]:
    return Trial(asked).wins_of(lines, worlds)
