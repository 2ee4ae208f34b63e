"""Buying the cards that others did not keep, and the free card afterwards."""

from typing import NamedTuple

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.piles import without
from boardgames_qt.core.steps import Automatic, SeatChoice
from boardgames_qt.games.aftershock.notation import BUY, TAKE, TAX_TOKEN
from boardgames_qt.games.aftershock.state import AfterShock


class Price(NamedTuple):
    seller: int
    bank: int

    @property
    def total(self) -> int:
        return self.seller + self.bank


def price(cost: int, token: str) -> Price:
    """Who is paid what for a card bought with a purchase token.

    >>> price(6, "-2"), price(6, "+1"), price(1, "-2").total
    (Price(seller=4, bank=0), Price(seller=6, bank=1), 0)
    """
    return Price(cost, int(token)) if token == TAX_TOKEN else Price(max(0, cost + int(token)), 0)


class Market(Automatic[AfterShock], frozen=True):
    def run(self, s: AfterShock) -> None:
        s.begin("market", msg("The market"))
        s.push(Buy(s.start), *map(TakeFree, s.order))
        s.tell("The market opened with %n card(s)", "store", Kind.REVEAL, beat=True, n=sum(map(len, s.offers)))


class Buy(SeatChoice[AfterShock], frozen=True):
    topic = "market"
    passes: int = 0
    """In a row, before this turn."""

    def moves(self, s: AfterShock) -> list[Move]:
        cost, money = s.pack.cost, s.money[self.seat]
        # A price is never below nothing and money never is either, so the floor cannot matter here.
        limits = [(token, money - int(token)) for token in s.tokens[self.seat]]
        moves = [
            BUY[seller, card, token]
            for seller, cards in enumerate(s.offers)
            if seller != self.seat
            for card in dict.fromkeys(cards)
            for token, limit in limits
            if cost[card] <= limit
        ]
        return [*moves, PASS]

    def play(self, s: AfterShock, move: Move) -> None:
        seat, following = self.seat, (self.seat + 1) % s.players
        if move == PASS:
            s.tell("{seat} passed", "dot", Kind.NOTE, seat=seat)
            if self.passes + 1 < s.players:
                s.push(Buy(following, self.passes + 1))
            return
        seller, card, token = move.seat, move.card, move.kind
        due = price(s.pack.cost[card], token)
        s.money[seat] -= due.total
        s.money[seller] += due.seller
        s.bank += due.bank
        s.offers[seller] = without(s.offers[seller], card)
        s.shown[seat] += (card,)
        if token != TAX_TOKEN:
            s.tokens[seat] = without(s.tokens[seat], token)
        bought = s.pack.card[card]
        s.tell(
            "{seat} bought {card} from {seat2} for ${price}M",
            "shopping-basket",
            Kind.TRADE,
            at=bought.area,
            seat=seat,
            card=bought.label,
            seat2=seller,
            price=due.total,
        )
        s.push(Buy(following))

    def prompt(self, s: AfterShock) -> Message:
        return msg("Buy another player's card with a purchase token, or pass.")

    def describe(self, s: AfterShock, move: Move) -> Message:
        if move == PASS:
            last = self.passes + 1 == s.players
            return msg("Pass, and close the market") if last else msg("Pass; you may still buy if someone else does")
        seller, card, token = move.seat, move.card, move.kind
        due, label = price(s.pack.cost[card], token), s.pack.card[card].label
        if due.bank:
            return msg("Buy {card} from {seat} for ${price}M and $1M tax", card=label, seat=seller, price=due.seller)
        return msg(
            "Buy {card} from {seat} for ${price}M with the {token} token",
            card=label,
            seat=seller,
            price=due.seller,
            token=token,
        )


class TakeFree(SeatChoice[AfterShock], frozen=True):
    topic = "market"

    def waits(self, s: AfterShock) -> bool:
        return bool(s.offers[self.seat])

    def moves(self, s: AfterShock) -> list[Move]:
        return TAKE.each(dict.fromkeys(s.offers[self.seat]))

    def play(self, s: AfterShock, move: Move) -> None:
        seat, card = self.seat, s.pack.card[move.card]
        s.discards += without(s.offers[seat], card.id)
        s.offers[seat] = ()
        s.shown[seat] += (card.id,)
        s.tell("{seat} took back {card} for free", "gift", Kind.GAIN, at=card.area, seat=seat, card=card.label)

    def prompt(self, s: AfterShock) -> Message:
        return msg("Take back one of your unsold cards for free.")

    def describe(self, s: AfterShock, move: Move) -> Message:
        return msg("Take back {card} for free", card=s.pack.card[move.card].label)
