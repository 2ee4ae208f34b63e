"""A seat's likely final score: tonight worked out from its stores, and rough rates for the days after."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.outlive.advice.kernel.home import (
    item_points,
    key_of,
    might,
    open_rooms,
    power,
    ready,
    survivors,
    upkeep,
)
from boardgames_qt.games.outlive.advice.kernel.night import build_price, helpers
from boardgames_qt.games.outlive.advice.kernel.position import (
    ABED,
    AMMO,
    ANIMALS,
    AT_EVENTS,
    AT_FEEDING,
    AT_RADIATION,
    AT_RECRUITING,
    AT_REPAIRS,
    AT_ROOMS,
    BUILD_DISCOUNT,
    CAN,
    CHIP,
    CISTERN,
    DAY,
    DECONTAMINATE,
    FREE_DAM,
    HEROES,
    IMMUNITY,
    MEAT,
    METAL,
    NURSERY,
    ROOMS,
    SEATS,
    VENTILATION,
    WATER,
    WOOD,
    Box,
    Home,
    Position,
    lowest,
    ones,
)
from boardgames_qt.games.outlive.advice.kernel.prospects import Prospect, item_worth
from boardgames_qt.native.layouts import Byte, Int, Real, layout
from boardgames_qt.native.primitives import clone, new

AN_ACTION, A_DAY, UPKEEP, A_MATERIAL = 0.2, 1.0, 0.7, 0.3
"""In points. The first two leave out the supplies that they bring."""
SUPPLIES_A_DAY, TIMBER_A_DAY, BOARD = 8.0, 2.7, 0.55
"""What a day usually brings for the shelter's growth, and what one survivor in a room eats."""
SCARCITY = (1.0, 1.0, 0.75, 0.6, 0.55, 0.5, 0.5)
"""Of supplies, by the days that follow. Most will not keep, and the last nights need the most."""
NIGHTS = (0.0, 1.0, 2.0, 2.75, 3.35, 3.9, 4.4)
"""Its running total."""


@layout
class Outlook(Structure):
    stage: Int
    """How far the seat is through the day and the night."""
    days: Int
    """Those that have not begun."""
    heroes: Int
    """Still to act today."""
    strength: Int
    upkeep: Int
    built: Int
    full: Int
    thirsty: Real
    hungry: Real
    evicted: Real
    """Deaths that the airlock cannot cover."""
    exposure: Real
    recruits: Real
    airlock: Real
    """After tonight's recruiting."""
    people: Real
    kept: Real
    wasted: Real
    gauge: Real
    materials: Real
    fillable: Real
    """The rooms that could be full tonight."""
    leftover: Real
    """The materials that filling them would leave."""
    housed: Real
    """The survivors that would move in."""
    budget: Real
    """The supplies that the rest of the game should leave for growth."""
    coming: Real
    """The survivors that they would add."""
    unspent: Real
    by_people: Real
    by_materials: Real
    """The rooms that each should allow by the end."""
    income: Real
    repairable: Real
    repairs: Real
    solvable: Real
    events: Real
    banked: Real
    total: Real


@layout
class Outlooks(Structure):
    of: Annotated[list[Outlook], SEATS]


@layout
class Wanting(Structure):
    rooms: Annotated[list[Byte], 14]
    """How many lack each number of survivors: the built ones at twice that number, and the others next."""


def _stage(p: Position, seat: int) -> int:
    if not p.round:
        return ABED
    if p.night <= AT_EVENTS or seat == p.active:
        return 1 * p.night
    return ABED if (seat - p.token) % p.players < (p.active - p.token) % p.players else AT_EVENTS


def look_ahead(box: Box, p: Position, seat: int, own: Prospect, o: Outlook) -> None:
    home = p.homes[seat]
    o.stage, o.days, o.upkeep = _stage(p, seat), box.rounds - p.round, upkeep(box, home)
    for hero in range(HEROES):
        if o.stage == DAY and not home.standing >> hero & 1:
            o.heroes += 1
            o.strength += box.strength[hero]
    o.materials = own.goods[WOOD] + own.goods[METAL] + own.goods[CHIP]
    _tonight(box, p, home, own, o)
    rooms = _rooms(box, home, o)
    _repairs(box, home, own, o)
    o.banked = home.solved + item_points(box, home) + o.people + o.gauge
    o.total = o.banked + o.coming + rooms + o.repairs + _stores(box, home, own, o) + _to_come(box, p, home, own, o)


