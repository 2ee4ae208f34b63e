"""Handing one finished play to BG Stats on a phone. The link is only shown, and never opened."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QWidget

from boardgames_qt.app.desk.file_dialogs import ask_play_file
from boardgames_qt.app.widgets.qr import LONGEST, qr_code
from boardgames_qt.app.widgets.style import button, column, label, named, row
from boardgames_qt.core.errors import UserError
from boardgames_qt.storage.edits import write
from boardgames_qt.storage.exchange.bgstats_out import play_file, play_link
from boardgames_qt.storage.files import read_text, text_of
from boardgames_qt.storage.index import Listing
from boardgames_qt.storage.record_format import Document, check_summary, decode
from boardgames_qt.tabletop.language import say, tr

CODE_PIXELS = 560
TEXT_WIDTH = 340


def show_play_link(parent: QWidget, play: bytes | Listing) -> "PlayLink":
    """`play` is a record's contents or its listing. One that is unreadable or unfinished gets the reason instead."""
    dialog = PlayLink(parent, play)
    dialog.open()
    return dialog


class PlayLink(QDialog):
    def __init__(self, parent: QWidget, play: bytes | Listing) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Send to BG Stats"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.code = named(QLabel(), spoken=tr("The code to scan"))
        self.advice, self.note = label(wrap=True), label(style="warning", wrap=True)
        self.advice.setFixedWidth(TEXT_WIDTH)
        self._side = column(label(self.windowTitle(), "title"), self.advice, self.note, None)
        self.setLayout(row(self.code, self._side, spacing=22, margins=(22, 18)))
        try:
            document = decode(text_of(play) if isinstance(play, bytes) else read_text(play.path))
            check_summary(document)
        except UserError as error:
            self.note.setText(say(error.message))
        else:
            if document.result:
                self._offer(document)
            else:
                self.note.setText(tr("Only a finished game can go to BG Stats."))
        self.code.setHidden(self.code.pixmap().isNull())
        close = button(tr("Close"), self.accept, primary=True)
        self._side.addWidget(close)
        close.setDefault(True)
        close.setFocus()

    def _offer(self, document: Document) -> None:
        self.link = shown = play_link(document)
        if len(shown) > LONGEST:
            shown = play_link(document, comments=False)
            self.note.setText(
                tr("The comments are too long for the code. The play file and the copied link have them.")
            )
        if len(shown) > LONGEST:
            self.note.setText(tr("This play is too large for a code. Save a play file and open it on your phone."))
        else:
            self.code.setPixmap(qr_code(shown, CODE_PIXELS))
            self.advice.setText(tr("Point the camera of a phone that has BG Stats at the code, to add this play."))
        self._side.addWidget(label(tr("This has not been tried with the real app."), "muted", wrap=True))
        self._side.addWidget(button(tr("Copy the link"), lambda: QApplication.clipboard().setText(self.link)))
        self._side.addWidget(button(tr("Save a play file…"), lambda: self._save(document)))

    def _save(self, document: Document) -> None:
        if target := ask_play_file(self):
            try:
                write(target, play_file([document]))
            except UserError as error:
                self.note.setText(say(error.message))
            else:
                self.accept()
