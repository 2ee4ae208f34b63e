"""The blocks that take an entry."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPushButton, QSizePolicy, QWidget

from boardgames_qt.app.aid.desk import BlockView, Desk
from boardgames_qt.app.aid.outputs import CELL_SHARE, LABEL_SHARE, shared_width
from boardgames_qt.app.aid.wrapping import Wrapping
from boardgames_qt.app.search import searchable
from boardgames_qt.app.style import button, column, label, named, panel, restyle, row
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.entries import Changes, add_up, tidy_sum
from boardgames_qt.core.aid.figures import Figure, as_typed, parse_figure
from boardgames_qt.core.errors import UserError
from boardgames_qt.tabletop.language import LANGUAGES, tr, wording
from boardgames_qt.tabletop.paint import CENTRE

MOST_MATCHES = 10
LONE_FIELD = 200


class SumField(QWidget):
    """A number or a sum. What cannot be read stays in the field, with the reason under the row."""

    def __init__(self, owner: "NumbersView", *, steppers: bool) -> None:
        super().__init__()
        self._owner, self.problem = owner, ""
        self._field = blocks.Field("", "", 0)
        self.edit = QLineEdit(alignment=CENTRE, maxLength=200)
        self.edit.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        self.edit.editingFinished.connect(self._commit)
        self.steps = [
            named(button(sign, partial(self._step, by)), "step") for sign, by in (("−", -1), ("+", 1)) if steppers
        ]
        for step in self.steps:
            step.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(*self.steps[:1], self.edit, *self.steps[1:], spacing=4))

    def present(self, field: blocks.Field, name: str) -> None:
        if field != self._field:
            self._field, self.problem = field, ""
            self.edit.setText(field.typed)
        self.edit.setPlaceholderText(str(field.value))
        self.edit.setAccessibleName(name)

    def _step(self, by: int) -> None:
        self._commit()
        block, value = self._owner.block, self._field.value + by
        if block.low <= value <= block.high:
            self.edit.setText(str(value))
            self._commit()

    def _commit(self) -> None:
        typed, block, field = tidy_sum(self.edit.text()), self._owner.block, self._field
        try:
            value = add_up(typed, block.low, block.high) if typed else None
        except UserError as error:
            self.problem = self._owner.desk.say(error.message)
        else:
            self.problem = ""
            if typed != field.typed:
                self._field = blocks.Field(field.key, typed, field.value if value is None else value, field.prefix)
                self._owner.desk.enter({field.key: f"{field.prefix}{value}" if field.prefix else typed})
        self._owner.show_problems()


class NumbersView(BlockView[blocks.Numbers]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.fields: list[SumField] = []
        self.title, self.problem = shared_width(label(wrap=True)), label(style="warning", wrap=True)
        self._row = row()
        self._row.addWidget(self.title, LABEL_SHARE)
        self.setLayout(column(self._row, self.problem, spacing=2))

    def present(self, block: blocks.Numbers) -> None:
        self.block, title = block, self.desk.say(block.label)
        self.title.setText(title)
        while len(self.fields) < len(block.fields):
            self.fields.append(SumField(self, steppers=block.steppers))
            if block.per_seat:
                self.fields[-1].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                self._row.addWidget(self.fields[-1], CELL_SHARE)
            else:
                self.fields[-1].setFixedWidth(LONE_FIELD)
                self._row.insertWidget(0, self.fields[-1])
        for seat, (widget, field) in enumerate(zip(self.fields, block.fields, strict=True)):
            widget.present(field, f"{title} {self.desk.words.players[seat]}" if block.per_seat else title)
        self.show_problems()

    def show_problems(self) -> None:
        for field in self.fields:
            restyle(field.edit, "wrong" if field.problem else "")
        self.problem.setText(next((field.problem for field in self.fields if field.problem), ""))
        self.problem.setVisible(bool(self.problem.text()))


class CheckView(BlockView[blocks.Check]):
    """The whole line can be tapped."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.box, self.text = QCheckBox(), label(wrap=True)
        self.box.clicked.connect(lambda on: desk.enter({self._key: on}))
        layout = row(self.box, self.text, margins=(0, 4))
        layout.setStretchFactor(self.text, 1)
        self.setLayout(layout)

    def present(self, block: blocks.Check) -> None:
        self._key = block.key
        self.box.setChecked(block.on)
        self.text.setText(self.desk.say(block.label))
        self.box.setAccessibleName(self.text.text())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.box.click()


