"""Planning, building and dismantling."""

from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.aftershock.state import NOBODY
from tests.support.aftershock import position
from tests.support.positions import legal, play

FROM_FREMONT = {0: (("bridge", "fremont"),)}


def owner(s, one, other):
    return s.bridges[s.bay.links[one][other]]


def test_a_bridge_and_its_meeple_may_be_planned_apart_but_not_on_most_bridges():
    s = position("plan", unplanned={0: ("bridge", "meeple")})
    assert legal(s) == [f"plan bridge {area}" for area in s.bay.areas]
    play(s, "plan bridge fremont", "plan meeple oakland")
    assert (s.population["oakland"], s.plans[0]) == ((1, 0, 0), (("bridge", "fremont"),))


def test_several_aftershocks_may_share_an_area():
    s = position("plan", unplanned={0: ("aftershock_0", "aftershock_2")})
    play(s, "plan aftershock_0 oakland", "plan aftershock_2 oakland")
    assert legal(s) == ["shake oakland 0", "shake oakland 2"]


def test_a_plan_stays_hidden_until_its_owner_s_turn_to_build():
    s = position("build", plans={**FROM_FREMONT, 1: (("bridge", "oakland"),)})
    assert s.seen_by(2).plans[:2] == [(("bridge", "fremont"),), (("bridge", HIDDEN),)]
    assert play(s, "build fremont hayward").seen_by(2).plans[1] == (("bridge", "oakland"),)


def test_a_bridge_card_builds_a_whole_bridge_with_a_piece_for_each_section():
    s = play(position("build", plans=FROM_FREMONT), "build fremont palo_alto")
    assert (owner(s, "fremont", "palo_alto"), s.stock[0], s.standings("most_bridges")) == (0, 6, (2, 0, 0))


def test_a_bridge_must_go_on_an_empty_space_that_touches_its_area():
    s = position("build", plans=FROM_FREMONT, built={("fremont", "hayward"): 1})
    assert legal(s) == ["build fremont palo_alto"]


def test_with_no_empty_space_a_meeple_comes_instead():
    s = position("build", plans=FROM_FREMONT, built={("fremont", "hayward"): 1, ("fremont", "palo_alto"): 2})
    assert legal(s) == ["settle fremont"]
    assert play(s, "settle fremont").population["fremont"] == (1, 0, 0)


LONG = {("san_rafael", "oakland"): 0, ("oakland", "san_mateo"): 0}


def test_whoever_can_build_without_dismantling_may_not_give_up():
    s = position("build", plans=FROM_FREMONT, built={**LONG, ("oakland", "hayward"): 0})
    assert (s.stock[0], legal(s, "build"), legal(s, "forfeit")) == (
        1,
        ["build fremont hayward", "build fremont palo_alto"],
        [],
    )


def test_giving_up_for_want_of_pieces_brings_no_meeple():
    s = position("build", plans=FROM_FREMONT, built={**LONG, ("san_francisco", "san_mateo"): 0})
    assert play(s, "forfeit fremont").population["fremont"] == (0, 0, 0)


def test_whole_bridges_of_one_s_own_are_dismantled_until_there_are_enough_pieces():
    short = {("oakland", "hayward"): 0, ("san_mateo", "palo_alto"): 0, ("fremont", "hayward"): 1}
    s = play(position("build", plans=FROM_FREMONT, built={**LONG, **short}), "build fremont palo_alto")
    assert len(legal(s)) == 4
    play(s, "dismantle oakland hayward", "dismantle san_rafael oakland")
    assert (owner(s, "fremont", "palo_alto"), owner(s, "san_rafael", "oakland"), s.stock[0]) == (0, NOBODY, 2)


def test_a_bridge_may_be_dismantled_to_build_though_there_are_pieces_enough():
    s = play(
        position("build", plans=FROM_FREMONT, built={**LONG, ("oakland", "hayward"): 1}), "rebuild fremont hayward"
    )
    assert legal(s) == ["dismantle san_rafael oakland", "dismantle oakland san_mateo"]
    play(s, "dismantle oakland san_mateo")
    assert (owner(s, "fremont", "hayward"), owner(s, "oakland", "san_mateo"), s.stock[0]) == (0, NOBODY, 4)
    assert (owner(s, "san_rafael", "oakland"), s.plans[0]) == (0, ())


def test_in_revision_1_only_a_builder_who_is_short_may_dismantle():
    s = position("build", plans=FROM_FREMONT, built=LONG, rules=1)
    assert legal(s) == ["build fremont hayward", "build fremont palo_alto"]
