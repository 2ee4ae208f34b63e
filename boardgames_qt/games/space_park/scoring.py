"""The end of the game, from plain figures."""

from collections.abc import Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.rankings import decide
from boardgames_qt.core.results import Result, Row


def place_in_round(seat: int, first: int, players: int) -> int:
    """From 0 for the first player."""
    return (seat - first) % players


def is_last_round(points: Sequence[int], target: int) -> bool:
    return max(points) >= target


def score_rows(printed: Sequence[int], abilities: Sequence[int], fused: Sequence[int]) -> tuple[Row, ...]:
    """Each argument holds a figure for each seat."""
    return (
        Row(msg("Completed badges"), tuple(printed)),
        Row(msg("Badge abilities"), tuple(abilities)),
        Row(msg("Crystals fused"), tuple(fused)),
    )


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
