"""How MAYA shows what happens: its moments, the latest tiles, a city pointed at, and the recap."""

import pytest
from PySide6.QtGui import QColor

from boardgames_qt.core.match import Match, Seat
from boardgames_qt.data import RESOURCES
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.moments import between
from boardgames_qt.tabletop.sprites import picture
from boardgames_qt.views import board_for
from boardgames_qt.views.maya.art import ACROSS, Bead
from boardgames_qt.views.maya.borders import Border
from boardgames_qt.views.maya.props import Lintel, Medal, Plume, Wall
from tests.support.maya import GAME, plant, position
from tests.support.playing import random_match, table_for
from tests.support.positions import play

BOARD = board_for("maya")
RING = ["corn2 h7 g7, pepper1 g8", "squash1 g9 h10 i9 i8"]


def table(s):
    return table_for(Match(GAME, [Seat("")] * s.players), s, 0)


def told(s, moves):
    return [event for move in moves.split(", ") for event in s.narrate(s.resolve(move))]


def staged(s, moves):
    return [BOARD.moment(table(event.position), event.seen_by(0)) for event in told(s, moves) if event.position]


def still(moment, kind):
    """The looks of this kind that can be seen when motion is reduced."""
    places = ((prop, between(prop.poses, moment.still)) for prop in moment.props if isinstance(prop.look, kind))
    return [prop.look for prop, now in places if now and prop.poses[now[0]].opacity == 1]


def test_only_a_large_planting_is_staged_and_its_count_runs_up_to_its_points(qt):
    field = ["corn2 h9 h10, corn1 h11 g10"]
    assert staged(position("corn1", field), "plant g9, sow corn1, done") == []
    (moment,) = staged(position("corn2", field), "plant g9, sow corn2, done")
    assert [bead.figure for bead in still(moment, Bead)] == ["2", "3", "5", "7", "8"]
    assert [medal.figure for medal in still(moment, Medal)] == ["+8"]


def test_a_founding_names_its_founder(qt):
    (moment,) = staged(position(fields=["corn2 g8"]), "plant f9, sow corn1, done")
    assert [line.words for line in still(moment, Lintel)] == ["Orange founded Becán"]


def test_a_city_is_walled_and_only_its_winner_is_crowned(qt):
    wall, second, first = staged(position(fields=RING, cities={"tikal": "h9"}), "plant i7, sow corn1, done")
    assert len(still(wall, Wall)) == 10
    paid = [(still(each, Medal)[0].figure, bool(still(each, Plume))) for each in (second, first)]
    assert paid == [("+2", False), ("+4", True)]


def test_a_whole_game_has_every_cue_and_each_has_its_file(qt):
    match, heard = random_match("maya", 2, 1), set()
    for event in (event for entry in match.entries for event in entry.events):
        moment = event.position and BOARD.moment(table(event.position), event.seen_by(0))
        heard.add(moment.sound if moment else BOARD.sound(event))
    own, common = ({path.stem for path in (RESOURCES / at / "sounds").iterdir()} for at in ("games/maya", "."))
    assert heard - common - {""} == own - {"ambience", "harvest"}


def test_each_seats_latest_tiles_share_one_border_of_its_colour(qt):
    s = play(plant(position("corn1 corn1 corn1"), "corn1", "h9 h10"), "plant h7, sow potato1")
    shown = table(s)
    borders = {p.key: p.look.colour for p in BOARD.pieces(shown) if isinstance(p.look, Border)}
    assert borders == {"latest:h9:h10": shown.players[0].colour, "latest:h7": shown.players[1].colour}


@pytest.mark.parametrize("colour", [colour for colour, _ in theme.SEAT_COLOURS.values()])
def test_a_border_is_dark_on_both_sides_of_its_colour(qt, colour):
    image = picture(Border(((0, 0),), colour), 2).toImage()
    x, y = image.width() // 2 + round(ACROSS), image.height() // 2
    assert [image.pixelColor(x + dx, y) for dx in (-8, 0, 7)] == list(map(QColor, (theme.NIGHT, colour, theme.NIGHT)))


@pytest.mark.parametrize("under", [["temple:tikal", "h8"], ["placed:h9", "h9"], ["ledger:tikal", "ledger"]])
def test_pointing_at_a_city_outlines_it_and_its_gaps(qt, under):
    shown = table(position(fields=RING, cities={"tikal": "h9", "becan": ""}))
    pieces = {piece.key: piece for piece in BOARD.pointed_at(shown, under)}
    assert list(pieces) == ["gap:i7", "pointed:tikal", "temple:tikal", "leader:tikal:0", "ledger:tikal"]
    assert len(pieces["pointed:tikal"].look.centres) == 2
    assert BOARD.pointed_at(shown, ["placed:h7", "h7"]) == []


def recap(s, moves):
    before = s.copy()
    events = told(s, moves)
    shown = table(s)
    lines = [shown.words.say(event.message) for event in BOARD.recap(shown, before, events)]
    return lines, BOARD.changes(shown, before, events).marks


def test_the_recap_gives_a_rivals_turn_in_a_line_and_a_lead_that_was_lost(qt):
    s = play(position("corn1 corn1", cities={"tikal": "h9"}), "plant h7, sow corn1, done")
    lines, marks = recap(s, "plant i8, sow potato1, add potato1 i7, done")
    assert (lines, marks) == (["White scored 2 for potato", "White now leads Tikal"], {"temple:tikal": 1})


def test_a_city_that_a_rival_encloses_is_marked_for_its_winner(qt):
    s = position("corn1 corn1", ["corn2 h7 g7, pepper2 g8", "squash1 g9 h10 i9 i8"], {"tikal": "h9"})
    lines, marks = recap(s, "plant h6, sow corn1, done, plant i7, sow potato1, done")
    assert lines == ["White scored 1 for potato", "White enclosed Tikal: Orange +4, White +2"]
    assert marks == {"temple:tikal": 0}
