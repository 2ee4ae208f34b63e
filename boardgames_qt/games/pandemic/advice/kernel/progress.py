"""The signs of how near each cure is."""

from ctypes import Structure

from boardgames_qt.games.pandemic.advice.kernel.outlook import Outlook
from boardgames_qt.games.pandemic.advice.kernel.position import (
    BUILDER,
    CARDS_A_TURN,
    DISPATCHER,
    KNOWN,
    NONE,
    POOL,
    RESEARCHER,
    SCIENTIST,
    SEATS,
    Box,
    Position,
)
from boardgames_qt.games.pandemic.advice.kernel.signs import ColourSigns, PlanSigns
from boardgames_qt.games.pandemic.advice.kernel.travel import FAR, Travel, Traveller, by_air, on_foot
from boardgames_qt.native.layouts import Int, layout
from boardgames_qt.native.primitives import new

NEVER = 99


@layout
class Meetings(Structure):
    """The best of the ways in which one collector could be handed cards. Turns count from the next."""

    easiest: Int
    second: Int
    third: Int
    on_foot: Int
    hand_over_turn: Int
    cure_turn: Int


def read_progress(box: Box, p: Position, outlook: Outlook, travel: Travel, colour: int, signs: ColourSigns) -> int:
    """Returns the cards that the best-placed seat lacks."""
    lead = second = NEVER * 8
    held, cheapest = 0, NEVER
    for order in range(box.players):
        seat = travel.travellers[order].seat
        held += p.held[seat][colour]
        cheapest = min(cheapest, box.cure_cost[seat])
        # Between equals the Researcher is the one to give.
        rank = 8 * _missing(box, p, seat, colour) + SEATS * (box.ability[seat] == RESEARCHER) + order
        lead, second = min(lead, rank), min(second, max(lead, rank))
    in_deck = p.held[POOL][colour] + p.held[KNOWN][colour]
    signs.held, signs.in_deck = held / 4, in_deck / 6
    signs.spare[max(0, min(4, held + in_deck - cheapest + 1))] = 1
    _read_plan(box, p, outlook, travel, colour, lead % SEATS, held, signs.lead)
    if second // 8 <= lead // 8 + 1:
        _read_plan(box, p, outlook, travel, colour, second % SEATS, held, signs.second)
    return lead // 8


def _missing(box: Box, p: Position, seat: int, colour: int) -> int:
    return max(0, box.cure_cost[seat] - p.held[seat][colour])


