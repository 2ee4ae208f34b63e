"""Imagined cards. A position holds no order of any deck, so there is none to peek at.

A world is a seed and a number. The worlds of one seed are spread evenly over what each draw could bring, so that a few
of them say more than as many taken at random. Each by itself is a fair deal.
"""

from ctypes import Structure

from boardgames_qt.games.pandemic.advice.kernel.moves import DRAW, EPICENTRE, INFECT, PEEK, move
from boardgames_qt.games.pandemic.advice.kernel.position import (
    DRAWING,
    PEEKING,
    POOL,
    STRIKING,
    Box,
    Position,
    bottom_height,
    cards_at,
    layer_size,
    step,
    top_height,
)
from boardgames_qt.native.layouts import Long, layout
from boardgames_qt.native.primitives import scramble

BITS = 30
STRIDES = tuple(int(prime**0.5 % 1 * 2**BITS) for prime in (2, 3, 5, 7, 11, 13, 19, 23, 29, 31, 41, 43, 53))
"""How far round each draw's circle one world lies from the last."""


@layout
class World(Structure):
    seed: Long
    number: Long


def turned_up(box: Box, p: Position, world: World) -> int:
    """The move that chance makes."""
    now = step(p)
    if now == DRAWING:
        return move(DRAW, 0, _player_card(box, p, _fraction(p, world, p.due)))
    if now == STRIKING:
        return move(EPICENTRE, 0, _infection_card(box, p, bottom_height(box, p), _fraction(p, world, 3 + p.striking)))
    # A Forecast shows the cards that the infection step would have brought.
    drawn = box.forecast_cards - p.owed if now == PEEKING else box.rates[p.epidemics] - p.due
    card = _infection_card(box, p, top_height(box, p), _fraction(p, world, 5 + drawn))
    return move(PEEK if now == PEEKING else INFECT, 0, card)


def _fraction(p: Position, world: World, draw: int) -> int:
    """Of 2**BITS."""
    place = 24 * p.turn + draw
    return scramble(world.seed + place) + world.number * STRIDES[place % len(STRIDES)] & (1 << BITS) - 1


def _player_card(box: Box, p: Position, fraction: int) -> int:
    top = p.layers - 1
    fraction *= layer_size(p, top)
    if fraction >> BITS >= p.blanks[top]:
        return p.sure[top]
    skip, card = fraction // p.blanks[top] * p.size[POOL] >> BITS, 0
    while card < box.cards - 1 and (skip or p.place[card] != POOL):
        skip -= p.place[card] == POOL
        card += 1
    return card


def _infection_card(box: Box, p: Position, height: int, fraction: int) -> int:
    skip, city = fraction * cards_at(box, p, height) >> BITS, 0
    while city < box.cities - 1 and (skip or p.height[city] != height):
        skip -= p.height[city] == height
        city += 1
    return city
