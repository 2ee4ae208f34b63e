import pytest
from msgspec.structs import replace

from boardgames_qt.games.maya.scoring import city_payout, city_value
from boardgames_qt.views.maya.forecast import expansion_forecast, planting_forecast
from tests.support.maya import PACK, expand, plant, position
from tests.support.positions import play

RING = ["corn2 h7 g7, pepper1 g8", "squash1 g9 h10 i9 i8"]
"""Round Tikal and h9, all but i7: five crops against four."""


@pytest.mark.parametrize(
    ("crops", "points"),
    [
        pytest.param([5, 4, 2], [12, 6, 0], id="only first and second are paid"),
        pytest.param([5, 5, 1], [9, 9, 0], id="a tie for first pools both places"),
        pytest.param([5, 3, 3], [12, 3, 3], id="a tie for second splits it"),
        pytest.param([2, 2, 2, 2], [4, 4, 4, 4], id="a split rounds down"),
        pytest.param([5, 0, 0], [12, 0, 0], id="a place needs a crop"),
    ],
)
def test_a_city_of_three_tiles_pays(crops, points):
    assert city_payout(crops, city_value(3, PACK.awards.by_size, PACK.awards.further)) == points


@pytest.mark.parametrize(
    ("ties", "for_first", "for_second"),
    [
        ("split", [8, 8, 0, 0], [12, 2, 2, 0]),
        ("split_up", [9, 9, 0, 0], [12, 3, 3, 0]),
        ("full", [12, 12, 0, 0], [12, 5, 5, 0]),
        ("full_and_second", [12, 12, 5, 0], [12, 5, 5, 0]),
        ("lower", [5, 5, 0, 0], [12, 0, 0, 0]),
        ("nothing", [0, 0, 0, 0], [12, 0, 0, 0]),
    ],
)
def test_each_rule_for_ties(ties, for_first, for_second):
    assert [city_payout(crops, (12, 5), ties=ties) for crops in ([5, 5, 1, 0], [5, 3, 3, 0])] == [for_first, for_second]
    assert [city_payout(crops, (12, 5), ties=ties) for crops in ([1, 3, 2], [1, 0, 0])] == [[0, 12, 5], [12, 0, 0]]


def test_play_follows_the_packs_rule_for_ties():
    pack = replace(PACK, awards=replace(PACK.awards, ties="full"))
    s = position(fields=["corn1 h7 g7 g8", RING[1]], cities={"tikal": "h9"}, pack=pack)
    assert planting_forecast(s, "corn1", PACK.space["i7"]).enclosed == {"tikal": [4, 4]}
    assert plant(s, "corn1", "i7").city_points == [4, 4]


def test_awards_can_be_a_table():
    assert [city_value(n, [(0, 0), (3, 1), (7, 4)], (5, 2)) for n in (1, 2, 4)] == [(3, 1), (7, 4), (17, 8)]


def test_filling_the_last_gap_scores_at_once_counting_crops_and_each_tile_once():
    s = position(fields=RING, cities={"tikal": "h9"})
    assert planting_forecast(s, "corn1", PACK.space["i7"]).enclosed == {"tikal": [4, 2]}
    assert plant(s, "corn1", "i7").city_points == [4, 2]


def test_a_city_waits_for_the_end_of_the_planting():
    s = play(position(fields=RING, cities={"tikal": "h9"}), "plant i7, sow corn1")
    assert (s.paid, s.actor) == ({}, 0)


def test_a_lone_temple_pays_nothing():
    s = plant(position(fields=["corn1 h7 g7 g8 h9 i8"]), "corn1", "i7")
    assert (s.paid, s.city_points) == ({"tikal": (0, 0)}, [0, 0])


def test_an_expansion_can_enclose_its_own_city_which_scores_only_once():
    s = position(fields=["corn1 h7 g7 g8 i7 i8", "corn1 g9 h10 i9"])
    assert expansion_forecast(s, PACK.space["h9"]) == ((4, 2), {"tikal": [4, 2]})
    assert expand(s, "h9").city_points == [4, 2]
    assert plant(s, "potato1", "h11").city_points == [4, 2]


@pytest.mark.parametrize(("players", "points"), [(2, 4), (3, 0)])
def test_a_closed_zone_encloses_like_a_tile(players, points):
    s = position(fields=["corn1 k8 j9 i9"], cities={"yaxha": "j10"}, players=players)
    assert plant(s, "corn1", "i10").city_points[0] == points


def test_the_edge_of_the_map_encloses_like_a_tile():
    s = position(fields=["corn1 a10 b10 c10 c11"], cities={"coba": "a11"}, players=4)
    assert plant(s, "corn1", "b12").city_points[0] == 4


def test_one_tile_can_close_and_count_for_two_cities():
    fields = ["", "corn1 h7 g7 i7 i8 h9 f8 g9 e8 d9 d10 e11 f10 f11 d11"]
    s = plant(position(fields=fields, cities={"tikal": "g8", "becan": "e10"}), "corn1", "f9")
    assert s.paid == {"tikal": (2, 4), "becan": (2, 4)}


def test_an_enclosure_is_counted_seat_by_seat_with_the_winner_last():
    s = play(position(fields=RING, cities={"tikal": "h9"}), "plant i7, sow corn1")
    beats = [event.position for event in s.narrate(s.resolve("done")) if event.position]
    assert [(beat.counting[1], beat.city_points) for beat in beats] == [((), [0, 0]), ((1,), [0, 2]), ((1, 0), [4, 2])]
    assert s.counting is None
