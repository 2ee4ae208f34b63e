"""The closing screen's picture and words."""

from collections import Counter
from collections.abc import Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.aftershock.advice.hindsight import Chronicle, advice, best_moment
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.state import AfterShock
from boardgames_qt.tabletop.endings import Finale, Happening
from boardgames_qt.views.aftershock.parts import Scene
from boardgames_qt.views.aftershock.vista import HOUSES, Vista


def finale(table: Scene, story: Sequence[Happening[AfterShock]]) -> Finale:
    s, seats = table.view, range(table.view.players)
    chronicle = Chronicle.of(event for each in story for event in each.events)
    reasons = (
        [_areas(chronicle, seat) for seat in seats],
        [_bridges(chronicle, seat) for seat in seats],
        [msg("${money}M ÷ 2, rounded down", money=money) for money in s.money],
    )
    moments = [best_moment(chronicle, seat) for seat in seats]
    return Finale(_vista(table, chronicle), reasons, moments, [advice(chronicle, seat) for seat in seats])


def _earned(chronicle: Chronicle, seat: int) -> list[tuple[str, int]]:
    """By area, the most first."""
    earned = Counter[str]()
    for s in chronicle.scorings:
        earned += {space: points[seat] for space, points in s.scored.items() if points and space != MOST_BRIDGES}
    return earned.most_common()


def _areas(chronicle: Chronicle, seat: int) -> Message:
    earned = tuple(msg("{area} {points}", area=area, points=points) for area, points in _earned(chronicle, seat))
    return msg("{parts}", parts=earned) if earned else msg("No award from any area")


def _bridges(chronicle: Chronicle, seat: int) -> Message:
    scored = [(s.round, points[seat]) for s in chronicle.scorings if (points := s.scored[MOST_BRIDGES])]
    if earned := tuple(msg("{points} in round {number}", points=points, number=at) for at, points in scored if points):
        return msg("{parts}", parts=earned)
    return msg("Too few bridge pieces when it scored") if scored else msg("It never had enough markers")


def _vista(table: Scene, chronicle: Chronicle) -> Vista:
    s, players = table.view, table.players
    assert s.outcome is not None
    winner = s.outcome.winners[0]
    dawn = not players[winner].bot or all(player.bot for player in players)
    areas = tuple(dict.fromkeys((*(area for area, _ in _earned(chronicle, winner)), *s.bay.areas)))[:3]
    people = [seat for seat in s.from_seat(winner) for counts in s.population.values() for _ in range(counts[seat])]
    count = min(HOUSES, len(people))
    houses = tuple(players[people[(2 * index + 1) * len(people) // (2 * count)]].colour for index in range(count))
    return Vista(players[winner].colour, winner, dawn, areas, s.bridges.count(winner), houses, len(chronicle.quakes))
