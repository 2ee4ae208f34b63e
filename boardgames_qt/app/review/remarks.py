"""What the analysis has to say about the position on the table."""

from boardgames_qt.app.review.study import Study
from boardgames_qt.bots.analysis.best_lines import AS_GOOD
from boardgames_qt.bots.analysis.report import LEAST_LUCK, Analysis
from boardgames_qt.bots.analysis.sentences import headline, reason, share
from boardgames_qt.bots.analysis.trial import Gap
from boardgames_qt.bots.analysis.verdicts import INACCURACY, SURE, Grade, Verdict, grade_of
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Message, msg


def verdict_at(analysis: Analysis, index: int) -> Verdict | None:
    """On the turn of the seat that is about to move or, failing that, of the one that has just moved."""
    actor = analysis.match.state_at(index).actor
    coming = (each for each in analysis.verdicts if each.seat == actor and each.start <= index < each.end)
    return next(coming, None) or next((each for each in analysis.verdicts if each.end == index), None)


def on_luck(analysis: Analysis, index: int) -> Message | None:
    """Of the draw that has just been made, if it mattered."""
    swing = analysis.swing(index - 1) if index - 1 in analysis.luck else None
    return headline(analysis.match, swing) if swing and abs(swing.luck) >= LEAST_LUCK else None


def on_verdict(match: Match, verdict: Verdict) -> list[Message]:
    """A turn may have had several lines, and the chart and the best lines show only this one's part."""
    part = verdict.losses.get(verdict.at + len(verdict.played) - 1, 0)
    spread = verdict.mistake and part > 0 and share(part) != share(verdict.loss)
    elsewhere = msg("{part} went on one choice, and the rest on others in the turn.", part=share(part))
    return [headline(match, verdict)] + [elsewhere] * spread


def on_lesson(study: Study, match: Match, verdict: Verdict) -> list[Message]:
    if study.answer_shown:
        return [*on_verdict(match, verdict), msg("The better line: {reason}", reason=reason(match, verdict))]
    if (attempt := study.attempt()) and tuple(map(str, attempt)) == verdict.played:
        return [msg("That is what was played. There is something better.")]
    if study.mark:
        return [_marked(study.mark, verdict)]
    if attempt:
        return [msg("Weighing your move…")]
    return [msg("Find a better move for {seat} on the board.", seat=verdict.seat)]


def _marked(gap: Gap, verdict: Verdict) -> Message:
    if grade_of(*gap) is Grade.BETTER:
        return msg("Well found. That is better than the engine's own line.")
    if verdict.grade is Grade.MISSED_WIN and gap.size > 0:
        return msg("There is still a surer win.")
    if gap.size <= min(AS_GOOD * verdict.loss, INACCURACY):
        return msg("Well found. That is about as good as the best line.")
    if gap.size < min(SURE * gap.error, verdict.loss / 2):
        return msg("That may be as good as the best line. The engine is unsure.")
    if verdict.loss < INACCURACY:
        return msg("There is still something better.")
    return msg(
        "That gives away about {now}, against {then} in the game. There is still something better.",
        now=share(gap.size),
        then=share(verdict.loss),
    )
