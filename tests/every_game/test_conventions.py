"""What every game's rules say, and how they say it."""

import ast
import re
from pathlib import Path

import pytest

import boardgames_qt as bg
from boardgames_qt.core.log import Kind, Tone
from tests.support.playing import EVERY_GAME, positions, random_match

PACKAGE = Path(bg.__file__).parent
every_game = pytest.mark.parametrize("game", EVERY_GAME)


def nodes(game, kind, folders=("games",)):
    for path in (path for folder in folders for path in (PACKAGE / folder / game).rglob("*.py")):
        tree = ast.parse(path.read_text("utf-8"))
        yield from ((f"{path.name}:{node.lineno}", node) for node in ast.walk(tree) if isinstance(node, kind))


@every_game
def test_rules_state_the_decision_and_leave_the_gesture_to_the_board(game):
    prompts = [(where, node) for where, node in nodes(game, ast.FunctionDef) if node.name == "prompt"]
    texts = [
        (where, each.value) for where, node in prompts for each in ast.walk(node) if isinstance(each, ast.Constant)
    ]
    assert texts
    assert [where for where, text in texts if re.search(r"(?i)\b(click|drag|press)\b", str(text))] == []


@every_game
def test_a_move_is_never_read_by_its_index(game):
    reads = nodes(game, ast.Subscript, ("games", "views"))
    indexed = [where for where, node in reads if re.fullmatch(r"move\[[-\d:]+\]", ast.unparse(node))]
    assert indexed == []


@every_game
def test_moves_name_their_words_and_events_their_kind_and_seat(game):
    match = random_match(game, bg.GAMES[game].players[-1], 2)
    for state, entry in zip(positions(match), match.entries, strict=False):
        for field in entry.move.fields[: len(entry.move) - 1]:
            value = getattr(entry.move, field)
            assert isinstance(value, int if field in ("seat", "other", "number", "extra") else str), entry.move
        for event in entry.events:
            assert (event.kind is Kind.PHASE) == (event.tone is Tone.HEADING), event.message
            assert event.seat in (None, *range(state.players))
            deed = event.kind in (Kind.PLAY, Kind.GAIN, Kind.PAY, Kind.TRADE, Kind.TALK, Kind.LOSS)
            assert event.seat is not None or not deed, event.message
    assert len({event.kind for entry in match.entries for event in entry.events}) > 4
