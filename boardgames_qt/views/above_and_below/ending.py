"""The closing screen's picture and words."""

from collections.abc import Sequence

from boardgames_qt.games.above_and_below import scoring
from boardgames_qt.games.above_and_below.aid import captions
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.endings import Finale, Happening
from boardgames_qt.views.above_and_below.accounts import reasons
from boardgames_qt.views.above_and_below.festival import Built, Festival
from boardgames_qt.views.above_and_below.hindsight import advice, best_moment


def finale(table: Table[Valley], story: Sequence[Happening[Valley]]) -> Finale:
    s, seats = table.view, range(table.view.players)
    best, tips = [best_moment(s, story, seat) for seat in seats], [advice(s, story, seat) for seat in seats]
    return Finale(_picture(table), reasons(s), best, tips)


def _picture(table: Table[Valley]) -> Festival:
    s, players = table.view, table.players
    assert s.outcome is not None
    winners = sorted(s.outcome.winners, key=lambda seat: players[seat].bot)
    seat = winners[0]
    names = sorted(s.buildings[seat], key=lambda name: -scoring.bonus(s, seat, name))
    return Festival(
        tuple(players[each].colour for each in winners),
        tuple(Built(name, s.pack.kind[name], captions.sign(s.pack.building[name])) for name in names),
        len(s.villagers(seat)),
        s.caves[seat],
        s.track[seat],
        night=players[seat].bot and not all(player.bot for player in players),
    )
