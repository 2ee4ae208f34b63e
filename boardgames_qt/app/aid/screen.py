"""The table aid: a game's tools down the side, and one of them open."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QShortcut, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QListView, QWidget

from boardgames_qt.app.aid.desk import Desk
from boardgames_qt.app.aid.fields import Blank
from boardgames_qt.app.aid.inputs import PickerView
from boardgames_qt.app.aid.keyboard import keeping_place, moving_on
from boardgames_qt.app.aid.pad_form import PadForm
from boardgames_qt.app.aid.page_view import PageView
from boardgames_qt.app.aid.players import PlayersPage, colours_of, name_of, title_of
from boardgames_qt.app.aid.reference import Reference
from boardgames_qt.app.aid.scoreboard import Scoreboard
from boardgames_qt.app.aid.stopwatch import Stopwatch
from boardgames_qt.app.desk.menus import Handlers, Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.screen import Screen
from boardgames_qt.app.rulebook import Rulebook
from boardgames_qt.app.widgets.style import button, column, label, large_sheet, named, panel, row, tool_button
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.any_game import OTHER, Pad
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.figures import Figure, figure_at
from boardgames_qt.core.aid.sitting import Answer, Sitting
from boardgames_qt.core.aid.standings import glance
from boardgames_qt.core.aid.tools import Tool
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.storage.files import cause_of, in_file
from boardgames_qt.storage.own_box import keep_figure, own_path, with_figure
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.keyboard import ENTER
from boardgames_qt.tabletop.language import tr, wording
from boardgames_qt.tabletop.paint import qicon

PLAYERS, SCOREBOARD, REFERENCE = "players", "scoreboard", "reference"
COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


@dataclass
class Bookmark:
    """Which tool is open. It outlives the screen, which a change of language replaces."""

    tool: str = ""
    """Until one is chosen, the session opens where its last entry was made."""
    watch: Stopwatch = field(default_factory=Stopwatch)


class AidScreen(Screen):
    entered = Signal()
    """The session differs from what was last saved."""
    follow = Signal()
    review = Signal()
    turned = Signal()
    """Another tool is open."""

    def __init__(self, sitting: Sitting, bookmark: Bookmark, preferences: Preferences, menus: Menus) -> None:
        super().__init__()
        self.sitting, self._bookmark, self._preferences = sitting, bookmark, preferences
        self._tools: dict[str, Tool[Any]] = {tool.id: tool for tool in sitting.aid.tools()}
        self.body = QWidget()
        self._seated = sitting.seats
        self._names: dict[str, str] = {}
        self._primary: blocks.Act | None = None
        # A page is refilled after the handler that made the entry has returned, since its widget may go.
        self._refill = QTimer(self, singleShot=True, interval=0)
        self._refill.timeout.connect(self._fill)
        words = wording(sitting.game.id)
        ours, self._title = sitting.game is not OTHER, label(title_of(sitting), "title")
        self._title.setMaximumWidth(420)
        self._link = button(tr("Send to BG Stats"), menus.actions["bg_stats"].trigger, icon="download")
        self._revise = button(tr("My box's figures"), self._fill, icon="pencil")
        self._revise.setCheckable(True)
        following = button(tr("Follow the table"), self.follow.emit, icon="map")
        top = row(
            tool_button(menus.actions["home"], named=False),
            self._title,
            label(tr("Table aid"), "muted"),
            None,
            self._link,
            self._revise,
            following,
            *(tool_button(menus.actions[name]) for name in ("undo", "redo", *["rules"] * ours, "review")),
            *(tool_button(menus.actions[name], named=False) for name in (*["my_box"] * ours, "phones")),
            margins=(10, 6),
        )
        self._pages = [
            (PLAYERS, tr("Players") if ours else tr("Game and players"), "users"),
            *((tool.id, words.say(tool.title), tool.icon) for tool in self._tools.values()),
            (SCOREBOARD, tr("Scoreboard"), "megaphone"),
            *[(REFERENCE, tr("Reference"), "search")] * ours,
        ]
        self.menu = self._list_tools(preferences.text_scale)
        self._desk_row = row(self.menu, self.body, spacing=0)
        desk = panel("", self._desk_row)
        desk.setStyleSheet(large_sheet(preferences.text_scale))
        layout = column(panel("top", top), desk, spacing=0)
        layout.setStretchFactor(desk, 1)
        self.setLayout(layout)
        following.setHidden(not ours or sitting.game.engine.correct is None)
        self.open_tool(bookmark.tool or (latest.id if (latest := sitting.latest_tool()) else PLAYERS))

    def handlers(self) -> Handlers:
        sitting = self.sitting
        handlers = {
            "undo": self._undo if sitting.can_undo else None,
            "redo": self._redo if sitting.undone else None,
            "review": self.review.emit if sitting.entries else None,
            "carry_on": self._carry_on if self._primary else None,
            "rules": None if sitting.game is OTHER else self._open_rules,
        }
        return {name: handler for name, handler in handlers.items() if handler}

    def take_in(self) -> None:
        """Something has been entered elsewhere."""
        if self._seated != self.sitting.seats:
            self.open_tool(self._bookmark.tool)
        self._refill.start()

    def _open_rules(self) -> None:
        (self.findChild(Rulebook) or Rulebook(self.sitting.game, self)).open_at("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._carry_on()
        elif isinstance(self.body, PageView) and event.key() in ENTER:
            with moving_on(self.body):
                self._present()
        elif isinstance(self.body, PageView) and event.text().isalnum() and not event.modifiers() & COMMANDING:
            self.body.take_typing(event.text())

    def open_tool(self, name: str) -> None:
        self.finish_typing()
        self._bookmark.tool, old = name, self.body
        self.menu.setCurrentIndex(self.menu.model().index([page[0] for page in self._pages].index(name), 0))
        self._revise.setChecked(False)
        self.body, self._seated = self._page_for(name), self.sitting.seats
        self._desk_row.replaceWidget(old, self.body)
        self._desk_row.setStretchFactor(self.body, 1)
        old.hide()
        old.deleteLater()
        self._present()
        self.body.show()
        self.setFocusProxy(self.body.findChild(PickerView) or self.body)
        self.setFocus()
        self.turned.emit()

    def _page_for(self, name: str) -> QWidget:
        if name == PLAYERS:
            pad = self.sitting.pack
            return PlayersPage(self.sitting, self._seat, PadForm(pad, self._use_pad) if isinstance(pad, Pad) else None)
        if name == SCOREBOARD:
            return Scoreboard(self._desk())
        return Reference(self.sitting) if name == REFERENCE else PageView(self._desk(), self._preferences.text_scale)

    def _turn_by(self, steps: int) -> None:
        names = self._listed()
        self.open_tool(names[(names.index(self._bookmark.tool) + steps) % len(names)])

    def _turn_to(self, place: int) -> None:
        for name in self._listed()[place : place + 1]:
            self.open_tool(name)

    def _listed(self) -> list[str]:
        return [page[0] for place, page in enumerate(self._pages) if not self.menu.isRowHidden(place)]

    def _list_tools(self, scale: float) -> QListView:
        menu = named(QListView(wordWrap=True), "tools", spoken=tr("Tools"))
        items = QStandardItemModel(menu)
        items.appendColumn([QStandardItem(qicon(icon), title) for _, title, icon in self._pages])
        for number in range(1, 10):
            QShortcut(f"Ctrl+{number}", self, partial(self._turn_to, number - 1))
        for keys, by in (("Ctrl+PgDown", 1), ("Ctrl+PgUp", -1)):
            QShortcut(keys, self, partial(self._turn_by, by))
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
        words = wording(sitting.game.id, self._names, names)
        ring, colours = partial(self._preferences.speaker.play, "look_back"), colours_of(sitting.seats)
        return Desk(
            sitting.game.id,
            words,
            self._enter,
            self._press,
            self._answer,
            self._refill.start,
            colours,
            self._bookmark.watch,
            ring,
        )

    def _fill(self) -> None:
        with keeping_place(self.body) if isinstance(self.body, PageView) else nullcontext():
            self._present()

    def _present(self) -> None:
        self._refill.stop()
        self._primary, own = None, False
        withheld = self._tools.keys() - {self._bookmark.tool, *(tool.id for tool in self.sitting.tools())}
        for place, (name, *_) in enumerate(self._pages):
            self.menu.setRowHidden(place, name in withheld)
        if isinstance(self.body, PageView):
            page = self.sitting.page(
                self._tools[self._bookmark.tool].fill,
                revising=self._revise.isChecked(),
                mistyped={wrong.field.key for wrong in self.body.wrong_fields()},
            )
            self.body.present(page.blocks)
            acts = (act for block in page.blocks if isinstance(block, blocks.Buttons) for act in block.acts)
            self._primary, own = next((act for act in acts if act.primary), None), page.uses_own_figures
        elif isinstance(self.body, Scoreboard):
            self.body.present(now := glance(self.sitting))
            self._primary = next((act for act in now.onward if act.primary), None)
        self._revise.setVisible(own)
        self._link.setVisible(self.sitting.result() is not None)
        self.commands_changed.emit()

    def finish_typing(self) -> None:
        blank = self.focusWidget()
        if isinstance(blank, Blank):
            blank.editingFinished.emit()

    def _enter(self, changes: Changes) -> None:
        if self.sitting.enter(changes):
            self.entered.emit()
            self._refill.start()

    def _press(self, act: blocks.Act) -> None:
        """The green button acts on the page's figures, so it waits while one of them cannot be read."""
        wrong = self.body.wrong_fields() if isinstance(self.body, PageView) else []
        if act.primary and wrong:
            wrong[0].edit.take_keyboard()
        else:
            self._enter(act.changes)

    def _carry_on(self) -> None:
        self.finish_typing()
        self._fill()
        if self._primary:
            self._press(self._primary)

    def _undo(self) -> None:
        """Typing that has not been entered goes first."""
        blank = self.focusWidget()
        if isinstance(blank, Blank) and blank.unsettled:
            blank.revert()
        else:
            self._rewind(self.sitting.undo)

    def _redo(self) -> None:
        self._rewind(self.sitting.redo)

    def _rewind(self, move: Callable[[], str | Answer]) -> None:
        """It is never done out of sight: if this page stays the same, the one that changes is opened."""
        sitting, tool = self.sitting, self._tools.get(self._bookmark.tool)
        entries, shown = list(sitting.entries), tool and sitting.page(tool.fill).blocks
        step = move()
        if isinstance(step, Answer):
            self._keep_figure(step.path)
        self.entered.emit()
        self._fill()
        if (
            isinstance(step, str)
            and self._bookmark.tool != SCOREBOARD
            and shown == (tool and sitting.page(tool.fill).blocks)
        ):
            changed = sitting.with_entries(max(entries, sitting.entries, key=len)).latest_tool()
            if changed:
                self.open_tool(changed.id)

    def _seat(self, seats: tuple[Seat, ...]) -> None:
        if seats != self.sitting.seats:
            self.sitting.seats = self._seated = seats
            self._refill.start()
            self._preferences.change(aid_seats={**self._preferences.settings.aid_seats, self.sitting.game.id: seats})
            self.entered.emit()

    def _use_pad(self, pad: Pad) -> None:
        if pad != self.sitting.pack:
            self.sitting.pack = pad
            self._title.setText(title_of(self.sitting))
            self.entered.emit()

    def _answer(self, path: str, figure: Figure) -> None:
        sitting = self.sitting
        sitting.answer(path, with_figure(sitting.game, sitting.pack, path, figure))
        self._keep_figure(path)
        self.entered.emit()
        self._refill.start()

    def _keep_figure(self, path: str) -> None:
        """Make the owner's pack say what the session's does."""
        sitting, pack = self.sitting, self.sitting.pack
        self._names.update(pack.names)
        try:
            keep_figure(sitting.game, path, figure_at(pack, path), printed=path in pack.confirmed)
        except (OSError, UserError) as error:
            cause = in_file(own_path(sitting.game.id), cause_of(error))
            self._preferences.failed.emit(
                msg("The figure is used now, but could not be kept for later. {cause}", cause=cause)
            )
