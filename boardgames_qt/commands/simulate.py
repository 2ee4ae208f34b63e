"""`boardgames simulate`."""

import json
from argparse import Namespace

from boardgames_qt.bots.arena import Series, wilson
from boardgames_qt.commands.terminal import progress
from boardgames_qt.core.match import Match
from boardgames_qt.core.moves import plain
from boardgames_qt.games import GAMES
from boardgames_qt.storage.edits import unused
from boardgames_qt.storage.files import write_atomically
from boardgames_qt.storage.record_format import SUFFIX
from boardgames_qt.storage.records import Record


def run(args: Namespace) -> int:
    entrants = [level.strip() for level in plain(args.seats).replace("、", ",").split(",")]
    series = Series(args.game, entrants, dict(args.option), args.seed, _as_record if args.save else None)
    if args.save:
        args.save.mkdir(parents=True, exist_ok=True)
    wins, by_order = [0.0] * len(entrants), [0.0] * len(entrants)
    for played, outcome in enumerate(progress(series.run(args.games, args.jobs), args.games), 1):
        wins = [total + won for total, won in zip(wins, outcome.by_entrant, strict=True)]
        by_order = [total + won for total, won in zip(by_order, outcome.by_turn_order, strict=True)]
        if args.save:
            write_atomically(unused(args.save / f"{args.game}-{args.seed}-{played:04}{SUFFIX}"), outcome.kept)
    if args.json:
        print(json.dumps({"games": args.games, "wins": _tidy(wins), "wins_by_turn_order": _tidy(by_order)}))
        return 0
    print(f"{args.games} games of {args.game}; wins, with 95% intervals")
    labels = [*entrants, *(f"turn order {place + 1}" for place in range(len(entrants)))]
    rows = [("the team", wins[0])] if GAMES[args.game].cooperative else zip(labels, wins + by_order, strict=True)
    for label, won in rows:
        low, high = wilson(won, args.games)
        print(f"  {label:14}{won:9.1f}{won / args.games:8.1%}  ({low:.1%} to {high:.1%})")
    return 0


def _as_record(match: Match) -> bytes:
    return Record(match).to_bytes()


def _tidy(totals: list[float]) -> list[float]:
    rounded = (round(total, 9) for total in totals)
    return [int(total) if total.is_integer() else total for total in rounded]
