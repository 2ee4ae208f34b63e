"""What the wishes that stand, and good manners, ask of a bot's next line."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

from boardgames_qt.core.moves import Move
from boardgames_qt.core.talk import Talk, Wish
from boardgames_qt.games.pandemic.advice.merits.cures import lacks
from boardgames_qt.games.pandemic.advice.talk.wishes import (
    COLLECT,
    KEEP,
    MEET,
    TREAT,
    WAIT,
    cubes_in,
    holds,
    standing,
    subject,
)
from boardgames_qt.games.pandemic.notation import (
    AIRLIFT,
    CHARTER,
    DIRECT,
    DISCARD,
    DRIVE,
    EVENT,
    GATHER,
    SHARE,
    SHUTTLE,
)
from boardgames_qt.games.pandemic.state import Pandemic


@dataclass(frozen=True)
class Duty(ABC):
    before: Pandemic
    bot: int
    person: int

    @abstractmethod
    def done(self, s: Pandemic) -> bool:
        """By a line that ends in this position."""

    def barred(self) -> frozenset[Move]:
        """Moves that break it wherever they are made."""
        return frozenset()


@dataclass(frozen=True)
class Hold(Duty):
    """The cards stay with `bot`, or go to the person."""

    cards: tuple[str, ...]
    may_cure: bool = True
    """Whether they may go into the very cure that they are wanted for."""
    asked: bool = True

    def lost(self, s: Pandemic) -> list[str]:
        keepers = (self.bot, self.person) if self.asked else range(s.players)
        return [
            card
            for card in self.cards
            if not any(holds(s, seat, card) for seat in keepers)
            and not (self.may_cure and s.pack.colour.get(card) in s.cured)
        ]

    def done(self, s: Pandemic) -> bool:
        return not self.lost(s)

    def barred(self) -> frozenset[Move]:
        s, moves = self.before, list[Move]()
        for card in self.cards:
            moves += [DISCARD[self.bot, card]]
            moves += [EVENT[card]] if card in s.pack.event else [DIRECT[pawn, card] for pawn in range(s.players)]
            if self.asked and card in s.pack.city:
                moves += [SHARE[self.bot, seat, card] for seat in range(s.players) if seat != self.person]
        return frozenset(moves)


@dataclass(frozen=True)
class Leave(Duty):
    """Nobody else moves the pawn of `bot` from the city where it waits."""

    def done(self, s: Pandemic) -> bool:
        return s.pawns[self.bot] == self.before.pawns[self.bot]

    def barred(self) -> frozenset[Move]:
        verbs = (DRIVE, DIRECT, CHARTER, SHUTTLE, GATHER, AIRLIFT)
        return frozenset(verb[self.bot, city] for verb in verbs for city in self.before.pack.city)


@dataclass(frozen=True)
class Spare(Duty):
    """The person's own cards of a colour are not asked for."""

    colour: str

    def done(self, s: Pandemic) -> bool:
        cards = self.before.cards_of(self.person, self.colour)
        return self.colour in s.cured or not any(card in s.hands[self.bot] for card in cards)

    def barred(self) -> frozenset[Move]:
        cards = self.before.cards_of(self.person, self.colour)
        return frozenset(SHARE[self.person, self.bot, card] for card in cards)


@dataclass(frozen=True)
class Errand(Duty):
    """Something for the bot's actions to do in a city."""

    city: str

    deeds = 0
    """The actions that it takes once the pawn is there."""


@dataclass(frozen=True)
class Meet(Errand):
    def done(self, s: Pandemic) -> bool:
        return s.pawns[self.bot] == self.city and s.pawns[self.person] in (self.city, self.before.pawns[self.person])


@dataclass(frozen=True)
class Treat(Errand):
    deeds = 1

    def done(self, s: Pandemic) -> bool:
        return cubes_in(s, self.city) < cubes_in(self.before, self.city)


@dataclass(frozen=True)
class Deliver(Errand):
    colour: str

    deeds = 1

    def done(self, s: Pandemic) -> bool:
        cards = self.before.cards_of(self.bot, self.colour)
        return self.colour in s.cured or any(card in s.hands[self.person] for card in cards)


@dataclass(frozen=True)
class Approach(Errand):
    """As much of an errand as one turn allows."""

    near: frozenset[str]

    def done(self, s: Pandemic) -> bool:
        stays = s.pawns[self.person] == self.city or self.before.pawns[self.person] != self.city
        return s.pawns[self.bot] in self.near and stays


def duties(s: Pandemic, bot: int, talk: Talk) -> list[Duty]:
    """Cards come before errands, since a spent card is gone for good, and what was asked before what was not."""
    asked = [duty for wish in reversed(standing(s, talk)) for duty in _asked(s, bot, wish, talk)]
    safe = {card for duty in asked if isinstance(duty, Hold) for card in duty.cards}
    return sorted(
        [*asked, *_unasked(s, bot, talk, safe)], key=lambda duty: (isinstance(duty, Errand), isinstance(duty, Deliver))
    )


def _asked(s: Pandemic, bot: int, wish: Wish, talk: Talk) -> Iterator[Duty]:
    """What another bot has agreed to, or has told a person that it will wait for, binds this one too."""
    about, to, person = subject(wish), wish.to, wish.seat
    if wish.verb == KEEP:
        yield Hold(s, to, person, (about,), may_cure=False)
    elif wish.verb == MEET:
        if about in s.hands[to] and s.pack.colour[about] not in s.cured:
            yield Hold(s, to, person, (about,))
        if to == bot == s.active:
            yield Meet(s, bot, person, about)
        elif s.pawns[to] == about:
            yield Leave(s, to, person)
    elif wish.verb == TREAT and to == bot == s.active:
        yield Treat(s, bot, person, about)
    elif wish.verb == COLLECT and to == bot:
        yield Spare(s, bot, person, about)
        cards, there = tuple(s.cards_of(bot, about)), s.pawns[person]
        if cards:
            yield Hold(s, bot, person, cards)
            if bot == s.active and (there in cards or s.can(bot, "give_any_card")):
                yield Deliver(s, bot, person, there, about)
    elif wish.verb == WAIT and to not in talk.bots and not (wish.seat == s.active and s.actions):
        yield Leave(s, wish.seat, to)
        if about in s.hands[wish.seat]:
            yield Hold(s, wish.seat, to, (about,))


def _unasked(s: Pandemic, bot: int, talk: Talk, safe: set[str]) -> Iterator[Duty]:
    """A person is plainly waiting for a card when they have gone to its city, or are one short of its cure."""
    for person in (seat for seat in range(s.players) if seat not in talk.bots):
        here = s.pawns[person]
        gone_there = here != s.pack.figures.start or s.turns > s.players
        cards = tuple(
            card
            for card in s.hands[bot]
            if card not in safe and (colour := s.pack.colour.get(card)) and colour not in s.cured
            if (lacking := lacks(s, person, colour)) == 1 or (lacking and card == here and gone_there)
        )
        if cards:
            yield Hold(s, bot, person, cards, asked=False)
