"""Where a shocked meeple can go, and what the way costs."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import replaced
from boardgames_qt.games.aftershock.pack import Span
from boardgames_qt.games.aftershock.state import NOBODY, AfterShock

TOLL = 1


class Route(NamedTuple):
    stops: tuple[str, ...]
    """The areas it passes through, ending with its destination."""
    tolls: tuple[int, ...]
    """What each seat is paid for one meeple."""

    @property
    def refuge(self) -> str:
        return self.stops[-1]

    @property
    def price(self) -> int:
        return sum(self.tolls)


def toll(foreign_bridges: int, meeples: int = 1) -> int:
    return TOLL * foreign_bridges * meeples


def tolls(owners: Iterable[int], traveller: int, players: int, meeples: int = 1) -> tuple[int, ...]:
    """What each seat is paid when the traveller's meeples cross bridges with these owners.

    >>> tolls([0, 1, 2], 0, 3, meeples=2)
    (0, 2, 2)
    """
    crossed = list(owners)
    return tuple(0 if seat == traveller else toll(crossed.count(seat), meeples) for seat in range(players))


def route_of(s: AfterShock, seat: int, move: Move) -> Route:
    """The route from the epicentre that a `flee` move names."""
    stops = (move.place, *move.rest)
    owners = (s.bridges[s.bay.links[one][other]] for one, other in pairwise((s.epicentre, *stops)))
    return Route(stops, tolls(owners, seat, s.players))


def routes(s: AfterShock, seat: int, origin: str) -> tuple[Route, ...]:
    """The ways out of an area, whether or not the seat can pay, the cheapest and then the shortest first.

    A way is left out if another to the same place pays nobody more. One that pays a different owner stays in.
    """
    return _routes(s.bay.spans, s.bridges, s.players, seat, origin)


@lru_cache(maxsize=2048)
def _routes(
    spans: tuple[Span, ...], owners: tuple[int, ...], players: int, seat: int, origin: str
) -> tuple[Route, ...]:
    exits: dict[str, list[tuple[str, int]]] = {origin: []}
    for span, owner in zip(spans, owners, strict=True):
        if owner != NOBODY:
            for one, other in (span.ends, span.ends[::-1]):
                exits.setdefault(one, []).append((other, owner))
    found: list[Route] = []
    bills: dict[str, list[tuple[int, ...]]] = {}
    level = [Route((origin,), (0,) * players)]
    while level:
        dearer = []
        for route in level:
            here, bill = route.stops[-1], route.tolls
            known = bills.setdefault(here, [])
            if any(all(map(int.__le__, other, bill)) for other in known):
                continue
            known.append(bill)
            found.append(Route(route.stops[1:], bill))
            for there, owner in exits[here]:
                if owner == seat:
                    level.append(Route((*route.stops, there), bill))
                else:
                    dearer.append(Route((*route.stops, there), replaced(bill, owner, bill[owner] + TOLL)))
        level = dearer
    return tuple(sorted(found[1:], key=lambda route: (route.price, len(route.stops))))
