import pytest

import boardgames_qt as bg
from boardgames_qt.views.maya.forecast import planting_forecast
from tests.support.maya import PACK, offered, plant, position
from tests.support.positions import play

RACK = "potato1 potato1 potato1 corn1 corn1"


@pytest.mark.parametrize("spaces", ["h9", "h9 h10", "h9 h10 h11"])
def test_any_number_of_tiles_of_one_crop_can_be_planted(spaces):
    s = plant(position(RACK), "potato1", spaces)
    assert (s.score(0), s.actor) == (len(spaces.split()), 1)


def test_crops_cannot_be_mixed_but_singles_and_doubles_can():
    s = play(position(RACK + " potato2"), "plant h9, sow potato1")
    assert {move.card for move in s.moves() if move.verb == "add"} == {"potato1", "potato2"}


def test_three_peppers_score_three_found_the_temple_they_touch_and_draw_nothing():
    s = plant(position("pepper1 pepper1 pepper1 corn1 corn1"), "pepper1", "g8 f9 g9")
    assert (s.score(0), list(s.cities), s.racks[0]) == (3, ["tikal", "becan"], ("corn1", "corn1"))


def test_the_whole_group_scores_older_tiles_included():
    s = position("corn2", ["corn1 h9, corn2 h10"])
    assert planting_forecast(s, "corn2", PACK.space["h11"]).points == 5
    assert plant(s, "corn2", "h11").score(0) == 5


def test_a_group_holds_only_your_own_connected_tiles_of_that_crop():
    s = position("corn1", ["pepper1 g8, corn2 h7", "corn2 h10"])
    assert plant(s, "corn1", "h9").score(0) == 1


def test_a_tile_that_joins_two_groups_scores_both():
    assert plant(position("corn1", ["corn2 g8 i8"]), "corn1", "h9").score(0) == 5


def test_the_first_tile_touches_any_tile_or_temple_whoever_owns_it():
    assert offered(position(), "plant") == {"h7", "g7", "g8", "h9", "i8", "i7"}
    assert {"h10", "f7"} <= offered(position(fields=["", "corn1 h9"], cities={"tikal": "g7"}), "plant")


def test_each_further_tile_touches_any_one_planted_this_turn():
    s = play(position(RACK, ["potato1 h7"]), "plant h9, sow potato1, add potato1 h10")
    assert offered(s, "add") == {"g8", "g9", "g10", "h11", "i8", "i9", "i10"}


def test_nothing_is_planted_on_a_temple_site_a_tile_or_a_closed_zone():
    fields = ["corn1 g8 f9 h11"]
    assert not {"e9", "f9", "h12"} & offered(position(fields=fields), "plant")
    assert "h12" in offered(position(fields=fields, players=3), "plant")


def test_a_planting_founds_every_site_that_it_touches():
    s = plant(position("corn1 " * 4, ["pepper1 g8 g9"]), "corn1", "f10 f11 f12")
    assert list(s.cities) == ["tikal", "becan", "tulum"]


def test_a_turn_cannot_be_passed():
    for move in ("pass", "done", "rest"):
        with pytest.raises(bg.IllegalMove):
            position().apply(move)


def test_running_out_of_a_crop_does_not_show():
    views = [play(position(rack), "plant h9, sow corn1") for rack in ("corn1 corn1", "corn1 pepper1")]
    assert [view.actor for view in views] == [0, 0]
    assert views[0].step == views[1].step
