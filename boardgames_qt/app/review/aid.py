"""The review of a game at a real table: its scores by round and by category, its lead changes, and notes."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from boardgames_qt.app.aid.players import colours_of, name_of, title_of
from boardgames_qt.app.desk.menus import Handlers, Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.screen import Screen
from boardgames_qt.app.review import aid_charts
from boardgames_qt.app.review.notes import Notes
from boardgames_qt.app.table.frame import headline_of
from boardgames_qt.app.widgets.style import button, column, label, panel, row, tool_button
from boardgames_qt.core.aid.standings import by_round, lead_changes, running
from boardgames_qt.core.results import Row
from boardgames_qt.storage.record_format import Address
from boardgames_qt.storage.sittings import AidRecord
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import tr, wording

NOTES_WIDTH = 270


class AidReviewScreen(Screen):
    edited = Signal()
    resumed = Signal()
    trouble = Signal(object)

    def __init__(self, record: AidRecord, preferences: Preferences, menus: Menus) -> None:
        super().__init__()
        record.place_notes()
        sitting, self._scale = record.sitting, preferences.text_scale
        self._sitting, names = sitting, [name_of(seat, number) for number, seat in enumerate(sitting.seats)]
        self._words = wording(record.game, sitting.pack.names, names)
        self.notes = Notes(record, writable=True)
        self.notes.setFixedWidth(round(NOTES_WIDTH * self._scale))
        self.notes.editor.setPlaceholderText(tr("Write a note on this game"))
        self.notes.turn_to(Address(0, len(sitting.entries)))
        self.notes.written.connect(self.edited)
        self.notes.refused.connect(self.trouble)
        self.notes.picked.connect(self.notes.turn_to)
        rounds = by_round(sitting)
        rounds = rounds if len(rounds) > 1 and any(any(each.values) for each in rounds[:-1]) else []
        self._changes = lead_changes(rounds, lowest=getattr(sitting.pack, "scoring", "") == "lowest")
        self.charts = list(self._charts(rounds))
        self.story = label(" ".join(self._story(rounds)), "prompt", wrap=True)
        page = QScrollArea(widgetResizable=True)
        contents = column(self.story, row(*self.charts) if self.charts else None, spacing=14, margins=(18, 14))
        contents.setStretch(1, 1)
        page.setWidget(panel("", contents))
        top = row(
            tool_button(menus.actions["home"], named=False),
            label(title_of(sitting), "title"),
            label(tr("Review"), "muted"),
            None,
            button(tr("Return to the table aid"), self.resumed.emit),
            margins=(10, 6),
        )
        body = row(page, panel("side", column(self.notes, margins=(10, 4))), spacing=0)
        body.setStretchFactor(page, 1)
        self.setLayout(column(panel("top", top), body, spacing=0))

    def handlers(self) -> Handlers:
        return {"write_note": self.notes.editor.setFocus}

    def finish_typing(self) -> None:
        self.notes.finish()

    def _charts(self, rounds: Sequence[Row]) -> Iterator[QWidget]:
        sitting, say, result = self._sitting, self._words.say, running(self._sitting)
        if rounds:
            ticks = [say(each.label) for each in rounds]
            yield aid_charts.lines(tr("Totals by round"), ticks, self._by_seat(rounds), self._scale, self._changes)
        charted = [each.label for each in rounds]
        if result and (rows := [each for each in result.rows if any(each.values) and each.label not in charted]):
            yield aid_charts.bars(
                tr("Where the points came from"), [say(each.label) for each in rows], self._by_seat(rows), self._scale
            )
        for measure in (each for each in sitting.aid.measures(sitting.page(lambda page: None)) if each.values):
            turns = [str(turn) for turn in range(1, len(measure.values) + 1)]
            yield aid_charts.lines(
                say(measure.label), turns, [(tr("By turn"), theme.ACCENT, measure.values)], self._scale
            )

    def _by_seat(self, rows: Sequence[Row]) -> list[aid_charts.Series]:
        figures = zip(*(each.values for each in rows), strict=True)
        return list(zip(self._words.players, colours_of(self._sitting.seats), figures, strict=True))

    def _story(self, rounds: Sequence[Row]) -> Iterator[str]:
        words, sitting = self._words, self._sitting
        if result := sitting.page(sitting.aid.score).outcome:
            team = sitting.game.cooperative or getattr(sitting.pack, "scoring", "") == "cooperative"
            yield words.say(headline_of(result, team=team))
        for at, seat in self._changes:
            yield words.tr("{round}: {seat} took the lead.", round=rounds[at].label, seat=seat)
        if rounds and not self._changes:
            yield words.tr("The lead never changed hands.")
        if not self.charts:
            yield words.tr("There is nothing to chart yet. Scores appear here as they are entered.")
