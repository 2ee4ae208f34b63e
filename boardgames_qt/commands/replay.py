"""`boardgames replay`."""

import json
from argparse import Namespace
from collections.abc import Sequence

from boardgames_qt.commands.terminal import plain_wording, show
from boardgames_qt.core.errors import excerpt
from boardgames_qt.core.transcript import transcript
from boardgames_qt.storage.record_format import Document
from boardgames_qt.storage.records import LoggedPlay, Record, read
from boardgames_qt.storage.scores import Score, worth, written_scores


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
        _print_json(record.game, count, result.winners if result else None, result.scores if result else ())
        return 0
    for line in lines:
        show(line)
    print(f"{count} moves, all legal. The game is {'over' if result else 'unfinished'}.")
    if result:
        print(f"Scores by seat: {', '.join(map(str, result.scores))}")
    return 0


def _print_json(game: str, moves: int, winners: Sequence[int] | None, scores: Sequence[Score]) -> None:
    summary = {"game": game, "moves": moves, "finished": winners is not None, "winners": winners}
    print(json.dumps(summary | {"scores": scores or None}))


def _print_logged(play: Document, *, as_json: bool) -> None:
    assert play.result is not None
    scores = [worth(each) for each in written_scores(play, team=False)]
    if as_json:
        _print_json(play.game, 0, play.result.winners, scores)
        return
    print("A logged play, which has a result but no moves.")
    if play.details.name:
        show(f"Game: {excerpt(play.details.name, 200)}")
    print(f"Winning seats: {', '.join(map(str, play.result.winners)) or 'none'}")
    if scores:
        print(f"Scores by seat: {', '.join('none' if each is None else str(each) for each in scores)}")
