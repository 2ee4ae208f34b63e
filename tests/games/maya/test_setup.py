from collections import Counter

import pytest

import boardgames_qt as bg
from boardgames_qt.games.maya.cities import unfounded
from boardgames_qt.games.maya.hexes import spread
from tests.support.maya import GAME, PACK
from tests.support.positions import past_chance


@pytest.mark.parametrize(("players", "spaces", "sites"), [(2, 81, 7), (3, 125, 10), (4, 169, 13)])
def test_zones_open_by_player_count_and_only_tikal_is_founded(players, spaces, sites):
    s = GAME.start(players)
    assert (s.free.bit_count(), unfounded(s).bit_count()) == (spaces - sites, sites - 1)
    assert s.cities == {"tikal": PACK.space["h8"]}


def test_a_space_touches_six_others_and_the_map_does_not_wrap():
    assert PACK.named(spread(PACK.space["h8"])) == ("g7", "g8", "h7", "h8", "h9", "i7", "i8")
    assert PACK.named(spread(PACK.space["h15"]) & PACK.land[4]) == ("g14", "h14", "h15", "i14")


def test_sites_are_at_least_three_spaces_apart():
    for site in PACK.site.values():
        assert spread(spread(site)) & PACK.site_spaces == site


def test_each_player_has_six_singles_and_two_doubles_of_four_crops():
    crops = ("corn", "pepper", "potato", "squash")
    assert Counter(PACK.tile_set) == {f"{crop}{n}": copies for crop in crops for n, copies in ((1, 6), (2, 2))}


def test_each_player_draws_five_from_a_stack_of_their_own():
    s = past_chance(GAME.start(3))
    assert [(len(rack), stack.size) for rack, stack in zip(s.racks, s.stacks, strict=True)] == [(5, 27)] * 3


@pytest.mark.parametrize(("players", "first"), [(2, 1), (3, 2), (4, 1)])
def test_the_first_player_is_random_and_later_players_get_a_head_start(players, first):
    s = GAME.start(players)
    while s.moves()[0].verb == "draw":
        s.apply(s.moves()[0])
    assert (s.actor, s.weights()) == (bg.CHANCE, [1] * players)
    s.apply(f"first {first}")
    assert (s.actor, s.first, s.score(first)) == (first, first, 0)
    assert tuple(s.score((first + place) % players) for place in range(players)) == PACK.rulings.head_start[players - 2]


def test_a_rack_is_its_owner_s_secret():
    s = past_chance(GAME.start(2))
    view = s.seen_by(0)
    assert view.racks == [s.racks[0], ("?",) * 5]
    assert (sorted(view.stacks[1].unseen()), view.stacks[1].size) == (sorted(PACK.tile_set), 27)
