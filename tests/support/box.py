"""An owner at My box, who uses only its widgets."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QPushButton, QWidget

from tests.support.person import LEFT, NO_KEY

CONTROL = Qt.KeyboardModifier.ControlModifier


class Owner:
    def __init__(self, person, game=""):
        """With no game, My box is open already."""
        self.person, self.window = person, person.window
        assert QTest.qWaitForWindowActive(self.window)
        if game:
            self.window.new_game(game)
            self.press("My box…")

    @property
    def screen(self):
        return self.window.page

    @property
    def page(self):
        return self.screen.page

    @property
    def pack(self):
        return self.screen.bench.pack

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()

    def find(self, name, kind=QWidget):
        """By its text, or by the name that a screen reader gives it."""
        found = [
            each
            for each in self.window.page.findChildren(kind)
            if each.isVisible() and name == (each.accessibleName() or (isinstance(each, QPushButton) and each.text()))
        ]
        assert found, name
        return found[-1]

    def press(self, name):
        QTest.mouseClick(self.find(name, QPushButton), LEFT)
        self.settle()

    def open(self, title):
        """A table down the side."""
        self._click_row(self.screen.tables, lambda text: text.split("\n")[0] == title)

    def pick(self, name):
        self._click_row(self.page.list, name.__eq__)

    def problems(self):
        return [self.screen.problems.item(row).text() for row in range(self.screen.problems.count())]

    def go_to_problem(self, words):
        self._click_row(self.screen.problems, lambda text: words in text)

    def enter(self, **fields):
        self.fill({name.replace("_", " "): value for name, value in fields.items()})

    def fill(self, fields):
        for name, value in fields.items():
            field = self.find(name)
            if isinstance(field, QComboBox):
                assert field.findText(value) >= 0, value
                field.setCurrentText(value)
                field.activated.emit(field.currentIndex())
            elif isinstance(field, QCheckBox):
                field.click() if field.isChecked() != value else None
            else:
                self.type(value, field)
            self.settle()

    def type(self, text, field=None):
        """Over what is there, as an input method would."""
        field = field or self.window.focusWidget()
        field.setFocus()
        field.selectAll()
        typed = QInputMethodEvent()
        typed.setCommitString(str(text))
        QApplication.sendEvent(field, typed) if str(text) else QTest.keyClick(field, Qt.Key.Key_Delete)
        self.settle()

    def paste(self, text, *, replacing=False):
        """As new rows, or in place of the deck."""
        if not self.find("As a table").isChecked():
            self.press("As a table")
        view = self.page.grid.view
        view.setCurrentIndex(view.model().index(view.model().rowCount() - 1, 0))
        QGuiApplication.clipboard().setText(text)
        for key in (Qt.Key.Key_A,) * replacing + (Qt.Key.Key_V,):
            QTest.keyClick(view, key, CONTROL)
        self.settle()

    def add_map(self, start):
        self.press("Add a map")
        menu = self.screen.maps.menu
        action = next(each for each in menu.actions() if each.text().startswith(start))
        QTest.mouseClick(menu, LEFT, NO_KEY, menu.actionGeometry(action).center())
        self.settle()

    def stroke(self, *places):
        """On the map, through points of the board or pieces' keys. One place is a click."""
        canvas = self.page.canvas
        at = {piece.key: (piece.x, piece.y) for piece in canvas.drawing.pieces}
        points = [canvas.drawing.lens(canvas).map(QPointF(*at.get(each, each))).toPoint() for each in places]
        QTest.mousePress(canvas, LEFT, NO_KEY, points[0])
        for point in points[1:]:
            QTest.mouseMove(canvas, point)
        QTest.mouseRelease(canvas, LEFT, NO_KEY, points[-1])
        self.settle()

    def _click_row(self, view, wanted):
        item = next(view.item(row) for row in range(view.count()) if wanted(view.item(row).text()))
        view.scrollToItem(item)
        QTest.mouseClick(view.viewport(), LEFT, NO_KEY, view.visualItemRect(item).center())
        self.settle()
