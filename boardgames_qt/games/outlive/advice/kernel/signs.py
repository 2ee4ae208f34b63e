"""What the network reads. Cards are known by their effects and locations by their sorts, so any pack can be read."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.outlive.advice.kernel.claims import share_events
from boardgames_qt.games.outlive.advice.kernel.day import (
    actions_for,
    best_slot,
    dam_toll,
    destinations,
    meat_from,
    pressure_on,
)
from boardgames_qt.games.outlive.advice.kernel.home import key_of, might, ready
from boardgames_qt.games.outlive.advice.kernel.outlook import Outlook, Outlooks, look_ahead
from boardgames_qt.games.outlive.advice.kernel.position import (
    ABED,
    AMMO,
    ANIMALS,
    ARRIVE,
    CHIP,
    DAY,
    HARMS,
    HEROES,
    IMMUNITY,
    KINDS,
    NONE,
    ROOMS,
    ROUNDS,
    SEATS,
    SHIP,
    SORTS,
    TRAITS,
    VENTILATION,
    VISITING,
    WALKING,
    Box,
    Home,
    Position,
    lowest,
    ones,
)
from boardgames_qt.games.outlive.advice.kernel.prospects import Prospect, Prospects, foresee, hunt_effort
from boardgames_qt.native.layouts import Real, layout
from boardgames_qt.native.primitives import new

RIVALS, THINGS = SEATS - 1, HEROES


@layout
class Standing(Structure):
    """What is read of every seat."""

    total: Real
    banked: Real
    people: Real
    airlock: Real
    upkeep: Real
    shortfall: Real
    recruits: Real
    kept: Real
    materials: Real
    ammo: Real
    full: Real
    built: Real
    coming: Real
    budget: Real
    by_people: Real
    by_materials: Real
    income: Real
    repairs: Real
    solvable: Real
    events: Real
    gauge: Real
    strength: Real
    token: Real
    acting: Real
    abed: Real


@layout
class TableSigns(Structure):
    odds: Real
    """The lead over the best rival, by how far it may yet swing."""
    lead: Real
    mean_lead: Real
    time: Real
    crowd: Annotated[list[Real], 2]
    days: Annotated[list[Real], ROUNDS]
    heroes: Annotated[list[Real], HEROES]
    stage: Annotated[list[Real], ABED + 1]
    visiting: Real
    walking: Real
    own: Standing
    goods: Annotated[list[Real], KINDS]
    some: Annotated[list[list[Real]], KINDS, 3]
    airlock: Annotated[list[Real], 7]
    fillable: Annotated[list[Real], ROOMS]
    built: Annotated[list[Real], ROOMS]
    thirsty: Real
    hungry: Real
    evicted: Real
    exposure: Real
    next_exposure: Real
    wasted: Real
    leftover: Real
    housed: Real
    unspent: Real
    clean: Real
    empty_seats: Real
    begun: Real
    broken: Real
    repairable: Real
    draws: Real
    unused: Real
    upkeep_to_come: Real
    income_to_come: Real
    kills: Annotated[list[Real], 3]
    """Of weak, middling and strong prey, by the time left to gain from them."""
    working: Annotated[list[Real], TRAITS]
    idle: Annotated[list[Real], TRAITS]
    harms: Annotated[list[Real], HARMS]


@layout
class RivalSigns(Structure):
    present: Real
    behind: Real
    odds: Real
    follows: Real
    standing: Standing


@layout
class ThingSigns(Structure):
    """One of the viewer's heroes."""

    strength: Real
    waiting: Real
    waiting_strength: Real
    at: Annotated[list[Real], SORTS]
    near: Annotated[list[Real], SORTS]
    """What it could take from each sort of location with its next walk."""
    meat: Real
    tribute: Real
    exposed: Real
    stuck: Real


@layout
class Signs(Structure):
    table: TableSigns
    rivals: Annotated[list[RivalSigns], RIVALS]
    things: Annotated[list[ThingSigns], THINGS]


