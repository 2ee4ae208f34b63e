"""How good a position is for the team: progress towards cures, less the danger on the board."""

from typing import NamedTuple

from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.pack import EPIDEMIC
from boardgames_qt.games.pandemic.state import Pandemic

WIN = 10_000.0


class Weights(NamedTuple):
    """The defaults are `normal`'s."""

    cure: float = 135.0
    eradication: float = 6.0
    hand_by_cards_missing: tuple[float, ...] = (100.0, 62.0, 36.0, 18.0, 7.0)
    spare_card: float = 2.5
    event_card: float = 14.0
    step_to_cure: float = 5.0
    step_to_meet: float = 0.1
    """The share of a hand-over's worth lost for each step that its two players are from the meeting place."""
    hand_over: float = 0.6
    cubes: tuple[float, ...] = (0.0, 1.2, 3.6, 9.0)
    cubes_if_drawn: tuple[float, ...] = (0.0, 1.5, 7.0, 26.0)
    short_supply: float = 1.1
    near_trouble: float = 0.3
    station_reach: float = 0.35
    alarm: float = 1
    panic: float = 1.5
    """How much more danger counts as the outbreak track fills."""
    low_supply: float = 9
    second_hand: float = 0.15
    chain: float = 0.25


class Evaluator:
    """Judges positions within one turn's actions, during which the decks stay as they are."""

    w = Weights()

    def __init__(self, s: Pandemic) -> None:
        self._pack = s.pack
        self._cost = [s.cure_cost(seat) for seat in range(s.players)]
        self._generous = [s.can(seat, "give_any_card") for seat in range(s.players)]
        self._guards = [seat for seat in range(s.players) if s.can(seat, "quarantine")]
        self._alarm = self.w.alarm + self.w.panic * (s.outbreaks / s.pack.figures.outbreak_limit) ** 2
        self._drawn = _chances_within_a_round(s)
        self._networks: dict[tuple[str, ...], tuple[dict[str, int], float]] = {}

    def __call__(self, s: Pandemic) -> float:
        if s.outcome:
            return WIN if s.outcome.winners else -WIN
        return self.value(s)

    def value(self, s: Pandemic) -> float:
        to_station, remoteness = self._network(s.stations)
        return self._progress(s, to_station) - self._danger(s, to_station) - self.w.station_reach * remoteness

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
        value = self.w.cure * len(s.cured) + self.w.eradication * len(s.eradicated) + self.w.event_card * len(s.stored)
        held: dict[str, list[list[str]]] = {c: [[] for _ in s.hands] for c in self._pack.colours if c not in s.cured}
        for seat, hand in enumerate(s.hands):
            for card in hand:
                colour = colours.get(card)
                if colour in held:
                    held[colour][seat].append(card)
                value += self.w.spare_card * (1 if colour in held else 0.4) if colour else self.w.event_card
        for cards in held.values():
            missing = [cost - len(mine) for cost, mine in zip(self._cost, cards, strict=True)]
            collector = missing.index(min(missing))
            worth = self._hand(missing[collector])
            value += worth + self.w.second_hand * (sum(map(self._hand, missing)) - worth)
            if missing[collector] <= 0:
                value -= self.w.step_to_cure * to_station[s.pawns[collector]]
            else:
                gain = self._hand(missing[collector] - 1) - worth
                value += gain * self.w.hand_over * self._meeting(s, collector, cards, to_station)
        return value

    def _hand(self, missing: int) -> float:
        worth = self.w.hand_by_cards_missing
        return worth[max(0, missing)] if missing < len(worth) else 0.0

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
        return max(0.0, 1 - self.w.step_to_meet * steps)

    def _danger(self, s: Pandemic, to_station: dict[str, int]) -> float:
        pack, total = self._pack, 0.0
        guarded = [city for seat in self._guards for city in (s.pawns[seat], *pack.neighbours[s.pawns[seat]])]
        for (city, colour), count in s.cubes.items():
            danger = self.w.cubes[count]
            if colour == pack.colour[city] and city not in guarded:
                danger += self.w.cubes_if_drawn[count] * self._drawn[city]
            if count == FULL:
                danger *= 1 + self.w.chain * sum(
                    [s.cubes.get((other, colour)) == FULL for other in pack.neighbours[city]]
                )
            if count > 1:
                nearest = min([self._steps(pawn, city, to_station) for pawn in s.pawns])
                danger *= 1 - self.w.near_trouble * max(0, 5 - nearest) / 5
            total += danger
        return total * self._alarm + self.w.short_supply * sum(
            [max(0, self.w.low_supply - left) ** 2 for left in s.supply.values()]
        )


def _chances_within_a_round(s: Pandemic) -> dict[str, float]:
    """Roughly, each city's chance of being infected over the next two turns, epidemics allowed for."""
    epidemic = min(1.0, float(s.deck.chances(4).get(EPIDEMIC, 0)))
    chances = dict.fromkeys(s.pack.city, 0.0)
    for city, chance in s.infections.chances(2 * s.rate).items():
        chances[city] = float(chance) * (1 - epidemic / 2)
    for city in s.infected:
        chances[city] = epidemic * min(1.0, 1.5 * s.rate / (len(s.infected) + 1)) + 0.1
    return chances
