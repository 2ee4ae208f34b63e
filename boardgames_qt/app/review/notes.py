"""Notes on moves: the one for this position, and a list of them all."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from boardgames_qt.app.review.variations import LONGEST_NAME
from boardgames_qt.app.widgets.style import column, named
from boardgames_qt.core.errors import excerpt
from boardgames_qt.core.messages import msg
from boardgames_qt.storage.record_format import Address, Note
from boardgames_qt.storage.records import Record
from boardgames_qt.storage.sittings import AidRecord
from boardgames_qt.tabletop.language import tr

SAVE_AFTER_MS = 400
LONGEST = 10_000


class Notes(QWidget):
    begun = Signal()
    """Something has been typed, so the position must stay."""
    written = Signal()
    picked = Signal(object)
    """With the address of a note in the list."""
    refused = Signal(object)

    def __init__(self, record: Record | AidRecord, *, writable: bool) -> None:
        super().__init__()
        self._record, self._at = record, Address(0, 0)
        self._soon = QTimer(self, singleShot=True, interval=SAVE_AFTER_MS)
        self._soon.timeout.connect(self._store)
        self.editor = named(QPlainTextEdit(readOnly=not writable, tabChangesFocus=True), spoken=tr("Note"))
        self.editor.setPlaceholderText(tr("Write a note on this move"))
        self.editor.setMaximumHeight(4 * self.fontMetrics().lineSpacing() + 14)
        self.editor.textChanged.connect(self._soon.start)
        self.editor.textChanged.connect(self.begun)
        self.list = findings_list(tr("Notes"))
        self.list.itemClicked.connect(self._pick)
        self.list.itemActivated.connect(self._pick)
        self.setLayout(column(self.editor, self.list, spacing=6, margins=(0, 6)))
        self.relist()

    def turn_to(self, at: Address) -> None:
        self.finish()
        self._at = at
        with QSignalBlocker(self.editor):
            self.editor.setPlainText(self.text_at(at))

    def text_at(self, at: Address) -> str:
        return "\n".join(note.text for note in self._record.notes if Address(note.line, note.index) == at)

    def finish(self) -> None:
        """What has been typed counts, however soon the reader moves on."""
        if self._soon.isActive():
            self._soon.stop()
            self._store()

    def relist(self) -> None:
        self.list.clear()
        self._listed = sorted(self._record.notes, key=lambda note: (note.line, note.index))
        for note in self._listed:
            self.list.addItem(self._caption(note, excerpt(note.text, 160)))

    def _caption(self, note: Note, text: str) -> str:
        if not note.line:
            return tr("Move {number}: {note}", number=note.index, note=text)
        if isinstance(self._record, AidRecord):
            return tr("Move {number}, since undone: {note}", number=note.index, note=text)
        if name := next((each.name for each in self._record.variations if each.id == note.line), ""):
            return tr("{name}, move {number}: {note}", name=excerpt(name, LONGEST_NAME), number=note.index, note=text)
        return tr("Variation {line}, move {number}: {note}", line=note.line, number=note.index, note=text)

    def _store(self) -> None:
        at, text = self._at, self.editor.toPlainText().strip()
        if len(text) > LONGEST:
            self.refused.emit(msg("A note can have up to 10,000 characters, so this one has not been saved."))
            return
        others = [note for note in self._record.notes if Address(note.line, note.index) != at]
        self._record.notes = (*others, Note(at.line, at.index, text)) if text else tuple(others)
        self.relist()
        self.written.emit()

    def _pick(self, item: QListWidgetItem) -> None:
        note = self._listed[self.list.row(item)]
        self.picked.emit(Address(note.line, note.index))


def findings_list(name: str) -> QListWidget:
    made = named(QListWidget(), "findings", spoken=name)
    made.setWordWrap(True)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    made.setTextElideMode(Qt.TextElideMode.ElideNone)
    return made
