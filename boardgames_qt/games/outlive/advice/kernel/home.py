"""A shelter: its cards and their effects, its stores, its survivors and its score."""

from boardgames_qt.games.outlive.advice.kernel.position import (
    AIRLOCK,
    IMMUNITY,
    KINDS,
    LOSING,
    PAYING,
    ROOM_SLOTS,
    ROOMS,
    WATER,
    Box,
    Home,
    Position,
    lowest,
    ones,
    push,
)


def key_of(home: Home, slot: int) -> int:
    return 1 * home.rooms[slot] if slot < ROOMS else slot


def slot_of(home: Home, key: int) -> int:
    for slot in range(home.size):
        if home.rooms[slot] == key:
            return slot
    return key


def having(box: Box, home: Home, effect: int) -> int:
    return box.items_with[effect] | home.rooms_with[effect]


def ready(box: Box, home: Home, effect: int) -> int:
    return having(box, home, effect) & home.working & ~home.used


def ready_at(box: Box, home: Home, effect: int, place: int) -> int:
    rest, found = ready(box, home, effect), 0
    while rest:
        if box.cards[key_of(home, lowest(rest))].at >> place & 1:
            found |= rest & -rest
        rest &= rest - 1
    return found


def first_of(home: Home, slots: int) -> int:
    """The set of the one that is used first: a room, or else the item that was repaired first."""
    best, rest = slots & -slots, slots & slots - 1
    while rest and not best & ROOM_SLOTS:
        if home.seniority[lowest(rest)] < home.seniority[lowest(best)]:
            best = rest & -rest
        rest &= rest - 1
    return best


def first_few(home: Home, slots: int, count: int) -> int:
    found = 0
    for _ in range(count):
        found |= first_of(home, slots & ~found)
    return found


def power(box: Box, home: Home, slots: int) -> int:
    total = 0
    while slots:
        total += box.cards[key_of(home, lowest(slots))].amount
        slots &= slots - 1
    return total


def might(box: Box, home: Home, effect: int) -> int:
    return power(box, home, ready(box, home, effect))


def use(box: Box, home: Home, slots: int) -> int:
    home.used |= slots
    return power(box, home, slots)


def use_first(box: Box, home: Home, effect: int) -> None:
    home.used |= first_of(home, ready(box, home, effect))


def produce(box: Box, home: Home, slots: int) -> None:
    home.used |= slots
    while slots:
        for kind in range(KINDS):
            home.goods[kind] += box.cards[key_of(home, lowest(slots))].gives[kind]
        slots &= slots - 1


def owned(home: Home) -> int:
    return home.broken | home.working & ~ROOM_SLOTS


def harm(box: Box, p: Position, home: Home, kind: int) -> int:
    """The amounts of the standing events of one kind, added together."""
    total = 0
    for at in range(p.unsolved):
        if box.events[p.events[at]].harm == kind:
            total += box.events[p.events[at]].amount
    return 0 if total and ready(box, home, IMMUNITY) else total


def held(home: Home, kinds: int) -> int:
    total = 0
    for kind in range(KINDS):
        total += home.goods[kind] * (kinds >> kind & 1)
    return total


def spend(home: Home, kind: int, count: int) -> None:
    home.goods[kind] -= count
    if kind == WATER:
        home.fleeting = max(0, home.fleeting - count)


def spoiling_water(box: Box, home: Home) -> int:
    return home.goods[WATER] - min(box.water_kept, home.goods[WATER] - home.fleeting)


def bill(p: Position, seat: int, count: int, kinds: int) -> None:
    """Ask for so many of these kinds, out of what is `offered`."""
    for kind in range(KINDS):
        if not p.offered[kind]:
            kinds &= ~(1 << kind)
    push(p, PAYING, seat, kinds, count)


def bill_stores(p: Position, seat: int, count: int, kinds: int) -> None:
    for kind in range(KINDS):
        p.offered[kind] = p.homes[seat].goods[kind] * (kinds >> kind & 1)
    bill(p, seat, count, kinds)


def add_crew(box: Box, home: Home, key: int, count: int) -> None:
    """One more for an unbuilt room makes it built and empty."""
    if key == AIRLOCK:
        home.airlock += count
        return
    slot = slot_of(home, key)
    home.crews[slot] += count
    home.working &= ~(1 << slot)
    if home.crews[slot] >= box.cards[key].seats:
        home.working |= 1 << slot


def open_rooms(home: Home) -> int:
    found = 0
    for slot in range(home.size):
        if home.crews[slot] >= 0:
            found |= 1 << slot
    return found & ~home.working


def has_vacancy(box: Box, home: Home) -> bool:
    return home.airlock < box.airlock or open_rooms(home) > 0


def survivors(home: Home) -> int:
    total = 1 * home.airlock
    for slot in range(home.size):
        total += max(0, home.crews[slot])
    return total


def upkeep(box: Box, home: Home) -> int:
    total = 0
    for slot in range(home.size):
        if home.crews[slot] > 0:
            total += box.cards[home.rooms[slot]].upkeep
    return total


def irradiate(box: Box, p: Position, seat: int, change: int) -> None:
    level = p.homes[seat].radiation + change
    p.homes[seat].radiation = min(box.worst_level, max(box.best_level, level))
    if level > box.worst_level:
        push(p, LOSING, seat, 0, level - box.worst_level)


def item_points(box: Box, home: Home) -> int:
    """One for each repaired item, and one for each symbol."""
    rest, points = home.working & ~ROOM_SLOTS, 0
    while rest:
        item = lowest(rest)
        rest &= rest - 1
        points += 1 + ones(rest & box.cards[item].partners) % 2
    return points


def score(box: Box, home: Home) -> int:
    rooms, gauge = box.room_points[ones(home.working & ROOM_SLOTS)], box.gauge[home.radiation - box.best_level]
    return home.solved + rooms + gauge + survivors(home) + item_points(box, home)
