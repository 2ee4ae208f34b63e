"""A turn from start to finish: actions, two player cards with their epidemics, then infections."""

from functools import cache

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import msg
from boardgames_qt.core.piles import Pile
from boardgames_qt.core.steps import Automatic, Draw, Step
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.notation import DRAW, EPICENTRE, INFECT
from boardgames_qt.games.pandemic.outbreaks import FULL, infect
from boardgames_qt.games.pandemic.pack import EPIDEMIC
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.timing import EventWindow, HandLimit

CARDS_A_TURN = 2


class Turn(Automatic[Pandemic], frozen=True):
    seat: int

    def run(self, s: Pandemic) -> None:
        s.turns += 1
        s.active, s.actions, s.flown, s.drawn = self.seat, s.pack.figures.actions, False, ()
        s.tell("Turn {number} · {seat}", "dot", Kind.PHASE, tone=Tone.HEADING, number=s.turns, seat=self.seat)
        s.push(*steps_of_turn(self.seat, s.players))


@cache
def steps_of_turn(seat: int, players: int) -> tuple[Step[Pandemic], ...]:
    return (
        Act(),
        EventWindow("before_draw"),
        DrawCard(),
        HandLimit(seat),
        EventWindow("before_infection"),
        InfectionStep(),
        Turn((seat + 1) % players),
    )


class DrawCard(Draw[Pandemic], frozen=True):
    """Both cards come before either is resolved."""

    topic = "drawing"
    verb = DRAW

    def waits(self, s: Pandemic) -> bool:
        return s.deck.size >= CARDS_A_TURN - len(s.drawn)

    def run(self, s: Pandemic) -> None:
        s.end(msg("The player deck ran out."))

    def closes_turn(self, s: Pandemic) -> int | None:
        return None if s.drawn else s.active

    def pile(self, s: Pandemic) -> Pile:
        return s.deck

    def drawn(self, s: Pandemic, card: str, rest: Pile) -> None:
        s.deck = rest
        s.drawn += (card,)
        if card == EPIDEMIC:
            s.tell("Drew an epidemic", "triangle-alert", Kind.DRAW, by=s.active, tone=Tone.ALERT, beat=True)
        else:
            s.receive(s.active, card)
            s.tell("Drew {card}", "layers", Kind.DRAW, by=s.active, at=card, card=card)
        if len(s.drawn) < CARDS_A_TURN:
            s.push(self)
        elif EPIDEMIC in s.drawn:
            epidemic: list[Step[Pandemic]] = [Increase(), Epicentre(), EventWindow("before_intensify"), Intensify()]
            s.push(*epidemic, *([EventWindow("between_epidemics"), *epidemic] if s.drawn.count(EPIDEMIC) > 1 else []))


class Increase(Automatic[Pandemic], frozen=True):
    def run(self, s: Pandemic) -> None:
        before = s.rate
        s.epidemics += 1
        if s.rate > before:
            s.tell(
                "The infection rate rose to {rate}", "activity", Kind.DISASTER, tone=Tone.ALERT, beat=True, rate=s.rate
            )
        else:
            s.tell("The rate's marker moved on, still at {rate}", "activity", Kind.DISASTER, beat=True, rate=s.rate)


class Epicentre(Draw[Pandemic], frozen=True):
    topic = "epidemics"
    verb = EPICENTRE
    bottom = True

    def pile(self, s: Pandemic) -> Pile:
        return s.infections

    def drawn(self, s: Pandemic, card: str, rest: Pile) -> None:
        s.infections = rest
        s.infected += (card,)
        infect(s, card, FULL, msg("Epidemic in {city}", city=card), Tone.ALERT)


class Intensify(Automatic[Pandemic], frozen=True):
    def run(self, s: Pandemic) -> None:
        cards, s.infected = s.infected, ()
        s.infections = s.infections.shuffled_on_top(cards)
        s.tell("%n infection card(s) went back on top", "shuffle", Kind.DRAW, at=cards, beat=True, n=len(cards))


class InfectionStep(Automatic[Pandemic], frozen=True):
    def run(self, s: Pandemic) -> None:
        if s.quiet:
            s.quiet = False
            s.tell("A quiet night: no city was infected", "moon", Kind.NOTE, tone=Tone.GOOD, beat=True)
        else:
            s.flips = min(s.rate, s.infections.size)
            s.push(Infect())


class Infect(Draw[Pandemic], frozen=True):
    topic = "infection"
    verb = INFECT

    def pile(self, s: Pandemic) -> Pile:
        return s.infections

    def drawn(self, s: Pandemic, card: str, rest: Pile) -> None:
        s.infections = rest
        s.infected += (card,)
        s.flips -= 1
        if s.flips:
            s.push(EventWindow("between_infections"), self)
        infect(s, card, 1, msg("Infected {city}", city=card))
