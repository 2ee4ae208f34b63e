"""A deal's code gives the same cards, in this release and in every later one."""

import zlib
from datetime import date
from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.app.progress.same_deal import SameDeal
from boardgames_qt.bots.arena import play_out
from boardgames_qt.core.errors import SetupError
from boardgames_qt.core.match import MAX_SEED, Match, Seat
from boardgames_qt.progress import yardstick
from boardgames_qt.progress.deals import LETTERS, Deal
from boardgames_qt.storage.records import Record
from tests.support.library import put
from tests.support.packs import retyped_pack
from tests.support.playing import EVERY_GAME

PROMISED = {
    "XDWT-5940-8M6": ("pandemic", 2, {"epidemics": 5}, 3591110685),
    "1SG2-HG0G-D7": ("pandemic", 3, {"epidemics": 6, "roles": ["medic", "random", "scientist"]}, 2977063881),
    "1TVS-MB29-0K1W-A": ("aftershock", 5, {"first": "top"}, 1389143148),
    "GH98-9F02-JD8": ("outlive", 3, {}, 2666019400),
    "7FNW-XH42-BXV": ("above_and_below", 2, {"first": "random"}, 3540089372),
    "19F9-4M20-0C74": ("space_park", 1, {"difficulty": "harder"}, 3691773331),
    "0AG0-6DZK": ("maya", 4, {}, 383604103),
}
"""Codes that people may have written down, with what they deal. Add to these, and never change one."""


def cards_of(deal):
    """Of every draw and roll, when choices depend on no bot and on no order of moves."""
    match = deal.match([Seat("")] * deal.players)
    while (state := match.state).actor is not None and len(match.entries) < 250:
        moves = sorted(state.moves(), key=str)
        match.play(match.dealt() if state.actor is bg.CHANCE else moves[len(match.entries) % len(moves)])
    return zlib.crc32(" ".join(str(each.move) for each in match.entries if each.actor is bg.CHANCE).encode())


@pytest.mark.parametrize("code", PROMISED)
def test_a_code_deals_what_it_always_did(code):
    deal = Deal.read(code)
    options = {key: value for key, value in deal.options(deal.game.shipped_pack()).items() if key in PROMISED[code][2]}
    assert (deal.game.id, deal.players, options, cards_of(deal)) == PROMISED[code]


def test_the_daily_deal_is_fixed_by_its_date():
    assert [Deal.daily(bg.GAMES["maya"], date(2027, 1, day)).code for day in (1, 2)] == [
        "15AV-GEG0-2D0G",
        "291Y-WZ80-2DMD",
    ]


@pytest.mark.parametrize("game", EVERY_GAME)
def test_every_table_and_option_comes_back_from_its_code_however_it_is_typed(game):
    game, rng = bg.GAMES[game], Random(1)
    for players in game.players:
        options = {
            each.key: rng.choice(list(each.values))
            if hasattr(each, "values")
            else rng.sample(each.ids(game.shipped_pack()), players)
            for each in game.options
        }
        match = Match(game, [Seat("")] * players, options, seed=rng.choice([0, 10**9, MAX_SEED]), rules=1)
        code = Deal.of(match).code
        wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
        for typed in (code, f" {code.lower().replace('-', ' ')}\n", wide, code.replace("0", "O").replace("1", "l")):
            again = Deal.read(typed).match(match.seats)
            assert (again.game, again.options, again.seed, again.rules) == (game, match.options, match.seed, 1)


def test_any_one_mistyped_letter_is_noticed():
    code = next(iter(PROMISED)).lower().replace("-", "")
    for typed in {code[:at] + letter + code[at + 1 :] for at in range(len(code)) for letter in LETTERS} - {code}:
        with pytest.raises(SetupError, match="Check it letter by letter"):
            Deal.read(typed)


def test_a_code_typed_as_the_seed_fixes_the_table_or_says_why_it_cannot(person):
    pandemic = bg.GAMES["pandemic"]
    theirs = Match(pandemic, [Seat("")] * 4, {"epidemics": 6}, seed=77)
    edited = Match(pandemic, theirs.seats, pack=retyped_pack(pandemic, ("stations = 6", "stations = 3")))
    person.window.new_game("pandemic")
    form = person.window.page
    form.started.disconnect()
    form.started.connect((started := []).append)
    for deal, cause in (
        (Deal.of(edited), "made with an owner's pack"),
        (Deal.daily(bg.GAMES["maya"], date(2027, 1, 1)), "That deal is for MAYA."),
        (Deal.of(theirs)._replace(rules=9), "needs a newer version"),
        (Deal.of(theirs)._replace(picks=(7,)), "needs a newer version"),
    ):
        form.seed.setText(deal.code)
        person.press("Start")
        assert cause in form.problem.text()
    form.seed.setText(Deal.of(theirs).code)
    assert (form.count.currentText(), form.count.isEnabled()) == ("4", False)
    person.press("Start")
    assert [(each.seed, each.options) for each in started] == [(77, theirs.options)]


def test_the_result_sets_each_attempt_beside_the_expert_s_and_deals_again(person, monkeypatch):
    monkeypatch.setattr(yardstick, "levels", lambda game: ["normal"])
    game, seats = bg.GAMES["space_park"], (Seat("Ann"), Seat("", "easy"))
    played = [
        play_out(Match(game, [Seat("", own), seats[1]], seed=seed))
        for own, seed in (("random", 5), ("normal", 5), ("easy", 6))
    ]
    for day, match in enumerate(played, 1):
        match.seats, match.hints = seats, [3] * (day == 2)
        path = put(Record(match, f"2026-03-0{day}T12:00:00+00:00").to_bytes(), f"{day}.bgq")
    person.window.open_file(path.with_stem("2"))
    person.wait()
    person.press("Same deal")
    dialog = person.window.findChild(SameDeal)
    person.qtbot.waitUntil(dialog._watch.isEnabled, timeout=60_000)
    first, second = (match.state.outcome.scores for match in played[:2])
    results = [dialog._grid.itemAtPosition(line, 2).widget().text().partition(", ")[2] for line in (1, 2, 3)]
    assert results == ["{} to {}".format(*first), "{} to {}\nWith hints".format(*second), "{} to {}".format(*second)]
    person.press("Play this deal again")
    assert (person.session.match.seed, person.session.match.seats, person.state.outcome) == (5, seats, None)
