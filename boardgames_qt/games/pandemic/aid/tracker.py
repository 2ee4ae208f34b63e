"""What can be known of both decks from the infection cards and epidemics alone. No tap is ever refused."""

from collections.abc import Iterable
from copy import copy
from fractions import Fraction
from itertools import accumulate

from boardgames_qt.core.piles import Layer, Pile, without
from boardgames_qt.games.pandemic.odds import epidemic_odds
from boardgames_qt.games.pandemic.pack import EPIDEMIC, PandemicPack
from boardgames_qt.games.pandemic.turn import CARDS_A_TURN

SURE = ":sure"


def parts(tap: str) -> tuple[str, str]:
    """Its verb, and its city or count."""
    return tap.removesuffix(SURE).partition(":")[::2]


def player_deck(pack: PandemicPack, players: int, epidemics: int) -> Pile:
    """The deck after the deal. Only its sizes mean anything: which cards were dealt is not tracked."""
    cards = [*pack.city, *pack.event][players * pack.figures.starting_hands[players - 2] :]
    return Pile.of("player deck", cards).seeded(EPIDEMIC, epidemics)


class Tracker:
    """Taps are `infect:CITY`, `epidemic:CITY`, `missed:CITY`, `forecast:CITY`, `remove:CITY`, `deck:COUNT`, `quiet`,
    and `skip` for a turn whose cards nobody tapped. One that the table has vouched for ends in `:sure`.

    Turns are inferred: the first tap after an infection step means that two more player cards have been drawn.
    """

    def __init__(self, pack: PandemicPack, players: int, difficulty: int, taps: Iterable[str] = ()) -> None:
        self.pack, self.players = pack, players
        self._whole = player_deck(pack, players, difficulty)
        self.infections = Pile.of("infection deck", pack.city)
        self.discards: tuple[str, ...] = ()
        self.removed: tuple[str, ...] = ()
        self.forecast: tuple[str, ...] = ()
        self.cards_left = self.most_cards = self._whole.size
        self.epidemics = self.turn = 0
        self.flips = len(pack.figures.first_infections)
        """The infection cards still to come in this turn, or in setting up."""
        self._room_for_epidemics = 0
        for tap in taps:
            self.tap(*parts(tap))

    def after(self, *taps: str) -> "Tracker":
        later = copy(self)
        for tap in taps:
            later.tap(*parts(tap))
        return later

    @property
    def upcoming(self) -> int:
        """The turn that the next infection card belongs to. Setting up is turn 0."""
        return self.turn + (not self.flips)

    @property
    def forecast_so_far(self) -> tuple[str, ...]:
        """The cards of a Forecast that is being entered."""
        return self.forecast[: len(self.forecast) % self.pack.figures.forecast_cards]

    @property
    def rate(self) -> int:
        return self._rate_after(0)

    def tap(self, verb: str, what: str) -> None:
        forecast, self.forecast = self.forecast, ()
        if verb == "deck" and what.isdecimal() and len(what) < 4:
            self.cards_left = min(self.most_cards, int(what))
        elif verb in ("quiet", "skip"):
            self._be_in_a_turn(self.flips > 0)
            self.flips = self._room_for_epidemics = 0
        elif what in self.pack.city:
            self._pull(what)
            self._place(verb, what, forecast)

    def _place(self, verb: str, city: str, forecast: tuple[str, ...]) -> None:
        if verb == "remove":
            self.removed += (city,)
        elif verb == "forecast":
            above = (
                [card for card in forecast if card != city] if len(forecast) < self.pack.figures.forecast_cards else []
            )
            for card in above:
                self._pull(card)
            self.forecast = (*above, city)
            self.infections = self.infections.stacked(self.forecast)
        elif verb == "epidemic":
            self._be_in_a_turn(self._room_for_epidemics > 0)
            self._room_for_epidemics -= 1
            self.epidemics += 1
            self.flips = self.rate
            self.infections, self.discards = self.infections.shuffled_on_top((*self.discards, city)), ()
        else:
            self._be_in_a_turn(self.flips > 0 or verb == "missed")
            self.flips, self._room_for_epidemics = max(0, self.flips - 1), 0
            self.discards += (city,)

    def _be_in_a_turn(self, already: bool) -> None:
        if not already:
            self.turn += 1
            self.cards_left = max(0, self.cards_left - CARDS_A_TURN)
            self.flips, self._room_for_epidemics = self.rate, CARDS_A_TURN

    def _pull(self, city: str) -> None:
        if city in self.discards:
            self.discards = without(self.discards, city)
        elif city in self.removed:
            self.removed = without(self.removed, city)
        else:
            self.infections = self.infections.pulled(city)

    def _rate_after(self, more: int) -> int:
        rates = self.pack.figures.infection_rates
        return rates[min(self.epidemics + more, len(rates) - 1)]

    # Odds

    def layers(self) -> list[tuple[str, ...]]:
        """The infection deck from the top down."""
        return [layer.cards or self.infections.pool.cards for layer in self.infections.layers]

    def possible(self, verb: str) -> tuple[str, ...]:
        """The cities that a tap of this kind can name if all is well."""
        layers = self.layers() or [()]
        if verb == "epidemic":
            return layers[-1]
        if verb == "remove":
            # It can be played in the middle of an epidemic, whose tap has already put the discards on top.
            return self.discards or (layers[0] if self.epidemics else ())
        if verb == "forecast":
            seen = self.infections.chances(self.pack.figures.forecast_cards)
            return tuple(city for city in seen if city not in self.forecast_so_far)
        return layers[0]

    def epidemics_due(self) -> range:
        """How many can have come, from the piles that have been finished and begun."""
        gone, ends = self.most_cards - self.cards_left, list(accumulate(layer.size for layer in self._whole.layers))
        return range(sum(end <= gone for end in ends), sum(start < gone for start in (0, *ends[:-1])) + 1)

    def deck(self) -> Pile:
        """The player deck's piles as they must now be."""
        gone, layers = self.most_cards - self.cards_left, []
        for number, layer in enumerate(self._whole.layers):
            left = layer.size - min(gone, layer.size)
            gone -= layer.size - left
            waiting = (EPIDEMIC,) * (number >= self.epidemics)
            if left:
                layers.append(Layer(waiting, left - len(waiting)))
        return Pile("player deck", tuple(layers))

    def epidemic_within(self, turns: int) -> Fraction:
        return 1 - epidemic_odds(self.deck(), turns)[0]

    def chances(self) -> dict[str, Fraction]:
        """Each city's chance of being turned up in the rest of this step, or in the next if no epidemic comes first."""
        return self.infections.chances(self.flips or self.rate)

    def chances_all_told(self) -> dict[str, Fraction]:
        """The same, allowing for the epidemics that the next two player cards may bring."""
        if self.flips or self.cards_left < CARDS_A_TURN:
            return self.chances()
        groups = [group for group in (*self.layers(), self.discards) if group]
        total: dict[str, Fraction] = {}
        deck, discards = self.infections, self.discards
        for count, likelihood in enumerate(epidemic_odds(self.deck(), 1)):
            if count and deck.layers:
                # The cards of a layer are alike, so any one stands for the epicentre if its layer shares the outcome.
                epicentre = next(iter(deck.outcomes(bottom=True)))
                deck, discards = deck.take(epicentre, bottom=True).shuffled_on_top((*discards, epicentre)), ()
            chances = deck.chances(self._rate_after(count))
            for group in groups:
                share = likelihood * sum(chances.get(city, 0) for city in group) / len(group)
                total.update({city: total.get(city, 0) + share for city in group if share})
        return total
