"""The habits that mistakes are put down to."""

from tests.support.aftershock import position
from tests.support.habits import habit


def test_cards_are_too_many_or_too_few():
    s = position("keep", people={"fremont": (0, 3, 0)}, hands={0: ("fremont_1", "fremont_3")})
    both = "keep fremont_1,keep fremont_3,done"
    assert habit(s, "done", both) == "Spending too much on cards"
    assert habit(s, both, "done") == "Saving money when a card was worth its price"


def test_an_aftershock_can_backfire():
    s = position("plan", people={"oakland": (2, 0, 0)}, unplanned={0: ("aftershock_0",)})
    said = habit(s, "plan aftershock_0 hayward", "plan aftershock_0 oakland")
    assert said == "Aiming an aftershock at your own meeples"


def test_a_marker_is_blamed_for_the_rival_that_it_helps():
    s = position("mark", people={"oakland": (0, 2, 0)})
    assert habit(s, "mark hayward", "mark oakland") == "Helping to score a space that pays a rival more"
