"""Stocking a library."""

import json
from datetime import date
from pathlib import Path

import boardgames_qt as bg
from boardgames_qt.core.match import Seat
from boardgames_qt.storage import library
from boardgames_qt.storage.index import Index
from boardgames_qt.storage.library import Autosave
from boardgames_qt.storage.plays import Play
from boardgames_qt.storage.records import Record
from boardgames_qt.storage.sittings import AidRecord, sit_down
from tests.support.playing import random_match

RECORDS = Path(__file__).parents[1] / "records"


def put(data, name=None):
    path = library.folder() / name if name else library.new_path("game")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return path


def played(*names, game="pandemic", seed=1, stop=20_000, **fields):
    """A game on screen. A name may be a whole Seat, and `fields` are written over the record's."""
    match = random_match(game, len(names), seed, stop)
    match.seats = tuple(name if isinstance(name, Seat) else Seat(name) for name in names)
    return put(json.loads(Record(match).to_bytes()) | fields)


def logged(*names, game="maya", day="2024-05-03", winners=(0,), scores=(), options=None, **details):
    return Play(bg.GAMES[game], date.fromisoformat(day), names, winners, scores, options or {}, **details).save()


def aid_session(*entries):
    game = bg.GAMES["pandemic"]
    autosave = Autosave(AidRecord(sit_down(game, [Seat("Ann"), Seat("Ben")], game.shipped_pack(), 1, entries)))
    autosave.save()
    return autosave.path


def indexed():
    index = Index()
    index.scan()
    while index.waiting:
        index.read_next()
    index.save()
    return index.listings


def fields(path):
    return json.loads(path.read_bytes())


def names_in(path):
    return [seat["name"] for seat in fields(path)["seats"]]
