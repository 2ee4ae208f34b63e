"""How good a position is for the team: progress towards cures, less the danger on the board."""

from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.pack import EPIDEMIC
from boardgames_qt.games.pandemic.state import Pandemic

WIN = 10_000.0
CURE = 135.0
ERADICATION = 6.0
HAND_BY_CARDS_MISSING = (100.0, 62.0, 36.0, 18.0, 7.0)
SPARE_CARD = 2.5
EVENT_CARD = 14.0
STEP_TO_CURE = 5.0
STEP_TO_MEET = 0.1
"""The share of a hand-over's worth lost for each step that its two players are from the meeting place."""
HAND_OVER = 0.6
CUBES = (0.0, 1.2, 3.6, 9.0)
CUBES_IF_DRAWN = (0.0, 1.5, 7.0, 26.0)
SHORT_SUPPLY = 1.1
NEAR_TROUBLE = 0.3
STATION_REACH = 0.35


class Evaluator:
    """Judges positions within one turn's actions, during which the decks stay as they are."""

    def __init__(self, s: Pandemic) -> None:
        self._pack = s.pack
        self._cost = [s.cure_cost(seat) for seat in range(s.players)]
        self._generous = [s.can(seat, "give_any_card") for seat in range(s.players)]
        self._guards = [seat for seat in range(s.players) if s.can(seat, "quarantine")]
        self._alarm = 1 + 1.5 * (s.outbreaks / s.pack.figures.outbreak_limit) ** 2
        self._drawn = _chances_within_a_round(s)
        self._networks: dict[tuple[str, ...], tuple[dict[str, int], float]] = {}

    def __call__(self, s: Pandemic) -> float:
        if s.outcome:
            return WIN if s.outcome.winners else -WIN
        to_station, remoteness = self._network(s.stations)
        return self._progress(s, to_station) - self._danger(s, to_station) - STATION_REACH * remoteness

    def _network(self, stations: tuple[str, ...]) -> tuple[dict[str, int], float]:
        """Drives from each city to its nearest station, and their sum."""
        if stations not in self._networks:
            rows = [self._pack.distance[station] for station in stations]
            nearest = {city: min([row[city] for row in rows]) for city in self._pack.city}
            self._networks[stations] = nearest, sum(nearest.values())
        return self._networks[stations]

    def _steps(self, start: str, end: str, to_station: dict[str, int]) -> int:
        return min(self._pack.distance[start][end], to_station[start] + 1 + to_station[end])

    def _progress(self, s: Pandemic, to_station: dict[str, int]) -> float:
        colours = self._pack.colour
        value = CURE * len(s.cured) + ERADICATION * len(s.eradicated) + EVENT_CARD * len(s.stored)
        held: dict[str, list[list[str]]] = {c: [[] for _ in s.hands] for c in self._pack.colours if c not in s.cured}
        for seat, hand in enumerate(s.hands):
            for card in hand:
                colour = colours.get(card)
                if colour in held:
                    held[colour][seat].append(card)
                value += SPARE_CARD * (1 if colour in held else 0.4) if colour else EVENT_CARD
        for cards in held.values():
            missing = [cost - len(mine) for cost, mine in zip(self._cost, cards, strict=True)]
            collector = missing.index(min(missing))
            worth = _hand(missing[collector])
            value += worth + 0.15 * (sum(map(_hand, missing)) - worth)
            if missing[collector] <= 0:
                value -= STEP_TO_CURE * to_station[s.pawns[collector]]
            else:
                gain = _hand(missing[collector] - 1) - worth
                value += gain * HAND_OVER * self._meeting(s, collector, cards, to_station)
        return value

    def _meeting(self, s: Pandemic, collector: int, cards: list[list[str]], to_station: dict[str, int]) -> float:
        """From 0 to 1, how near the collector is to being handed another card."""
        steps, there = 99, s.pawns[collector]
        for giver, theirs in enumerate(cards):
            if giver != collector and theirs:
                here = s.pawns[giver]
                if self._generous[giver]:
                    steps = min(steps, self._steps(here, there, to_station))
                for card in theirs:
                    steps = min(steps, self._steps(here, card, to_station) + self._steps(there, card, to_station))
        return max(0.0, 1 - STEP_TO_MEET * steps)

    def _danger(self, s: Pandemic, to_station: dict[str, int]) -> float:
        pack, total = self._pack, 0.0
        guarded = [city for seat in self._guards for city in (s.pawns[seat], *pack.neighbours[s.pawns[seat]])]
        for (city, colour), count in s.cubes.items():
            danger = CUBES[count]
            if colour == pack.colour[city] and city not in guarded:
                danger += CUBES_IF_DRAWN[count] * self._drawn[city]
            if count == FULL:
                danger *= 1 + 0.25 * sum([s.cubes.get((other, colour)) == FULL for other in pack.neighbours[city]])
            if count > 1:
                nearest = min([self._steps(pawn, city, to_station) for pawn in s.pawns])
                danger *= 1 - NEAR_TROUBLE * max(0, 5 - nearest) / 5
            total += danger
        return total * self._alarm + SHORT_SUPPLY * sum([max(0, 9 - left) ** 2 for left in s.supply.values()])


def _hand(missing: int) -> float:
    return HAND_BY_CARDS_MISSING[max(0, missing)] if missing < len(HAND_BY_CARDS_MISSING) else 0.0


def _chances_within_a_round(s: Pandemic) -> dict[str, float]:
    """Roughly, each city's chance of being infected over the next two turns, epidemics allowed for."""
    epidemic = min(1.0, float(s.deck.chances(4).get(EPIDEMIC, 0)))
    chances = dict.fromkeys(s.pack.city, 0.0)
    for city, chance in s.infections.chances(2 * s.rate).items():
        chances[city] = float(chance) * (1 - epidemic / 2)
    for city in s.infected:
        chances[city] = epidemic * min(1.0, 1.5 * s.rate / (len(s.infected) + 1)) + 0.1
    return chances
