"""Findings in words."""

from collections.abc import Sequence
from functools import reduce
from itertools import takewhile

from boardgames_qt.bots.analysis.chances import has_rivals
from boardgames_qt.bots.analysis.report import Swing
from boardgames_qt.bots.analysis.turns import Verdict
from boardgames_qt.core.log import Tone
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.steps import CHANCE


def share(chance: float, *, signed: bool = False) -> str:
    """A change in the chance of winning.

    >>> share(0.123), share(-0.2, signed=True), share(-0.001, signed=True)
    ('12%', '−20%', '0%')
    """
    size = round(100 * chance)
    return f"{size:+}%".replace("-", "−") if signed and size else f"{size}%"


def in_turn(moves: Sequence[Message]) -> Message:
    return reduce(lambda earlier, then: msg("{earlier} → {then}", earlier=earlier, then=then), moves)


def _what_came(match: Match, at: int) -> Message:
    """A draw or a roll in the game's own words. The log tells of a run of draws together, after the last."""
    verb = match.entries[at].move.verb
    run = takewhile(lambda entry: entry.actor is CHANCE and entry.move.verb == verb, match.entries[at:])
    told = (event.message for entry in run for event in entry.events if event.tone is not Tone.HEADING)
    return next(told, msg("A face-down draw"))


def headline(match: Match, point: Verdict | Swing) -> Message:
    if isinstance(point, Swing):
        change, came = share(point.luck, signed=True), _what_came(match, point.at)
        if has_rivals(match.game.id, len(match.seats)):
            return msg("Luck, {change} for {seat}: {came}", seat=point.seat, change=change, came=came)
        return msg("Luck, {change}: {came}", change=change, came=came)
    if not point.mistake:
        return msg("Nothing was clearly better than {seat}'s turn.", seat=point.seat)
    if not point.by_margin:
        return msg("{seat}'s turn gave away {loss} of the chance to win.", seat=point.seat, loss=share(point.loss))
    if match.game.cooperative:
        return msg(
            "With strong play the result was hardly in doubt, but {seat}'s turn set the team back.", seat=point.seat
        )
    return msg(
        "The game was all but decided, but {seat}'s turn gave away %n point(s).", seat=point.seat, n=round(point.margin)
    )
