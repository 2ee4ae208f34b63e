"""The blocks that take an entry."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import cast

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from boardgames_qt.app.aid.desk import BlockView, Desk, TappedView
from boardgames_qt.app.aid.fields import Blank, SumField
from boardgames_qt.app.aid.outputs import CELL_SHARE, LABEL_SHARE, shared_width
from boardgames_qt.app.widgets.search import searchable, spellings
from boardgames_qt.app.widgets.slips import Button
from boardgames_qt.app.widgets.style import button, column, label, named, panel, restyle, row
from boardgames_qt.app.widgets.wrapping import Wrapping
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.figures import Figure, as_typed, parse_figure
from boardgames_qt.core.errors import UserError
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import LANGUAGES, tr, wording

MOST_MATCHES = 10
LONE_FIELD = 200
TICK = "✓"


class NumbersView(BlockView[blocks.Numbers]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.fields: list[SumField] = []
        self.title, self.problem = shared_width(label(wrap=True)), label(style="warning", wrap=True)
        self._row = row()
        self._row.addWidget(self.title, LABEL_SHARE)
        self.problem.hide()
        self.setLayout(column(self._row, self.problem, spacing=2))

    def present(self, block: blocks.Numbers) -> None:
        title = self.desk.say(block.label)
        self.title.setText(title)
        while len(self.fields) < len(block.fields):
            self.fields.append(SumField(self.desk, steppers=block.steppers))
            self.fields[-1].judged.connect(self._show_problems)
            if block.per_seat:
                self.fields[-1].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                self._row.addWidget(self.fields[-1], CELL_SHARE)
            else:
                self.fields[-1].setFixedWidth(LONE_FIELD)
                self._row.insertWidget(0, self.fields[-1])
        for seat, (widget, field) in enumerate(zip(self.fields, block.fields, strict=True)):
            name = f"{title} {self.desk.words.players[seat]}" if block.per_seat else title
            widget.present(field, block.low, block.high, name)

    def _show_problems(self) -> None:
        self.desk.refill()
        self.problem.setText(next((field.problem for field in self.fields if field.problem), ""))
        self.problem.setVisible(bool(self.problem.text()))


class CheckView(TappedView[blocks.Check]):
    """The whole line can be tapped."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.box, self.text = QCheckBox(), label(wrap=True)
        self.box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.box.clicked.connect(lambda on: desk.enter({self._key: on}))
        layout = row(self.box, self.text, margins=(0, 4))
        layout.setStretchFactor(self.text, 1)
        self.setLayout(layout)

    def present(self, block: blocks.Check) -> None:
        self._key = block.key
        self.box.setChecked(block.on)
        self.text.setText(self.desk.say(block.label))
        self.box.setAccessibleName(self.text.text())

    def tapped(self, at: QPointF) -> None:
        self.box.click()


class ActButton(Button):
    """It is given one act after another, and a press counts only for the act that it began on."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._act = desk, blocks.Act("", {})
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._began_on: blocks.Cell = ""
        self.pressed.connect(self._begin)
        self.clicked.connect(self._end)

    def offer(self, act: blocks.Act) -> None:
        self._act, text = act, self._desk.say(act.label)
        self.setText(text.replace("&", "&&"))
        self.setAccessibleName(f"{TICK} {text}" if act.lit else text)
        restyle(self, "primary" if act.primary else "lit" if act.lit else "")

    def keep_place(self, keep: bool) -> None:
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(keep)
        self.setSizePolicy(policy)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The tick is in the margin, so that lighting a button moves none of its neighbours."""
        super().paintEvent(event)
        if self._act.lit:
            with QPainter(self) as p:
                p.setFont(theme.font(13))
                p.drawText(self.rect().adjusted(4, 3, 0, 0), TICK)

    def _begin(self) -> None:
        self._began_on = self._act.label

    def _end(self) -> None:
        if self._began_on == self._act.label:
            self._desk.press(self._act)


