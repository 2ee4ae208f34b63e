"""My box: the pack's tables down the side, one of them open, and what is left to do."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QListWidgetItem

from boardgames_qt.app.box.bench import Bench, Problem
from boardgames_qt.app.box.fields import one_line
from boardgames_qt.app.box.keyboard import is_letter, tab
from boardgames_qt.app.box.map_page import PICTURES, MapPage
from boardgames_qt.app.box.maps import Maps
from boardgames_qt.app.box.marks import in_figures, least_sure, mark
from boardgames_qt.app.box.pages import DeckPage, FiguresPage, Page
from boardgames_qt.app.box.trial import Trial
from boardgames_qt.app.desk.file_dialogs import ask_where
from boardgames_qt.app.desk.menus import Handlers, Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.screen import Screen
from boardgames_qt.app.widgets.questions import confirm_loss
from boardgames_qt.app.widgets.style import button, column, icon_button, label, named, panel, row, tool_button
from boardgames_qt.core.messages import Verbatim, msg
from boardgames_qt.core.packs import Items, Way
from boardgames_qt.core.provenance import Source, source_of, tally
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.files import cause_of, in_file
from boardgames_qt.storage.pack_gifts import SUFFIX, write_gift
from boardgames_qt.storage.packs import PackFile
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.paint import qicon

PROBLEM_ROWS = 4


class BoxScreen(Screen):
    done = Signal()

    def __init__(self, bench: Bench, preferences: Preferences, menus: Menus) -> None:
        super().__init__()
        self.bench, self._scale = bench, preferences.text_scale
        self._problems: list[Problem] = []
        self._sections = self._list_sections()
        self.page = Page(bench, ())
        self.name = named(QLineEdit(maxLength=80, placeholderText=tr("My box")), spoken=tr("The pack's name"))
        self.name.setMaximumWidth(round(260 * self._scale))
        self.name.setToolTip(tr("The pack's name"))
        self._unnamed = bench.game.shipped_pack().name
        self.name.textEdited.connect(lambda text: bench.set(("name",), one_line(text) or self._unnamed, typing=True))
        self.maps = Maps(bench, bench.box.atlas) if bench.box.atlas else None
        self.tables = named(QListWidget(), "sections", spoken=tr("Components"))
        self.tables.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.tables.setWordWrap(True)
        self.tables.addItems([""] * len(self._sections))
        self.tables.currentRowChanged.connect(self._turn_to)
        self.problems = named(QListWidget(), "findings", spoken=tr("Problems"))
        self.problems.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for picked in (self.problems.itemClicked, self.problems.itemActivated):
            picked.connect(lambda item: self._go_to_problem(self.problems.row(item)))
        self.status, self.left = label(style="muted", wrap=True), label(style="muted", wrap=True)
        self.own = QCheckBox(tr("From my box"))
        self.own.clicked.connect(lambda on: self._confirm(own=on))
        self._onward = button(tr("Confirm, and go on"), self._carry_on, primary=True, icon="check")
        self._try = button(tr("Try it"), self._open_trial, icon="bot")
        self._arrange(menus)
        bench.reshaped.connect(self._reopen)
        bench.edited.connect(self._follow)
        self._open(bench.place or next(iter(self._left().values()), (self._sections[0][0],)))

    def handlers(self) -> Handlers:
        draft = self.bench.draft
        handlers = {
            "undo": (lambda: self._rewind(draft.undo)) if draft.undos else None,
            "redo": (lambda: self._rewind(draft.redo)) if draft.redos else None,
            "carry_on": self._carry_on,
        }
        return {name: handler for name, handler in handlers.items() if handler}

    def event(self, event: QEvent) -> bool:
        if is_letter(event):
            event.accept()
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(round(min(250 * self._scale, 0.22 * self.width())))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.page.go_to(self.bench.place)

    def focusNextPrevChild(self, forward: bool) -> bool:
        tab(self, forward=forward)
        return True

    def finish_typing(self) -> None:
        self.bench.save()

    def leave(self) -> None:
        self.bench.reshaped.disconnect(self._reopen)
        self.bench.edited.disconnect(self._follow)
        for trial in self.findChildren(Trial):
            trial.reject()

    def take_file(self, path: Path) -> bool:
        atlas = self.bench.box.atlas
        if atlas is None or path.suffix.lower() not in PICTURES:
            return False
        self._open((atlas.tables[0],))
        assert isinstance(self.page, MapPage)
        self.page.use_photograph(path)
        return True

    def give(self, path: Path) -> None:
        """A pack with no name takes the file's, or the friend would see it as their own box."""
        data = self.bench.draft.data
        name = path.stem[: self.name.maxLength()] if data["name"] == self._unnamed else data["name"]
        try:
            write_gift(path, data | {"name": name.encode(errors="replace").decode()})
        except OSError as error:
            self.bench.notice.emit(in_file(path, cause_of(error)))
        else:
            self.bench.notice.emit(
                msg("Saved as {file}. Your friend drops it on their window.", file=Verbatim(path.name))
            )

    def _list_sections(self) -> list[tuple[str, ...]]:
        """The map's tables make one, where the first of them stands."""
        mapped = self.bench.box.atlas.tables if self.bench.box.atlas else ()
        return list(dict.fromkeys(mapped if name in mapped else (name,) for name in self.bench.pack.tables()))

    def _arrange(self, menus: Menus) -> None:
        self._give = icon_button("gift", tr("Save as one file, to give to a friend…"), self._ask_give)
        top = row(
            label(self.bench.words.say(self.bench.game.title), "title"),
            self.name,
            None,
            *(tool_button(menus.actions[name], named=False) for name in ("undo", "redo")),
            self._try,
            self._give,
            icon_button("recycle", tr("Start again from our components"), self._ask_start_again),
            button(tr("Done"), self.done.emit),
            spacing=8,
            margins=(12, 6),
        )
        self._side = panel("bar", column(*filter(None, [self.maps]), self.tables, self.left, spacing=8, margins=(8, 8)))
        foot = row(self.status, self.own, self._onward, spacing=14)
        foot.setStretchFactor(self.status, 1)
        self._desk = column(self.page)
        work = column(desk := panel("", self._desk), self.problems, foot, spacing=8, margins=(14, 10))
        work.setStretchFactor(desk, 1)
        self.setLayout(column(panel("top", top), row(self._side, work, spacing=0), spacing=0))

    def _left(self) -> dict[str, Way]:
        bench = self.bench
        return {unit: way for unit, way in bench.units().items() if source_of(bench.pack, unit) is Source.OURS}

    def _turn_to(self, index: int) -> None:
        tables = self._sections[index]
        self._open(next((way for way in self._left().values() if way[0] in tables), (tables[0],)))

    def _open(self, way: Way) -> None:
        bench, atlas = self.bench, self.bench.box.atlas
        tables = next((each for each in self._sections if way[:1] and way[0] in each), None)
        if tables is None:
            tables, way = next((each, bench.place) for each in self._sections if bench.place[0] in each)
        if tables != tuple(self.page.tables):
            old = self.page
            if atlas and tables == atlas.tables:
                self.page = MapPage(bench, atlas, self._scale)
            elif isinstance(getattr(bench.pack, tables[0]), Items):
                self.page = DeckPage(bench, tables[0], self._scale)
            else:
                self.page = FiguresPage(bench, tables[0])
            self._desk.replaceWidget(old, self.page)
            old.hide()
            old.deleteLater()
            self.page.show()
        self.tables.blockSignals(True)
        self.tables.setCurrentRow(self._sections.index(tables))
        self.tables.blockSignals(False)
        self.page.open(way)
        self._follow()

    def _reopen(self) -> None:
        self._open(self.bench.place)

    def _follow(self) -> None:
        bench, pack = self.bench, self.bench.pack
        self._problems = bench.problems()
        self.page.follow(self._problems)
        faulty = {each.way[0] for each in self._problems if each.way and each.map == bench.draft.map}
        for index, tables in enumerate(self._sections):
            counts = sum((tally(pack, name) for name in tables), Counter[Source]())
            title = tr("Map") if bench.box.atlas and tables == bench.box.atlas.tables else bench.title(tables)
            self.tables.item(index).setText(f"{title}\n{in_figures(counts) or tr('Nothing entered')}")
            at_fault = bool(faulty & set(tables))
            icon = mark(least_sure(counts), faulty=at_fault)[0] if counts or at_fault else qicon("dot", theme.MUTED)
            self.tables.item(index).setIcon(icon)
        if self.maps:
            self.maps.follow()
        if (one_line(self.name.text()) or self._unnamed) != pack.name:
            self.name.setText("" if pack.name == self._unnamed else bench.words.text(pack.name))
        shown, left = Counter(source_of(pack, unit) for unit in self.page.units()), len(self._left())
        self.status.setText(mark(least_sure(shown))[1] if shown else "")
        self.own.setChecked(least_sure(shown) is Source.OWN)
        self.own.setEnabled(bool(shown))
        self._onward.setEnabled(left > 0)
        self.left.setText(tr("%n stand-in(s) left.", n=left) if left else tr("No stand-in is left."))
        for each in (self._try, self._give):
            each.setEnabled(not self._problems)
        self._list_problems()
        self.commands_changed.emit()

    def _list_problems(self) -> None:
        bench, top = self.bench, self.problems.verticalScrollBar().value()
        self.problems.clear()
        for each in self._problems:
            where = (
                each.where
                if each.map == bench.draft.map
                else f"{tr('Map {number}', number=each.map + 1)} · {each.where}"
            )
            words = tr("{field}: {cause}", field=where or tr("The pack's name"), cause=each.cause)
            self.problems.addItem(QListWidgetItem(qicon("triangle-alert", theme.COSTLY), words))
        for warning in () if self._problems else bench.pack.warnings():
            self.problems.addItem(QListWidgetItem(qicon("eye", theme.MUTED), bench.words.say(warning)))
        rows = min(PROBLEM_ROWS, self.problems.count())
        self.problems.setVisible(rows > 0)
        self.problems.setFixedHeight(rows * max(0, self.problems.sizeHintForRow(0)) + 4)
        self.problems.verticalScrollBar().setValue(top)

    def _go_to_problem(self, index: int) -> None:
        for each in self._problems[index : index + 1]:
            self.bench.draft.turn_to(each.map)
            self._open(each.way)
            self.page.go_to(each.way)

    def _confirm(self, *, own: bool) -> None:
        self.bench.draft.confirm(self.bench.place, self.page.units(), own=own)
        self.bench.touch(reshaping=False)

    def _carry_on(self) -> None:
        """To the next stand-in, round the end if need be."""
        shown, units = self.page.units(), list(self.bench.units())
        if self._left().keys() & set(shown):
            self._confirm(own=True)
        after, left = max(map(units.index, shown), default=-1) + 1, self._left()
        if way := next((left[unit] for unit in units[after:] + units[:after] if unit in left), None):
            self._open(way)
            self.page.go_to(way)

    def _rewind(self, move: Callable[[], Way]) -> None:
        self._open(way := move())
        if way[:1] and way[0] in self.bench.pack.tables():
            self.page.go_to(way)
        self.bench.touch(reshaping=False)

    def _ask_start_again(self) -> None:
        question = tr("Replace all that was entered in this pack with our components?")
        detail = tr("You can undo this only until you leave My box.")
        confirm_loss(self, question, detail, tr("Start again from our components"), self._start_again)

    def _start_again(self) -> None:
        self.bench.draft.start_again(PackFile(pack_path(self.bench.game.id)).data)
        self.bench.touch()

    def _open_trial(self) -> None:
        Trial(self.bench.game, self.bench.pack, self).open()

    def _ask_give(self) -> None:
        name = self.bench.game.id + SUFFIX
        if path := ask_where(self, tr("Save a pack"), name, tr("Packs with their pictures (*.bgpack)")):
            self.give(path)
