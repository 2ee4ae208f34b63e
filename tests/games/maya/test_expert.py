"""Positions in which a person would laugh at anything else."""

from boardgames_qt.bots.levels import Question, think
from tests.support.maya import position
from tests.support.positions import past_chance, play

LARGE_CITY = {"tikal": "h9 h10 i9 i8"}


def expert_turn(s):
    return past_chance(play(s, *think(Question("maya", "expert", s.seen_by(0), 0, s.moves(), 0)).moves))


def test_it_takes_a_large_city_that_hangs_on_one_gap():
    fields = ["corn1 h7 g7 g8 g9 j10", "squash1 g10 h11 i10 j9 j8"]
    assert expert_turn(position("pepper2 potato1 potato1 corn1", fields, LARGE_CITY)).city_points == [16, 8]


def test_it_fills_two_gaps_to_overtake():
    fields = ["corn1 g7 g8 g9 j10", "squash1 g10 h11 i10 j9 j8"]
    s = position("pepper1 pepper1 potato1 potato1 corn1 squash1", fields, LARGE_CITY)
    assert expert_turn(s).city_points == [16, 8]


def test_it_plants_a_crop_beside_its_large_group():
    s = expert_turn(position("corn1 " * 6, ["corn2 h9 h10, corn1 h11 g10"]))
    assert s.planting_points[0] >= 7


def test_it_does_not_spend_the_tile_that_its_group_needs():
    s = play(position("corn2 corn1 pepper1", ["corn1 h9 h10 h11"]), "expand h7")
    assert expert_turn(s).spent[0] == ("pepper1",)


def test_it_keeps_nothing_that_could_score_on_its_last_turn():
    s = position("corn1 corn1 corn2 pepper1", first=1)
    s.last_round = True
    assert expert_turn(s).planting_points[0] == 4


def test_it_goes_out_when_that_wins():
    s = position("corn1 corn1", ["", "potato2 h9 h10 h11"], stack="", first=1)
    assert expert_turn(s).outcome.winners == (0,)
