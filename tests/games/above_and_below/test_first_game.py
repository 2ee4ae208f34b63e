"""The deal that teaches."""

import pytest

import boardgames_qt as bg
from boardgames_qt.host.first_game import first_game
from tests.support.above_and_below import GAME, PACK

GOODS = {good.id for good in PACK.goods.items}


def make(match, *moves):
    for move in moves:
        match.play(match.state.resolve(move))
        while match.state.actor is bg.CHANCE:
            match.play(match.dealt())


def explore_for_goods(match, *party):
    make(match, *(f"explore {name}" for name in party), "done")
    choices = PACK.encounter[match.state.page.encounter].choices
    easy = (n for n, each in enumerate(choices, 1) if each.thresholds[0] <= 3 and GOODS & {*each.tiers[0].gives.items})
    make(match, f"choose {next(easy)}")
    if match.state.page.reward is None:
        make(match, "done")


def test_the_learner_begins_and_can_afford_goods_a_bed_and_an_outpost():
    s = first_game(GAME).state
    houses, outposts = ([PACK.building[name] for name in s.rows[kind]] for kind in ("house", "outpost"))
    assert s.actor == 0
    assert sum(bool(card.good) and card.cost <= 4 for card in houses) == 2  # the rival cannot take both
    assert any(card.beds and card.cost <= s.coins[0] for card in houses)
    assert any(card.cost <= 3 for card in outposts)


@pytest.mark.parametrize("partner", ["bram", "edda"])
@pytest.mark.parametrize("rival_first", [False, True])
def test_the_first_story_gives_goods_and_a_cave_whoever_has_been_down_before(partner, rival_first):
    match = first_game(GAME)
    if rival_first:
        make(match, f"labour {({'bram', 'edda'} - {partner}).pop()}", "done")
        explore_for_goods(match, "wren", "greta", "osric")
        make(match, "pass")
    explore_for_goods(match, "finn", partner)
    s = match.state
    assert (bool(s.goods(0)), s.caves[0], s.injured[0]) == (True, 1, ())
