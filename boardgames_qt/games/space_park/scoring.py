"""The end of the game, from plain figures."""

from collections.abc import Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.rankings import decide
from boardgames_qt.core.results import Result, Row

CATEGORIES = (msg("Completed badges"), msg("Badge abilities"), msg("Crystals fused"))


def place_in_round(seat: int, first: int, players: int) -> int:
    """From 0 for the first player."""
    return (seat - first) % players


def is_last_round(points: Sequence[int], target: int) -> bool:
    return max(points) >= target


def still_to_play(seat: int, first: int, players: int) -> tuple[int, ...]:
    """The seats whose turns follow this one's in a round.

    >>> still_to_play(3, first=2, players=4), still_to_play(1, first=2, players=4)
    ((0, 1), ())
    """
    return tuple((first + place) % players for place in range(place_in_round(seat, first, players) + 1, players))


def score_rows(printed: Sequence[int], abilities: Sequence[int], fused: Sequence[int]) -> tuple[Row, ...]:
    """Each argument holds a figure for each seat."""
    return tuple(Row(label, tuple(each)) for label, each in zip(CATEGORIES, (printed, abilities, fused), strict=True))


def final_result(rows: Sequence[Row], crystals: Sequence[int], first: int) -> Result:
    """Most points, then most crystals, then later in turn order."""
    players = len(crystals)
    order = tuple(place_in_round(seat, first, players) for seat in range(players))
    tie_breaks = (
        Row(msg("Level on XP, so the most crystals wins."), tuple(crystals)),
        Row(msg("Level on XP and crystals, so the later in turn order wins."), order),
    )
    return decide(rows, tie_breaks)


def solo_result(rows: Sequence[Row], target: int) -> Result:
    points = sum(row.values[0] for row in rows)
    reason: Message = msg("The deck ran out before you reached {target} XP.", target=target)
    if points >= target:
        reason = msg("You reached {target} XP before the deck ran out.", target=target)
    return Result((0,) if points >= target else (), (points,), reason, tuple(rows))
