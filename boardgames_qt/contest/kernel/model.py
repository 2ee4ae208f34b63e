"""What a game's `advice/kernel/model.py` gives the search. `tests/support/contest.py` holds it to the rules.

These stand in for any game's, so that the search can be type-checked and its memory set aside. A game's layouts may be
no larger. A move is any positive number below 2**31.
"""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.contest.kernel.terms import Moves
from boardgames_qt.native.layouts import Byte, Int, Long, Real, layout

RIVALS = 4
"""The most that a seat can have."""
THINGS = 32
"""How many of whatever the game has several of, such as areas or cards in hand. The network reads each alike."""


@layout
class Box(Structure):
    """What no move changes and everyone knows: the pack, the options and the revision of the rules."""


@layout
class Position(Structure):
    """All else, with every hand filled in but no order of any deck. Equal positions are equal byte for byte."""

    turn: Long
    """As `State.turns`. A line ends when it changes, or when `actor` does."""
    actor: Int
    """A seat, OVER, CHANCE or UNVEILING."""
    players: Int
    rest: Annotated[list[Byte], 2032]


@layout
class TableSigns(Structure):
    """The table, the viewer's own holdings, and the step under way."""

    signs: Annotated[list[Real], 320]


@layout
class RivalSigns(Structure):
    signs: Annotated[list[Real], 96]


@layout
class ThingSigns(Structure):
    signs: Annotated[list[Real], 48]


@layout
class Signs(Structure):
    """What the network reads: nothing but `Real`s, most of them from -1 to 1. Absent members are all zeros."""

    table: TableSigns
    rivals: Annotated[list[RivalSigns], RIVALS]
    things: Annotated[list[ThingSigns], THINGS]


def list_moves(box: Box, p: Position, moves: Moves) -> None:
    """`offer` the actor's legal moves, less any that are plainly wasteful, and at least one. `moves` comes empty."""
    raise NotImplementedError


def play(box: Box, p: Position, move: int) -> None:
    """Make any legal move, chance's too, and run on to the next. Stop UNVEILING before a secret comes out."""
    raise NotImplementedError


def turned_up(box: Box, p: Position, world: int) -> int:
    """Chance's move, by `lot`. In one world, different lines should meet the same cards and rolls."""
    raise NotImplementedError


def read(box: Box, p: Position, seat: int, signs: Signs) -> None:
    """What that seat may know, at any step of a game that is not over. `signs` comes as zeros."""
    raise NotImplementedError


def clock(box: Box, p: Position) -> int:
    """How far the game has come. It never runs back."""
    raise NotImplementedError


def lap(box: Box, p: Position) -> int:
    """How far the clock must run for what a line does to show: as a rule, until its seat's next turn begins."""
    raise NotImplementedError


def share(box: Box, p: Position, seat: int) -> float:
    """Of the win, once the game is over."""
    raise NotImplementedError


def lead(box: Box, p: Position, seat: int) -> float:
    """Over the best rival, once the game is over. The unit is about half of a usual winning margin."""
    raise NotImplementedError
