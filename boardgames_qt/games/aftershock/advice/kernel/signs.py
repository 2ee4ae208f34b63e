"""What the network reads."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.aftershock.advice.kernel.contests import Outlook
from boardgames_qt.games.aftershock.advice.kernel.forecast import foresee
from boardgames_qt.games.aftershock.advice.kernel.position import (
    BUYING,
    KEEPING,
    NONE,
    PIECES,
    SEATS,
    SPACES,
    STAGE,
    STAGES,
    TREMOR,
    Box,
    Position,
    place_in_order,
    ramp,
)
from boardgames_qt.games.aftershock.advice.kernel.talk import backers
from boardgames_qt.native.layouts import Real, layout
from boardgames_qt.native.primitives import new

RIVALS, THINGS = SEATS - 1, SPACES
COINS = (2.0, 4.0, 7.0, 11.0, 16.0)


@layout
class Gaps(Structure):
    """The viewer's lead in each part of the forecast, over the doubt that is left."""

    total: Real
    score: Real
    now: Real
    later: Real
    purse: Real
    pending: Real


@layout
class Holdings(Structure):
    cash: Real
    coins: Annotated[list[Real], 5]
    tokens: Annotated[list[Real], 2]
    on_sale: Real
    free_card: Real
    meeples: Real
    bridges: Real
    tremors: Real
    influence: Real
    fleeing: Real
    stock: Real
    people: Real
    areas: Real
    order: Real
    last: Real
    """How likely it is to get the free aftershock."""


@layout
class TableSigns(Structure):
    players: Annotated[list[Real], 3]
    stage: Annotated[list[Real], STAGES]
    rounds_left: Annotated[list[Real], 3]
    certainty: Real
    passes: Real
    bank: Real
    bargain: Real
    points: Real
    """The lead, unscaled."""
    over_best: Real
    over_mean: Real
    gaps: Gaps
    """Over the rivals, each by its weight."""
    by_stage: Annotated[list[Real], STAGES]
    """The total gap again, in the stage that it is."""
    own: Holdings


@layout
class RivalSigns(Structure):
    present: Real
    weight: Real
    gaps: Gaps
    holdings: Holdings


@layout
class ThingSigns(Structure):
    """An area, or Most Bridges."""

    area: Real
    most_bridges: Real
    award: Real
    lone_marker: Real
    own: Annotated[list[Real], 3]
    margin: Annotated[list[Real], 6]
    """Over the strongest rival there, a step for each meeple from three behind."""
    rivals: Real
    crowd: Real
    pays: Real
    pays_later: Real
    edge: Real
    edge_later: Real
    chance: Real
    expected: Real
    gain: Real
    marks: Real
    backers: Real
    shaken: Real
    free_exit: Real
    exit: Real


@layout
class Signs(Structure):
    table: TableSigns
    rivals: Annotated[list[RivalSigns], RIVALS]
    things: Annotated[list[ThingSigns], THINGS]


def read(box: Box, p: Position, seat: int, signs: Signs) -> None:
    outlook, table, left, stage = new(Outlook), signs.table, box.rounds - p.round, STAGE[p.step]
    foresee(box, p, seat, outlook)
    doubt, best, weights = box.doubt[left][stage], -1e9, 0.0
    for other in range(p.players):
        if other != seat:
            best = max(best, outlook.seats[other].total)
    for other in range(p.players):
        if other != seat:
            outlook.seats[other].weight = ramp(1.2 * (outlook.seats[other].total - best) / doubt)
            weights += outlook.seats[other].weight
    for later in range(1, p.players):
        other, rival = (seat + later) % p.players, signs.rivals[later - 1]
        outlook.seats[other].weight /= weights
        rival.present, rival.weight = 1.0, outlook.seats[other].weight
        _add_gaps(p, outlook, seat, other, 0.5 / doubt, rival.gaps)
        _add_gaps(p, outlook, seat, other, rival.weight / doubt, table.gaps)
        _read_holdings(box, p, outlook, seat, other, rival.holdings)
        table.over_mean += 2 * rival.gaps.total / (p.players - 1)
    _read_holdings(box, p, outlook, seat, seat, table.own)
    table.players[p.players - 3], table.stage[stage], table.rounds_left[min(2, left)] = 1.0, 1.0, 1.0
    table.certainty, table.bank = 6 / doubt, p.bank / (10 * p.players) if left else 0.0
    table.passes, table.bargain = p.count / p.players if p.step == BUYING else 0.0, outlook.bargain / doubt
    table.points, table.by_stage[stage] = _bounded(table.gaps.total * doubt / 20), table.gaps.total / 2
    table.over_best = _bounded((outlook.seats[seat].total - best) / doubt)
    for space in range(box.areas + 1):
        _read_space(box, p, outlook, seat, space, signs.things[space])


