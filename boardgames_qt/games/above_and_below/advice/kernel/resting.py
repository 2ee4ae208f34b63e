"""The night: beds, drinks and income."""

from boardgames_qt.games.above_and_below.advice.kernel.box import CIDER, HAMMER, MECHANICAL, POTION, QUILL, STILL, Box
from boardgames_qt.games.above_and_below.advice.kernel.position import (
    BED,
    HEAL,
    Crowd,
    Position,
    Village,
    join,
    join_in_order,
    leave,
    place_in,
)
from boardgames_qt.games.above_and_below.advice.kernel.village import gain, income, lose
from boardgames_qt.native.primitives import new


def needing_rest(box: Box, p: Position, crowd: Crowd) -> int:
    count = 0
    for at in range(crowd.count):
        count += int(box.villagers[crowd.names[at]].quirk != MECHANICAL and not p.slept >> crowd.names[at] & 1)
    return count


def holders(box: Box, crowd: Crowd, tool: int) -> int:
    count = 0
    for at in range(crowd.count):
        count += int(box.villagers[crowd.names[at]].tool == tool)
    return count


def queue_by_need(box: Box, p: Position, crowd: Crowd, queue: Crowd) -> None:
    """Add to the queue: a builder if none is ready, then a trainer, then the best explorers."""
    first = 1 * queue.count
    for most in range(4, 0, -1):
        for at in range(crowd.count):
            name = crowd.names[at]
            villager = box.villagers[name]
            if villager.lanterns[6] == most and villager.quirk != MECHANICAL and not p.slept >> name & 1:
                join(queue, name)
    for tool in (QUILL, HAMMER):
        if not holders(box, p.villages[p.active].ready, tool):
            for at in range(first, queue.count):
                name = queue.names[at]
                if box.villagers[name].tool == tool:
                    for back in range(at, first, -1):
                        queue.names[back] = queue.names[back - 1]
                    queue.names[first] = name
                    break


def rest_waits(box: Box, p: Position) -> bool:
    village = p.villages[p.active]
    tired, hurt = needing_rest(box, p, village.exhausted), needing_rest(box, p, village.injured)
    beds = village.beds - p.beds_taken
    if 0 < beds < tired + hurt:
        return True
    if not p.slept and (hurt * village.hand[POTION] > 0 or (beds == 0 and tired * village.hand[CIDER] > 0)):
        return True
    new_kinds = 0
    for good in range(box.goods):
        new_kinds += int(village.hand[good] > 0 and village.slot[good] == 0)
    return new_kinds > 0


def _recover(village: Village, name: int) -> None:
    if place_in(village.injured, name) >= 0:
        leave(village.injured, name)
        join(village.exhausted, name)
    else:
        leave(village.exhausted, name)
        join_in_order(village.ready, name)


def tend(p: Position, verb: int, name: int) -> None:
    village = p.villages[p.active]
    _recover(village, name)
    if verb == BED:
        p.slept |= 1 << name
        p.beds_taken += 1
    else:
        lose(village, POTION if verb == HEAL else CIDER)


def _add_mechanical(box: Box, crowd: Crowd, queue: Crowd) -> None:
    for at in range(crowd.count):
        if box.villagers[crowd.names[at]].quirk == MECHANICAL:
            join(queue, crowd.names[at])


def fill_beds(box: Box, p: Position) -> None:
    village, queue = p.villages[p.active], new(Crowd)
    queue_by_need(box, p, village.exhausted, queue)
    queue_by_need(box, p, village.injured, queue)
    queue.count = min(queue.count, village.beds - p.beds_taken)
    _add_mechanical(box, village.exhausted, queue)
    _add_mechanical(box, village.injured, queue)
    for at in range(queue.count):
        _recover(village, queue.names[at])
    p.slept, p.beds_taken = 0, 0


def morning(box: Box, p: Position) -> None:
    for seat in range(p.players):
        village = p.villages[seat]
        village.coins += income(box, village)
        gain(village, POTION, village.powers[STILL])
    for card in range(box.farms):
        if box.buildings[card].renews and 0 < p.where[card] <= p.players and not p.stock[card]:
            p.stock[card] = 1
    p.leader = (p.leader + 1) % p.players


def begin_round(p: Position) -> None:
    p.round += 1
    for seat in range(p.players):
        p.villages[seat].passed = 0
