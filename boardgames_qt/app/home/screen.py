"""The home screen: the shelf of games, and the games waiting to be continued."""

from collections.abc import Callable, Sequence
from pathlib import Path
from time import time

from PySide6.QtCore import QDateTime, QLocale, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QIcon, QKeyEvent, QPainter, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from boardgames_qt.app.desk.covers import cover
from boardgames_qt.app.desk.group import tonight
from boardgames_qt.app.desk.indexer import Indexer
from boardgames_qt.app.desk.menus import Menus
from boardgames_qt.app.desk.players import players_of
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.screen import Screen
from boardgames_qt.app.widgets.style import button, column, label, named, panel, restyle, row
from boardgames_qt.core.messages import isolated
from boardgames_qt.games import GAMES
from boardgames_qt.progress.ladder import Standing, highest, sitters, standings
from boardgames_qt.storage.index import Listing, unfinished
from boardgames_qt.storage.roster import spellings, who_sat
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import say, tr, wording
from boardgames_qt.tabletop.paint import LEFT, RIGHT, SMOOTH, draw, gradient, moved, qicon, text, text_width
from boardgames_qt.tabletop.shapes import rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views import COVER

BOX = COVER[0], COVER[1] + 92
KEY = Qt.ItemDataRole.UserRole
Index = QModelIndex | QPersistentModelIndex


def paint_box(p: QPainter, game_id: str, ladder: Sequence[Standing] = (), *, lit: bool = False) -> None:
    """A game's cover over its title and blurb, of size BOX, and how far anyone has come in it."""
    game, words = GAMES[game_id], wording(game_id)
    width, foot = COVER
    shape = rounded(QRectF(0, 0, *BOX), 14)
    p.setRenderHints(SMOOTH)
    with moved(p):
        p.setClipPath(shape, Qt.ClipOperation.IntersectClip)
        p.drawPixmap(0, 0, width, foot, cover(game_id))
    draw(p, shape, gradient((0, foot - 70), (0, foot - 2), tint(theme.PANEL, 0), theme.PANEL))
    players = tr("{low}–{high} players", low=game.players[0], high=game.players[-1])
    room = width - 48 - text_width(players, 17)
    text(p, QRectF(18, foot - 26, room, 38), words.say(game.title), 29, align=LEFT, bold=True)
    text(p, QRectF(18, foot - 20, width - 36, 30), players, 17, theme.ACCENT, RIGHT)
    blurb = QRectF(18, foot + 18, width - 36, BOX[1] - foot - 26)
    text(p, blurb, words.say(game.blurb), 18, "#c9d5e3", Qt.AlignmentFlag.AlignLeft, wrap=True)
    draw(p, shape, None, theme.ACCENT if lit else theme.LINE, 3 if lit else 2)
    if top := highest(ladder):
        from boardgames_qt.app.desk.rungs import Peg

        said = " · ".join(map(words.say, filter(None, (top.rung.done, top.best))))
        draw(
            p,
            rounded(QRectF(10, 10, min(width - 20, max(24 * len(ladder), text_width(said, 15)) + 20), 54), 10),
            tint(theme.NIGHT, 0.86),
        )
        for place, each in enumerate(ladder):
            Peg(each.reached).paint_at(p, 30 + 24 * place, 26, 1.15)
        text(p, QRectF(20, 39, width - 40, 20), said, 15, align=LEFT)


class _Boxes(QStyledItemDelegate):
    def __init__(self, shelf: QListView) -> None:
        super().__init__(shelf)
        self._shelf = shelf
        self.ladders: dict[str, list[Standing]] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._shelf.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        lit = bool(option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus))
        scale = (option.rect.width() - 18) / BOX[0]
        with moved(painter, option.rect.left() + 3, option.rect.top() + 3, scale):
            paint_box(painter, index.data(KEY), self.ladders.get(index.data(KEY), ()), lit=lit)


