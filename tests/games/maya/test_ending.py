from boardgames_qt.games.maya.scoring import city_payout, final_result
from tests.support.maya import expand, plant, position, with_rulings
from tests.support.playing import random_match


def test_an_empty_rack_or_an_empty_stack_alone_does_not_end_the_game():
    assert not plant(position("corn1", stack="corn1"), "corn1", "h9").last_round
    assert not plant(position("corn1 corn1", stack=""), "corn1", "h9").last_round


def test_the_round_is_finished_after_someone_runs_out():
    s = plant(position(stack="", players=3, first=2), "corn1", "h9")
    assert (s.last_round, s.actor) == (True, 1)
    assert plant(s, "potato1", "h7 g7").result().winners == (1,)


def test_the_game_ends_at_once_when_the_round_s_last_player_runs_out():
    assert expand(position(stack="", first=1), "h9").actor is None


def test_an_open_city_pays_half_rounded_down():
    s = position(fields=["corn1 h7", "corn1 i7"], cities={"tikal": "h9 h10 i8"}, stack="", first=1)
    result = plant(s, "corn1", "g7").result()
    assert (s.open_city_points, result.scores) == ([6, 3], (8, 3))
    assert city_payout([4, 4], (12, 6), 50) == [4, 4]


def test_a_pack_can_end_the_game_at_once_with_nothing_for_open_cities():
    pack = with_rulings(finish_round=False, open_city_percent=0)
    s = plant(position(cities={"tikal": "h9"}, stack="", pack=pack), "corn1", "g7")
    assert s.result().scores == (1, 0)


def test_level_players_share_the_win():
    assert final_result([10, 7, 9], [0, 0, 0], [2, 2, 0], [0, 3, 2]).winners == (0, 1)


def test_everyone_has_the_same_number_of_turns_and_at_most_thirty_two():
    for players in (2, 3, 4):
        rounds, extra = divmod(random_match("maya", players, 1).state.turns, players)
        assert (extra, rounds <= 32) == (0, True)
