"""The course of a match, with no window."""

import subprocess
import sys
from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.bots.levels import Plan, think
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.host.flow import AskBot, AskConsent, AskPerson, Curtain
from boardgames_qt.host.host import Host
from boardgames_qt.host.requests import Consent, Draft, EndTurn, LiftCurtain, Make, Redo, Refused, Undo
from boardgames_qt.storage.records import Record
from tests.support import aftershock
from tests.support.hosting import hosting, made, make, send
from tests.support.pandemic import calm, position
from tests.support.playing import EVERY_GAME


def refused(host, seat, request, version=None):
    before = [host.sight(each) for each in range(len(host.match.seats))]
    with pytest.raises(Refused) as refusal:
        host.submit(seat, request, host.version(seat) if version is None else version)
    assert [host.sight(each) for each in range(len(host.match.seats))] == before
    return str(refusal.value.message)


def test_it_loads_no_qt():
    program = "import sys, boardgames_qt.host.host; print([name for name in sys.modules if 'PySide' in name])"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "[]\n"


@pytest.mark.parametrize("apart", [False, True])
@pytest.mark.parametrize("game", EVERY_GAME)
def test_people_who_answer_only_what_they_are_asked_finish_a_game_that_reloads(game, apart, tmp_path):
    host, rng = Host(Match(bg.GAMES[game], [Seat(""), Seat("", "random"), Seat("")], seed=2)), Random(2)
    if apart:
        host.join([2])
    while (upcoming := host.next_up()) is not None:
        asked = [sight.asked for sight in map(host.sight, (0, 2)) if sight.asked] if rng.random() < 0.05 else []
        match rng.choice(asked) if asked else upcoming:
            case AskBot() as bot:
                host.hear(bot, think(host.question(bot)))
            case AskConsent(seat):
                send(host, seat, Consent(rng.random() < 0.5))
            case AskPerson(seat) | Curtain(seat) if isinstance(host.asked(seat), Curtain):
                assert not apart
                send(host, seat, LiftCurtain())
            case AskPerson(seat):
                moves = host.offered(seat)
                send(host, seat, Make((rng.choice(moves),)) if moves else EndTurn())
            case _:
                assert host.advance()
    (tmp_path / "game.bgq").write_bytes(Record(host.match).to_bytes())
    assert bg.load(tmp_path / "game.bgq").state() == host.match.state


def test_a_seat_makes_only_its_own_moves_and_a_gesture_is_done_whole_or_not_at_all():
    host = hosting(calm(hands=["", "airlift"]))
    drive, passing = map(host.match.state.resolve, ("drive 0 miami", "pass"))
    refused(host, 1, Make((drive,)))
    refused(host, 0, Make((drive, drive)))
    refused(host, 0, Make((passing, passing, host.match.state.after(passing, passing).moves()[0])))
    refused(host, 0, Make(()))
    refused(host, 1, Draft("anything"))
    refused(host, 0, EndTurn())
    refused(host, 0, Redo())
    make(host, 1, "event airlift", "airlift 1 lima")
    assert made(host) == ["event airlift", "airlift 1 lima"]


def test_nobody_speaks_for_a_bot_or_for_a_seat_that_is_not_there():
    host = hosting(calm(), "normal", None)
    refused(host, 0, Make((host.match.state.moves()[0],)))
    refused(host, 7, Undo(), version=0)


def test_a_stale_request_changes_nothing():
    host = hosting(calm(cubes={"atlanta": 3}))
    version, treat = host.version(0), Make((host.match.state.resolve("treat blue"),))
    host.submit(0, treat, version)
    assert refused(host, 0, treat, version) == "The game has moved on since then."


def test_nobody_pledges_for_another():
    host = hosting(aftershock.position("talk"), apart=True)
    while host.advance():
        pass
    seat = host.next_up().seat
    theirs = next(move for move in host.match.state.moves() if move.verb == "pledge" and move.seat != seat)
    assert theirs in host.offered(theirs.seat)
    refused(host, seat, Make((theirs,)))
    refused(host, seat, Make((host.offered(seat)[0], theirs)))


def test_the_cards_wait_for_end_turn_and_going_back_past_them_needs_a_mark():
    host = hosting(position())
    make(host, 0, "drive 0 miami", "drive 0 bogota", "drive 0 lima", "drive 0 santiago")
    assert (host.advance(), host.asked(0), host.undo_is_free(0)) == ([], AskPerson(0, []), True)
    refused(host, 1, EndTurn())
    send(host, 0, EndTurn())
    assert [entry.move.verb for entry in host.advance()] == ["draw"]
    assert "leaves a mark" in refused(host, 0, Undo())
    send(host, 0, Undo(marked=True))
    assert (made(host), host.match.undo_marks) == ([], [0])


@pytest.mark.parametrize("allowed", [True, False])
def test_a_bot_waits_for_the_consent_of_the_person_concerned(allowed):
    host = hosting(calm(roles="dispatcher medic scientist"), "normal", None, None)
    wish = host.match.state.resolve("drive 1 miami")
    assert host.hear(host.next_up(), Plan("normal", (wish,))) == []
    assert (type(host.asked(1)), host.asked(2)) == (AskConsent, None)
    refused(host, 2, Consent(True))
    send(host, 1, Consent(allowed))
    assert made(host) == ["drive 1 miami"] * allowed
    assert allowed or wish not in host.next_up().moves


def test_a_curtain_is_asked_for_only_at_a_screen_that_people_share():
    shared, apart = (hosting(aftershock.dealt(), apart=way) for way in (False, True))
    done = Make((shared.match.state.resolve("done"),))
    assert (shared.asked(0), shared.desk.viewer, type(apart.asked(0))) == (Curtain(0), None, AskPerson)
    refused(shared, 0, done)
    send(shared, 0, LiftCurtain())
    assert (shared.desk.viewer, shared.asked(1)) == (0, Curtain(1))
    send(shared, 0, done)
    assert shared.desk.viewer is None


def test_a_draft_is_one_seat_s_own_and_goes_back_a_step_at_a_time():
    host = hosting(aftershock.dealt(), apart=True)
    for arrangement in ("one", "two"):
        send(host, 1, Draft(arrangement))
    assert [host.sight(seat).draft for seat in (0, 1, None)] == [None, "two", None]
    make(host, 0, "done")
    send(host, 1, Undo())
    assert (host.draft(1), made(host)) == ("one", ["done"])


def test_nobody_undoes_or_redoes_what_was_done_at_another_screen():
    host = hosting(calm(), apart=True)
    make(host, 0, "drive 0 miami")
    refused(host, 1, Undo(marked=True))
    send(host, 0, Undo())
    refused(host, 1, Redo())
    send(host, 0, Redo())
    assert made(host) == ["drive 0 miami"]
