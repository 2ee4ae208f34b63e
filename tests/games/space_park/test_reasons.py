"""The reasons given with hints and in the review."""

import pytest

from tests.support.positions import play, why
from tests.support.space_park import ARCADE, CANYON, FALLS, OUTPOST, SEAS, STATION, WOODS, held, position

AT_OUTPOST = (OUTPOST, WOODS, SEAS)
SEEKER = ["eclipse_seeker"]


@pytest.mark.parametrize(
    ("stock", "said"),
    [
        ([held(moon=1)], "It brings Eclipse Seeker closer: you then need only 1 Moon."),
        ([held(moon=2)], "It is all that Eclipse Seeker still needs, for 6 XP."),
        ([held(moon=2), held(moon=10)], "It is all that Eclipse Seeker still needs, for 6 XP."),
    ],
)
def test_gathering_is_explained_by_the_badge_that_it_helps(stock, said):
    assert why(position(hands=[SEEKER], stock=stock), f"visit {WOODS}") == said


def test_spare_crystals_are_explained_by_a_face_up_badge():
    s = position(1, hands=[SEEKER], stock=[held(sun=2, moon=2)])
    assert why(s, f"visit {SEAS}") == "It gains 1 Sea, which would go towards the face-up Stargazer."


def test_an_empty_supply_is_not_said_to_give_anything():
    s = position(hands=[["night_owl"]], stock=[held(moon=7), held(moon=5)])
    assert "Moon" not in why(s, f"visit {WOODS}")


def test_no_badge_is_promised_on_a_last_turn():
    s = position(active=1, fused=[20], hands=[[], SEEKER], stock=[held(), held(moon=2)])
    assert why(s, f"visit {WOODS}") == "You have no turn after this, and crystals break a tie."


def test_a_line_is_explained_by_what_it_leads_to():
    s = position(hands=[SEEKER], stock=[held(moon=3, passes=1)])
    assert why(s, f"travel {CANYON}") == "It lets you complete Eclipse Seeker this turn, for 6 XP."
    line = f"travel {CANYON}", f"visit {OUTPOST}", "complete eclipse_seeker"
    assert why(s, *line) == "It completes Eclipse Seeker for 6 XP."
    s = position(fused=[16], hands=[SEEKER], stock=[held(moon=3, passes=1)])
    assert why(s, *line) == "It takes you to 22 XP, and makes this round the last."
    s = position(1, fused=[16], hands=[SEEKER], stock=[held(moon=3, passes=1)])
    assert why(s, *line) == "It takes you to 22 XP, which wins the game."


def test_the_lesser_badge_is_preferred_for_its_discount():
    s = position(rockets=AT_OUTPOST, hands=[["moon_walker", "night_owl"]], stock=[held(sun=3, moon=2)])
    play(s, f"visit {OUTPOST}")
    assert why(s, "complete moon_walker", instead=["complete night_owl"]) == "Moon Walker makes Night Owl cheaper."


def test_the_same_visit_is_better_without_a_pass():
    s = position(hands=[SEEKER, ["night_owl"]], stock=[held(passes=1)], rockets=(WOODS, CANYON, OUTPOST))
    wasteful = f"travel {OUTPOST}", f"visit {WOODS}"
    assert why(s, f"visit {WOODS}", instead=wasteful) == "It spends no pass, which keeps one for a later turn."


def test_a_rivals_badge_is_named_only_if_it_was_seen():
    rockets = STATION, WOODS, CANYON
    s = position(rockets=rockets, hands=[["night_owl"], SEEKER], stock=[held(moon=2, sun=1), held(moon=3)])
    assert "Eclipse Seeker" not in why(s, f"visit {WOODS}", instead=[f"visit {CANYON}"])
    s.shown = tuple(SEEKER)
    said = why(s, f"visit {WOODS}", instead=[f"visit {CANYON}"])
    assert said == "It keeps B from reaching Outpost 13 to complete Eclipse Seeker."


def test_scout_and_the_controller():
    s = position(rockets=(ARCADE, FALLS, SEAS), scout=FALLS, controller=1, hands=[SEEKER, ["night_owl"]])
    assert why(s, f"visit {ARCADE}") == "Scout's bonuses will come to you instead of B."
    assert why(play(s, f"visit {ARCADE}"), f"scout {STATION}").endswith("where a rocket is waiting.")
    assert why(s, f"scout {OUTPOST}").endswith("a rocket is 2 stops away.")
    assert why(s, f"scout {WOODS}").startswith("You need to visit Lunar Woods yourself")
    s = position(rockets=(ARCADE, FALLS, SEAS), scout=FALLS, controller=0)
    assert why(play(s, f"visit {FALLS}"), "bonus sun") == "You need this Sun to pay for your visit."


def test_a_shortage_names_who_loses():
    s = position(3, stock=[held(moon=2), held(moon=5), held(moon=5)], fused=[0, 3, 9])
    assert why(play(s, f"visit {WOODS}"), "claim 2") == "It takes 1 Moon from C, who has 9 XP."