def _tonight(box: Box, p: Position, home: Home, own: Prospect, o: Outlook) -> None:
    joined = min(own.newcomers, box.airlock - home.airlock + 0.6 * (open_rooms(home) > 0))
    airlock, water = min(1.0 * box.airlock, home.airlock + joined), 1.0 * own.goods[WATER]
    spare = own.goods[MEAT] + own.goods[CAN] + water
    if o.stage < AT_FEEDING:
        rain, thirst = might(box, home, CISTERN), 1.0 * box.thirst[int(airlock)]
        drunk = min(thirst, water + rain)
        spare, water = spare + rain - drunk, min(water, water + rain - drunk)
        o.thirsty, o.hungry = thirst - drunk, max(0.0, o.upkeep - spare)
        spare = max(0.0, spare - o.upkeep)
    deaths = own.deaths + o.thirsty + o.hungry
    o.evicted, airlock = max(0.0, deaths - airlock), max(0.0, airlock - deaths)
    if o.stage < AT_RADIATION:
        o.exposure = max(0.0, box.radiation[p.round - 1] - airlock - might(box, home, VENTILATION))
    if o.stage <= AT_RECRUITING:
        o.recruits = min(spare, box.airlock - airlock)
    if o.days:
        o.kept = min(spare - o.recruits, own.goods[CAN] + min(1.0 * box.water_kept, water))
    o.wasted, o.airlock = spare - o.recruits - o.kept, airlock + o.recruits
    o.people = survivors(home) + joined - deaths + o.recruits
    level = max(0.0, home.radiation - own.cures - box.best_level) + o.exposure * (0.6 if o.heroes else 1.0)
    if o.stage < AT_ROOMS:
        o.people += ones(ready(box, home, NURSERY))
        level -= might(box, home, DECONTAMINATE)
    level = max(0.0, min(level, 1.0 * box.worst_level - box.best_level))
    o.gauge = box.gauge[int(level)] + (level - int(level)) * (box.gauge[int(level) + 1] - box.gauge[int(level)])


def _room_points(box: Box, rooms: float) -> float:
    rooms = max(0.0, min(1.0 * ROOMS, rooms))
    whole = int(rooms)
    return box.room_points[whole] + (rooms - whole) * (box.room_points[whole + 1] - box.room_points[whole])


