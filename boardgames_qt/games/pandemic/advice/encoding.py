"""Views and moves to the kernel's numbers, and back."""

from functools import cached_property
from typing import get_args

from boardgames_qt.core.moves import PASS, Move, Verb
from boardgames_qt.core.piles import Layer
from boardgames_qt.games.pandemic import events, notation, timing, turn
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.advice.kernel import moves as m
from boardgames_qt.games.pandemic.advice.kernel import position as k
from boardgames_qt.games.pandemic.cures import PayForCure
from boardgames_qt.games.pandemic.movement import PayForFlight
from boardgames_qt.games.pandemic.pack import EPIDEMIC, Ability, Effect, PandemicPack
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.stations import Raze
from boardgames_qt.native.loader import compiled

VERBS = (
    *("pass", "drive", "direct", "charter", "shuttle", "gather", "fly", "build", "treat", "share", "cure", "store"),
    *("discard", "raze", "event", "airlift", "grant", "stack", "remove", "draw", "epicentre", "infect", "peek"),
)
SEATED = (m.DRIVE, m.DIRECT, m.CHARTER, m.SHUTTLE, m.GATHER, m.DISCARD, m.AIRLIFT)
MOMENTS = {
    "before_draw": k.BEFORE_DRAW,
    "before_intensify": k.BEFORE_INTENSIFY,
    "between_epidemics": k.BETWEEN_EPIDEMICS,
    "before_infection": k.BEFORE_INFECTION,
    "between_infections": k.BETWEEN_INFECTIONS,
}
TASKS = {PayForFlight: k.FLYING, events.Airlift: k.LIFTING, events.Grant: k.GRANTING, events.Remove: k.REMOVING}


