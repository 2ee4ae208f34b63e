"""Pandemic in My box, and play with what was entered there."""

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames_qt.bots.analysis.turns import Turn, spans, study
from boardgames_qt.bots.levels import answer, question
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.packs import examine
from boardgames_qt.core.steps import CHANCE
from boardgames_qt.games.pandemic.pack import MAP, PandemicPack
from boardgames_qt.views.pandemic.world import is_earth, road
from tests.support.box import Owner
from tests.support.pandemic import GAME


def test_an_owner_redraws_the_map_and_the_engine_plays_on_it(person):
    owner = Owner(person, "pandemic")
    owner.open("Map")
    owner.stroke("lima", (250, 400), (78, 498))
    assert owner.pack.places.at["lima"] != GAME.shipped_pack().places.at["lima"]
    assert not owner.pack.warnings(), "it was dropped on the supply, and must lie beside it"
    owner.press("Add a city")
    owner.stroke((850, 480))
    owner.type("Lemuria")
    assert owner.problems() == ["Lemuria: No connections lead here from Atlanta. Draw one on the map."]
    new = owner.pack.city_ids[-1]
    owner.press("Draw a connection")
    for ends in ((new, "sydney"), ("sydney", new), ("santiago", "sydney")):
        owner.stroke(*ends)
    assert owner.pack.connections.items[-2:] == ((new, "sydney"), ("santiago", "sydney"))
    assert owner.screen.bench.title(owner.page.form.way) == "Santiago – Sydney"
    assert owner.screen.left.text() == "1 stand-in left.", "the other cities still lie where we put them"

    owner.press("Move")
    at = owner.pack.places.at
    _, (east, edge) = road(at["san_francisco"], at["tokyo"])
    for place in (((east[0] + 3 * edge[0]) / 4, (east[1] + 3 * edge[1]) / 4), "osaka"):
        owner.stroke(place)
        QTest.keyClick(owner.page.canvas, Qt.Key.Key_Delete)
        owner.settle()
    assert owner.pack.neighbours["tokyo"] == ("seoul", "shanghai")
    assert owner.problems() == []

    match = Match(GAME, [Seat("", "random")] * 2, pack=owner.pack, seed=1)
    while not match.state.outcome:
        actor = match.state.actor
        match.play(match.dealt() if actor is CHANCE else answer(question(match, actor, match.state.moves())))
    assert study(Turn.of(match, spans(match)[0])).estimates


def test_cities_pasted_on_an_empty_map_get_places_and_none_of_our_coasts(person):
    owner = Owner(person, "pandemic")
    assert is_earth(owner.pack.places.at)
    owner.add_map("An empty")
    owner.open("Cities")
    owner.paste("Ash\tblue\t5\nElm\tred\t7")
    pack = owner.pack
    assert [spot.city for spot in pack.positions.items] == list(pack.city_ids)
    assert not MAP.arrange({spot.city: (spot.x, spot.y) for spot in pack.positions.items}).warnings
    assert len(pack.city) == 2
    assert not is_earth(pack.places.at)


def test_every_fault_is_listed_at_its_own_field():
    data = msgspec.json.decode(msgspec.json.encode(GAME.shipped_pack()))
    data["cities"]["items"][1]["colour"] = "green"
    data["connections"]["items"][0][1] = "atlantis"
    data["positions"]["items"][2]["city"] = "atlantis"
    data["figures"] |= {"start": "atlantis", "hand_limit": 3}
    assert {each.field for each in examine(data, PandemicPack, "pandemic")[1]} == {
        *("figures.start", "figures.hand_limit", "cities.items[1].colour", "cities.items[2]"),
        *("connections.items[0][1]", "positions.items[2].city"),
    }
