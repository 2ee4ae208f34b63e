"""What each seat will have once the steps under way are done, with chance at its expectation."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.outlive.advice.kernel.day import (
    actions_for,
    best_slot,
    can_rooms,
    dam_toll,
    meat_from,
    owed,
    strength_at,
)
from boardgames_qt.games.outlive.advice.kernel.home import harm, key_of, might, owned, power, ready, ready_at
from boardgames_qt.games.outlive.advice.kernel.position import (
    AMMO,
    ANIMALS,
    ARMOUR,
    ARRIVE,
    BASE,
    BONUS,
    CAN,
    CHIP,
    CITY,
    DEFENDING,
    DRAWING,
    EMBARKING,
    EXTRA_SEARCH,
    FINDING,
    FINDS,
    GUARD,
    HUNT_STRENGTH,
    HUNTED,
    KINDS,
    LOSING,
    MATERIALS,
    MEAT,
    NONE,
    PAYING,
    RESCUE,
    SCAVENGE,
    SEATS,
    SEIZING,
    SHIP,
    SUFFER,
    SUPPLIES,
    THREATENING,
    TILES,
    TOUGH_PREY,
    TRACK,
    VISITING,
    WELCOMING,
    WILDS,
    Box,
    Home,
    Position,
    Step,
    lowest,
    ones,
)
from boardgames_qt.native.layouts import Int, Real, layout
from boardgames_qt.native.primitives import new

PRICES = (0.8, 0.8, 0.9, 0.35, 0.35, 0.35, 0.4)
"""Of each resource, in points, for rough choices."""
A_TILE = 0.45
"""What a search brings, as a rule."""


@layout
class Prospect(Structure):
    goods: Annotated[list[Real], KINDS]
    newcomers: Real
    deaths: Real
    cures: Real
    draws: Real
    """Broken items that are yet to be seen."""
    kills: Real
    salvaged: Int


@layout
class Prospects(Structure):
    of: Annotated[list[Prospect], SEATS]


@layout
class Odds(Structure):
    tiles: Annotated[list[Real], TILES]


def foresee(box: Box, p: Position, viewer: int, ahead: Prospects) -> None:
    for seat in range(p.players):
        for kind in range(KINDS):
            ahead.of[seat].goods[kind] = p.homes[seat].goods[kind]
    drawn = 0
    for at in range(p.depth - 1, -1, -1):
        step = p.agenda[at]
        kind, home, own = step.kind, p.homes[step.seat], ahead.of[step.seat]
        if kind > SUFFER:
            return
        if kind == PAYING:
            _give_up(own, own, step.what, step.count, 0.0)
        elif kind == LOSING:
            own.deaths += step.count * step.times
        elif kind == WELCOMING:
            own.newcomers += step.times
        elif kind == DRAWING:
            own.draws += step.times
        elif kind == FINDING:
            drawn += step.times
            _search(box, p, step, viewer, 0, step.times, own)
        elif kind == THREATENING:
            for rival in range(p.players):
                if p.threats[rival]:
                    _yield(box, p.homes[rival], p.threats[rival], ahead.of[rival], own)
        elif kind == DEFENDING:
            _yield(box, home, step.count, own, ahead.of[p.active])
        elif kind == SEIZING:
            _give_up(ahead.of[step.what], own, SUPPLIES | MATERIALS, step.count, 1.0)
        elif kind in (ARRIVE, EMBARKING, VISITING):
            _stay(box, p, step, viewer, drawn, own)


def _give_up(giver: Prospect, taker: Prospect, kinds: int, count: int, share: float) -> None:
    """Materials before supplies, and the most plentiful first."""
    for _ in range(count):
        best, most = NONE, 0.0
        for kind in range(KINDS):
            ease = giver.goods[kind] + (3.0, 1.0, 0.0, 9.0, 9.0, 8.5, 8.0)[kind]
            if kinds >> kind & 1 and giver.goods[kind] >= 1 and ease > most:
                best, most = kind, ease
        if best != NONE:
            giver.goods[best] -= 1
            taker.goods[best] += share


def _yield(box: Box, home: Home, points: int, defender: Prospect, attacker: Prospect) -> None:
    points = owed(home, 0 if ready(box, home, GUARD) else points - might(box, home, ARMOUR))
    fired = min(points, home.goods[AMMO])
    defender.goods[AMMO] -= fired
    _give_up(defender, attacker, SUPPLIES | MATERIALS, points - fired, 1.0)


def _stay(box: Box, p: Position, step: Step, viewer: int, drawn: int, own: Prospect) -> None:
    home, place, actions = p.homes[step.seat], step.what, 1 * p.actions
    strength, kind = strength_at(box, home, place), box.places[place].kind
    if step.kind == ARRIVE:
        actions, finds = actions_for(box, p, home, strength), ready_at(box, home, FINDS, place)
        own.newcomers += power(box, home, ready_at(box, home, RESCUE, place))
        while finds:
            for each in range(KINDS):
                own.goods[each] += box.cards[key_of(home, lowest(finds))].gives[each]
            finds &= finds - 1
    if kind == SHIP:
        own.goods[CAN] += box.cans[best_slot(box, p, home, strength)] + power(box, home, can_rooms(box, home))
        own.newcomers += 1
    elif kind == CITY:
        _scour(box, p, step, viewer, drawn, actions, own)
    elif actions:
        _gather(box, p, step, actions, own)


def haul(box: Box, p: Position, home: Home, place: int, actions: int) -> int:
    bonus = power(box, home, ready_at(box, home, BONUS, place))
    return min(p.sites[place].stock, actions + bonus) if actions else 0


def hunt_effort(box: Box, p: Position, home: Home, prey: int) -> int:
    """In actions and ammo together."""
    return max(1, box.prey[prey].endurance + harm(box, p, home, TOUGH_PREY) - might(box, home, HUNT_STRENGTH))


def _gather(box: Box, p: Position, step: Step, actions: int, own: Prospect) -> None:
    home, place, site = p.homes[step.seat], step.what, p.sites[step.what]
    kind, resource, toll = box.places[place].kind, box.places[place].sort, dam_toll(box, home, place, step.count)
    if own.goods[CHIP] < toll or (toll and not site.stock):
        return
    if kind == BASE and p.seaweed and home.radiation > box.best_level:
        own.cures += 1
        actions -= 1
    taken, meat, fired = haul(box, p, home, place, actions), 0, 0
    if kind == WILDS and not step.count & HUNTED and site.quarry != NONE:
        best = PRICES[resource] * taken
        for prey in range(ANIMALS):
            if prey == site.quarry or (site.pool[prey] and ready(box, home, TRACK)):
                effort, bag = hunt_effort(box, p, home, prey), meat_from(box, p, home, prey)
                ammo, rest = max(0, effort - actions), haul(box, p, home, place, max(0, actions - effort))
                gain = PRICES[MEAT] * bag + PRICES[resource] * rest - PRICES[AMMO] * ammo + 0.3
                if ammo <= home.goods[AMMO] and gain > best:
                    best, taken, meat, fired = gain, rest, bag, ammo
    own.goods[CHIP] -= toll
    own.goods[resource] += taken
    own.goods[MEAT] += meat
    own.goods[AMMO] -= fired
    own.kills += meat > 0


def item_worth(box: Box, home: Home, item: int, days: int) -> float:
    """Of having it repaired, with so many days to use it."""
    card = box.cards[item]
    return 1 + ones(home.working & card.partners) % 2 + card.worth * days


def _scour(box: Box, p: Position, step: Step, viewer: int, drawn: int, actions: int, own: Prospect) -> None:
    home, site, days = p.homes[step.seat], p.sites[step.what], box.rounds - p.round
    tiles, backlog = max(0, site.stock - drawn), 0.3 * ones(home.broken)
    for at in range(3):
        item = 1 * site.shown[at]
        if actions and item and not (owned(home) | own.salvaged) >> item & 1:
            promise = 0.5 * (item_worth(box, home, item, days) - 1) - backlog
            if promise > A_TILE or actions > tiles:
                own.salvaged |= 1 << item
                actions, backlog = actions - 1, backlog + 0.3
    if actions:
        _search(box, p, step, viewer, drawn, actions + might(box, home, EXTRA_SEARCH), own)


def _search(box: Box, p: Position, step: Step, viewer: int, skipped: int, count: int, own: Prospect) -> None:
    home, site, odds = p.homes[step.seat], p.sites[step.what], new(Odds)
    count, empties = min(count, site.stock - skipped), 0.0
    if count <= 0:
        return
    if site.seen_by >> viewer & 1 and site.fixed == site.stock:
        for at in range(skipped, skipped + count):
            odds.tiles[site.order[at]] += 1
    else:
        size = 1 * site.fixed
        for at in range(site.fixed):
            odds.tiles[site.order[at]] += 1
        for tile in range(box.tile_kinds):
            size += site.pool[tile]
        for tile in range(box.tile_kinds):
            odds.tiles[tile] = (odds.tiles[tile] + site.pool[tile]) * count / size
    for tile in range(box.tile_kinds):
        for kind in range(KINDS):
            own.goods[kind] += odds.tiles[tile] * box.tiles[tile].gives[kind]
        own.cures += odds.tiles[tile] * box.tiles[tile].cures
        empties += odds.tiles[tile] * box.tiles[tile].empty
    yards = ready(box, home, SCAVENGE)
    if yards and not skipped:
        for kind in range(KINDS):
            own.goods[kind] += min(1.0, empties) * box.cards[key_of(home, lowest(yards))].gives[kind]
