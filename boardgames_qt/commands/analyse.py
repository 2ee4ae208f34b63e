"""`boardgames analyse`."""

import json
from argparse import Namespace
from typing import Any

from boardgames_qt.bots.analysis.report import SHELF, Analysis, position_of
from boardgames_qt.bots.analysis.sentences import account, headline, in_words, reason
from boardgames_qt.bots.analysis.turns import Findings
from boardgames_qt.bots.analysis.verdicts import Verdict
from boardgames_qt.commands.terminal import plain_wording, progress, show
from boardgames_qt.core.match import Match
from boardgames_qt.storage import cache
from boardgames_qt.storage.records import load


def run(args: Namespace) -> int:
    analysis = analysed(load(args.file).match, deeper=args.deeper)
    if args.json:
        print(json.dumps({"moves": _moves(analysis)}))
    else:
        _summarise(analysis)
    return 0


def analysed(match: Match, *, deeper: bool = False) -> Analysis:
    analysis = Analysis(match)
    analysis.deeper = deeper
    analysis.recall(cache.recall(SHELF, analysis.name, Findings))
    try:
        for _ in progress(analysis.run(), len(analysis.waiting())):
            pass
    finally:
        cache.keep(SHELF, analysis.name, analysis.findings)
    return analysis


def _moves(analysis: Analysis) -> list[dict[str, Any]]:
    verdicts = {verdict.start: _judged(analysis, verdict) for verdict in analysis.verdicts}
    return [
        {"index": index, "actor": entry.actor if isinstance(entry.actor, int) else None}
        | {"win_chance": analysis.chances[index + 1]}
        | verdicts.get(index, {})
        | ({"luck": analysis.luck[index]} if index in analysis.luck else {})
        for index, entry in enumerate(analysis.match.entries)
    ]


def _judged(analysis: Analysis, verdict: Verdict) -> dict[str, Any]:
    """The better line is given from the turn's first choice, so that it can be played from there."""
    before = [str(entry.move) for entry in analysis.match.entries[verdict.start : verdict.at]]
    better = [*before, *verdict.better] if verdict.better else []
    return {"loss": verdict.loss, "grade": verdict.grade.value, "better": better}


def _summarise(analysis: Analysis) -> None:
    match = analysis.match
    words = plain_wording(match)
    show("Every figure is an estimated chance of winning. The changes are summed over the game, so they can pass 100%.")
    for seat, name in enumerate(words.players if analysis.complete else ()):
        rows = (f"{words.say(title).lower()} {figure}" for title, figure in account(analysis.tally(seat)))
        mistakes = sum(verdict.seat == seat for verdict in analysis.mistakes())
        show(f"{name}: {'; '.join(rows)}; mistakes: {mistakes}")
    show("Turning points:")
    for point in analysis.turning_points():
        show(f"  Move {position_of(point)}. {words.say(headline(match, point))}")
        if isinstance(point, Verdict):
            show(f"    Better: {words.say(in_words(match, point, point.better))}. {words.say(reason(match, point))}")
