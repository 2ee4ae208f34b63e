"""A tray of coins above the stalls, one for each price that the player may name."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from boardgames_qt.core.moves import Move
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.games.above_and_below.trading import Haggle, bids
from boardgames_qt.tabletop.board import Piece, Table
from boardgames_qt.tabletop.looks import Caption, Plate
from boardgames_qt.views.above_and_below import keys
from boardgames_qt.views.above_and_below.glyphs import PARCHMENT, Figure

Z = 90
RIGHT, BOTTOM = 1294, 398
PITCH, MARGIN, HEADING = 44, 10, 26
FEWEST_COLUMNS, MOST_COLUMNS, USUAL_ROWS = 8, 28, 3


class Bidding(NamedTuple):
    """The draft in which a first price is being picked."""

    seller: int


def on_offer(table: Table[Valley]) -> list[Move]:
    """The moves that name a price."""
    s = table.view
    if isinstance(table.draft, Bidding):
        return [move for move in bids(s) if move.seat == table.draft.seller]
    if table.deciding and isinstance(s.step, Haggle):
        return [move for move in s.step.moves(s) if move.verb == "counter"]
    return []


def tray(table: Table[Valley]) -> Iterator[Piece]:
    moves, s, words = on_offer(table), table.view, table.words
    if not moves:
        return
    seller = s.step.seller if isinstance(s.step, Haggle) else table.draft.seller
    columns = min(MOST_COLUMNS, max(FEWEST_COLUMNS, ceil(len(moves) / USUAL_ROWS)))
    width, height = columns * PITCH + 2 * MARGIN, ceil(len(moves) / columns) * PITCH + 2 * MARGIN + HEADING
    left, top, middle = RIGHT - width + MARGIN, BOTTOM - height + MARGIN, RIGHT - width / 2
    plate = Plate(width, height, "#24160e", 0.96, table.players[seller].colour, 14)
    yield Piece(keys.PRICES, plate, middle, BOTTOM - height / 2, Z, solid=True)
    title = words.tr("Name a price for {seat}'s {item}", seat=seller, item=s.on_sale[seller])
    yield Piece(f"{keys.PRICES}-title", Caption(title, width - 20, 15, PARCHMENT, bold=True), middle, top + 10, Z + 1)
    for index, move in enumerate(moves):
        row, column = divmod(index, columns)
        x, y = left + PITCH * (column + 0.5), top + HEADING + PITCH * (row + 0.5)
        name = words.tr("%n coin(s)", n=move.number)
        yield Piece(keys.price(move.number), Figure("coins", move.number, 36), x, y, Z + 1, name=name)
