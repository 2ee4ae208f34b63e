"""Narrowing the library by result, role, notes and blunders."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from boardgames_qt.app.desk.assessor import Assessor
from boardgames_qt.app.desk.players import player_name
from boardgames_qt.app.desk.seat_rows import combo
from boardgames_qt.app.library.bookmark import Sifting
from boardgames_qt.app.library.dialogs import narrow, refill
from boardgames_qt.app.library.words import Words
from boardgames_qt.app.widgets.style import row
from boardgames_qt.storage.index import Listing
from boardgames_qt.storage.roster import Who, spellings, who_sat
from boardgames_qt.tabletop.language import tr


class Sieve(QWidget):
    """A result, a role and a blunder must all be one person's."""

    changed = Signal()

    def __init__(self, wanted: Sifting, words: Words, assessor: Assessor) -> None:
        super().__init__()
        self.wanted, self._words, self._assessor = wanted, words, assessor
        self._people: list[Who | None] = [None]
        results = {"": tr("Any result"), "won": tr("Won"), "lost": tr("Lost"), "unfinished": tr("Unfinished")}
        self.player, self.role = narrow(combo(tr("Player"), {}), 12), narrow(combo(tr("Role"), {}), 14)
        self.result = combo(tr("Result"), results, wanted.result)
        self.noted, self.blundered = QCheckBox(tr("With notes")), QCheckBox(tr("With blunders"))
        for tick, on in ((self.noted, wanted.noted), (self.blundered, wanted.blundered)):
            tick.setChecked(on)
            tick.clicked.connect(self._read)
        for box in (self.player, self.result, self.role):
            box.activated.connect(self._read)
        self.setLayout(row(self.player, self.result, self.role, self.noted, self.blundered, None))

    def offer(self, listings: Sequence[Listing]) -> None:
        names = {who: player_name(who, name) for who, name in sorted(spellings(listings).items()) if not who.bot}
        self._people = [None, *names]
        self.player.clear()
        self.player.addItems([tr("Anyone"), *names.values()])
        self.player.setCurrentIndex(self._people.index(self.wanted.player) if self.wanted.player in names else 0)
        alike = {(each.game, each.details.roles, *each.options.items()): each for each in listings}.values()
        roles = {role for each in alike for seat in range(len(each.seats)) for role in self._words.options(each, seat)}
        refill(self.role, {"": tr("Any role")} | {role: role for role in sorted(roles)}, self.wanted.role)
        self.role.setEnabled(bool(roles))
        self.wanted.player, self.wanted.role = self._people[self.player.currentIndex()], self.role.currentData()

    def sift(self, listings: list[Listing]) -> list[Listing]:
        return [each for each in listings if self._fits(each)] if self.wanted.open else listings

    def _read(self) -> None:
        wanted = self.wanted
        wanted.player, wanted.role = self._people[self.player.currentIndex()], self.role.currentData()
        wanted.result = self.result.currentData()
        wanted.noted, wanted.blundered = self.noted.isChecked(), self.blundered.isChecked()
        self.changed.emit()

    def _fits(self, listing: Listing) -> bool:
        wanted, winners = self.wanted, listing.winners
        if wanted.noted and not (listing.noted or listing.details.comments):
            return False
        if wanted.result and (wanted.result == "unfinished") != (winners is None):
            return False
        seats = {at for at, who in enumerate(who_sat(listing.seats)) if not who.bot and wanted.player in (None, who)}
        if wanted.result in ("won", "lost"):
            seats = {seat for seat in seats if (seat in (winners or ())) == (wanted.result == "won")}
        if wanted.role:
            seats = {seat for seat in seats if wanted.role in self._words.options(listing, seat)}
        if wanted.blundered:
            found = self._assessor.found(listing)
            seats &= {each.verdict.seat for each in (found.slips if found else ()) if each.blunder}
        return bool(seats) or not (wanted.player or wanted.role or wanted.blundered or wanted.result in ("won", "lost"))
