"""A page's blocks as widgets, in one column or two."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QScrollArea, QScroller, QWidget

from boardgames_qt.app.aid import inputs, outputs
from boardgames_qt.app.aid.desk import BlockView, Desk
from boardgames_qt.app.style import column, panel, row
from boardgames_qt.core.aid import blocks

VIEWS: dict[type[blocks.Block], type[BlockView[Any]]] = {
    blocks.Text: outputs.TextView,
    blocks.Prose: outputs.ProseView,
    blocks.Columns: outputs.ColumnsView,
    blocks.Rows: outputs.RowsView,
    blocks.Dice: outputs.DiceView,
    blocks.Diagram: outputs.DiagramView,
    blocks.Numbers: inputs.NumbersView,
    blocks.Check: inputs.CheckView,
    blocks.Buttons: inputs.ButtonsView,
    blocks.Picker: inputs.PickerView,
    blocks.Ask: inputs.AskView,
}
WIDEST_ALONE = 1150


class PageView(QScrollArea):
    def __init__(self, desk: Desk) -> None:
        super().__init__(widgetResizable=True)
        self._desk = desk
        self.views: dict[tuple[type, str], BlockView[Any]] = {}
        self._shown: dict[tuple[type, str], blocks.Block] = {}
        self._columns = [column(None, spacing=12), column(None, spacing=12)]
        self._halves = [panel("", layout) for layout in self._columns]
        self._row = row(*self._halves, spacing=26, margins=(22, 14))
        self.setWidget(panel("", self._row))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)

    def present(self, page: Sequence[blocks.Block]) -> None:
        """Widgets are kept where they can be, so that the keyboard stays where it was."""
        wanted = {(type(block), block.key): block for block in page}
        for gone in self.views.keys() - wanted.keys():
            view = self.views.pop(gone)
            for layout in self._columns:
                layout.removeWidget(view)
            view.hide()
            view.deleteLater()
        side = place = 0
        for key, block in wanted.items():
            if isinstance(block, blocks.NewColumn):
                side, place = 1, 0
                continue
            if key not in self.views:
                self.views[key] = VIEWS[type(block)](self._desk)
            view, layout = self.views[key], self._columns[side]
            if layout.indexOf(view) != place:
                for each in self._columns:
                    each.removeWidget(view)
                layout.insertWidget(place, view)
            if block != self._shown.get(key):
                view.present(block)
            view.show()
            place += 1
        pictured = any(isinstance(block, blocks.Diagram) for block in page[: len(page) - place])
        self._row.setStretch(0, 9 if pictured else 5)
        self._row.setStretch(1, 5)
        self._halves[1].setVisible(bool(side))
        self._halves[0].setMaximumWidth(100_000 if side else WIDEST_ALONE)
        if list(wanted) != list(self._shown):
            self._order_tabs([self.views[key] for key in wanted if key in self.views])
        asked = [self.views[key] for key in wanted if key[0] is blocks.Ask and key not in self._shown]
        if asked and self._shown:
            self._turn_to(asked[0])
        self._shown = wanted

    def _turn_to(self, question: QWidget) -> None:
        """A question that an entry has raised gets the keyboard, unless a row of fields is being filled in."""
        field = question.findChild(QLineEdit)
        if field and field.isVisible() and not isinstance(self.window().focusWidget(), QLineEdit):
            field.setFocus()

    def _order_tabs(self, views: Sequence[QWidget]) -> None:
        stops = [
            child
            for view in views
            for child in view.findChildren(QWidget)
            if child.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]
        for one, following in pairwise(stops):
            QWidget.setTabOrder(one, following)
