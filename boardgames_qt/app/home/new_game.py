"""The new-game screen: seats, options, pack and seed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFormLayout, QLineEdit, QPushButton, QScrollArea, QSizePolicy, QWidget

from boardgames_qt.app.desk.group import offered
from boardgames_qt.app.desk.menus import Handlers, Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.screen import Screen
from boardgames_qt.app.desk.seat_rows import SeatRows, combo
from boardgames_qt.app.home.components import Components
from boardgames_qt.app.home.screen import BOX, paint_box
from boardgames_qt.app.rulebook import Rulebook
from boardgames_qt.app.widgets.style import button, column, icon_button, label, panel, row
from boardgames_qt.core.errors import SetupError, UserError
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import MAX_SEED, Match, Seat, fresh_seed
from boardgames_qt.core.messages import Message, Verbatim, msg
from boardgames_qt.core.moves import plain
from boardgames_qt.core.options import OneOf
from boardgames_qt.host.first_game import first_game
from boardgames_qt.host.positions import can_set_up, empty_position
from boardgames_qt.progress.deals import SHORTEST, Deal
from boardgames_qt.storage.pack_gifts import SUFFIX as GIFT
from boardgames_qt.tabletop.language import tr, wording

MARGIN = 16
GAP = 26


@dataclass
class Form:
    """What has been entered, kept apart from the widgets so that it outlives a change of language."""

    game: Game[Any, Any]
    seats: tuple[Seat, ...] = ()
    options: dict[str, Any] = field(default_factory=dict)
    seed: str = ""
    following: bool = False
    """Whether the game follows a real table, and so has no dealer."""
    notes: Sequence[Message] = ()
    """What it takes over from the table aid, and what it cannot."""


class _Cover(QWidget):
    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game
        self.setFixedSize(BOX[0] + 4, BOX[1] + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as p:
            p.translate(2, 2)
            paint_box(p, self._game)


class _Column(QScrollArea):
    """As large as what it holds, and scrolling only where the window is too low for that."""

    def __init__(self, contents: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setWidget(contents)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Maximum)
        self._contents = contents

    def sizeHint(self) -> QSize:
        contents = self._contents
        width = max(contents.minimumWidth(), min(contents.sizeHint().width(), contents.maximumWidth()))
        height = max(contents.heightForWidth(width), contents.minimumSizeHint().height())
        return QSize(width + self.verticalScrollBar().sizeHint().width(), height)

    def minimumSizeHint(self) -> QSize:
        width = max(self._contents.minimumWidth(), self._contents.minimumSizeHint().width())
        return QSize(width + self.verticalScrollBar().sizeHint().width(), super().minimumSizeHint().height())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


class NewGameScreen(Screen):
    started = Signal(object)
    hosted = Signal(object)
    """With a match that waits for phones to join."""
    studied = Signal(str)
    """With the game, whose challenges are wanted."""
    editing = Signal(object)
    """With the file to open in My box."""

    def __init__(self, form: Form, preferences: Preferences, menus: Menus) -> None:
        super().__init__()
        self._form, self._preferences = form, preferences
        game = self._game = form.game
        words = self._words = wording(game.id)
        last = preferences.settings.seats.get(game.id, ())
        seats = form.seats or offered(preferences.settings, last, game.players, Seat("", "normal"))
        self.seats = SeatRows(game, seats, bots=not form.following)
        self.count = combo(tr("Players"), {count: str(count) for count in game.players}, len(seats))
        self.count.currentIndexChanged.connect(lambda: self.seats.set_count(self.count.currentData()))
        fields = QFormLayout(verticalSpacing=10, horizontalSpacing=16)
        self.choices = {}
        for option in game.options:
            if isinstance(option, OneOf):
                texts = {value: words.say(text) for value, text in option.values.items()}
                self.choices[option.key] = combo(words.say(option.label), texts, form.options.get(option.key))
                fields.addRow(label(words.say(option.label)), self.choices[option.key])
        self.count.currentIndexChanged.connect(lambda: self._offer_options(fields))
        self.components, self._fields = Components(game, preferences, self), fields
        self.components.chosen.connect(lambda: self._describe_pack(self.seats.options()))
        self.components.chosen.connect(self._follow_code)
        edit = button(tr("My box…"), lambda: self.editing.emit(self.components.path), icon="box")
        browse = icon_button("folder-open", tr("Add a pack from a file…"), self._browse)
        packs = row(self.components.packs, edit, browse, spacing=4)
        packs.setStretchFactor(self.components.packs, 1)
        fields.addRow(label(tr("Components")), packs)
        fields.addRow(label(tr("Map")), self.components.maps)
        self.seed = QLineEdit(form.seed, placeholderText=tr("Optional: a number, or the code of a deal"))
        self.seed.setAccessibleName(tr("Seed"))
        if not form.following:
            fields.addRow(label(tr("Seed")), self.seed)
        self.provenance, self.problem = label(style="muted", wrap=True), label(style="warning", wrap=True)
        self.start = button(tr("Start"), self._start, primary=True)
        self._arrange(fields, menus)
        self._offer_options(fields)
        self._describe_pack(form.options)
        self.seed.textChanged.connect(self._follow_code)
        self._follow_code()
        self.setFocusProxy(self.start)

    def handlers(self) -> Handlers:
        return {"rules": self._open_rules, "carry_on": self._start}

    def leave(self) -> None:
        form = self._form
        form.seats, form.options, form.seed = self.seats.seats(), self._options(), self.seed.text()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focused = self.focusWidget()
            (focused if isinstance(focused, QPushButton) else self.start).click()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the box makes way for the form, and what is said about it goes underneath."""
        needed = self._box.minimumSizeHint().width() + self._cards.minimumSizeHint().width() + GAP + 2 * MARGIN
        narrow = self.width() < needed
        self._box.setHidden(narrow)
        (self._under_form if narrow else self._under_box).addWidget(self._about)

    def take_file(self, path: Path) -> bool:
        if is_pack := path.suffix.lower() in (".toml", GIFT):
            self.use_pack(path)
        return is_pack

    def use_pack(self, path: Path) -> None:
        try:
            self.components.add(path)
        except UserError as error:
            self.problem.setText(self._words.say(error.message))

    def _arrange(self, fields: QFormLayout, menus: Menus) -> None:
        notice = label(self._words.say(self._game.notice) if self._game.notice else "", wrap=True)
        rules = button(tr("Rules"), self._open_rules, icon="book-open")
        self._about = panel("", column(notice, self.provenance, spacing=14))
        notice.setHidden(not self._game.notice)
        self._under_box, self._under_form = column(self._about), column()
        better = button(tr("Getting better"), lambda: self.studied.emit(self._game.id), icon="trophy")
        box = panel("", column(_Cover(self._game.id), better, self._under_box, None, spacing=14))
        box.setFixedWidth(BOX[0] + 4)
        heading = row(
            label(tr("Follow the table") if self._form.following else tr("New game"), "display"),
            None,
            label(tr("Players")),
            self.count,
        )
        phones = button(tr("Play from phones"), lambda: self._start(phones=True), icon="smartphone")
        others = [button(tr("Set up a position"), self._set_up, icon="pencil")] if can_set_up(self._game) else []
        others = [] if self._form.following else [*others, phones]
        buttons = row(button(tr("Back"), menus.actions["home"].trigger), None, *others, self.start)
        notes = (label(self._words.say(note), wrap=True) for note in self._form.notes)
        card = panel("card", column(heading, self.seats, fields, *notes, spacing=18, margins=(26, 22)))
        card.setMinimumWidth(620)
        cards = panel("", column(self._invitation(rules), card, self._under_form, spacing=14))
        self._box, self._cards = _Column(box), _Column(cards)
        form = column(self._cards, self.problem, buttons, None, spacing=6)
        both = row(None, column(self._box, None), form, None, spacing=0)
        both.insertSpacing(2, GAP)
        self.setLayout(column(None, both, None, spacing=0, margins=(MARGIN, MARGIN)))

    def _invitation(self, rules: QWidget) -> QWidget:
        """For someone who does not know the game. At a real table there is only the rulebook."""
        learn = button(tr("Learn to play"), self._learn, primary=True, icon="graduation-cap")
        pitch = (
            tr("Play with a bot as your team-mate, while short notes show you what to do.")
            if self._game.cooperative
            else tr("Play against easy bots, while short notes show you what to do.")
        )
        words = column(label(tr("New to this game?"), "title"), spacing=4)
        if not self._form.following:
            words.addWidget(label(pitch, "muted", wrap=True))
        line = row(words, rules, *([] if self._form.following else [learn]), margins=(26, 14))
        line.setStretchFactor(words, 1)
        return panel("card", line)

    def _offer_options(self, fields: QFormLayout) -> None:
        for option in self._game.options:
            if isinstance(option, OneOf):
                fields.setRowVisible(self.choices[option.key], option.applies(self.count.currentData()))

    def _options(self) -> dict[str, Any]:
        return {**{key: box.currentData() for key, box in self.choices.items()}, **self.seats.options()}

    def _describe_pack(self, options: dict[str, Any]) -> None:
        try:
            pack = self.components.pack()
        except UserError as error:
            self.problem.setText(self._words.say(error.message))
        else:
            self.seats.offer(pack, options)
            self.problem.setText("\n".join(self.components.warnings(pack)))
            self.provenance.setText(self.components.provenance(pack))
        self._fields.setRowVisible(self.components.maps, self.components.maps.count() > 1)

    def _deal(self) -> Deal | None:
        """Raises SetupError for what looks like a code, and is not one of this game's."""
        typed = plain(self.seed.text())
        if self._form.following or len(typed) < SHORTEST or typed.isdecimal():
            return None
        deal = Deal.read(self.seed.text())
        if deal.game is not self._game:
            raise SetupError(msg("That deal is for {game}.", game=Verbatim(wording(deal.game.id).say(deal.game.title))))
        return deal

    def _follow_code(self) -> None:
        """A deal fixes the number of players and the options."""
        try:
            deal = self._deal()
            options = deal.options(pack := deal.pack(self.components.pack())) if deal else {}
        except UserError:
            deal = None
        if deal:
            self.count.setCurrentIndex(self.count.findData(deal.players))
            self.seats.offer(pack, options)
            for key, box in self.choices.items():
                box.setCurrentIndex(box.findData(options[key]))
        for fixed in (self.count, *self.choices.values(), *chain(*self.seats.picks.values())):
            fixed.setEnabled(deal is None)

    def _match(self) -> Match:
        seats, pack = self.seats.seats(), self.components.pack()
        return (
            deal.match(seats, pack)
            if (deal := self._deal())
            else Match(self._game, seats, self._options(), pack, self._seed())
        )

    def _seed(self) -> int | None:
        if self._form.following:
            return None
        typed = plain(self.seed.text())
        if typed and (not re.fullmatch("[0-9]{1,16}", typed) or int(typed) > MAX_SEED):
            raise SetupError(msg("The seed must be a whole number from 0 to {limit}, or left empty.", limit=MAX_SEED))
        return int(typed) if typed else fresh_seed()

    def _start(self, *, phones: bool = False) -> None:
        try:
            match = self._match()
        except UserError as error:
            self.problem.setText(self._words.say(error.message))
            return
        if not match.follows_table:
            self._preferences.change(seats={**self._preferences.settings.seats, self._game.id: match.seats})
        (self.hosted if phones else self.started).emit(match)

    def _set_up(self) -> None:
        try:
            self.started.emit(empty_position(self._game, self.seats.seats(), self._options(), self.components.pack()))
        except UserError as error:
            self.problem.setText(self._words.say(error.message))

    def _learn(self) -> None:
        name = next((seat.name for seat in self.seats.seats() if seat.bot is None), "")
        self.started.emit(first_game(self._game, name))

    def _browse(self) -> None:
        if path := self.components.ask():
            self.use_pack(path)

    def _open_rules(self) -> None:
        (self.findChild(Rulebook) or Rulebook(self._game, self)).open_at("")
