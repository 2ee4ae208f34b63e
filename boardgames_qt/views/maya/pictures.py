"""The pictures in MAYA's rulebook."""

from collections.abc import Iterator

from boardgames_qt.games.maya.state import Maya
from boardgames_qt.tabletop.board import Piece, Table
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.pictures import Arrow, gallery, group, line_up
from boardgames_qt.views.maya.art import ACROSS, RADIUS, CityTile, Site, Space, Stack, Tally, Temple
from boardgames_qt.views.maya.board import MayaBoard
from boardgames_qt.views.maya.map_pieces import crop_tile

Scene = Table[Maya]
CROPS = {"c": "corn", "p": "pepper", "o": "potato", "s": "squash"}


def _field(table: Scene, *rows: str) -> Look:
    """Hexagons from a sketch, in which each row is shifted by one character.

    A crop's letter is one of seat 0's tiles, and its capital one of seat 1's, followed by the crops on it.
    `T.` is a temple, `t.` its site, `#.` a face-down tile, `..` an empty space and `+.` one where a city can grow.
    """
    name = table.words.name("tikal")
    plain = {
        "T": Temple(name, False),
        "t": Site(name),
        "#": CityTile(),
        ".": Space("#5b6b7e"),
        "+": Space("#5b6b7e", True),
    }

    def pieces() -> Iterator[Piece]:
        for y, row in enumerate(rows):
            indent = len(row) - len(row.lstrip())
            for x, cell in enumerate(row.split()):
                kind, count = cell[0], cell[1]
                look = plain.get(kind) or crop_tile(table, int(kind.isupper()), f"{CROPS[kind.lower()]}{count}")
                yield Piece("", look, (x + indent / 2) * ACROSS, y * RADIUS * 1.5, int(kind in "Tt"))

    return group(pieces())


def _tally(table: Scene, seat: int, figure: str, *, crowned: bool = False) -> Look:
    return group([Piece("", Tally(table.players[seat].colour, seat, figure, crowned))], 1.5)


def tiles(table: Scene) -> Look:
    pack = table.view.pack
    names = ("corn1", "pepper1", "potato2", "squash2")
    return line_up(*((crop_tile(table, 0, name), table.words.name(pack.tile[name][0])) for name in names), scale=1.4)


def planting(table: Scene) -> Look:
    before, after = (_field(table, " c1 c1 P1", f"T. c1 {laid} ..") for laid in ("..", "c2"))
    return line_up(before, Arrow(), after, _tally(table, 0, "+5"))


def founding(table: Scene) -> Look:
    return line_up(_field(table, "p1 .. t."), Arrow(), _field(table, "p1 p1 T."))


def expanding(table: Scene) -> Look:
    before, after = _field(table, " c1 +.", "P1 T. +.", " +. +."), _field(table, " c1 +.", "P1 T. #.", " +. +.")
    return line_up(
        before, Arrow(), after, (Stack(24), table.words.tr("Draw {count}", count=table.view.pack.figures.draw))
    )


def city(table: Scene) -> Look:
    enclosed = _field(table, " c1 c2 p1 P1", "c1 T. #. #. P1", " s1 o1 O1 S1")
    first, second = (
        (_tally(table, seat, crops, crowned=not seat), table.words.tr("%n point(s)", n=points))
        for seat, crops, points in ((0, "7", 8), (1, "4", 4))
    )
    return line_up(enclosed, Arrow(), first, second)


PICTURES = gallery(MayaBoard(), tiles, planting, founding, expanding, city)
