"""What the bots say about a sale. The table hears one such remark a round at most."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.talk import Mood, Reply, Talk, Talker, Wish, remark
from boardgames_qt.games.above_and_below.state import Valley

DEAR = 2
"""A price this far above the lowest bid is a high one."""


class Bargain(NamedTuple):
    buyer: int
    seller: int
    item: str
    price: int


def bargain(event: Event) -> Bargain | None:
    """The sale that a line of the log tells of."""
    match event.kind, event.seat, dict(event.message.args):
        case Kind.TRADE, int(buyer), {"seat": int(seller), "item": str(item), "n": int(price)}:
            return Bargain(buyer, seller, item, price)
    return None


class Traders(Talker[Valley]):
    def follow(self, view: Valley, seat: int, events: Sequence[Event], talk: Talk) -> Reply:
        sale, now = next(filter(None, map(bargain, events)), None), (str(view.round),)
        if sale is None or any(wish.words == now for wish in talk.wishes):
            return Reply()
        if seat == sale.seller:
            said = _as_seller(view, sale)
        elif seat == sale.buyer:
            said = _as_buyer(view, sale)
        else:
            said = None if {sale.buyer, sale.seller} & talk.bots else _as_onlooker(view, seat, sale)
        return Reply((remark(seat, *said),), (Wish(seat, seat, "spoke", now),)) if said else Reply()


def _collects(s: Valley, seat: int, item: str) -> bool:
    return item in dict(s.track[seat])


def _as_seller(s: Valley, sale: Bargain) -> tuple[Message, Mood] | None:
    if sale.price >= s.pack.figures.lowest_bid + DEAR:
        return msg("%n coin(s)! Do come again, {seat}.", n=sale.price, seat=sale.buyer), Mood.GLAD
    if _collects(s, sale.buyer, sale.item):
        return msg("More {item} for your track? I should have asked for more.", item=sale.item), Mood.SORRY
    if s.coins[sale.seller] == sale.price:
        return msg("Just in time. My purse was empty."), Mood.GLAD
    return None


def _as_buyer(s: Valley, sale: Bargain) -> tuple[Message, Mood] | None:
    if sale.price >= s.pack.figures.lowest_bid + DEAR:
        return msg("%n coin(s)! You drive a hard bargain, {seat}.", n=sale.price, seat=sale.seller), Mood.CROSS
    if _collects(s, sale.buyer, sale.item):
        return msg("Thank you, {seat}. I am collecting {item}.", seat=sale.seller, item=sale.item), Mood.GLAD
    if sale.item in s.goods(sale.buyer):
        return msg("My track has no {item} yet. That was money well spent.", item=sale.item), Mood.GLAD
    return None


def _as_onlooker(s: Valley, seat: int, sale: Bargain) -> tuple[Message, Mood] | None:
    return (msg("I had my eye on that {item}.", item=sale.item), Mood.CROSS) if _collects(s, seat, sale.item) else None
