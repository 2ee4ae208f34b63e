"""Goods and drinks: gaining, placing, selling and buying them."""

from collections.abc import Iterator, Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.above_and_below.advancement import LastGoods, place
from boardgames_qt.games.above_and_below.advice import evaluation as worth
from boardgames_qt.games.above_and_below.pack import CIDER, POTION
from boardgames_qt.games.above_and_below.resting import Rest
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.games.above_and_below.trading import Haggle, highest_price


def _use_of(s: Valley, seat: int, item: str) -> Message:
    bonus = sum(card.each * card.per.count(item) for card in map(s.pack.building.__getitem__, s.buildings[seat]))
    if item not in (CIDER, POTION):
        points = s.slot_points(seat, item) + bonus
        return msg("Put on the track next, each {good} scores you %n point(s).", good=item, n=points)
    if bonus:
        return msg("Your buildings score %n point(s) for each {item}.", item=item, n=bonus)
    if not worth.rounds_left(s):
        return msg("Drinks count for some buildings' bonuses.")
    return msg("Cider readies a villager without a bed.") if item == CIDER else msg("A potion heals an injury.")


def item_merit(s: Valley, seat: int, item: str) -> Merit:
    return Merit(("item", item), max(0.1, worth.item_worth(s, seat, item)), _use_of(s, seat, item))


def using_up(s: Valley, seat: int, drink: str) -> Merit:
    size = max(0.05, 0.5 * worth.item_worth(s, seat, drink))
    return Merit(("drink", drink), -size, msg("It keeps your {item} for later.", item=drink))


def _supply(s: Valley, seat: int, good: str) -> int:
    """In hand and still to be harvested."""
    farms = [card for card in map(s.pack.building.__getitem__, s.buildings[seat]) if card.good == good]
    return s.items[seat].count(good) + sum(s.stock[card.id] + card.renews * worth.rounds_left(s) for card in farms)


def placing(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    """Goods score as much at the end, so placing them sooner counts for little but the income."""
    after, left, last = s.copy(), worth.rounds_left(s), isinstance(s.step, LastGoods)
    for move in moves:
        good, slots = move.kind, s.pack.tracks.slot_points[len(after.track[seat]) :]
        points, new = after.slot_points(seat, good), good not in dict(after.track[seat])
        says = msg("It puts {good} in a slot worth %n point(s) each.", good=good, n=points)
        yield Merit(
            ("slot", good), 0.02 + points * (1 if last else 0.1 * _supply(after, seat, good) if new else 0.01), says
        )
        if new and (rise := max(slots[:3]) - points) > 0:
            says = msg("It holds {good} back for a slot that scores more.", good=good)
            yield Merit(("holding", good), -0.5 * rise * _supply(after, seat, good), says)
        place(after, good)
    if left and (more := after.income(seat) - s.income(seat)) > 0:
        says = msg("A new slot raises your income to {income}.", income=after.income(seat))
        yield Merit("slot income", more * (1.5 if isinstance(s.step, Rest) else 0.4), says)


def stall(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    if moves[-1].verb == "withdraw":
        yield Merit("withdraw", 0.1, msg("It shows the others that you mean to keep it."))
    else:
        says = msg("It is still yours, and may fetch %n coin(s) or more.", n=s.pack.figures.lowest_bid)
        item = moves[-1].kind
        yield Merit(("sell", item), 0.1, says)
        yield Merit(("stall", item), -0.1, msg("It keeps {item} off the stall, for your own use.", item=item))


def bidding(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    yield item_merit(s, seat, s.on_sale[moves[0].seat])
    yield from _offering(s, moves[0].number)


def _offering(s: Valley, price: int) -> Iterator[Merit]:
    if over := price - s.pack.figures.lowest_bid:
        yield Merit(
            ("offer", price),
            -0.3 * worth.coin_worth(s) * over,
            msg("An offer of %n coin(s) is more than you need make.", n=price),
        )


def haggling(s: Valley, seat: int, haggle: Haggle, move: Move) -> Iterator[Merit]:
    item, coin = s.on_sale[haggle.seller], worth.coin_worth(s)
    if move.verb == "counter" and haggle.countered:
        saved = haggle.price - move.number
        yield Merit(
            "haggle", 0.4 * coin * saved, msg("If {seat} agrees, it saves you %n coin(s).", seat=haggle.seller, n=saved)
        )
        yield from _offering(s, move.number)
    elif move.verb == "counter":
        says = msg("{seat} can afford to pay up to %n coin(s).", seat=s.active, n=highest_price(s))
        yield Merit("haggle", 0.4 * coin * (move.number - haggle.price), says)
        yield Merit(
            ("asking", move.number), 0.05, msg("It would sell {item} for %n coin(s).", item=item, n=move.number)
        )
    elif haggle.countered == (move.verb == "accept"):
        yield item_merit(s, seat, item)
    elif haggle.countered:
        yield Merit("refusal", 0.3, msg("It keeps your %n coin(s) for other things.", n=s.coins[seat]))
    else:
        says = msg("It takes you to %n coin(s), for buildings or a tie-break.", n=s.coins[seat] + haggle.price)
        yield Merit("sale", coin * haggle.price, says)
