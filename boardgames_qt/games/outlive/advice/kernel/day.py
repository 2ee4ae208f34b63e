"""The day: walking, pressure, the ship, and what is done at a location."""

from boardgames_qt.games.outlive.advice.kernel.home import (
    first_few,
    first_of,
    harm,
    has_vacancy,
    having,
    held,
    irradiate,
    might,
    power,
    produce,
    ready,
    ready_at,
    slot_of,
    spend,
    use,
    use_first,
)
from boardgames_qt.games.outlive.advice.kernel.position import (
    AMMO,
    ANY_SLOT,
    ARRIVE,
    BONUS,
    CAN,
    CHIP,
    CITY,
    COLLECT,
    COLLECTED,
    DAM,
    DEFENDING,
    EMBARKING,
    EXTORT,
    EXTORTED,
    EXTRA_SEARCH,
    FINDING,
    FINDS,
    FREE_DAM,
    GUARD,
    HEROES,
    HIGHER_SLOT,
    HUNT,
    HUNT_MEAT,
    HUNT_STRENGTH,
    HUNTED,
    IMMUNITY,
    KINDS,
    LESS_MEAT,
    LOOKING,
    MATERIALS,
    MEAT,
    NEXT_PREY,
    NONE,
    PASS,
    PEEK,
    PEEKS,
    PLACES,
    PRESS,
    RESCUE,
    RESIST,
    ROAM,
    SALVAGE,
    SCAVENGE,
    SEARCH,
    SEEING,
    SEIZING,
    SHIP,
    SHIP_CANS,
    SUPPLIES,
    THREATENING,
    TOUGH_PREY,
    TRACK,
    USE,
    VISITING,
    WEAKEN,
    WELCOMING,
    Box,
    Home,
    Position,
    Site,
    Step,
    push,
    push_many,
    word,
)


def hero_at(home: Home, place: int) -> int:
    for hero in range(HEROES):
        if home.heroes[hero] == place:
            return hero
    return NONE


def strength_at(box: Box, home: Home, place: int) -> int:
    return box.strength[hero_at(home, place)]


def best_slot(box: Box, p: Position, home: Home, strength: int) -> int:
    """The open one on the ship with the most cans, or 0."""
    taken, best = 0 if ready(box, home, ANY_SLOT) else 1 * p.berths, 0
    for slot in range(strength, min(8, strength + might(box, home, HIGHER_SLOT)) + 1):
        if box.cans[slot] > box.cans[best] and not taken >> slot & 1:
            best = slot
    return best


def can_rooms(box: Box, home: Home) -> int:
    return ready(box, home, SHIP_CANS) | ready(box, home, ANY_SLOT)


def destinations(box: Box, p: Position, home: Home, hero: int) -> int:
    ends = (1 << PLACES) - 1 if ready(box, home, ROAM) else 1 * box.places[home.heroes[hero]].near
    for other in range(HEROES):
        ends &= ~(1 << home.heroes[other])
    if ends >> box.ship & 1 and not best_slot(box, p, home, box.strength[hero]):
        ends &= ~(1 << box.ship)
    return ends


def actions_for(box: Box, p: Position, home: Home, strength: int) -> int:
    for at in range(p.unsolved):
        if box.events[p.events[at]].harm == WEAKEN and not ready(box, home, IMMUNITY):
            strength = min(strength, box.events[p.events[at]].amount)
    return strength


def pressure_on(box: Box, rival: Home, strength: int, place: int) -> int:
    hero = hero_at(rival, place)
    return max(0, strength - box.strength[hero]) if hero != NONE and rival.standing >> hero & 1 else 0


def walk(box: Box, p: Position, seat: int, start: int, end: int) -> None:
    home = p.homes[seat]
    hero, pressed = hero_at(home, start), 0
    home.heroes[hero] = end
    home.standing |= 1 << hero
    if start == end:
        return
    if not box.places[start].near >> end & 1:
        use_first(box, home, ROAM)
    push(p, ARRIVE, seat, end, 0)
    for rival in range(p.players):
        if rival != seat:
            p.threats[rival] = pressure_on(box, p.homes[rival], box.strength[hero], end)
            pressed += p.threats[rival]
    if pressed:
        push(p, THREATENING, seat, end, 0)


def owed(home: Home, points: int) -> int:
    return min(held(home, SUPPLIES | MATERIALS), max(0, points))


def targets(p: Position) -> int:
    """The threatened seats that have something to give."""
    found = 0
    for rival in range(p.players):
        if p.threats[rival] and owed(p.homes[rival], p.threats[rival]):
            found |= 1 << rival
    return found


def may_aim(box: Box, p: Position, home: Home) -> bool:
    pressing, extorting = ready(box, home, PRESS) > 0, ready(box, home, EXTORT) > 0
    return (pressing and targets(p) > 0) or (extorting and targets(p) & ~p.extorted > 0)


def aim(box: Box, p: Position, home: Home, key: int, rival: int) -> None:
    extra = use(box, home, 1 << slot_of(home, key))
    if box.cards[key].effect == PRESS:
        p.threats[rival] += extra
    else:
        p.extorted |= 1 << rival


def press(p: Position, seat: int, place: int) -> None:
    for back in range(p.players - 1, 0, -1):
        rival = (seat + back) % p.players
        if p.threats[rival]:
            push(p, DEFENDING, rival, place + EXTORTED * (p.extorted >> rival & 1), p.threats[rival])
        p.threats[rival] = 0
    p.extorted = 0


def hand_over(p: Position, defender: int, kind: int) -> None:
    spend(p.homes[defender], kind, 1)
    p.homes[p.active].goods[kind] += 1


