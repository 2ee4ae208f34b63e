"""The habits that mistakes are put down to."""

import pytest

from tests.support.habits import habit
from tests.support.pandemic import position

BLUES = "paris essen milan london"


@pytest.mark.parametrize(
    ("setup", "better", "played", "said"),
    [
        ({"hands": [BLUES]}, "cure blue", "pass", "Putting off a cure that was within reach"),
        (
            {"hands": ["paris essen milan"]},
            "drive 0 miami,pass",
            "direct 0 paris,pass",
            "Flying or building with a card worth keeping for a cure",
        ),
        (
            {"cubes": {"chicago": 3, "miami": 1}, "top": "chicago"},
            "drive 0 chicago,treat blue,pass",
            "drive 0 miami,treat yellow,pass",
            "Leaving a city with three cubes untreated",
        ),
        (
            {"hands": ["paris essen", "milan"]},
            "share 1 0 milan,pass",
            "drive 0 miami,pass",
            "Missing a chance to hand over a card for a cure",
        ),
        ({}, "drive 0 miami,pass", "drive 0 chicago,pass", "Misjudging where a pawn is needed"),
    ],
)
def test_a_mistake_is_put_down_to_what_the_lines_do(setup, better, played, said):
    assert habit(position(**setup), better, played) == said


def test_a_line_that_stops_for_a_forecast_has_not_yet_missed_the_cure():
    s = position(hands=[f"{BLUES} forecast"])
    assert habit(s, "cure blue", "event forecast") == "Playing an event that was worth saving"
