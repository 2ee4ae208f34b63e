"""Free actions: the track, the stall, bidding, and replacing a row. Each uses something up, so a turn always ends."""

from collections.abc import Iterable

from boardgames_qt.core.log import Kind
from boardgames_qt.core.moves import Move
from boardgames_qt.games.above_and_below import revisions
from boardgames_qt.games.above_and_below.advancement import place, placings
from boardgames_qt.games.above_and_below.building import REFILLED, ROW, Refill
from boardgames_qt.games.above_and_below.notation import REFRESH, SELL, WITHDRAW
from boardgames_qt.games.above_and_below.pack import HOUSE
from boardgames_qt.games.above_and_below.paying import Pay
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.games.above_and_below.trading import bids, offer

FREE = frozenset({"place", "sell", "withdraw", "refresh", "bid"})


def free_actions(s: Valley) -> list[Move]:
    return [*placings(s), *stall_changes(s, (*s.items[s.active], "")), *_refreshes(s), *bids(s)]


def stall_changes(s: Valley, wares: Iterable[str]) -> list[Move]:
    """To any of these, where "" empties it. Changes in a row never lead back, since that would be for undo to do."""
    if "sell" in s.used and not revisions.free_actions_repeat(s):
        return []
    shown = (s.on_sale[s.active], *s.taken_down)
    return [SELL[ware] if ware else WITHDRAW for ware in dict.fromkeys(wares) if ware not in shown]


def _refreshes(s: Valley) -> list[Move]:
    """If a pack makes it cost nothing, only a limit of one can end the turn."""
    cost = s.pack.figures.refresh_cost
    if s.funds(s.active) < cost or ("refresh" in s.used and not (cost and revisions.free_actions_repeat(s))):
        return []
    return [REFRESH[kind] for kind in REFILLED if s.decks[kind].layers]


def take_free_action(s: Valley, move: Move) -> None:
    seat = s.active
    s.taken_down = (*s.taken_down, s.on_sale[seat]) if move.verb in ("sell", "withdraw") else ()
    match move.verb:
        case "place":
            place(s, move.kind)
        case "sell":
            s.used += ("sell",)
            s.on_sale[seat] = move.kind
            s.tell("Offered {item} for sale", "store", Kind.PLACE, at=f"stall:{seat}", item=move.kind)
        case "withdraw":
            s.used += ("sell",)
            s.tell("Took {item} off sale", "store", Kind.REMOVE, at=f"stall:{seat}", item=s.on_sale[seat])
            s.on_sale[seat] = ""
        case "refresh":
            kind = move.kind
            s.used += ("refresh",)
            s.decks[kind] = s.decks[kind].stacked([card for card in s.rows[kind] if card], bottom=True)
            s.rows[kind] = ("",) * ROW
            if kind == HOUSE:
                s.tell("Replaced the houses on offer", "shuffle", Kind.DRAW)
            else:
                s.tell("Replaced the outposts on offer", "shuffle", Kind.DRAW)
            s.push(Pay(s.pack.figures.refresh_cost), Refill(kind))
        case "bid":
            offer(s, move.seat, move.number)
