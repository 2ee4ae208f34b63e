"""From a position to its signs."""

from boardgames_qt.contest.kernel.terms import OVER
from boardgames_qt.games.space_park.advice.kernel.outlook import (
    Outlook,
    Survey,
    best_visit,
    burst,
    size_up,
    sort_badges,
)
from boardgames_qt.games.space_park.advice.kernel.pending import Pending, wind_up
from boardgames_qt.games.space_park.advice.kernel.plans import PACE, WIDEST, Card, appraise, in_points
from boardgames_qt.games.space_park.advice.kernel.position import (
    CHOOSING,
    CRYSTALS,
    FORBIDDEN,
    KINDS,
    NONE,
    OUTPOST,
    PASSES,
    PLACES,
    SECRET,
    SUN,
    TYPES,
    Box,
    Position,
    all_advanced,
    counts_as,
    fare,
    flown,
    has_rocket,
    most_points,
    place_in_round,
    round_of,
)
from boardgames_qt.games.space_park.advice.kernel.rules import advances_rockets, share
from boardgames_qt.games.space_park.advice.kernel.signs import (
    CLOSE,
    FARES,
    HORIZONS,
    STEPS,
    SeatSigns,
    Signs,
    TableSigns,
    ThingSigns,
)
from boardgames_qt.native.primitives import clone, new

SUN_STEPS = (1, 2, 4, 5)
SPANS = len(HORIZONS)


def read(box: Box, now: Position, seat: int, signs: Signs) -> None:
    p, pending, survey, table = clone(now), new(Pending), new(Survey), signs.table
    wind_up(box, p, seat, pending)
    sort_badges(box, p, seat, survey)
    if pending.unseen != NONE:
        survey.seats[pending.unseen].hand.hidden += 1
    for each in range(p.players):
        size_up(box, p, each, survey)
    mine = survey.seats[seat]
    _read_seat(box, p, seat, mine, pending, table.me)
    _read_clock(box, p, mine.turns, table)
    if p.players == 1:
        table.solo_lead = _clipped((mine.worth + PACE * mine.turns - box.target) * _weight(mine.turns) / 3)
        table.race = _clipped((mine.turns - mine.plan.finish) / 5)
        table.scaled_race = _clipped((mine.turns - mine.plan.finish) * _weight(mine.turns) / 3)
        _read_flip(box, p, survey, table)
    else:
        _read_rivals(box, p, seat, survey, pending, signs)
        _read_reply(box, p, seat, survey, table)
    if p.actor == OVER and pending.completing == NONE:
        table.decided = 2 * share(box, p, seat) - 1
    _read_ring(box, p, seat, survey.seats[p.active], table)
    for at in range(mine.hand.count):
        signs.things[at].held = 1.0
        _read_badge(box, p, seat, mine.hand.cards[at], signs.things[at])
    card = new(Card)
    for at in range(survey.display.count):
        appraise(box, p.seats[seat], survey.display.items[at], mine.turns, card)
        signs.things[WIDEST + at].face_up = 1.0
        _read_badge(box, p, seat, card, signs.things[WIDEST + at])


def _clipped(sign: float) -> float:
    return max(-3.0, min(3.0, sign))


def _weight(turns: float) -> float:
    """Of a lead. It falls about as the root of the turns left."""
    return 0.2 + 2.4 / (2 + turns)


