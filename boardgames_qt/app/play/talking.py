"""The menu of what a person could say to the bots."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.app.table.session import Session
from boardgames_qt.app.widgets.style import button
from boardgames_qt.core.messages import Message
from boardgames_qt.core.talk import Opening
from boardgames_qt.tabletop.language import tr


class Talking(QObject):
    def __init__(self, session: Session, frame: TableFrame) -> None:
        super().__init__(frame)
        self._session, self._frame = session, frame
        self.openings: Sequence[Opening] = ()
        self.button = button(tr("Talk"), self.open, icon="megaphone")
        self.menu = QMenu(frame)
        self.menu.aboutToHide.connect(lambda: frame.view.light(()))

    def follow(self) -> list[Press]:
        """Returns the answers that a bot is waiting for."""
        session, openings = self._session, self._session.openings()
        self.openings = [each for each in openings if not each.answers]
        self.button.setVisible(bool(self.openings))
        self.menu.hide()
        return [
            Press(self._frame.words.say(each.path[-1]), partial(session.say, each.wish))
            for each in openings
            if each.answers
        ]

    def open(self) -> None:
        """Where every entry would lie under one heading, that heading is left out."""
        for old in self.menu.findChildren(QMenu):
            old.deleteLater()
        self.menu.clear()
        lone = len({each.path[0] for each in self.openings}) == 1 and all(len(each.path) > 1 for each in self.openings)
        menus: dict[tuple[Message, ...], QMenu] = {self.openings[0].path[:lone]: self.menu}
        for opening in self.openings:
            for depth in range(lone + 1, len(opening.path)):
                if (path := opening.path[:depth]) not in menus:
                    menus[path] = menus[path[:-1]].addMenu(self._entry(path[-1]))
            action = menus[opening.path[:-1]].addAction(self._entry(opening.path[-1]))
            action.hovered.connect(partial(self._frame.view.light, opening.at))
            action.triggered.connect(lambda _=False, wish=opening.wish: self._session.say(wish))
        self.menu.popup(self.button.mapToGlobal(self.button.rect().bottomLeft()))

    def _entry(self, words: Message) -> str:
        return self._frame.words.say(words).replace("&", "&&")
