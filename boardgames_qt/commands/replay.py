"""`boardgames replay`."""

import json
from argparse import Namespace

from boardgames_qt.core.log import Tone
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Wording
from boardgames_qt.storage.records import Record, read


def run(args: Namespace) -> int:
    record = read(args.file)
    if isinstance(record, Record):
        count, result, lines = len(record.match.entries), record.match.state.result(), _log(record.match)
    else:
        count, result, lines = len(record.sitting.entries), record.sitting.result(), record.sitting.entries
    if args.json:
        summary = {
            "game": record.game,
            "moves": count,
            "finished": result is not None,
            "winners": result.winners if result else None,
            "scores": result.scores if result else None,
        }
        print(json.dumps(summary))
        return 0
    for line in lines:
        # A name must not be able to steer the terminal.
        print("".join(letter if letter.isprintable() else " " for letter in line))
    print(f"{count} moves, all legal. The game is {'over' if result else 'unfinished'}.")
    if result:
        print(f"Scores by seat: {', '.join(map(str, result.scores))}")
    return 0


def _log(match: Match) -> list[str]:
    names = [seat.name or seat.colour.title() or f"Seat {number}" for number, seat in enumerate(match.seats, 1)]
    words = Wording(names=match.pack.names, players=names)
    return [("" if event.tone is Tone.HEADING else "  ") + words.say(event.message) for event in match.log(None)]