def _read_seat(box: Box, p: Position, seat: int, its: Outlook, pending: Pending, signs: SeatSigns) -> None:
    me, plan = p.seats[seat], its.plan
    signs.points = min(2.0, me.points / box.target)
    for at in range(max(0, box.target - me.points), CLOSE):
        signs.close[at] = 1.0
    for kind in range(KINDS):
        signs.stock[kind] = min(12, me.stock.of[kind]) / (8 if kind == SUN else 5)
        for at in range(STEPS):
            signs.stock_steps[kind][at] = int(me.stock.of[kind] >= (SUN_STEPS[at] if kind == SUN else at + 1))
    for each in range(FORBIDDEN):
        signs.discounts[each] = min(2.0, in_points(me.off[each]))
        signs.rewards[each], signs.owned[each] = min(4, me.extra[each]) / 2, min(6, me.owned[each]) / 3
    for at in range(min(3, its.hand.size + its.hand.hidden)):
        signs.hand_steps[at] = 1.0
    signs.hidden, signs.controller = min(2, its.hand.hidden) / 2, int(p.controller == seat)
    signs.waiting, signs.moving = its.waiting, int(p.active == seat and p.step == CHOOSING and p.actor != OVER)
    signs.place = place_in_round(box, p, seat) / max(1, p.players - 1)
    signs.promise = _clipped((its.worth - me.points) / 6)
    signs.plan_badges, signs.plan_points, signs.plan_missing = plan.badges / 2, plan.points / 10, plan.missing / 4
    for kind in range(CRYSTALS):
        signs.lacks[kind] = min(2.0, box.visits[kind][max(0, plan.needs.of[kind] - me.stock.of[kind])] / 2)
    signs.finish, signs.imminence = plan.finish / 20, 2 / (2 + plan.finish)
    signs.ready, signs.near, signs.payable, signs.finishing = its.ready / 6, its.near / 6, its.payable, its.finishing
    signs.choice = _clipped(its.choice / 2)
    if its.turns > 0:
        points = burst(box, me, its, p.rockets)
        signs.best_visit = _clipped(best_visit(box, me, its, p.rockets, p.scout if p.players == 1 else NONE) / 3)
        signs.burst, signs.burst_leads = points / 6, int(me.points + points > most_points(p, seat))
        reaches = fare(box, p.rockets, OUTPOST) <= me.stock.of[PASSES]
        signs.burst_ends = max(int(me.points + points >= box.target), its.finishing * int(reaches))
    signs.rewarded, signs.sending = int(pending.rewarded == seat), int(pending.sending == seat)
    signs.drawing, signs.completing = int(pending.drawing == seat), int(pending.completing == seat)


def _read_clock(box: Box, p: Position, turns: float, table: TableSigns) -> None:
    table.players[p.players - 1], table.turns = 1.0, min(2.0, turns / 20)
    for at in range(SPANS):
        table.horizons[at] = max(0.0, min(1.0, 1 + HORIZONS[at] - turns))
    table.last_round, table.no_deck = int(most_points(p, NONE) >= box.target), int(p.deck == 0)
    if p.players > 1:
        table.idle = max(0.0, 1 - (box.idle_rounds - round_of(p) + p.scored_in) / 5)
    for kind in range(KINDS):
        table.scarce[kind] = max(0.0, 1 - p.supply.of[kind] / 3)


def _read_rivals(box: Box, p: Position, seat: int, survey: Survey, pending: Pending, signs: Signs) -> None:
    table, mine, soonest = signs.table, survey.seats[seat], 99.0
    for each in range(p.players):
        soonest = min(soonest, survey.seats[each].plan.finish)
    table.lead = table.scaled_lead = table.points_lead = table.race = table.scaled_race = 3.0
    for at in range(p.players - 1):
        other = (seat + 1 + at) % p.players
        its, rival = survey.seats[other], signs.rivals[at]
        _read_seat(box, p, other, its, pending, rival.seat)
        lead = mine.worth - its.worth - PACE * int(pending.completing == other)
        race = its.plan.finish - its.waiting - mine.plan.finish + mine.waiting
        rival.present, rival.lead, rival.race = 1.0, _clipped(lead / 5), _clipped(race / 6)
        rival.scaled_lead, rival.scaled_race = (
            _clipped(lead * _weight(soonest) / 2),
            _clipped(race * _weight(soonest) / 3),
        )
        rival.points_lead = _clipped((p.seats[seat].points - p.seats[other].points) / 6)
        table.lead, table.scaled_lead = min(table.lead, rival.lead), min(table.scaled_lead, rival.scaled_lead)
        table.race, table.scaled_race = min(table.race, rival.race), min(table.scaled_race, rival.scaled_race)
        table.points_lead = min(table.points_lead, rival.points_lead)
        table.threat = max(table.threat, rival.seat.burst_ends)
        table.gift += rival.seat.best_visit * rival.seat.moving
    table.ahead = table.last_round * (2 * share(box, p, seat) - 1)


