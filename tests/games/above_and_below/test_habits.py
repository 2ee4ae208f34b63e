"""The habits that mistakes are put down to."""

import pytest

from tests.support.above_and_below import explore, play, position
from tests.support.habits import habit


@pytest.mark.parametrize(
    ("village", "better", "played", "said"),
    [
        ({}, "labour finn,done", "pass", "Passing with villagers still able to work"),
        ({}, "labour finn,done", "labour bram,done", "Tiring a villager who was needed for other work"),
        (
            {"offer": ["hayloft"], "injured": "rook"},
            "build bram hayloft",
            "labour finn,done",
            "Going short of beds for your villagers",
        ),
        (
            {},
            "explore edda,explore finn,done",
            "labour finn,done",
            "Staying above ground when the caves were worth exploring",
        ),
    ],
)
def test_a_mistake_is_put_down_to_what_the_lines_do(village, better, played, said):
    assert habit(position(**village), better, played) == said


def test_exertion_is_too_little_or_too_much():
    s, exerting = play(explore(position()), "choose 1,roll 1,roll 1"), "exert bram,exert finn"
    assert habit(s, exerting, "done") == "Settling for less in the caves when more was within reach"
    assert habit(s, "done", exerting) == "Risking failure or injury in the caves for too little"
