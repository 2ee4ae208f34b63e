"""The pages for a table: its figures in a form, or its components in a list beside one."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStackedWidget, QWidget

from boardgames_qt.app.box.bench import Bench, Problem
from boardgames_qt.app.box.form import Form
from boardgames_qt.app.box.grid import Grid
from boardgames_qt.app.box.marks import mark_of
from boardgames_qt.app.box.preview import Preview
from boardgames_qt.app.widgets.style import button, column, icon_button, label, named, panel, restyle, row
from boardgames_qt.core.editing.changes import insert, remove
from boardgames_qt.core.editing.schema import Group
from boardgames_qt.core.pack_maps import Data
from boardgames_qt.core.packs import MAX_ITEMS, Way
from boardgames_qt.tabletop.language import tr

ADD_KEY = "Ctrl+I"


class Page(QWidget):
    """It keeps `Bench.place` up to date, and says so with `Bench.edited`."""

    def __init__(self, bench: Bench, tables: Sequence[str]) -> None:
        super().__init__()
        self.bench, self.tables = bench, tables

    def open(self, way: Way) -> None:
        """Show that place as the draft has it now."""
        raise NotImplementedError

    def follow(self, problems: Sequence[Problem]) -> None:
        """After any change."""
        raise NotImplementedError

    def go_to(self, way: Way) -> None:
        """Put the keyboard at that field."""
        for form in self.findChildren(Form):
            form.go_to(way)

    def units(self) -> list[str]:
        """Those that are on show, which "From my box" is about."""
        return [unit for unit, way in self.bench.units().items() if way == self.bench.place[: len(way)]]


class FiguresPage(Page):
    def __init__(self, bench: Bench, table: str) -> None:
        super().__init__(bench, [table])
        self.form, self.preview = Form(bench), Preview(bench)
        body = row(self.form, self.preview)
        body.setStretch(0, 2)
        body.setStretch(1, 1)
        self.setLayout(column(label(bench.title((table,)), "title"), body))
        self.preview.setVisible(table in bench.box.previews)

    def open(self, way: Way) -> None:
        self.bench.place = way[:1]
        self.form.open(way[:1])

    def follow(self, problems: Sequence[Problem]) -> None:
        self.form.mark(problems)
        self.preview.show_at(self.form.way)


class DeckPage(Page):
    def __init__(self, bench: Bench, table: str, scale: float) -> None:
        super().__init__(bench, [table])
        self._items: Way = table, "items"
        self.list = named(QListWidget(), "findings", spoken=bench.title((table,)))
        self._scale = scale
        self.list.setIconSize(QSize(15, 15))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._pick)
        self.form, self.preview, self.grid = Form(bench), Preview(bench), Grid(bench, table)
        self.grid.picked.connect(self._pick)
        self._warning = label(style="warning", wrap=True)
        self._add = button(tr("Add"), self._add_blank, icon="plus")
        adding = QShortcut(QKeySequence(ADD_KEY), self, self._add_blank, autoRepeat=False)
        self._add.setToolTip(adding.key().toString(QKeySequence.SequenceFormat.NativeText))
        self._copy = icon_button("layers", tr("Add a copy"), self._add_copy)
        self._remove = icon_button("trash-2", tr("Remove it"), self._take_away)
        self._paste = button(tr("Paste"), self.grid.paste)
        self._as_table = button(tr("As a table"), self._switch, icon="file-spreadsheet")
        self._as_table.setCheckable(True)
        self._as_table.setChecked(bench.as_table)
        shifts = [
            named(button(arrow, partial(self._shift, by)), "icon", spoken=name)
            for arrow, name, by in (("↑", tr("Move it earlier"), -1), ("↓", tr("Move it later"), 1))
        ]
        order = row(label(tr("Reorder"), "reason"), *shifts, None, spacing=4)
        cards = row(column(self.list, order, spacing=4), self.form, self.preview)
        cards.setStretch(1, 5)
        cards.setStretch(2, 3)
        self._views = QStackedWidget()
        self._views.addWidget(panel("", cards))
        self._views.addWidget(self.grid)
        self._views.addWidget(panel("", column(label(self._invitation(), "muted", wrap=True), None)))
        title = label(bench.title((table,)), "title", wrap=True)
        top = row(title, self._paste, self._add, self._copy, self._remove, self._as_table, spacing=6)
        top.setStretchFactor(title, 1)
        self.setLayout(column(top, self._warning, self._views))
        self.preview.setVisible(table in bench.box.previews)

    @property
    def _count(self) -> int:
        return len(self.bench.draft.get(self._items))

    @property
    def _chosen(self) -> Way | None:
        return self.bench.place[:3] if self.bench.place[2:] else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.list.setFixedWidth(round(min(190 * self._scale, 0.24 * self.width())))

    def open(self, way: Way) -> None:
        index = min(self._count - 1, int(way[2]) if way[2:] else 0)
        self.bench.place = (*self._items, index) if index >= 0 else self._items
        self.list.blockSignals(True)
        while self.list.count() != self._count:
            self.list.addItem(QListWidgetItem()) if self.list.count() < self._count else self.list.takeItem(0)
        self.list.setCurrentRow(index)
        self.list.blockSignals(False)
        self._views.setCurrentIndex(1 if self.bench.as_table else 0 if self._count else 2)
        self._paste.setVisible(self.bench.as_table)
        restyle(self._as_table, "lit" if self.bench.as_table else "")
        self.grid.open(index) if self.bench.as_table else self.form.open(self._chosen)

    def follow(self, problems: Sequence[Problem]) -> None:
        bench = self.bench
        here = [each for each in problems if each.map == bench.draft.map and each.way[:1] == self._items[:1]]
        units, faulty = {way: unit for unit, way in bench.units().items()}, {each.way[:3] for each in here}
        for index in range(self.list.count()):
            way, item = (*self._items, index), self.list.item(index)
            icon, status = mark_of(bench.pack, units.get(way, f"{way[0]}.items"), faulty=way in faulty)
            item.setText(bench.title(way))
            item.setIcon(icon)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, status)
        self._warning.setText("\n".join(each.cause for each in here if not each.way[2:]))
        self._warning.setVisible(bool(self._warning.text()))
        self._add.setEnabled(self._count < MAX_ITEMS)
        self._copy.setEnabled(0 < self._count < MAX_ITEMS)
        self._remove.setEnabled(self._count > 0)
        self.form.mark(here)
        self.grid.mark(here)
        self.preview.show_at(self._chosen)

    def go_to(self, way: Way) -> None:
        self.grid.go_to(way) if self.bench.as_table else self.form.go_to(way)

    def units(self) -> list[str]:
        ways = {(*self._items, index) for index in self._rows()} | {self._items[:1]}
        return [unit for unit, way in self.bench.units().items() if way in ways]

    def _invitation(self) -> str:
        entry = self.bench.draft.schema.at((*self._items, 0))
        fields = entry.shown().values() if isinstance(entry, Group) else ()
        hints = [self.bench.words.say(each.label.hint) for each in fields if each.label.hint]
        how = tr("Nothing is entered yet. Press “Add”, or “As a table” to paste from a spreadsheet.")
        return "\n\n".join([how, *hints * (len(fields) == 1)])

    def _rows(self) -> list[int]:
        return self.grid.rows() if self.bench.as_table else [int(way[2])] if (way := self._chosen) else []

    def _pick(self, index: int) -> None:
        self.bench.place = (*self._items, index) if 0 <= index < self._count else self.bench.place
        if not self.bench.as_table:
            self.form.open(self._chosen)
        self.bench.edited.emit()

    def _switch(self) -> None:
        self.bench.as_table = self._as_table.isChecked()
        self.open(self.bench.place)
        self.go_to(self.bench.place)
        self.bench.edited.emit()

    def _add_blank(self) -> None:
        self._insert(self._count, self.bench.draft.schema.at((*self._items, 0)).blank())

    def _add_copy(self) -> None:
        if way := self._chosen:
            self._insert(int(way[2]) + 1, self.bench.draft.get(way))

    def _insert(self, index: int, entry: object) -> None:
        bench, way = self.bench, (*self._items, index)

        def alter(data: Data) -> None:
            insert(bench.draft.schema, data, way, entry)
            if bench.box.atlas:
                bench.box.atlas.adopt(bench.sheet(), data, way)

        if bench.change(way, alter):
            self.open(way)
            self.go_to(way)

    def _shift(self, by: int) -> None:
        def alter(data: Data) -> None:
            entries = data[self.tables[0]]["items"]
            entries.insert(index + by, entries.pop(index))

        index = self.list.currentRow()
        if 0 <= index + by < self._count and self.bench.change((*self._items, index), alter):
            self.open((*self._items, index + by))

    def _take_away(self) -> None:
        ways = [(*self._items, index) for index in sorted(self._rows(), reverse=True)]
        takes = [partial(remove, self.bench.draft.schema, way=way) for way in ways]
        if ways and self.bench.change(ways[-1], lambda data: [take(data) for take in takes]):
            self.open(ways[-1])
