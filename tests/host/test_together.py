"""AfterShock's keeping, planning and marking, by several seats at once."""

from itertools import permutations

import pytest

from boardgames_qt.host.flow import AskPerson
from boardgames_qt.host.requests import Make, Refused, Undo
from tests.support.aftershock import position
from tests.support.hosting import hosting, made, make, send

HANDS = {0: ("fremont_3", "oakland_1"), 1: ("hayward_2", "influence"), 2: ("palo_alto_1",)}
AREAS = ("oakland", "fremont", "hayward", "san_mateo", "palo_alto", "san_rafael")
PHASES = {
    "keep": ({"hands": HANDS}, [["keep oakland_1", "done"], ["keep hayward_2", "keep influence", "done"], ["done"]]),
    "plan": (
        {"unplanned": [("bridge", "meeple")] * 3},
        [[f"plan bridge {AREAS[seat]}", f"plan meeple {AREAS[seat + 1]}"] for seat in range(3)],
    ),
    "mark": ({}, [[f"mark {area}" for area in AREAS[seat : seat + 4]] for seat in range(3)]),
}


def begun(phase):
    return hosting(position(phase, **PHASES[phase][0]), apart=True)


@pytest.mark.parametrize("order", list(permutations(range(3))))
@pytest.mark.parametrize("phase", PHASES)
def test_the_record_is_the_same_whoever_chooses_first_and_nobody_s_version_goes_stale(phase, order):
    host, choices = begun(phase), PHASES[phase][1]
    versions = [host.version(seat) for seat in range(3)]
    assert all(isinstance(host.asked(seat), AskPerson) for seat in range(3))
    for seat in order:
        assert host.version(seat) == versions[seat]
        for move in choices[seat]:
            make(host, seat, move)
        while host.match.state.phase == phase and host.advance():
            pass
        assert host.match.state.phase != phase or host.asked(seat) is None
    assert made(host) == [move for moves in choices for move in moves]


def test_an_early_choice_shows_to_its_seat_alone_and_can_be_taken_back_for_free():
    host = begun("keep")
    others, untouched = [host.sight(seat) for seat in (0, 2, None)], host.sight(1)
    make(host, 1, "keep hayward_2")
    assert host.sight(1).view.picks[1] == ("hayward_2",)
    assert [host.sight(seat) for seat in (0, 2, None)] == others
    send(host, 1, Undo())
    assert (host.sight(1).view, host.match.undo_marks) == (untouched.view, [])


def test_a_seat_that_began_early_carries_on_when_its_step_comes_up():
    host = begun("keep")
    make(host, 1, "keep hayward_2")
    make(host, 0, "done")
    assert host.sight(1).view.picks[1] == ("hayward_2",)
    host.advance()
    make(host, 1, "done")
    assert made(host) == ["done", "keep hayward_2", "done"]


def test_an_early_gesture_cannot_run_on_into_another_seat_s_choice():
    host = begun("keep")
    done = host.match.state.resolve("done")
    with pytest.raises(Refused):
        send(host, 2, Make((done, done)))
    make(host, 2, "done")
    with pytest.raises(Refused):
        send(host, 2, Make((done,)))


def test_one_seat_s_undo_leaves_another_s_early_choice_alone():
    host = begun("keep")
    make(host, 2, "done")
    make(host, 0, "keep oakland_1")
    version = host.version(2)
    send(host, 0, Undo())
    assert (made(host), host.asked(2), host.version(2)) == ([], None, version)