def read(box: Box, p: Position, seat: int, signs: Signs) -> None:
    ahead, views, table = new(Prospects), new(Outlooks), signs.table
    foresee(box, p, seat, ahead)
    for anyone in range(p.players):
        look_ahead(box, p, anyone, ahead.of[anyone], views.of[anyone])
    share_events(box, p, ahead, views)
    o = views.of[seat]
    left = (HEROES + 1) * o.days + o.heroes + (o.stage < ABED)
    least, spread = 999.0, box.spread[left]
    for at in range(p.players - 1):
        rival, each = (seat + 1 + at) % p.players, signs.rivals[at]
        theirs = views.of[rival]
        _read_standing(p, rival, ahead.of[rival], theirs, each.standing)
        margin = o.total - theirs.total
        each.present, each.behind, each.odds, each.follows = 1, _soft(margin / 10), _soft(margin / spread / 2), at == 0
        least = min(least, margin)
        table.mean_lead += _soft(margin / spread / 2) / (p.players - 1)
    table.odds, table.lead, table.time = _soft(least / spread / 2), _soft(least / 10), left / 30
    table.crowd[0], table.crowd[1] = p.players > 2, p.players > 3
    _read_standing(p, seat, ahead.of[seat], o, table.own)
    _read_stores(box, p, p.homes[seat], ahead.of[seat], o, table)
    _read_cards(box, p, p.homes[seat], ahead.of[seat], o, table)
    for at in range(p.depth - 1, max(-1, p.depth - 4), -1):
        if p.agenda[at].seat == seat and p.agenda[at].kind in (VISITING, ARRIVE):
            table.visiting = 1
        elif p.agenda[at].seat == seat and p.agenda[at].kind == WALKING:
            table.walking = 1
    if p.homes[seat].heroes[0] != NONE and (o.days or o.heroes):
        for hero in range(HEROES):
            _read_hero(box, p, seat, hero, ahead.of[seat], o, signs.things[hero])


def _soft(sign: float) -> float:
    return sign / (1 + abs(sign) / 5)


def _step(count: float, level: int) -> float:
    """One place of a thermometer."""
    return max(0.0, min(1.0, count - level))


def _read_standing(p: Position, seat: int, own: Prospect, o: Outlook, signs: Standing) -> None:
    signs.total, signs.banked, signs.people = (
        _soft((o.total - 45) / 15),
        _soft(o.banked / 25 - 0.6),
        o.people / 12 - 0.8,
    )
    signs.airlock, signs.upkeep, signs.shortfall = o.airlock / 7, o.upkeep / 8, _soft((o.thirsty + o.hungry) / 5)
    signs.recruits, signs.kept = o.recruits / 5, _soft(o.kept / 5)
    signs.materials, signs.ammo = _soft(o.materials / 8), _soft(own.goods[AMMO] / 5)
    signs.full, signs.built = o.full / 5, o.built / 5
    signs.by_people, signs.by_materials = o.by_people / 2 - 2.5, o.by_materials / 2 - 3
    signs.income, signs.repairs = _soft(o.income / 4), _soft(o.repairs / 3)
    signs.solvable, signs.events, signs.gauge = o.solvable / 2, _soft(o.events / 2), _soft(o.gauge / 4)
    signs.strength, signs.token, signs.acting = o.strength / 15, p.token == seat, p.actor == seat
    signs.coming, signs.budget = _soft(o.coming / 12), _soft(o.budget / 20)
    signs.abed = o.stage == ABED