def _read_ring(box: Box, p: Position, seat: int, mover: Outlook, table: TableSigns) -> None:
    for place in range(PLACES):
        stop = box.stop[place]
        for at in range(box.fare[p.rockets][stop], FARES):
            table.within[place][at] = 1.0
        if has_rocket(box, p.rockets, place):
            table.landing[box.place[box.landing[p.rockets][stop]]] += 0.5
        if place != OUTPOST:
            table.to_outpost[place] = 1 / ((box.stop[OUTPOST] + PLACES - stop) % PLACES)
    if p.controller == NONE and p.players > 1:
        return
    side = 1.0 if p.controller == seat else -1.0
    if side > 0:
        table.my_scout[p.scout] = 1.0
    else:
        table.their_scout[p.scout] = 1.0
    for at in range(fare(box, p.rockets, p.scout), FARES):
        table.scout_within[at] = side
    table.scout_appeal = side * max(0.0, min(2.0, mover.appeal[p.scout])) / (1 + fare(box, p.rockets, p.scout))


def _read_reply(box: Box, p: Position, seat: int, survey: Survey, table: TableSigns) -> None:
    """What each rocket that the next seat may take would leave to the viewer."""
    mine, keenest = survey.seats[seat], -99.0
    if mine.turns <= 0:
        return
    table.worst_visit = table.worst_burst = table.sure_end = 3.0
    for place in range(PLACES):
        if has_rocket(box, p.rockets, place):
            rockets = p.rockets if p.active == seat else flown(box, p.rockets, place)
            visit = _foresee(box, p, seat, mine, rockets, NONE, 1 / 3, table)
            if survey.seats[p.active].appeal[place] > keenest:
                keenest, table.likely_visit = 1.0 * survey.seats[p.active].appeal[place], visit


def _read_flip(box: Box, p: Position, survey: Survey, table: TableSigns) -> None:
    """What each type of badge that Scout may turn over would leave."""
    mine, unseen = survey.seats[0], survey.unseen
    if p.actor == OVER:
        return
    table.worst_visit = table.worst_burst = table.sure_end = 3.0
    if p.step == CHOOSING:
        _foresee(box, p, 0, mine, p.rockets, p.scout, 1.0, table)
    else:
        for each in range(TYPES):
            count = 0
            for at in range(unseen.count):
                count += int(box.badge[unseen.items[at]].type == each)
            if count and advances_rockets(p, each):
                table.advancing += count / unseen.count
                _foresee(box, p, 0, mine, all_advanced(p.rockets), p.scout, count / unseen.count, table)
            elif count:
                _foresee(box, p, 0, mine, p.rockets, box.haunt[each], count / unseen.count, table)
    table.likely_visit = table.mean_visit


def _foresee(
    box: Box, p: Position, seat: int, mine: Outlook, rockets: int, blocked: int, chance: float, table: TableSigns
) -> float:
    me = p.seats[seat]
    visit, points = _clipped(best_visit(box, me, mine, rockets, blocked) / 3), burst(box, me, mine, rockets)
    ends = int(me.points + points >= max(box.target, most_points(p, seat)))
    table.worst_visit, table.mean_visit = min(table.worst_visit, visit), table.mean_visit + chance * visit
    table.worst_burst, table.mean_burst = min(table.worst_burst, points / 6), table.mean_burst + chance * points / 6
    table.sure_end, table.mean_end = min(table.sure_end, ends), table.mean_end + chance * ends
    return visit


def _read_badge(box: Box, p: Position, seat: int, card: Card, signs: ThingSigns) -> None:
    me, badge = p.seats[seat], box.badge[card.badge]
    to_go = box.target - me.points - card.points
    signs.secret = int(p.where[card.badge] == SECRET + seat)
    signs.points, signs.promise, signs.perks = card.points / 6, _clipped(card.promise / 3), _clipped(card.perks)
    signs.missing, signs.payable = _clipped(card.missing / 3), int(card.missing == 0)
    signs.finishing, signs.to_go = int(to_go <= 0), max(0.0, min(1.0, to_go / 8))
    for kind in range(CRYSTALS):
        signs.cost[kind] = _clipped(box.visits[kind][card.cost.of[kind]] / 3)
        signs.lacks[kind] = _clipped(box.visits[kind][max(0, card.cost.of[kind] - me.stock.of[kind])] / 2)
    for each in range(FORBIDDEN):
        signs.type[each] = int(counts_as(badge.type, each))
    signs.passes = _clipped(badge.gain.of[PASSES] / 2)
    signs.cheapens, signs.rewards = int(badge.cheapens != NONE), int(badge.rewards != NONE)
