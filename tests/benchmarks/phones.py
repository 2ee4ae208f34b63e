"""How soon a tap is seen everywhere, and what joining loads: `python -m tests.benchmarks.phones [GAME ...]`.

Five devices with no browser join over loopback: a full table, and spectators for the rest. They act at random. A tap's
time runs until the window has drawn the move and every other device has its new table and pictures.
Linux only.
"""

import json
import sys
import tempfile
from random import Random
from statistics import median, quantiles
from time import perf_counter

import boardgames_qt as bg
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.phones.server.site import page_files
from boardgames_qt.app.shell.window import MainWindow
from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.host.flow import Await
from boardgames_qt.storage.parties import Guest, Party
from tests.support.folders import move_home
from tests.support.phones import choose, listening, until
from tests.support.wire import Wire

DEVICES = 5
TAPS = 100


def catch_up(client):
    """Twice, since an answer goes ahead of a table that is waiting."""
    for _ in range(2):
        client.say("ping")
        client.next("pong")
    client.whole_table()


def joining_megabytes(wire, guest):
    client = wire.connect(guest.token, lang="ja")
    client.whole_table()
    texts = (json.dumps(text, ensure_ascii=False, separators=(",", ":")).encode() for text in client.texts)
    return sum(map(len, [*texts, *client.pictures.values(), *(body for body, _ in page_files().values())])) / 1e6


def play(window, game):
    match, rng, times, loads = Match(game, [Seat("")] * game.players[-1], seed=1), Random(1), [], []
    guests = tuple(map(Guest, [*match.people, *[None] * DEVICES][:DEVICES]))
    window.play(match)
    window._game.use_phones(Party(port=0, guests=guests))
    session, wire = window.session, Wire(listening(window).party.port)
    until(lambda: isinstance(session.asking, Await))
    loads.append(joining_megabytes(wire, guests[0]))
    clients = [wire.connect(guest.token, lang=("en", "ja")[at % 2]) for at, guest in enumerate(guests)]
    while len(times) < TAPS and until(lambda: isinstance(session.asking, Await) or match.state.outcome) is True:
        wire.rest(0.15)
        for client in clients:
            catch_up(client)
        mover, told = clients[session.asking.seats[0]], len(session.told)
        session.hold(True)  # as the next beat waits at normal speed
        offer, start = mover.scene["offer"], perf_counter()
        mover.do(choose(mover.scene, rng)["number"])
        mover.next("scene", lambda scene, offer=offer: scene["offer"] != offer)
        if any(event.seen_by(None) for event in session.told[told:]):
            for client in clients:
                if client is not mover:
                    client.next("scene")
                client.whole_table()
            times.append((perf_counter() - start) * 1000)
        session.hold(False)
    loads.append(joining_megabytes(wire, guests[0]))
    wire.close()
    print(
        f"{game.id}: {len(times)} taps, median {median(times):.0f} ms, "
        f"95th percentile {quantiles(times, n=20)[-1]:.0f} ms; "
        f"joining loads {loads[0]:.2f} MB at the start and {loads[1]:.2f} MB later",
        flush=True,
    )


def main(games):
    start_qt()
    window = MainWindow(Preferences("en"))
    window.preferences.change(speed="instant", mute=True, phones_address="127.0.0.1")
    window.showNormal()
    window.resize(1600, 900)
    for game in games:
        play(window, game)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        move_home(scratch)
        main([bg.GAMES[name] for name in sys.argv[1:] or bg.GAMES])