def _read_stores(box: Box, p: Position, home: Home, own: Prospect, o: Outlook, table: TableSigns) -> None:
    for at in range(o.days):
        table.days[at] = 0.5
    for at in range(o.heroes):
        table.heroes[at] = 0.5
    table.stage[o.stage] = 1
    for kind in range(KINDS):
        table.goods[kind] = _soft(own.goods[kind] / 5)
        for level in range(3):
            table.some[kind][level] = 0.5 * _step(own.goods[kind], level)
    for level in range(ROOMS):
        table.airlock[level] = 0.5 * _step(o.airlock, level)
        table.fillable[level], table.built[level] = 0.5 * _step(o.fillable, level), 0.5 * (o.built > level)
    table.thirsty, table.hungry, table.evicted = o.thirsty / 2, _soft(o.hungry / 4), _soft(o.evicted / 3)
    table.exposure, table.wasted, table.leftover = o.exposure / 2, _soft(o.wasted / 4), _soft(o.leftover / 6)
    table.housed, table.unspent = o.housed / 7, _soft(o.unspent / 5)
    table.clean = home.radiation == box.best_level
    if o.days:
        table.next_exposure = max(0.0, box.radiation[p.round] - o.airlock - might(box, home, VENTILATION)) / 2
    for at in range(p.unsolved):
        table.harms[box.events[p.events[at]].harm] += 0.5 * (not ready(box, home, IMMUNITY))


def _read_cards(box: Box, p: Position, home: Home, own: Prospect, o: Outlook, table: TableSigns) -> None:
    time = (o.days + o.heroes / HEROES) / 4
    table.upkeep_to_come, table.income_to_come = _soft(o.upkeep * o.days / 15), _soft(o.income * time / 2)
    table.broken, table.repairable, table.draws = ones(home.broken | own.salvaged) / 4, o.repairable / 2, own.draws / 2
    slots = home.working | home.broken | own.salvaged | (1 << home.size) - 1
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        card = box.cards[key_of(home, slot)]
        if home.working >> slot & 1:
            table.working[card.trait] += time
            table.unused += 0.5 * card.worth * (o.stage < ABED and not home.used >> slot & 1)
        elif slot >= ROOMS or home.crews[slot] < 0:
            table.idle[card.trait] += 0.1 + 0.4 * time
        else:
            table.idle[card.trait] += 0.1 + 0.7 * time
            table.empty_seats += (card.seats - home.crews[slot]) / 6
            table.begun += 0.5 * (home.crews[slot] > 0)
    for prey in range(ANIMALS):
        size = max(0, min(2, (box.prey[prey].endurance - 2) // 2))
        table.kills[size] += min(3, home.kills[prey]) * time / 2


def _read_hero(box: Box, p: Position, seat: int, hero: int, own: Prospect, o: Outlook, signs: ThingSigns) -> None:
    """One that has acted walks next tomorrow, when the stocks are full and its fellows may have made way."""
    home, strength = p.homes[seat], 1 * box.strength[hero]
    start, waiting = home.heroes[hero], o.stage == DAY and not home.standing >> hero & 1
    if not waiting and not o.days:
        return
    signs.strength, signs.waiting, signs.waiting_strength = strength / 2 - 1.5, waiting, waiting * (strength / 2 - 1)
    signs.at[box.places[start].sort] = 1
    ends = destinations(box, p, home, hero) if waiting else 1 * box.places[start].near
    actions = actions_for(box, p, home, strength)
    signs.stuck = waiting and ones(ends) < 2
    while ends:
        place = lowest(ends)
        ends &= ends - 1
        site, kind = p.sites[place], box.places[place].kind
        take = 1.0 * (min(actions, site.stock) if waiting else actions)
        if kind == SHIP:
            take = 1.0 + box.cans[best_slot(box, p, home, strength) if waiting else strength]
        elif own.goods[CHIP] < dam_toll(box, home, place, 0):
            take *= 0.3
        signs.near[box.places[place].sort] = max(signs.near[box.places[place].sort], take / 4)
        if site.quarry != NONE and hunt_effort(box, p, home, site.quarry) <= actions + own.goods[AMMO]:
            signs.meat = max(signs.meat, meat_from(box, p, home, site.quarry) / 5)
        for rival in range(p.players * waiting):
            if rival != seat:
                signs.tribute = max(signs.tribute, pressure_on(box, p.homes[rival], strength, place) / 2)
    for rival in range(p.players * (o.stage == DAY and not waiting)):
        for other in range(HEROES):
            theirs = p.homes[rival]
            coming = not theirs.standing >> other & 1 and box.places[theirs.heroes[other]].near >> start & 1
            if rival != seat and coming:
                signs.exposed = max(signs.exposed, (box.strength[other] - strength) / 2)
