"""Scout, the Controller and the empty supply."""

from tests.support.positions import legal, play
from tests.support.space_park import ARCADE, CANYON, FALLS, OUTPOST, RING, SEAS, WOODS, held, position


def test_the_arcade_gives_the_controller_and_scout_must_move_to_another_destination():
    s = play(position(rockets=(ARCADE, SEAS, WOODS), scout=CANYON, controller=1), f"visit {ARCADE}")
    assert s.controller == 0
    assert legal(s) == [f"scout {place}" for place in RING if place != CANYON]


def test_the_holder_takes_the_bonus_out_of_turn_before_the_visitor_acts():
    s = play(position(scout=WOODS, controller=0, active=1), f"visit {WOODS}")
    assert (s.actor, legal(s), s.stock[1]) == (0, ["bonus sun", "bonus pass"], held())
    assert play(s, "bonus pass").stock == [held(passes=1), held(moon=1)]


def test_the_bonus_sun_can_pay_for_the_visit_and_must_then_be_chosen():
    s = play(position(rockets=(FALLS, SEAS, WOODS), scout=FALLS, controller=0), f"visit {FALLS}")
    assert legal(s) == ["bonus sun"]
    play(s, "bonus sun")
    assert (s.points[0], s.stock[0]) == (1, held())


def test_the_bonus_sun_can_pay_for_a_badge():
    s = position(
        rockets=(OUTPOST, SEAS, WOODS), scout=OUTPOST, controller=0, hands=[["sun_chaser"]], stock=[held(sun=2)]
    )
    assert play(s, f"visit {OUTPOST}", "bonus sun", "complete sun_chaser").stock[0] == held()


def test_another_player_s_bonus_pays_for_nothing():
    assert f"visit {FALLS}" not in legal(position(rockets=(FALLS, SEAS, WOODS), scout=FALLS, controller=1))


def test_a_bonus_sun_that_cannot_be_had_pays_for_nothing():
    s = position(
        rockets=(OUTPOST, SEAS, WOODS),
        scout=OUTPOST,
        controller=0,
        hands=[["sun_chaser"]],
        stock=[held(sun=1)],
        supply=held(),
    )
    assert f"visit {OUTPOST}" not in legal(s)


def test_with_scout_at_the_arcade_the_previous_holder_gets_the_bonus():
    s = play(position(rockets=(ARCADE, SEAS, WOODS), controller=1), f"visit {ARCADE}", "bonus sun")
    assert (s.stock[1], s.controller) == (held(sun=1), 0)


def test_with_no_holder_there_is_no_bonus():
    s = play(position(scout=WOODS), f"visit {WOODS}")
    assert (s.stock, s.active) == ([held(moon=1), held()], 1)


def test_a_rocket_that_leaves_lands_on_or_passes_scout_earns_no_bonus():
    s = position(scout=OUTPOST, controller=1, stock=[held(passes=2)])
    play(s, f"travel {CANYON}", f"travel {OUTPOST}", f"visit {WOODS}")
    assert (s.stock[1], s.active) == (held(), 1)


def test_with_the_supply_empty_the_visitor_picks_among_those_who_hold_most():
    s = play(position(3, stock=[held(moon=2), held(moon=5), held(moon=5)]), f"visit {WOODS}")
    assert (s.actor, legal(s)) == (0, ["claim 1", "claim 2"])
    assert [each[1] for each in play(s, "claim 2").stock] == [3, 5, 4]


def test_the_sole_leader_gets_nothing_from_an_empty_supply_but_the_rocket_moves():
    s = play(position(stock=[held(moon=7), held(moon=5)]), f"visit {WOODS}")
    assert (s.stock, s.rockets[0]) == ([held(moon=7), held(moon=5)], OUTPOST)


def test_a_shortage_is_settled_one_token_at_a_time_so_a_tied_leader_takes_just_one():
    s = play(position(stock=[held(sun=12), held(sun=12)]), f"visit {CANYON}")
    assert s.stock == [held(sun=13), held(sun=11)]


def test_the_supply_gives_what_it_has_before_anyone_is_robbed():
    assert play(position(stock=[held(sun=3), held(sun=20)]), f"visit {CANYON}").stock == [held(sun=5), held(sun=19)]


def test_a_shortage_covers_passes_bonuses_and_badge_rewards():
    s = position(
        rockets=(OUTPOST, SEAS, WOODS),
        scout=OUTPOST,
        controller=0,
        hands=[["night_owl"]],
        stock=[held(sun=1, moon=2), held(passes=10)],
    )
    assert play(s, f"visit {OUTPOST}", "bonus pass", "complete night_owl").stock == [held(passes=3), held(passes=7)]


def test_a_visit_does_nothing_if_a_bonus_takes_the_sun_that_was_to_pay():
    s = position(rockets=(FALLS, SEAS, WOODS), scout=FALLS, controller=1, stock=[held(sun=1)], supply=held())
    play(s, f"visit {FALLS}", "bonus sun")
    assert (s.stock, s.points, s.rockets[0], s.active) == ([held(), held(sun=1)], [0, 0], ARCADE, 1)
