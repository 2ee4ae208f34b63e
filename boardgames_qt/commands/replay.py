"""`boardgames replay`."""

import json
from argparse import Namespace

from boardgames_qt.core.log import Tone
from boardgames_qt.core.messages import Wording
from boardgames_qt.storage.records import load


def run(args: Namespace) -> int:
    match = load(args.file).match
    result = match.state.result()
    if args.json:
        summary = {
            "game": match.game.id,
            "moves": len(match.entries),
            "finished": result is not None,
            "winners": result.winners if result else None,
            "scores": result.scores if result else None,
        }
        print(json.dumps(summary))
        return 0
    names = [seat.name or seat.colour.title() or f"Seat {number}" for number, seat in enumerate(match.seats, 1)]
    words = Wording(names=match.pack.names, players=names)
    for event in match.log(None):
        # A name must not be able to steer the terminal.
        line = "".join(letter if letter.isprintable() else " " for letter in words.say(event.message))
        print(line if event.tone is Tone.HEADING else f"  {line}")
    print(f"{len(match.entries)} moves, all legal. The game is {'over' if result else 'unfinished'}.")
    return 0
