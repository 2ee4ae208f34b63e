"""The figures printed on the tracks. Each is None while the owner is being asked for it."""

from collections.abc import Callable, Iterable, Sequence

from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below import sums
from boardgames_qt.games.above_and_below.aid.village import SOURCED_SLOT, Village
from boardgames_qt.games.above_and_below.pack import VillagePack


def slot_income(p: Page[VillagePack], filled: Iterable[int]) -> Sequence[int] | None:
    question = msg("Type the income above each slot of the advancement track, from left to right.")
    return _row(p, "slot_income", question, filter(None, filled))


def slot_points(p: Page[VillagePack], villages: Iterable[Village]) -> Sequence[int] | None:
    question = msg("Type the points above each slot of the advancement track, from left to right.")
    used = (number for village in villages for number, slot in enumerate(village.track, 1) if slot.goods)
    return _row(p, "slot_points", question, used)


def reputation(p: Page[VillagePack]) -> Callable[[int], int] | None:
    """The points for being so many spaces from the torch."""
    question = msg("Type the points on every space of the reputation track, from the worst to the best. A blank is 0.")
    if (points := p.figures("tracks.reputation_points", question)) is None:
        return None
    torch = p.figure("tracks.torch", msg("How many spaces of the reputation track are worse than the torch?"))
    return None if torch is None else lambda steps: points[sums.reputation_after(torch, steps, len(points))]


def _row(p: Page[VillagePack], field: str, question: Message, slots: Iterable[int]) -> Sequence[int] | None:
    """It is asked for only if these slots need a figure that we do not know."""
    if set(slots) <= {SOURCED_SLOT}:
        ours: Sequence[int] = getattr(p.pack.tracks, field)
        return ours
    return p.figures(f"tracks.{field}", question)
