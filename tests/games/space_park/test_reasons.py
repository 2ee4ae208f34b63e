"""The reasons given with hints."""

import pytest

from tests.support.positions import play, why
from tests.support.space_park import ARCADE, CANYON, FALLS, OUTPOST, SEAS, STATION, WOODS, held, position

AT_OUTPOST = (OUTPOST, WOODS, SEAS)


@pytest.mark.parametrize(
    ("stock", "said"),
    [
        ([held(moon=1)], "Eclipse Seeker is worth 6 XP, and you still need 2 Moon."),
        ([held(moon=2)], "It is all that Eclipse Seeker still needs, for 6 XP."),
        ([held(moon=2), held(moon=10)], "It is all that Eclipse Seeker still needs, for 6 XP."),
        ([held(moon=3)], "Spare crystals can pay for later badges."),
        ([held(moon=7), held(moon=5)], "There is none to be had, but it costs you nothing."),
    ],
)
def test_gathering_is_explained_by_the_badge_that_it_helps(stock, said):
    assert why(position(hands=[["eclipse_seeker"]], stock=stock), f"visit {WOODS}") == said


def test_no_badge_is_promised_on_a_last_turn():
    s = position(active=1, fused=[20], hands=[[], ["eclipse_seeker"]], stock=[held(), held(moon=2)])
    assert why(s, f"visit {WOODS}") == "This is your last turn, and crystals break a tie."


def test_a_line_is_explained_by_what_it_leads_to():
    s = position(fused=[16], hands=[["eclipse_seeker"]], stock=[held(moon=3, passes=1)])
    assert why(s, f"travel {CANYON}") == "It lets you complete Eclipse Seeker this turn, for 6 XP."
    line = f"travel {CANYON}", f"visit {OUTPOST}", "complete eclipse_seeker"
    assert why(s, *line) == "It takes you to 22 XP, and makes this round the last."


def test_a_discount_names_the_badge_that_it_makes_cheaper():
    s = position(rockets=AT_OUTPOST, hands=[["moon_walker", "night_owl"]], stock=[held(sun=2, moon=1)])
    assert why(s, f"visit {OUTPOST}", "complete moon_walker") == "It takes you to 2 XP, and makes Night Owl cheaper."


def test_scout_and_the_controller():
    s = position(rockets=(ARCADE, FALLS, SEAS), scout=FALLS, controller=1)
    assert why(s, f"visit {ARCADE}") == "Scout's bonuses will come to you instead of B."
    assert why(play(s, f"visit {ARCADE}"), f"scout {STATION}").startswith("A rocket will be waiting there")
    assert why(s, f"scout {OUTPOST}").startswith("A rocket will be 2 stops away")
    s = position(rockets=(ARCADE, FALLS, SEAS), scout=FALLS, controller=0)
    assert why(play(s, f"visit {FALLS}"), "bonus sun") == "You need this Sun to pay for your visit."


def test_a_shortage_names_who_loses():
    s = position(3, stock=[held(moon=2), held(moon=5), held(moon=5)], fused=[0, 3, 9])
    assert why(play(s, f"visit {WOODS}"), "claim 2") == "What you gain is lost to C, who has 9 XP."
