"""A Space Park position. The only secrets are badges drawn from the deck."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from boardgames_qt.core.piles import HIDDEN, Pile
from boardgames_qt.core.results import Row
from boardgames_qt.core.state import State
from boardgames_qt.games.space_park.badges import ability_points, badge_points, price
from boardgames_qt.games.space_park.pack import Badge, SpaceParkPack
from boardgames_qt.games.space_park.scoring import score_rows
from boardgames_qt.games.space_park.tokens import KINDS, SUN, Tokens, covers, donors, less, only, plus


class SpacePark(State, kw_only=True):
    pack: SpaceParkPack
    target: int
    """The XP that ends the game: the pack's, unless the solo game's difficulty changes it."""
    ring: tuple[str, ...]
    """The destinations laid so far, clockwise from the Station."""
    rockets: tuple[str, ...]
    scout: str
    controller: int | None = None
    supply: Tokens
    stock: list[Tokens]
    """By seat."""

    deck: Pile
    display: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    """Turned over by Scout in the solo game."""
    hands: list[tuple[str, ...]]
    """In the order taken, so that a face-down card lies in the same place in every view."""
    shown: tuple[str, ...] = ()
    """Badges that everyone saw go into a hand."""
    drawn: str = ""
    """The badge that the active seat is looking at."""
    completed: list[tuple[Badge, ...]]

    fused: list[int]
    """XP tokens."""
    points: list[int]
    scored_in: int = 0
    """The last round in which anyone gained XP."""

    promised: bool = False
    """Whether the active seat has set out for the Outpost and is yet to complete a badge."""

    @property
    def solo(self) -> bool:
        return self.players == 1

    @property
    def round(self) -> int:
        return -(-self.turns // self.players)

    def price(self, seat: int, badge: str) -> Tokens:
        return price(self.pack.badge[badge], self.completed[seat])

    def payable(self, seat: int, held: Tokens | None = None) -> list[str]:
        """The badges in a hand that its owner's tokens, or these, pay for."""
        held = held or self.stock[seat]
        return [badge for badge in self.hands[seat] if badge != HIDDEN and covers(held, self.price(seat, badge))]

    def donors(self, seat: int, kind: int) -> list[int]:
        return donors([held[kind] for held in self.stock], seat)

    def with_bonus(self, place: str) -> Tokens:
        """The most that the active seat can have to pay with at a destination, counting a Sun from Scout."""
        seat = self.active
        if place == self.scout and self.controller == seat and (self.supply[SUN] or self.donors(seat, SUN)):
            return plus(self.stock[seat], only(SUN))
        return self.stock[seat]

    def pay(self, seat: int, cost: Tokens) -> None:
        self.stock[seat] = less(self.stock[seat], cost)
        self.supply = plus(self.supply, cost)

    def recount(self, seat: int) -> None:
        points = self.fused[seat] + badge_points(self.completed[seat])
        if points > self.points[seat]:
            self.scored_in = self.round
        self.points[seat] = points

    def score_rows(self) -> tuple[Row, ...]:
        printed = [sum(badge.points for badge in badges) for badges in self.completed]
        return score_rows(printed, [ability_points(badges) for badges in self.completed], self.fused)

    def components(self) -> Mapping[str, int]:
        found = Counter([*self.deck.unseen(), *self.display, *self.discards, *filter(None, [self.drawn])])
        found.update(badge for hand in self.hands for badge in hand)
        found.update(badge.id for badges in self.completed for badge in badges)
        for held in (self.supply, *self.stock):
            found.update(dict(zip(KINDS, held, strict=True)))
        found["rockets apart"] = len(set(self.rockets))
        return found

    def hide(self, seat: int | None) -> None:
        secret = []
        for other, hand in enumerate(self.hands):
            if other != seat:
                secret += [badge for badge in hand if badge not in self.shown]
                self.hands[other] = tuple(badge if badge in self.shown else HIDDEN for badge in hand)
        if self.drawn and seat != self.active:
            secret.append(self.drawn)
            self.drawn = HIDDEN
        self.deck = self.deck.forgetting(badge for badge in secret if badge != HIDDEN)

    def fill(self, rng: Random) -> None:
        blanks = sum(hand.count(HIDDEN) for hand in self.hands) + (self.drawn == HIDDEN)
        hands, deck = self.hands, self.deck
        # Whoever has set out for the Outpost can pay for something. The real hand is one such deal, so this ends.
        while True:
            picked, self.deck = deck.guessing(blanks, rng)
            self.hands = [tuple(picked.pop() if badge == HIDDEN else badge for badge in hand) for hand in hands]
            if HIDDEN not in hands[self.active] or self._can_keep_promise():
                break
        if self.drawn == HIDDEN:
            self.drawn = picked.pop()

    def _can_keep_promise(self) -> bool:
        if not self.promised:
            return True
        arrived = self.step is not None and self.step.topic == "badges"
        return bool(self.payable(self.active, None if arrived else self.with_bonus(self.pack.outpost)))
