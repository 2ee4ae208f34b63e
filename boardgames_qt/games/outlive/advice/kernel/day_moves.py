"""The moves worth trying by day. Nothing free is left unused, and no action is while there is a use for it."""

from boardgames_qt.contest.kernel.terms import Moves, offer
from boardgames_qt.games.outlive.advice.kernel.day import dam_toll, destinations, search_aids, strength_at, targets
from boardgames_qt.games.outlive.advice.kernel.home import (
    first_few,
    harm,
    key_of,
    open_rooms,
    owned,
    power,
    ready,
    ready_at,
)
from boardgames_qt.games.outlive.advice.kernel.position import (
    AIM,
    AIRLOCK,
    AMMO,
    ANIMALS,
    ARMOUR,
    BASE,
    BONUS,
    CHIP,
    CITY,
    COLLECT,
    EXTORT,
    EXTORTED,
    GIVE,
    GUARD,
    HEROES,
    HOUSE,
    HUNT,
    HUNT_STRENGTH,
    HUNTED,
    KINDS,
    MATERIALS,
    MOVE,
    NONE,
    PASS,
    PEEK,
    PEEKS,
    PLACES,
    PRESS,
    RESIST,
    SALVAGE,
    SEARCH,
    SEAWEED,
    STAY,
    SUPPLIES,
    TOUGH_PREY,
    TRACK,
    USE,
    WILDS,
    Box,
    Home,
    Position,
    Step,
    lowest,
    move_of,
    ones,
    simple,
)

ALL_STANDING = (1 << HEROES) - 1


def offer_each(moves: Moves, verb: int, bits: int) -> None:
    while bits:
        offer(moves, simple(verb, lowest(bits)))
        bits &= bits - 1


def offer_cards(home: Home, moves: Moves, verb: int, slots: int) -> None:
    while slots:
        offer(moves, simple(verb, key_of(home, lowest(slots))))
        slots &= slots - 1


def kinds_held(home: Home, among: int) -> int:
    for kind in range(KINDS):
        if not home.goods[kind]:
            among &= ~(1 << kind)
    return among


def _worth_a_look(box: Box, p: Position, seat: int, place: int) -> bool:
    site = p.sites[place]
    unknown = box.places[place].kind == CITY and site.stock > 0 and not site.seen_by >> seat & 1
    return unknown and ready(box, p.homes[seat], PEEKS) > 0


def list_walks(box: Box, p: Position, seat: int, moves: Moves) -> None:
    """A look that is still unused comes before the day's last walk, if a city is in reach."""
    home, reach = p.homes[seat], 0
    for hero in range(HEROES):
        if not home.standing >> hero & 1:
            ends = destinations(box, p, home, hero)
            reach |= ends
            while ends:
                offer(moves, move_of(MOVE, home.heroes[hero], lowest(ends), 0))
                ends &= ends - 1
    cities = 0
    for place in range(PLACES):
        if reach >> place & 1 and _worth_a_look(box, p, seat, place):
            cities |= 1 << place
    if cities and ones(home.standing) == HEROES - 1:
        moves.count = 0
    offer_each(moves, PEEK, cities)
    for hero in range(HEROES):
        if not reach and not home.standing >> hero & 1:
            offer(moves, simple(STAY, home.heroes[hero]))


def list_aims(box: Box, p: Position, home: Home, moves: Moves) -> None:
    pressing = ready(box, home, PRESS)
    slot = lowest(pressing if pressing else ready(box, home, EXTORT))
    rivals = targets(p) if pressing else targets(p) & ~p.extorted
    while rivals:
        offer(moves, move_of(AIM, key_of(home, slot), lowest(rivals), 0))
        rivals &= rivals - 1


def list_defences(box: Box, p: Position, step: Step, moves: Moves) -> None:
    home = p.homes[step.seat]
    shields = ready(box, home, ARMOUR)
    if strength_at(box, home, step.what % PLACES) == box.weakest:
        shields |= ready(box, home, GUARD)
    if shields:
        offer_cards(home, moves, USE, shields)
        return
    if home.goods[AMMO]:
        offer(moves, RESIST)
    if step.what >= EXTORTED:
        offer(moves, PASS)
    else:
        offer_each(moves, GIVE, kinds_held(home, SUPPLIES | MATERIALS))


def list_welcomes(box: Box, home: Home, moves: Moves) -> None:
    """A survivor is turned away only when taking them in would mean another room to feed."""
    rooms, free = open_rooms(home), home.airlock < box.airlock
    if free:
        offer(moves, simple(HOUSE, AIRLOCK))
    offer_cards(home, moves, HOUSE, rooms)
    for slot in range(home.size):
        free = free or (rooms >> slot & 1 > 0 and home.crews[slot] > 0)
    if box.may_decline and not free:
        offer(moves, PASS)


def list_actions(box: Box, p: Position, step: Step, moves: Moves) -> None:
    """A hunt or the seaweed comes first, and then all that the other actions can collect."""
    home, place, site = p.homes[step.seat], step.what, p.sites[step.what]
    kind, idle = box.places[place].kind, True
    if kind == CITY:
        _list_in_city(box, p, step.seat, place, moves)
        return
    toll, useful = dam_toll(box, home, place, step.count), 0
    if site.stock and home.goods[CHIP] >= toll:
        useful = max(1, site.stock - power(box, home, ready_at(box, home, BONUS, place)))
        offer(moves, simple(COLLECT, min(p.actions, useful)))
        idle = toll > 0 and min(p.actions, site.stock) == 1
    if kind == BASE and p.seaweed:
        offer(moves, SEAWEED)
        idle = False
    if kind == WILDS and not step.count & HUNTED and site.quarry != NONE:
        for prey in range(ANIMALS):
            if prey == site.quarry or (site.pool[prey] and ready(box, home, TRACK)):
                idle = not _list_hunts(box, p, home, prey, useful, moves) and idle
    if idle:
        offer(moves, PASS)


def _list_hunts(box: Box, p: Position, home: Home, prey: int, useful: int, moves: Moves) -> bool:
    """Ammo is not fired to save an action that has no other use. Returns whether a hunt needs none."""
    whole, aids = box.prey[prey].endurance + harm(box, p, home, TOUGH_PREY), ready(box, home, HUNT_STRENGTH)
    most, free = min(ones(aids), whole - 1), False
    for count in range(most + 1):
        rest = max(1, whole - power(box, home, first_few(home, aids, count)))
        least = max(0, rest - p.actions)
        if count < most and (least or home.standing == ALL_STANDING):
            continue
        dearest = min(rest - 1, max(least, rest - p.actions + useful)) if count == most else 0
        for ammo in range(least, min(home.goods[AMMO], dearest) + 1):
            offer(moves, move_of(HUNT, prey, ammo, count))
            free = free or ammo == 0
    return free


def _list_in_city(box: Box, p: Position, seat: int, city: int, moves: Moves) -> None:
    home, site, items = p.homes[seat], p.sites[city], 0
    if _worth_a_look(box, p, seat, city):
        offer(moves, simple(PEEK, city))
        return
    if site.stock:
        offer(moves, SEARCH)
        aids = 0 if box.each_city or home.standing == ALL_STANDING else search_aids(box, home, site)
        if aids and site.stock < p.actions + power(box, home, aids):
            offer(moves, simple(SEARCH, 1))
    for at in range(3):
        if site.shown[at]:
            items |= 1 << site.shown[at]
    offer_each(moves, SALVAGE, items & ~owned(home))
    if not moves.count:
        offer(moves, PASS)
