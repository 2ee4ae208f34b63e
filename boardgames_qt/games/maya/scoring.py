"""MAYA's arithmetic, on plain figures."""

from collections.abc import Sequence
from typing import Literal

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.rankings import decide, share_awards
from boardgames_qt.core.results import Result, Row

Ties = Literal["split", "split_up", "full", "full_and_second", "lower", "nothing"]
"""What seats that are level in a city get."""


def head_starts(by_turn_order: Sequence[int], first: int) -> tuple[int, ...]:
    """The points that each seat begins with.

    >>> head_starts([0, 2, 4], first=2)
    (2, 4, 0)
    """
    return tuple(by_turn_order[seat - first] for seat in range(len(by_turn_order)))


def planting_points(singles: int, doubles: int) -> int:
    """What a connected group of these tiles scores, which is also its weight beside a city."""
    return singles + 2 * doubles


def tiles_drawn(rack: int, stack: int, draw: int, limit: int) -> int:
    """How many tiles an expansion draws, onto a rack that has already given up its tile.

    >>> tiles_drawn(rack=5, stack=20, draw=3, limit=7)
    2
    """
    return min(draw, limit - rack, stack)


def city_value(tiles: int, by_size: Sequence[tuple[int, int]], further: tuple[int, int]) -> tuple[int, int]:
    """First and second place in a city with this many face-down tiles.

    >>> city_value(3, [(0, 0)], (4, 2))
    (12, 6)
    """
    listed = min(tiles, len(by_size) - 1)
    first, second = by_size[listed]
    return first + (tiles - listed) * further[0], second + (tiles - listed) * further[1]


def city_payout(crops: Sequence[int], value: tuple[int, int], percent: int = 100, ties: Ties = "split") -> list[int]:
    """Each seat's points for its crops beside a city. With no crop there, a seat takes no place.

    `percent` is the part that a city still open at the end pays, rounded down for each seat.

    >>> city_payout([5, 3, 3, 0], (12, 6))
    [12, 3, 3, 0]
    """
    if ties in ("split", "split_up"):
        awards = share_awards([count or None for count in crops], value, round_up=ties == "split_up")
    else:
        awards = [_unshared_award(count, crops, value, ties) for count in crops]
    return [award * percent // 100 for award in awards]


def _unshared_award(count: int, crops: Sequence[int], value: tuple[int, int], ties: Ties) -> int:
    ahead, tied = [other for other in crops if other > count], crops.count(count) > 1
    if not count or (tied and ties == "nothing"):
        return 0
    place = len(set(ahead)) if ties == "full_and_second" else len(ahead) + (tied and ties == "lower")
    return value[place] if place < len(value) else 0


def categories() -> tuple[Message, Message, Message]:
    return msg("Planting"), msg("Enclosed cities"), msg("Open cities")


def final_result(
    planting: Sequence[int], enclosed: Sequence[int], still_open: Sequence[int], head_start: Sequence[int]
) -> Result:
    """There is no tie-break: level seats share the win."""
    rows = zip((*categories(), msg("Head start")), (planting, enclosed, still_open, head_start), strict=True)
    return decide([Row(label, tuple(points)) for label, points in rows])
