"""An AfterShock position, and what each seat may see of it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random
from typing import Literal

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message
from boardgames_qt.core.piles import HIDDEN, Pile, replaced
from boardgames_qt.core.state import State
from boardgames_qt.games.aftershock import guessing
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.pack import AfterShockPack, Bay
from boardgames_qt.games.aftershock.revisions import kept_cards_are_shown

NOBODY = -1

Phase = Literal["deal", "keep", "market", "populate", "plan", "build", "shake", "talk", "mark", "score", "clean_up"]


class AfterShock(State, kw_only=True):
    """Lists are by seat."""

    pack: AfterShockPack
    round: int = 0
    phase: Phase = "deal"
    start: int = 0
    """Who holds the start player token."""
    scores: list[int]
    bridge_points: list[int]
    """The part of each score that came from Most Bridges."""
    money: list[int]
    bank: int = 0

    deck: Pile
    discards: tuple[str, ...] = ()
    hands: list[tuple[str, ...]]
    """The cards that only their holder has seen and, once they are paid for, the holder's `witness`."""
    shown: list[tuple[str, ...]]
    """The rest of the hand: the first round's bridge card, and whatever came from the market."""
    picks: list[tuple[str, ...]]
    """The cards chosen to keep, until everyone pays. Secret, and so is their number."""
    paid: list[int]
    """What the cards in `hands` cost together, once they have been paid for."""
    offers: list[tuple[str, ...]]
    tokens: list[tuple[str, ...]]
    """The purchase tokens still face up."""

    population: dict[str, tuple[int, ...]]
    """By area, then by seat. A house is only a way of showing three."""
    bridges: tuple[int, ...]
    """The owner of each span, or NOBODY."""
    stock: list[int]
    """Bridge pieces not on the board."""
    unplanned: list[tuple[str, ...]]
    plans: list[tuple[tuple[str, str], ...]]
    """Each piece on the planning board, with its area."""
    revealed: tuple[int, ...] = ()
    """The seats whose plans are in the open."""

    epicentre: str = ""
    """The area of the aftershock being resolved."""
    bonus: int = 0
    die: int | None = None
    rolls: int = 0
    shocked: list[int]
    """Meeples that have been shaken out of the epicentre and have not yet fled."""

    influence: list[int]
    pledges: list[tuple[str, ...]]
    marks: list[tuple[str, ...]]
    """The spaces of the score markers, then those of the influence markers. Remembered until the next are placed."""
    honoured: list[int]
    broken: list[int]
    """Pledges over the whole game."""
    scored: dict[str, tuple[int, ...]]
    """What each space has paid so far this round; empty for one that had too few markers."""

    @property
    def bay(self) -> Bay:
        return self.pack.bays[self.players]

    @property
    def order(self) -> list[int]:
        return self.from_seat(self.start)

    def hand(self, seat: int) -> tuple[str, ...]:
        return self.shown[seat] + self.hands[seat]

    def witness(self, seat: int) -> int | None:
        """Who has been shown the cards that this seat kept: the player on its left, once they are paid for."""
        return (
            (seat + 1) % self.players if self.phase in ("market", "populate") and kept_cards_are_shown(self) else None
        )

    def shown_to(self, seat: int | None) -> list[int]:
        """The seats whose kept cards this one has been shown."""
        return [other for other in range(self.players) if seat is not None and self.witness(other) == seat]

    def labels(self, cards: Iterable[str]) -> tuple[Message, ...]:
        return tuple(self.pack.card[card].label for card in cards)

    def cost(self, cards: Iterable[str]) -> int:
        return sum(map(self.pack.cost.__getitem__, cards))

    def standings(self, space: str) -> tuple[int, ...]:
        """What a space of the planning board is won with: meeples, or bridge pieces on the board."""
        if space == MOST_BRIDGES:
            return tuple(self.pack.supplies.bridge_pieces - left for left in self.stock)
        return self.population[space]

    def add_meeples(self, area: str, seat: int, count: int) -> None:
        counts = self.population[area]
        self.population[area] = replaced(counts, seat, counts[seat] + count)

    def begin(self, phase: Phase, title: Message) -> None:
        self.phase = phase
        self.turns += 1
        self.tell("Round {number} · {phase}", "dot", Kind.PHASE, tone=Tone.HEADING, number=self.round, phase=title)

    def components(self) -> Mapping[str, int]:
        held = (card for group in (*self.hands, *self.shown, *self.offers) for card in group)
        counts = Counter(f"card {card}" for card in (*self.deck.unseen(), *self.discards, *held))
        counts["money"] = sum(self.money) + self.bank
        for seat, left in enumerate(self.stock):
            built = (span.sections for span, owner in zip(self.bay.spans, self.bridges, strict=True) if owner == seat)
            counts[f"bridge pieces {seat}"] = left + sum(built)
        return counts

    def hide(self, seat: int | None) -> None:
        unseen: list[str] = []
        for other in range(self.players):
            if other == seat:
                continue
            if seat is None or seat != self.witness(other):
                unseen += (card for card in self.hands[other] if card != HIDDEN)
                self.hands[other] = (HIDDEN,) * len(self.hands[other])
            if self.phase == "keep":
                self.picks[other] = (HIDDEN,)
            if other not in self.revealed:
                self.plans[other] = tuple((piece, HIDDEN) for piece, _ in self.plans[other])
            if self.phase == "mark":
                self.marks[other] = (HIDDEN,) * len(self.marks[other])
        if unseen:
            self.deck = self.deck.forgetting(unseen)

    def fill(self, rng: Random) -> None:
        bay = self.bay
        blind = [seat for seat, hand in enumerate(self.hands) if HIDDEN in hand]
        totals = None if self.phase in ("deal", "keep") else [self.paid[seat] for seat in blind]
        sizes = [len(self.hands[seat]) for seat in blind]
        hands, self.deck = guessing.hands(self.deck, sizes, totals, self.pack.cost, rng)
        for seat, hand in zip(blind, hands, strict=True):
            self.hands[seat] = hand
        actor, order = self.actor, self.order
        chosen = order[: order.index(actor)] if isinstance(actor, int) else []
        for seat in order:
            if HIDDEN in self.picks[seat]:
                hand = self.hand(seat) if seat in chosen else ()
                self.picks[seat] = guessing.picks(hand, self.money[seat], self.pack.cost, rng)
            self.plans[seat] = tuple(
                (piece, rng.choice(bay.areas) if area == HIDDEN else area) for piece, area in self.plans[seat]
            )
            if HIDDEN in self.marks[seat]:
                count = len(self.marks[seat])
                own = rng.sample(bay.spaces, min(count, bay.score_markers))
                self.marks[seat] = (*own, *rng.choices(bay.spaces, k=count - len(own)))
