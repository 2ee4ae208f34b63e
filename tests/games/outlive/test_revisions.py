"""What a record of revision 1 keeps. tests/released holds whole games to it."""

from boardgames_qt.games.outlive.equipment import OpenWorkshop
from boardgames_qt.games.outlive.revisions import room_text
from boardgames_qt.games.outlive.rooms import RunRooms
from tests.support.outlive import GAME, PACK, arrive, begin, goods, shelter
from tests.support.packs import retyped_pack
from tests.support.positions import legal, play


def first(*cards, **contents):
    s = shelter(*cards, **contents)
    s.rules = 1
    return s


def test_a_survivor_cannot_be_declined():
    assert legal(play(arrive(first(), "ship"), "slot 5")) == ["house airlock"]


def test_the_depot_draws_before_the_foundry_and_the_workshop_after_it():
    s = play(begin(first("depot", "workshop", "foundry"), RunRooms(0), OpenWorkshop(0)), "draw axe", "draw bow")
    assert legal(s) == ["recycle axe", "recycle bow", "pass"]
    assert legal(play(s, "pass", "draw armour"), "recycle") == []


def test_the_map_room_and_the_scrapyard_work_in_each_city():
    s = first("map_room", "scrapyard")
    for city in ("west", "east"):
        assert legal(arrive(s, city), "search") == ["search"]
        play(s, "search", "find empty", "find empty", "find can")
    assert goods(s) == {"can": 2, "wood": 2, "metal": 2}


def test_a_room_of_an_older_pack_says_what_it_does_under_the_revision_in_play():
    new, old = PACK.room["map_room"].text, "In each city, your first search draws 2 more tiles."
    pack = retyped_pack(GAME, (new, old))
    assert [str(room_text(GAME.start(2, pack=pack, rules=rules), "map_room")) for rules in (1, 2)] == [old, new]