class ActButtons(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._acts: Sequence[blocks.Act] = ()
        self._pool: list[QPushButton] = []
        self._rows = Wrapping()
        self.setLayout(self._rows)

    def offer(self, acts: Sequence[blocks.Act]) -> None:
        self._acts = acts
        for index in range(len(self._pool), len(acts)):
            self._pool.append(button("", partial(self.press, index)))
            self._rows.addWidget(self._pool[-1])
        for widget, act in zip(self._pool, acts, strict=False):
            tick = "✓ " if act.lit else ""
            widget.setText(tick + self._desk.say(act.label).replace("&", "&&"))
            restyle(widget, "primary" if act.primary else "lit" if act.lit else "")
        for index, widget in enumerate(self._pool):
            widget.setVisible(index < len(acts))

    def press(self, index: int) -> None:
        if index < len(self._acts):
            self._desk.enter(self._acts[index].changes)


class ButtonsView(BlockView[blocks.Buttons]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.title, self.buttons = label(style="aside", wrap=True), ActButtons(desk)
        self.setLayout(column(self.title, self.buttons, spacing=4))

    def present(self, block: blocks.Buttons) -> None:
        self.title.setText(self.desk.say(block.label))
        self.title.setVisible(block.label is not None)
        self.buttons.offer(block.acts)


class PickerView(BlockView[blocks.Picker]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        hint = tr("Type a few letters in either language, then Enter")
        self.search = named(QLineEdit(placeholderText=hint), spoken=hint)
        self.buttons = ActButtons(replace(desk, enter=self._pick))
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(lambda: self.buttons.press(0) if self.search.text() else None)
        self.setLayout(column(self.search, self.buttons))
        self.setFocusProxy(self.search)

    def present(self, block: blocks.Picker) -> None:
        self._block = block
        self.search.clear()
        self._filter("")

    def _pick(self, changes: Changes) -> None:
        self.search.clear()
        self.desk.enter(changes)

    def _filter(self, typed: str) -> None:
        wanted = searchable(typed)
        if not wanted:
            self.buttons.offer(self._block.likely)
            return
        tongues = [wording(self.desk.game, self.desk.words.names, code=code) for code in LANGUAGES]
        names = [
            ([searchable(words.name(str(act.label))) for words in tongues], act)
            for act in (*self._block.likely, *self._block.others)
        ]
        found = [
            (not any(name.startswith(wanted) for name in each), act)
            for each, act in names
            if any(wanted in name for name in each)
        ]
        self.buttons.offer([act for _, act in sorted(found, key=lambda hit: hit[0])][:MOST_MATCHES])


class AskView(BlockView[blocks.Ask]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.question, self.problem = label(wrap=True), label(style="warning", wrap=True)
        self.edit = QLineEdit(maxLength=80)
        self.edit.textChanged.connect(self._space_out)
        self.edit.returnPressed.connect(self._keep)
        self.problem.hide()
        why = label(tr("Read it from your own box. You are asked only once."), "aside", wrap=True)
        self._typing = panel("", row(self.edit, button(tr("Keep"), self._keep)))
        self._options = ActButtons(replace(desk, enter=self._pick))
        card = column(self.question, why, self._typing, self._options, self.problem, spacing=4, margins=(14, 10))
        self.setLayout(column(panel("card", card)))

    def present(self, block: blocks.Ask) -> None:
        self._block, figure = block, block.figure
        self.question.setText(self.desk.say(block.label))
        self.edit.setAccessibleName(self.question.text())
        self.edit.setPlaceholderText(tr("Numbers, with spaces between") if isinstance(figure, tuple) else "")
        if block.known:
            self.edit.setText(as_typed(figure))
        self._typing.setHidden(bool(block.options))
        self._options.setHidden(not block.options)
        self._options.offer(
            [blocks.Act(text, {block.key: each}, lit=block.known and each == figure) for each, text in block.options]
        )

    def _space_out(self, typed: str) -> None:
        """The font's space is so narrow that a row of figures would read as one number."""
        self.edit.setStyleSheet("word-spacing: 8px" if typed else "")

    def _keep(self) -> None:
        self._answer(lambda: parse_figure(self.edit.text(), self._block.figure))

    def _pick(self, changes: Changes) -> None:
        self._answer(lambda: cast("Figure", changes[self._block.key]))

    def _answer(self, read: Callable[[], Figure]) -> None:
        try:
            self.desk.answer(self._block.key, read())
            self.problem.clear()
        except UserError as error:
            self.problem.setText(self.desk.say(error.message))
        self.problem.setVisible(bool(self.problem.text()))
