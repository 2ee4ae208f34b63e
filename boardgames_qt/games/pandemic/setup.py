"""Setting up: roles, hands, the first infections and the first player."""

from collections.abc import Mapping
from typing import Any

from boardgames_qt.core.log import Kind
from boardgames_qt.core.options import RANDOM
from boardgames_qt.core.piles import Pile
from boardgames_qt.core.steps import Automatic, Draw
from boardgames_qt.games.pandemic.notation import DEAL, INFECT, ROLE
from boardgames_qt.games.pandemic.outbreaks import add_cubes, ran_out
from boardgames_qt.games.pandemic.pack import EPIDEMIC, PandemicPack
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.turn import Turn


def set_up(players: int, options: Mapping[str, Any], pack: PandemicPack) -> Pandemic:
    figures = pack.figures
    s = Pandemic(
        players=players,
        pack=pack,
        difficulty=options["epidemics"],
        roles=["" if role == RANDOM else role for role in options["roles"]],
        pawns=[figures.start] * players,
        hands=[()] * players,
        cubes={},
        supply={disease.id: disease.cubes for disease in pack.diseases.items},
        stations=(figures.start,),
        deck=Pile.of("player deck", [*pack.city, *pack.event]),
        infections=Pile.of("infection deck", pack.city),
    )
    s.push(
        *[DealRole(seat) for seat, role in enumerate(s.roles) if not role],
        *[step for seat in range(players) for step in [DealCard(seat)] * figures.starting_hands[players - 2]],
        AddEpidemics(),
        *map(FirstInfection, figures.first_infections),
        ChooseFirstPlayer(),
    )
    return s


class DealRole(Draw[Pandemic], frozen=True):
    topic = "setup"
    verb = ROLE
    seat: int

    def pile(self, s: Pandemic) -> Pile:
        return Pile.of("roles", [role for role in s.pack.role if role not in s.roles])

    def drawn(self, s: Pandemic, card: str, rest: Pile) -> None:
        s.roles[self.seat] = card
        s.tell("{seat} is the {role}", "user", Kind.DRAW, seat=self.seat, role=card)


class DealCard(Draw[Pandemic], frozen=True):
    topic = "setup"
    verb = DEAL
    seat: int

    def pile(self, s: Pandemic) -> Pile:
        return s.deck

    def drawn(self, s: Pandemic, card: str, rest: Pile) -> None:
        s.deck = rest
        s.receive(self.seat, card)
        if s.step != self:
            s.tell("{seat} was dealt {cards}", "layers", Kind.DRAW, seat=self.seat, cards=s.hands[self.seat])


class AddEpidemics(Automatic[Pandemic], frozen=True):
    def run(self, s: Pandemic) -> None:
        s.deck = s.deck.seeded(EPIDEMIC, s.difficulty)


class FirstInfection(Draw[Pandemic], frozen=True):
    """No role protects a city during set-up."""

    topic = "setup"
    verb = INFECT
    count: int

    def pile(self, s: Pandemic) -> Pile:
        return s.infections

    def drawn(self, s: Pandemic, card: str, rest: Pile) -> None:
        s.infections = rest
        s.infected += (card,)
        add_cubes(s, card, s.pack.colour[card], self.count)
        s.tell("{city} starts with %n cube(s)", "biohazard", Kind.PLACE, at=card, city=card, n=self.count)
        ran_out(s, card, s.pack.colour[card])


class ChooseFirstPlayer(Automatic[Pandemic], frozen=True):
    """Whoever holds the most populous city; between equals, the earlier seat."""

    def run(self, s: Pandemic) -> None:
        cities = s.pack.city
        best = [max((cities[card].population for card in hand if card in cities), default=0) for hand in s.hands]
        seat = s.first = best.index(max(best))
        s.tell("{seat} holds the largest city and goes first", "flag", Kind.NOTE, seat=seat)
        s.push(Turn(seat))
