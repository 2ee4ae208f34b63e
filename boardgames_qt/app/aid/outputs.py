"""The blocks that only show something."""

import re

from PySide6.QtCore import QEvent, QObject, QPointF, QSize, Qt
from PySide6.QtGui import QMoveEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QGridLayout, QLabel, QScrollArea, QSizePolicy

from boardgames_qt.app.aid.desk import BlockView, Desk, TappedView
from boardgames_qt.app.widgets.style import column, empty, label, named, panel, restyle, row
from boardgames_qt.app.widgets.wrapping import Wrapping
from boardgames_qt.core.aid import blocks
from boardgames_qt.tabletop.drawing import Easel
from boardgames_qt.tabletop.figures import Die
from boardgames_qt.tabletop.language import language
from boardgames_qt.tabletop.paint import CENTRE, LEFT
from boardgames_qt.tabletop.sprites import picture
from boardgames_qt.views import parts_of

LABEL_SHARE, CELL_SHARE = 5, 3
TEXT_STYLES = {"heading": "heading", "plain": "", "note": "aside", "answer": "answer", "warning": "warning"}
PAGE_MARGIN, ROW_PADDING = 14, 30
UNBROKEN = re.compile("[!-\u1fff]+")
"""A run of letters within which a line does not break, as it may in Japanese."""
REACH = 36
"""How far from a piece's middle a tap still counts: a finger is not a pointer."""


class TextView(BlockView[blocks.Text]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.text = label(wrap=True)
        self.setLayout(column(self.text))

    def present(self, block: blocks.Text) -> None:
        self.text.setText(self.desk.say(block.message))
        restyle(self.text, TEXT_STYLES[block.style])


class ProseView(BlockView[blocks.Prose]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.text = label(style="prose", wrap=True)
        self.setLayout(column(self.text))

    def present(self, block: blocks.Prose) -> None:
        self.text.setText(block.versions.get(language()) or block.versions.get("en", ""))


def shared_width(made: QLabel) -> QLabel:
    """A label that takes the width its row gives it, so that rows line up as columns."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    made.setSizePolicy(policy)
    return made


class NameLabel(QLabel):
    """It wraps, and a word that is still too wide ends in an ellipsis instead of losing both its ends."""

    def __init__(self, name: str) -> None:
        super().__init__(name, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._name = name
        self.setAccessibleName(name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._fit()

    def _fit(self) -> None:
        elide = self.fontMetrics().elidedText
        self.setText(UNBROKEN.sub(lambda word: elide(word[0], Qt.TextElideMode.ElideRight, self.width()), self._name))


class ColumnsView(BlockView[blocks.Columns]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._row = row()
        self.setLayout(self._row)

    def present(self, block: blocks.Columns) -> None:
        empty(self._row)
        style = "heading" if block.strong else "" if block.label else "aside"
        self._row.addWidget(shared_width(label(self.desk.say(block.label), style, wrap=True)), LABEL_SHARE)
        for seat, cell in enumerate(block.cells):
            text = self.desk.say(cell)
            made = shared_width(named(NameLabel(text), style) if block.label is None else label(text, style, wrap=True))
            if block.label is None:
                made.setStyleSheet(f"color: {self.desk.colours[seat]}; font-weight: bold")
            made.setAlignment(CENTRE)
            self._row.addWidget(made, CELL_SHARE)


class RowsView(BlockView[blocks.Rows]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(18)
        self._grid.setVerticalSpacing(3)

    def present(self, block: blocks.Rows) -> None:
        empty(self._grid)
        for line, cells in enumerate((block.header, *block.rows)):
            for place, cell in enumerate(cells):
                text = self.desk.say(cell)
                made = label(text, "" if line else "aside", wrap=len(text) > 10)
                made.setAlignment(CENTRE if place and len(block.header) > 2 else LEFT)
                self._grid.addWidget(made, 2 * line, place)
                self._grid.setColumnStretch(place, 1 if place else 3 if len(block.header) > 2 else 1)
            if line:
                self._grid.addWidget(panel("rule", row()), 2 * line - 1, 0, 1, -1)


class DiceView(BlockView[blocks.Dice]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._tray = Wrapping()
        self.setLayout(self._tray)

    def present(self, block: blocks.Dice) -> None:
        empty(self._tray)
        for value in block.values:
            die = QLabel()
            die.setAccessibleName(str(value))
            die.setPixmap(picture(Die(value), 2.2, self.devicePixelRatioF()))
            self._tray.addWidget(die)


class DiagramView(TappedView[blocks.Diagram]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self._easel = Easel()
        self._top = 0

    def present(self, block: blocks.Diagram) -> None:
        self._taps = block.taps
        draw = parts_of(self.desk.game).diagram
        assert draw is not None
        self.drawing = draw(block.data, self.desk.words)
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        across, down = self.drawing.size
        return round(min(width * down / across, self._room()))

    def _room(self) -> float:
        """One that takes taps is the page's main thing: it gets all but what is above it and two rows beneath."""
        page = self.parentWidget()
        while page and not isinstance(page, QScrollArea):
            page = page.parentWidget()
        if not (self._taps and isinstance(page, QScrollArea)):
            return self.window().height() * 0.62
        height = page.viewport().height()
        return max(height / 2, height - self._top - 2 * (self.fontMetrics().height() + ROW_PADDING))

    def moveEvent(self, event: QMoveEvent) -> None:
        self._top = self.y() + PAGE_MARGIN
        self.updateGeometry()

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A window that only gets taller gives no widget a new width, so the height would not be asked again."""
        if event.type() == QEvent.Type.Resize:
            self.updateGeometry()
        return False

    def sizeHint(self) -> QSize:
        return QSize(400, self.heightForWidth(400))

    def lens(self) -> QTransform:
        return self.drawing.lens(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as p:
            self._easel.paint(p, self, self.drawing)

    def tapped(self, at: QPointF) -> None:
        point = self.lens().inverted()[0].map(at)
        places = {
            piece.key: QPointF(piece.x, piece.y) - point for piece in self.drawing.pieces if piece.key in self._taps
        }
        distances = {key: QPointF.dotProduct(offset, offset) for key, offset in places.items()}
        nearest = min(distances, key=distances.__getitem__, default=None)
        if nearest and distances[nearest] < REACH**2:
            self.desk.enter(self._taps[nearest])
