"""What can be known of both decks from the infection cards and epidemics alone. No tap is ever refused."""

from collections.abc import Iterable
from fractions import Fraction

from boardgames_qt.core.piles import Layer, Pile, without
from boardgames_qt.games.pandemic.odds import epidemic_odds
from boardgames_qt.games.pandemic.pack import EPIDEMIC, PandemicPack
from boardgames_qt.games.pandemic.turn import CARDS_A_TURN

DIFFICULTY = "epidemics"


def player_deck(pack: PandemicPack, players: int, epidemics: int) -> Pile:
    """The deck after the deal. Only its sizes mean anything: which cards were dealt is not tracked."""
    cards = [*pack.city, *pack.event][players * pack.figures.starting_hands[players - 2] :]
    return Pile.of("player deck", cards).seeded(EPIDEMIC, epidemics)


class Tracker:
    """Taps are `infect:CITY`, `epidemic:CITY`, `missed:CITY`, `forecast:CITY`, `remove:CITY`, `quiet`, `deck:COUNT`.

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
            self.tap(*tap.partition(":")[::2])

    @property
    def rate(self) -> int:
        return self._rate_after(0)

    def tap(self, verb: str, what: str) -> None:
        forecast, self.forecast = self.forecast, ()
        if verb == "deck" and what.isdecimal() and len(what) < 4:
            self.cards_left = min(self.most_cards, int(what))
        elif verb == "quiet":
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
