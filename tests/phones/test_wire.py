"""What crosses the network, and what is turned away."""

import json
import socket
from contextlib import ExitStack

import pytest

import boardgames_qt as bg
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.phones.feeder import Feeder
from boardgames_qt.app.phones.link import Link
from boardgames_qt.app.phones.notes import Listening, Roster
from boardgames_qt.app.phones.server.gate import BURST, MOST_FROM_ONE
from boardgames_qt.app.phones.server.wire import LONGEST
from boardgames_qt.app.table.session import Session
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.host.flow import Await
from boardgames_qt.storage.parties import Guest, Party
from tests.support.pandemic import position
from tests.support.phones import host, listening, until
from tests.support.playing import EVERY_GAME
from tests.support.twins import SECRET_VERBS, twins


def seated(window, match):
    """Every person on a device, and a spectator."""
    window.play(match)
    window._game.use_phones(Party(port=0, guests=tuple(map(Guest, [*match.people, None]))))
    until(lambda: isinstance(window.session.asking, Await))
    return listening(window)


@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_device_is_sent_the_same_bytes_in_two_games_that_differ_only_in_another_s_secret(qt, tap_wire, game):
    link, heard, preferences = Link("127.0.0.1", 0, qt, exactly=True), [], Preferences("en")
    link.heard.connect(heard.append)
    link.send(Roster(game, (), party := Party(), over=False))
    wire = tap_wire(until(lambda: next((note.port for note in heard if isinstance(note, Listening)), None)))
    (caller := wire.connect(party.key)).next("door")

    def sent(match, seat):
        session, guest = Session(match, preferences), Guest(seat)
        for each in match.people:
            session.host.join([each])
        session.hold(True)
        session.start()
        (feeder := Feeder(session, link.send, qt)).serve([seat])
        link.send(Roster(game, match.seats, Party(guests=(guest,)), over=False))
        caller.next("door")  # so the server has read all of that
        client = wire.connect(guest.token)
        client.whole_table()
        for focus in range(len(match.seats)):
            client.say("focus", seat=focus)
            client.next("scene", lambda scene, focus=focus: scene["focus"] == focus)
            client.whole_table()
        feeder.close()
        session.stop()
        return [json.dumps(text | {"offer": ""}) for text in client.texts], client.pictures

    try:
        for what, one, other, knower in {each[0]: each for each in twins(game)}.values():
            stranger = None if knower is None or what == SECRET_VERBS[game][-1] else (knower + 1) % len(one.seats)
            assert sent(one, stranger) == sent(other, stranger), what
        knowers = [each[1:] for each in reversed(twins(game)) if each[3] is not None]
        assert any(sent(one, seat) != sent(other, seat) for one, other, seat in knowers) == bg.GAMES[game].secrets
    finally:
        link.close()


@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_device_makes_only_its_own_seat_s_moves_and_each_only_once(person, tap_wire, game):
    gathering = seated(person.window, Match(bg.GAMES[game], [Seat("")] * 3, seed=2))
    wire, session = tap_wire(gathering.party.port), person.session
    clients = {guest.seat: wire.connect(guest.token) for guest in gathering.party.guests}
    mover, made = person.state.actor, len(session.match.entries)
    # The first scene may be from while the table was still being dealt.
    scenes = {mover: clients[mover].next("scene", lambda scene: scene["actions"]), None: clients[None].next("scene")}
    clients[(mover + 1) % 3].next("scene")
    number = next(at for at, action in enumerate(scenes[mover]["actions"]) if action["place"] != "hint")
    for seat in (None, (mover + 1) % 3):
        clients[seat].do(number, scenes[mover]["offer"])
        clients[seat].next("note")
    clients[mover].do(len(scenes[mover]["actions"]))
    clients[mover].next("note")
    assert (len(session.match.entries), scenes[None]["actions"]) == (made, [])
    clients[mover].say("moves")
    listed = clients[mover].next("moves")["actions"]
    number = next(at for at, action in enumerate(listed) if action["place"] == "list")
    for _ in range(3):
        clients[mover].do(number, scenes[mover]["offer"])
    clients[mover].next("note")
    clients[mover].next("note")
    until(lambda: len(session.match.entries) > made)
    assert [entry.actor for entry in session.match.entries if entry.deliberate] == [mover]


