"""A page's blocks as widgets, in one column or two."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QScroller, QWidget

from boardgames_qt.app.aid import inputs, outputs
from boardgames_qt.app.aid.desk import BlockView, Desk
from boardgames_qt.app.aid.fields import Blank, SumField
from boardgames_qt.app.aid.timer import TimerView
from boardgames_qt.app.widgets.style import column, large_sheet, panel, row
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
    blocks.Timer: TimerView,
}
WIDEST_ALONE = 1150
LARGEST, STEP = 2.0, 0.125
FULL = 0.9
"""The share of the height that a page is made to fill, which leaves it some room to grow."""
LEAST_WIDTH = 560
"""Of a page of one column, at its usual size."""
SETTLING_MS = 20
MINUS_SIGNS = ("-", "−", "－")


class PageView(QScrollArea):
    def __init__(self, desk: Desk, text_scale: float) -> None:
        super().__init__(widgetResizable=True)
        self._desk, self._text_scale = desk, text_scale
        self.zoom = 1.0
        self._refit = QTimer(self, singleShot=True, interval=SETTLING_MS)
        self._refit.timeout.connect(self._fill_window)
        self.views: dict[tuple[type, str], BlockView[Any]] = {}
        self._shown: dict[tuple[type, str], blocks.Block] = {}
        self._columns = [column(None, spacing=12), column(None, spacing=12)]
        self._halves = [panel("", layout) for layout in self._columns]
        self._row = row(*self._halves, spacing=26, margins=(22, 14))
        self._relief = QTimer(self, singleShot=True, interval=0)
        self._relief.timeout.connect(self._relieve)
        self.verticalScrollBar().rangeChanged.connect(lambda low, high: self._relief.start())
        self.setWidget(panel("", self._row))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would wrap the buttons anew.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().rangeChanged.connect(lambda low, high: self.verticalScrollBar().setEnabled(high > low))
        self.verticalScrollBar().setEnabled(False)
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
        reshaped = self.isVisible() and self._halves[1].isVisibleTo(self) != bool(side)
        self._halves[1].setVisible(bool(side))
        self._shown = wanted
        if reshaped:
            self._fill_window()
        self._shrink_to(1)
        for one, following in pairwise(self.stops()):
            if one.nextInFocusChain() is not following:
                QWidget.setTabOrder(one, following)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit.start() if event.oldSize().isValid() else self._fill_window()

    @property
    def _pictured(self) -> bool:
        """A diagram takes whatever room there is."""
        return any(kind is blocks.Diagram for kind, _ in self._shown)

    def _fill_window(self) -> None:
        """Its type grows when the page is opened, resized or reshaped. Otherwise it only shrinks, so little moves."""
        if self._pictured:
            self._zoom_to(1)
            return
        wanted = self.zoom * (FULL * self.viewport().height() / max(1, self._height())) ** 0.8
        widest = (
            self.viewport().width() / (LEAST_WIDTH * self._text_scale) / (1 + self._halves[1].isVisibleTo(self) / 2)
        )
        self._zoom_to(max(1, min(LARGEST, wanted, widest) // STEP * STEP))
        self._shrink_to(FULL)

    def _shrink_to(self, share: float) -> None:
        room = self.viewport().size()
        while self.zoom > 1 and (
            self._height() > share * room.height() or self._row.minimumSize().width() > room.width()
        ):
            self._zoom_to(self.zoom - STEP)
        alone = not (self._pictured or self._halves[1].isVisibleTo(self))
        self._halves[0].setMaximumWidth(round(WIDEST_ALONE * self.zoom) if alone else 100_000)

    def _relieve(self) -> None:
        """New widgets can turn out taller than they said."""
        if self.verticalScrollBar().maximum() and self._height() > self.viewport().height():
            self._shrink_to(1)

    def _zoom_to(self, zoom: float) -> None:
        if zoom != self.zoom:
            self.zoom = zoom
            self.setStyleSheet(large_sheet(self._text_scale * zoom))

    def _height(self) -> int:
        for layout in (*self.findChildren(QLayout)[::-1], self._row):
            layout.invalidate()
        return max(self._row.totalHeightForWidth(self.viewport().width()), self._row.minimumSize().height())

    def stops(self) -> list[QWidget]:
        """What can take the keyboard, in the page's order."""
        views = (self.views[key] for key in self._shown if key in self.views)
        return [
            child
            for view in views
            for child in view.findChildren(QWidget)
            if child.focusPolicy() & Qt.FocusPolicy.TabFocus and child.isEnabled() and child.isVisibleTo(view)
        ]

    def open_questions(self) -> list[inputs.AskView]:
        return [view for view in self.views.values() if isinstance(view, inputs.AskView) and not view.block.known]

    def next_score(self) -> Blank | None:
        """Where filling in the seats' columns left off: the field after the last one typed, or else the first gap."""
        rows = (self.views[key] for key, row in self._shown.items() if isinstance(row, blocks.Numbers) and row.per_seat)
        fields = [
            field.edit
            for row in rows
            if isinstance(row, inputs.NumbersView)
            for field in row.fields
            if field.isEnabled()
        ]
        after = max((at + 1 for at, field in enumerate(fields) if field.text()), default=0)
        return next((field for field in (*fields[after:], *fields) if not field.text()), None)

    def take_typing(self, text: str) -> None:
        """What is typed outside any field is meant for the open question, or else the search or the next score."""
        fields = [question.edit for question in self.open_questions() if not question.block.options]
        fields += [picker.search for picker in self.findChildren(inputs.PickerView)]
        if (text.isdecimal() or text in MINUS_SIGNS) and (score := self.next_score()):
            fields.append(score)
        if fields:
            fields[0].take_keyboard()
            fields[0].insert(text)
            self.bring_into_view(fields[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in MINUS_SIGNS and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.take_typing(event.text())
        else:
            super().keyPressEvent(event)

    def view_of(self, widget: QWidget | None) -> QWidget | None:
        return next((view for view in self.views.values() if widget and view.isAncestorOf(widget)), None)

    def wrong_fields(self) -> list[SumField]:
        rows = (view for view in self.views.values() if isinstance(view, inputs.NumbersView))
        return [field for row in rows for field in row.fields if field.problem and field.isEnabled()]

    def bring_into_view(self, widget: QWidget) -> None:
        """Once the blocks that were just added have their places."""
        QTimer.singleShot(SETTLING_MS, widget, lambda: self.ensureWidgetVisible(widget))
