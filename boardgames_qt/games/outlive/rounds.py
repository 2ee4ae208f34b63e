"""The course of a round from dawn, and the convoy's arrival after the last."""

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.steps import Automatic
from boardgames_qt.games.outlive.arithmetic import refill, verdict
from boardgames_qt.games.outlive.day import Turn
from boardgames_qt.games.outlive.equipment import Display, discard
from boardgames_qt.games.outlive.events import Reveal
from boardgames_qt.games.outlive.night import Nightfall
from boardgames_qt.games.outlive.pack import HEROES
from boardgames_qt.games.outlive.scoring import score
from boardgames_qt.games.outlive.state import Night, Outlive


class Dawn(Automatic[Outlive], frozen=True):
    def run(self, s: Outlive) -> None:
        pack = s.pack
        s.round, s.night, s.seaweed, s.active = s.round + 1, Night.NOT_YET, True, s.token
        for limit in pack.limits.items:
            s.stock[limit.location] += refill(s.stock[limit.location], limit.counts[s.players - 2])
        for city in pack.cities:
            pile = s.searches[city].reshuffled(pack.search_tiles)
            s.searches[city] = pile.cut_to(pack.figures.search_tiles[s.players - 2])
            discard(s, s.displays[city])
            s.searched[city] = s.displays[city] = ()
        s.push(
            *[Display(city) for city in pack.cities for _ in range(pack.figures.display)],
            Reveal(),
            *[Turn(seat) for seat in s.from_seat(s.token)] * HEROES,
            Nightfall(),
            Dawn() if s.round < pack.rounds else Convoy(),
        )
        s.tell("Dawn of day {round}", "sun", Kind.PHASE, tone=Tone.HEADING, beat=True, round=s.round)


class Convoy(Automatic[Outlive], frozen=True):
    def run(self, s: Outlive) -> None:
        stores = [shelter.goods for shelter in s.shelters]
        scores = [score(s, seat) for seat in range(s.players)]
        result = verdict(
            scores, [goods.supplies for goods in stores], [goods.materials + goods.ammo for goods in stores]
        )
        winner = result.winners[0] if len(result.winners) == 1 else None
        s.tell("The convoy arrives", "flag", Kind.PHASE, tone=Tone.HEADING, beat=True)
        s.tell("The convoy takes {seats} aboard", "trophy", Kind.FEAT, by=winner, tone=Tone.GOOD, seats=result.winners)
        s.finish(result)
