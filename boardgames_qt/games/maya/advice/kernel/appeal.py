"""A glance at what one tile would gain, in points. It shortens the list of moves, and finishes a turn half made."""

from boardgames_qt.games.maya.advice.kernel.position import (
    ADDING,
    BYTE,
    FAR_AHEAD,
    FIELD,
    FREE,
    SOWING,
    SPENDING,
    TOPPING,
    WIDE_OPEN,
    Box,
    City,
    Position,
    chain_crop,
    chain_head,
    group_beside,
    lay,
    lowest,
    sites_beside,
)
from boardgames_qt.games.maya.advice.kernel.rules import harvest, spend

HOPELESS = -9999.0


def edge(box: Box, size: int, gaps: int, mine: int, theirs: int) -> float:
    """What a city promises a seat over its strongest rival there."""
    gaps = min(gaps, WIDE_OPEN)
    sway = box.sway[gaps][FAR_AHEAD + max(-FAR_AHEAD, min(FAR_AHEAD, mine - theirs))]
    placed = (min(1, mine) - min(1, theirs)) * 3 / (gaps + 3)
    return (box.first[size] - box.second[size] + 0.4 * gaps) * sway + box.second[size] * placed


def strongest_rival(p: Position, city: City, seat: int) -> int:
    most = 0
    for other in range(p.players):
        if other != seat:
            most = max(most, 1 * city.crops[other])
    return most


def _city_gain(box: Box, p: Position, sites: int, symbols: int) -> float:
    gain = 0.0
    while sites:
        city = p.cities[lowest(sites)]
        mine, theirs = city.crops[p.active], strongest_rival(p, city, p.active)
        gain += edge(box, city.size, city.gaps - 1, mine + symbols, theirs)
        gain -= edge(box, city.size, city.gaps, mine, theirs)
        sites &= sites - 1
    return gain


def _group_gain(box: Box, p: Position, space: int, crop: int) -> float:
    """From the groups that a tile of this crop would join, and those that it would crowd. -1 is no crop."""
    gain, scoring = 0.0, chain_head(p) if p.laid else -1
    for side in range(6):
        head = group_beside(box, p, space, side)
        if head < 0:
            if crop >= 0 and p.on[box.neighbours[space][side]] == FREE:
                gain += 0.2
        elif head != scoring:
            owner, room = (p.on[head] - FIELD) >> 4, min(WIDE_OPEN, 1 * p.room[head])
            if owner == p.active and (p.on[head] & 15) >> 1 == crop:
                gain += p.weight[head] * (1.5 if p.laid else 1.0)
            else:
                loss = 1.5 * p.weight[head] * (box.lasting[room] - box.lasting[room - 1])
                gain += -loss if owner == p.active else loss / (p.players - 1)
    return gain


def planting_appeal(box: Box, p: Position, tile: int, space: int) -> float:
    symbols = 1 + tile % 2
    gain = _group_gain(box, p, space, tile >> 1) + _city_gain(box, p, sites_beside(box, p, space), symbols)
    return gain + (symbols if p.last_round else 0.5 * symbols)


def best_sowing(box: Box, p: Position, space: int) -> int:
    """The tile to begin with."""
    seat, sites, best, most = p.seats[p.active], sites_beside(box, p, space), 0, HOPELESS
    single, double = _city_gain(box, p, sites, 1), _city_gain(box, p, sites, 2) + 0.3
    for crop in range(box.crops):
        singles, doubles = seat.rack[2 * crop], seat.rack[2 * crop + 1]
        if singles or doubles:
            gain = (singles + 2 * doubles) * (1.0 if p.last_round else 0.2) + (double if doubles else single)
            gain += _joined(box, p, space, crop)
            if gain > most:
                best, most = 2 * crop + (1 if doubles else 0), gain
    return best


def _joined(box: Box, p: Position, space: int, crop: int) -> int:
    weight, kind = 0, (FIELD >> 1) + 8 * p.active + crop
    for side in range(6):
        if p.on[box.neighbours[space][side]] >> 1 == kind:
            head = group_beside(box, p, space, side)
            if head >= 0:
                weight += p.weight[head]
    return weight


def expansion_appeal(box: Box, p: Position, space: int) -> float:
    site = lowest(sites_beside(box, p, space))
    city = p.cities[site]
    mine, theirs = 1 * city.crops[p.active], strongest_rival(p, city, p.active)
    before, gaps = edge(box, city.size, city.gaps, mine, theirs), city.gaps - 1
    for side in range(6):
        near = box.neighbours[space][side]
        if (p.on[near] == FREE or p.on[near] >= FIELD) and not sites_beside(box, p, near) >> site & 1:
            if p.on[near] == FREE:
                gaps += 1
            elif (p.on[near] - FIELD) >> 4 == p.active:
                mine += 1 + p.on[near] % 2
            else:
                theirs += 1 + p.on[near] % 2
    return edge(box, city.size + 1, gaps, mine, theirs) - before + _group_gain(box, p, space, -1)


def _least_useful(box: Box, p: Position) -> int:
    seat, best, least = p.seats[p.active], 0, -HOPELESS
    for tile in range(2 * box.crops):
        if seat.rack[tile] if seat.held else seat.stack[tile]:
            single = tile & ~1
            use = 3.0 * (tile % 2) + seat.rack[single] + 0.5 * seat.stack[single]
            use += 1.5 * (box.copies[single] - seat.unplanted[single])
            use += 2.5 * (box.copies[single + 1] - seat.unplanted[single + 1])
            if use < least:
                best, least = tile, use
    return best


def _add_one(box: Box, p: Position) -> bool:
    """Add the tile that gains most, if any gains more than it would on a later turn."""
    seat, single = p.seats[p.active], 2 * chain_crop(p)
    if not seat.rack[single] and not seat.rack[single + 1]:
        return False
    tile = single + (1 if seat.rack[single + 1] else 0)
    best, most = -1, 0.0 if p.last_round else 2.2 + 0.3 * p.weight[chain_head(p)]
    for at in range(p.laid):
        for side in range(6):
            space = 1 * box.neighbours[p.chain[at] & BYTE][side]
            if p.on[space] == FREE:
                gain = planting_appeal(box, p, tile, space)
                if gain > most:
                    best, most = space, gain
    if best >= 0:
        lay(box, p, tile, best)
    return best >= 0


def finish_turn(box: Box, p: Position, viewer: int) -> None:
    """Take the turn as far as its draws, in a likely way. Only the viewer's own rack is planted from."""
    if SPENDING <= p.step <= TOPPING:
        spend(box, p, _least_useful(box, p))
    elif p.step == SOWING and p.active == viewer:
        lay(box, p, best_sowing(box, p, p.target), p.target)
    if p.step == ADDING:
        while p.active == viewer and _add_one(box, p):
            pass
        harvest(box, p)
