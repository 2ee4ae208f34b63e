"""MAYA's map is painted in My box, and played on."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from boardgames_qt.core.packs import examine, parse_toml
from boardgames_qt.shipped import pack_path
from boardgames_qt.views.maya.jungle import clearing
from boardgames_qt.views.maya.survey import HEIGHT, WIDTH
from tests.support.box import Owner
from tests.support.exercising import play_through
from tests.support.maya import GAME


@pytest.fixture
def owner(person):
    owner = Owner(person, "maya")
    owner.open("Map")
    return owner


def places(owner):
    return {piece.key: (piece.x, piece.y) for piece in owner.page.canvas.drawing.pieces}


def beside(owner, key, across):
    x, y = places(owner)[key]
    return x + 57 * across, y


def test_sites_stay_put_when_the_map_grows_and_its_spaces_are_renamed(owner):
    before = {key: at for key, at in places(owner).items() if key.startswith("site:")}
    owner.press("Add a zone")
    owner.stroke(beside(owner, "h1", -1), beside(owner, "h1", -2))
    owner.type(4)
    assert (owner.pack.map.rows[7][:7], owner.pack.map.zones[4].players) == ("p p r r", 4)
    assert (owner.pack.sites.items[0].space, owner.problems()) == ("h10", [])
    assert all(places(owner)[key] == pytest.approx(at, abs=1) for key, at in before.items())
    owner.press("Erase")
    owner.stroke("h3", "h5")
    assert owner.pack.map.rows[7][:11] == "p p   r   r"
    assert len(owner.problems()) == 1
    assert "With 4 players" in owner.problems()[0]


def test_an_empty_map_is_painted_given_sites_and_played_to_the_end(owner):
    owner.add_map("An empty map")
    owner.press("Zone B")
    owner.stroke(*[(x, 350 + 49.5 * row) for row in range(7) for x in ((380, 820), (820, 380))[row % 2]])
    owner.press("Add a temple site")
    for name, point in {"North": (500, 400), "南": (700, 600), "Sea": (100, 100)}.items():
        owner.stroke(point)
        owner.type(name) if name != "Sea" else None
    owner.press("Move")
    owner.stroke("site:own_sites_2", (700, 400))
    QTest.keyClick(owner.page.canvas, Qt.Key.Key_Down)
    owner.settle()
    pack = owner.pack
    assert [(site.name, site.space[0]) for site in pack.sites.items] == [("North", "f"), ("南", "g")]
    assert (pack.figures.start, owner.problems()) == ("own_sites_1", [])
    assert "own_sites_1" in play_through(GAME, pack, Random(1)).state.cities


def test_a_photograph_lies_under_the_same_spaces_in_play_as_in_the_editor(owner, tmp_path):
    image = QImage(60, 40, QImage.Format.Format_RGB32)
    image.fill(QColor("tan"))
    image.save(str(tmp_path / "board.png"))
    owner.page.use_photograph(tmp_path / "board.png")
    owner.settle()
    owner.press("Slide")
    owner.stroke("h8", (640, 470))
    assert places(owner)["h8"] == pytest.approx((640, 470), abs=3)
    owner.press("Stretch")
    owner.stroke("b11", (860, 160))
    assert places(owner)["b11"] == pytest.approx((860, 160), abs=3)
    owner.press("Zone R")
    owner.stroke(beside(owner, "h1", -1))
    assert owner.pack.sites.items[0].space == "h9"
    for players in (2, 4):
        world, edited = clearing(owner.pack, players), places(owner)
        (left, top), (width, height) = world.corner, world.photo.size
        for name in ("h9", "b8"):
            x, y = world.at[name]
            assert ((x - left) / width * WIDTH, (y - top) / height * HEIGHT) == pytest.approx(edited[name])


def test_every_fault_of_a_map_is_listed():
    data = parse_toml(pack_path("maya").read_text("utf-8"))
    data["map"]["rows"][0] = data["map"]["rows"][0].replace("g", "x")
    data["sites"]["items"][0]["space"], data["sites"]["items"][2]["space"] = "", "e10"
    data["awards"]["further"] = [1, 2]
    fields = [each.field for each in examine(data, GAME.engine.pack_type, "maya")[1]]
    assert fields == ["map.rows[0]", "sites.items[0].space", "sites.items[2].space", "awards.further"]
