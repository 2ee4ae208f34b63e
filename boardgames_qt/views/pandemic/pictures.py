"""The pictures in Pandemic's rulebook."""

from dataclasses import replace

from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.pictures import Arrow, cut_out, enlarged, gallery, line_up, several, sign
from boardgames_qt.views.pandemic import map_pieces
from boardgames_qt.views.pandemic.art import Station, Vial
from boardgames_qt.views.pandemic.board import PandemicBoard
from boardgames_qt.views.pandemic.card_pieces import face
from boardgames_qt.views.pandemic.props import small_epidemic
from boardgames_qt.views.pandemic.world import strain

Scene = Table[Pandemic]


def diseases(table: Scene) -> Look:
    s = table.view
    pairs = {colour: (map_pieces.cube_look(s, colour), Vial(strain(s.pack, colour), True)) for colour in s.pack.colours}
    return line_up(*((several(pair, 24), table.words.name(colour)) for colour, pair in pairs.items()), scale=2)


def cure(table: Scene) -> Look:
    pack = table.view.pack
    cards = [face(table, city) for city in ("paris", "london", "madrid", "milan", "essen")]
    station = enlarged(Station(), 2), table.words.tr("Research station")
    vial = enlarged(Vial(strain(pack, "blue"), True), 2.4), table.words.tr("Cured")
    return line_up(several(cards, 108, 0.7), sign("+"), station, Arrow(), vial)


def cards(table: Scene) -> Look:
    return line_up(face(table, "tokyo"), face(table, "airlift"), small_epidemic(table.words), scale=1.15)


def tracks(table: Scene) -> Look:
    return line_up(*(piece.look for piece in map_pieces.tracks(table, 0)), scale=1.2)


def outbreak(table: Scene) -> Look:
    city = "kinshasa"
    pack = table.view.pack
    colour, around = pack.colour[city], pack.neighbours[city]

    def with_cubes(others: tuple[str, ...]) -> Look:
        s = table.view.copy()
        s.cubes = {(city, colour): FULL, **{(other, colour): 1 for other in others}}
        return cut_out(
            PandemicBoard(), replace(table, view=s), *around, *(f"name:{other}" for other in around), margin=20
        )

    return line_up(with_cubes(()), sign("+"), face(table, city, infection=True), Arrow(), with_cubes(around))


def events(table: Scene) -> Look:
    return line_up(*(face(table, card) for card in table.view.pack.event), scale=1.1)


def start(table: Scene) -> Look:
    city = table.view.pack.figures.start
    return cut_out(PandemicBoard(), table, city, *table.view.pack.neighbours[city], margin=56, scale=1.25)


PICTURES = gallery(PandemicBoard(), diseases, cure, cards, tracks, outbreak, events, start)
