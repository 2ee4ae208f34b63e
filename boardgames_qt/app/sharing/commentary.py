"""The charts and the verdicts of one line, as far as the viewer may have them."""

from random import Random
from statistics import fmean

from boardgames_qt.app.phones.server.scene import Data
from boardgames_qt.app.review.grades import LUCK, sign_of
from boardgames_qt.app.review.graph import Chart, charts_of
from boardgames_qt.app.review.remarks import on_luck, on_verdict, verdict_at
from boardgames_qt.app.sharing.secrecy import engine_fits, is_blind, wants_analysis
from boardgames_qt.bots.analysis.chances import BySeat, chances_of
from boardgames_qt.bots.analysis.report import Analysis
from boardgames_qt.bots.analysis.sentences import in_words, reason
from boardgames_qt.bots.analysis.turns import Findings
from boardgames_qt.bots.analysis.verdicts import Grade, Verdict
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Message, Wording, msg

GUESSES = 2
"""How many deals of the hidden cards a chance is averaged over."""
MOST_ESTIMATES = 24
"""The points of the game's chart that are worked out for the page, where the analysis has none to give."""


class Commentary:
    def __init__(self, game: Match, match: Match, viewer: int | None, findings: dict[str, Findings]) -> None:
        """`match` is the `game` itself, or a variation of it."""
        self._match, self._viewer, self._blind = match, viewer, is_blind(game, viewer)
        analysis = self._analysis = Analysis(match, findings if wants_analysis(game, viewer) else {})
        if self._blind:
            # A seat's turn is judged on what it knew. But the account is of the real cards, and so is the cut that
            # it makes in a verdict.
            found = (analysis.findings[key] for key in analysis.keys if key in analysis.findings)
            analysis.verdicts = [each for turn in found for each in turn.verdicts if each.seat == viewer]
            analysis.chances, analysis.luck = {}, {}
        self.charts = [chart for chart in charts_of(analysis) if chart.read or engine_fits(game)]

    def turns(self, indexes: range) -> list[int]:
        return [span.start for span in self._analysis.spans if span.start in indexes]

    def mistakes(self, indexes: range) -> list[Verdict]:
        return [verdict for verdict in self._analysis.mistakes() if verdict.at in indexes]

    def remarks(self, index: int, words: Wording) -> list[tuple[str, str]]:
        """Each with its colour. Nothing is said of a turn that was merely sound."""
        luck, verdict = on_luck(self._analysis, index), verdict_at(self._analysis, index)
        said = [(words.say(luck), LUCK.colour)] if luck else []
        if verdict and verdict.grade is not Grade.GOOD:
            said += [(words.say(line), sign_of(verdict).colour) for line in on_verdict(self._match, verdict)]
            if verdict.better and index >= verdict.at:
                said.append((words.say(self._better(verdict)), ""))
        return said

    def _better(self, verdict: Verdict) -> Message:
        line, why = in_words(self._match, verdict, verdict.better), reason(self._match, verdict)
        return msg("Better: {line}. {reason}", line=line, reason=why)

    def points(self, chart: Chart, indexes: range) -> list[list[float]]:
        """Each is a number of moves made, and then a figure for each of the chart's lines."""
        places = sorted({*self.turns(indexes), indexes[0], indexes[-1]})
        if chart.read:
            return [[index, *chart.read(self._match.state_at(index).seen_by(None))] for index in places]
        known = self._analysis.chances
        falls = [at for each in self.mistakes(indexes) for at in (each.at, each.at + len(each.played))]
        # An estimate is slow, so a variation gets one just for its end.
        sampled = places[-1:] if indexes.start else [0, *places[: 0 : -(1 + len(places) // MOST_ESTIMATES)]]
        chances = {index: known[index] for index in (*places, *falls) if index in known}
        chances |= {index: self._estimate(index) for index in sampled if index not in known}
        return [[at, *(round(100 * each) for each in chances[at][: len(chart.series)])] for at in sorted(chances)]

    def _estimate(self, index: int) -> BySeat:
        game, position = self._match.game.id, self._match.state_at(index)
        if not self._blind or position.outcome:
            return chances_of(game, position)
        view = position.seen_by(self._viewer)
        guessed = [chances_of(game, view.guess(Random(deal))) for deal in range(GUESSES)]
        return tuple(map(fmean, zip(*guessed, strict=True)))


def legend_of(chart: Chart) -> Data:
    return {"title": chart.title, "series": chart.series, "percent": chart.read is None}
