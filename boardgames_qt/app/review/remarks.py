"""What the analysis has to say about the position on the table."""

from boardgames_qt.app.review.study import Study
from boardgames_qt.bots.analysis.lines import Gap
from boardgames_qt.bots.analysis.report import LEAST_LUCK, Analysis
from boardgames_qt.bots.analysis.sentences import headline, in_turn, share
from boardgames_qt.bots.analysis.turns import Verdict, written_out
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Message, msg

AS_GOOD = 0.3
"""An attempt that gives away less than this share of what the game's move did has found the idea."""


def verdict_at(analysis: Analysis, index: int) -> Verdict | None:
    """On the turn of the seat that is about to move."""
    actor = analysis.match.state_at(index).actor
    return next((each for each in analysis.verdicts if each.seat == actor and each.start <= index < each.end), None)


def on_position(analysis: Analysis, index: int) -> list[Message]:
    match, remarks = analysis.match, []
    if index - 1 in analysis.luck and abs((swing := analysis.swing(index - 1)).luck) >= LEAST_LUCK:
        remarks.append(headline(match, swing))
    if verdict := verdict_at(analysis, index):
        remarks.append(headline(match, verdict))
        if verdict.mistake:
            remarks.append(msg("Played: {moves}", moves=in_turn(written_out(match, verdict, verdict.played).words)))
    return remarks


def on_lesson(study: Study, match: Match, verdict: Verdict) -> list[Message]:
    if study.answer_shown:
        better = written_out(match, verdict, verdict.better)
        return [better.reason, msg("Better: {moves}", moves=in_turn(better.words))]
    if study.mark:
        return [_marked(study.mark, verdict)]
    if study.attempt():
        return [msg("Weighing your move…")]
    return [msg("Find a better move for {seat} on the board.", seat=verdict.seat)]


def _marked(gap: Gap, verdict: Verdict) -> Message:
    if gap.worth <= AS_GOOD * verdict.worth:
        return msg("Well found. That is about as good as the best line.")
    if verdict.by_margin:
        return msg("There is still something better.")
    return msg(
        "That gives away about {now}, against {then} in the game. There is still something better.",
        now=share(max(0, gap.chance)),
        then=share(verdict.loss),
    )
