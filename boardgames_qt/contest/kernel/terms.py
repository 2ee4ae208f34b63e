"""What the search and every game's model have in common."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.native.layouts import Int, layout
from boardgames_qt.native.primitives import scramble

OVER, CHANCE, UNVEILING = -1, -2, -3
"""A position's `actor`, when it is no seat. While UNVEILING, the move 0 turns secrets face up and carries on."""

MOST_SEATS = 5
MOST_MOVES = 255


@layout
class Moves(Structure):
    count: Int
    items: Annotated[list[Int], MOST_MOVES]


def offer(moves: Moves, move: int) -> None:
    if moves.count < MOST_MOVES:
        moves.items[moves.count] = move
        moves.count += 1


def lot(world: int, stream: int, number: int) -> int:
    """62 random bits for one card or one roll of a stream, such as a deck. The same world always gives the same."""
    return scramble(world + (stream << 20) + number)
