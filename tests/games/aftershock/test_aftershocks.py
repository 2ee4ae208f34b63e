"""The die, the victims and their flight."""

import boardgames_qt as bg
from tests.support.aftershock import position
from tests.support.positions import legal, play

CHAIN = {("fremont", "hayward"): 0, ("hayward", "oakland"): 1, ("oakland", "san_francisco"): 2}


def shaken(people, die, bonus=0, by=0, **fields):
    s = position("shake", people={"fremont": people}, plans={by: ((f"aftershock_{bonus}", "fremont"),)}, **fields)
    assert legal(s) == [f"shake fremont {bonus}"], "an aftershock cannot be declined"
    return play(s, f"shake fremont {bonus}", f"roll {die}")


def test_the_die_comes_from_the_pack():
    s = play(position("shake", plans={0: (("aftershock_0", "fremont"),)}), "shake fremont 0")
    assert (s.actor, legal(s), s.weights()) == (bg.CHANCE, ["roll 1", "roll 2", "roll 3"], [2, 2, 2])


def test_a_shock_larger_than_the_population_takes_everyone_and_the_resolver_too():
    s = shaken((1, 2, 1), die=3, bonus=2)
    assert (s.shocked, s.population["fremont"]) == ([1, 2, 1], (0, 0, 0))


def test_the_resolver_picks_exactly_the_die_plus_the_bonus_from_any_colours():
    s = shaken((2, 1, 2), die=1, bonus=1)
    assert (s.actor, legal(s)) == (0, ["shock 0", "shock 1", "shock 2"])
    play(s, "shock 1", "shock 0")
    assert (s.shocked, s.population["fremont"]) == ([1, 1, 0], (1, 0, 2))


def test_the_resolver_s_own_meeples_make_up_the_number():
    assert play(shaken((3, 1, 0), die=2), "shock 1").shocked == [1, 1, 0]


def test_owners_flee_from_the_resolver_s_left_and_the_resolver_last():
    s, order = shaken((1, 1, 1), die=3, by=1), []
    for _ in range(3):
        order.append(s.actor)
        play(s, "leave")
    assert order == [2, 0, 1]


def test_with_no_bridge_a_meeple_returns_to_the_supply():
    s = shaken((1, 0, 0), die=1)
    assert legal(s) == ["leave"]
    assert not any(any(counts) for counts in play(s, "leave").population.values())


def test_own_bridges_are_free_and_others_are_paid_for_each_meeple_and_bridge():
    s = shaken((2, 0, 0), die=2, built=CHAIN)
    play(s, *["flee hayward oakland san_francisco"] * 2)
    assert (s.money, s.bank, s.population["san_francisco"]) == ([11, 17, 17], 0, (2, 0, 0))


def test_a_toll_cannot_be_owed():
    assert legal(shaken((1, 0, 0), die=1, built=CHAIN, money={0: 1})) == [
        "flee hayward",
        "flee hayward oakland",
        "leave",
    ]


RING = [("fremont", "hayward"), ("hayward", "palo_alto"), ("palo_alto", "fremont")]


def test_a_meeple_cannot_loop_back_and_takes_a_free_way_round_over_a_toll():
    s = shaken((1, 0, 0), die=1, built=dict(zip(RING, (0, 0, 1), strict=True)))
    assert legal(s) == ["flee hayward", "flee hayward palo_alto", "leave"]


def test_meeples_may_go_different_ways_and_choose_whom_to_pay():
    s = shaken((2, 0, 0), die=2, built=dict(zip(RING, (1, 0, 2), strict=True)))
    assert play(s, "flee hayward", "flee palo_alto hayward").money == [13, 16, 16]


def test_each_aftershock_is_finished_before_the_next_which_may_send_a_meeple_back():
    plans = {0: (("aftershock_0", "hayward"), ("aftershock_0", "fremont")), 1: (("aftershock_0", "oakland"),)}
    s = position("shake", people={"fremont": (1, 0, 0)}, built=CHAIN, plans=plans)
    play(s, "shake fremont 0", "roll 1", "flee hayward", "shake hayward 0", "roll 1", "flee fremont")
    assert (s.population["fremont"], s.actor, legal(s)) == ((1, 0, 0), 1, ["shake oakland 0"])


def test_the_log_says_what_each_owner_was_paid():
    built = {("fremont", "hayward"): 1, ("hayward", "oakland"): 2}
    s = position("shake", people={"fremont": (1, 0, 0)}, plans={0: (("aftershock_0", "fremont"),)}, built=built)
    told = play(s, "shake fremont 0", "roll 1").narrate(s.resolve("flee hayward oakland"))
    assert str(told[0].message) == "Seat 1 fled to oakland, paying $1M to Seat 2, $1M to Seat 3"
