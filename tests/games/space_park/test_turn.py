"""Setting up, visiting, rockets and passes."""

import pytest

import boardgames_qt as bg
from boardgames_qt.games.space_park.rockets import next_free
from tests.support.playing import random_match
from tests.support.positions import legal, play
from tests.support.space_park import ARCADE, CANYON, FALLS, GAME, OUTPOST, RING, SEAS, STATION, WOODS, held, position


def set_up(players, seed=1):
    return next(entry.after for entry in random_match("space_park", players, seed, 20).entries if entry.after.turns)


def test_one_to_four_can_play():
    assert list(GAME.players) == [1, 2, 3, 4]


@pytest.mark.parametrize("players", GAME.players)
def test_each_player_starts_with_a_secret_badge_and_one_sun(players):
    s = set_up(players)
    assert (s.deck.size, len(s.display), s.supply) == (24 - players, 3, held(24 - players, 12, 12, 10))
    assert ([len(hand) for hand in s.hands], s.stock) == ([1] * players, [held(sun=1)] * players)
    assert (set(s.rockets), s.scout, s.controller) == ({CANYON, SEAS, WOODS}, ARCADE, None)


def test_the_ring_is_the_station_and_the_other_six_in_random_order():
    rings = {set_up(2, seed).ring for seed in range(8)}
    assert len(rings) > 5
    assert all(ring[0] == STATION and sorted(ring) == sorted(RING) for ring in rings)


def test_the_first_player_is_drawn_by_lot_or_chosen():
    assert {(s.first, s.actor) for s in (set_up(3, seed) for seed in range(20))} == {(0, 0), (1, 1), (2, 2)}
    s = GAME.start(players=3, options={"first": "top"})
    while s.actor is bg.CHANCE:
        assert s.moves()[0].verb != "first"
        s.apply(s.moves()[0])
    assert s.actor == 0


def test_after_a_visit_the_rocket_skips_an_occupied_destination():
    s = play(position(), f"visit {SEAS}")
    assert (s.stock[0], s.supply[2]) == (held(sea=1), 11)
    assert (s.rockets, s.actor) == ((WOODS, OUTPOST, CANYON), 1)


def test_a_rocket_skips_both_the_others():
    assert next_free(RING, RING[:3], RING[0]) == RING[3]


def test_the_station_is_one_stop_of_the_ring():
    assert next_free(RING, (ARCADE, SEAS, CANYON), ARCADE) == STATION
    assert next_free(RING, (ARCADE, STATION, CANYON), ARCADE) == WOODS


@pytest.mark.parametrize(("place", "gained"), [(CANYON, held(sun=2)), (WOODS, held(moon=1)), (SEAS, held(sea=1))])
def test_three_destinations_give_crystals(place, gained):
    assert play(position(), f"visit {place}").stock[0] == gained


def test_the_falls_turn_one_sun_into_one_point_once_a_visit():
    s = play(position(rockets=(FALLS, SEAS, WOODS), stock=[held(sun=3)]), f"visit {FALLS}")
    assert (s.stock[0], s.points, s.supply[0], s.actor) == (held(sun=2), [1, 0], 22, 1)


def test_a_destination_that_cannot_be_paid_for_is_refused_and_nothing_changes():
    s = position(rockets=(OUTPOST, FALLS, WOODS), hands=[["night_owl"]], stock=[held(moon=1)])
    before = s.copy()
    for place in (OUTPOST, FALLS):
        with pytest.raises(bg.IllegalMove):
            s.apply(f"visit {place}")
    assert s == before


def test_a_turn_cannot_be_passed_and_one_visit_is_always_open():
    assert legal(position(rockets=(OUTPOST, FALLS, STATION), deck=[], display=())) == [f"visit {STATION}"]


def test_passes_return_to_the_supply_and_several_may_move_one_rocket():
    s = play(position(stock=[held(passes=2)]), f"travel {WOODS}", f"travel {OUTPOST}")
    assert (s.rockets, s.supply[3], s.actor) == ((FALLS, SEAS, CANYON), 10, 0)
    assert legal(s) == [f"visit {SEAS}", f"visit {CANYON}"]


def test_a_pass_gained_this_turn_waits_for_the_next():
    s = play(position(rockets=(ARCADE, SEAS, WOODS)), f"visit {ARCADE}", f"scout {FALLS}")
    assert (s.stock[0], s.actor) == (held(passes=1), 1)