def defend(box: Box, p: Position, step: Step, verb: int, what: int) -> None:
    home, settled = p.homes[step.seat], 1
    if verb == PASS:
        push(p, SEIZING, p.active, step.seat, step.count)
        return
    if verb == RESIST:
        home.goods[AMMO] -= 1
    elif verb == USE:
        settled = use(box, home, 1 << slot_of(home, what))
        if box.cards[what].effect == GUARD:
            settled = 1 * step.count
    else:
        hand_over(p, step.seat, what)
    push(p, DEFENDING, step.seat, step.what, step.count - settled)


def arrive(box: Box, p: Position, seat: int, place: int) -> None:
    home, kind = p.homes[seat], box.places[place].kind
    if kind == SHIP:
        push(p, EMBARKING, seat, place, 0)
    else:
        p.actions = actions_for(box, p, home, strength_at(box, home, place))
        push(p, VISITING, seat, place, 0)
    if kind == CITY and box.each_city:
        home.used &= ~(having(box, home, EXTRA_SEARCH) | having(box, home, SCAVENGE))
    produce(box, home, ready_at(box, home, FINDS, place))
    lights = ready_at(box, home, RESCUE, place)
    if lights and has_vacancy(box, home):
        push_many(p, WELCOMING, seat, 0, use(box, home, lights))


def embark(box: Box, p: Position, seat: int, slot: int) -> None:
    home = p.homes[seat]
    home.goods[CAN] += box.cans[slot] + use(box, home, can_rooms(box, home))
    if slot > strength_at(box, home, box.ship):
        home.used |= ready(box, home, HIGHER_SLOT)
    if not p.berths:
        p.token = seat
    p.berths |= 1 << slot
    push(p, WELCOMING, seat, 0, 0)


def dam_toll(box: Box, home: Home, place: int, flags: int) -> int:
    return 1 if box.places[place].kind == DAM and not flags & COLLECTED and not ready(box, home, FREE_DAM) else 0


def meat_from(box: Box, p: Position, home: Home, prey: int) -> int:
    change = might(box, home, HUNT_MEAT) - harm(box, p, home, LESS_MEAT)
    return max(0, box.prey[prey].meat[min(9, home.kills[prey])] + change)


def search_aids(box: Box, home: Home, site: Site) -> int:
    rooms, found = ready(box, home, EXTRA_SEARCH), 0
    if box.each_city:
        return rooms
    while rooms != found and 1 + power(box, home, found) < site.stock:
        found |= first_of(home, rooms & ~found)
    return found


def peek(box: Box, p: Position, seat: int, city: int) -> None:
    use_first(box, p.homes[seat], PEEKS)
    push(p, LOOKING if p.sites[city].fixed else SEEING, seat, city, 0)


def visit(box: Box, p: Position, step: Step, move: int) -> None:
    seat, place, verb, what = step.seat, step.what, move & 31, word(move, 0)
    home, site = p.homes[seat], p.sites[place]
    if verb == PASS:
        p.actions = 0
        return
    push(p, VISITING, seat, place, step.count | COLLECTED * (verb == COLLECT) | HUNTED * (verb == HUNT))
    if verb == COLLECT:
        home.goods[CHIP] -= dam_toll(box, home, place, step.count)
        taken = min(site.stock, what + use(box, home, ready_at(box, home, BONUS, place)))
        home.goods[box.places[place].sort] += taken
        site.stock -= taken
        p.actions -= what
    elif verb == HUNT:
        _hunt(box, p, home, place, move)
    elif verb == PEEK:
        peek(box, p, seat, what)
    else:
        p.actions -= 1
        if verb == SALVAGE:
            _salvage(home, site, what)
        elif verb == SEARCH:
            push_many(p, FINDING, seat, place, 1 + use(box, home, 0 if what else search_aids(box, home, site)))
        else:
            p.seaweed = 0
            irradiate(box, p, seat, -1)


def _salvage(home: Home, site: Site, item: int) -> None:
    found = False
    for at in range(3):
        found = found or site.shown[at] == item
        if found:
            site.shown[at] = site.shown[at + 1]
    home.broken |= 1 << item


def _hunt(box: Box, p: Position, home: Home, place: int, move: int) -> None:
    prey, ammo, site = word(move, 0), word(move, 1), p.sites[place]
    home.goods[MEAT] += meat_from(box, p, home, prey)
    aid = use(box, home, first_few(home, ready(box, home, HUNT_STRENGTH), word(move, 2)))
    p.actions -= max(1, box.prey[prey].endurance + harm(box, p, home, TOUGH_PREY) - ammo - aid)
    home.used |= ready(box, home, HUNT_MEAT)
    home.goods[AMMO] -= ammo
    home.kills[prey] += 1
    if prey == site.quarry:
        site.quarry = NONE
        push(p, NEXT_PREY, 0, place, 0)
    else:
        use_first(box, home, TRACK)
        site.pool[prey] -= 1


def find(box: Box, p: Position, seat: int, city: int, tile: int) -> None:
    home, site = p.homes[seat], p.sites[city]
    site.stock -= 1
    if site.fixed:
        site.fixed -= 1
        for at in range(site.fixed):
            site.order[at] = site.order[at + 1]
        site.order[site.fixed] = 0
        if not site.fixed:
            site.seen_by = 0
    else:
        site.pool[tile] -= 1
    for kind in range(KINDS):
        home.goods[kind] += box.tiles[tile].gives[kind]
    irradiate(box, p, seat, -box.tiles[tile].cures)
    if box.tiles[tile].empty and p.round:
        produce(box, home, first_of(home, ready(box, home, SCAVENGE)))


def see(p: Position, seat: int, city: int, tile: int) -> None:
    site = p.sites[city]
    site.pool[tile] -= 1
    site.order[site.fixed] = tile
    site.fixed += 1
    site.seen_by |= 1 << seat
    push(p, SEEING, seat, city, 0)