def _read_plan(
    box: Box, p: Position, outlook: Outlook, travel: Travel, colour: int, order: int, held: int, signs: PlanSigns
) -> None:
    who = travel.travellers[order]
    seat = who.seat
    missing, offered = _missing(box, p, seat, colour), held - p.held[seat][colour]
    signs.missing[min(4, missing)] = signs.order[order] = 1
    signs.scientist, signs.researcher = who.ability == SCIENTIST, who.ability == RESEARCHER
    signs.dispatcher = who.ability == DISPATCHER
    signs.crowded = max(0, p.size[seat] - who.ticket_count + missing - box.hand_limit) / 2
    if missing:
        signs.offered, signs.enough = min(offered, missing) / missing, offered >= missing
        _read_draws(box, p, outlook, colour, order, missing, signs)
    if missing > 3:
        return
    found = new(Meetings)
    found.easiest = found.second = found.third = found.on_foot = found.hand_over_turn = found.cure_turn = NEVER
    if missing <= 1:
        steps = _steps_to_cure(box, travel, who, colour)
        signs.station_steps, signs.station_in_reach = min(6, steps) / 3, steps < box.actions
        if not missing:
            found.cure_turn = order + box.players * (steps // box.actions)
    if missing and offered:
        _find_meetings(box, p, outlook, travel, colour, order, found, signs)
        signs.hand_over_turn[min(5, found.hand_over_turn)] = 1
        signs.nearness[0], signs.nearness_on_foot = _nearness(found.easiest), _nearness(found.on_foot)
        signs.nearness[1] = _nearness(found.second) * (missing > 1)
        signs.nearness[2] = _nearness(found.third) * (missing > 2)
    if found.cure_turn < outlook.turns:
        signs.cure_turn[min(6, found.cure_turn)] = signs.in_time = 1
        signs.slack = min(6, outlook.turns - found.cure_turn - 1) / 6


def _read_draws(
    box: Box, p: Position, outlook: Outlook, colour: int, order: int, missing: int, signs: PlanSigns
) -> None:
    """A draw is of use only if the seat has another turn after it."""
    turns = (outlook.turns - order + box.players - 1) // box.players
    draws = max(0, turns - 1 + (outlook.cards_due and order == box.players - 1))
    each = CARDS_A_TURN * p.held[POOL][colour] / max(1, p.deck)
    signs.next_draw = each * (draws > 0) * (1 + (outlook.cards_due and order == box.players - 1)) / missing
    signs.own_draws = min(3.0, each * draws) / 2
    signs.draws_suffice = min(2.0, each * draws / missing)


def _steps_to_cure(box: Box, travel: Travel, who: Traveller, colour: int) -> int:
    """To stand at a station, perhaps one that it builds."""
    steps = who.station_steps
    for at in range(who.ticket_count):
        card = who.tickets[at]
        if box.colour[card] != colour:
            steps = min(steps, 1 + travel.to_station[card], 1 + box.distance[who.city][card])
    return steps


def _nearness(steps: int) -> float:
    return max(0, 10 - steps) / 8


def _find_meetings(
    box: Box, p: Position, outlook: Outlook, travel: Travel, colour: int, order: int, found: Meetings, signs: PlanSigns
) -> None:
    who = travel.travellers[order]
    missing = _missing(box, p, who.seat, colour)
    for at in range(outlook.card_count[colour]):
        card = outlook.cards[colour][at]
        seat = p.place[card]
        if seat < SEATS and seat != who.seat and box.ability[seat] != RESEARCHER:
            steps = _meet(box, travel, colour, order, travel.order[seat], card, missing == 1, found, signs)
            _rank(found, steps)
    for other in range(box.players):
        giver = travel.travellers[other]
        gifts = min(missing, p.held[giver.seat][colour])
        if other != order and giver.ability == RESEARCHER and gifts:
            signs.gifts = gifts / 2
            last = missing if gifts == missing else 0
            steps = _meet(box, travel, colour, order, other, giver.city, last, found, signs)
            _rank(found, min(steps, _meet(box, travel, colour, order, other, who.city, last, found, signs)))
            for _ in range(gifts - 1):
                _rank(found, steps)


def _rank(found: Meetings, steps: int) -> None:
    found.third = min(found.third, max(found.second, steps))
    found.second = min(found.second, max(found.easiest, steps))
    found.easiest = min(found.easiest, steps)


def _meet(
    box: Box,
    travel: Travel,
    colour: int,
    order: int,
    other: int,
    city: int,
    last: int,
    found: Meetings,
    signs: PlanSigns,
) -> int:
    """Note a meeting in this city, and return its steps. `last` is the cards to pass if they complete the set."""
    who, giver = travel.travellers[order], travel.travellers[other]
    mine, theirs = on_foot(box, travel, who, city), on_foot(box, travel, giver, city)
    found.on_foot = min(found.on_foot, mine + theirs)
    if mine > 1:
        mine = min(mine, by_air(box, who, city, colour))
    if theirs > 1:
        theirs = min(theirs, by_air(box, giver, city, colour))
    # The Dispatcher fetches the other pawn with one action of their own.
    if who.ability == DISPATCHER and theirs:
        mine, theirs = min(mine, theirs) + 1, 0
    elif giver.ability == DISPATCHER and mine:
        mine, theirs = 0, min(mine, theirs) + 1
    remoteness = min(travel.to_station[city], 1 if who.ability == BUILDER else FAR)
    if mine + theirs < found.easiest:
        signs.collector_waits, signs.giver_waits = who.city == city, giver.city == city
        signs.meeting_remoteness = min(6, remoteness) / 3
    taken = _turn_of(box, order, mine + 1, _turn_of(box, other, theirs, NONE))
    given = _turn_of(box, other, theirs + 1, _turn_of(box, order, mine, NONE))
    found.hand_over_turn = min(found.hand_over_turn, taken, given)
    if last:
        by_taking = max(
            _turn_of(box, order, mine + last + remoteness + 1, NONE),
            _turn_of(box, order, last + remoteness + 1, taken - 1),
        )
        by_giving = _turn_of(box, order, remoteness + 1, max(given, _turn_of(box, other, theirs + last, NONE)))
        found.cure_turn = min(found.cure_turn, by_taking, by_giving)
    return mine + theirs


def _turn_of(box: Box, order: int, actions: int, after: int) -> int:
    """The turn in which a seat has made so many actions, and not before one that comes `after`. NONE for no actions."""
    if not actions:
        return NONE
    turn = order
    while actions > box.actions or turn <= after:
        turn += box.players
        actions -= box.actions
    return turn
