"""A move as one number, and lists of them."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.native.layouts import Int, layout

PASS, DRIVE, DIRECT, CHARTER, SHUTTLE, GATHER, FLY, BUILD, TREAT, SHARE, CURE, STORE = range(12)
DISCARD, RAZE, EVENT, AIRLIFT, GRANT, STACK, REMOVE, DRAW, EPICENTRE, INFECT, PEEK = range(12, 23)

MOST_MOVES, LONGEST_LINE = 1400, 64


@layout
class Moves(Structure):
    count: Int
    items: Annotated[list[Int], MOST_MOVES]


@layout
class Line(Structure):
    count: Int
    items: Annotated[list[Int], LONGEST_LINE]


def move(verb: int, seat: int, thing: int) -> int:
    """`thing` is the city, card or colour. A share's `seat` is its giver's, plus four times its taker's."""
    return verb << 16 | seat << 8 | thing


def verb_of(made: int) -> int:
    return made >> 16


def seat_of(made: int) -> int:
    return made >> 8 & 3


def taker_of(made: int) -> int:
    return made >> 10 & 3


def thing_of(made: int) -> int:
    return made & 255


def offer(moves: Moves, verb: int, seat: int, thing: int) -> None:
    if moves.count < MOST_MOVES:
        moves.items[moves.count] = move(verb, seat, thing)
        moves.count += 1


def extend(line: Line, made: int) -> None:
    if line.count < LONGEST_LINE:
        line.items[line.count] = made
        line.count += 1
