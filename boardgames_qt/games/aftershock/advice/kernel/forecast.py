"""Each seat's final score, as far as one seat can foresee it."""

from boardgames_qt.games.aftershock.advice.kernel.contests import Outlook, gain, rate, usual_chance
from boardgames_qt.games.aftershock.advice.kernel.pending import A_BRIDGE, TREMOR_WORTH, gather, shake_all
from boardgames_qt.games.aftershock.advice.kernel.position import (
    AREAS,
    BRIDGE_CARD,
    BUYING,
    INFLUENCE_CARD,
    KEEPING,
    MARKING,
    NONE,
    PLANNING,
    SPEAKING,
    STAGE,
    TAKING,
    TREMOR_CARD,
    Box,
    Position,
    best_token,
    price,
    ramp,
)
from boardgames_qt.games.aftershock.advice.kernel.talk import Stakes, guess_markers, weigh_stakes
from boardgames_qt.native.primitives import new

HORIZON = (0.0, 1.0, 1.6, 1.9, 2.1, 2.2)
"""By the rounds after this one."""
BLUR = (1.0, 0.8, 0.7, 0.12, 0.12, 0.12, 0.06)
"""By stage, before the pieces that are still hidden."""
FORESIGHT = (0.3, 0.4, 0.45, 0.6, 0.7, 0.75, 0.8)
"""By stage: how far the standings tell which spaces will be marked."""
A_MEEPLE, INFLUENCE_WORTH = 2.0, 2.5


def foresee(box: Box, p: Position, viewer: int, outlook: Outlook) -> None:
    outlook.horizon = HORIZON[box.rounds - p.round]
    gather(box, p, viewer, outlook)
    unknown = 0.0
    for seat in range(p.players):
        unknown += 0.04 * outlook.seats[seat].tremors + 0.06 * outlook.seats[seat].meeples
    for space in range(box.areas + 1):
        outlook.spaces[space].blur = BLUR[STAGE[p.step]] + (min(0.6, unknown) if p.step >= PLANNING else 0.0)
        rate(box, p, outlook, space)
    if PLANNING <= p.step < SPEAKING:
        shake_all(box, p, viewer, outlook)
    if p.step == MARKING:
        _count_markers(box, p, viewer, outlook)
    else:
        _guess_chances(box, p, outlook)
    for seat in range(p.players):
        if p.step < MARKING or seat != viewer or not p.seats[seat].placed:
            _use_influence(box, p, seat, outlook)
    meeple = 0.0
    if p.step < SPEAKING:
        for area in range(box.areas):
            outlook.spaces[area].gain = gain(box, p, outlook, area, viewer, 1.0)
            meeple = max(meeple, outlook.spaces[area].gain)
    if p.step <= TAKING:
        _shop(box, p, viewer, meeple, outlook)
    for seat in range(p.players):
        _add_up(box, p, seat, 0.85 * meeple if seat == viewer else A_MEEPLE / 2, outlook)


def _enough(needed: int, none: float, one: float, two: float) -> float:
    """The chance of so many markers, given those of exactly none, one and two."""
    if needed <= 1:
        return 1.0 if needed <= 0 else 1 - none
    return 1 - none - one if needed == 2 else (1 - none - one - two) / (needed - 2)


def _edge(p: Position, outlook: Outlook, space: int, seat: int) -> float:
    now, total = outlook.spaces[space].now, 0.0
    for other in range(p.players):
        total += now.pays[other]
    return (now.pays[seat] * p.players - total) / (p.players - 1)


def _guess_chances(box: Box, p: Position, outlook: Outlook) -> None:
    """Before any pledge. A seat tends to mark what pays it more than it pays its rivals."""
    for space in range(box.areas + 1):
        none, one, two = 1.0, 0.0, 0.0
        for seat in range(p.players):
            odds = 0.08 + 0.85 * ramp(0.45 * _edge(p, outlook, space, seat))
            two += (one - two) * odds
            one += (none - one) * odds
            none -= none * odds
        usual, foreseen = usual_chance(box, space), _enough(box.threshold[space], none, one, two)
        outlook.spaces[space].chance = usual + FORESIGHT[STAGE[p.step]] * (foreseen - usual)