@pytest.fixture
def served(person, tap_wire):
    match = Match(bg.GAMES["pandemic"], [Seat("Ann"), Seat("")])
    match._start = position()
    gathering = host(person.window, match)
    return gathering, tap_wire(gathering.party.port)


def test_only_the_page_s_own_files_are_served_and_only_under_this_address(served):
    _, wire = served

    def get(path, headers="Host: {host}", method="GET"):
        return wire.status(f"{method} {path} HTTP/1.1\r\n{headers}\r\n\r\n")

    upgrade = "Host: {host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    upgrade += "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
    assert [get(path) for path in ("/", "/main.js", "/../data.py", "/%2e%2e/icon.svg", "/phone/")] == [
        200,
        200,
        404,
        404,
        404,
    ]
    assert (get("/", "Host: games.example"), get("/", method="POST"), get("/" + "a" * LONGEST)) == (403, 405, 400)
    origins = ("", "\r\nOrigin: http://games.example", "\r\nOrigin: null", "\r\nOrigin: http://{host}")
    assert [get("/socket", upgrade + origin) for origin in origins] == [403, 403, 403, 101]


def test_without_the_key_there_is_no_door_and_without_the_host_s_yes_no_table(served):
    gathering, wire = served
    assert wire.connect("guess", "guess").until_closed() == ["words", "unknown"]
    client = wire.connect(gathering.party.key)
    client.next("door")
    refusals = {"": "Type a name.", "ＡＮＮ": "Someone at the table has that name.", "x" * 41: "A name is one line"}
    for name, why in refusals.items():
        client.say("join", seat=1, name=name)
        assert client.next("door")["note"].startswith(why)
    client.say("join", seat=7, name="Bob")
    assert client.next("door")["note"] == "That seat is taken."
    client.say("join", seat=1, name=" Bob\n")
    client.do(offer="any")
    (knock,) = until(lambda: gathering.presence.knocks)
    gathering.answer(knock, admitted=False)
    assert client.next("door", lambda door: not door["waiting"])["note"] == "The host said no."
    assert (knock.name, client.scene, client.pictures, gathering.party.guests) == ("Bob", None, {}, ())


def test_a_seat_that_two_ask_for_goes_to_one_and_a_freed_token_is_worth_nothing(served):
    gathering, wire = served
    clients = [wire.connect(gathering.party.key) for _ in range(2)]
    for client, name in zip(clients, ("Bob", "Cy"), strict=True):
        client.say("join", seat=1, name=name)
        client.next("door", lambda door: door["waiting"])
    for knock in until(lambda: len(knocks := gathering.presence.knocks) == 2 and knocks):
        gathering.answer(knock, admitted=True)
    (guest,) = gathering.party.guests
    assert [client.next("admitted")["token"] for client in clients] == [guest.token, ""]
    gathering.dismiss(guest)
    clients[0].next("door")
    assert wire.connect(guest.token).until_closed() == ["words", "unknown"]


def test_a_message_that_is_malformed_too_long_or_too_soon_closes_its_connection_alone(served):
    gathering, wire = served
    for text in ("{", "[" * 2000, '{"type": "do"}', '{"type": "make", "moves": ["pass"]}', " " * (LONGEST + 1)):
        client = wire.connect(gathering.party.key)
        client.send(text)
        assert set(client.until_closed()) <= {"words", "door"}
    client = wire.connect(gathering.party.key)

    async def chatter():
        for _ in range(3 * BURST):
            await client.socket.send_str('{"type": "ping"}')

    wire.run(chatter())
    assert client.until_closed().count("pong") <= 2 * BURST
    assert wire.connect(gathering.party.key).next("door")["seats"]


def test_connections_past_the_limit_are_dropped_at_once(served):
    gathering, wire = served
    with ExitStack() as held:
        for _ in range(MOST_FROM_ONE):
            held.enter_context(socket.create_connection(("127.0.0.1", gathering.party.port)))
        assert wire.status("GET / HTTP/1.1\r\nHost: {host}\r\n\r\n") is None
    assert until(lambda: wire.status("GET / HTTP/1.1\r\nHost: {host}\r\n\r\n")) == 200
