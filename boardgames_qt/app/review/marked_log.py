"""The log of a line, with the verdicts, the notes and the branches set among the game's own words."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from boardgames_qt.app.review.grades import BRANCH, NOTE, sign_of
from boardgames_qt.app.review.study import Study
from boardgames_qt.app.review.variations import name_of
from boardgames_qt.app.table.log_lines import Aside
from boardgames_qt.bots.analysis.report import Analysis
from boardgames_qt.bots.analysis.sentences import headline
from boardgames_qt.bots.analysis.verdicts import Grade
from boardgames_qt.core.errors import excerpt
from boardgames_qt.core.log import Event, Tone
from boardgames_qt.core.messages import Verbatim, msg
from boardgames_qt.core.transcript import numbered_log
from boardgames_qt.storage.record_format import Address


class Row(NamedTuple):
    made: int
    """The number of moves made by then."""
    event: Event
    leads_to: Address


class MarkedLog:
    def __init__(self, study: Study) -> None:
        self._study = study
        self._key: object = None
        self._told: list[Row] = []
        self._asides: list[Row] = []
        self.rows: list[Row] = []

    def refresh(self, analysis: Analysis) -> bool:
        """Returns whether anything has changed."""
        study, match = self._study, self._study.match
        key, asides = (match, len(match.entries), study.viewer, len(match.looks)), list(self._marks(analysis))
        if (key, asides) == (self._key, self._asides):
            return False
        if key != self._key:
            log = numbered_log(match, study.viewer)
            self._told = [Row(index, event, Address(study.line, index)) for index, event in log]
        self._key, self._asides, self.rows = key, asides, sorted(self._among_told(asides), key=lambda row: row.made)
        return True

    @property
    def events(self) -> list[Event]:
        return [row.event for row in self.rows]

    @property
    def read(self) -> int:
        """How many rows the reader has passed."""
        return bisect_right(self.rows, self._study.index, key=lambda row: row.made)

    def _among_told(self, asides: list[Row]) -> list[Row]:
        """What is said of a move goes before the heading of the turn that the move has begun."""
        before, after, begun = list[Row](), list[Row](), -1
        for row in self._told:
            begun = row.made if row.event.tone is Tone.HEADING else begun
            (after if row.made == begun else before).append(row)
        verdicts = [row for row in asides if row.leads_to.index < row.made]
        return before + verdicts + after + [row for row in asides if row not in verdicts]

    def _marks(self, analysis: Analysis) -> Iterator[Row]:
        study, lines = self._study, self._study.lines
        for verdict in () if study.hides_analysis else analysis.verdicts:
            if verdict.mistake or verdict.grade is Grade.BETTER:
                icon, colour, _ = sign_of(verdict)
                aside = Aside(headline(analysis.match, verdict), icon, colour=colour)
                yield Row(verdict.at + len(verdict.played), aside, Address(study.line, verdict.at))
        for note in lines.record.notes:
            if lines.address(study.line, note.index) == Address(note.line, note.index):
                words = msg("“{note}”", note=Verbatim(excerpt(note.text, 160)))
                yield Row(
                    note.index, Aside(words, NOTE.icon, colour=NOTE.colour, own=True), Address(study.line, note.index)
                )
        for each in lines.variations.values():
            if lines.address(study.line, each.index) == Address(each.parent, each.index):
                name = Verbatim(name_of(lines, each))
                if study.line in lines.family(each.id):
                    words, leads_to = msg("This variation begins: {name}", name=name), Address(each.parent, each.index)
                else:
                    words, leads_to = msg("Variation: {name}", name=name), Address(each.id, each.index + 1)
                yield Row(each.index, Aside(words, BRANCH.icon, colour=BRANCH.colour), leads_to)
