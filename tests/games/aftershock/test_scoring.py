"""Pledges, markers, majorities, the clean-up and the end."""

import pytest

from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.aftershock.pledges import OpenFloor
from boardgames_qt.games.aftershock.scoring import payouts
from tests.support.aftershock import GAME, PACK, mark, position
from tests.support.packs import retyped_pack
from tests.support.positions import legal, play

RIVALS = {"fremont": (3, 2, 0), "oakland": (0, 2, 0)}


def after_talk(*pledges):
    s = position("talk", people=RIVALS)
    while not isinstance(s.step, OpenFloor):
        play(s, "pass")
    assert {move.verb for move in s.moves()} == {"pledge", "pass"}, "a deal cannot include money or cards"
    return play(s, *pledges, "pass")


def test_a_deal_kept_scores_both_areas():
    s = mark(after_talk("pledge 0 oakland", "pledge 1 fremont"), ["fremont", "oakland"], ["fremont", "oakland"], [])
    assert (s.scores, s.honoured, s.broken) == ([9, 14, 0], [1, 1, 0], [0, 0, 0])


def test_a_pledge_may_be_broken_and_is_remembered():
    s = mark(after_talk("pledge 0 oakland", "pledge 1 fremont"), ["fremont", "oakland"], ["oakland"], [])
    assert (s.scores, s.broken) == ([0, 10, 0], [0, 1, 0])


def test_nobody_pledges_a_space_twice_or_more_spaces_than_they_have_markers():
    s = play(position("talk"), "pledge 0 oakland")
    assert "pledge 0 oakland" not in legal(s)
    assert legal(play(s, "pledge 0 fremont", "pledge 0 hayward", "pledge 0 most_bridges")) == ["pass"]


@pytest.mark.parametrize(("second", "scores"), [(["most_bridges"], [6, 3, 0]), ([], [0, 0, 0])])
def test_most_bridges_counts_pieces_needs_two_markers_and_removes_nothing(second, scores):
    s = position("mark", built={("san_rafael", "oakland"): 0, ("oakland", "hayward"): 1, ("hayward", "fremont"): 1})
    bridges = s.bridges
    mark(s, ["most_bridges"], second, [])
    assert (s.scores, s.bridges) == (scores, bridges)


@pytest.mark.parametrize(
    ("people", "points", "left"),
    [
        pytest.param((3, 3, 1), [6, 6, 0], (2, 2, 1), id="tied leaders share two awards and both lose a meeple"),
        pytest.param((4, 2, 2), [9, 2, 2], (3, 2, 2), id="a plurality is enough and second place is shared"),
        pytest.param((1, 0, 0), [9, 0, 0], (0, 0, 0), id="absence earns nothing"),
        pytest.param((0, 0, 0), [0, 0, 0], (0, 0, 0), id="an empty area takes nothing"),
    ],
)
def test_an_area_worth_nine_and_four(people, points, left):
    s = mark(position("mark", people={"fremont": people}), ["fremont"], ["fremont"], [])
    assert (PACK.awards["fremont"], s.scores, s.population["fremont"]) == ((9, 4), points, left)


def test_a_third_award_joins_a_tie_for_second():
    assert payouts((5, 2, 2, 1), (12, 6, 3)) == (12, 4, 4, 0)


@pytest.mark.parametrize("markers", [1, 2, 3])
def test_san_rafael_scores_with_one_marker_or_more(markers):
    s = position("mark", people={"san_rafael": (0, 0, 1)})
    assert mark(s, *(["san_rafael"] * (seat < markers) for seat in range(3))).scores == [0, 0, 5]


def test_all_score_markers_are_placed_each_on_its_own_space():
    s = play(position("mark"), "mark oakland", "mark fremont", "mark hayward")
    assert legal(s) == [f"mark {space}" for space in s.bay.spaces if space not in s.marks[0]]


@pytest.mark.parametrize(("space", "scores"), [("fremont", [9, 4, 0]), ("oakland", [0, 0, 0])])
def test_influence_counts_as_one_marker_must_be_placed_and_is_not_carried_over(space, scores):
    s = mark(position("mark", people=RIVALS, influence={0: 1}), ["fremont"])
    assert legal(s) == [f"influence {each}" for each in s.bay.spaces]
    mark(play(s, f"influence {space}"), [], [])
    assert (s.scores, s.influence[0]) == (scores, 0)


def test_markers_are_hidden_until_all_are_placed():
    assert mark(position("mark"), ["fremont"]).seen_by(1).marks[0] == (HIDDEN,) * 4


def test_spaces_score_one_at_a_time_in_the_order_of_the_planning_board():
    s = play(mark(position("mark"), [], []), "mark oakland", "mark fremont", "mark hayward")
    *beats, total = (event.position for event in s.narrate(s.moves()[0]) if event.position and event.position.scored)
    assert [list(beat.scored)[-1] for beat in beats] == [*s.bay.areas, "most_bridges"] == list(total.scored)


def test_scores_pass_a_hundred():
    assert mark(position("mark", people=RIVALS, scores={0: 98}), ["fremont"], ["fremont"], []).scores[0] == 107


def test_the_bank_is_split_evenly_and_tokens_are_refreshed():
    s = position("clean_up", 4, bank=23, tokens={0: ("+1",)})
    assert (s.money, s.bank, s.tokens[0]) == ([20] * 4, 3, ("-2", "-1", "+1"))


@pytest.mark.parametrize(("players", "start"), [(3, 1), (4, 1), (5, 2)])
def test_the_start_player_moves_one_seat_or_two_with_five(players, start):
    assert position("clean_up", players).start == start


@pytest.mark.parametrize(("scores", "last"), [([5, 3, 9], 1), ([3, 3, 3], 0), ([9, 3, 3], 2)])
def test_the_free_aftershock_goes_to_the_lowest_score_then_the_latest_in_the_new_order(scores, last):
    s = position("clean_up", scores=scores)
    assert s.unplanned == [("aftershock_0",) * (seat == last) for seat in range(3)]


@pytest.mark.parametrize(("players", "rounds"), [(3, 3), (4, 3), (5, 2)])
def test_the_game_ends_after_its_last_round(players, rounds):
    assert position("clean_up", players, round=rounds - 1).result() is None
    assert position("clean_up", players, round=rounds).result()


def test_two_coins_make_a_point_and_the_bank_is_not_split_at_the_end():
    assert position("clean_up", round=3, money=[7, 0, 1], bank=37).result().scores == (3, 0, 0)


def test_a_tie_goes_to_the_most_money_before_the_bonus():
    result = position("clean_up", round=3, money=[7, 6, 0], scores=[10, 10, 13]).result()
    assert (result.winners, str(result.reason)) == ((0,), "Level on points, so the most money wins.")


def test_a_tie_on_money_goes_to_the_farthest_from_the_last_start_player():
    assert position("clean_up", round=3, start=2).result().winners == (1,)


def test_only_first_and_second_place_score_with_our_pack():
    assert {len(awards) for awards in PACK.awards.values()} == {2}
    s = mark(position("mark", people={"san_francisco": (3, 2, 1)}), ["san_francisco"], ["san_francisco"], [])
    assert s.scores == [12, 6, 0]


def test_a_pack_that_pays_a_third_place_still_does():
    pack = retyped_pack(GAME, ("[12, 6]", "[12, 6, 3]"))
    s = position("mark", people={"san_francisco": (3, 2, 1)}, pack=pack)
    assert mark(s, ["san_francisco"], ["san_francisco"], []).scores == [12, 6, 3]
