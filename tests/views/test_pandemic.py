"""Each of Pandemic's gestures, made with the mouse."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, Qt

import boardgames_qt as bg
from boardgames_qt.app.table.beats import beats_of
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.messages import Wording
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.packs import read_pack
from tests.support.pandemic import draw, position

SIX = ("atlanta", "delhi", "lima", "osaka", "paris", "tokyo")


@pytest.mark.parametrize(
    ("setup", "piece", "target", "moves"),
    [
        ({}, "pawn:0", "london", "drive 0 washington,drive 0 new_york,drive 0 london"),
        ({"cubes": {"atlanta": 2}}, "cube:atlanta:blue:1", QPoint(420, 300), "treat blue"),
        ({"hands": ["atlanta"]}, "card:atlanta", "seat:1", "share 0 1 atlanta"),
        ({"hands": ["atlanta"]}, "card:atlanta", "pawn:1", "share 0 1 atlanta"),
        ({"hands": ["", "lima"]}, "chip:lima", "zone:hand", "share 1 0 lima"),
        ({"hands": ["lima"]}, "card:lima", "lima", "direct 0 lima"),
        ({"hands": ["atlanta"]}, "card:atlanta", "delhi", "charter 0 delhi"),
        ({"at": "lima", "hands": ["lima"]}, "supply:station", "lima", "build"),
        ({"hands": ["", "government_grant"]}, "chip:government_grant", "cairo", "event government_grant,grant cairo"),
        ({"hands": ["one_quiet_night"]}, "card:one_quiet_night", QPoint(420, 300), "event one_quiet_night"),
        ({"roles": "dispatcher medic", "at": "atlanta delhi"}, "pawn:1", "tehran", "drive 1 tehran"),
    ],
)
def test_a_drag_makes_its_moves_and_one_undo_takes_them_back(person, setup, piece, target, moves):
    person.sit(position(**setup))
    before = person.state
    person.drag(piece, target)
    if person.choices():
        person.choose(0)
    assert person.moves_made == moves.split(",")
    person.command("undo")
    assert (person.moves_made, person.state) == ([], before)


def test_a_cure_with_exactly_enough_cards_is_one_drag(person):
    person.sit(position(hands=["paris essen milan london"]))
    person.drag("card:paris", "vial:blue")
    assert (person.state.eradicated, person.state.hands[0]) == (("blue",), ())


def test_a_cure_with_cards_to_spare_lets_the_player_pick_or_picks_for_them(person):
    person.sit(position(hands=["paris essen milan london madrid"], cubes={"milan": 3}))
    person.press("Cure blue")
    person.click("card:paris")
    person.press("Choose for me")
    assert (person.state.cured, person.state.hands[0]) == (("blue",), ("milan",))


def test_a_pointless_flight_is_offered_only_with_shift(person):
    person.sit(position(hands=["miami"]))
    person.drag("pawn:0", "miami", Qt.KeyboardModifier.ShiftModifier)
    person.choose(1)
    assert person.moves_made == ["direct 0 miami"]


def test_a_seventh_station_asks_which_one_moves(person):
    person.sit(position("operations_expert medic", "cairo", stations=SIX))
    person.drag("supply:station", "cairo")
    person.click("station:lima")
    assert person.moves_made == ["build", "raze lima"]


def test_forecast_is_rearranged_freely_and_committed_at_done(person):
    person.sit(position(hands=["forecast"], top="paris lima cairo osaka essen delhi"))
    person.drag("card:forecast", "pile:discards")
    person.drag("infection:delhi", "infection:paris")
    person.drag("infection:paris", "infection:osaka")
    assert not any(move.startswith("stack") for move in person.moves_made)
    person.press("Done")
    assert person.state.infections.unseen()[-6:] == ["delhi", "lima", "cairo", "osaka", "paris", "essen"]


def test_resilient_population_opens_the_discards(person):
    person.sit(position(hands=["resilient_population"], infected="paris lima"))
    person.drag("card:resilient_population", "pile:discards")
    person.click("infection:lima")
    assert person.state.boxed == ("lima",)


def test_the_odds_are_off_until_asked_for(person):
    person.sit(position(top="paris", infected="lima"))
    assert "odds:paris" not in person.view.stage.pieces
    person.window.menus.overlays[0].trigger()
    pieces = person.view.stage.pieces
    assert (pieces["odds:paris"].look.words, pieces["odds:cairo"].look.words) == ("100%", "2%")
    assert "odds:lima" not in pieces
    assert pieces["piles:note:0"].look.words == "Epidemic next draw: 13%"


def test_an_outbreak_chain_is_shown_a_city_at_a_time():
    match = Match(bg.GAMES["pandemic"], [Seat("")] * 2)
    match._start = draw(position(cubes={"algiers": 3, "cairo": 3}))
    match.play("infect algiers")
    beats = beats_of(match, 0, 1)
    assert [Wording(names=match.pack.names).say(beat.news.message) for beat in beats if beat.news] == [
        "Outbreak in Algiers",
        "Outbreak in Cairo",
    ]
    assert [beat.position.cubes.get(("istanbul", "black"), 0) for beat in beats] == [0, 0, 1, 1, 2, 2]


def test_a_pack_with_its_own_ids_and_words_is_drawn_as_written(person, tmp_path):
    text = pack_path("pandemic").read_text("utf-8").replace('"red"', '"violet"').replace("Paris", "<i>{Lutetia}")
    (tmp_path / "own.toml").write_text(text, "utf-8")
    person.window.play(Match(bg.GAMES["pandemic"], [Seat("")] * 2, pack=read_pack(tmp_path / "own.toml")))
    person.wait()
    assert person.view.stage.pieces["name:paris"].look.words == "<i>{Lutetia}"
    assert "cubes:violet" in person.view.stage.pieces


def test_a_hand_full_of_events_stays_clear_of_the_piles(person):
    events = "airlift forecast government_grant one_quiet_night resilient_population"
    stage = person.sit(position(hands=[f"lima paris {events}"])).view.stage
    edges = [stage.shape(key).boundingRect() for key in stage.pieces if key.startswith("card:")]
    assert len(edges) == 7
    assert all(left.right() <= right.left() for left, right in pairwise(edges))
    assert edges[-1].right() < stage.shape("pile:player").boundingRect().left()
