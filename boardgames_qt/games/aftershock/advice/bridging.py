"""What a new bridge is worth to a bot, less those that it would dismantle for the pieces."""

from collections.abc import Iterator
from statistics import fmean

from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.core.rankings import lead
from boardgames_qt.games.aftershock.advice.evaluation import COIN, gain
from boardgames_qt.games.aftershock.building import standing
from boardgames_qt.games.aftershock.notation import TREMORS
from boardgames_qt.games.aftershock.routes import routes
from boardgames_qt.games.aftershock.state import NOBODY, AfterShock

SECTION = 0.6
NEIGHBOUR = 0.15


def span_gain(s: AfterShock, seat: int, index: int) -> float:
    """For planning, when it is not yet known where the aftershocks will be."""
    return max(_lasting(s, seat, index, razed) for razed in _dismantlings(s, seat, index, ()))


def building_worth(
    s: AfterShock, seat: int, index: int, razed: tuple[int, ...] = (), *, by_choice: bool = False
) -> float:
    """Of building on a span in the best way, with the bridges in `razed` among those dismantled."""
    starts = [(old,) for old in standing(s, seat)] if by_choice else [razed]
    after, worths = s.copy(), []
    for way in (way for start in starts for way in _dismantlings(s, seat, index, start)):
        after.bridges = tuple(seat if at == index else NOBODY if at in way else by for at, by in enumerate(s.bridges))
        worths.append(_lasting(s, seat, index, way) + _flights(after, seat))
    return max(worths) - _flights(s, seat)


def _dismantlings(
    s: AfterShock, seat: int, index: int, razed: tuple[int, ...], skip: int = 0
) -> Iterator[tuple[int, ...]]:
    """Each set of the seat's bridges, these among them, that leaves enough pieces for a span."""
    if s.stock[seat] + sum(s.bay.spans[old].sections for old in razed) >= s.bay.spans[index].sections:
        yield razed
        return
    for old in standing(s, seat):
        if old >= skip and old not in razed:
            yield from _dismantlings(s, seat, index, (*razed, old), old)


def _lasting(s: AfterShock, seat: int, index: int, razed: tuple[int, ...]) -> float:
    return _span_worth(s, seat, index) - sum(_span_worth(s, seat, old) for old in razed)


def _span_worth(s: AfterShock, seat: int, index: int) -> float:
    """Pieces count for Most Bridges, and a bridge by its own meeples is a free way out."""
    span = s.bay.spans[index]
    return SECTION * span.sections + NEIGHBOUR * sum(min(3, s.population[end][seat]) for end in span.ends)


def _flights(s: AfterShock, seat: int) -> float:
    """The lead that the seat gains when the victims of the aftershocks that it knows of flee over the bridges."""
    points = [0.0] * s.players
    for shaker, plan in enumerate(s.plans):
        for piece, area in plan:
            if piece not in TREMORS or area == HIDDEN:
                continue
            victims = {other: count for other, count in enumerate(s.population[area]) if count and other != shaker}
            size = fmean(s.pack.supplies.die) + TREMORS.index(piece)
            for victim, count in victims.items():
                if shocked := round(count * min(1, size / sum(victims.values()))):
                    _flee(s, victim, area, shocked, points)
    return lead(points, seat)


def _flee(s: AfterShock, victim: int, area: str, count: int, points: list[float]) -> None:
    """Add to `points` what each seat gets from the victim's best way out, if one is worth its toll."""
    best, tolls = 0.0, (0,) * s.players
    for way in routes(s, victim, area):
        refuge, bill = way.refuge, way.price * count
        worth = gain(s, refuge, victim, s.population[refuge], count) - COIN * bill
        if worth > best and bill <= s.money[victim]:
            best, tolls = worth, way.tolls
    points[victim] += best
    for owner, toll in enumerate(tolls):
        points[owner] += COIN * toll * count