def _bounded(sign: float) -> float:
    return max(-8.0, min(8.0, sign))


def _step(amount: float) -> float:
    return max(0.0, min(1.0, amount))


def _add_gaps(p: Position, outlook: Outlook, seat: int, other: int, scale: float, gaps: Gaps) -> None:
    ours, theirs = outlook.seats[seat], outlook.seats[other]
    gaps.total += _bounded(scale * (ours.total - theirs.total))
    gaps.score += _bounded(scale * (p.seats[seat].score - p.seats[other].score))
    gaps.now += _bounded(scale * (ours.now - theirs.now))
    gaps.later += _bounded(scale * (ours.later - theirs.later))
    gaps.purse += _bounded(scale * (ours.purse - theirs.purse))
    gaps.pending += _bounded(scale * (ours.pending - theirs.pending))


def _read_holdings(box: Box, p: Position, outlook: Outlook, viewer: int, seat: int, signs: Holdings) -> None:
    player, own, below = p.seats[seat], outlook.seats[seat], 0.0
    signs.cash = own.cash / 20
    for at in range(5):
        signs.coins[at] = 0.5 * _step((own.cash - below) / (COINS[at] - below))
        below = COINS[at]
    signs.tokens[0], signs.tokens[1] = 0.5 * (player.tokens & 1), 0.5 * (player.tokens >> 1)
    signs.on_sale = player.held / 8 if seat == viewer or p.step > KEEPING else 0.0
    signs.free_card, signs.meeples, signs.bridges = own.free_card / 8, own.meeples / 3, own.bridges / 3
    signs.tremors, signs.influence, signs.fleeing = own.tremors / 8, own.influence / 2, own.fleeing / 4
    signs.stock = 1 - outlook.spaces[box.areas].now.count[seat] / box.bridge_pieces
    for area in range(box.areas):
        count = outlook.spaces[area].now.count[seat]
        signs.people += min(8.0, count) / 16
        signs.areas += min(1.0, count) / box.areas
    signs.order = place_in_order(p, seat) / p.players
    if outlook.horizon:
        signs.last = 1.0
        for other in range(p.players):
            if other != seat:
                signs.last *= ramp((p.seats[other].score + outlook.seats[other].now - player.score - own.now) / 8)


def _read_space(box: Box, p: Position, outlook: Outlook, seat: int, space: int, signs: ThingSigns) -> None:
    each, strongest = outlook.spaces[space], 0.0
    own, edge, edge_later = each.now.count[seat], 1.0 * each.now.pays[seat], 1.0 * each.later.pays[seat]
    for other in range(p.players):
        if other != seat:
            strongest = max(strongest, each.now.count[other])
            signs.rivals += min(1.0, each.now.count[other]) / 3
            signs.crowd += min(8.0, each.now.count[other]) / 10
            edge -= outlook.seats[other].weight * each.now.pays[other]
            edge_later -= outlook.seats[other].weight * each.later.pays[other]
    for at in range(3):
        signs.own[at] = 0.5 * _step(own - at)
    for at in range(6):
        signs.margin[at] = 0.4 * _step(own - strongest + 3 - at)
    signs.award, signs.lone_marker = box.awards[space][0] / 12, 0.5 * (box.threshold[space] == 1)
    signs.pays, signs.pays_later = each.now.pays[seat] / 12, outlook.horizon * each.later.pays[seat] / 12
    signs.edge, signs.edge_later = edge / 12, outlook.horizon * edge_later / 12
    signs.chance, signs.expected, signs.gain = each.chance / 2, each.chance * edge / 8, each.gain / 8
    signs.marks, signs.backers = p.seats[seat].marks[space] / 3, backers(p, space, seat) / 3
    if space == box.areas:
        signs.most_bridges = 1.0
        return
    signs.area = 0.5
    for piece in range(TREMOR, PIECES):
        signs.shaken += p.seats[seat].plans[piece][space] / 2
    for at in range(box.degree[space]):
        owner = outlook.bridges[box.link[space][box.neighbours[space][at]]]
        if owner != NONE:
            signs.exit = 0.4
        if owner == seat:
            signs.free_exit = 0.4
