"""A form for one component or table, made from its schema, with each problem at its field."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLabel, QLayout, QScrollArea, QWidget

from boardgames_qt.app.box.bench import Bench, Problem
from boardgames_qt.app.box.fields import Line, field_for
from boardgames_qt.app.widgets.style import button, column, icon_button, label, named, panel, row
from boardgames_qt.app.widgets.wrapping import Wrapping
from boardgames_qt.core.editing.cells import is_figures
from boardgames_qt.core.editing.changes import insert, remove
from boardgames_qt.core.editing.schema import Group, Node, Number, Pick, Several
from boardgames_qt.core.packs import Way
from boardgames_qt.tabletop.language import tr

LABEL_WIDTH, WIDEST = 190, 720
BESIDE = 400
"""In a narrower form, labels stand above their fields."""
Wrap = QFormLayout.RowWrapPolicy


class Form(QScrollArea):
    def __init__(self, bench: Bench, *, narrow: bool = False) -> None:
        super().__init__(widgetResizable=True)
        self._bench, self._narrow = bench, narrow
        self.way: Way | None = None
        self.fields: dict[Way, QWidget] = {}
        self.notes: dict[Way, QLabel] = {}
        self._unread: dict[Way, str] = {}
        self._rows: QFormLayout | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def open(self, way: Way | None) -> None:
        """Made again for the same way, it keeps its place and the keyboard's."""
        same, top = way == self.way, self.verticalScrollBar().value()
        focused = next((key for key, each in self.fields.items() if each is self.window().focusWidget()), None)
        before, self._rows = self.fields, None
        self.way, self.fields, self.notes, self._unread = way, {}, {}, {}
        parts = [self._note(way), self._editor(way, self._bench.draft.schema.at(way), "")] if way else []
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(page := panel("", column(*parts, None, spacing=6, margins=(4, 2))))
        page.setMaximumWidth(WIDEST)
        page.show()
        self.verticalScrollBar().setValue(top if same else 0)
        if same and focused:
            self.go_to(focused)
            if isinstance(new := self.fields.get(focused), Line) and isinstance(was := before[focused], Line):
                new.go_on_from(was)

    def go_to(self, way: Way) -> None:
        """The first field on or under that way takes the keyboard."""
        if found := next((each for key, each in self.fields.items() if key[: len(way)] == way), None):
            found.setFocus(Qt.FocusReason.TabFocusReason)
            self.ensureWidgetVisible(found)

    def mark(self, problems: Sequence[Problem]) -> None:
        causes = {way: [cause] for way, cause in self._unread.items() if cause}
        for each in (each for each in problems if each.map == self._bench.draft.map):
            causes.setdefault(self._nearest(each.way), []).append(each.cause)
        for way, note in self.notes.items():
            note.setText("\n".join(dict.fromkeys(causes.get(way, ()))))
            note.setVisible(way in causes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        if self._rows:
            beside = self.width() >= BESIDE
            self._rows.setRowWrapPolicy(Wrap.WrapLongRows if beside else Wrap.WrapAllRows)
            self._rows.setVerticalSpacing(9 if beside else 4)

    def _nearest(self, way: Way) -> Way:
        return next((way[:end] for end in range(len(way), 0, -1) if way[:end] in self.notes), ())

    def _complain(self, way: Way, cause: str) -> None:
        if self._unread.get(near := self._nearest(way), "") != cause:
            self._unread[near] = cause
            self._bench.edited.emit()

    def _note(self, way: Way) -> QLabel:
        self.notes[way] = label(style="warning", wrap=True)
        self.notes[way].hide()
        return self.notes[way]

    def _editor(self, way: Way, node: Node, spoken: str) -> QWidget | QLayout:
        if isinstance(node, Group):
            return self._optional(way, node, spoken) if node.optional else self._group(way, node, spoken)
        if isinstance(node, Several) and not is_figures(node):
            return self._several(way, node, spoken)
        made = self.fields[way] = field_for(self._bench, way, node, spoken, partial(self._complain, way))
        return row(made, None) if isinstance(node, Number) else made

    def _group(self, way: Way, node: Group, spoken: str) -> QLayout:
        say, value = self._bench.words.say, self._bench.draft.get(way)
        shown = {key: each for key, each in node.shown().items() if self._has_use((*way, key), each, value)}
        titles = {key: say(each.label.text) for key, each in shown.items() if each.label.text}
        names = {
            key: tr("{group}: {field}", group=spoken, field=text) if spoken else text for key, text in titles.items()
        }
        if way != self.way and all(isinstance(each, Number | Pick) for each in shown.values()):
            beside = Wrapping()
            for key, each in shown.items():
                editor = self._editor((*way, key), each, names[key])
                beside.addWidget(panel("", column(label(titles[key], "reason"), editor, spacing=1)))
            return beside
        rows, stacked = QFormLayout(verticalSpacing=4, horizontalSpacing=12), self._narrow or way != self.way
        if not stacked:
            self._rows = rows
            self._fit()
        for key, each in shown.items():
            title = label(titles[key], wrap=True)
            if not stacked:
                title.setFixedWidth(min(LABEL_WIDTH, title.fontMetrics().horizontalAdvance(titles[key]) + 12))
            note, hint = (
                self._note((*way, key)),
                [label(say(each.label.hint), "reason", wrap=True)] if each.label.hint else [],
            )
            field = column(self._editor((*way, key), each, names[key]), *hint, note, spacing=3)
            rows.addRow(column(title, field, spacing=4)) if stacked else rows.addRow(title, field)
        return rows

    def _has_use(self, way: Way, node: Node, holder: Any) -> bool:
        """One that has none is still shown while it holds something."""
        return node.label.when is None or node.label.when(holder) or self._bench.draft.get(way) != node.blank()

    def _optional(self, way: Way, node: Group, spoken: str) -> QLayout:
        present = self._bench.draft.get(way) is not None
        tick = self.fields[way] = named(QCheckBox(), spoken=spoken)
        tick.setChecked(present)
        tick.clicked.connect(lambda on: self._bench.set(way, node.filled() if on else None))
        return column(tick, *[self._group(way, node, spoken)] if present else [], spacing=4)

    def _several(self, way: Way, node: Several, spoken: str) -> QLayout:
        bench, lines = self._bench, column(spacing=5)
        count, schema = len(bench.draft.get(way)), bench.draft.schema
        for index in range(count):
            entry, name = (*way, index), f"{spoken} {index + 1}"
            note = self._note(entry)
            body = column(self._editor(entry, node.item, name), note, spacing=3)
            take = partial(bench.change, way, partial(remove, schema, way=entry))
            away = icon_button("x", tr("Remove {name}", name=name), take)
            away.setEnabled(count > node.low)
            line = row(body, column(away, None), spacing=4, margins=(8, 6) if isinstance(node.item, Group) else (0, 0))
            line.setStretchFactor(body, 1)
            lines.addWidget(panel("recap" if isinstance(node.item, Group) else "", line))
        if count < node.high:
            add = partial(bench.change, way, partial(insert, schema, way=(*way, count), entry=node.item.blank()))
            more = self.fields[*way, count] = named(
                button(tr("Add"), add, icon="plus"), spoken=tr("Add to {name}", name=spoken)
            )
            lines.addLayout(row(more, None))
        return lines
