"""Someone using the table aid, through its widgets."""

from contextlib import suppress

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

import boardgames_qt as bg
from boardgames_qt.app.aid import inputs, outputs
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.errors import PackError
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import Message
from boardgames_qt.storage.own_box import with_figure
from boardgames_qt.storage.sittings import sit_down
from tests.support.person import LEFT, NO_KEY


def sitting(game, players, *entries):
    return sit_down(bg.GAMES[game], [Seat("")] * players, bg.GAMES[game].shipped_pack(), 1, entries)


def filled_in(session):
    """The score sheet, after saying that there is nothing more to enter in the rows that it begins with."""
    for block in session.page(session.aid.score).blocks:
        for act in getattr(block, "acts", ()):
            if str(act.label) == "Nothing more to enter":
                session.enter(act.changes)
    return session.page(session.aid.score)


def sentences(value):
    if isinstance(value, Message):
        yield value
    elif isinstance(value, tuple | blocks.Block | blocks.Act):
        parts = value if isinstance(value, tuple) else [getattr(value, name) for name in value.__struct_fields__]
        for part in parts:
            yield from sentences(part)


def meddle(session, page, rng):
    """Make any one entry that the page allows, or answer one of its questions."""
    entries = []
    for block in page.blocks:
        if isinstance(block, blocks.Ask):
            guesses = [block.figure + rng.choice([-1, 1, 3])] if isinstance(block.figure, int) else []
            for figure in (block.figure, *guesses):
                with suppress(PackError):
                    session.pack = with_figure(session.game, session.pack, block.key, figure)
            assert block.key in session.pack.confirmed
            return
        if isinstance(block, blocks.Numbers):
            field, near = rng.choice(block.fields), min(block.high, max(block.low, rng.randint(0, 6)))
            entries.append({field.key: f"{field.prefix}{rng.choice([block.low, block.high, near, near, near])}"})
        elif isinstance(block, blocks.Check):
            entries.append({block.key: not block.on})
        elif isinstance(block, blocks.Buttons) and block.acts:
            entries.append(rng.choice(block.acts).changes)
        elif isinstance(block, blocks.Diagram) and block.taps:
            entries += rng.choices(list(block.taps.values()), k=3)
    if entries:
        session.enter(rng.choice(entries))


class AtTable:
    def __init__(self, person, game, names):
        self.window = person.window
        self.window.open_aid(game)
        self.press(str(len(names)))
        for field, name in zip(self.body.names, names, strict=False):
            self._type(field, name)

    @property
    def body(self):
        return self.window.page.body

    @property
    def sitting(self):
        return self.window.page.sitting

    def open(self, tool):
        menu = self.window.page.menu
        index = menu.model().index([page[0] for page in self.window.page._pages].index(tool), 0)
        menu.setRowHidden(index.row(), False)  # a tool that only saved sessions are offered
        menu.scrollTo(index)
        QTest.mouseClick(menu.viewport(), LEFT, NO_KEY, menu.visualRect(index).center())
        self._settle()

    def reopen(self, tool):
        """Leave the session, and open its file again."""
        path = self.window.saver.path
        self.window.go_home()
        self.window.open_file(path)
        self._settle()
        self.open(tool)

    def text(self):
        """Everything written on the page, a label to a line, from the top down."""
        labels = [label for label in self.body.findChildren(QLabel) if label.isVisible() and label.text()]
        labels.sort(key=lambda label: label.mapTo(self.body, label.rect().center()).toTuple()[::-1])
        return "\n".join(label.text() for label in labels)

    def press(self, text, within=None):
        """The button with this text; `within` the row of choices with that key, if there are several."""
        self._settle()
        place = self.body.views[blocks.Buttons, within] if within else self.window.page
        found = [each for each in place.findChildren(QPushButton) if each.isVisible() and each.text() == text]
        assert len(found) == 1, f"{len(found)} buttons say {text!r}"
        QTest.mouseClick(found[0], LEFT)
        self._settle()

    def fill(self, key, *texts):
        """Type into a row's fields, from the left."""
        for number, text in enumerate(texts):
            self._type(self.body.views[blocks.Numbers, key].fields[number].edit, str(text))

    def tick(self, key):
        QTest.mouseClick(self.body.views[blocks.Check, key], LEFT)
        self._settle()

    def asked(self):
        """The paths of the printed figures that the page is asking for."""
        return [key for kind, key in self.body.views if kind is blocks.Ask]

    def answer(self, path, text):
        self._type(self.body.views[blocks.Ask, path].edit, str(text))

    def pick(self, letters):
        self._type(self.body.findChild(inputs.PickerView).search, letters)

    def place_of(self, key):
        diagram = self.body.findChild(outputs.DiagramView)
        piece = next(piece for piece in diagram.drawing.pieces if piece.key == key)
        return diagram, diagram.lens().map(QPointF(piece.x, piece.y)).toPoint()

    def tap(self, key):
        diagram, point = self.place_of(key)
        QTest.mouseClick(diagram, LEFT, NO_KEY, point)
        self._settle()

    def field(self, key, seat=0):
        return self.body.views[blocks.Numbers, key].fields[seat].edit

    def keys(self, text):
        """Type wherever the keyboard is. A new line is Enter."""
        for letter in text:
            QTest.qSleep(1)  # A key that goes down in the millisecond that it came up counts as held.
            QTest.keyClick(
                self.window.windowHandle(), {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab}.get(letter, letter)
            )
            self._settle()

    def shortcut(self, keys):
        QTest.keySequence(self.window.windowHandle(), QKeySequence(keys))
        self._settle()

    def command(self, name):
        self.window.menus.actions[name].trigger()
        self._settle()

    def _type(self, field, text):
        assert field.isVisible()
        field.setFocus()
        field.selectAll()
        field.insert(text)
        QTest.keyClick(field, Qt.Key.Key_Return)
        self._settle()

    def _settle(self):
        for _ in range(3):
            QApplication.processEvents()
