"""The course of a round: from the end of one choice to the next."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.contest.kernel.terms import CHANCE, OVER, UNVEILING, lot
from boardgames_qt.games.aftershock.advice.kernel.position import (
    BRIDGE,
    BRIDGE_CARD,
    BUILDING,
    BUYING,
    CARDS,
    DEAL,
    DEALING,
    FLEEING,
    INFLUENCE_CARD,
    KEEPING,
    MEEPLE,
    PIECES,
    PLANNING,
    ROLL,
    ROLLING,
    SHAKING,
    SPEAKING,
    TAKING,
    TREMOR,
    TREMOR_CARD,
    Box,
    Player,
    Position,
    coded,
    payout,
    place_in_order,
    tremors,
)
from boardgames_qt.native.layouts import Byte, layout
from boardgames_qt.native.primitives import clear, copy, new


@layout
class Deck(Structure):
    copies: Annotated[list[Byte], CARDS]


def add_card(player: Player, card: int) -> None:
    at = 1 * player.held
    while at and player.cards[at - 1] > card:
        player.cards[at] = player.cards[at - 1]
        at -= 1
    player.cards[at] = card
    player.held += 1


def turned_up(box: Box, p: Position, world: int) -> int:
    if p.step == ROLLING:
        number = 64 * p.mover + tremors(p.seats[p.mover])
        return coded(ROLL, box.die[lot(world, 8 + p.round, number) % box.faces], 0, 0)
    deck, size, card = new(Deck), 0, 0
    copy(deck.copies, box.copies)
    for seat in range(p.players):
        for at in range(p.seats[seat].held):
            deck.copies[p.seats[seat].cards[at]] -= 1
    for each in range(box.cards):
        size += deck.copies[each]
    depth = lot(world, p.round, p.count) % size
    while depth >= deck.copies[card]:
        depth -= deck.copies[card]
        card += 1
    return coded(DEAL, card, 0, 0)


def deal(box: Box, p: Position, card: int) -> None:
    each = box.hand - (p.round == 1)
    add_card(p.seats[(p.start + p.players - 1 - (p.count - 1) // each) % p.players], card)
    p.count -= 1
    if not p.count:
        ask_everyone(p, KEEPING)


def ask_everyone(p: Position, step: int) -> None:
    p.step, p.waiting, p.actor = step, (1 << p.players) - 1, p.start


def next_chooser(p: Position) -> None:
    p.actor = UNVEILING
    for place in range(p.players):
        seat = (p.start + place) % p.players
        if p.waiting >> seat & 1:
            p.actor = seat
            return


def open_market(box: Box, p: Position) -> None:
    for seat in range(p.players):
        player = p.seats[seat]
        player.money -= player.paid
        p.bank += player.paid
        player.tokens, offered = 3, False
        for at in range(player.held):
            offered = offered or player.cards[at] == box.starting_card
        if p.round == 1 and not offered and player.kept[BRIDGE_CARD]:
            player.kept[BRIDGE_CARD] -= 1
            player.shown[BRIDGE_CARD] += 1
            player.paid -= box.cost[box.starting_card]
    p.turn += 1
    p.step, p.actor = BUYING, p.start


def next_taker(p: Position) -> None:
    p.step, p.count, p.actor = TAKING, 0, UNVEILING
    for place in range(p.players - 1, -1, -1):
        seat = (p.start + place) % p.players
        p.seats[seat].tokens = 0
        if p.seats[seat].held:
            p.actor = seat


def populate(box: Box, p: Position) -> None:
    p.turn += 1
    for seat in range(p.players):
        player = p.seats[seat]
        for area in range(box.areas):
            p.people[area][seat] += player.kept[area] + player.shown[area]
        for piece in range(PIECES):
            card = BRIDGE_CARD if piece < TREMOR else TREMOR_CARD + piece - TREMOR
            player.unplanned[piece] += player.kept[card] + player.shown[card]
            if player.unplanned[piece]:
                p.waiting |= 1 << seat
        player.influence += player.kept[INFLUENCE_CARD] + player.shown[INFLUENCE_CARD]
        player.paid = 0
        clear(player.kept)
        clear(player.shown)
    if p.waiting:
        p.turn += 1
        p.step = PLANNING
        next_chooser(p)
    else:
        _begin_talks(p)


def reveal(box: Box, p: Position, first: int) -> None:
    """The plans from this place in the order, as far as one with a bridge in it."""
    for place in range(first, p.players):
        seat = (p.start + place) % p.players
        player = p.seats[seat]
        for area in range(box.areas):
            p.people[area][seat] += player.plans[MEEPLE][area]
            player.plans[MEEPLE][area] = 0
        player.planned[MEEPLE] = 0
        if player.planned[BRIDGE]:
            p.step, p.mover, p.actor = BUILDING, seat, seat
            return
    _begin_shaking(p)


def build_on(p: Position) -> None:
    p.step, p.count = BUILDING, 0
    if p.seats[p.mover].planned[BRIDGE]:
        return
    for place in range(place_in_order(p, p.mover) + 1, p.players):
        player = p.seats[(p.start + place) % p.players]
        if player.planned[BRIDGE] + player.planned[MEEPLE] + tremors(player):
            p.actor = UNVEILING
            return
    _begin_shaking(p)


def _begin_shaking(p: Position) -> None:
    _next_shaker(p)
    if p.step == SHAKING:
        p.turn += 1


def next_to_flee(p: Position) -> None:
    p.step, p.count = FLEEING, 0
    for later in range(1, p.players + 1):
        seat = (p.mover + later) % p.players
        if p.seats[seat].shocked:
            p.actor = seat
            return
    p.epicentre = 0
    _next_shaker(p)


def _next_shaker(p: Position) -> None:
    for place in range(p.players):
        seat = (p.start + place) % p.players
        if tremors(p.seats[seat]):
            p.step, p.mover, p.actor = SHAKING, seat, seat
            return
    _begin_talks(p)


def _begin_talks(p: Position) -> None:
    p.turn += 1
    p.step, p.mover, p.actor = SPEAKING, 0, p.start


def score(box: Box, p: Position) -> None:
    for space in range(box.areas + 1):
        markers = 0
        for seat in range(p.players):
            player = p.seats[seat]
            markers += player.marks[space]
            if player.pledges >> space & 1:
                player.honoured += player.marks[space] > 0
                player.broken += player.marks[space] == 0
        if markers >= box.threshold[space]:
            _pay_out(box, p, space)
    if p.round >= box.rounds:
        p.actor = OVER
    else:
        _clean_up(box, p)


def _pay_out(box: Box, p: Position, space: int) -> None:
    for seat in range(p.players):
        p.seats[seat].score += payout(box, p, space, seat)
    if space < box.areas:
        most = 1
        for seat in range(p.players):
            most = max(most, p.people[space][seat])
        for seat in range(p.players):
            p.people[space][seat] -= p.people[space][seat] == most


def _clean_up(box: Box, p: Position) -> None:
    p.start = (p.start + (2 if p.players == 5 else 1)) % p.players
    last = 1 * p.start
    for place in range(p.players):
        seat = (p.start + place) % p.players
        player = p.seats[seat]
        player.money += p.bank // p.players
        player.pledges, player.influence, player.placed = 0, 0, 0
        clear(player.marks)
        if player.score <= p.seats[last].score:
            last = seat
    p.seats[last].unplanned[TREMOR] = 1
    p.bank %= p.players
    p.round += 1
    p.turn += 1
    p.step, p.actor, p.count = DEALING, CHANCE, box.hand * p.players
