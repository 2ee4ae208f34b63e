"""What the application finds in a file, as plain data with no wording in it.

A release runs this to write down what its own files hold, and every later version must find the same.
"""

import hashlib
import json
import shutil
import zlib
from itertools import count

import msgspec

import boardgames_qt as bg
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.figures import figure_at
from boardgames_qt.storage.index import listing_of
from boardgames_qt.storage.lines import Lines
from boardgames_qt.storage.packs import read_pack
from boardgames_qt.storage.records import LoggedPlay, Record, read
from boardgames_qt.storage.settings import load_settings, settings_path

STRETCH = 100
"""The positions under one digest, so that a failure says roughly where a game went astray."""
ONWARD = 200
"""The moves by which an unfinished game is continued."""


def reading(path):
    return plain({".bgq": _record, ".toml": _pack, ".json": _settings}[path.suffix](path))


def plain(value):
    return json.loads(msgspec.json.encode(value))


def lost(kept, found, where=""):
    """What `found` lacks of `kept`, or has otherwise. It may have fields that `kept` has not."""
    if isinstance(kept, dict) and isinstance(found, dict):
        return [fault for key in kept for fault in lost(kept[key], found.get(key, ...), f"{where}.{key}")]
    if isinstance(kept, list) and isinstance(found, list) and len(kept) == len(found):
        return [fault for at, each in enumerate(kept) for fault in lost(each, found[at], f"{where}[{at}]")]
    return [] if kept == found else [f"{where}: {kept!r:.200} became {found!r:.200}"]


def _record(path):
    listing = listing_of(path)
    listed = {name: getattr(listing, name) for name in ("game", "kind", "title", "place", "winners", "scores")}
    try:
        record = read(path)
    except LoggedPlay as logged:
        play = logged.document
        return listed | {"created": play.created, "seats": play.seats, "result": play.result}
    stored, saved = json.loads(path.read_bytes()), json.loads(record.to_bytes())
    del stored["updated"]
    if stored["kind"] == "aid":
        del stored["rules"]  # the aid always follows the latest
    found = listed | {"lost in saving": lost(stored, saved), "notes": record.notes, "result": record.summary()}
    return found | (_game(record) if isinstance(record, Record) else _session(record.sitting))


def _game(record):
    match, lines = record.match, Lines(record)
    found = {
        "moves": len(match.entries),
        "legal moves": _digests(match),
        "variations": {
            str(line): {"moves": len(lines.match(line).entries), "legal moves": _digests(lines.match(line), each.index)}
            for line, each in lines.variations.items()
        },
    }
    if match.state.actor is not None:
        start = len(match.entries)
        _play_on(match, start + ONWARD)
        found["continued"] = {"legal moves": _digests(match, start), "saved as": json.loads(record.to_bytes())["rules"]}
    return found


def _play_on(match, until):
    """With the record's own dealer, and choices that depend on no bot and no version of Python."""
    for number in count(len(match.entries)):
        state = match.state
        if state.actor is None or number == until:
            return
        moves, dealt = state.moves(), state.actor is bg.CHANCE and not match.follows_table
        match.play(match.dealt() if dealt else moves[zlib.crc32(b"%d" % number) % len(moves)])


def _digests(match, start=0):
    """Of who decides, the legal moves in order and their odds, at every position from `start`."""
    states = map(match.state_at, range(start, len(match.entries) + 1))
    lines = [f"{s.actor!r} {','.join(map(str, s.moves()))} {s.weights()}" for s in states]
    stretches = ("\n".join(lines[at : at + STRETCH]) for at in range(0, len(lines), STRETCH))
    return " ".join(hashlib.sha256(stretch.encode()).hexdigest()[:8] for stretch in stretches)


def _session(sitting):
    """What the tools show in the inputs that were filled."""
    entered = {word.partition("=")[0].rstrip("+") for entry in sitting.entries for word in entry.split()}
    shown = {}
    for block in (block for tool in sitting.aid.tools() for block in sitting.page(tool.fill).blocks):
        if isinstance(block, blocks.Numbers):
            shown |= {field.prefix or field.key: field.value for field in block.fields if field.typed}
        elif isinstance(block, blocks.Check) and block.on:
            shown[block.key] = True
        elif isinstance(block, blocks.Buttons) and block.key in entered:
            shown[block.key] = [act.changes[block.key] for act in block.acts if act.lit]
    return {"entries": len(sitting.entries), "shown": shown, "figures": _own_figures(sitting.pack)}


def _pack(path):
    """The record of the same name was played with it, and so holds all of it as the release read it."""
    pack, played = read_pack(path), json.loads(path.with_suffix(".bgq").read_bytes())["pack"]
    return {"figures": _own_figures(pack), "lost": lost(played, plain(pack))}


def _own_figures(pack):
    return {path: figure_at(pack, path) for path in pack.confirmed}


def _settings(path):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(path, settings_path())
    settings, fault = load_settings()
    return {"settings": settings, "faulty": fault is not None}
