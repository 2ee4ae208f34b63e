"""Buying from another player. Each offer that a buyer makes to a seller in a turn is higher, so haggling ends."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Automatic
from boardgames_qt.games.above_and_below import revisions
from boardgames_qt.games.above_and_below.decisions import Decision
from boardgames_qt.games.above_and_below.notation import ACCEPT, BID, COUNTER, REFUSE
from boardgames_qt.games.above_and_below.paying import Pay
from boardgames_qt.games.above_and_below.state import Valley


def bids(s: Valley) -> list[Move]:
    return [
        BID[seller, price]
        for seller, item in enumerate(s.on_sale)
        if item and seller != s.active and (revisions.free_actions_repeat(s) or not s.offers_to(seller))
        for price in range(lowest_offer(s, seller), highest_price(s) + 1)
    ]


def lowest_offer(s: Valley, seller: int) -> int:
    return max(s.offers_to(seller), default=s.pack.figures.lowest_bid - 1) + 1


def highest_price(s: Valley) -> int:
    """The most that the buyer can offer, or be asked for."""
    purse = s.funds(s.active) if revisions.trades_in_drinks(s) else s.coins[s.active]
    return purse if revisions.haggles_freely(s) else min(purse, s.pack.tracks.highest_bid)


def offer(s: Valley, seller: int, price: int, asked: int = 0) -> None:
    s.offers += ((seller, price),)
    buyer, item = s.active, s.on_sale[seller]
    s.tell("Offered %n coin(s) for {seat}'s {item}", "handshake", Kind.TALK, by=buyer, seat=seller, n=price, item=item)
    s.push(Haggle(seller, price, asked))


class Haggle(Decision, frozen=True):
    """Seller and buyer answer each other's price in turn. The buyer must come up, and the seller may stand firm."""

    topic = "trading"
    seller: int
    price: int
    asked: int = 0
    """The seller's last price, once there is one."""

    @property
    def countered(self) -> bool:
        """Whether the price is the seller's, and so the buyer answers."""
        return self.price == self.asked

    def actor(self, s: Valley) -> int:
        return s.active if self.countered else self.seller

    def moves(self, s: Valley) -> list[Move]:
        return [ACCEPT, REFUSE, *COUNTER.each(self._prices(s))]

    def _prices(self, s: Valley) -> range:
        if not self.countered:
            return range(self.price + 1, (self.asked or highest_price(s)) + 1)
        return range(lowest_offer(s, self.seller), self.asked) if revisions.haggles_freely(s) else range(0)

    def play(self, s: Valley, move: Move) -> None:
        if move == ACCEPT:
            s.push(Pay(self.price, in_coins=not revisions.trades_in_drinks(s)), Sale(self.seller, self.price))
        elif move == REFUSE:
            s.tell("{seat} refused", "handshake", Kind.TALK, seat=self.actor(s))
        elif self.countered:
            offer(s, self.seller, move.number, self.asked)
        else:
            s.tell("{seat} asked for %n coin(s)", "handshake", Kind.TALK, seat=self.seller, n=move.number)
            s.push(Haggle(self.seller, move.number, move.number))

    def prompt(self, s: Valley) -> Message:
        item, price, open_ = s.on_sale[self.seller], self.price, bool(self._prices(s))
        if self.countered and open_:
            return msg(
                "{seat} wants %n coin(s) for {item}. Agree, refuse or offer less.", seat=self.seller, n=price, item=item
            )
        if self.countered:
            return msg("{seat} wants %n coin(s) for {item}.", seat=self.seller, n=price, item=item)
        if open_:
            return msg(
                "{seat} offers %n coin(s) for your {item}. Agree, refuse or ask for more.",
                seat=s.active,
                n=price,
                item=item,
            )
        return msg("{seat} offers %n coin(s) for your {item}, and can go no higher.", seat=s.active, n=price, item=item)

    def describe(self, s: Valley, move: Move) -> Message:
        if move == ACCEPT:
            return msg("Agree to %n coin(s)", n=self.price)
        if move == REFUSE:
            return msg("Refuse %n coin(s)", n=self.price)
        if self.countered:
            return msg("Offer %n coin(s)", n=move.number)
        if move.number == self.asked:
            return msg("Stand firm at %n coin(s)", n=move.number)
        return msg("Ask for %n coin(s)", n=move.number)


class Sale(Automatic[Valley], frozen=True):
    """The buyer has paid, so a drink cannot pay for itself. The seller gets the whole price in coins."""

    seller: int
    price: int

    def run(self, s: Valley) -> None:
        buyer, seller, item, price = s.active, self.seller, s.on_sale[self.seller], self.price
        s.coins[seller] += price
        s.on_sale[seller] = ""
        s.lose(seller, item)
        s.gain(buyer, item)
        s.tell(
            "Bought {item} from {seat} for %n coin(s)",
            "handshake",
            Kind.TRADE,
            by=buyer,
            item=item,
            seat=seller,
            n=price,
        )
