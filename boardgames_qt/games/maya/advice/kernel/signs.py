"""What the network reads. A turn half made is read as it would probably end.

Points are scaled by how much is still to happen, so that the same lead counts for more as the end nears.
"""

from boardgames_qt.games.maya.advice.kernel.appeal import finish_turn
from boardgames_qt.games.maya.advice.kernel.forecast import Forecast, Prospects, foresee
from boardgames_qt.games.maya.advice.kernel.openings import Opening, Openings, find_openings
from boardgames_qt.games.maya.advice.kernel.position import (
    ACTING,
    ADDING,
    DRAWING,
    LONG_GAME,
    OPEN,
    SOWING,
    SPENDING,
    Box,
    Position,
    chain_crop,
)
from boardgames_qt.games.maya.advice.kernel.sign_layouts import (
    SUITS,
    THINGS,
    OpeningSigns,
    RivalSigns,
    Signs,
    TableSigns,
    ThingSigns,
)
from boardgames_qt.native.primitives import clone, new

TURN_MARKS = (0, 1, 2, 4, 7, 11)
LEAD_MARKS = (-4, -2, -1, 0, 1, 2, 4)


def _bounded(sign: float) -> float:
    return max(-8.0, min(8.0, sign))


def _ramp(sign: float) -> float:
    return max(0.0, min(1.0, sign))


def read(box: Box, p: Position, seat: int, signs: Signs) -> None:
    if not ACTING < p.step < DRAWING:
        _read_between_turns(box, p, seat, signs)
        return
    if p.step <= SPENDING:
        signs.table.step[p.step - SOWING] = 1
    if p.step == ADDING and p.active == seat:
        single = 2 * chain_crop(p)
        signs.table.more_to_add = (p.seats[seat].rack[single] + p.seats[seat].rack[single + 1]) / 3
    ended = clone(p)
    finish_turn(box, ended, seat)
    _read_between_turns(box, ended, seat, signs)


