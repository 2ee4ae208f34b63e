"""A position's signs: the clock, the danger on the board and who can reach it, and each seat's lot."""

from boardgames_qt.games.pandemic.advice.kernel.outlook import AHEAD, Outlook, Spot
from boardgames_qt.games.pandemic.advice.kernel.position import (
    COLOURS,
    DISCARDED,
    EVENTS,
    FULL,
    KNOWN,
    NONE,
    PLANNER,
    POOL,
    QUARANTINE,
    RESEARCHER,
    SEATS,
    Box,
    Position,
    cubes,
)
from boardgames_qt.games.pandemic.advice.kernel.progress import read_progress
from boardgames_qt.games.pandemic.advice.kernel.signs import ColourSigns, SeatSigns, Signs, TableSigns
from boardgames_qt.games.pandemic.advice.kernel.travel import Travel, by_air, on_foot, plan_travel
from boardgames_qt.native.primitives import clear


def read(box: Box, p: Position, outlook: Outlook, travel: Travel, signs: Signs) -> None:
    """Figures that a pack can take far beyond the printed game's are capped at about what the network has met."""
    clear(signs)
    plan_travel(box, p, outlook, travel)
    _read_table(box, p, outlook, travel, signs.table)
    for order in range(box.players):
        _read_seat(box, p, outlook, travel, order, signs.seats[order])
    for at in range(outlook.spot_count):
        _read_spot(box, p, travel, outlook.spots[at], signs)
    table = signs.table
    table.pressure = min(3.0, table.bursts_later / (box.outbreak_limit - p.outbreaks))
    for colour in range(COLOURS):
        own = signs.colours[colour]
        if colour >= box.colours:
            own.cured = own.eradicated = 1
            continue
        _read_supply(box, p, outlook, colour, own)
        if not p.cured[colour]:
            table.cards_missing += min(5, read_progress(box, p, outlook, travel, colour, own)) / 8


def _read_table(box: Box, p: Position, outlook: Outlook, travel: Travel, signs: TableSigns) -> None:
    cures_left = max(1, box.colours - p.cures)
    signs.cards_due = outlook.cards_due
    signs.players[box.players - 2] = signs.cures_left[cures_left - 1] = 1
    signs.time = min(28, outlook.turns) / 12
    signs.turns_left[min(10, outlook.turns) - 1] = 1
    signs.haste = 2 * cures_left / (outlook.turns + 1)
    signs.outbreaks = max(0, 8 - box.outbreak_limit + p.outbreaks) / 4
    signs.outbreaks_left[max(1, min(6, box.outbreak_limit - p.outbreaks)) - 1] = 1
    signs.rate, signs.next_rate = min(5, box.rates[p.epidemics]) - 2, min(5, box.rates[p.epidemics + 1]) - 2
    signs.epidemics_left = outlook.epidemics_left / 3
    signs.epidemic_density = 6 * outlook.epidemics_left / (p.deck + 4)
    for ahead in range(AHEAD):
        signs.strikes[ahead] = outlook.strikes[ahead]
    signs.discards, signs.on_top = min(30, outlook.discards) / 10, min(30, outlook.on_top) / 10
    signs.quiet = p.quiet * outlook.cards_due
    signs.stations, signs.remoteness = (min(6, p.stations) - 1) / 2, min(5.0, travel.remoteness) - 2.5
    for seat in range(box.players):
        signs.roles[box.ability[seat]] = 1
    for event in range(box.cities, box.cards):
        if p.place[event] < POOL:
            signs.events_held[box.effect[event]] += 1
        elif p.place[event] <= KNOWN:
            signs.events_to_come[box.effect[event]] = 1
    signs.events_to_store = signs.roles[PLANNER] * min(3, p.held[DISCARDED][EVENTS]) / 2


def _read_seat(box: Box, p: Position, outlook: Outlook, travel: Travel, order: int, signs: SeatSigns) -> None:
    who = travel.travellers[order]
    seat, room = who.seat, box.hand_limit - p.size[who.seat]
    signs.present = signs.role[who.ability] = signs.order[order] = 1
    signs.last = order == box.players - 1
    for turns in range(3):
        signs.turns_left[turns] = outlook.turns <= order + turns * box.players
    signs.hand = min(8, p.size[seat]) / 5
    signs.overflow[0], signs.overflow[1] = room <= 1, room <= 0
    signs.loose, signs.events = who.ticket_count / 3, p.held[seat][EVENTS]
    for colour in range(box.colours):
        if p.cured[colour]:
            signs.spent += p.held[seat][colour] / 2
        else:
            signs.sets += p.held[seat][colour] > 1
    signs.at_station, signs.station_steps = p.station[who.city], min(6, travel.to_station[who.city]) / 3
    signs.holds_own_city = p.place[who.city] == seat
    signs.roads = (min(7, box.degree[who.city]) - 3.5) / 2
    for other in range(box.players):
        mate = travel.travellers[other]
        if other != order:
            signs.company += mate.city == who.city
            if mate.ability == RESEARCHER:
                signs.researcher_nearness = max(0, 5 - on_foot(box, travel, who, mate.city)) / 4


