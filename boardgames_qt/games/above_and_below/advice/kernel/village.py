"""What a village has, what changes it, and what it scores."""

from boardgames_qt.games.above_and_below.advice.kernel.box import (
    CAVES,
    CIDER,
    COUNTED,
    HOUSES,
    NONE,
    OUTPOST,
    OUTPOSTS,
    PEOPLE,
    POTION,
    REFUND,
    TAVERN,
    THRIFTY,
    UNSETTLING,
    Box,
)
from boardgames_qt.games.above_and_below.advice.kernel.position import (
    LONGEST_ROW,
    REFILL,
    Position,
    Village,
    join,
    leave,
    push,
)

HALF_A_MARGIN = 6


def gain(village: Village, item: int, count: int) -> None:
    village.hand[item] += count
    village.owned[item] += count


def lose(village: Village, item: int) -> None:
    gain(village, item, -1)
    if village.on_sale == item and not village.hand[item]:
        village.on_sale = NONE


def place(village: Village, good: int) -> None:
    if not village.slot[good]:
        village.slots += 1
        village.slot[good] = village.slots
    lose(village, good)
    village.owned[good] += 1


def holds_goods(box: Box, village: Village) -> bool:
    count = 0
    for good in range(box.goods):
        count += village.hand[good]
    return count > 0


def spare_drinks(village: Village) -> int:
    return village.hand[CIDER] + village.hand[POTION] if village.powers[TAVERN] else 0


def funds(village: Village) -> int:
    return village.coins + spare_drinks(village)


def empty_caves(village: Village) -> int:
    return village.owned[CAVES] - village.owned[OUTPOSTS]


def price(box: Box, builder: int, card: int) -> int:
    return max(0, box.buildings[card].cost - int(box.villagers[builder].quirk == THRIFTY))


def change_reputation(box: Box, village: Village, change: int) -> None:
    village.reputation = max(0, min(box.spaces - 1, village.reputation + change))


def assign(box: Box, village: Village, name: int) -> None:
    leave(village.ready, name)
    join(village.exhausted, name)
    if box.villagers[name].quirk == UNSETTLING:
        change_reputation(box, village, -1)


def take_recruit(box: Box, p: Position, name: int) -> int:
    """Returns the cost of its place."""
    at = 0
    while p.recruits[at] != name + 1:
        at += 1
    p.recruits[at] = 0
    p.villages[p.active].owned[PEOPLE] += 1
    return box.training_costs[at]


def erect(box: Box, p: Position, number: int) -> None:
    village, card = p.villages[p.active], box.buildings[number]
    for at in range(LONGEST_ROW):
        if p.rows[card.kind][at] == number + 1:
            p.rows[card.kind][at] = 0
    p.where[number] = p.active + 1
    village.coins += village.powers[REFUND]
    village.owned[OUTPOSTS if card.kind == OUTPOST else HOUSES] += 1
    village.points += card.points
    village.beds += card.beds
    village.rerolls += card.rerolls
    village.income += card.income
    for at in range(card.pers):
        village.each[card.per[at]] += card.each
    for at in range(card.income_pers):
        village.income_per[card.income_per[at]] += 1
    if card.power != NONE:
        village.powers[card.power] += 1
    if card.stock:
        p.stock[number] = card.stock
    gain(village, POTION, card.potions)
    change_reputation(box, village, card.reputation)
    if card.kind <= OUTPOST:
        push(p, REFILL, card.kind, 0)


def income(box: Box, village: Village) -> int:
    coins = box.slot_income[village.slots] + village.income
    for thing in range(COUNTED):
        coins += village.income_per[thing] * village.owned[thing]
    return coins


def award(box: Box, p: Position, seat: int) -> int:
    above, tied, pool = 0, 0, 0
    for other in range(p.players):
        above += int(p.villages[other].reputation > p.villages[seat].reputation)
        tied += int(p.villages[other].reputation == p.villages[seat].reputation)
    for rank in range(above, above + tied):
        pool += box.awards[rank]
    return (pool + tied - 1) // tied


def building_points(village: Village) -> int:
    total = village.points + village.owned[HOUSES] + village.owned[OUTPOSTS]
    for thing in range(COUNTED):
        total += village.each[thing] * village.owned[thing]
    return total


def points(box: Box, p: Position, seat: int) -> int:
    village = p.villages[seat]
    total = building_points(village) + award(box, p, seat) + box.reputation_points[village.reputation]
    for good in range(box.goods):
        if village.slot[good]:
            total += (village.owned[good] - village.hand[good]) * box.slot_points[village.slot[good] - 1]
    return total


def _standing(box: Box, p: Position, seat: int) -> int:
    village = p.villages[seat]
    buildings = village.owned[HOUSES] + village.owned[OUTPOSTS]
    return points(box, p, seat) * 2**36 + village.coins * 2**16 + village.owned[PEOPLE] * 2**8 + buildings


def share(box: Box, p: Position, seat: int) -> float:
    own, tied = _standing(box, p, seat), 0
    for other in range(p.players):
        theirs = _standing(box, p, other)
        if theirs > own:
            return 0.0
        tied += int(theirs == own)
    return 1 / tied


def lead(box: Box, p: Position, seat: int) -> float:
    """Coins break a tie, so they count for a little."""
    own, least = points(box, p, seat), 1e9
    for other in range(p.players):
        if other != seat:
            coins = max(-0.5, min(0.5, 0.02 * (p.villages[seat].coins - p.villages[other].coins)))
            least = min(least, own - points(box, p, other) + coins)
    return least / HALF_A_MARGIN
