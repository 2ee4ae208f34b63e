"""`boardgames replay`."""

import json
from argparse import Namespace

from boardgames_qt.commands.terminal import plain_wording, show
from boardgames_qt.core.results import Result
from boardgames_qt.core.transcript import transcript
from boardgames_qt.storage.record_format import Document, Summary
from boardgames_qt.storage.records import LoggedPlay, Record, read


def run(args: Namespace) -> int:
    try:
        record = read(args.file)
    except LoggedPlay as logged:
        _print_logged(logged.document, as_json=args.json)
        return 0
    if isinstance(record, Record):
        match = record.match
        count, result, lines = len(match.entries), match.state.result(), transcript(match, plain_wording(match), None)
    else:
        count, result, lines = len(record.sitting.entries), record.sitting.result(), record.sitting.entries
    if args.json:
        _print_json(record.game, count, result)
        return 0
    for line in lines:
        show(line)
    print(f"{count} moves, all legal. The game is {'over' if result else 'unfinished'}.")
    if result:
        print(f"Scores by seat: {', '.join(map(str, result.scores))}")
    return 0


def _print_json(game: str, moves: int, result: Result | Summary | None) -> None:
    summary = {
        "game": game,
        "moves": moves,
        "finished": result is not None,
        "winners": result.winners if result else None,
        "scores": (result.scores or None) if result else None,
    }
    print(json.dumps(summary))


def _print_logged(play: Document, *, as_json: bool) -> None:
    assert play.result is not None
    if as_json:
        _print_json(play.game, 0, play.result)
        return
    print("A logged play, which has a result but no moves.")
    print(f"Winning seats: {', '.join(map(str, play.result.winners)) or 'none'}")
    if play.result.scores:
        print(f"Scores by seat: {', '.join(map(str, play.result.scores))}")
