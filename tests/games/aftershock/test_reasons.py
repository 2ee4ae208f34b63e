"""The reasons given for hints."""

from tests.support.aftershock import position
from tests.support.positions import play, why


def test_kept_cards_are_judged_together():
    s = position("keep", people={"fremont": (0, 3, 0)}, hands={0: ("fremont_1", "fremont_3")})
    assert (
        why(s, "keep fremont_1", "keep fremont_3", "done") == "For now, that raises your points in Fremont from 0 to 9."
    )
    assert why(s, "done") == "Leaves you $15M for the market, where tokens cut prices."


def test_a_purchase_counts_the_cards_that_rivals_are_known_to_hold():
    s = position("market", offers={1: ("fremont_1",)}, shown={2: ("fremont_3",)})
    assert why(s, "buy 1 fremont_1 -2") == "For now, that raises your points in Fremont from 0 to 4."


def test_victims_are_explained_by_the_points_that_change_hands():
    s = position("shake", people={"fremont": (2, 3, 0)}, plans={0: (("aftershock_0", "fremont"),)})
    play(s, "shake fremont 0", "roll 2")
    assert why(s, "shock 1", "shock 1") == "For now, that raises your points in Fremont from 4 to 9."


def test_a_space_is_called_sure_only_if_the_seats_own_markers_are_enough():
    s = position("mark", people={"fremont": (2, 1, 0)}, influence={0: 1})
    marks = [f"mark {area}" for area in ("fremont", "oakland", "hayward", "san_mateo")]
    assert why(s, *marks, "influence oakland") == "Fremont pays you 9 if others mark it too."
    assert why(s, *marks, "influence fremont") == "Makes sure that Fremont scores, which pays you 9."


def test_two_bridges_in_a_row_are_counted_together():
    s = position("build", plans={0: (("bridge", "fremont"),) * 2}, built={("san_francisco", "san_mateo"): 1})
    assert (
        why(s, "build fremont hayward", "build fremont palo_alto")
        == "For now, that raises your points in Most Bridges from 0 to 6."
    )
