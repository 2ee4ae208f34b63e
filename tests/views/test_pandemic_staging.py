"""Pandemic's moments, its recap, its cards and its ending."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.app.table.beats import beats_of
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.piles import Pile
from boardgames_qt.data import RESOURCES
from boardgames_qt.tabletop.endings import Happening
from boardgames_qt.tabletop.layout import lay_out
from boardgames_qt.tabletop.loupe import close_up
from boardgames_qt.tabletop.moments import BOARD, MIDDLE
from boardgames_qt.tabletop.sprites import picture
from boardgames_qt.views.pandemic.board import PandemicBoard
from boardgames_qt.views.pandemic.ending import finale
from boardgames_qt.views.pandemic.news import Fate, News, news_in
from boardgames_qt.views.pandemic.props import Ray
from boardgames_qt.views.pandemic.world import WIDTH, places
from tests.support.pandemic import GAME, ODD_PACKS, draw, eventful_move, odd_pack, position
from tests.support.playing import random_match, table_for

pytestmark = pytest.mark.usefixtures("qt")
BOARD_OF = PandemicBoard()
BLUE = "essen london milan paris"
CURE = "cure blue," + ",".join(f"discard 0 {card}" for card in BLUE.split())
WON = Path(__file__).parents[1] / "records" / "pandemic-win.bgq"


def played(start, moves):
    match = Match(GAME, [Seat("")] * start.players)
    match._start = start
    for move in moves.split(","):
        match.play(move)
    return match


def staged(match):
    """Each moment that is waited for. Its props lie on pieces that are there, and its sound exists."""
    moments = []
    for beat in beats_of(match, 0, len(match.entries)):
        table = table_for(match, beat.position, 0)
        if beat.watched and (moment := BOARD_OF.moment(table, beat.events[-1])):
            keys = {piece.key for piece in lay_out(BOARD_OF, table)[0]}
            used = {pose.on for prop in moment.props for pose in prop.poses} | {
                *moment.origins,
                *moment.origins.values(),
            }
            assert used <= keys | {MIDDLE, BOARD}
            assert all(list(prop.poses) == sorted(prop.poses, key=lambda pose: pose.at) for prop in moment.props)
            assert any((RESOURCES / at / "sounds" / f"{moment.sound}.wav").exists() for at in ("", "games/pandemic"))
            for prop in moment.props:
                picture(prop.look, 0.2)
            moments.append(moment)
    return moments


def events_of(match):
    return [event for entry in match.entries for event in entry.events]


def ending_of(match):
    story = [Happening(match.state_at(at), entry.events, entry.after) for at, entry in enumerate(match.entries)]
    table = table_for(match, match.state, 0)
    return finale(table, story), table.words.say


@pytest.mark.parametrize("earlier", [0, 2])
def test_an_epidemic_turns_over_and_plays_three_steps_whether_or_not_the_rate_rises(earlier):
    match = played(position(epidemics=earlier), "pass,draw epidemic,draw lima,epicentre cairo")
    assert [moment.sound for moment in staged(match)] == ["epidemic", "increase", "epicentre", "intensify"]


def test_the_cubes_of_a_chain_come_from_the_city_that_burst():
    moments = staged(played(draw(position(cubes={"santiago": 3, "lima": 3, "bogota": 1})), "infect santiago"))
    assert [moment.sound for moment in moments] == ["outbreak", "spread"] * 2
    assert moments[-1].origins == {"cube:bogota:yellow:1": "lima", "cube:mexico_city:yellow:0": "lima"}


def test_an_outbreak_crosses_the_pacific_by_the_edges_of_the_map():
    burst, spread = staged(played(draw(position(cubes={"sydney": 3})), "infect sydney"))
    rays = [prop.look.length for prop in burst.props if isinstance(prop.look, Ray)]
    assert (len(rays), max(rays) < WIDTH / 4) == (4, True)
    assert spread.origins["cube:los_angeles:red:0"] == "crossing:sydney:los_angeles"


def test_a_cure_shows_the_cards_that_were_spent_before_its_eradication_and_the_win():
    start = position(hands=[f"{BLUE} lima"], discards=("cairo",), cured=("black", "red", "yellow"))
    cure, *rest = staged(played(start, CURE))
    assert [prop.look.title.lower() for prop in cure.props if prop.look.is_card] == BLUE.split()
    assert [moment.sound for moment in rest] == ["eradication", "feat"]


def test_the_rules_still_tell_every_kind_of_news():
    matches = (bg.load(WON).match, *(random_match("pandemic", 4, seed) for seed in range(3)))
    assert {news_in(event) for match in matches for event in events_of(match)} == set(News)


def test_the_recap_merges_like_lines_and_marks_only_cities_whose_cubes_changed():
    start = position(cubes={"chicago": 2}, top="lima cairo")
    moves = "drive 0 chicago,treat blue,treat blue,drive 0 montreal,draw osaka,draw paris,infect lima,infect cairo"
    match = played(start, moves)
    table, events = table_for(match, match.state, 1), events_of(match)
    assert [table.words.say(event.message) for event in BOARD_OF.recap(table, start, events)] == [
        "Orange went to Montréal",
        "Treated 2 cubes in Chicago",
        "Infected Lima, Cairo",
    ]
    assert BOARD_OF.changes(table, start, events).marks == {"chicago": 0, "lima": None, "cairo": None}


def test_a_trail_belongs_to_the_pawn_that_moved_and_leaves_the_map_for_the_pacific():
    start = position("dispatcher medic", "atlanta tokyo")
    match, at = played(start, "drive 1 san_francisco"), places(start.pack)
    (out, one), (back, other) = BOARD_OF.changes(table_for(match, match.state, 0), start, events_of(match)).trails
    assert (out[0], out[1][0], back[0][0], back[1], one, other) == (at["tokyo"], WIDTH, 0, at["san_francisco"], 1, 1)


def test_a_hand_shows_its_progress_and_roles_and_chips_enlarge_to_their_cards():
    match = played(position(hands=["paris essen lima", "airlift"], cured=("red",)), "drive 0 miami")
    table = table_for(match, match.state, 0)
    for focus, shown in enumerate((["2/4", "1/4", "0/4", "Cured"], ["0/5", "0/5", "0/5", "Cured"])):
        pieces = {piece.key: piece for piece in lay_out(BOARD_OF, replace(table, focus=focus))[0]}
        assert [piece.look.words for key, piece in pieces.items() if key.startswith("progress:")] == shown
    titles = [close_up(pieces[key], table).card.title for key in ("hand:role", "pawn:0", "chip:lima", "chip:airlift")]
    assert titles == ["Researcher", "Scientist", "Lima", "Airlift"]


@pytest.mark.parametrize(
    ("details", "moves", "fate", "tip"),
    [
        ({"outbreaks": 7, "cubes": {"lima": 3}}, "pass,draw osaka,draw cairo,infect lima", Fate.PANIC, "Lima had 1"),
        ({"supply": {"yellow": 0}}, "pass,draw osaka,draw cairo,infect lima", Fate.NO_CUBES, "treated 0 yellow"),
        ({"deck": Pile.of("player deck", [])}, "pass", Fate.NO_TIME, "let 1 blue card go"),
    ],
)
def test_each_loss_has_its_own_picture_and_advice_and_says_how_close_it_was(details, moves, fate, tip):
    match = played(position(hands=[BLUE], cured=("black", "red"), **details), f"direct 0 paris,{moves}")
    ending, say = ending_of(match)
    assert (ending.picture.fate, staged(match)[-1].sound) == (fate, "collapse")
    assert say(ending.margin) == "2 cures short. Orange held 3 of 4 blue cards."
    assert tip in say(ending.advice[0])


def test_a_win_says_what_was_to_spare_and_who_found_the_last_cure():
    ending, say = ending_of(bg.load(WON).match)
    assert say(ending.margin) == "With 3 turns and 7 outbreaks to spare."
    assert say(ending.best_moments[1]) == "Turn 22: won the game with the yellow cure."


def random_with(pack):
    match, rng = Match(GAME, [Seat("")] * 3, pack=odd_pack(pack), seed=1), Random(1)
    while (s := match.state).actor is not None:
        match.play(match.dealt() if s.actor is bg.CHANCE else eventful_move(s, rng))
    return match


@pytest.mark.parametrize("pack", [None, *ODD_PACKS])
def test_every_figure_of_the_ending_adds_up(pack):
    match = random_with(pack) if pack else bg.load(WON).match
    ending, say = ending_of(match)
    cures, gone, burst, epidemics, cards, turns = (say(reason) for (reason,) in ending.reasons)
    cities = burst.partition(". You lose")[0].split(", ") if "You lose" in burst else []
    start, drawn = map(int, re.findall(r"\d+", cards))
    assert [row.values[0] for row in match.state.outcome.rows] == [
        cures.count("on turn"),
        gone.count("on turn"),
        sum(int(city.partition("×")[2] or 1) for city in cities),
        len(re.findall(r"\d+", epidemics.partition("on turn")[2])),
        start - drawn,
        sum(map(int, re.findall(r"(\d+) by", turns))),
    ]
    assert drawn == sum(entry.move.verb == "draw" for entry in match.entries)
    assert not picture(ending.picture, 0.2).isNull()
