"""The reasons given for hints, and for one line over another."""

from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.core.messages import Wording
from tests.support.aftershock import GAME, PACK, position
from tests.support.playing import random_move
from tests.support.positions import play, why

SHAKE = {0: (("aftershock_0", "fremont"),)}


def test_kept_cards_are_judged_together():
    s = position("keep", people={"fremont": (0, 3, 0)}, hands={0: ("fremont_1", "fremont_3")})
    both = "keep fremont_1,keep fremont_3,done"
    assert why(s, both) == "As things stand, it raises your points in Fremont from 0 to 9."
    assert why(s, "done", instead=[both]) == "It costs $8M less."


def test_a_card_can_be_left_to_come_back_free():
    s = position("keep", hands={0: ("fremont_3", "influence")}, money={0: 2})
    assert why(s, "keep influence,done").startswith("It leaves Fremont ×3 to take back for free")


def test_a_purchase_counts_the_cards_that_rivals_are_known_to_hold():
    s = position("market", offers={1: ("fremont_1", "oakland_3")}, shown={2: ("fremont_3",)})
    assert why(s, "buy 1 fremont_1 -2") == "As things stand, it raises your points in Fremont from 0 to 4."
    assert why(s, "buy 1 fremont_1 -2", instead=["buy 1 fremont_1 +1"]) == "It costs $3M less."


def test_a_purchase_can_be_for_what_it_denies():
    s = position("market", people={"fremont": (9, 0, 0)}, offers={1: ("fremont_3",)})
    assert why(s, "buy 1 fremont_3 -2") == "It stops B taking Fremont ×3 back for free."


def test_an_aftershock_is_explained_by_what_it_could_win_or_spoil():
    s = position("plan", people={"fremont": (2, 3, 0), "oakland": (2, 0, 0)}, unplanned={0: ("aftershock_0",)})
    assert why(s, "plan aftershock_0 fremont") == "An aftershock in Fremont could raise your points there from 4 to 9."
    assert (
        why(s, "plan aftershock_0 hayward", instead=["plan aftershock_0 oakland"])
        == "It keeps the aftershock away from your own meeples in Oakland."
    )


def test_victims_are_explained_by_the_points_that_change_hands():
    s = play(position("shake", people={"fremont": (2, 3, 0)}, plans=SHAKE), "shake fremont 0", "roll 2")
    assert why(s, "shock 1", "shock 1") == "As things stand, it raises your points in Fremont from 4 to 9."


def test_a_run_of_flights_is_told_with_its_whole_toll():
    s = position("shake", people={"fremont": (0, 3, 0)}, plans=SHAKE, built={("fremont", "hayward"): 2})
    play(s, "shake fremont 0", "roll 3")
    words = s.step.describe_run(s, s.resolve("flee hayward"), 3)
    assert Wording(names=PACK.names, players="ABC").say(words) == "3 meeples flee to Hayward · toll: $3M to C"


def test_a_space_is_called_sure_only_if_the_seats_own_markers_are_enough():
    s = position("mark", people={"fremont": (2, 1, 0)}, influence={0: 1})
    marks = [f"mark {area}" for area in ("fremont", "oakland", "hayward", "san_mateo")]
    assert why(s, *marks, "influence oakland") == "Fremont pays you 9 if others mark it too."
    assert why(s, *marks, "influence fremont") == "It makes sure that Fremont scores, which pays you 9."


def test_a_marker_is_blamed_for_the_rival_that_it_helps():
    s = position("mark", people={"oakland": (0, 2, 0)})
    assert (
        why(s, "mark hayward", instead=["mark oakland"])
        == "It gives less help to Oakland, which would pay 10 to B and 0 to you."
    )


def test_two_bridges_in_a_row_are_counted_together():
    s = position("build", plans={0: (("bridge", "fremont"),) * 2}, built={("san_francisco", "san_mateo"): 1})
    assert (
        why(s, "build fremont hayward", "build fremont palo_alto")
        == "As things stand, it raises your points in Most Bridges from 0 to 6."
    )


@pytest.mark.parametrize("players", [3, 4, 5])
def test_any_line_whole_or_partial_has_a_merit(players):
    s, rng = GAME.start(players), Random(players)
    while (seat := s.actor) is not None:
        view, line = None if seat is bg.CHANCE else s.seen_by(seat), []
        while not line or (view and (s.actor, s.turns) == (seat, view.turns) and rng.random() < 0.8):
            line.append(random_move(s, rng))
            s.apply(line[-1])
        if view:
            merits = GAME.engine.merits(view, seat, line)
            assert max(merit.size for merit in merits) > 0, line
            assert len({merit.topic for merit in merits}) == len(merits)
