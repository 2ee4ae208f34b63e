"""The pictures in Space Park's rulebook."""

from dataclasses import replace

from boardgames_qt.games.space_park.rockets import next_free
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.tokens import KINDS
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.pictures import Arrow, cut_out, gallery, line_up
from boardgames_qt.views.space_park.badge_pieces import card
from boardgames_qt.views.space_park.board import SpaceParkBoard
from boardgames_qt.views.space_park.park_pieces import TOKEN_NAMES
from boardgames_qt.views.space_park.toys import Controller, Scout, Token

Scene = Table[SpacePark]


def tokens(table: Scene) -> Look:
    return line_up(*((Token(kind), table.words.say(TOKEN_NAMES[kind])) for kind in range(len(KINDS))), scale=2.2)


def flight(table: Scene) -> Look:
    """Two rockets stand side by side, and the one behind is used."""
    ring = table.view.ring

    def top_row(first: str) -> Look:
        s = table.view.copy()
        s.rockets = (first, ring[2], ring[5])
        return cut_out(SpaceParkBoard(), replace(table, view=s), *ring[1:4], f"dock:{ring[1]}", margin=8, scale=0.38)

    return line_up(top_row(ring[1]), Arrow(), top_row(next_free(ring, (ring[1], ring[2], ring[5]), ring[1])))


def badges(table: Scene) -> Look:
    names = ("sun_chaser", "spore_spotter", "deep_voyager", "void_diver")
    return line_up(*(card(table, name, to_complete=False).look for name in names))


def station(table: Scene) -> Look:
    return cut_out(SpaceParkBoard(), table, table.view.pack.station, *table.view.display, margin=6, scale=0.55)


def scout(table: Scene) -> Look:
    words = table.words
    return line_up((Scout(), words.tr("Scout")), (Controller(), words.tr("Controller")), scale=1.4)


PICTURES = gallery(SpaceParkBoard(), tokens, flight, badges, station, scout)
