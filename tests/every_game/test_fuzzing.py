"""Seeded fuzzing of the readers of packs, records and table-aid sessions. What they accept must work."""

import json
import re
from contextlib import suppress
from functools import cache
from random import Random

import msgspec
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import boardgames_qt as bg
from boardgames_qt.core.errors import PackError
from boardgames_qt.core.packs import SURFACES, build_pack
from boardgames_qt.core.steps import Choice
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.packs import read_pack
from boardgames_qt.storage.record_format import Note, Variation
from boardgames_qt.storage.records import FaultyMove, Record, read
from boardgames_qt.storage.sittings import AidRecord
from boardgames_qt.tabletop.layout import lay_out
from boardgames_qt.views import board_for
from tests.support.aid import sitting
from tests.support.exercising import play_through, show, show_session, sit_through
from tests.support.mutating import odd_pack
from tests.support.playing import EVERY_GAME, a_few_of_each_step, random_match, table_for

every_game = pytest.mark.parametrize("game", EVERY_GAME)
WORDS = st.sampled_from(["", "!", "0", "-1", "²", "１", "9" * 5000, "x=", "a+=1", "{0}", "<b>x</b>", "\0", "pass"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=6) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["id", "name", "line"]), inner),
    max_leaves=4,
)


def some(examples, *strategies):
    """Runs the function that it decorates at once, so that one fixture serves all the examples."""
    return lambda check: settings(max_examples=examples, phases=[Phase.generate])(given(*strategies)(check))()


@cache
def saved(game, kind):
    if kind == "aid":
        return AidRecord(sit_through(bg.GAMES[game], bg.GAMES[game].shipped_pack(), Random(0))).to_bytes()
    match = random_match(game, bg.GAMES[game].players[-1], 0, stop=70)
    moves = tuple(str(entry.move) for entry in match.entries)
    variations = tuple(Variation(n, n - 1, 50 + n, match.seats, 0, moves[50 + n : 60]) for n in (1, 2))
    return Record(match, notes=(Note(2, 55, "x"),), variations=variations).to_bytes()


def spoil(data, rng, value):
    """Put the value somewhere in the data, at any depth, or take out or repeat what is there."""
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if isinstance(data[key], dict | list) and data[key] and rng.random() < 0.85:
        spoil(data[key], rng, value)
    elif rng.random() < 0.2:
        del data[key]
    elif isinstance(data[key], str) and isinstance(value, str):
        words = re.split("([ =,])", data[key])
        words[rng.randrange(0, len(words), 2)] = value
        data[key] = "".join(words)
    else:
        data[key] = value


@every_game
def test_a_pack_that_is_accepted_can_be_played_drawn_and_used_at_the_table(qt, game):
    @some(2, st.integers(0, 10**6))
    def check(seed):
        rng = Random(seed)
        pack = odd_pack(bg.GAMES[game], rng, edits=20)
        assert pack != bg.GAMES[game].shipped_pack()
        show(play_through(bg.GAMES[game], pack, rng, thought=0.05), rng)
        show_session(sit_through(bg.GAMES[game], pack, rng, entries=3))


@every_game
def test_a_damaged_pack_file_is_read_or_refused_by_name(game, tmp_path):
    text, path = pack_path(game).read_bytes(), tmp_path / "パック.toml"

    @some(15, st.integers(0, len(text)), st.integers(0, 60), st.binary(max_size=3) | WORDS.map(str.encode))
    def check(at, cut, put):
        path.write_bytes(text[:at] + put + text[at + cut :])
        try:
            outcome = read_pack(path).game
        except PackError as error:
            outcome = str(error).partition(": ")[0]
        assert outcome in (game, str(path))


@every_game
@pytest.mark.parametrize("kind", ["game", "aid"])
def test_a_spoilt_record_is_refused_by_name_or_opens_and_saves_again(qt, game, kind, tmp_path):
    path = tmp_path / "対局.bgq"

    @some(20, st.integers(), JSON | WORDS)
    def check(seed, value):
        data, rng = json.loads(saved(game, kind)), Random(seed)
        spoil(data["moves"] if rng.random() < 0.3 else data, rng, value)
        path.write_text(json.dumps(data), "utf-8")
        try:
            record = read(path)
        except FaultyMove as fault:
            record = fault.sound
        except bg.RecordError as error:
            record, refusal = None, str(error)
        if record is None:
            assert refusal.startswith(str(path))
            return
        if isinstance(record, AidRecord):
            assert all(record.sitting.page(tool.fill).blocks for tool in record.sitting.aid.tools())
        path.write_bytes(record.to_bytes())
        assert type(read(path)) is type(record)


@every_game
def test_no_id_that_a_pack_may_use_gives_two_pieces_one_key(qt, game):
    """With every id marked by a suffix, the other words in the keys are the board's own."""
    kind, text = bg.GAMES[game].engine.pack_type, msgspec.json.encode(bg.GAMES[game].shipped_pack()).decode()
    pack = bg.GAMES[game].shipped_pack()
    for table in json.loads(text).values():
        for name in re.findall(r'"id": "(\w+)"', json.dumps(table))[:4]:
            with suppress(PackError):
                renamed = re.sub(f'"{name}"(?!:)', f'"{name}_own"', text)
                pack, text = build_pack(json.loads(renamed), kind, game), renamed
    keys, board = set(), board_for(game)
    for seed in range(2):
        match = play_through(bg.GAMES[game], pack, Random(seed), thought=0)
        for state in map(match.state_at, a_few_of_each_step(match, 4)):
            deciding = isinstance(state.step, Choice)
            table = table_for(match, state, state.actor if deciding else 0, deciding=deciding)
            keys.update(re.sub(r"\b\d+\b", "0", piece.key) for piece in lay_out(board, table)[0])
    shapes = {re.sub(r"\w+_own\b", r"([a-z]\\w*)", re.escape(key)) for key in keys if "_own" in key}
    clashes = {
        word for shape in shapes for key in keys if (found := re.fullmatch(shape, key)) for word in found.groups()
    }
    ids = set(re.findall(r'"id":"(\w+)"', text))
    assert shapes
    assert clashes - ids - {*SURFACES, *kind.RESERVED} == set()


@every_game
def test_a_session_with_very_long_lists_has_pages_of_the_usual_length(game):
    session = sit_through(bg.GAMES[game], bg.GAMES[game].shipped_pack(), Random(0), entries=12)
    additions = [entry for entry in session.entries if "+=" in entry] or session.entries
    long = sitting(game, len(session.seats), *session.entries, *(additions * 10_000)[:10_000])
    long.pack = session.pack
    assert all(0 < len(long.page(tool.fill).blocks) < 200 for tool in long.aid.tools())