def _read_between_turns(box: Box, p: Position, seat: int, signs: Signs) -> None:
    f, table = new(Forecast), signs.table
    foresee(box, p, seat, f)
    own, chief, others = f.seats[seat], (seat + 1) % p.players, 0.0
    unit = 1.0 * box.unit[min(LONG_GAME, int(2 * f.turns / p.players + 0.5))]
    _read_seat(box, p, f, seat, unit, table.own)
    for after in range(1, p.players):
        rival = (seat + after) % p.players
        _read_seat(box, p, f, rival, unit, signs.rivals[after - 1])
        signs.rivals[after - 1].behind = _bounded((own.total - f.seats[rival].total) * unit)
        others += f.seats[rival].total
        if f.seats[rival].total > f.seats[chief].total:
            chief = rival
    _read_lead(own, f.seats[chief], unit, table)
    table.mean_lead = _bounded((own.total - others / (p.players - 1)) * unit)
    for at in range(6):
        table.turns[at] = _ramp((own.turns - TURN_MARKS[at]) / (1 + at * at // 4))
    table.unit, table.expansions, table.due = 2 * unit, _bounded(f.expansions / 20), p.due / 3
    table.finished = 1 if own.turns == 0 else 0
    if p.players > 2:
        table.crowd[p.players - 3] = 1
    for crop in range(box.crops):
        if not own.stacked and own.suits[crop].held > own.held - 0.01:
            table.can_go_out = 1
    _read_cities(box, p, f, seat, chief, unit, signs)


def _read_lead(own: Prospects, chief: Prospects, unit: float, table: TableSigns) -> None:
    lead = (own.total - chief.total) * unit
    table.lead, table.bounded_lead = lead / (1 + abs(lead) / 16), lead / (1 + abs(lead))
    table.plain_lead = _bounded((own.total - chief.total) / 20)
    table.points = _bounded((own.points - chief.points) * unit)
    table.cities = _bounded((own.cities - chief.cities) * unit)
    table.planting = _bounded((own.planting - chief.planting) * unit)
    table.next_score = _bounded((own.next_score - chief.next_score) * unit)
    table.rack = (own.rack - chief.rack) * unit


def _read_seat(box: Box, p: Position, f: Forecast, seat: int, unit: float, signs: RivalSigns) -> None:
    own = f.seats[seat]
    signs.present, signs.moves_next, signs.to_come = 1, 1 if seat == f.mover else 0, own.to_come
    signs.place = (seat - p.first + p.players) % p.players / 3
    signs.cities, signs.planting = _bounded(own.cities * unit / 2), _bounded(own.planting * unit / 3)
    if own.turns == 0:
        return
    signs.next_score = _bounded(own.next_score * unit)
    signs.held, signs.stacked, signs.full = own.held / 7, own.stacked / 27, _ramp((own.held - 5) / 2)
    for at in range(3):
        signs.short[at] = 1 if own.held <= at else 0
        signs.last_draws[at] = 1 if own.stacked <= at * box.draw else 0
        signs.nearly_out[at] = 1 if own.held + own.stacked <= 1 << at else 0
    signs.slack, signs.doubles, signs.longest = (
        _bounded((own.stamina - own.turns) / 4),
        own.doubles / 2,
        own.longest / 5,
    )
    for rank in range(min(SUITS, 1 * box.crops)):
        suit, shown = own.suits[own.order[rank]], signs.suits[rank]
        shown.weight = _bounded(suit.weight * unit * min(1.0, suit.supply))
        shown.cramped = shown.weight * _ramp((6 - suit.room) / 5)
        shown.last_gap = shown.weight * _ramp((3 - suit.room) / 2)
        shown.held, shown.supply = suit.held / 3, suit.supply / 6
        shown.promise, shown.others = _bounded(suit.promise * unit / 2), _bounded(suit.others * unit)


def _read_cities(box: Box, p: Position, f: Forecast, seat: int, chief: int, unit: float, signs: Signs) -> None:
    """Those that pay something come first."""
    if f.turns == 0:
        return
    count, found = 0, new(Openings)
    find_openings(box, p, f, seat, found)
    for bare in range(2):
        for site in range(box.sites):
            city = p.cities[site]
            if city.stage == OPEN and city.gaps and (city.size == 0) == (bare == 1):
                signs.table.open_cities += 0.2
                signs.table.room += city.room / 16
                if count < THINGS:
                    thing = signs.things[count]
                    thing.mine = _bounded(f.awards[site][seat] * unit)
                    thing.edge = _bounded((f.awards[site][seat] - f.awards[site][chief]) * unit)
                    thing.stake = _bounded((box.first[city.size] + 2) * unit / 2)
                    _read_standing(p, f, site, seat, thing)
                    thing.scattered = min(4, city.gaps - found.links[site] // 2) / 3
                    thing.sealable = thing.stake * found.sealable[site] / city.gaps
                    for side in range(2):
                        _read_opening(found.at[site][side], unit, thing.openings[side], signs.table.openings[side])
                    count += 1


def _read_opening(opening: Opening, unit: float, signs: OpeningSigns, best: OpeningSigns) -> None:
    signs.expanding, signs.planting = _bounded(opening.expanding * unit), _bounded(opening.planting * unit)
    signs.both = _bounded((1.0 * opening.planting + opening.scoring) * unit)
    best.expanding, best.planting = max(best.expanding, signs.expanding), max(best.planting, signs.planting)
    best.both = max(best.both, signs.both)


def _read_standing(p: Position, f: Forecast, site: int, seat: int, thing: ThingSigns) -> None:
    city, stake, best, second = p.cities[site], thing.stake, 0, 0
    for other in range(p.players):
        if other != seat:
            best, second = max(best, 1 * city.crops[other]), max(second, min(best, 1 * city.crops[other]))
    mine, movers = city.crops[seat], city.crops[f.mover]
    lead = mine - best
    thing.present, thing.gaps, thing.room = 1, min(16, 1 * city.gaps) / 10, min(10, 1 * city.room) / 6
    thing.no_room, thing.lead = 0 if city.room else 1, max(-8, min(8, lead)) / 5
    for at in range(4):
        thing.closing[at] = stake if city.gaps <= at + 1 + at // 3 else 0.0
    for mark in range(7):
        thing.ahead[mark] = stake / 2 if lead >= LEAD_MARKS[mark] else -stake / 2
    if p.players > 2:
        thing.over_second = stake * max(-3, min(3, mine - second)) / 3
        thing.over_mover = stake * max(-3, min(3, mine - movers)) / 3
    thing.absent, thing.alone = 0.0 if mine else stake, 0.0 if best else stake
    if city.gaps <= min(3, 1 * f.seats[f.mover].held) and lead >= 0:
        thing.exposed = stake * _ramp((movers + city.gaps + 2 - mine) / 3) / city.gaps
    if city.gaps <= 4 and lead <= 0 and f.seats[seat].turns > 0:
        thing.within_reach = stake * _ramp((lead + min(1.0 * city.gaps + 1, f.seats[seat].longest)) / 2)
