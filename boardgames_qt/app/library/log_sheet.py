"""The part of the form for a past play that depends on the game: who played, and how they did."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QWidget

from boardgames_qt.app.desk.seat_rows import combo
from boardgames_qt.app.library.dialogs import field, form
from boardgames_qt.app.library.words import value_name
from boardgames_qt.app.widgets.style import column, label, named
from boardgames_qt.core.aid.any_game import OTHER, SCORINGS
from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import MAX_NAME
from boardgames_qt.core.messages import Verbatim, msg
from boardgames_qt.core.moves import plain
from boardgames_qt.core.options import RANDOM, OneOf, PerSeat
from boardgames_qt.storage.record_format import Details
from boardgames_qt.storage.scores import filed, worth
from boardgames_qt.tabletop.language import say, tr, wording


class Line(NamedTuple):
    """One player's fields."""

    name: str = ""
    team: str = ""
    role: str = ""
    score: str = ""
    won: bool = False


class Sheet(QWidget):
    grown = Signal()

    def __init__(
        self, game: Game[Any, Any], lines: Sequence[Line], roster: Sequence[str], *, past: bool, traitor: bool
    ) -> None:
        """A `past` sheet is of a play that was saved, which keeps its players and its winners even if they are odd.

        With `traitor`, only some of a cooperative game's players won.
        """
        super().__init__()
        self.game, self._given, self._roster, words = game, lines, roster, wording(game.id)
        self._past = past
        count = len(lines) if past else min(max(len(lines) or 2, game.players[0]), game.players[-1])
        self.count = combo(tr("Players"), {each: str(each) for each in sorted({*game.players, count})}, count)
        self.scoring = combo(tr("Scoring"), {key: say(text) for key, text in SCORINGS.items()})
        won = {line.won for line in lines} if past else set()
        self._split = traitor
        outcomes = {"": tr("Choose…"), "won": tr("Won"), "lost": tr("Lost")}
        self.outcome = combo(tr("Result"), outcomes, ("won" if True in won else "lost") if past else "")
        self.choices = {
            option.key: combo(
                words.say(option.label),
                {"": tr("Not recorded"), **{str(value): words.say(text) for value, text in option.values.items()}},
            )
            for option in game.options
            if isinstance(option, OneOf)
        }
        self.picks: dict[str, list[QComboBox]] = {each.key: [] for each in game.options if isinstance(each, PerSeat)}
        self.names: list[QLineEdit] = []
        self.teams: list[QLineEdit] = []
        self.roles: list[QLineEdit] = []
        self.scores: list[QLineEdit] = []
        self.winners: list[QCheckBox] = []
        self._columns: list[Sequence[QWidget]] = [self.names, *self.picks.values()]
        self._columns += [self.teams, self.roles, self.scores, self.winners]
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self._grid.setColumnStretch(0, 1)
        self._add_seat()
        self._headings = [label(widgets[0].accessibleName(), "muted") for widgets in self._columns]
        for place, heading in enumerate(self._headings):
            self._grid.addWidget(heading, 0, place)
        self._shared = [self.count, self.scoring, *self.choices.values(), self.outcome]
        self.form = form(*self._shared)
        self.form.setRowVisible(self.scoring, game is OTHER)
        self.setLayout(column(self.form, self._grid, None, spacing=14, margins=(6, 0)))
        self._show_seats()
        self.count.currentIndexChanged.connect(self._rearrange)
        self.scoring.currentIndexChanged.connect(self._rearrange)

    @property
    def seats(self) -> range:
        return range(self.count.currentData())

    @property
    def together(self) -> bool:
        """Whether the table wins or loses as one."""
        return self._cooperative and not self._split

    @property
    def _cooperative(self) -> bool:
        return self.game.cooperative or self.scoring.currentData() == "cooperative"

    def inputs(self) -> list[QWidget]:
        """In reading order."""
        return [*self._shared, *(widget for seat in zip(*self._columns, strict=True) for widget in seat)]

    def lines(self) -> list[Line]:
        won = [self.outcome.currentData() == "won" if self.together else tick.isChecked() for tick in self.winners]
        columns = self.names, self.teams, self.roles, self.scores
        names, teams, roles, scores = ([box.text().strip() for box in boxes] for boxes in columns)
        return list(map(Line, names, teams, roles, scores, won))[: len(self.seats)]

    def everyone(self) -> list[Line]:
        """With those for whom this game has no room."""
        full = len(self.seats) == self.game.players[-1] and not self._past
        return [*self.lines(), *(self._given[len(self.seats) :] if full else ())]

    def score_by(self, scoring: str) -> None:
        """Without changing who is ticked."""
        self.scoring.blockSignals(True)
        self.scoring.setCurrentIndex(self.scoring.findData(scoring if self.game is OTHER else "highest"))
        self.scoring.blockSignals(False)
        self._show_seats()

    def recall(self, options: dict[str, tuple[str, ...]]) -> None:
        for key, values in options.items():
            for box, value in zip(self.picks.get(key) or [self.choices[key]], values, strict=False):
                if key in self.picks and box.findData(value) < 0:
                    box.addItem(value, value)
                box.setCurrentIndex(max(0, box.findData(value)))

    def options(self) -> dict[str, Any]:
        options: dict[str, Any] = {
            key: [boxes[seat].currentData() for seat in self.seats] for key, boxes in self.picks.items()
        }
        for option in self.game.options:
            if option.key in self.choices and (chosen := self.choices[option.key].currentData()):
                options[option.key] = option.parse(chosen, len(self.seats), None)
        return options

    def result(self, details: Details) -> tuple[tuple[int, ...], tuple[int, ...], Details]:
        """The winners, the whole scores, and the details with the sheet's part filled in. Raises UserError."""
        lines, saved = self.lines(), {line.score for line in self._given if self._past}
        for line in lines:
            if line.score and worth(line.score) is None and line.score not in saved:
                text = Verbatim(excerpt(line.score, 24))
                raise UserError(msg("“{text}” is not a number or a sum such as 7+4+12.", text=text))
        winners = tuple(seat for seat, line in enumerate(lines) if line.won)
        if self.together and not self.outcome.currentData():
            raise UserError(msg("Choose whether the team won or lost."))
        had_none = self._past and not any(line.won for line in self._given)
        if not (winners or self.together or had_none) and len(lines) > 1:
            raise UserError(msg("Tick who won."))
        teams, roles, typed = (_if_any([line[at] for line in lines]) for at in (1, 2, 3))
        whole, written = ((), typed) if self.game.cooperative else filed(typed)
        scoring = self.scoring.currentData()
        return winners, whole, replace(details, scoring=scoring, teams=teams, roles=roles, scores=written)

    def _add_seat(self) -> None:
        seat, game = len(self.names), self.game
        line = self._given[seat] if seat < len(self._given) else Line()
        self.names.append(field(tr("Name"), line.name, MAX_NAME, self._roster))
        self.names[seat].setPlaceholderText(tr("Player {number}", number=seat + 1))
        self.names[seat].setMinimumWidth(170)
        for option in game.options:
            if isinstance(option, PerSeat):
                names = {each: value_name(game.id, option, each) for each in option.ids(game.shipped_pack())}
                offered = {RANDOM: tr("Not recorded"), **names}
                self.picks[option.key].append(combo(wording(game.id).say(option.label), offered))
        self.teams.append(field(tr("Team"), line.team, MAX_NAME))
        self.roles.append(field(tr("Other role") if self.picks else tr("Role"), line.role, MAX_NAME))
        self.scores.append(field(tr("Score"), line.score, 200))
        self.winners.append(named(QCheckBox(), spoken=tr("Won")))
        self.winners[seat].setChecked(line.won)
        self.winners[seat].clicked.connect(lambda won: self._tick_team(seat, won=won))
        for boxes, width in ((self.teams, 90), (self.roles, 130), (self.scores, 120)):
            boxes[seat].setFixedWidth(width)
        self.scores[seat].textEdited.connect(self._crown_the_best)
        self.teams[seat].textEdited.connect(self._crown_the_best)
        for place, widgets in enumerate(self._columns):
            self._grid.addWidget(widgets[seat], seat + 1, place)

    def _side(self, seat: int) -> str | int:
        return plain(self.teams[seat].text()) or seat

    def _tick_team(self, seat: int, *, won: bool) -> None:
        for other in self.seats:
            if self._side(other) == self._side(seat):
                self.winners[other].setChecked(won)

    def _crown_the_best(self) -> None:
        """A team needs only one score, and has its members' best. A tie-break, or a solo game, is left to the ticks."""
        sign = -1 if self.scoring.currentData() == "lowest" else 1
        sides: dict[str | int, list[float]] = {self._side(seat): [] for seat in self.seats}
        for seat in self.seats:
            if (score := worth(self.scores[seat].text())) is not None:
                sides[self._side(seat)].append(sign * score)
        if len(sides) > 1 and all(sides.values()) and not self._cooperative:
            best = max(map(max, sides.values()))
            for seat in self.seats:
                self.winners[seat].setChecked(best in sides[self._side(seat)])

    def _rearrange(self) -> None:
        self._show_seats()
        self._crown_the_best()
        self.grown.emit()

    def _show_seats(self) -> None:
        """One of our games has a column for teams, roles or a team's scores only if the play came with them."""
        while len(self.names) < len(self.seats):
            self._add_seat()
        other, given = self.game is OTHER, [any(line[at] for line in self._given) for at in range(4)]
        wanted = [True] * (1 + len(self.picks))
        wanted += [other or given[1], other or given[2], not self.game.cooperative or given[3], not self.together]
        for heading, widgets, shown in zip(self._headings, self._columns, wanted, strict=True):
            heading.setVisible(shown)
            for seat, widget in enumerate(widgets):
                widget.setVisible(shown and seat in self.seats)
        self.form.setRowVisible(self.outcome, self.together)


def _if_any(texts: Sequence[Any]) -> tuple[str, ...]:
    return tuple(texts) if any(texts) else ()
