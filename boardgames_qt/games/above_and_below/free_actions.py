"""Free actions: the track, the sale slot, trading, and replacing a row."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.games.above_and_below.advancement import place, placings
from boardgames_qt.games.above_and_below.building import REFILLED, ROW, Refill
from boardgames_qt.games.above_and_below.decisions import Decision
from boardgames_qt.games.above_and_below.notation import ACCEPT, BID, COUNTER, REFRESH, REFUSE, SELL, WITHDRAW
from boardgames_qt.games.above_and_below.pack import HOUSE
from boardgames_qt.games.above_and_below.paying import Pay
from boardgames_qt.games.above_and_below.state import Valley

FREE = frozenset({"place", "sell", "withdraw", "refresh", "bid"})


def free_actions(s: Valley) -> list[Move]:
    seat, moves = s.active, placings(s)
    if "sell" not in s.used:
        moves += [SELL[item] for item in dict.fromkeys(s.items[seat]) if item != s.on_sale[seat]]
        if s.on_sale[seat]:
            moves.append(WITHDRAW)
    if "refresh" not in s.used and s.funds(seat) >= s.pack.figures.refresh_cost:
        moves += [REFRESH[kind] for kind in REFILLED if s.decks[kind].layers]
    for seller, item in enumerate(s.on_sale):
        if item and seller != seat and seller not in s.used:
            moves += [BID[seller, price] for price in _prices(s, s.pack.figures.lowest_bid)]
    return moves


def take_free_action(s: Valley, move: Move) -> None:
    seat = s.active
    match tuple(move):
        case "place", good:
            place(s, good)
        case "sell", item:
            s.used += ("sell",)
            s.on_sale[seat] = item
            s.tell("Offered {item} for sale", "store", at=f"stall:{seat}", item=item)
        case ("withdraw",):
            s.used += ("sell",)
            s.tell("Took {item} off sale", "store", at=f"stall:{seat}", item=s.on_sale[seat])
            s.on_sale[seat] = ""
        case "refresh", kind:
            s.used += ("refresh",)
            s.decks[kind] = s.decks[kind].stacked([card for card in s.rows[kind] if card], bottom=True)
            s.rows[kind] = ("",) * ROW
            if kind == HOUSE:
                s.tell("Replaced the houses on offer", "shuffle")
            else:
                s.tell("Replaced the outposts on offer", "shuffle")
            s.push(Pay(s.pack.figures.refresh_cost), Refill(kind))
        case "bid", seller, price:
            s.used += (seller,)
            item = s.on_sale[seller]
            s.tell("Offered %n coin(s) for {seat}'s {item}", "handshake", seat=seller, n=price, item=item)
            s.push(Haggle(seller, price))


def _prices(s: Valley, lowest: int) -> range:
    """Trades are paid in coins alone."""
    return range(lowest, min(s.coins[s.active], s.pack.tracks.highest_bid) + 1)


class Haggle(Decision, frozen=True):
    """The seller answers a bid, and the buyer answers the one counter-offer that may follow."""

    topic = "trading"
    seller: int
    price: int
    countered: bool = False

    def actor(self, s: Valley) -> int:
        return s.active if self.countered else self.seller

    def moves(self, s: Valley) -> list[Move]:
        return [ACCEPT, REFUSE, *COUNTER.each(() if self.countered else _prices(s, self.price + 1))]

    def play(self, s: Valley, move: Move) -> None:
        buyer, seller, item = s.active, self.seller, s.on_sale[self.seller]
        if move == ACCEPT:
            s.coins[buyer] -= self.price
            s.coins[seller] += self.price
            s.on_sale[seller] = ""
            s.lose(seller, item)
            s.gain(buyer, item)
            s.tell("Bought {item} from {seat} for %n coin(s)", "handshake", item=item, seat=seller, n=self.price)
        elif move == REFUSE:
            s.tell("{seat} refused", "handshake", seat=self.actor(s))
        else:
            s.tell("{seat} asked for %n coin(s)", "handshake", seat=seller, n=move[1])
            s.push(Haggle(seller, move[1], countered=True))

    def prompt(self, s: Valley) -> Message:
        item = s.on_sale[self.seller]
        if self.countered:
            return msg("{seat} wants %n coin(s) for {item}.", seat=self.seller, n=self.price, item=item)
        return msg(
            "{seat} offers %n coin(s) for your {item}. Click it to ask for more.",
            seat=s.active,
            n=self.price,
            item=item,
        )

    def describe(self, s: Valley, move: Move) -> Message:
        if move == ACCEPT:
            return msg("Agree to %n coin(s)", n=self.price)
        return msg("Refuse") if move == REFUSE else msg("Ask for %n coin(s)", n=move[1])
