"""MAYA's main gestures, made with the mouse."""

from pathlib import Path

from PySide6.QtCore import QPointF

from boardgames_qt.core.match import Match, Seat
from boardgames_qt.games import maya
from boardgames_qt.tabletop.layout import lay_out
from boardgames_qt.tabletop.sprites import picture
from boardgames_qt.views import board_for
from boardgames_qt.views.maya.art import CropTile
from boardgames_qt.views.maya.prompts import GESTURES
from tests.support.maya import GAME, position, tikal_enclosed, with_rulings
from tests.support.playing import table_for
from tests.support.positions import play

CORN = "held:0:corn1:0"
RING = ["corn2 h7 g7, pepper1 g8", "squash1 g9 h10 i9 i8"]


def sit(person, s):
    return person.sit(s, [None, "normal"])


def labels(person, piece, space):
    person.lift(piece, space)
    return [person.view.table.words.say(g.label) for g in person.view.hand.meanings(QPointF(person.at(space)))[1]]


def scene(s):
    table = table_for(Match(GAME, [Seat("")] * s.players), s, 0)
    return {piece.key: piece for piece in lay_out(board_for("maya"), table)[0]}


def test_tiles_are_dragged_one_by_one_and_end_turn_scores_them(person):
    sit(person, position("corn1 corn1 pepper1", ["corn2 h9"]))
    person.drag(CORN, "h10")
    person.drag(CORN, "h11")
    assert person.view.stage.pieces["harvest"].look.figure == "+4"
    person.press("End turn")
    assert person.moves_made[:4] == ["plant h10", "sow corn1", "add corn1 h11", "done"]


def test_the_points_show_before_the_drop(person):
    sit(person, position(fields=["corn2 g8"]))
    assert labels(person, CORN, "f9") == ["Plant · 3 points · founds Becán"]


def test_a_drop_that_would_enclose_a_city_says_what_it_pays(person):
    sit(person, position(fields=RING, cities={"tikal": "h9"}))
    assert labels(person, CORN, "i7") == [
        "Plant · 5 points · encloses Tikal: Orange +4, Otto +2",
        "Expand Tikal · pays 8/4 · draw 3",
    ]


def test_beside_a_city_a_drop_asks_and_an_expansion_can_be_undone_until_the_draw(person):
    sit(person, position())
    person.drag(CORN, "h9")
    person.choose(1)
    assert (person.moves_made, person.session.undo_is_free()) == (["expand h9", "spend corn1"], True)
    person.press("End turn")
    assert len(person.state.racks[0]) == 3


def test_an_empty_rack_expands_from_the_stack(person):
    sit(person, position("")).drag("stack", "h9")
    person.press("End turn")
    assert [move.split()[0] for move in person.moves_made[:3]] == ["expand", "top", "draw"]


def test_with_no_room_a_tile_goes_in_the_basket(person):
    sit(person, tikal_enclosed(pack=with_rulings(outposts=False))).drag(CORN, "basket")
    assert person.moves_made == ["rest", "spend corn1"]


def test_a_click_on_your_stack_shows_what_is_still_to_come(person):
    sit(person, position(stack="squash2 corn1")).click("stack")
    assert [piece.look.crop for key, piece in person.view.stage.pieces.items() if "unseen" in key] == ["corn", "squash"]


def test_a_wrong_drop_says_why(person):
    sit(person, position("corn1 corn1 pepper1", ["corn1 h9"]))
    for space, reason in (("h9", "is taken"), ("e9", "temple site"), ("a8", "must touch a tile")):
        person.drag(CORN, space)
        assert reason in person.prompt
        person.view.stage.land()
    person.drag(CORN, "h10")
    for piece, reason in ((CORN, "planted this turn"), ("held:0:pepper1:0", "one crop a turn")):
        person.drag(piece, "h7")
        assert reason in person.prompt
        person.view.stage.land()
    assert len(person.moves_made) == 2


def test_an_open_city_shows_who_leads_it(qt):
    pieces = scene(position(fields=RING, cities={"tikal": "h9"}))
    flags = {key: (piece.look.figure, piece.look.crowned) for key, piece in pieces.items() if key.startswith("leader")}
    assert flags == {"leader:tikal:0": ("5", True)}
    assert [pieces[f"ledger:tikal:{part}"].look.words for part in ("pays", "gaps")] == ["4/2", "1"]


def test_an_enclosure_is_counted_on_the_board(qt):
    s = play(position(fields=RING, cities={"tikal": "h9"}), "plant i7, sow corn1")
    pieces = scene([event.position for event in s.narrate(s.resolve("done")) if event.position][-1])
    assert sum(int(piece.look.figure) for key, piece in pieces.items() if key.startswith("bead")) == 6 + 4
    assert pieces["count:2"].look.words == "Orange: 6 crops, scored 4"


def test_the_count_of_an_open_city_says_why_it_pays_less(qt):
    s = position(fields=RING, cities={"tikal": "h9"})
    s.counting = "tikal", (0,)
    lines = [piece.look.words for key, piece in scene(s).items() if key.startswith("count:")]
    assert lines == ["Tikal pays 4 and 2", "Still open, so 50%", "Orange: 5 crops, scored 2"]


def test_unknown_crops_get_pictures_that_differ(qt):
    bean, cacao = (picture(CropTile(crop, n, 1, "white", 0), 1).toImage() for n, crop in enumerate(("bean", "cacao")))
    assert bean != cacao


def test_each_gesture_answers_a_question_that_the_rules_ask():
    rules = "".join(path.read_text("utf-8") for path in Path(maya.__file__).parent.glob("*.py"))
    for question in GESTURES:
        assert f'"{question}"' in rules
