"""What the cards, plans and aftershocks that a seat knows of will do to the map."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.aftershock.advice.kernel.contests import Outlook, gain, rate
from boardgames_qt.games.aftershock.advice.kernel.position import (
    AREAS,
    BRIDGE,
    BRIDGE_CARD,
    BUYING,
    ERECTING,
    INFLUENCE_CARD,
    KEEPING,
    MEEPLE,
    NONE,
    PIECES,
    PLANNING,
    ROLLING,
    SEATS,
    SHAKING,
    SHOCKING,
    STRONGEST,
    TAKING,
    TREMOR,
    TREMOR_CARD,
    Box,
    Position,
    place_in_order,
    tremors,
)
from boardgames_qt.native.layouts import Int, Real, layout
from boardgames_qt.native.primitives import copy, new

TREMOR_WORTH = (1.8, 2.6, 3.3)
A_BRIDGE = 2.3
"""In pieces."""
TOLL_WORTH = 0.75
FAR = 99


@layout
class Shaken(Structure):
    left: Annotated[list[Real], SEATS]
    """In the area, if the die is high."""
    loose: Annotated[list[Real], SEATS]
    """How many must flee, on average."""


@layout
class Tolls(Structure):
    price: Annotated[list[Int], AREAS]
    payee: Annotated[list[Int], AREAS]
    """The owner of the last foreign bridge on the way."""


def sees_cards(box: Box, p: Position, viewer: int, seat: int) -> bool:
    return seat == viewer or (box.kept_are_shown > 0 and p.step > KEEPING and (seat + 1) % p.players == viewer)


def sees_plan(p: Position, viewer: int, seat: int) -> bool:
    if seat == viewer or p.step >= SHAKING:
        return True
    return p.step > PLANNING and place_in_order(p, seat) <= place_in_order(p, p.mover)


def gather(box: Box, p: Position, viewer: int, outlook: Outlook) -> None:
    """Every seat's counts before any aftershock, and what it has that the viewer cannot place."""
    copy(outlook.bridges, p.bridges)
    for seat in range(p.players):
        player, own, pieces = p.seats[seat], outlook.seats[seat], outlook.spaces[box.areas].now
        own.cash, own.influence = player.money, player.influence
        pieces.count[seat] = box.bridge_pieces - player.stock
        for area in range(box.areas):
            outlook.spaces[area].now.count[seat] = p.people[area][seat]
        if p.step <= TAKING:
            _add_cards(box, p, viewer, seat, outlook)
        _add_pieces(box, p, viewer, seat, outlook)
        pieces.count[seat] = min(1.0 * box.bridge_pieces, pieces.count[seat] + A_BRIDGE * own.bridges)
        pieces.growth[seat] = own.growth
        growth = min(0.8, own.growth + (0.0 if seat == viewer else 0.8 * own.meeples / box.areas))
        for area in range(box.areas):
            outlook.spaces[area].now.growth[seat] = growth


def _add_cards(box: Box, p: Position, viewer: int, seat: int, outlook: Outlook) -> None:
    player, own, seen = p.seats[seat], outlook.seats[seat], int(sees_cards(box, p, viewer, seat))
    for area in range(box.areas):
        outlook.spaces[area].now.count[seat] += player.shown[area] + seen * player.kept[area]
    own.bridges = player.shown[BRIDGE_CARD] + seen * player.kept[BRIDGE_CARD]
    own.meeples = own.bridges
    own.influence += player.shown[INFLUENCE_CARD] + seen * player.kept[INFLUENCE_CARD]
    for bonus in range(3):
        card = TREMOR_CARD + bonus
        own.tremors += TREMOR_WORTH[bonus] * (player.shown[card] + seen * player.kept[card])
    paid = 1.0 * player.paid
    if p.step <= KEEPING:
        paid = paid if seen else 0.45 * player.money
        own.cash -= paid
    cards = 1.6 if p.step <= KEEPING else 1.0 if p.step == BUYING else 0.5
    if not seen:
        cards += 0.2 * paid
        own.tremors += 0.2 * paid
    own.growth = min(0.8, cards / box.areas)


def _add_pieces(box: Box, p: Position, viewer: int, seat: int, outlook: Outlook) -> None:
    player, own, hidden = p.seats[seat], outlook.seats[seat], 1 - int(sees_plan(p, viewer, seat))
    own.bridges += player.unplanned[BRIDGE] + hidden * player.planned[BRIDGE]
    own.meeples += player.unplanned[MEEPLE] + hidden * player.planned[MEEPLE]
    for piece in range(TREMOR, PIECES):
        own.tremors += TREMOR_WORTH[piece - TREMOR] * (player.unplanned[piece] + hidden * player.planned[piece])
    stock = 1 * player.stock
    if p.step == ERECTING and seat == p.mover:
        outlook.bridges[p.count] = seat
        outlook.spaces[box.areas].now.count[seat] += box.sections[p.count]
        stock -= box.sections[p.count]
    if hidden or not player.planned[BRIDGE] + player.planned[MEEPLE]:
        return
    for area in range(box.areas):
        outlook.spaces[area].now.count[seat] += player.plans[MEEPLE][area]
        for _ in range(player.plans[BRIDGE][area]):
            stock -= _foresee_bridge(box, p, seat, area, stock, outlook)


