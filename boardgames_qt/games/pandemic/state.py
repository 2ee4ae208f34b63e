"""A Pandemic position. Hands are open, so every seat sees all of it."""

from collections import Counter
from collections.abc import Mapping

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.piles import Pile, without
from boardgames_qt.core.results import Result, Row
from boardgames_qt.core.state import State
from boardgames_qt.games.pandemic.pack import EPIDEMIC, Ability, PandemicPack


class Pandemic(State, kw_only=True):
    pack: PandemicPack
    difficulty: int
    """The number of epidemic cards."""

    roles: list[str]
    """By seat; empty until dealt."""
    pawns: list[str]
    hands: list[tuple[str, ...]]
    stored: tuple[tuple[int, str], ...] = ()
    """The seat and the event on a Contingency Planner's role card."""

    cubes: dict[tuple[str, str], int]
    """By city and colour; no entry where there are none."""
    supply: dict[str, int]
    stations: tuple[str, ...]
    cured: tuple[str, ...] = ()
    eradicated: tuple[str, ...] = ()
    outbreaks: int = 0
    epidemics: int = 0
    """Those that have struck."""

    deck: Pile
    discards: tuple[str, ...] = ()
    infections: Pile
    infected: tuple[str, ...] = ()
    """The infection discard pile."""
    forecast: tuple[str, ...] = ()
    """Infection cards in the hands of whoever is playing Forecast."""
    boxed: tuple[str, ...] = ()
    """Infection cards and stored events that have left the game."""

    actions: int = 0
    flown: bool = False
    """Whether the Operations Expert's flight has been used this turn."""
    drawn: tuple[str, ...] = ()
    """The player cards drawn this turn."""
    flips: int = 0
    """The infection cards still to come in the step under way."""
    quiet: bool = False
    """Whether the next infection step is skipped."""

    @property
    def rate(self) -> int:
        return self.pack.figures.infection_rates[self.epidemics]

    def can(self, seat: int, ability: Ability) -> bool:
        role = self.roles[seat]
        return bool(role) and self.pack.role[role].ability == ability

    def cure_cost(self, seat: int) -> int:
        return self.pack.figures.cure_cards - self.can(seat, "cure_cheaply")

    def cards_of(self, seat: int, colour: str) -> list[str]:
        colours = self.pack.colour
        return [card for card in self.hands[seat] if colours.get(card) == colour]

    def receive(self, seat: int, card: str) -> None:
        self.hands[seat] = tuple(sorted((*self.hands[seat], card)))

    def discard(self, seat: int, card: str) -> None:
        self.hands[seat] = without(self.hands[seat], card)
        self.discards += (card,)

    def end(self, reason: Message, *, won: bool = False) -> None:
        rows = (
            Row(msg("Cures discovered"), (len(self.cured),)),
            Row(msg("Diseases eradicated"), (len(self.eradicated),)),
            Row(msg("Outbreaks"), (self.outbreaks,)),
            Row(msg("Epidemics"), (self.epidemics,)),
            Row(msg("Player cards left"), (self.deck.size,)),
            Row(msg("Turns played"), (self.turns,)),
        )
        self.tell(
            "{reason}",
            "trophy" if won else "skull",
            Kind.FEAT if won else Kind.DISASTER,
            tone=Tone.GOOD if won else Tone.ALERT,
            beat=True,
            reason=reason,
        )
        self.finish(Result(tuple(range(self.players)) if won else (), (int(won),) * self.players, reason, rows))

    def components(self) -> Mapping[str, int]:
        cubes = Counter(self.supply)
        for (_, colour), count in self.cubes.items():
            cubes[colour] += count
        held = [card for hand in self.hands for card in hand] + [card for _, card in self.stored]
        cards = [*self.deck.unseen(), *self.discards, *held, *self.boxed]
        cards += [*self.infections.unseen(), *self.infected, *self.forecast]
        return cubes + Counter(card for card in cards if card != EPIDEMIC)
