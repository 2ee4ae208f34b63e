"""The review of a table-aid session: the page on which each entry was made, as it then stood."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.aid.desk import Desk
from boardgames_qt.app.aid.page_view import PageView
from boardgames_qt.app.aid.players import name_of
from boardgames_qt.app.desk.menus import Handlers, Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.screen import Screen
from boardgames_qt.app.review.notes import Notes
from boardgames_qt.app.review.transport import Transport
from boardgames_qt.app.widgets.style import button, column, label, large_sheet, panel, row, tool_button
from boardgames_qt.core.aid.walker import round_now
from boardgames_qt.storage.record_format import Address
from boardgames_qt.storage.sittings import AidRecord
from boardgames_qt.tabletop.language import tr, wording

NOTES_WIDTH = 270


class AidReviewScreen(Screen):
    edited = Signal()
    resumed = Signal()
    trouble = Signal(object)

    def __init__(self, record: AidRecord, preferences: Preferences, menus: Menus) -> None:
        super().__init__()
        record.place_notes()
        self._record, sitting = record, record.sitting
        names = [name_of(seat, number) for number, seat in enumerate(sitting.seats)]
        self._words = wording(record.game, sitting.pack.names, names)
        self.page = PageView(Desk(record.game, self._words))
        self.page.setStyleSheet(large_sheet(0.85 * preferences.text_scale))
        self.tool, self.notes = label(style="muted"), Notes(record, writable=True)
        self.notes.setFixedWidth(round(NOTES_WIDTH * preferences.text_scale))
        self.transport = Transport(menus, ("move", "round"))
        self.timeline, count = self.transport.timeline, len(sitting.entries)
        rounds = list(map(round_now, sitting.history()))
        stops = {"move": range(count), "round": [at for at in range(1, count) if rounds[at] != rounds[at - 1]]}
        self.transport.lay_out(count, stops, count)
        self.transport.moved.connect(self._show)
        self.notes.begun.connect(self.transport.pause)
        self.notes.written.connect(self.edited)
        self.notes.refused.connect(self.trouble)
        self.notes.picked.connect(self._turn_to_note)
        top = row(
            tool_button(menus.actions["home"], named=False),
            label(self._words.say(sitting.game.title), "title"),
            self.tool,
            None,
            button(tr("Return to the table aid"), self.resumed.emit),
            margins=(10, 6),
        )
        body = row(self.page, panel("side", column(self.notes, margins=(10, 4))), spacing=0)
        self.setLayout(column(panel("top", top), body, self.transport, spacing=0))
        self._show()

    def handlers(self) -> Handlers:
        return {**self.transport.handlers(), "write_note": self._write_note}

    def _write_note(self) -> None:
        self.transport.pause()
        self.notes.editor.setFocus()

    def leave(self) -> None:
        self.transport.pause()

    def finish_typing(self) -> None:
        self.notes.finish()

    def _turn_to_note(self, at: Address) -> None:
        self.transport.go(min(at.index, len(self._record.sitting.entries)))
        self._show_at(at)

    def _show(self) -> None:
        self._show_at(Address(0, self.transport.index))

    def _show_at(self, at: Address) -> None:
        now = self._record.sitting.with_entries(self._record.entries_at(at))
        tool = now.latest_tool() or now.aid.tools()[0]
        title = self._words.say(tool.title)
        self.tool.setText(tr("{tool}, before it was undone", tool=title) if at.line else title)
        self.page.present(now.page(tool.fill).blocks)
        for view in self.page.views.values():
            view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            for control in view.findChildren(QWidget):
                control.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.notes.turn_to(at)
        self.commands_changed.emit()
