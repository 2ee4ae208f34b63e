"""Tables of seats: a new game's, and who holds those of one that has begun."""

from collections.abc import Mapping, Sequence
from functools import partial
from html import escape
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from boardgames_qt.app.desk.players import players_of
from boardgames_qt.app.widgets.style import label, named
from boardgames_qt.bots.levels import levels
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import LEVEL_NAMES, MAX_NAME, Match, Seat
from boardgames_qt.core.options import RANDOM, PerSeat
from boardgames_qt.core.packs import Named, Pack
from boardgames_qt.tabletop.language import say, tr, wording
from boardgames_qt.tabletop.looks import Plate
from boardgames_qt.tabletop.sprites import picture
from boardgames_qt.tabletop.theme import BOT_NAMES, SEAT_COLOURS


def combo(name: str, choices: Mapping[Any, str], current: object = None) -> QComboBox:
    box = named(QComboBox(), spoken=name)
    for value, text in choices.items():
        box.addItem(text, value)
    box.setCurrentIndex(max(0, box.findData(current)))
    return box


def colour_box(name: str, colour: str) -> QComboBox:
    box = combo(name, {key: say(title) for key, (_, title) in SEAT_COLOURS.items()})
    for index, (shade, _) in enumerate(SEAT_COLOURS.values()):
        box.setItemIcon(index, _swatch(shade))
    box.setCurrentIndex(box.findData(colour))
    return box


def played_by(bots: Sequence[str]) -> dict[str, str]:
    return {"": tr("A person"), **{level: tr("Bot: {level}", level=LEVEL_NAMES[level]) for level in bots}}


class Holders(QWidget):
    """Who holds each seat of a game that has begun."""

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._seats = match.seats
        self.names = [named(QLineEdit(seat.name), spoken=tr("Name")) for seat in match.seats]
        choices = played_by(levels(match.game))
        # A record may name a level that a later version added.
        self.kinds = [
            combo(tr("Played by"), choices | {kind: choices.get(kind, kind)}, kind)
            for kind in (seat.bot or "" for seat in match.seats)
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        unnamed = players_of([Seat("", seat.bot, seat.colour) for seat in match.seats])
        for line, (player, name, kind) in enumerate(zip(unnamed, self.names, self.kinds, strict=True)):
            name.setMaxLength(max(MAX_NAME, len(name.text())))
            name.setPlaceholderText(player.name)
            name.addAction(_swatch(player.colour), QLineEdit.ActionPosition.LeadingPosition)
            grid.addWidget(name, line, 0)
            grid.addWidget(kind, line, 1)

    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(name.text().strip() if name.isModified() else seat.name, kind.currentData() or None, seat.colour)
            for seat, name, kind in zip(self._seats, self.names, self.kinds, strict=True)
        )


def _swatch(colour: str) -> QIcon:
    return QIcon(picture(Plate(64, 64, colour, radius=32), 1))


class SeatRows(QWidget):
    """A row for each seat that the game could have. Those beyond the chosen count are hidden."""

    def __init__(self, game: Game[Any, Any], seats: Sequence[Seat], *, bots: bool) -> None:
        super().__init__()
        self._levels = levels(game) if bots else []
        self._game, self._count = game, len(seats)
        self._options = [option for option in game.options if isinstance(option, PerSeat)]
        self.names: list[QLineEdit] = []
        self.colours: list[QComboBox] = []
        self.kinds: list[QComboBox] = []
        self.picks: dict[str, list[QComboBox]] = {option.key: [] for option in self._options}
        self._rows: list[list[QWidget]] = []
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        titles = [
            tr("Name"),
            tr("Colour"),
            tr("Played by"),
            *(wording(game.id).say(each.label) for each in self._options),
        ]
        for place, title in enumerate(titles):
            grid.addWidget(label(title, "muted"), 0, place)
        free = [colour for colour in SEAT_COLOURS if all(seat.colour != colour for seat in seats)]
        for number in range(game.players[-1]):
            seat = seats[number] if number < len(seats) else Seat("", "normal")
            taken = [box.currentData() for box in self.colours]
            colour = seat.colour if seat.colour in SEAT_COLOURS and seat.colour not in taken else free.pop(0)
            self._rows.append(self._row(seat, colour, titles))
            for place, widget in enumerate(self._rows[-1]):
                grid.addWidget(widget, number + 1, place)
        self._worn = [box.currentIndex() for box in self.colours]
        self._name_by_colour()
        self.set_count(len(seats))

    def set_count(self, count: int) -> None:
        self._count = count
        for number, widgets in enumerate(self._rows):
            for widget in widgets:
                widget.setHidden(number >= count)

    def offer(self, pack: Pack, chosen: Mapping[str, Any]) -> None:
        """List the pack's components in each per-seat option."""
        words = wording(self._game.id, pack.names)
        texts = {part.id: getattr(part, "text", "") for _, part in pack.parts() if isinstance(part, Named)}
        for option in self._options:
            wanted = [*chosen.get(option.key, ()), *[RANDOM] * len(self._rows)]
            for box, pick in zip(self.picks[option.key], wanted, strict=False):
                box.clear()
                box.addItem(tr("Dealt at random"), RANDOM)
                for component in option.ids(pack):
                    box.addItem(words.name(component), component)
                    box.setItemData(
                        box.count() - 1, f"<p>{escape(words.text(texts[component]))}</p>", Qt.ItemDataRole.ToolTipRole
                    )
                box.setCurrentIndex(max(0, box.findData(pick)))

    def seats(self) -> tuple[Seat, ...]:
        rows = zip(self.names[: self._count], self.kinds, self.colours, strict=False)
        return tuple(
            Seat(name.text().strip(), kind.currentData() or None, colour.currentData()) for name, kind, colour in rows
        )

    def options(self) -> dict[str, list[str]]:
        return {key: [box.currentData() for box in boxes[: self._count]] for key, boxes in self.picks.items()}

    def _row(self, seat: Seat, colour: str, titles: Sequence[str]) -> list[QWidget]:
        number = len(self.names)
        self.names.append(named(QLineEdit(seat.name, maxLength=MAX_NAME), spoken=titles[0]))
        self.names[-1].setMinimumWidth(self.fontMetrics().height() * 7)
        self.colours.append(colour_box(titles[1], colour))
        self.colours[-1].currentIndexChanged.connect(partial(self._recolour, number))
        self.kinds.append(combo(titles[2], played_by(self._levels), seat.bot or ""))
        self.kinds[-1].currentIndexChanged.connect(self._name_by_colour)
        for boxes, title in zip(self.picks.values(), titles[3:], strict=True):
            boxes.append(named(QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents), spoken=title))
            boxes[-1].activated.connect(partial(_keep_unique, boxes, boxes[-1]))
        return [self.names[-1], self.colours[-1], self.kinds[-1], *(boxes[-1] for boxes in self.picks.values())]

    def _recolour(self, number: int, index: int) -> None:
        """Taking another seat's colour swaps the two."""
        before, self._worn[number] = self._worn[number], index
        for other, box in enumerate(self.colours):
            if other != number and box.currentIndex() == index:
                box.setCurrentIndex(before)
        self._name_by_colour()

    def _name_by_colour(self) -> None:
        for name, colour, kind in zip(self.names, self.colours, self.kinds, strict=True):
            name.setPlaceholderText(
                say(BOT_NAMES[colour.currentData()]) if kind.currentData() else colour.currentText()
            )


def _keep_unique(boxes: Sequence[QComboBox], chooser: QComboBox, index: int) -> None:
    for box in boxes:
        if box is not chooser and box.currentIndex() == index:
            box.setCurrentIndex(0)