def _count_markers(box: Box, p: Position, viewer: int, outlook: Outlook) -> None:
    """The viewer's own, once it has begun to place them, and the rest by pledge and by interest."""
    stakes, begun = new(Stakes), p.seats[viewer].placed > 0
    weigh_stakes(box, p, stakes)
    for seat in range(p.players):
        if seat != viewer or not begun:
            guess_markers(box, p, stakes, seat)
    for space in range(box.areas + 1):
        none, one, two = 1.0, 0.0, 0.0
        for seat in range(p.players):
            odds = stakes.odds[space][seat]
            two += (one - two) * odds
            one += (none - one) * odds
            none -= none * odds
            outlook.spaces[space].now.pays[seat] = stakes.pays[space][seat]
        outlook.spaces[space].chance = _enough(box.threshold[space] - p.seats[viewer].marks[space], none, one, two)


def _use_influence(box: Box, p: Position, seat: int, outlook: Outlook) -> None:
    for _ in range(int(outlook.seats[seat].influence)):
        best, most = NONE, 0.0
        for space in range(box.areas + 1):
            worth = (1 - outlook.spaces[space].chance) * _edge(p, outlook, space, seat)
            if worth > most:
                best, most = space, worth
        if best != NONE:
            outlook.spaces[best].chance += 0.8 * (1 - outlook.spaces[best].chance)


def _card_worth(box: Box, p: Position, outlook: Outlook, seat: int, card: int, meeple: float) -> float:
    brings = box.brings[card]
    if brings < AREAS:
        return gain(box, p, outlook, brings, seat, 1.0 * box.amount[card])
    if brings == BRIDGE_CARD:
        pieces = min(A_BRIDGE, box.bridge_pieces - outlook.spaces[box.areas].now.count[seat])
        return 0.85 * meeple + (gain(box, p, outlook, box.areas, seat, pieces) if pieces >= 1 else 0.0)
    return INFLUENCE_WORTH if brings == INFLUENCE_CARD else TREMOR_WORTH[brings - TREMOR_CARD]


def _shop(box: Box, p: Position, viewer: int, meeple: float, outlook: Outlook) -> None:
    """The card that each seat will take back free unless it is sold, and the best that the viewer could buy."""
    buyer, safe = p.seats[viewer], 1.0 if p.step == TAKING else 0.7 if p.step == BUYING else 0.5
    for seat in range(p.players):
        player, own = p.seats[seat], outlook.seats[seat]
        if p.step <= KEEPING and seat != viewer:
            own.free_card = 2 * A_MEEPLE
            continue
        best, second, takings = 0.0, 0.0, 0.0
        for at in range(player.held):
            card = player.cards[at]
            worth = _card_worth(box, p, outlook, seat, card, meeple if seat == viewer else A_MEEPLE)
            best, second = max(best, worth), max(second, min(best, worth))
            takings += max(0, box.cost[card] - 1)
            due = price(box.cost[card], best_token(buyer.tokens, box.cost[card]))
            if p.step == BUYING and seat != viewer and due <= buyer.money:
                outlook.bargain = max(outlook.bargain, _card_worth(box, p, outlook, viewer, card, meeple) - 0.9 * due)
        own.free_card = safe * best + 0.7 * (1 - safe) * second
        own.cash += 0.4 * (1 - safe) * takings


def _add_up(box: Box, p: Position, seat: int, meeple: float, outlook: Outlook) -> None:
    own = outlook.seats[seat]
    for space in range(box.areas + 1):
        each = outlook.spaces[space]
        own.now += each.chance * each.now.pays[seat]
        own.later += outlook.horizon * usual_chance(box, space) * each.later.pays[seat]
    cash = max(0.0, own.cash)
    own.purse = cash / 2 if outlook.horizon or p.step < SPEAKING else 1.0 * (p.seats[seat].money // 2)
    if p.step <= BUYING:
        own.purse += (3.5 if p.step <= KEEPING else 1.5) * cash / (cash + 5)
    elif p.step < SPEAKING:
        own.purse += 0.8 * cash / (cash + 2)
    if outlook.horizon:
        cash += p.bank / p.players + (6 if p.step <= KEEPING else 0)
        own.purse += 10 * cash / (cash + 12)
    own.pending = own.free_card + own.meeples * meeple + own.tremors * (0.85 + 0.25 * outlook.horizon)
    own.total = p.seats[seat].score + own.now + own.later + own.purse + own.pending