class Encoding:
    """For one pack."""

    def __init__(self, pack: PandemicPack) -> None:
        self.pack = pack
        self._cards = (*pack.city_ids, *pack.event)
        self._number = {name: number for names in (self._cards, pack.colours) for number, name in enumerate(names)}
        self._number[EPIDEMIC] = k.EPIDEMIC

    def move(self, move: Move) -> int:
        seats = sum(getattr(move, field, 0) * k.SEATS**at for at, field in enumerate(("seat", "other")))
        thing = self._number[getattr(move, move.fields[-1])] if move.fields else 0
        return m.move(VERBS.index(move.verb), seats, thing)

    def notation(self, made: int) -> Move:
        verb, thing = m.verb_of(made), m.thing_of(made)
        if verb in (m.PASS, m.BUILD):
            return PASS if verb == m.PASS else notation.BUILD
        seats = (m.seat_of(made), m.taker_of(made))[: 2 if verb == m.SHARE else verb in SEATED]
        names = self.pack.colours if verb in (m.TREAT, m.CURE) else self._cards
        made_by: Verb = getattr(notation, VERBS[verb].upper())
        return made_by[*seats, EPIDEMIC if thing == k.EPIDEMIC else names[thing]]

    def box(self, s: Pandemic) -> k.Box:
        box = k.Box.from_buffer_copy(self._components)
        box.players = s.players
        for seat, role in enumerate(s.roles):
            box.ability[seat] = get_args(Ability).index(self.pack.role[role].ability)
            box.cure_cost[seat] = s.cure_cost(seat)
        return box

    @cached_property
    def _components(self) -> k.Box:
        pack, figures, box, number = self.pack, self.pack.figures, k.Box(), self._number
        box.cities, box.cards, box.colours = len(pack.city), len(self._cards), len(pack.colours)
        box.actions, box.hand_limit, box.stations = figures.actions, figures.hand_limit, figures.stations
        box.outbreak_limit, box.forecast_cards = figures.outbreak_limit, figures.forecast_cards
        box.rates[:] = (*figures.infection_rates, figures.infection_rates[-1])
        box.cubes[: box.colours] = [disease.cubes for disease in pack.diseases.items]
        for at, city in enumerate(pack.city_ids):
            box.colour[at], box.degree[at] = number[pack.colour[city]], len(pack.neighbours[city])
            box.neighbours[at][: box.degree[at]] = [number[other] for other in pack.neighbours[city]]
            box.distance[at][: box.cities] = [pack.distance[city][other] for other in pack.city_ids]
        for event in pack.events.items:
            box.colour[number[event.id]], box.effect[number[event.id]] = k.EVENTS, get_args(Effect).index(event.effect)
        return box

    def position(self, box: k.Box, s: Pandemic) -> k.Position:
        """Of a game that has been set up."""
        p, number = k.Position(), self._number
        for (city, colour), count in s.cubes.items():
            p.cubes[number[city]] += count << 2 * number[colour]
        for flags, names in ((p.station, s.stations), (p.cured, s.cured), (p.eradicated, s.eradicated)):
            for name in names:
                flags[number[name]] = 1
        p.pawns[: s.players] = [number[city] for city in s.pawns]
        p.outbreaks, p.epidemics, p.turn, p.active = s.outbreaks, s.epidemics, s.turns, s.active
        p.actions, p.flown, p.quiet = s.actions, s.flown, s.quiet
        self._place_player_cards(s, p)
        self._place_infection_cards(s, p)
        self._read_agenda(s, p)
        compiled("pandemic", k.recount)(box, p)
        return p

    def _place_player_cards(self, s: Pandemic, p: k.Position) -> None:
        layers = s.deck.layers[::-1]
        if (extra := len(layers) - k.LAYERS) > 0:
            # Only a long run of corrections makes so many. The engine then forgets the order of the deepest.
            layers = (Layer(blanks=sum(layer.size for layer in layers[: extra + 1])), *layers[extra + 1 :])
            forgotten = sum(EPIDEMIC in layer.cards for layer in s.deck.layers[-extra - 1 :])
            layers = (Layer((EPIDEMIC,) * bool(forgotten), layers[0].blanks - forgotten), *layers[1:])
        p.layers, p.sure[:] = len(layers), [k.NONE] * k.LAYERS
        places = dict.fromkeys(self._cards, k.BOXED) | dict.fromkeys(s.deck.unseen(), k.POOL)
        for at, layer in enumerate(layers):
            p.blanks[at] = layer.blanks
            for card in layer.cards:
                p.sure[at], places[card] = self._number[card], k.KNOWN
        places |= dict.fromkeys(s.discards, k.DISCARDED) | {card: k.STORED + seat for seat, card in s.stored}
        places |= {card: seat for seat, hand in enumerate(s.hands) for card in hand}
        p.place[: len(self._cards)] = [places[card] for card in self._cards]

    def _place_infection_cards(self, s: Pandemic, p: k.Position) -> None:
        heights = dict.fromkeys(s.infected, k.INFECTED) | dict.fromkeys(s.forecast, k.PEEKED)
        for height, layer in enumerate(reversed(s.infections.layers), k.PILE):
            heights |= dict.fromkeys(s.infections.pool.cards if layer.blanks else layer.cards, height)
        p.height[: len(self.pack.city)] = [heights.get(city, k.REMOVED) for city in self.pack.city_ids]

    def _read_agenda(self, s: Pandemic, p: k.Position) -> None:
        """What interrupts lies on top, down to the step that says which phase it is."""
        p.task = p.crowded = k.NONE
        p.phase = k.WON if s.outcome and s.outcome.winners else k.LOST
        p.striking, p.due = s.agenda.count(turn.Increase()), s.flips
        for step in reversed(s.agenda):
            match step:
                case PayForCure(colour=colour, left=left):
                    p.task, p.subject, p.owed = k.CURING, self._number[colour], left
                case Raze(built=city):
                    p.task, p.subject = k.RAZING, self._number[city]
                case events.Peek():
                    p.task, p.owed = k.PEEKING, p.owed + 1
                case events.Reorder(placed=placed):
                    if p.task == k.NONE:
                        p.task, p.owed = k.STACKING, placed
                        p.forecast[:placed] = [self._number[city] for city in s.forecast[:placed]]
                case timing.HandLimit(seat=seat):
                    p.crowded = seat
                case PayForFlight() | events.FollowUp():
                    p.task = TASKS[type(step)]
                case timing.EventWindow(moment=moment):
                    p.phase = MOMENTS[moment]
                    return
                case turn.DrawCard():
                    p.phase, p.due, p.striking = k.DRAWING, turn.CARDS_A_TURN - len(s.drawn), s.drawn.count(EPIDEMIC)
                    return
                case _:
                    p.phase = {Act: k.ACTING, turn.Epicentre: k.STRIKING, turn.Infect: k.INFECTING}[type(step)]
                    return
