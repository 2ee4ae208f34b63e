"""What each city's gaps leave open on the next turn, to the viewer and to the rival who moves soonest."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.maya.advice.kernel.appeal import edge, strongest_rival
from boardgames_qt.games.maya.advice.kernel.forecast import Forecast, Prospects
from boardgames_qt.games.maya.advice.kernel.position import (
    BYTE,
    FIELD,
    FREE,
    OPEN,
    PAID,
    SITES,
    SPACES,
    TEMPLE,
    Box,
    City,
    Position,
    lone,
    lowest,
)
from boardgames_qt.native.layouts import Byte, Int, Real, layout
from boardgames_qt.native.primitives import clone, new


@layout
class Opening(Structure):
    """One seat's at one city, in points."""

    expanding: Real
    planting: Real
    """For the city alone, with one tile or with a chain that fills every gap."""
    scoring: Real
    """The best group that a tile in a gap would also score."""


@layout
class Openings(Structure):
    seats: Annotated[list[Int], 2]
    links: Annotated[list[Int], SITES]
    """Twice the pairs of gaps that touch."""
    sealable: Annotated[list[Int], SITES]
    """Whether some expansion would leave fewer gaps."""
    at: Annotated[list[list[Opening]], SITES, 2]


@layout
class Rings(Structure):
    count: Int
    sites: Annotated[list[Int], SPACES]
    gaps: Annotated[list[Byte], SPACES]


def find_openings(box: Box, p: Position, f: Forecast, viewer: int, found: Openings) -> None:
    rings = new(Rings)
    found.seats[0], found.seats[1] = viewer, (viewer + 1) % p.players if f.mover == viewer else 1 * f.mover
    _mark_rings(box, p, rings)
    for at in range(rings.count):
        space = rings.gaps[at] & BYTE
        sites = 1 * rings.sites[space]
        while sites:
            if p.cities[lowest(sites)].stage == OPEN:
                _try_gap(box, p, f, rings, space, lowest(sites), found)
            sites &= sites - 1
    for site in range(box.sites):
        city = p.cities[site]
        if city.stage == OPEN and city.gaps:
            joined = found.links[site] >= 2 * (city.gaps - 1)
            for side in range(2):
                seat = found.seats[side]
                found.at[site][side].planting = _by_planting(box, p, city, seat, f.seats[seat], joined)


def _mark_rings(box: Box, p: Position, rings: Rings) -> None:
    for space in range(box.spaces):
        bit = box.site_bit[p.on[space]]
        if bit and p.cities[p.on[space] - TEMPLE].stage != PAID:
            for side in range(6):
                near = box.neighbours[space][side]
                rings.gaps[rings.count] = near
                rings.count += 1 if (p.on[near] == FREE) & (rings.sites[near] == 0) else 0
                rings.sites[near] |= bit


def _try_gap(box: Box, p: Position, f: Forecast, rings: Rings, space: int, site: int, found: Openings) -> None:
    city = p.cities[site]
    grown = clone(city)
    for direction in range(6):
        near = box.neighbours[space][direction]
        on, ringed = p.on[near], rings.sites[near] >> site & 1
        if on == FREE:
            found.links[site] += ringed
            grown.gaps += 1 - ringed
        elif on >= FIELD:
            owner = (on - FIELD) >> 4
            grown.crops[owner] += (1 - ringed) * (1 + on % 2)
            if owner == found.seats[0] or owner == found.seats[1]:
                opening = found.at[site][0 if owner == found.seats[0] else 1]
                score = 1.0 * p.weight[p.head[near] & BYTE] * f.seats[owner].suits[(on & 15) >> 1].holds
                opening.scoring = max(1.0 * opening.scoring, score)
    if not lone(rings.sites[space]):
        return
    if grown.gaps == city.gaps:
        found.sealable[site] = 1
    for side in range(2):
        seat, opening = found.seats[side], found.at[site][side]
        after = edge(box, city.size + 1, grown.gaps - 1, grown.crops[seat], strongest_rival(p, grown, seat))
        gain = after - edge(box, city.size, city.gaps, city.crops[seat], strongest_rival(p, city, seat))
        if f.seats[seat].turns > 0:
            opening.expanding = max(1.0 * opening.expanding, gain)


def _by_planting(box: Box, p: Position, city: City, seat: int, own: Prospects, joined: bool) -> float:
    if own.turns == 0 or not own.held:
        return 0.0
    mine, theirs, double = city.crops[seat], strongest_rival(p, city, seat), own.doubles / (own.doubles + 0.4)
    after = (1 - double) * edge(box, city.size, city.gaps - 1, mine + 1, theirs)
    after += double * edge(box, city.size, city.gaps - 1, mine + 2, theirs)
    if joined and 1 < city.gaps <= min(4, 1 * own.held):
        filled = edge(box, city.size, 0, mine + city.gaps + int(double + 0.3), theirs)
        after += max(0.0, filled - after) * max(0.0, min(1.0, (own.longest + 1.5 - city.gaps) / 2))
    return after - edge(box, city.size, city.gaps, mine, theirs)
