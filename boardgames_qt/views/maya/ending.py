"""The closing screen: how each figure came about, each seat's best moment, and the picture."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.maya.cities import standings
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.endings import Finale, Happening
from boardgames_qt.views.maya.chronicle import Chronicle, chronicle
from boardgames_qt.views.maya.next_time import advice
from boardgames_qt.views.maya.vista import Vista


def finale(table: Table[Maya], story: Sequence[Happening[Maya]]) -> Finale:
    s, past = table.view, chronicle(story)
    seats = range(s.players)
    reasons = [
        [_planting(past, seat) for seat in seats],
        [_cities(s, past, seat, enclosed=True) for seat in seats],
        [_cities(s, past, seat, enclosed=False) for seat in seats],
        [_head_start(s, seat) for seat in seats],
    ]
    best = [_best_moment(s, past, seat) for seat in seats]
    return Finale(_picture(table, past), reasons, best, [advice(s, past, seat) for seat in seats])


def _sum(parts: Iterable[tuple[str, int]]) -> Message | None:
    terms = [msg("{source} {points}", source=name, points=points) for name, points in parts if points]
    return reduce(lambda one, other: msg("{one} + {other}", one=one, other=other), terms) if terms else None


def _by_crop(past: Chronicle, seat: int) -> list[tuple[str, int]]:
    points: Counter[str] = Counter()
    for each in past.harvests_of(seat):
        points[each.crop] += each.points
    return points.most_common()


def _planting(past: Chronicle, seat: int) -> Message:
    return _sum(_by_crop(past, seat)) or msg("Nothing planted")


def _cities(s: Maya, past: Chronicle, seat: int, *, enclosed: bool) -> Message:
    awards = Counter({each.site: s.paid[each.site][seat] for each in past.scorings if each.enclosed == enclosed})
    if (paid := _sum(awards.most_common())) is None:
        return msg("No award")
    percent = s.pack.rulings.open_city_percent
    return paid if enclosed else msg("{awards} ({percent}% of the full value)", awards=paid, percent=percent)


def _head_start(s: Maya, seat: int) -> Message:
    if seat == s.first:
        return msg("Went first")
    return msg("For being number {place} in turn order", place=(seat - s.first) % s.players + 1)


def _best_moment(s: Maya, past: Chronicle, seat: int) -> Message | None:
    """The most points at a stroke. A city comes before a planting worth as much."""
    moments = []
    for site, turn, _, enclosed in past.scorings:
        crops, n = standings(s, s.cities[site]), s.paid[site][seat]
        if crops[seat] < max(crops):
            deed = msg("was runner-up in {site} for %n point(s)", site=site, n=n)
        elif crops.count(crops[seat]) > 1:
            deed = msg("shared {site} for %n point(s)", site=site, n=n)
        else:
            deed = msg("took {site} for %n point(s)", site=site, n=n)
        when = msg("Turn {number}", number=turn) if enclosed else msg("At the end")
        moments.append((n, when, deed))
    for _, turn, crop, n in past.harvests_of(seat):
        deed = msg("harvested {crop} for %n point(s)", crop=crop, n=n)
        moments.append((n, msg("Turn {number}", number=turn), deed))
    if not any(points for points, _, _ in moments):
        return None
    _, when, deed = max(moments, key=lambda moment: moment[0])
    return msg("{when}: {deed}.", when=when, deed=deed)


def _picture(table: Table[Maya], past: Chronicle) -> Vista:
    s, players = table.view, table.players
    assert s.outcome is not None
    winners = s.outcome.winners
    takers = (max((points, seat) for seat, points in enumerate(awards)) for awards in s.paid.values())
    cities = [(players[seat].colour, seat) for points, seat in sorted(takers, reverse=True) if points]
    return Vista(
        tuple((players[seat].colour, seat) for seat in winners),
        max(s.outcome.scores),
        tuple(cities),
        tuple((crop, list(s.crops).index(crop)) for crop, _ in _by_crop(past, winners[0])),
        night=all(players[seat].bot for seat in winners) and not all(player.bot for player in players),
    )
