"""The habits that mistakes are put down to."""

from boardgames_qt.games.outlive.night import Feed
from tests.support.habits import habit
from tests.support.outlive import approach, arrive, begin, night, shelter


def test_water_left_at_the_dam_is_missed_at_night():
    s = approach(shelter(chip=1, airlock=3), "dam", 3)
    said = habit(s, "move forest dam,collect 3", "move forest dam,pass")
    assert said == "Leaving your shelter short of supplies for the night"


def test_a_visit_ended_early_wastes_actions():
    assert habit(arrive(shelter(), "west"), "search", "pass") == "Leaving a hero's actions unused"


def test_cans_keep_and_meat_does_not():
    s = begin(shelter("workshop", meat=2, can=2), Feed(0))
    assert habit(s, "pay meat,pay meat", "pay can,pay can") == "Parting with resources that were worth keeping"


def test_recruits_are_too_few_or_too_many():
    s = night(shelter(can=3))
    assert habit(s, "recruit can,pass", "pass") == "Passing up a chance of more survivors"
    assert habit(s, "pass", "recruit can,pass") == "Making your shelter too costly to feed"
