"""Asking whose view to share, and then waiting for the analysis and the page."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from boardgames_qt.app.desk.file_dialogs import ask_where
from boardgames_qt.app.desk.players import wording_of
from boardgames_qt.app.desk.seat_rows import combo
from boardgames_qt.app.desk.workers import Workers
from boardgames_qt.app.review.analyst import Analyst
from boardgames_qt.app.review.pickers import Spoil
from boardgames_qt.app.review.study import Study
from boardgames_qt.app.sharing.job import Made, make_page
from boardgames_qt.app.sharing.output import obstacle_to
from boardgames_qt.app.sharing.phrases import point_of_view, variations_left_out, withheld
from boardgames_qt.app.sharing.secrecy import is_blind, wants_analysis
from boardgames_qt.app.widgets.style import button, column, label, named, row
from boardgames_qt.core.log import EVERYTHING
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.storage.files import cause_of, in_file, write_atomically
from boardgames_qt.tabletop.language import language, tr

WIDTH = 460


class ShareDialog(QDialog):
    def __init__(self, study: Study, analyst: Analyst, spoil: Spoil, file: Path | None, parent: QWidget) -> None:
        """`file` is the record's."""
        super().__init__(parent)
        self.setWindowTitle(tr("Share as a web page"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._study, self._analyst, self._spoil, self._record = study, analyst, spoil, study.lines.record
        self._words, self._workers = wording_of(self._record.match), Workers(1, self)
        self._file, self._path, self._awaiting = file, Path(), False
        match = self._record.match
        self._viewers: list[int | None] = [*(EVERYTHING, *range(len(match.seats))) * match.game.secrets, None]
        titles = dict(enumerate(self._words.say(point_of_view(each)) for each in self._viewers))
        self.viewers = combo(tr("Point of view"), titles, self._viewers.index(study.viewer))
        self.status, self.progress = label(style="muted", wrap=True), named(QProgressBar(), spoken=tr("Progress"))
        self.save, self._close = button(tr("Save…"), self._ask, primary=True), button(tr("Cancel"), self.reject)
        what = tr(
            "One file that opens in a phone's browser, with the board, the chart, verdicts, notes and variations."
        )
        parts = (
            label(what, wrap=True),
            self.viewers,
            self.status,
            self.progress,
            None,
            row(None, self._close, self.save),
        )
        self.setLayout(column(*parts, spacing=14, margins=(22, 18)))
        self.setMinimumWidth(WIDTH)
        self.viewers.setVisible(match.game.secrets)
        self.save.setDefault(True)
        self.viewers.currentIndexChanged.connect(self._describe)
        analyst.progressed.connect(self._follow)
        self._workers.failed.connect(self._fail)
        self.finished.connect(self._give_up)
        self._describe()

    @property
    def _viewer(self) -> int | None:
        return self._viewers[self.viewers.currentIndex()]

    def _describe(self) -> None:
        record = self._record
        warned = bool(record.notes) and is_blind(record.match, self._viewer)
        self._say(*withheld(record, self._viewer), *[msg("Your notes go as you wrote them.")] * warned)

    def _say(self, *lines: Message, busy: bool = False) -> None:
        self.status.setText("\n".join(map(self._words.say, lines)))
        self.progress.setVisible(busy)
        self.viewers.setEnabled(not busy)
        self.save.setVisible(not busy)
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _ask(self) -> None:
        self._begin() if self._viewer in (None, self._study.own_view) else self._spoil(self._begin)

    def _begin(self) -> None:
        match, analyst = self._record.match, self._analyst
        path = ask_where(self, tr("Share as a web page"), f"{match.game.id}.html", tr("Web pages (*.html)"))
        if path and (obstacle := obstacle_to(path, self._file)):
            self._fail(obstacle)
        elif path:
            self._path, self._awaiting = path, True
            self._close.setText(tr("Cancel"))
            if self._lacks_analysis() and not analyst.running:
                analyst.start()
            self._follow()

    def _lacks_analysis(self) -> bool:
        return wants_analysis(self._record.match, self._viewer) and not self._analyst.game.complete

    def _follow(self) -> None:
        """If the analysis stops short, the page has what there is of it."""
        if not self._awaiting:
            return
        game = self._analyst.game
        if self._lacks_analysis() and self._analyst.workers.jobs:
            self.progress.setRange(0, len(game.keys))
            self.progress.setValue(sum(key in game.findings for key in game.keys))
            self._say(msg("Analysing the game…"), busy=True)
            return
        self._awaiting = False
        self.progress.setRange(0, 0)
        self._say(msg("Drawing the positions…"), busy=True)
        work = partial(make_page, self._record.to_bytes(), self._viewer, dict(game.findings), language())
        self._workers.ask(work, self._write)

    def _write(self, made: Made) -> None:
        self._workers.close()
        try:
            write_atomically(self._path, made.page)
        except OSError as error:
            self._fail(in_file(self._path, cause_of(error)))
            return
        saved = msg("Saved as {file} ({size} MB).", file=str(self._path), size=f"{len(made.page) / 1e6:.1f}")
        self._say(saved, *[variations_left_out(made.left_out)] * bool(made.left_out))
        self._close.setText(tr("Close"))
        self._close.setFocus()

    def _fail(self, cause: Message) -> None:
        self._say(msg("The page was not saved."), cause)

    def _give_up(self) -> None:
        self._awaiting = False
        self._workers.close()
