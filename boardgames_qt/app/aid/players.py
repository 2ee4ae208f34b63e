"""Who is at the table."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, repeat

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.aid.fields import Blank
from boardgames_qt.app.aid.pad_form import PadForm
from boardgames_qt.app.desk.players import players_of
from boardgames_qt.app.widgets.style import button, column, label, named, restyle, row
from boardgames_qt.core.aid.any_game import MOST_ON_PAD, Pad
from boardgames_qt.core.aid.sitting import Sitting
from boardgames_qt.core.match import MAX_NAME, Seat
from boardgames_qt.core.messages import isolated
from boardgames_qt.tabletop.keyboard import ENTER
from boardgames_qt.tabletop.language import tr, wording


def name_of(seat: Seat, number: int) -> str:
    """At a real table the colours are the box's, so a seat with no name goes by its number."""
    return isolated(" ".join(seat.name.split())[:MAX_NAME]) or tr("Player {number}", number=number + 1)


def colours_of(seats: Sequence[Seat]) -> list[str]:
    return [player.colour for player in players_of(seats)]


def title_of(sitting: Sitting) -> str:
    own = sitting.pack.title if isinstance(sitting.pack, Pad) else ""
    return isolated(own) or wording(sitting.game.id).say(sitting.game.title)


class PlayersPage(QWidget):
    def __init__(self, sitting: Sitting, seat: Callable[[tuple[Seat, ...]], None], beside: PadForm | None) -> None:
        super().__init__()
        self._seat, self._count, self.beside = seat, len(sitting.seats), beside
        self._colours, counts = (
            [each.colour for each in sitting.seats],
            sitting.game.players[: max(MOST_ON_PAD, self._count)],
        )
        self.counts = {count: button(str(count), partial(self._recount, count)) for count in counts}
        self.names = []
        for number in range(counts[-1]):
            unnamed = name_of(Seat(""), number)
            given = sitting.seats[number].name if number < self._count else ""
            self.names.append(named(Blank(given, hint=unnamed, longest=MAX_NAME), spoken=unnamed))
            self.names[-1].setMaximumWidth(520)
            self.names[-1].editingFinished.connect(self._commit)
        headings = label(tr("How many are playing?"), "heading"), label(tr("Names, going clockwise"), "aside")
        hint = label(tr("Names are optional, and every tool on the left works by itself."), "aside", wrap=True)
        people = column(headings[0], row(*self.counts.values(), None), headings[1], *self.names, hint, None, spacing=10)
        both = row(*filter(None, [beside]), people, spacing=36, margins=(22, 14))
        for side in range(both.count()):
            both.setStretch(side, 1)
        self.setLayout(both)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        if beside and not beside.title.text():
            self.setFocusProxy(beside.title)
        self._show_count()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter goes through the fields, and never on to a button, which the space in a name would press."""
        if event.key() not in ENTER:
            event.ignore()
            return
        game = [self.beside.title, self.beside.categories] if self.beside else []
        fields, here = [*game, *self.names[: self._count]], self.window().focusWidget()
        following = fields[fields.index(here) + 1 :] if here in fields else fields
        if following:
            following[0].take_keyboard()

    def _recount(self, count: int) -> None:
        self._count = count
        self._show_count()
        self._commit()

    def _show_count(self) -> None:
        for count, widget in self.counts.items():
            restyle(widget, "lit" if count == self._count else "")
        for number, name in enumerate(self.names):
            name.setHidden(number >= self._count)

    def _commit(self) -> None:
        for name in self.names:
            if name.unsettled:
                name.settle(name.text())
        self._seat(
            tuple(
                Seat(name.text().strip(), None, colour)
                for name, colour in zip(self.names[: self._count], chain(self._colours, repeat("")), strict=False)
            )
        )
