"""The engine's fast model, held to the rules."""

from random import Random

import pytest
from msgspec.structs import replace

from boardgames_qt.bots.advice import adviser_of
from boardgames_qt.bots.levels import Question, answer
from boardgames_qt.core.options import RANDOM
from boardgames_qt.games.above_and_below import notation
from boardgames_qt.games.above_and_below.advice.encoding import ValleyEncoding
from tests.support.above_and_below import GAME, PACK, SAMPLE, deal, page, with_book
from tests.support.contest import follow

STORIES = (
    page("pit", {0: {"injury": True, "then": "hall", "villager": "cave_cat"}}, {2: {"coins": -9}, "fee": 2}),
    page("pool", {1: {"villager": "liquid_woman", "either": ["ore", "cider"]}, 3: {"villager": "metal_man"}}),
    page("arch", {2: {"villager": "glogo", "caves": 2}, 5: {"villager": "recruit"}, "helped_by": "cider"}),
    page("hall", {3: {"items": ["potion", "fish"], "then": "hall"}, "failure": {"injury": True}}, sequel=True),
)


def odd_pack():
    """Every special villager is soon met, drinks are coins from the start, and the decks and the book run out."""
    pack = with_book(*STORIES)
    home = replace(PACK.figures.starting_house, power="drinks_as_coins", rerolls=2)
    return replace(
        pack,
        figures=replace(pack.figures, rounds=5, caves=9, starting_house=home),
        tracks=replace(pack.tracks, slot_points=(3, 1, 4, 1, 5, 9, 2, 6), training_costs=(3, 0)),
        houses=replace(pack.houses, items=pack.houses.items[:7]),
        outposts=replace(pack.outposts, items=pack.outposts.items[:3]),
        villagers=replace(pack.villagers, items=pack.villagers.items[::6]),
    )


@pytest.mark.parametrize("rules", [1, 2])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_follows_the_rules(players, rules):
    follow(GAME.id, players, players, rules=rules)


def test_it_follows_a_first_player_by_lot():
    follow(GAME.id, 3, 0, options={"first": RANDOM})


def test_it_follows_an_unusual_pack_through_every_verb():
    verbs = set().union(
        *(follow(GAME.id, 2 + seed % 2, seed, pack=odd_pack(), rules=1 + seed // 3, wild=0.5) for seed in range(6))
    )
    spelt = [each for name, each in vars(notation).items() if name.isupper()]
    assert verbs == {"pass", "done", *(each.word if isinstance(each, dict) else each.verb for each in spelt)}


def test_it_runs_as_plain_python():
    follow(GAME.id, 2, 1, pack=replace(odd_pack(), figures=replace(PACK.figures, rounds=2)), native=False)


def test_a_book_that_is_too_long_is_left_to_the_other_bots():
    s = GAME.start(2, pack=with_book(SAMPLE, *(page(f"page_{at}", {3: {}}) for at in range(256))))
    deal(s)
    assert not adviser_of(GAME.id).fits(s)
    moves = [s.resolve("labour finn"), s.resolve("pass")]
    assert answer(Question(GAME.id, "expert", s.seen_by(0), 0, moves, 0)) in moves


def test_the_box_numbers_rewards_alike_however_the_book_is_guessed():
    s, code = GAME.start(2), ValleyEncoding(PACK, 2)
    true, guessed = code.box(s), code.box(s.seen_by(0).guess(Random(0)))
    assert bytes(true.sealed) != bytes(guessed.sealed)
    guessed.sealed = true.sealed
    assert bytes(true) == bytes(guessed)
