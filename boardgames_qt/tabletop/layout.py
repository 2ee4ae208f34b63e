"""The pieces that the kit adds around every board: the tray, the players' panels, and a pile spread out."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import PASS, Move, is_correction
from boardgames_qt.core.steps import Choice, Pause
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Board, Gesture, Panel, Piece, Table
from boardgames_qt.tabletop.faces import Face
from boardgames_qt.tabletop.looks import Caption, Plate
from boardgames_qt.tabletop.paint import LEFT, RIGHT

SIDE = 300.0
"""The width of the side column."""
GAP = 10.0
PANELS_SHARE, DOCKED_SHARE = 0.74, 0.33
"""The most of the side column that panels take."""
SPREAD = "spread"
SPREAD_Z = 500


def seat_key(seat: int) -> str:
    return f"seat:{seat}"


def lay_out(
    board: Board[Any], table: Table[Any], dock: float = 0, panels_height: float = 0
) -> tuple[list[Piece], tuple[float, float]]:
    """Every piece on the table, and the heights between which the side column is free.

    The panels stand above the log or, in a column widened to `dock`, in pairs at the bottom. They shrink to
    leave the log room, or to fit `panels_height`.
    """
    width, height, side = table.width, table.height, dock or SIDE
    plate = Plate(side, height + 4, theme.NIGHT if dock else theme.TABLE, radius=0)
    pieces = [Piece("side", plate, width + side / 2, height / 2, -90, True, solid=True)]
    if board.tray:
        tray = Plate(width + 4, board.tray + 2, theme.TABLE, radius=0)
        pieces.append(Piece("tray", tray, width / 2, height - board.tray / 2 + 1, -100, True, solid=True))
    panels = [board.panel(table, seat) for seat in range(len(table.players))]
    abreast, share = (2, DOCKED_SHARE) if dock else (1, PANELS_SHARE)
    scale, size = table.text_scale, min(1, side / abreast / SIDE)
    while True:
        column, bottom = _column(board, table, panels, scale * size, side, abreast)
        if bottom <= (panels_height or height * share) or scale < 0.7:
            break
        scale -= 0.05
    if dock:
        column = [piece._replace(y=piece.y + height - bottom) for piece in column]
    own = board.pieces(table)
    if table.text_scale != 1:
        own = [piece._replace(look=piece.look.with_text(table.text_scale)) for piece in own]
    return pieces + own + column, (0, height - bottom) if dock else (bottom, height)


def _column(
    board: Board[Any], table: Table[Any], panels: list[Panel], scale: float, side: float, abreast: int
) -> tuple[list[Piece], float]:
    pieces, top, bottom, acting = [], GAP, GAP, board.acting(table.view)
    pitch = (side - GAP) / abreast
    for seat, panel in enumerate(panels):
        parts, height = _panel(board, table, seat, panel, (pitch - GAP) / scale, lit=seat == acting)
        left, top = table.width + GAP + seat % abreast * pitch, top if seat % abreast else bottom
        pieces += [
            part._replace(x=left + part.x * scale, y=top + part.y * scale, scale=part.scale * scale, fixed=True)
            for part in parts
        ]
        bottom = max(bottom, top + height * scale + GAP * 0.8)
    return pieces, bottom


def _panel(
    board: Board[Any], table: Table[Any], seat: int, panel: Panel, width: float, *, lit: bool
) -> tuple[list[Piece], float]:
    player, key = table.players[seat], seat_key(seat)
    chips, x, y = [], GAP, 54.0
    row = max((chip.look.size[1] * chip.scale for chip in panel.chips), default=0) + 4
    for chip in panel.chips:
        across = chip.look.size[0] * chip.scale
        if x > GAP and x + across > width - GAP:
            x, y = GAP, y + row
        chips.append(chip._replace(x=x + across / 2, y=y + row / 2 - 2, z=3))
        x += across + 4
    height = y + row + 4 if chips else 56
    token = board.token(player.colour, seat)
    room = width - 56 - (52 if panel.score else 0) - (30 if player.bot else 0)
    plate = Plate(width, height, theme.RAISED if seat == table.focus else theme.PANEL, rim=player.colour if lit else "")
    parts = [
        Piece(key, plate, width / 2, height / 2, -50, tip=(player.name, *panel.tip)),
        Piece(f"{key}:token", token, 25, 28, 1, scale=36 / max(token.size)),
        Piece(f"{key}:name", Caption(player.name, room, 16, theme.TEXT, LEFT, True), 48 + room / 2, 18, 1),
        Piece(f"{key}:subtitle", Caption(panel.subtitle, width - 56, 13, align=LEFT), 20 + width / 2, 39, 1),
    ]
    if player.bot:
        parts.append(
            Piece(f"{key}:bot", Face(player.colour), 63 + room, 17, 1, scale=0.64, tip=(player.name, msg("Bot")))
        )
    if panel.score:
        parts.append(Piece(f"{key}:score", Caption(panel.score, 48, 22, theme.TEXT, RIGHT, True), width - 35, 19, 1))
    return parts + chips, height


def spread(table: Table[Any], title: str, cards: Sequence[Piece], *, bottom: float) -> list[Piece]:
    """Cards laid out in rows on a sheet that ends above `bottom`, as small as they must be to fit."""
    across, down = (max(card.look.size[side] for card in cards) + 12 for side in (0, 1))
    scale = 1.0
    while True:
        columns = min(len(cards), int((table.width - 100) / (across * scale)))
        rows = ceil(len(cards) / columns)
        if rows * down * scale < bottom - 110:
            break
        scale *= 0.95
    width, height = max(460, columns * across * scale + 36), rows * down * scale + 66
    x, top = table.width / 2, bottom - 14 - height
    sheet = Plate(width, height, theme.NIGHT, 0.96, theme.LINE, 14)
    pieces = [
        Piece(SPREAD, sheet, x, top + height / 2, SPREAD_Z, True, solid=True),
        Piece(
            f"{SPREAD}:title", Caption(title, width - 30, 17, theme.TEXT, bold=True), x, top + 27, SPREAD_Z + 1, True
        ),
    ]
    for index, card in enumerate(cards):
        row, column = divmod(index, columns)
        place = x + (column - (columns - 1) / 2) * across * scale, top + 52 + (row + 0.5) * down * scale
        pieces.append(card._replace(x=place[0], y=place[1], z=SPREAD_Z + 2, fixed=True, scale=scale))
    return pieces


def opened(board: Board[Any], table: Table[Any], pieces: Sequence[Piece], key: str | None) -> list[Piece]:
    """That pile spread out, unless it is empty or the board has a sheet of its own open."""
    pile = next((piece for piece in pieces if piece.key == key and piece.contents), None)
    if pile is None or any(piece.key == SPREAD for piece in pieces):
        return []
    title = pile.tip[0] if isinstance(pile.tip[0], str) else table.words.say(pile.tip[0])
    return spread(table, title, pile.contents, bottom=table.height - board.tray)


def offers(board: Board[Any], table: Table[Any], moves: Sequence[Move]) -> list[Gesture]:
    """The board's gestures that begin with one of these moves, and the button that passes a pause."""
    allowed, step = set(moves), table.view.step
    if table.correcting:
        return board.gestures(table)
    gestures = [
        g
        for g in board.gestures(table)
        if (g.moves[0] in allowed or is_correction(g.moves[0]) if g.moves else table.deciding)
    ]
    if isinstance(step, Choice):
        gestures = [
            g._replace(forfeits=step.forfeits(table.view, g.moves[0])) if g.button and g.moves and not g.forfeits else g
            for g in gestures
        ]
    if isinstance(step, Pause) and PASS in allowed and all(g.moves[:1] != (PASS,) for g in gestures):
        button = msg("Continue") if step.closes_turn(table.view) is None else msg("End turn")
        gestures.append(Gesture((PASS,), step.describe(table.view, PASS), button=button, primary=True))
    return gestures
