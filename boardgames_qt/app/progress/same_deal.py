"""A finished game's deal: its code, each attempt at it beside the expert's, and another go."""

from functools import partial

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from boardgames_qt.app.desk.players import players_of
from boardgames_qt.app.desk.workers import Workers
from boardgames_qt.app.progress.pupil import day_of
from boardgames_qt.app.progress.results import HELP, outcome_of
from boardgames_qt.app.widgets.style import button, column, label, row
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Message
from boardgames_qt.progress.deals import Deal
from boardgames_qt.progress.yardstick import in_their_place, moves_of
from boardgames_qt.storage.index import Index, Listing
from boardgames_qt.tabletop.language import say, tr

MOST_SHOWN = 7
READING_SECONDS = 0.5


class SameDeal(QDialog):
    played = Signal(object)
    """With a match."""
    reviewed = Signal(object)
    """With a file."""
    watched = Signal(object)
    """With the expert's match."""

    def __init__(self, match: Match, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Same deal"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(640)
        self._match, deal, self._expert = match, Deal.of(match), in_their_place(match)
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(18)
        self._grid.setColumnStretch(2, 1)
        attempts = list(enumerate(deal.attempts(Index().caught_up(READING_SECONDS).listings, match.pack), 1))
        for number, listing in attempts[:1] + attempts[1:][1 - MOST_SHOWN :]:
            self._list(number, listing)
        self.verdict = label(tr("Playing it now…"), wrap=True)
        self._watch = button(tr("Review"), lambda: self._leave(self.watched, self._expert))
        self._watch.setEnabled(False)
        self._add_row(label(tr("Expert"), "prompt"), label(tr("In your place"), "muted"), self.verdict, self._watch)
        self.code = label(deal.code, "display")
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        copy = button(tr("Copy"), lambda: QGuiApplication.clipboard().setText(deal.code))
        about = tr("A friend who types this code as the seed of a new game gets the same cards.")
        about += " " + tr("They need your pack too.") if deal.edited else ""
        again = button(
            tr("Play this deal again"),
            lambda: self._leave(self.played, deal.match(match.seats, match.pack)),
            primary=True,
        )
        buttons = row(None, button(tr("Close"), self.reject), again)
        parts = (
            label(tr("Same deal"), "title"),
            self._grid,
            row(self.code, copy, None),
            label(about, "muted", wrap=True),
        )
        self.setLayout(column(*parts, buttons, spacing=14, margins=(22, 18)))
        again.setDefault(True)
        self._workers, expert = Workers(1, self), self._expert
        self._workers.failed.connect(self._fail)
        self.finished.connect(self._workers.close)
        work = partial(moves_of, match.game.id, expert.seats, expert.options, expert.pack, deal.seed, expert.rules)
        self._workers.ask(work, self._hear)

    def _list(self, number: int, listing: Listing) -> None:
        seats = [at for at, seat in enumerate(listing.seats) if not seat.bot] or [0]
        names = label(tr(", ").join(players_of(listing.seats)[seat].name for seat in seats), "prompt", wrap=True)
        said = outcome_of(listing.winners, listing.points, listing.turns, seats)
        helped = tr("With {help}", help=tuple(HELP[each] for each in listing.help)) if listing.help else ""
        review = button(tr("Review"), partial(self._leave, self.reviewed, listing.path))
        when = label(tr("Attempt {number} · {day}", number=number, day=day_of(listing)), "muted")
        self._add_row(names, when, label("\n".join(filter(None, (said, helped))), wrap=True), review)

    def _add_row(self, *cells: QWidget) -> None:
        line = self._grid.rowCount()
        for place, cell in enumerate(cells):
            self._grid.addWidget(cell, line, place)

    def _hear(self, moves: list[str]) -> None:
        for move in moves:
            self._expert.play(move)
        state, game = self._expert.state, self._match.game
        assert state.outcome
        points = () if game.cooperative else state.outcome.scores
        self.verdict.setText(outcome_of(state.outcome.winners, points, state.turns, self._match.people or [0]))
        self._watch.setEnabled(True)

    def _fail(self, cause: Message) -> None:
        self.verdict.setText(say(cause))

    def _leave(self, way: SignalInstance, to: object) -> None:
        self.accept()
        way.emit(to)
