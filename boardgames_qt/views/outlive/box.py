"""Outlive in My box."""

from dataclasses import dataclass

from PySide6.QtGui import QPainter

from boardgames_qt.core.messages import Wording
from boardgames_qt.games.outlive.effects import card_text
from boardgames_qt.games.outlive.pack import Location, OutlivePack, Prey, Room, Slot, Tile
from boardgames_qt.tabletop.box import Box
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import clipped, downward, draw, moved, text
from boardgames_qt.tabletop.pictures import line_up
from boardgames_qt.tabletop.shapes import box
from boardgames_qt.views.outlive import faces
from boardgames_qt.views.outlive.art import BONE, paint_resource
from boardgames_qt.views.outlive.cards import Berth, PreyCard, picture_of
from boardgames_qt.views.outlive.labels import LABELS
from boardgames_qt.views.outlive.rooms import Chamber
from boardgames_qt.views.outlive.scenery import SCENES
from boardgames_qt.views.outlive.wasteland import scene_of


@dataclass(frozen=True)
class Postcard(Look):
    """A location's scene, on its own."""

    title: str
    scene: str
    resource: str | None

    size = (230, 170)

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), downward(self.rect, "#a5502f", "#523020"))
        with clipped(p, self.outline()), moved(p, 0, 40):
            SCENES[self.scene](p)
        text(p, box(170, 24, 0, 66), self.title, 17, BONE, bold=True)
        if self.resource:
            paint_resource(p, self.resource, 98, 66, 22)


def _location(pack: OutlivePack, place: Location, words: Wording) -> Look:
    return Postcard(words.name(place.id), scene_of(place), place.resource)


def _slot(pack: OutlivePack, slot: Slot, words: Wording) -> Look:
    return Berth(slot.strength, slot.cans)


def _prey(pack: OutlivePack, prey: Prey, words: Wording) -> Look:
    return PreyCard(words.name(prey.id), prey.id, prey.endurance, sum(prey.meat[:1]))


def _tile(pack: OutlivePack, tile: Tile, words: Wording) -> Look:
    return line_up((faces.search_tile(tile), words.name(tile.id)))


def _room(pack: OutlivePack, room: Room, words: Wording) -> Look:
    effect = words.say(card_text(pack, room))
    return Chamber(words.name(room.id), effect, picture_of(room.id), room.seats, room.upkeep, True, False)


BOX = Box[OutlivePack](
    LABELS,
    {
        "locations": _location,
        "slots": _slot,
        "prey": _prey,
        "tiles": _tile,
        "rooms": _room,
        "equipment": faces.item_card,
        "leaders": faces.leader_card,
        "events": faces.event_card,
    },
)