def _read_spot(box: Box, p: Position, travel: Travel, spot: Spot, signs: Signs) -> None:
    city, colour = spot.city, spot.colour
    count = cubes(p, city, colour)
    if not count:
        return
    table, own = signs.table, signs.colours[colour]
    now, soon, later = 1.0 * spot.risk.now, 1.0 * spot.risk.soon, 1.0 * spot.risk.later
    if table.roles[QUARANTINE]:
        for seat in range(box.players):
            if box.ability[seat] == QUARANTINE and box.distance[p.pawns[seat]][city] <= 1:
                # The guard holds until its next turn, and may stay.
                now, soon, later = 0.0, 0.5 * (soon - now) * (travel.order[seat] == 0), 0.6 * (later - now)
    table.now[count - 1] += now
    table.soon[count - 1] += soon / 2
    table.later[count - 1] += later / 3
    table.exposed[count - 1] += spot.risk.exposed / 4
    table.unexposed[count - 1] += (1 - spot.risk.exposed) / 4
    table.buried += 4 * spot.risk.buried
    own.cities += 0.2
    trouble = 0.03 + 0.1 * later
    if count == FULL:
        chain = _chain(box, p, city, colour)
        fatal = int(chain) + p.outbreaks >= box.outbreak_limit or box.degree[city] > p.supply[colour]
        trouble = (0.15 + 0.5 * (soon + later)) * chain
        table.bursts_now += now * chain
        table.bursts_soon += soon * chain / 2
        table.bursts_later += later * chain / 2
        table.worst_burst = max(table.worst_burst, soon * chain / 2)
        table.fatal_now += now * fatal
        table.fatal_soon += soon * fatal
        own.bursts_now += now * chain * box.degree[city] / 4
        own.bursts_later += later * chain * box.degree[city] / 8
    elif count > 1:
        trouble = 0.06 + 0.3 * later
        own.pairs_later += later / 2
    rescuer = _read_reach(box, p, travel, spot, trouble, signs)
    if count > 1:
        table.hot_remoteness += trouble * min(4, travel.to_station[city]) / 6
    if count == FULL:
        table.full_by_rescuer[rescuer] += trouble / 2
        table.urgent_unreached += soon * (rescuer > 0)
    elif count > 1 and rescuer == SEATS:
        table.pairs_unreached += later / 2


def _chain(box: Box, p: Position, city: int, colour: int) -> float:
    """About how many outbreaks one here would lead to."""
    chain = 1.0
    for at in range(box.degree[city]):
        count = cubes(p, box.neighbours[city][at], colour)
        chain += (count == FULL) + 0.2 * (count == FULL - 1)
    return min(4.0, chain)


def _read_reach(box: Box, p: Position, travel: Travel, spot: Spot, trouble: float, signs: Signs) -> int:
    """Returns the first to act who could get there and treat, or SEATS."""
    rescuer, count = SEATS, cubes(p, spot.city, spot.colour)
    for order in range(box.players):
        who, own = travel.travellers[order], signs.seats[order]
        spare = min(4, box.actions - on_foot(box, travel, who, spot.city))
        if spare > 0:
            rescuer = min(rescuer, order)
            own.worst_within[spare - 1] = max(own.worst_within[spare - 1], trouble)
            own.trouble_near += trouble * spare / 6
            own.cubes_near += count * spare / 32
            own.cured_cubes_near += p.cured[spot.colour] * count * spare / 16
        elif count == FULL and by_air(box, who, spot.city, NONE) < box.actions:
            rescuer = min(rescuer, order)
            own.worst_by_air = max(own.worst_by_air, trouble)
    return rescuer


def _read_supply(box: Box, p: Position, outlook: Outlook, colour: int, signs: ColourSigns) -> None:
    supply, inflow = p.supply[colour], outlook.inflow[colour]
    placed = box.cubes[colour] - supply
    signs.cured, signs.eradicated = p.cured[colour], p.eradicated[colour]
    if p.eradicated[colour]:
        return
    signs.cubes = min(26, placed) / 10
    signs.supply_low[0], signs.supply_low[1] = max(0, 12 - supply) / 6, max(0, 7 - supply) / 4
    signs.supply_low[2] = max(0, 3 - supply) / 2
    signs.inflow_now, signs.inflow_later = inflow.now / 2, inflow.later / 6
    signs.shortfall_now = min(3.0, (inflow.now + 3 * signs.bursts_now) / (supply + 1))
    signs.shortfall_soon = min(3.0, (inflow.later + 4 * signs.bursts_later) / (supply + 3))
    signs.nearly_gone[0], signs.nearly_gone[1] = max(0, 3 - placed) / 2, max(0, 6 - placed) / 5
