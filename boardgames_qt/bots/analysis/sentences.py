"""Findings in words."""

from collections.abc import Sequence
from functools import reduce
from itertools import takewhile

from boardgames_qt.bots.analysis.chances import has_rivals
from boardgames_qt.bots.analysis.report import Swing, Tally
from boardgames_qt.bots.analysis.trial import Moves
from boardgames_qt.bots.analysis.verdicts import INACCURACY, Grade, Verdict
from boardgames_qt.bots.wording import strides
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


def account(tally: Tally) -> list[tuple[Message, str]]:
    """Its rows, which add up as they are shown."""
    start, luck, loss, gifts, _, now = (round(figure, 2) for figure in tally)
    changes = (
        (msg("Luck"), luck),
        (msg("Given away"), -loss),
        (msg("What others gave away"), gifts),
        (msg("Unexplained"), now - (start + luck - loss + gifts)),
    )
    rows = [(title, share(change, signed=True)) for title, change in changes]
    return [(msg("At the start"), share(start)), *rows, (msg("At the end"), share(now))]


def resolved(match: Match, index: int, notation: Sequence[str]) -> Moves:
    state, line = match.state_at(index).copy(), []
    for written in notation:
        line.append(state.resolve(written))
        state.apply(line[-1])
    return tuple(line)


def in_words(match: Match, verdict: Verdict, notation: Sequence[str]) -> Message:
    """One of a verdict's lines."""
    found = strides(match.state_at(verdict.at), verdict.seat, resolved(match, verdict.at, notation))
    return reduce(
        lambda earlier, then: msg("{earlier} → {then}", earlier=earlier, then=then), (each.words for each in found)
    )


def reason(match: Match, verdict: Verdict) -> Message:
    """What the better line achieves that the played one did not."""
    better, played = (resolved(match, verdict.at, line) for line in (verdict.better, verdict.played))
    return match.game.engine.reason(match.state_at(verdict.at).seen_by(verdict.seat), verdict.seat, better, played)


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
    seat, loss = point.seat, share(point.loss)
    if point.grade is Grade.INACCURACY and point.loss < INACCURACY / 2:
        return msg("Inaccuracy: the risk of losing was small, and {seat} made it much greater.", seat=seat)
    if point.grade is Grade.UNSURE and point.loss < INACCURACY:
        return msg("Another line may have been better than {seat}'s, but the engine is unsure.", seat=seat)
    if point.grade is Grade.MISSED_WIN and point.loss >= INACCURACY:
        return msg("Missed win: {seat} had the game in hand, and gave away {loss}.", seat=seat, loss=loss)
    return {
        Grade.BETTER: msg("{seat} found a better line than the engine did.", seat=seat),
        Grade.GOOD: msg("Nothing was clearly better than {seat}'s turn.", seat=seat),
        Grade.UNSURE: msg("{seat}'s turn may have given away {loss}, but the engine is unsure.", seat=seat, loss=loss),
        Grade.INACCURACY: msg("Inaccuracy: {seat} gave away {loss}.", seat=seat, loss=loss),
        Grade.MISTAKE: msg("Mistake: {seat} gave away {loss}.", seat=seat, loss=loss),
        Grade.BLUNDER: msg("Blunder: {seat} gave away {loss}.", seat=seat, loss=loss),
        Grade.MISSED_WIN: msg("Missed win: {seat} had the game in hand.", seat=seat),
    }[point.grade]
