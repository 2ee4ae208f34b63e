"""The race, on lines whose worth is known."""

from collections import Counter
from random import Random

import pytest

from boardgames_qt.bots.advice import race
from boardgames_qt.bots.levels import Plan


class Known:
    """Each world's luck is mostly shared, as when the same cards follow every line."""

    def __init__(self, blur=0.03, **worth):
        self.worth, self.blur, self.played = worth, blur, Counter()

    @property
    def work(self):
        return self.played.total()

    def play_on(self, moves, world):
        self.played[moves] += 1
        return self.worth[moves] + Random(world).gauss(0, 0.05) + Random(f"{moves}{world}").gauss(0, self.blur)


def test_playing_on_overturns_a_wrong_estimate_and_spends_least_on_the_hopeless():
    study = Known(liked=0.6, better=0.65, hopeless=0.3)
    lines = race(study, [("liked", 0.62), ("better", 0.6), ("hopeless", 0.5)], 200)
    assert [line.moves for line in lines] == ["better", "liked", "hopeless"]
    assert lines[0].chance == pytest.approx(0.64, abs=0.04)
    assert study.played["hopeless"] < study.played["liked"]


def test_close_lines_use_the_budget_and_no_more():
    study = Known(blur=0.1, a=0.5, b=0.5, c=0.5, d=0.5)
    race(study, [(name, 0.5) for name in "abcd"], 100)
    assert 80 < study.played.total() <= 100


def test_a_decided_game_is_not_thought_about_for_long():
    study = Known(blur=0.0001, a=0.9, b=0.9)
    race(study, [("a", 0.999), ("b", 0.999)], 1000)
    assert study.played.total() <= 16


def test_with_no_budget_estimates_stand_and_a_line_without_one_is_still_tried():
    study = Known(keep=0.4, spend=0.7)
    assert race(study, [("keep", 0.6), ("spend", 0.5)], 0) == [("keep", 0.6), ("spend", pytest.approx(0.5))]
    assert not study.played
    assert race(study, [("keep", None), ("spend", None)], 0)[0].moves == "spend"


def test_a_plan_lasts_only_while_it_is_followed():
    plan = Plan("hard", ("a", "b", "c"))
    assert (plan.after(["a", "b"]).moves, plan.after(["b"]).moves, plan.after([*"abcd"]).moves) == (("c",), (), ())