def _foresee_bridge(box: Box, p: Position, seat: int, area: int, stock: int, outlook: Outlook) -> int:
    """On the longest span that the seat has pieces for, unless an earlier builder takes it. Returns its length."""
    best, longest, second, empty = NONE, 0, 0, 0
    for each in range(box.degree[area]):
        span = box.link[area][box.neighbours[area][each]]
        if outlook.bridges[span] == NONE:
            empty += 1
            if longest < box.sections[span] <= stock:
                best, longest, second = span, box.sections[span], longest
            elif second < box.sections[span] <= stock:
                second = box.sections[span]
    if not empty:
        outlook.spaces[area].now.count[seat] += 1
    elif best != NONE:
        risk = 0.07 * place_in_order(p, seat) if p.step == PLANNING else 0.0
        outlook.bridges[best] = seat
        outlook.spaces[box.areas].now.count[seat] += longest - risk * (longest - second)
    return longest


def shake_all(box: Box, p: Position, viewer: int, outlook: Outlook) -> None:
    """The aftershock under way, and then those that the viewer has seen planned."""
    if p.step > SHAKING:
        shaken = new(Shaken)
        for seat in range(p.players):
            shaken.loose[seat] = p.seats[seat].shocked
        if p.step == ROLLING:
            _shake(box, p, outlook, p.epicentre, p.mover, p.bonus, STRONGEST, shaken)
        elif p.step == SHOCKING:
            _shake(box, p, outlook, p.epicentre, p.mover, p.count, p.count, shaken)
        _flee(box, p, outlook, p.epicentre, shaken)
    for place in range(p.players):
        seat = (p.start + place) % p.players
        if not tremors(p.seats[seat]) or not sees_plan(p, viewer, seat):
            continue
        for piece in range(TREMOR, PIECES):
            for area in range(box.areas):
                for _ in range(p.seats[seat].plans[piece][area]):
                    shaken = new(Shaken)
                    _shake(box, p, outlook, area, seat, piece - TREMOR, STRONGEST, shaken)
                    _flee(box, p, outlook, area, shaken)


def _shake(
    box: Box, p: Position, outlook: Outlook, area: int, shaker: int, sure: int, most: int, shaken: Shaken
) -> None:
    """The shaker cuts down whoever has most, and its own meeples last. Each goes as often as the die reaches it."""
    now = outlook.spaces[area].now
    copy(shaken.left, now.count)
    for number in range(1, most + 1):
        chance, victim, highest = box.at_least[min(STRONGEST - 1, max(0, number - sure))], shaker, 0.0
        for seat in range(p.players):
            if seat != shaker and shaken.left[seat] > highest:
                victim, highest = seat, shaken.left[seat]
        taken = min(1.0, shaken.left[victim])
        if chance * taken <= 0:
            break
        shaken.left[victim] -= taken
        shaken.loose[victim] += chance * taken
        now.count[victim] = max(0.0, now.count[victim] - chance * taken)
    if most > sure:
        outlook.spaces[area].blur += 0.3
    rate(box, p, outlook, area)


def _find_tolls(box: Box, outlook: Outlook, seat: int, origin: int, tolls: Tolls) -> None:
    for area in range(box.areas):
        tolls.price[area] = FAR
    tolls.price[origin], fresh = 0, 1 << origin
    while fresh:
        here = 0
        while not fresh >> here & 1:
            here += 1
        fresh -= 1 << here
        for each in range(box.degree[here]):
            there = box.neighbours[here][each]
            owner = outlook.bridges[box.link[here][there]]
            due = tolls.price[here] + (owner != seat)
            if owner != NONE and due < tolls.price[there]:
                tolls.price[there], tolls.payee[there] = due, tolls.payee[here] if owner == seat else 1 * owner
                fresh |= 1 << there


def _flee(box: Box, p: Position, outlook: Outlook, origin: int, shaken: Shaken) -> None:
    """Each meeple goes where it gains most over its tolls, if anywhere."""
    tolls = new(Tolls)
    for seat in range(p.players):
        loose, own = 1.0 * shaken.loose[seat], outlook.seats[seat]
        own.fleeing += loose
        if loose > 0:
            _find_tolls(box, outlook, seat, origin, tolls)
        while loose > 0.01:
            best, most, going = NONE, -0.01, min(1.0, loose)
            for area in range(box.areas):
                if area != origin and tolls.price[area] < FAR and tolls.price[area] <= own.cash:
                    worth = gain(box, p, outlook, area, seat, 1.0) - TOLL_WORTH * tolls.price[area]
                    if loose > 1.5:
                        pair = gain(box, p, outlook, area, seat, 2.0) / 2
                        worth = max(worth, pair - TOLL_WORTH * tolls.price[area])
                    if worth > most:
                        best, most = area, worth
            if best == NONE:
                break
            loose -= going
            own.cash -= going * tolls.price[best]
            outlook.seats[tolls.payee[best]].cash += going * tolls.price[best]
            outlook.spaces[best].now.count[seat] += going
            rate(box, p, outlook, best)
