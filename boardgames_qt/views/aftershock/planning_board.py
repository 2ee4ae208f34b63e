"""The tray for the rest of the round: a seat's supply and its planning board."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from boardgames_qt.core.messages import msg
from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.planning import Plan
from boardgames_qt.games.aftershock.scoring import Mark
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.looks import Caption, Plate
from boardgames_qt.tabletop.paint import LEFT
from boardgames_qt.tabletop.shapes import row
from boardgames_qt.views.aftershock import keys, parts
from boardgames_qt.views.aftershock.art import BridgePiece, Pledge
from boardgames_qt.views.aftershock.faces import PlanningSpace
from boardgames_qt.views.aftershock.parts import TRAY, Scene, owner

SUPPLY_WIDTH = 250.0


class Item(NamedTuple):
    """A piece behind a seat's screen."""

    key: str
    kind: str
    space: str
    """Empty while it is in the supply."""
    loose: bool
    """Whether it has not been committed. A draft is the space of each loose item, in order."""

    @property
    def on_map(self) -> str:
        """The key of its twin on the map."""
        return f"{self.key}:map"


def items(table: Scene) -> list[Item]:
    s, seat = table.view, owner(table)
    if s.phase == "mark":
        kinds, placed = parts.marker_kinds(s, seat), s.marks[seat]
    elif s.phase in ("populate", "plan", "build") and seat not in s.revealed:
        kinds = (*(piece for piece, _ in s.plans[seat]), *s.unplanned[seat])
        placed = tuple(area for _, area in s.plans[seat])
    else:
        return []
    drafting = isinstance(s.step, Plan | Mark) and table.viewer == seat and table.draft
    spaces = (*placed, *(table.draft if drafting else [""] * (len(kinds) - len(placed))))
    return [
        Item(f"item:{seat}:{kind}:{index}", kind, "" if space == HIDDEN else space, index >= len(placed))
        for index, (kind, space) in enumerate(zip(kinds, spaces, strict=True))
    ]


def planning_board(table: Scene) -> Iterator[Piece]:
    s, seat, top = table.view, owner(table), table.height - TRAY
    columns, mine = ceil(len(s.bay.spaces) / 2), items(table)
    across, down = (table.width - SUPPLY_WIDTH - 20) / columns, (TRAY - 6) / 2
    for index, space in enumerate(s.bay.spaces):
        line, column = divmod(index, columns)
        x, y = SUPPLY_WIDTH + 14 + (column + 0.5) * across, top + 3 + (line + 0.5) * down
        name, awards = parts.space_title(table, space), parts.awards_line(s, space).replace(" ", "")
        look = PlanningSpace(
            space, name, awards, s.pack.threshold[space], across - 6, down - 5, parts.scored_rim(s, space)
        )
        idle = parts.is_passed_over(s, space) or (space == MOST_BRIDGES and s.phase == "plan")
        tip = parts.space_tip(table, space)
        yield Piece(keys.space(space), look, x, y, -10, True, opacity=0.4 if idle else 1, tip=tip)
        pledges = list(parts.pledges(table, space, "noted"))
        for number, pledge in enumerate(pledges):
            left = x - across / 2 + 20 + 22 * number
            yield pledge._replace(x=left, y=y - 4, fixed=True, scale=0.68, part_of=keys.space(space))
        here = [parts.token(table, item.key, seat, item.kind) for item in mine if item.space == space]
        for piece, left in zip(here, row(len(here), x, 44, across - 20), strict=True):
            yield piece._replace(x=left, y=y + 20, fixed=True, scale=1.1)
    yield from _supply(table, mine)


def _supply(table: Scene, mine: list[Item]) -> Iterator[Piece]:
    s, seat, words = table.view, owner(table), table.words
    x, top = 8 + SUPPLY_WIDTH / 2, table.height - TRAY
    heading = words.tr("Pledges") if s.phase == "talk" else words.tr("{seat}'s supply", seat=seat)
    yield Piece(keys.SUPPLY, Plate(SUPPLY_WIDTH, TRAY - 10, theme.PANEL), x, top + TRAY / 2, -20, True, name=heading)
    yield Piece(f"{keys.SUPPLY}:name", Caption(heading, 226, 14, theme.TEXT, LEFT, True), x, top + 21, -19, True)
    if s.phase == "talk":
        yield from _pledges(table)
        return
    if s.phase != "mark":
        spare = s.stock[seat]
        tip = (msg("Bridge pieces left: {count}", count=spare),)
        yield Piece("stock:count", Caption(words.say(tip[0]), 226, 13, align=LEFT), x, top + 140, -19, True)
        for index, left in enumerate(row(spare, x, 28, 226)):
            look = BridgePiece(table.players[seat].colour, seat)
            yield Piece(f"stock:{seat}:{index}", look, left, top + 162, -18, True, 0.62, tip=tip)
    lines = [mine] if len(mine) <= 4 else [mine[: ceil(len(mine) / 2)], mine[ceil(len(mine) / 2) :]]
    for line, y in zip(lines, row(len(lines), top + (100 if s.phase == "mark" else 82), 48, 96), strict=True):
        for item, left in zip(line, row(len(line), x, 54, 232), strict=True):
            if not item.space:
                yield parts.token(table, item.key, seat, item.kind)._replace(x=left, y=y, fixed=True, scale=1.25)


def _pledges(table: Scene) -> Iterator[Piece]:
    """A stack for each person, since anyone at the screen may speak."""
    s = table.view
    people = [seat for seat, player in enumerate(table.players) if not player.bot]
    tip = msg("Pledge"), msg("Tells the table where you mean to put a score marker. You need not keep it.")
    for seat, y in zip(people, row(len(people), table.height - TRAY + 104, 44, 144), strict=True):
        player, left = table.players[seat], s.bay.score_markers - len(s.pledges[seat])
        look, scale = Pledge(player.colour, seat), 1.25 if len(people) < 4 else 0.9
        yield Piece(f"pledges:{seat}", look, 42, y, 10, True, scale, opacity=1 if left else 0.3, tip=tip)
        words = table.words.tr("{seat}: {count} left", seat=seat, count=left)
        yield Piece(f"pledges:{seat}:left", Caption(words, 176, 14, player.colour, LEFT), 160, y - 2, 0, True)