class _Picker(QListView):
    """A list in which one click, or Enter, picks."""

    def __init__(self, name: str, items: list[QStandardItem], pick: Callable[[str], None]) -> None:
        super().__init__()
        named(self, "bare", spoken=name)
        self._pick = pick
        self.items = QStandardItemModel(self)
        self.items.appendColumn(items)
        self.setModel(self.items)
        self.setMouseTracking(True)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda index: pick(index.data(KEY)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self._pick(self.currentIndex().data(KEY))
        else:
            super().keyPressEvent(event)


class _Shelf(_Picker):
    def __init__(self, pick: Callable[[str], None]) -> None:
        super().__init__(
            tr("Games"), [_item(wording(game.id).say(game.title), game.id) for game in GAMES.values()], pick
        )
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.boxes = _Boxes(self)
        self.setItemDelegate(self.boxes)

    def show_ladders(self, listings: Sequence[Listing]) -> None:
        for place, game in enumerate(GAMES.values()):
            ladder = self.boxes.ladders[game.id] = standings(game, sitters(game.id, listings))
            reached = [wording(game.id).say(top.rung.done)] if (top := highest(ladder)) else []
            self.items.item(place).setAccessibleDescription("".join(reached))
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """As large as lets every box be seen at once."""
        count, shape = len(GAMES), BOX[1] / BOX[0]
        fits = (
            min((self.width() - 14) / across, (self.height() - 8) / -(-count // across) / shape - 10)
            for across in range(1, count + 1)
        )
        width = int(max(260, min(560, max(fits))))
        self.setGridSize(QSize(width, round((width - 18) * shape) + 18))
        super().resizeEvent(event)


class HomeScreen(Screen):
    game_picked = Signal(str)
    aid_picked = Signal(str)
    file_picked = Signal(object)

    def __init__(self, preferences: Preferences, menus: Menus) -> None:
        super().__init__()
        self.shelf, self._preferences = _Shelf(self._pick), preferences
        self._heading = label(style="display")
        self._modes = {
            False: button(tr("Play on screen"), lambda: self._set_mode(at_table=False), icon="dices"),
            True: button(tr("Table aid"), lambda: self._set_mode(at_table=True), icon="box"),
        }
        self._set_mode(at_table=False)
        self.saved = _Picker(tr("Continue"), [], lambda row: self.file_picked.emit(self._listed[int(row)].path))
        self.saved.setIconSize(QSize(80, 52))
        self.saved.setSpacing(4)
        self.saved.setStyleSheet(
            f"QListView::item {{ padding: 6px; border-radius: 8px; }}"
            f"QListView::item:hover {{ background: {theme.RAISED}; }}"
        )
        self._nothing = label(
            tr("Games save themselves after every move. Any that you leave will wait here."), "muted", wrap=True
        )
        self._listed: list[Listing] = []
        self._elsewhere = list(map(Path, preferences.settings.opened))
        self._indexer = Indexer(self)
        self._indexer.changed.connect(self._list_saved)
        self._indexer.refresh()
        everything = button(tr("Library"), menus.actions["library"].trigger, icon="library-big")
        top = row(label(tr("Continue"), "title"), None, everything)
        self.group = label(style="muted", wrap=True)
        people = row(
            label(tr("Tonight's group"), "title"), None, button(tr("Change…"), self._choose_group, icon="users")
        )
        other = button(tr("Score any other game"), lambda: self.aid_picked.emit("other"), icon="pencil")
        evening = panel("card", column(people, self.group, other, margins=(16, 14)))
        better = button(tr("Getting better"), menus.actions["progress"].trigger, icon="trophy")
        side = panel(
            "", column(evening, better, panel("card", column(top, self._nothing, self.saved, margins=(16, 16))))
        )
        self._show_group()
        side.setFixedWidth(round(370 * preferences.text_scale))
        settings = button(tr("Settings"), lambda: menus.settings.popup(QCursor.pos()), icon="settings")
        opener = button(tr("Open…"), menus.actions["open"].trigger, icon="folder-open")
        heading = row(self._heading, None, *self._modes.values(), label("  "), opener, settings)
        self.setLayout(column(heading, row(self.shelf, side), spacing=22, margins=(32, 24)))
        self.setFocusProxy(self.shelf)

    def leave(self) -> None:
        self._indexer.stop()

    def _list_saved(self) -> None:
        self.shelf.show_ladders(self._indexer.index.listings)
        listed = unfinished(self._indexer.index.listings, self._elsewhere)
        if listed != self._listed:
            self._listed = listed
            self.saved.items.clear()
            self.saved.items.appendColumn([self._saved_item(each, str(row)) for row, each in enumerate(listed)])
        if problem := self._indexer.index.problem:
            self._nothing.setText(say(problem))
            restyle(self._nothing, "warning")
        self._nothing.setHidden(bool(listed) and not problem)

    def _show_group(self) -> None:
        names = tr(", ").join(isolated(seat.name) for seat in tonight(self._preferences.settings))
        self.group.setText(names or tr("Say once who is here, for every game."))

    def _choose_group(self) -> None:
        from boardgames_qt.app.home.group_dialog import GroupDialog

        def keep() -> None:
            self._preferences.change(group=tuple(dialog.group), group_chosen=time())
            self._show_group()

        listings = sorted(self._indexer.index.listings, key=lambda listing: -listing.played)
        names = spellings(listings)
        roster = dict.fromkeys(names[who] for listing in listings for who in who_sat(listing.seats) if who.name)
        dialog = GroupDialog(self._preferences.settings.group, list(roster), self)
        dialog.accepted.connect(keep)
        dialog.open()

    def _pick(self, game: str) -> None:
        (self.aid_picked if self._at_table else self.game_picked).emit(game)

    def _set_mode(self, *, at_table: bool) -> None:
        self._at_table = at_table
        self._heading.setText(tr("Which box is on the table?") if at_table else tr("What shall we play?"))
        for mode, widget in self._modes.items():
            restyle(widget, "lit" if mode == at_table else "")

    def _saved_item(self, listing: Listing, key: str) -> QStandardItem:
        when = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(listing.saved)), QLocale.FormatType.ShortFormat)
        if not listing.game:
            item = _item("\n".join((tr("This file cannot be read"), isolated(listing.name), when)), key)
            item.setIcon(qicon("triangle-alert", theme.COSTLY))
            return item
        ours = listing.game in GAMES
        game = (
            wording(listing.game).say(GAMES[listing.game].title)
            if ours
            else isolated(listing.game_name) or tr("Score pad")
        )
        if listing.physical:
            title = tr("{game} · table aid", game=game)
            names = tr(", ").join(isolated(seat.name) for seat in listing.seats if seat.name)
        else:
            title = tr("{game} · turn {number}", game=game, number=max(1, listing.turns))
            names = tr(", ").join(player.name for player in players_of(listing.seats))
        item = _item("\n".join(filter(None, (isolated(listing.title), title, names, when))), key)
        item.setIcon(QIcon(cover(listing.game)) if ours else qicon("pencil", theme.MUTED))
        return item


def _item(words: str, key: str) -> QStandardItem:
    item = QStandardItem(words)
    item.setData(key, KEY)
    return item
