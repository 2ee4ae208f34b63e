"""Above and Below's pictures, moments, journal, recap and ending."""

import re
from dataclasses import replace
from functools import cache
from itertools import groupby

import pytest
from PySide6.QtGui import QColor

from boardgames_qt.app.table.beats import beats_of
from boardgames_qt.bots.arena import play_out
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.games.above_and_below.stories import stories
from boardgames_qt.sound.speaker import sound_file
from boardgames_qt.tabletop.endings import Happening
from boardgames_qt.tabletop.sprites import picture
from boardgames_qt.views.above_and_below import glyphs, journal, keys
from boardgames_qt.views.above_and_below.accounts import reasons
from boardgames_qt.views.above_and_below.board import ValleyBoard
from boardgames_qt.views.above_and_below.ending import finale
from boardgames_qt.views.above_and_below.hindsight import advice
from boardgames_qt.views.above_and_below.illustrations import Illustration
from boardgames_qt.views.above_and_below.motifs import GIVEN, drawings
from tests.support.above_and_below import GAME, PACK, finish, position
from tests.support.playing import random_match, table_for

BOARD = ValleyBoard()
SHAPES = {"oval", "box", "poly", "blob", "wash", "ring", "line", "glow"}


@cache
def played(players=3):
    """Between bots, with a person in the top seat."""
    match = play_out(Match(GAME, [Seat("", "normal")] * players, seed=2))
    match.seats = (Seat(""), *match.seats[1:])
    return match


def beats(match):
    return [beat for at in range(len(match.entries)) for beat in beats_of(match, at, at + 1)]


def table_of(s):
    return table_for(Match(GAME, [Seat("")] + [Seat("", "normal")] * (s.players - 1)), s, 0)


def test_every_encounter_has_its_own_scene_made_of_known_motifs_in_real_colours(qt):
    scenes, motifs, used = drawings("scenes"), drawings("motifs"), set()

    def check(marks, given):
        for name, _, own in marks:
            colour = given if own == GIVEN else own
            if name in SHAPES:
                assert QColor(colour).isValid(), marks
            elif name.startswith("@"):
                assert name[1:] in glyphs._GLYPHS
            else:
                used.add(name)
                check(motifs[name], colour)

    for marks in scenes.values():
        check(marks, "")
    assert (scenes.keys(), len(set(scenes.values())), used) == (PACK.encounter.keys(), len(scenes), motifs.keys())


def test_an_owner_s_encounter_gets_the_scenery_of_its_setting(qt):
    ice, forge = (picture(Illustration("mine_own", setting), 0.5).toImage() for setting in ("ice", "forge"))
    assert ice != forge


def test_each_story_of_a_bot_waits_once_at_its_ending_and_every_moment_has_its_sound(qt):
    match, waited, sounds = played(), [], set()
    for beat in (beat for beat in beats(match) if beat.events):
        table = table_for(match, beat.position, 0)
        sounds.update(map(BOARD.sound, beat.events))
        if moment := next(filter(None, (BOARD.moment(table, event) for event in reversed(beat.events))), None):
            sounds.add(moment.sound)
            if moment.waits:
                assert {"book:opening", "book:ending", keys.SEAL} <= {piece.key for piece in BOARD.pieces(table)}
                waited.append(beat.position.page.encounter)
    assert waited == [page.encounter for page in match.state.journal if page.seat != 0]
    assert {"story", "success", "failure", "star_house", "key_house", "nightfall", "dawn", "sale"} <= sounds
    assert [name for name in sounds - {""} if not sound_file(GAME.id, name).is_file()] == []


def test_the_table_shows_each_deed_in_its_own_village_and_turns_once_a_turn_at_most():
    shown = []
    for beat in beats(played()):
        seats = [seat for event in beat.events if (seat := BOARD.watched(beat.position, event)) is not None]
        if seats:
            assert set(seats) == {beat.position.active}, beat.events
            shown.append((beat.position.turns, seats[0]))
    assert {seat for _, seat in shown} == {0, 1, 2}
    assert all(len(set(turn)) == 1 for _, turn in groupby(shown, key=lambda each: each[0]))


