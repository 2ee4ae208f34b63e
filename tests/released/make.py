"""Makes this version's set of files, and writes down what it finds in them: `python -m tests.released.make`."""

import json
import shutil
import tarfile
import tempfile
from contextlib import suppress
from datetime import date
from pathlib import Path
from random import Random

import msgspec

import boardgames_qt as bg
from boardgames_qt.bots.levels import answer, question
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.sheet import FINISHED
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.options import OneOf
from boardgames_qt.data import FOLDERS
from boardgames_qt.storage.lines import MAIN, Lines
from boardgames_qt.storage.own_box import keep_figure, own_pack, own_path
from boardgames_qt.storage.plays import Play
from boardgames_qt.storage.record_format import Note
from boardgames_qt.storage.records import Record
from boardgames_qt.storage.settings import save_settings, settings_path
from boardgames_qt.storage.sittings import AidRecord, sit_down
from boardgames_qt.version import VERSION
from tests.released.reading import plain, reading
from tests.support.aid import meddle
from tests.support.playing import random_move

SEATS = (Seat("Ann"), Seat("", "normal"), Seat("健太"), Seat("", "easy"), Seat("Zoë <b>"))
WHIMS = 0.2
"""The share of moves made at random, which reach the rules that a sensible player avoids."""
CORRECTIONS = (
    "add lima yellow",
    "remove lima yellow",
    "pawn 1 tokyo",
    "build cairo",
    "raze cairo",
    "card paris 0",
    "infection essen top",
    "outbreaks 1",
    "cure red cured",
)


def play(match, rng, until=None):
    while (actor := match.state.actor) is not None and len(match.entries) != until:
        if actor is bg.CHANCE and not match.follows_table:
            move = match.dealt()
        elif actor is bg.CHANCE or rng.random() < WHIMS:
            move = random_move(match.state, rng)
        else:
            move = answer(question(match, actor, match.state.moves())._replace(level="normal"))
        match.play(move, deliberate=match.a_person_decides())
    return match


def finished(game, players):
    return Record(play(Match(game, SEATS[:players], seed=players), Random(players)))


def unfinished(game):
    """Half a game that teaches, with no option at its default: an undo, notes, a variation and a variation of that."""
    rng = Random(game.id)
    options = {option.key: list(option.values)[-1] for option in game.options if isinstance(option, OneOf)}
    match = play(Match(game, SEATS[:3], options, seed=7), rng)
    half = len(match.entries) // 2
    match.undo(half, marked=True)
    match.taught = ["goal"]
    record = Record(match, title="Friday, 金曜日", place="Ann's")
    lines, line = Lines(record), MAIN
    record.notes = (Note(MAIN, 0, "Before the deal"), Note(MAIN, half, 'Two lines,\nand "引用" & <i>'))
    for index in (half - 20, half - 10):
        line = lines.branch(line, index, match.seats, index)
        play(lines.match(line), rng, index + 20)
        lines.keep(line)
        record.notes += (Note(line, index + 5, f"In variation {line}"),)
    return record


def followed_table():
    match, rng = Match(bg.GAMES["pandemic"], (SEATS[0], SEATS[2]), {"epidemics": 5}, seed=None), Random(1)
    waiting = list(CORRECTIONS)
    while waiting:
        assert play(match, rng, len(match.entries) + 5).state.actor is not None
        with suppress(bg.IllegalMove):
            match.play(f"!{waiting[0]}", deliberate=True)
            del waiting[0]
    return Record(match)


def aid_session(game):
    """Every tool is used, and the score sheet recorded."""
    session, rng = sit_down(game, (SEATS[0], SEATS[2], SEATS[4]), game.shipped_pack(), 5), Random(game.id)
    for tool in session.aid.tools():
        for _ in range(25):
            page = session.page(tool.fill)
            pickers = [block for block in page.blocks if isinstance(block, blocks.Picker) and block.likely]
            if pickers:
                session.enter(rng.choice(pickers[0].likely).changes)
            meddle(session, page, rng)
    session.enter({FINISHED: 1})
    while session.result() is None:
        meddle(session, session.page(session.aid.score), rng)
    return AidRecord(session, notes=(Note(MAIN, 3, "At the table"),), title="With the box", place="部室")


def edited_pack(game):
    """The owner's pack, with the first figure of each table raised by one where the game allows it."""
    for name, table in plain(game.shipped_pack()).items():
        if isinstance(table, dict):
            with suppress(UserError, StopIteration):
                path, figure = next(_figures(name, table))
                keep_figure(game, path, figure + 1)
    return own_pack(game)


def _figures(path, value):
    if type(value) is int:
        yield path, value
    elif isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _figures(f"{path}.{key}", part)


def write_files(folder):
    records = {"pandemic-followed": followed_table()}
    for game in bg.GAMES.values():
        records |= {f"{game.id}-{players}": finished(game, players) for players in game.players}
        records[f"{game.id}-unfinished"] = unfinished(game)
        records[f"{game.id}-aid"] = aid_session(game)
        records[f"{game.id}-edited"] = Record(play(Match(game, SEATS[:3], pack=edited_pack(game)), Random(0), 60))
        shutil.copy(own_path(game.id), folder / f"{game.id}-edited.toml")
    for name, record in records.items():
        (folder / f"{name}.bgq").write_bytes(record.to_bytes())
    for game, scores, options in (("maya", (41, 58), {}), ("pandemic", (), {"epidemics": 6})):
        winners = (1,) if scores else (0, 1)
        past = Play(bg.GAMES[game], date(2024, 6, 1), ("Ann", "健太"), winners, scores, options, "Long ago", "Kyoto")
        shutil.move(past.save(), folder / f"{game}-logged.bgq")
    save_settings(
        language="ja",
        speed="fast",
        text_size="large",
        always_ask=True,
        overlays=["pandemic.odds"],
        seats={"outlive": SEATS[:3]},
        aid_seats={"maya": [SEATS[0], SEATS[2]]},
        packs={"maya": ["/games/箱.toml"]},
        opened=["/games/friday.bgq"],
    )
    shutil.copy(settings_path(), folder)


def main():
    target = Path(__file__).parent / VERSION
    target.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        for kind in ("data", "config", "cache"):
            setattr(type(FOLDERS), f"user_{kind}_path", Path(scratch, kind))
        (folder := Path(scratch, "files")).mkdir()
        write_files(folder)
        paths = sorted(folder.iterdir())
        with tarfile.open(target / "files.tar.xz", "w:xz") as archive:
            for path in paths:
                archive.add(path, path.name)
        lines = (f"{json.dumps(path.name)}: {msgspec.json.encode(reading(path)).decode()}" for path in paths)
        (target / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