def _rooms(box: Box, home: Home, o: Outlook) -> float:
    """The points for rooms at the end, filling first those that lack fewest."""
    wanting, seats = new(Wanting), 3 * (ROOMS - home.size)
    wanting.rooms[7] = ROOMS - home.size
    for slot in range(home.size):
        o.built += home.crews[slot] >= 0
        missing = box.cards[home.rooms[slot]].seats - max(0, home.crews[slot])
        if missing > 0:
            wanting.rooms[2 * missing + (home.crews[slot] < 0)] += 1
            seats += missing
        else:
            o.full += 1
    _fill_tonight(box, home, wanting, o)
    _grow(box, seats, o)
    later, o.by_people = (o.airlock + o.coming - o.evicted) * (o.days > 0 or o.stage <= AT_ROOMS), o.full
    for lack in range(2, 14):
        for _ in range(wanting.rooms[lack]):
            o.by_people += max(0.0, min(1.0, later / (lack // 2)))
            later -= lack // 2
    timber = o.materials + (TIMBER_A_DAY + 0.5 * might(box, home, BUILD_DISCOUNT)) * o.days + 0.25 * o.strength
    timber += (box.room_cost - build_price(box, home)) * (o.stage <= AT_ROOMS)
    o.by_materials = min(ROOMS + 1.0, o.built + timber / max(1, box.room_cost))
    if not o.days and not o.heroes:
        return _room_points(box, o.fillable)
    slack = 0.2 if o.days else 0.1
    hoped = _room_points(box, min(o.by_people, o.by_materials) + slack * abs(o.by_people - o.by_materials) - 0.4)
    sure = 0.05 if o.days else 0.5 - 0.1 * o.heroes
    return sure * _room_points(box, o.fillable) + (1 - sure) * hoped


def _fill_tonight(box: Box, home: Home, wanting: Wanting, o: Outlook) -> None:
    price = build_price(box, home)
    o.fillable, o.leftover = o.full - min(o.evicted, 1.0), o.materials
    for lack in range(2, 14 * (o.stage <= AT_ROOMS)):
        for _ in range(wanting.rooms[lack]):
            if o.airlock - o.housed >= lack // 2 and o.leftover >= price * (lack % 2):
                o.housed += lack // 2
                o.fillable += 1
                if lack % 2:
                    o.leftover, price = o.leftover - price, 1 * box.room_cost


def _grow(box: Box, seats: int, o: Outlook) -> None:
    """Recruits need space in the airlock. Making it means housing others, who must then be fed to the end."""
    today, space = SUPPLIES_A_DAY * o.strength / 15, box.airlock - o.airlock
    o.budget = o.kept + today * SCARCITY[o.days] + (SUPPLIES_A_DAY - 1 - o.upkeep) * NIGHTS[o.days]
    tonight, most, price = min(today, space + o.evicted), seats + space + o.evicted, SCARCITY[max(0, o.days - 1)]
    o.coming = min(o.budget / price, space + o.evicted if o.days else tonight)
    left = o.budget - o.coming * price
    for nights in range(1, o.days + 1):
        places, price = box.airlock - 1.5, SCARCITY[nights - 1] + BOARD * NIGHTS[nights]
        if nights == o.days:
            places = min(places, 0.8 * (o.housed + tonight) + 0.1 * o.strength)
        taken = max(0.0, min(places, most - o.coming, left / price))
        o.coming += taken
        left -= taken * price
    o.unspent = left * (o.days > 0)


def _repairs(box: Box, home: Home, own: Prospect, o: Outlook) -> None:
    items, left, future = home.broken | own.salvaged, clone(own), o.days > 0 or o.heroes > 0
    off, budget, share = power(box, home, helpers(box, home)), 1.0 * (o.materials if o.days else o.leftover), 0.55
    cost = A_MATERIAL if future else 0.0
    while items:
        item, short = lowest(items), 0.0
        items &= items - 1
        card, worth = box.cards[item], item_worth(box, home, item, o.days)
        for kind in range(WOOD, AMMO):
            short += max(0.0, card.cost[kind] - left.goods[kind])
        price = max(0, card.price - off)
        if o.stage <= AT_REPAIRS and short <= off and price <= budget:
            for kind in range(WOOD, AMMO):
                left.goods[kind] = max(0.0, left.goods[kind] - card.cost[kind] * price / card.price)
            off, budget = max(0, off - card.price), budget - price
            o.repairable += 1
            o.repairs += 0.85 * max(0.0, worth - cost * price)
        elif future:
            late = card.worth * (1.0 - 0.2 * o.heroes) * (o.days > 0)
            o.repairs += share * (1 - 0.12 * short) * max(0.2, worth - late - cost * price)
            share *= 0.7
    o.repairs += own.draws * (0.5 if future else 0.3)


def _stores(box: Box, home: Home, own: Prospect, o: Outlook) -> float:
    if not o.days and not o.heroes:
        return 0.02 * (o.wasted + o.leftover)
    ammo, chip = 1.0 * own.goods[AMMO], min(1.0, own.goods[CHIP]) * (not ready(box, home, FREE_DAM))
    worth = 0.15 * o.kept + 0.3 * o.unspent + 0.3 * min(ammo, 2.0 + 2 * o.days) + 0.1 * ammo + 0.45 * chip
    timber = 0.6 * min(o.materials, 6.0 + 3 * o.days) + 0.4 * o.materials
    return worth + A_MATERIAL * (timber + 0.95 * box.room_cost * o.built) * (1.0 if o.days else 0.3)


def _to_come(box: Box, p: Position, home: Home, own: Prospect, o: Outlook) -> float:
    slots, today = 1 * home.working, 0.0
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        card = box.cards[key_of(home, slot)]
        o.income += card.worth
        if card.effect < IMMUNITY and not home.used >> slot & 1:
            today += 0.15 * o.heroes * card.worth
    worth = A_DAY * o.days + AN_ACTION * o.strength + today + o.days * o.income
    worth += 0.15 * o.heroes * o.thirsty - 0.3 * (o.thirsty + o.evicted)
    kills = 1.0 * own.kills
    for prey in range(ANIMALS):
        kills += min(3, home.kills[prey]) * (0.7 + 0.1 * box.prey[prey].endurance)
    worth += kills * 0.1 * (o.days + 0.25 * o.heroes)
    if o.days:
        exposed = max(0.0, box.radiation[p.round] - o.airlock - 0.5 - might(box, home, VENTILATION))
        worth -= 0.8 * exposed + 0.5 * box.thirst[int(o.airlock)]
        worth += 0.4 * min(own.goods[WATER], 1.0 * box.thirst[int(o.airlock)]) * (o.stage >= AT_FEEDING)
        for slot in range(home.size):
            card = box.cards[home.rooms[slot]]
            if not home.working >> slot & 1:
                promise = card.worth + UPKEEP * (BOARD * card.seats - card.upkeep)
                worth += promise * min(o.days, 2 + 0.2 * o.days) * 0.3
    return worth
