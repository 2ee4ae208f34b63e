"""Everyone who has played, to rename or merge."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QAbstractItemView, QWidget

from boardgames_qt.app.desk.players import player_name
from boardgames_qt.app.desk.seat_rows import combo
from boardgames_qt.app.library.clerk import Clerk
from boardgames_qt.app.library.dialogs import Question, field, form
from boardgames_qt.app.library.tables import DATE, Column, Table
from boardgames_qt.app.library.words import day_of, game_titles
from boardgames_qt.app.widgets.style import button, column, label, row
from boardgames_qt.core.match import MAX_NAME
from boardgames_qt.core.messages import isolated
from boardgames_qt.storage.index import Listing
from boardgames_qt.storage.roster import Renaming, Who, spellings, who_sat
from boardgames_qt.storage.statistics import Filter, Tally, showings, tally
from boardgames_qt.tabletop.language import tr


class Member(NamedTuple):
    who: Who
    spelling: str
    tally: Tally
    favourite: str
    latest: Listing

    @property
    def name(self) -> str:
        return player_name(self.who, self.spelling)


def members(listings: Sequence[Listing]) -> list[Member]:
    """The people, with the bots left out."""
    tallies = tally(showings(listings, Filter()), lambda showing: showing.who)
    titles = game_titles(listings)
    theirs: dict[Who, list[Listing]] = {}
    for listing in listings:
        for player in set(who_sat(listing.seats)):
            theirs.setdefault(player, []).append(listing)
    return [
        Member(
            player,
            spelling,
            tallies.get(player, Tally()),
            titles[Counter(listing.subject for listing in theirs[player]).most_common(1)[0][0]],
            max(theirs[player], key=lambda listing: listing.played),
        )
        for player, spelling in sorted(spellings(listings).items())
        if not player.bot
    ]


class RosterPage(QWidget):
    studied = Signal(object)

    def __init__(self, clerk: Clerk) -> None:
        super().__init__()
        self._clerk = clerk
        columns: list[Column[Member]] = [
            Column(tr("Name"), 24, lambda each: each.name),
            Column(tr("Plays"), 13, lambda each: str(each.tally.plays), lambda each: each.tally.plays),
            Column(tr("Wins"), 11, lambda each: str(each.tally.wins), lambda each: each.tally.wins),
            Column(tr("Win rate"), 13, lambda each: each.tally.percentage, lambda each: each.tally.rate),
            Column(tr("Most played"), 20, lambda each: each.favourite),
            Column(tr("Last played"), 0, lambda each: day_of(each.latest).isoformat(), whole=DATE),
        ]
        self.table: Table[Member] = Table(tr("Roster"), columns, lambda each: each.who, (1, True))
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.table.picked.connect(self._offer)
        self.table.activated.connect(self._study)
        self._buttons = (
            button(tr("Their statistics"), self._study, icon="chart-column"),
            button(tr("Rename…"), self._rename, icon="pencil"),
            button(tr("Merge…"), self._choose_partner, icon="merge"),
        )
        hint = label(tr("Everyone named in a saved game. Plays and wins count finished games."), "muted", wrap=True)
        self._undo = button(tr("Undo"), self.undo, icon="undo-2")
        self._undo.hide()
        top = row(hint, self._undo, *self._buttons)
        top.setStretchFactor(hint, 1)
        self.setLayout(column(top, self.table))
        self.setFocusProxy(self.table)

    def present(self, listings: Sequence[Listing]) -> None:
        self.table.fill(members(listings))

    def undo(self) -> None:
        old = self._clerk.renamings[-1][0].old
        self._clerk.undo_renaming()
        self.table.fill(self.table.rows, [old])

    def _partners(self, member: Member) -> list[str]:
        return sorted(each.spelling for each in self.table.rows if each.spelling and each.who != member.who)

    def _offer(self) -> None:
        chosen = self.table.chosen()
        self._undo.setVisible(bool(self._clerk.renamings))
        for widget in self._buttons:
            widget.setEnabled(bool(chosen))
        self._buttons[-1].setEnabled(bool(chosen and self._partners(chosen[0])))

    def _study(self) -> None:
        for member in self.table.chosen():
            self.studied.emit(member.who)

    def _rename(self) -> None:
        member = self.table.chosen()[0]
        name = field(tr("Name"), member.spelling, MAX_NAME)
        body = column(form(name), label(self._scope(member), "muted", wrap=True))

        def rename() -> None:
            renaming = Renaming(member.who, name.text())
            taken = {each.who: each.spelling for each in self.table.rows if each.who != member.who}
            if renaming.new in taken:
                self._merge(member, taken[renaming.new])
            else:
                self._carry_out(renaming)

        Question(self, tr("Rename {name}", name=member.name), body, tr("Save"), rename).open()
        name.setFocus()
        name.selectAll()

    def _choose_partner(self) -> None:
        self._merge(self.table.chosen()[0], "")

    def _merge(self, member: Member, partner: str) -> None:
        kept = combo(tr("Is the same person as"), {name: isolated(name) for name in self._partners(member)}, partner)
        outcome = label(wrap=True)

        def foretell() -> None:
            old, new = member.name, kept.currentText()
            outcome.setText(tr("{old} leaves the roster, and their games become {new}'s.", old=old, new=new))

        kept.currentIndexChanged.connect(foretell)
        foretell()
        notes = self._scope(member), tr("You can undo this until you leave the library.")
        body = column(form(kept), outcome, *(label(note, "muted", wrap=True) for note in notes))
        title = tr("Merge {name}", name=member.name)
        question = Question(
            self, title, body, tr("Merge"), lambda: self._carry_out(Renaming(member.who, kept.currentData()))
        )
        QTimer.singleShot(0, question, question.open)  # once the question that led here has closed

    def _scope(self, member: Member) -> str:
        if member.spelling:
            return tr("The name changes in every saved game in the library.")
        return tr("The name goes into every saved game in which someone kept this default name.")

    def _carry_out(self, renaming: Renaming) -> None:
        if (listings := self._clerk.everything()) is not None:
            self._clerk.rename(renaming, renaming.affected(listings))
            self.table.fill(self.table.rows, [renaming.new])
