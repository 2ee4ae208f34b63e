"""The map's page: its tools, the board, and the form of what is selected."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox

from boardgames_qt.app.box.bench import Bench, Problem
from boardgames_qt.app.box.canvas import Canvas
from boardgames_qt.app.box.fields import Line
from boardgames_qt.app.box.form import Form
from boardgames_qt.app.box.pages import Page
from boardgames_qt.app.desk.file_dialogs import ask_file
from boardgames_qt.app.widgets.style import button, column, empty, icon_button, label, named, panel, row
from boardgames_qt.app.widgets.wrapping import Wrapping
from boardgames_qt.core.editing.changes import insert, remove
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.packs import Way
from boardgames_qt.storage.files import cause_of, in_file
from boardgames_qt.storage.pack_gifts import PICTURE_BYTES, keep_picture
from boardgames_qt.tabletop.box import Atlas, Tool
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.photographs import developed

PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".bmp")


class MapPage(Page):
    def __init__(self, bench: Bench, atlas: Atlas[Any], scale: float) -> None:
        super().__init__(bench, atlas.tables)
        self._atlas, self._scale = atlas, scale
        self.canvas, self.form = named(Canvas(bench, atlas), spoken=tr("Map")), Form(bench, narrow=True)
        self.canvas.picked.connect(self._after_stroke)
        self.canvas.deleted.connect(self._take_away)
        self._tools, self._offered = Wrapping(), list[Tool]()
        self._how, self._heading = label(style="muted", wrap=True), label(style="title", wrap=True)
        self._remove = icon_button("trash-2", tr("Remove it"), self._take_away)
        self.sheets = named(QComboBox(), spoken=bench.title((atlas.sheets,)) if atlas.sheets else "")
        self.sheets.activated.connect(self._turn_to)
        self._less = icon_button("trash-2", tr("Remove this layout"), self._remove_sheet)
        self._more = icon_button("layers", tr("Add a copy of this layout"), self._copy_sheet)
        self._plain = icon_button("x", tr("Remove the photograph"), partial(bench.set, ("backdrop",), ""))
        photo = button(tr("Photograph…"), self._ask_photograph, icon="image")
        heading = row(self._heading, self._remove, self._more, self._less, spacing=4)
        heading.setStretchFactor(self._heading, 1)
        self._side = panel("", column(self.sheets, heading, self.form, row(photo, self._plain, None, spacing=4)))
        board = column(panel("", self._tools), self._how, beside := row(self.canvas, self._side), spacing=6)
        board.setStretchFactor(beside, 1)
        self.setLayout(board)
        self.sheets.setHidden(not atlas.sheets)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(round(min(250 * self._scale, 0.34 * self.width())))

    def open(self, way: Way) -> None:
        bench, canvas, sheets = self.bench, self.canvas, self._atlas.sheets
        count = len(bench.draft.get((sheets, "items"))) if sheets else 1
        canvas.number = max(0, min(count - 1, int(way[2]) if way[2:] and way[0] == sheets else canvas.number))
        self.sheets.clear()
        self.sheets.addItems([bench.title((sheets, "items", index)) for index in range(count)] if sheets else [])
        self.sheets.setCurrentIndex(canvas.number)
        self._less.setEnabled(count > 1)
        canvas.refresh()
        canvas.chosen = self._key_of(way) or canvas.chosen
        self._offer_tools()
        if not canvas.ways:
            self._take_up(self._offered[1])
        self._show_chosen()

    def follow(self, problems: Sequence[Problem]) -> None:
        here = [each for each in problems if each.map == self.bench.draft.map]
        self.canvas.refresh()
        self.canvas.faulty = {self._key_of(each.way) for each in here} - {""}
        self.form.mark(here)
        self._heading.setText(self.bench.title(self.form.way) if self.form.way else "")
        self.sheets.setItemText(self.canvas.number, self.bench.title(self.bench.place))
        self._plain.setVisible(bool(self.bench.pack.backdrop))
        self._offer_tools()

    def go_to(self, way: Way) -> None:
        self.canvas.setFocus()
        if way != self.bench.place:
            self.form.go_to(way)

    def units(self) -> list[str]:
        return [unit for unit, way in self.bench.units().items() if way[0] in self.tables]

    def use_photograph(self, path: Path) -> None:
        try:
            self.bench.set(("backdrop",), keep_picture(developed(path, PICTURE_BYTES)))
        except (UserError, OSError) as error:
            self.bench.notice.emit(in_file(path, cause_of(error)))

    def _key_of(self, way: Way) -> str:
        return next((key for key, each in self.canvas.ways.items() if way[: len(each)] == each), "")

    def _show_chosen(self) -> None:
        bench, canvas, sheets = self.bench, self.canvas, self._atlas.sheets
        bench.place = (sheets, "items", canvas.number) if sheets else (self.tables[0],)
        self.form.open(canvas.ways.get(canvas.chosen) or self._atlas.whole(bench.sheet(canvas.number)))
        self._remove.setVisible(bool(canvas.chosen))
        for each in (self._more, self._less):
            each.setVisible(bool(sheets) and not canvas.chosen)
        bench.edited.emit()

    def _after_stroke(self, drawn: bool) -> None:
        """What has just been drawn is ready to be typed into."""
        self._show_chosen()
        if drawn and self.form.way and isinstance(next(iter(self.form.fields.values()), None), Line):
            self.form.go_to(self.form.way)

    def _offer_tools(self) -> None:
        tools = list(self._atlas.tools(self.bench.sheet(self.canvas.number)))
        if tools != self._offered:
            self._offered = tools
            self._take_up(next((each for each in tools if each.id == self.canvas.tool.id), tools[0]))

    def _take_up(self, tool: Tool) -> None:
        say, self.canvas.tool = self.bench.words.say, tool
        self._how.setText(say(tool.how))
        empty(self._tools)
        for each in self._offered:
            made = button(say(each.label), partial(self._take_up, each), icon=each.icon)
            self._tools.addWidget(named(made, "lit" if each == tool else ""))

    def _take_away(self) -> None:
        if way := self.canvas.ways.get(self.canvas.chosen):
            self.canvas.chosen = ""
            self.bench.change(self.bench.place, partial(remove, self.bench.draft.schema, way=way))

    def _turn_to(self, index: int) -> None:
        self.canvas.chosen = ""
        self.open((self._atlas.sheets, "items", index))

    def _copy_sheet(self) -> None:
        bench, way = self.bench, (self._atlas.sheets, "items", self.canvas.number + 1)
        bench.change(way, partial(insert, bench.draft.schema, way=way, entry=bench.draft.get(bench.place)))
        self._turn_to(way[2])

    def _remove_sheet(self) -> None:
        self.bench.change(self.bench.place, partial(remove, self.bench.draft.schema, way=self.bench.place))
        self._turn_to(0)

    def _ask_photograph(self) -> None:
        kinds = tr("Pictures ({patterns})", patterns=" ".join(f"*{each}" for each in PICTURES))
        if path := ask_file(self, tr("Photograph…"), kinds):
            self.use_photograph(path)