class ActButtons(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._pool: list[ActButton] = []
        self._rows = Wrapping()
        self.setLayout(self._rows)

    def offer(self, acts: Sequence[blocks.Act], gaps: Collection[blocks.Cell] = ()) -> None:
        """Those whose labels are in `gaps` take up their room unseen."""
        while len(self._pool) < len(acts):
            self._pool.append(ActButton(self._desk))
            self._rows.addWidget(self._pool[-1])
        for widget, act in zip_longest(self._pool, acts):
            if act:
                widget.offer(act)
            widget.keep_place(act is not None)
            widget.setVisible(act is not None and act.label not in gaps)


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
        self.search = named(Blank(hint=hint), spoken=hint)
        self.buttons = ActButtons(replace(desk, press=self._pick))
        self._places: Sequence[blocks.Cell] = ()
        self._matches: Sequence[blocks.Act] = ()
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(lambda: self._pick(self._matches[0]) if self._matches else None)
        self.setLayout(column(self.search, self.buttons))
        self.setFocusProxy(self.search)

    def present(self, block: blocks.Picker) -> None:
        """While the likely ones only dwindle, each keeps its place."""
        self._block, likely = block, [act.label for act in block.likely]
        if not likely or not set(likely) <= set(self._places):
            self._places = likely
        self.search.clear()
        self._filter("")

    def _pick(self, act: blocks.Act) -> None:
        self.search.clear()
        self.desk.press(act)

    def _filter(self, typed: str) -> None:
        self._matches = self._matching(wanted) if (wanted := searchable(typed)) else ()
        if wanted:
            self.buttons.offer(self._matches)
        else:
            likely = {act.label: act for act in self._block.likely}
            acts = [likely.get(name, blocks.Act(name, {})) for name in self._places]
            self.buttons.offer(acts, gaps=set(self._places) - likely.keys())

    def _matching(self, wanted: str) -> list[blocks.Act]:
        tongues = [wording(self.desk.game, self.desk.words.names, code=code) for code in LANGUAGES]
        names = [
            ([form for words in tongues for form in spellings(words.name(str(act.label)))], act)
            for act in (*self._block.likely, *self._block.others)
        ]
        found = [
            (not any(name.startswith(wanted) for name in each), act)
            for each, act in names
            if any(wanted in name for name in each)
        ]
        return [act for _, act in sorted(found, key=lambda hit: hit[0])][:MOST_MATCHES]


class AskView(BlockView[blocks.Ask]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.question, self.problem = label(wrap=True), label(style="warning", wrap=True)
        self.edit = Blank(longest=80)
        self.edit.textChanged.connect(self._space_out)
        self.edit.returnPressed.connect(lambda: self._keep() if self.edit.unsettled else None)
        self.edit.reverted.connect(self.problem.hide)
        self.problem.hide()
        why = label(tr("Read it from your own box. You are asked only once."), "aside", wrap=True)
        self._typing = panel("", row(self.edit, button(tr("Keep"), self._keep)))
        self._options = ActButtons(replace(desk, press=self._pick))
        card = column(self.question, why, self._typing, self._options, self.problem, spacing=4, margins=(14, 10))
        self.setLayout(column(panel("card", card)))

    def present(self, block: blocks.Ask) -> None:
        self.block, figure = block, block.figure
        self.question.setText(self.desk.say(block.label))
        self.edit.setAccessibleName(self.question.text())
        self.edit.setPlaceholderText(tr("Numbers, with spaces between") if isinstance(figure, tuple) else "")
        self.edit.settle(as_typed(figure) if block.known else "")
        self._typing.setHidden(bool(block.options))
        self._options.setHidden(not block.options)
        self._options.offer(
            [blocks.Act(text, {block.key: each}, lit=block.known and each == figure) for each, text in block.options]
        )

    def focusNextPrevChild(self, forward: bool) -> bool:
        """The card holds the keyboard for a row of options, so that Tab reaches them and a stray Space picks none."""
        first = self._options.findChild(ActButton)
        if forward and first and self.hasFocus():
            first.setFocus()
            return True
        return super().focusNextPrevChild(forward)

    def _space_out(self, typed: str) -> None:
        """The font's space is so narrow that a row of figures would read as one number."""
        self.edit.setStyleSheet("word-spacing: 8px" if typed else "")

    def _keep(self) -> None:
        self._answer(lambda: parse_figure(self.edit.text(), self.block.figure))

    def _pick(self, act: blocks.Act) -> None:
        self._answer(lambda: cast("Figure", act.changes[self.block.key]))

    def _answer(self, read: Callable[[], Figure]) -> None:
        try:
            self.desk.answer(self.block.key, read())
            self.edit.settle(self.edit.text())
            self.problem.clear()
        except UserError as error:
            self.problem.setText(self.desk.say(error.message))
        self.problem.setVisible(bool(self.problem.text()))
