"""What the analysis makes of a seat's turn."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

SURE = 2.0
"""In standard errors: how far beyond the noise of the imagined worlds a loss must be."""
INACCURACY, MISTAKE, BLUNDER = 0.04, 0.10, 0.20
"""The least loss for each grade."""
LEAST_LOSS, DOUBLED = 0.003, 0.6
"""In a game all but won a smaller loss counts too, if it moves the log of the odds by this much."""


class Grade(StrEnum):
    BETTER = "better"
    """Than the engine's own line."""
    GOOD = "good"
    UNSURE = "unsure"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    MISSED_WIN = "missed_win"


FAULTS = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER, Grade.MISSED_WIN)


class Verdict(Struct, frozen=True):
    """On all that one seat decided in a turn. It may have made several lines, with something learnt in between."""

    seat: int
    start: int
    """The index of its first decision."""
    end: int
    """Just past its last."""
    grade: Grade
    losses: dict[int, float]
    """The chance of winning that each line gave away, by the index of its last move."""
    at: int
    """Where the line that matters most begins."""
    played: tuple[str, ...]
    better: tuple[str, ...]
    """Empty if nothing better was found."""

    @property
    def loss(self) -> float:
        return min(1.0, sum(self.losses.values()))

    @property
    def mistake(self) -> bool:
        """Of any grade."""
        return self.grade in FAULTS

    def cut_to(self, losses: dict[int, float]) -> "Verdict":
        """With no more lost than what followed leaves room for. If that is next to nothing, the engine is unsure."""
        cut = replace(self, losses=losses)
        if cut.loss >= self.loss or self.grade not in (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER):
            return cut
        return replace(cut, grade=Grade.UNSURE if cut.loss < min(INACCURACY, self.loss / 2) else _fault(cut.loss))


def grade_of(loss: float, error: float, level: float, odds: float = 0) -> Grade:
    """Of a `Gap`. A negative loss is a gain on the engine's best line.

    >>> [grade_of(loss, 0.02, 0.5).value for loss in (-0.06, 0.03, 0.05, 0.12, 0.3)]
    ['better', 'good', 'inaccuracy', 'mistake', 'blunder']
    >>> grade_of(0.08, 0.05, 0.5).value, grade_of(0.01, 0.002, 0.99, 0.8).value
    ('unsure', 'inaccuracy')
    """
    if loss < -max(INACCURACY, SURE * error):
        return Grade.BETTER
    risky = level > 0.85 and loss >= max(LEAST_LOSS, SURE * error) and odds >= DOUBLED
    if loss < INACCURACY and not risky:
        return Grade.GOOD
    if loss < SURE * error:
        return Grade.UNSURE
    return _fault(loss)


def _fault(loss: float) -> Grade:
    """A figure is shown in whole points, and its grade must not seem to belie it."""
    shown = round(loss, 2)
    return Grade.BLUNDER if shown >= BLUNDER else Grade.MISTAKE if shown >= MISTAKE else Grade.INACCURACY
