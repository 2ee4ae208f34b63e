"""Tonight's group: chosen once, and offered wherever people are seated."""

from collections.abc import Sequence
from time import time

from boardgames_qt.core.match import Seat
from boardgames_qt.storage.settings import Settings

EVENING_HOURS = 16


def tonight(settings: Settings) -> tuple[Seat, ...]:
    """Nobody, once the evening is long over."""
    return settings.group if abs(time() - settings.group_chosen) < EVENING_HOURS * 3600 else ()


def offered(settings: Settings, last: Sequence[Seat], players: range, filler: Seat) -> tuple[Seat, ...]:
    """Tonight's group, or else the seats that the game was last played with. Bots that sat with them then stay."""
    group = tonight(settings)
    if len(last) not in players:
        return seated(group or [Seat("")], players, filler)
    if not group:
        return tuple(last)
    same = {seat.name for seat in last if not seat.bot} == {seat.name for seat in group}
    return (
        (*group, *(seat for seat in last if seat.bot))
        if same and len(last) >= len(group)
        else seated(group, players, filler)
    )


def seated(group: Sequence[Seat], players: range, filler: Seat) -> tuple[Seat, ...]:
    """As many of them as the game takes, and if they are too few for it, or one alone, the filler too.

    >>> [seat.name for seat in seated([Seat("Ann"), Seat("Bob")], range(3, 6), Seat("?"))]
    ['Ann', 'Bob', '?']
    """
    people = tuple(Seat(seat.name, None, seat.colour) for seat in group[: players[-1]])
    return people + (filler,) * (max(2, players[0]) - len(people))
