"""`boardgames analyse`."""

import json
from argparse import Namespace
from typing import Any

from boardgames_qt.bots.analysis.report import SHELF, Analysis, position_of
from boardgames_qt.bots.analysis.sentences import headline, in_turn, share
from boardgames_qt.bots.analysis.turns import Findings, Verdict, written_out
from boardgames_qt.commands.terminal import plain_wording, progress, show
from boardgames_qt.storage import cache
from boardgames_qt.storage.records import load


def run(args: Namespace) -> int:
    analysis = Analysis(load(args.file).match)
    analysis.recall(cache.recall(SHELF, analysis.name, Findings))
    try:
        for _ in progress(analysis.run(), len(analysis.waiting())):
            pass
    finally:
        cache.keep(SHELF, analysis.name, analysis.findings)
    if args.json:
        print(json.dumps({"moves": _moves(analysis)}))
    else:
        _summarise(analysis)
    return 0


def _moves(analysis: Analysis) -> list[dict[str, Any]]:
    losses = {verdict.start: verdict.loss for verdict in analysis.verdicts}
    return [
        {"index": index, "actor": entry.actor if isinstance(entry.actor, int) else None}
        | {"win_chance": analysis.chances[index + 1]}
        | ({"loss": losses[index]} if index in losses else {})
        | ({"luck": analysis.luck[index]} if index in analysis.luck else {})
        for index, entry in enumerate(analysis.match.entries)
    ]


def _summarise(analysis: Analysis) -> None:
    match = analysis.match
    words = plain_wording(match)
    show("Every figure is an estimated chance of winning.")
    for seat, name in enumerate(words.players):
        luck, loss, turns, mistakes = analysis.tally(seat)
        show(f"{name}: luck {share(luck, signed=True)}; gave away {share(loss)} in {turns} turns; mistakes: {mistakes}")
    show("Turning points:")
    for point in analysis.turning_points():
        show(f"  Move {position_of(point)}. {words.say(headline(match, point))}")
        if isinstance(point, Verdict):
            better = written_out(match, point, point.better)
            show(f"    Better: {words.say(in_turn(better.words))}. {words.say(better.reason)}")
