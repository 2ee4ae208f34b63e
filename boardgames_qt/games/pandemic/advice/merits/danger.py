"""What the coming infections threaten."""

from collections import defaultdict
from fractions import Fraction
from functools import cached_property

from boardgames_qt.games.pandemic.odds import NEVER, epidemic_odds
from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.turn import DrawCard, Epicentre, Intensify

CUBE = 0.3
OUTBREAK = 3.0
DEFEAT = 30.0
STEPS_AHEAD = 3
"""The infection steps within which a city's card counts as coming soon."""
BURSTS = ((0, 0, 0), (0.02, 0.03, 0.03), (0.06, 0.15, 0.15), (0.2, 0.45, 0.8))
"""By a city's cubes, the share of an outbreak that they stand for: in any case, if its card comes soon, and if next."""


class Danger:
    def __init__(self, s: Pandemic) -> None:
        self._s = s

    def chance(self, city: str) -> Fraction:
        """Exactly, that its card comes up before the next turn, by an infection or an epidemic."""
        return self._chances.get(city, NEVER)

    def outbreak(self, city: str, colour: str) -> float:
        """What one costs: more when it would set off others, and when few are left to spare."""
        s = self._s
        chain = 1 + sum(s.cubes.get((other, colour)) == FULL for other in s.pack.neighbours[city])
        spare = s.pack.figures.outbreak_limit - s.outbreaks - chain
        return DEFEAT if spare <= 0 else OUTBREAK * chain * (1 + 1 / spare)

    def of(self, city: str, colour: str, cubes: int, *, guarded: bool = False) -> float:
        """What it costs to leave so many cubes there."""
        own = self._s.pack.colour[city] == colour
        at_once = float(self.chance(city)) if own and not guarded else 0
        soon = max(0, self._soon.get(city, 0) - float(self.chance(city))) if own else 0
        anyway, if_soon, if_next = BURSTS[cubes]
        return CUBE * cubes + self.outbreak(city, colour) * (anyway + if_soon * soon + if_next * at_once)

    @cached_property
    def _soon(self) -> dict[str, float]:
        s = self._s
        deck = s.infections.stacked(s.forecast).chances(STEPS_AHEAD * s.rate)
        again = float(1 - epidemic_odds(s.deck, STEPS_AHEAD)[0]) * min(1, 2 * s.rate / (len(s.infected) + 1))
        return {city: float(chance) for city, chance in deck.items()} | dict.fromkeys(s.infected, again)

    @cached_property
    def _chances(self) -> dict[str, Fraction]:
        s = self._s
        deck, discards = s.infections.stacked(s.forecast), s.infected
        if s.flips:
            return deck.chances(s.flips)
        due = [type(step) for step in s.agenda]
        if due.count(Intensify) > due.count(Epicentre):
            deck, discards = deck.shuffled_on_top(discards), ()
        odds = epidemic_odds(s.deck, 1) if DrawCard in due else [NEVER] * due.count(Epicentre) + [Fraction(1)]
        groups = [group for group in (*(layer.cards or deck.pool.cards for layer in deck.layers), discards) if group]
        rates, struck = s.pack.figures.infection_rates, dict[str, Fraction]()
        total: dict[str, Fraction] = defaultdict(Fraction)
        for count, likelihood in enumerate(odds):
            if count and deck.layers:
                # The cards of a layer are alike, so any one stands for the epicentre if its layer shares the outcome.
                epicentre = next(iter(deck.outcomes(bottom=True)))
                deck, discards = deck.take(epicentre, bottom=True).shuffled_on_top((*discards, epicentre)), ()
                struck[epicentre] = Fraction(1)
            chances = deck.chances(0 if s.quiet else rates[min(s.epidemics + count, len(rates) - 1)]) | struck
            for group in groups:
                share = likelihood * sum(chances[city] for city in group if city in chances) / len(group)
                for city in group if share else ():
                    total[city] += share
        return total
