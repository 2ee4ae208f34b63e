"""What follows an unexpected exception: it is logged, the game is saved, and one dialog says so."""

import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from boardgames_qt.app.widgets.style import button, column, label, named, row
from boardgames_qt.core.errors import excerpt
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.storage.error_log import details_of, log_error
from boardgames_qt.tabletop.language import say, tr

MOST_DIALOGS = 3


class CrashReporter(QObject):
    """A fault is logged and shown once, however often it recurs. Repeats, and any after the third, get a notice."""

    def __init__(
        self,
        window: QWidget,
        save: Callable[[], bool | None],
        post: Callable[[Message], None],
        go_home: Callable[[], None],
    ) -> None:
        """`save` returns whether the game is safe, or None if none is open."""
        super().__init__(window)
        self._window, self._save, self._post, self._go_home = window, save, post, go_home
        self._logs: dict[object, Path | None] = {}
        self._dialogs = 0
        self._busy = False

    def report(self, error: BaseException) -> None:
        fault = (
            type(error),
            *((frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)[-1:]),
        )
        new = fault not in self._logs
        if new:
            self._logs[fault] = log_error(error)
        if self._busy:
            return
        self._busy = True
        # The exception may have come from a paint event, in which no widget may be shown.
        QTimer.singleShot(0, self, lambda: self._tell(error, self._logs[fault], new=new))

    def _tell(self, error: BaseException, log: Path | None, *, new: bool) -> None:
        saved = None
        if new:
            try:
                saved = self._save()
            except Exception as second:
                saved = False
                log_error(second)
        if not new or self._dialogs == MOST_DIALOGS:
            self._post(msg("Something unexpected went wrong again: {detail}", detail=excerpt(repr(error))))
            self._busy = False
            return
        self._dialogs += 1
        dialog = CrashDialog(self._window, error, log, saved, self._go_home)
        dialog.finished.connect(self._dismissed)
        dialog.open()

    def _dismissed(self) -> None:
        self._busy = False


class CrashDialog(QDialog):
    def __init__(
        self, parent: QWidget, error: BaseException, log: Path | None, saved: bool | None, go_home: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Board Games"))
        lines = []
        if saved:
            lines.append(msg("Your game is saved. If it will not go on, go to the home screen and open it again."))
        elif saved is not None:
            lines.append(msg("The latest moves could not be saved. Try “Save a copy…” in the File menu."))
        if log:
            lines.append(msg("The details are kept in {file}.", file=str(log)))
        texts = [label(say(line), wrap=True) for line in lines]
        for text in texts:
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        details = named(QPlainTextEdit(details_of(error), readOnly=True), spoken=tr("Details"))
        details.setStyleSheet("font-size: 12px;")

        def leave() -> None:
            self.accept()
            go_home()

        carry_on = button(tr("Carry on"), self.accept, primary=True)
        buttons = row(
            button(tr("Copy the details"), lambda: QApplication.clipboard().setText(details.toPlainText())),
            None,
            button(tr("Home"), leave),
            carry_on,
        )
        heading = label(tr("Something unexpected went wrong"), "title")
        self.setLayout(column(heading, *texts, details, buttons, spacing=12, margins=(20, 18)))
        self.resize(720, 420)
        carry_on.setDefault(True)
        carry_on.setFocus()
