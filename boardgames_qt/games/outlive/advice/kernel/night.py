"""The night: events, feeding, rooms and repairs."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.contest.kernel.terms import Moves, offer
from boardgames_qt.games.outlive.advice.kernel.home import (
    add_crew,
    bill,
    bill_stores,
    first_of,
    having,
    held,
    irradiate,
    key_of,
    might,
    open_rooms,
    owned,
    power,
    produce,
    ready,
    slot_of,
    spend,
    spoiling_water,
    upkeep,
    use,
    use_first,
)
from boardgames_qt.games.outlive.advice.kernel.position import (
    ABED,
    AMMO,
    AT_EVENTS,
    AT_FEEDING,
    AT_ROOMS,
    BONUS,
    BUILD,
    BUILD_DISCOUNT,
    BUILDING,
    CISTERN,
    CLEAN_UP,
    DECONTAMINATE,
    DRAWING,
    DRAWS,
    EVENT_DISCOUNT,
    FEED,
    FINDS,
    FIRST_ITEM,
    FIRST_ROOM,
    GROUPS,
    HOUSE,
    IRRADIATE,
    KINDS,
    LOSING,
    MATERIALS,
    MEAT,
    NURSERY,
    OPEN_WORKSHOP,
    PASS,
    PRODUCE,
    RECRUITS,
    RECYCLES,
    REPAIR_DISCOUNT,
    REPAIRING,
    RUN_ROOMS,
    SOLVING,
    SUPPLIES,
    USE,
    WATER,
    WOOD,
    WORKSHOP,
    Box,
    Card,
    Event,
    Home,
    Position,
    lowest,
    ones,
    push,
    push_many,
    repair_of,
    word,
)
from boardgames_qt.native.layouts import Byte, layout
from boardgames_qt.native.primitives import new


@layout
class Team(Structure):
    """The cards that can cheapen a repair, in the order that a move names them, from `keys[1]`."""

    size: Byte
    keys: Annotated[list[Byte], FIRST_ROOM]


def nightfall(box: Box, p: Position) -> None:
    p.night, p.actions, p.active, p.berths = AT_EVENTS, 0, p.token, 0
    p.turn += 1
    for back in range(p.players - 1, -1, -1):
        seat = (p.token + back) % p.players
        home = p.homes[seat]
        home.standing, home.fleeting = 0, use(box, home, ready(box, home, CISTERN))
        home.goods[WATER] += home.fleeting
        for kind in (CLEAN_UP, OPEN_WORKSHOP, RUN_ROOMS, RECRUITS, IRRADIATE, FEED):
            push(p, kind, seat, 0, 0)
    push(p, SOLVING, p.token, 0, 0)


def relief(box: Box, home: Home, group: int) -> int:
    whole = power(box, home, first_of(home, ready(box, home, EVENT_DISCOUNT)))
    return whole if group else whole // 2


def asked(event: Event, group: int) -> int:
    total = 0
    for kind in range(3 * group, min(KINDS, 3 * group + 3)):
        total += event.cost[kind]
    return total


def _lacking(home: Home, event: Event, group: int) -> int:
    total = 0
    for kind in range(3 * group, min(KINDS, 3 * group + 3)):
        total += max(0, event.cost[kind] - home.goods[kind])
    return total


def ways_to_solve(box: Box, home: Home, event: Event) -> int:
    """Bit 0 for the full price, and one for each group that a discount could come off."""
    lacking = _lacking(home, event, 0) + _lacking(home, event, 1) + _lacking(home, event, 2)
    ways = 0 if lacking else 1
    if ready(box, home, EVENT_DISCOUNT):
        for group in range(3):
            off = relief(box, home, group)
            if off and asked(event, group) and _lacking(home, event, group) == lacking and lacking <= off:
                ways |= 2 << group
    return ways


def may_solve(box: Box, p: Position, home: Home) -> bool:
    ways = 0
    for at in range(p.unsolved):
        ways |= ways_to_solve(box, home, box.events[p.events[at]])
    return ways > 0


def solve(box: Box, p: Position, seat: int, card: int, way: int) -> None:
    home, event, found = p.homes[seat], box.events[card], False
    push(p, SOLVING, (seat + 1) % p.players, 0, 0)
    for kind in range(KINDS):
        p.offered[kind] = min(event.cost[kind], home.goods[kind])
    for group in range(2, -1, -1):
        if asked(event, group):
            off = relief(box, home, group) if way == group + 1 else 0
            bill(p, seat, max(0, asked(event, group) - off), GROUPS[group])
    if way:
        use_first(box, home, EVENT_DISCOUNT)
    for at in range(p.unsolved):
        found = found or p.events[at] == card
        if found:
            p.events[at] = p.events[at + 1]
    p.unsolved -= 1
    home.solved += event.points


def feed(box: Box, p: Position, seat: int) -> None:
    home = p.homes[seat]
    p.night, p.active = AT_FEEDING, seat
    thirst, hunger = box.thirst[home.airlock], upkeep(box, home)
    drunk = min(thirst, home.goods[WATER])
    spend(home, WATER, drunk)
    eaten = min(hunger, held(home, SUPPLIES))
    push(p, LOSING, seat, 0, thirst - drunk + hunger - eaten)
    bill_stores(p, seat, eaten, SUPPLIES)


def build_price(box: Box, home: Home) -> int:
    return max(0, box.room_cost - might(box, home, BUILD_DISCOUNT))


def idle_workshops(box: Box, home: Home) -> int:
    return ready(box, home, WORKSHOP) & ~home.drawn


def drawing_rooms(box: Box, home: Home) -> int:
    return ready(box, home, DRAWS) | idle_workshops(box, home) if box.at_will else 0


def draw_with(box: Box, p: Position, seat: int, slots: int) -> None:
    home = p.homes[seat]
    workshops = slots & having(box, home, WORKSHOP)
    home.drawn |= workshops
    push_many(p, DRAWING, seat, 0, ones(workshops) + use(box, home, slots & ~workshops))


def run_rooms(box: Box, p: Position, seat: int) -> None:
    home = p.homes[seat]
    p.night = AT_ROOMS
    push(p, BUILDING, seat, 0, 0)
    produce(box, home, ready(box, home, PRODUCE))
    while ready(box, home, NURSERY):
        slot = lowest(ready(box, home, NURSERY))
        if home.crews[slot] < use(box, home, 1 << slot):
            home.crews[slot] += 1
    irradiate(box, p, seat, -use(box, home, ready(box, home, DECONTAMINATE)))
    if not box.at_will:
        draw_with(box, p, seat, ready(box, home, DRAWS))


def unbuilt_rooms(home: Home) -> int:
    return (1 << home.size) - 1 & ~open_rooms(home) & ~home.working


def has_work(box: Box, home: Home) -> bool:
    return (
        (home.airlock > 0 and open_rooms(home) > 0)
        or (unbuilt_rooms(home) > 0 and held(home, MATERIALS) >= build_price(box, home))
        or (ready(box, home, RECYCLES) > 0 and owned(home) > 0)
    )


def work(box: Box, p: Position, seat: int, verb: int, key: int) -> None:
    home = p.homes[seat]
    if verb == HOUSE:
        home.airlock -= 1
        add_crew(box, home, key, 1)
        push(p, RUN_ROOMS, seat, 0, 0)
    elif verb == PASS:
        draw_with(box, p, seat, drawing_rooms(box, home))
    else:
        push(p, BUILDING, seat, 0, 0)
        if verb == BUILD:
            bill_stores(p, seat, build_price(box, home), MATERIALS)
            home.used |= ready(box, home, BUILD_DISCOUNT)
            add_crew(box, home, key, 1)
        elif verb == USE:
            draw_with(box, p, seat, 1 << slot_of(home, key))
        else:
            _recycle(box, p, home, key)


def _recycle(box: Box, p: Position, home: Home, item: int) -> None:
    use_first(box, home, RECYCLES)
    if home.working >> item & 1:
        for other in range(FIRST_ITEM, FIRST_ROOM):
            if box.cards[other].effect == box.cards[item].effect and home.seniority[other] > home.seniority[item]:
                home.seniority[other] -= 1
    home.seniority[item] = 0
    home.broken &= ~(1 << item)
    home.working &= ~(1 << item)
    p.scrap[item] += 1
    for kind in range(WOOD, AMMO):
        home.goods[kind] += box.cards[item].cost[kind]


def helpers(box: Box, home: Home) -> int:
    return ready(box, home, WORKSHOP) | ready(box, home, REPAIR_DISCOUNT)


def short_for(home: Home, card: Card) -> int:
    """The materials that a repair lacks, before any discount."""
    short = 0
    for kind in range(WOOD, AMMO):
        short += max(0, card.cost[kind] - home.goods[kind])
    return short


def list_repairs(box: Box, home: Home, moves: Moves) -> bool:
    """Those with a discount, while there is one: they may as well come first. Returns whether any is free."""
    team, rest, free = new(Team), helpers(box, home), False
    while rest:
        workshops = rest & having(box, home, WORKSHOP)
        one = first_of(home, workshops if workshops else rest)
        team.size += 1
        team.keys[team.size] = key_of(home, lowest(one))
        rest &= ~one
    rest = 1 * home.broken
    while rest:
        item = lowest(rest)
        rest &= rest - 1
        if team.size:
            free = _list_teams(box, team, item, short_for(home, box.cards[item]), moves) or free
        elif not short_for(home, box.cards[item]):
            offer(moves, repair_of(item, 0, 0, 0))
    return free


def _list_teams(box: Box, team: Team, item: int, short: int, moves: Moves) -> bool:
    price, free = box.cards[item].price, False
    for last in range(1, team.size + 1):
        for middle in range(last):
            for first in range(max(1, middle)):
                one, two, three = 1 * team.keys[first], 1 * team.keys[middle], 1 * team.keys[last]
                off, least = 0, 99
                for key in (one, two, three):
                    if key:
                        off, least = off + box.cards[key].amount, min(least, box.cards[key].amount)
                if off >= short and off - least < price:
                    for _ in range(2):
                        if not one:
                            one, two, three = two, three, 0
                    offer(moves, repair_of(item, one, two, three))
                    free = free or off >= price
    return free


def repair(box: Box, p: Position, seat: int, move: int) -> None:
    home, item, off = p.homes[seat], move >> 26, 0
    card = box.cards[item]
    for at in range(3):
        if word(move, at):
            off += use(box, home, 1 << slot_of(home, word(move, at)))
    if card.effect != FINDS and card.effect != BONUS:
        home.seniority[item] = ones(home.working & box.items_with[card.effect])
    home.broken &= ~(1 << item)
    home.working |= 1 << item
    push(p, REPAIRING, seat, 0, 0)
    for kind in range(WOOD, AMMO):
        p.offered[kind] = min(card.cost[kind], home.goods[kind])
    bill(p, seat, max(0, card.price - off), MATERIALS)


def clean_up(box: Box, p: Position, home: Home) -> None:
    p.night = ABED
    spend(home, WATER, spoiling_water(box, home))
    home.goods[MEAT], home.used, home.drawn = 0, 0, 0
