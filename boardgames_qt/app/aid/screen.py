"""The table aid: a game's tools down the side, and one of them open."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QShortcut, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QListView, QWidget

from boardgames_qt.app.aid.desk import Desk
from boardgames_qt.app.aid.inputs import PickerView
from boardgames_qt.app.aid.page_view import PageView
from boardgames_qt.app.aid.players import PlayersPage, name_of
from boardgames_qt.app.aid.reference import Reference
from boardgames_qt.app.menus import Handlers, Menus
from boardgames_qt.app.preferences import Preferences
from boardgames_qt.app.rulebook import Rulebook
from boardgames_qt.app.screen import Screen
from boardgames_qt.app.style import button, column, label, large_sheet, named, panel, row, tool_button
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.figures import Figure
from boardgames_qt.core.aid.sitting import Sitting
from boardgames_qt.core.aid.tools import Tool
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.storage.files import cause_of, in_file
from boardgames_qt.storage.own_box import keep_figure, own_path, with_figure
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import tr, wording
from boardgames_qt.tabletop.paint import qicon

PLAYERS, REFERENCE = "players", "reference"


@dataclass
class Bookmark:
    """Which tool is open. It outlives the screen, which a change of language replaces."""

    tool: str = ""
    """Until one is chosen, the session opens where its last entry was made."""


class AidScreen(Screen):
    entered = Signal()
    """The session differs from what was last saved."""
    follow = Signal()
    review = Signal()

    def __init__(self, sitting: Sitting, bookmark: Bookmark, preferences: Preferences, menus: Menus) -> None:
        super().__init__()
        self.sitting, self._bookmark, self._preferences = sitting, bookmark, preferences
        self._tools: dict[str, Tool[Any]] = {tool.id: tool for tool in sitting.aid.tools()}
        self.body = QWidget()
        self._names: dict[str, str] = {}
        self._primary: Changes | None = None
        # A page is refilled after the handler that made the entry has returned, since its widget may go.
        self._refill = QTimer(self, singleShot=True, interval=0)
        self._refill.timeout.connect(self._fill)
        words = wording(sitting.game.id)
        self._revise = button(tr("My box's figures"), self._fill, icon="box")
        self._revise.setCheckable(True)
        following = button(tr("Follow the table"), self.follow.emit, icon="map")
        following.setHidden(sitting.game.correct is None)
        top = row(
            tool_button(menus.actions["home"], named=False),
            label(words.say(sitting.game.title), "title"),
            label(tr("Table aid"), "muted"),
            None,
            self._revise,
            following,
            *(tool_button(menus.actions[name]) for name in ("undo", "redo", "rules", "review")),
            margins=(10, 6),
        )
        self._pages = [
            (PLAYERS, tr("Players"), "users"),
            *((tool.id, words.say(tool.title), tool.icon) for tool in self._tools.values()),
            (REFERENCE, tr("Reference"), "search"),
        ]
        self.menu = self._list_tools(preferences.text_scale)
        self._desk_row = row(self.menu, self.body, spacing=0)
        desk = panel("", self._desk_row)
        desk.setStyleSheet(large_sheet(preferences.text_scale))
        layout = column(panel("top", top), desk, spacing=0)
        layout.setStretchFactor(desk, 1)
        self.setLayout(layout)
        self.open_tool(bookmark.tool or (latest.id if (latest := sitting.latest_tool()) else PLAYERS))

    def handlers(self) -> Handlers:
        sitting = self.sitting
        handlers = {
            "undo": partial(self._rewind, sitting.undo) if sitting.entries else None,
            "redo": partial(self._rewind, sitting.redo) if sitting.undone else None,
            "review": self.review.emit if sitting.entries else None,
            "carry_on": self._carry_on if self._primary else None,
            "rules": lambda: (self.findChild(Rulebook) or Rulebook(sitting.game, self)).open_at(""),
        }
        return {name: handler for name, handler in handlers.items() if handler}

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._carry_on()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not (self.body.findChild(PickerView)):
            self.focusNextChild()

    def open_tool(self, name: str) -> None:
        self.finish_typing()
        self._bookmark.tool, old = name, self.body
        self.menu.setCurrentIndex(self.menu.model().index([page[0] for page in self._pages].index(name), 0))
        self._revise.setChecked(False)
        if name == PLAYERS:
            self.body = PlayersPage(self.sitting, self._seat)
        else:
            self.body = Reference(self.sitting) if name == REFERENCE else PageView(self._desk())
        self._desk_row.replaceWidget(old, self.body)
        self._desk_row.setStretchFactor(self.body, 1)
        old.hide()
        old.deleteLater()
        self._fill()
        self.body.show()
        self.setFocusProxy(self.body.findChild(PickerView) or self.body)
        self.setFocus()

    def _list_tools(self, scale: float) -> QListView:
        menu = named(QListView(wordWrap=True), "tools", spoken=tr("Tools"))
        items = QStandardItemModel(menu)
        for number, (name, title, icon) in enumerate(self._pages, 1):
            item = QStandardItem(qicon(icon), title)
            if number <= 9:
                item.setToolTip(QShortcut(f"Ctrl+{number}", self, partial(self.open_tool, name)).key().toString())
            items.appendRow(item)
        menu.setModel(items)
        menu.setIconSize(QSize(22, 22))
        # A title wraps only at a space, and a Japanese one has none.
        metrics = QFontMetrics(theme.font(round(17 * scale)))
        longest = max(metrics.horizontalAdvance(word) for _, title, _ in self._pages for word in title.split())
        menu.setFixedWidth(max(round(186 * scale), longest + 56))
        menu.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        menu.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        for picked in (menu.clicked, menu.activated):
            picked.connect(lambda index: self.open_tool(self._pages[index.row()][0]))
        return menu

    def _desk(self) -> Desk:
        sitting = self.sitting
        names = [name_of(seat, number) for number, seat in enumerate(sitting.seats)]
        # A printed name can be answered while the page is open.
        self._names = dict(sitting.pack.names)
        return Desk(sitting.game.id, wording(sitting.game.id, self._names, names), self._enter, self._answer)

    def _fill(self) -> None:
        self._primary, own = None, False
        if isinstance(self.body, PageView):
            page = self.sitting.page(self._tools[self._bookmark.tool].fill, revising=self._revise.isChecked())
            self.body.present(page.blocks)
            acts = (act for block in page.blocks if isinstance(block, blocks.Buttons) for act in block.acts)
            self._primary, own = next((act.changes for act in acts if act.primary), None), page.uses_own_figures
            self._return_to_picker()
        self._revise.setVisible(own)
        self.commands_changed.emit()

    def _return_to_picker(self) -> None:
        """After a click, typing carries on where it was. Someone who tabbed to a button keeps their place."""
        clicked, picker = self.focusWidget(), self.body.findChild(PickerView)
        if picker and clicked and clicked.underMouse() and not isinstance(clicked, QLineEdit):
            picker.setFocus()

    def finish_typing(self) -> None:
        field = self.focusWidget()
        if isinstance(field, QLineEdit):
            field.editingFinished.emit()

    def _enter(self, changes: Changes) -> None:
        if self.sitting.enter(changes):
            self.entered.emit()
            self._refill.start()

    def _carry_on(self) -> None:
        self.finish_typing()
        self._fill()
        if self._primary:
            self._enter(self._primary)

    def _rewind(self, step: Callable[[], None]) -> None:
        step()
        self.entered.emit()
        self._fill()

    def _seat(self, seats: tuple[Seat, ...]) -> None:
        if seats != self.sitting.seats:
            self.sitting.seats = seats
            self._preferences.change(aid_seats={**self._preferences.settings.aid_seats, self.sitting.game.id: seats})
            self.entered.emit()

    def _answer(self, path: str, figure: Figure) -> None:
        sitting = self.sitting
        pack = with_figure(sitting.game, sitting.pack, path, figure)
        try:
            keep_figure(sitting.game, path, figure)
        except (OSError, UserError) as error:
            cause = in_file(own_path(sitting.game.id), cause_of(error) if isinstance(error, OSError) else error.message)
            self._preferences.failed.emit(
                msg("The figure is used now, but could not be kept for later. {cause}", cause=cause)
            )
        sitting.pack = pack
        self._names.update(pack.names)
        self.entered.emit()
        self._refill.start()
