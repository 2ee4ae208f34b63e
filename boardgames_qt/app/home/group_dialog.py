"""Choosing tonight's group from the roster."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from boardgames_qt.app.desk.seat_rows import colour_box
from boardgames_qt.app.widgets.style import button, column, empty, label, named, panel, row
from boardgames_qt.app.widgets.wrapping import Wrapping
from boardgames_qt.core.aid.any_game import MOST_ON_PAD
from boardgames_qt.core.match import MAX_NAME, Seat
from boardgames_qt.core.moves import plain
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.theme import SEAT_COLOURS

MOST_OFFERED = 18
NAME_WIDTH = 220


class GroupDialog(QDialog):
    def __init__(self, group: Sequence[Seat], roster: Sequence[str], parent: QWidget) -> None:
        """The roster has the latest to play first."""
        super().__init__(parent)
        self.setWindowTitle(tr("Tonight's group"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.group, self._roster = list(group[:MOST_ON_PAD]), roster
        hint = tr("Type a name, then Enter")
        self.name = named(QLineEdit(placeholderText=hint, maxLength=MAX_NAME), spoken=hint)
        self.name.textChanged.connect(self._offer)
        self.name.returnPressed.connect(lambda: self._add(self.name.text()))
        self.problem = label(style="warning", wrap=True)
        self._offered, self._rows = Wrapping(), column(spacing=4)
        known = panel("", column(label(tr("Who is here?"), "title"), self.name, self.problem, self._offered, None))
        known.setMinimumSize(380, 340)
        seats = panel("", column(label(tr("Going clockwise"), "title"), self._rows, None))
        seats.setMinimumWidth(NAME_WIDTH + 240)
        answers = row(self._button(tr("Nobody"), self._clear), None, self._button(tr("Cancel"), self.reject))
        answers.addWidget(self._button(tr("Done"), self._finish, primary=True))
        self.setLayout(column(row(known, seats, spacing=28), answers, spacing=16, margins=(22, 18)))
        self._show()

    def _button(self, text: str, action: Callable[[], object], *, primary: bool = False) -> QWidget:
        """Enter belongs to the name."""
        made = button(text, action, primary=primary)
        made.setAutoDefault(False)
        return made

    def _add(self, typed: str) -> None:
        name = next((known for known in self._roster if plain(known) == plain(typed)), " ".join(typed.split()))
        fresh = bool(name) and all(plain(seat.name) != plain(name) for seat in self.group)
        if fresh and len(self.group) == MOST_ON_PAD:
            self.problem.setText(tr("A group has up to {count} people.", count=MOST_ON_PAD))
            return
        if fresh:
            free = (colour for colour in SEAT_COLOURS if all(seat.colour != colour for seat in self.group))
            self.group.append(Seat(name, None, next(free, "")))
        self.name.clear()
        self._show()

    def _finish(self) -> None:
        self._add(self.name.text())
        if not self.name.text():
            self.accept()

    def _clear(self) -> None:
        self.group = []
        self.accept()

    def _remove(self, at: int) -> None:
        del self.group[at]
        self._show()

    def _raise(self, at: int) -> None:
        self.group.insert(at - 1 if at else len(self.group), self.group.pop(at))
        self._show()

    def _recolour(self, at: int, index: int) -> None:
        """Taking another's colour swaps the two."""
        old, new = self.group[at].colour, list(SEAT_COLOURS)[index]
        self.group = [
            Seat(seat.name, None, new if other == at else old if seat.colour == new else seat.colour)
            for other, seat in enumerate(self.group)
        ]
        self._show()

    def _show(self) -> None:
        self.problem.clear()
        empty(self._rows)
        for at, seat in enumerate(self.group):
            colour, name = colour_box(tr("Colour"), seat.colour), label(seat.name)
            colour.activated.connect(partial(self._recolour, at))
            name.setText(self.fontMetrics().elidedText(seat.name, Qt.TextElideMode.ElideRight, NAME_WIDTH))
            name.setAccessibleName(seat.name)
            up, out = self._button("↑", partial(self._raise, at)), self._button("×", partial(self._remove, at))
            up.setAccessibleName(tr("Move up"))
            out.setAccessibleName(tr("Remove"))
            self._rows.addWidget(panel("", row(colour, name, None, up, out, spacing=6)))
        self._offer()
        self.name.setFocus()

    def _offer(self) -> None:
        empty(self._offered)
        here, typed = {plain(seat.name) for seat in self.group}, plain(self.name.text())
        for name in [name for name in self._roster if plain(name) not in here and typed in plain(name)][:MOST_OFFERED]:
            self._offered.addWidget(self._button(name, partial(self._add, name)))