def test_the_journal_holds_every_story_with_only_the_ending_that_was_reached(qt):
    s = played().state
    (pile,) = journal.pile(table_of(s))
    assert len(pile.contents) == len(s.earned) > 5
    for card, page in zip(pile.contents, s.journal, strict=True):
        story = stories("en")[page.encounter]
        endings = {words for each in story.endings for words in (each.success, each.failure)}
        assert card.tip[0] == story.scene
        assert endings & set(card.tip) == {story.ending(page.choice, failed=page.reached < 0)}


def test_a_building_keeps_its_name_and_points_and_a_villager_shows_theirs(qt):
    pieces = {piece.key: piece for piece in BOARD.pieces(table_of(position(built=["moot_hall"])))}
    hall = pieces["moot_hall"]
    assert (hall.look.title, hall.look.points, hall.close_up.cost) == ("Moot Hall", 1 + 2 + 2 * 3, 14)
    assert pieces["bram"].look.title == "Bram"


def test_the_recap_sums_up_a_rival_s_work_and_marks_what_they_took(qt):
    before = position(offer=["plum_garden"], ready="")
    s = before.copy()
    events = s.narrate("pass")
    for move in ("build greta plum_garden", None, "harvest wren plum_garden", "harvest osric plum_garden", "done"):
        events += s.narrate(move or s.moves()[0])
    s.active, s.reputation[1] = 0, 5
    table = table_of(s)
    assert [str(each.message) for each in BOARD.recap(table, before, events)] == [
        "Built plum_garden",
        "Harvested fruit ×2",
    ]
    marks, trails = BOARD.changes(table, before, events)
    assert (marks, [seat for _, seat in trails]) == ({keys.vacated("house", 0): 1}, [1])
    assert marks.keys() <= {piece.key for piece in BOARD.pieces(table)}


def added_up(words):
    """The sum of a line's terms, each of which must equal the sum in its brackets."""
    for whole, parts in re.findall(r"(\d+) \((.*?)\)", words):
        assert added_up(parts) == int(whole)
    return sum(int(n) * int(by or 1) for n, by in re.findall(r"(\d+)(?:×(\d+))?", re.sub(r"\(.*?\)", "", words)))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_figure_of_the_score_adds_up(qt, players):
    for s in (played(players).state, random_match(GAME.id, players, 1).state):
        for seat in range(players):
            track, buildings, rank, space, bonuses = (row[seat] for row in reasons(s))
            place = dict(rank.args)
            award = -(-place["pool"] // place["count"]) if "pool" in place else place["points"]
            told = [
                added_up(str(track)),
                added_up(str(buildings)),
                award,
                dict(space.args)["points"],
                added_up(str(bonuses)),
            ]
            assert told == [row.values[seat] for row in s.outcome.rows]


def test_the_picture_is_the_winner_s_village_and_night_falls_on_people_who_lost(qt):
    match = played()
    story = [Happening(match.state_at(at), entry.events, entry.after) for at, entry in enumerate(match.entries)]
    table, (winner,) = table_of(match.state), match.state.outcome.winners
    for lost in (False, True):
        players = [each._replace(bot=(seat == winner) == lost) for seat, each in enumerate(table.players)]
        end = finale(replace(table, players=players), story)
        assert (end.picture.night, end.picture.colours) == (lost, (players[winner].colour,))
        assert {each.name for each in end.picture.buildings} == set(match.state.buildings[winner])
        assert not picture(end.picture, 0.3).isNull()
    assert all(str(each).startswith("Round ") for each in end.best_moments)


@pytest.mark.parametrize(
    ("village", "words"),
    [
        ({"coins": 17}, "paid for observatory, worth 13 points"),
        (
            {"track": [("fish", 5), ("pot", 1), ("ore", 1)]},
            "fish for a later slot. The same goods in the best order score 4",
        ),
        ({"built": ["bindery"]}, "paper ×2 on your buildings, worth 2 points"),
        ({"caves": 2}, "2 caves stayed empty"),
    ],
)
def test_the_advice_names_what_was_left_undone(village, words):
    s = position(**village)
    finish(s)
    assert words in str(advice(s, [], 0))
