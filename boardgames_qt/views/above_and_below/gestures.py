"""Which drag or click means which of Above and Below's moves. The moves themselves all come from the rules."""

from collections.abc import Iterator

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import DONE, PASS, Move
from boardgames_qt.core.steps import Choice
from boardgames_qt.games.above_and_below.actions import Act, Gather, Harvesting, Labouring
from boardgames_qt.games.above_and_below.advancement import LastGoods, best_placings
from boardgames_qt.games.above_and_below.exploring import Tally, open_page
from boardgames_qt.games.above_and_below.notation import ACCEPT, PLACE
from boardgames_qt.games.above_and_below.pack import CIDER, COINS, POTION
from boardgames_qt.games.above_and_below.printed_book import Entering, Outcome, Transcribe
from boardgames_qt.games.above_and_below.printed_notation import JUMP
from boardgames_qt.games.above_and_below.resting import Rest, helpful_drinks
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.games.above_and_below.trading import Haggle
from boardgames_qt.tabletop.board import Gesture, Table, button
from boardgames_qt.views.above_and_below import keys, prices


def gestures(table: Table[Valley]) -> Iterator[Gesture]:
    s, step = table.view, table.view.step
    if not isinstance(step, Choice):
        return
    for move in prices.on_offer(table):
        label, firm = step.describe(s, move), isinstance(step, Haggle) and move.number == step.asked
        yield Gesture((move,), label, (keys.price(move.number),), button=label if firm else None)
    if isinstance(table.draft, prices.Bidding):
        yield button((), msg("Make no offer"))
    moves = s.moves()
    for move in moves:
        if move.verb not in ("bid", "counter"):
            yield from _ways(s, move, step.describe(s, move))
    for seller in dict.fromkeys(move.seat for move in moves if move.verb == "bid"):
        if (draft := prices.Bidding(seller)) != table.draft:
            label = msg("Name a price for {seat}'s {item}", seat=seller, item=s.on_sale[seller])
            yield Gesture((), label, (keys.ware(seller),), draft=draft)
    yield from _shortcuts(s, moves)


def _tokens(s: Valley, item: str) -> tuple[str, ...]:
    """Where the active seat's item lies: in its store, at its stall, or both."""
    at_stall = s.on_sale[s.active] == item and not s.reading
    return (keys.held(item), keys.ware(s.active)) if at_stall else (keys.held(item),)


def _heap(s: Valley, place: Move) -> tuple[Move, ...]:
    """The move once for each good of its kind in the store, as far as the seat's decision lasts."""
    after, moves = s.copy(), list[Move]()
    for _ in range(s.items[s.active].count(place.kind) - (s.on_sale[s.active] == place.kind)):
        if after.actor != s.actor or place not in after.moves():
            break
        after.apply(place)
        moves.append(place)
    return tuple(moves)


def _ways(s: Valley, move: Move, label: Message) -> Iterator[Gesture]:
    step, seat, moves = s.step, s.active, (move,)
    match move.verb:
        case "done" if isinstance(step, Transcribe):
            yield button(moves, label, primary=s.approach(open_page(s)).thresholds[0] > 0)
        case _ if isinstance(step, Entering) and move != DONE and not (move == JUMP and isinstance(step, Outcome)):
            yield Gesture(moves, label, (keys.entry(move),))
        case "explore" | "labour":
            target = keys.CAVE if move.verb == "explore" else keys.LABOUR
            yield Gesture(moves, label, (move.piece,), (target,), invites=True)
            if isinstance(step, Gather | Labouring):
                yield Gesture(moves, label, (move.piece,))
        case "build" | "train" | "harvest":
            yield Gesture(moves, label, (move.piece,), (move.card,), costly=move.verb != "harvest", invites=True)
        case "place":
            good, invites, heap = move.kind, isinstance(step, Harvesting | Rest | LastGoods), _heap(s, move)
            one = Gesture(moves, label, _tokens(s, good), (keys.TRACK,), invites=invites)
            if len(heap) > 1:
                points = len(heap) * s.slot_points(seat, good)
                label = msg("Put {good} ×{count} on the track for %n point(s)", good=good, count=len(heap), n=points)
                yield one._replace(moves=heap, label=label, pieces=(keys.held(good),))
                yield one._replace(pieces=(keys.held(good),), spare=True)
                one = one._replace(pieces=one.pieces[1:])
            if one.pieces:
                yield one
        case "sell":
            yield Gesture(moves, label, (keys.held(move.kind),), (keys.stall(seat),))
        case "withdraw":
            yield Gesture(moves, label, (keys.ware(seat),), (keys.STORE,))
        case "refresh":
            yield Gesture(moves, label, (keys.deck(move.kind),), costly=True)
        case "choose":
            yield Gesture(moves, label, (keys.choice(move.number),))
        case "reroll":
            yield Gesture(moves, label, (keys.die(move.piece),))
        case "exert" | "injure":
            yield Gesture(moves, label, (move.piece,), costly=True)
        case "take":
            yield Gesture(moves, label, (keys.prize(move.kind),))
        case "pay" if move.kind != COINS:
            yield Gesture(moves, label, _tokens(s, move.kind))
        case "heal" | "wake":
            drink = POTION if move.verb == "heal" else CIDER
            yield Gesture(moves, label, _tokens(s, drink), (move.piece,), invites=True)
        case "bed":
            yield Gesture(moves, label, (move.piece,))
        case "pass" if isinstance(step, Act):
            yield Gesture(moves, label, button=msg("Pass"), primary=not s.ready[seat])
        case "done" if isinstance(step, Rest):
            drinks = bool(helpful_drinks(s))
            yield Gesture(moves, label, button=msg("Beds only") if drinks else msg("Rest"), primary=not drinks)
        case "done" if isinstance(step, Tally):
            page = open_page(s)
            yield button(moves, label, primary=s.total(page) >= s.approach(page).thresholds[0])
        case _:
            carries_on = move in (DONE, ACCEPT, PASS) or move.verb == "pay"
            yield button(moves, label, primary=carries_on)


def _shortcuts(s: Valley, moves: list[Move]) -> Iterator[Gesture]:
    """Several moves in one gesture."""
    step, seat = s.step, s.active
    if isinstance(step, Rest) and (drinks := helpful_drinks(s)):
        after = s.after(*drinks)
        still_resting = after.step == step and (after.active, after.round) == (seat, s.round)
        yield button((*drinks, *[DONE] * still_resting), msg("Rest with drinks"), primary=True)
    elif isinstance(step, LastGoods):
        yield button(tuple(PLACE.each(best_placings(s, seat))), msg("Place all for the best score"), primary=True)
    elif isinstance(step, Labouring):
        willing = [move for move in moves if move != DONE and s.pack.villager[move.piece].quirk != "wilful"]
        if len(willing) > 1:
            yield button(tuple(willing), msg("Everyone labours"))
