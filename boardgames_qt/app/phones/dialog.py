"""The code to scan, who is asking to join, and who sits where."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QMenu, QScrollArea, QWidget

from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.seat_rows import combo
from boardgames_qt.app.phones.addresses import LOOPBACK, addresses
from boardgames_qt.app.phones.gathering import Gathering
from boardgames_qt.app.phones.notes import Knock
from boardgames_qt.app.widgets.qr import qr_code
from boardgames_qt.app.widgets.style import button, column, empty, label, named, panel, row
from boardgames_qt.core.match import LEVEL_NAMES
from boardgames_qt.core.messages import Verbatim, isolated
from boardgames_qt.storage.parties import Guest
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import say, tr

CODE_PIXELS = 290


class PhonesDialog(QDialog):
    stopped = Signal()

    def __init__(self, gathering: Gathering, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Play from phones"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._gathering, self._preferences = gathering, preferences
        self.code, self.link = named(QLabel(), spoken=tr("The code to scan")), label(style="reason")
        self.code.setFixedSize(CODE_PIXELS, CODE_PIXELS)
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.link.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.note = label(style="warning", wrap=True)
        choices = {each: tr("This computer only") if each == LOOPBACK else each for each in addresses()}
        self.address = combo(tr("Network"), choices, gathering.address)
        self.address.activated.connect(self._listen)
        copy = button(tr("Copy the link"), lambda: QApplication.clipboard().setText(gathering.link()))
        how = label(tr("Scan this with a phone on the same Wi-Fi, pick a seat, and admit it here."), wrap=True)
        left = panel("", column(row(None, self.code, None), self.link, row(self.address, copy), self.note, None))
        left.setFixedWidth(round(380 * preferences.text_scale))
        self._people = column(spacing=6)
        people = QScrollArea(widgetResizable=True)
        people.setWidget(panel("clear", column(self._people, None)))
        people.setMinimumWidth(round(470 * preferences.text_scale))
        done = button(tr("Start") if gathering.venue.waiting else tr("Play on"), self.accept, primary=True)
        answers = row(button(tr("Stop using phones"), self.stopped.emit), None, done)
        self.setLayout(column(row(left, column(how, people), spacing=24), answers, spacing=16, margins=(22, 18)))
        done.setDefault(True)
        gathering.changed.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        self._follow()

    def _listen(self) -> None:
        self._preferences.change(phones_address=self.address.currentData())
        self._gathering.listen(self.address.currentData())

    def _follow(self) -> None:
        gathering, guests = self._gathering, self._gathering.party.guests
        self.link.setText(gathering.link() if gathering.listening else "")
        if gathering.listening:
            self.code.setPixmap(qr_code(gathering.link(), CODE_PIXELS))
        else:
            self.code.setText("" if gathering.problem else tr("Starting…"))
        alone = tr("Phones cannot reach this address. Connect this computer to the Wi-Fi, and choose its network.")
        self.note.setText(
            say(gathering.problem) if gathering.problem else alone if gathering.address == LOOPBACK else ""
        )
        empty(self._people)
        for knock in gathering.presence.knocks:
            self._people.addWidget(self._asking(knock))
        for seat, player in enumerate(gathering.venue.players()):
            guest = next((guest for guest in guests if guest.seat == seat), None)
            self._add(player.name, player.colour, tr("Bot") if player.bot else tr("At the desktop"), guest)
        for guest in (guest for guest in guests if guest.seat is None):
            self._add(isolated(guest.name), theme.MUTED, "", guest)

    def _asking(self, knock: Knock) -> QWidget:
        players, name = self._gathering.venue.players(), Verbatim(knock.name)
        if knock.seat is None:
            words = tr("{name} asks to watch.", name=name)
        else:
            words = tr("{name} asks for {other}'s seat.", name=name, other=Verbatim(players[knock.seat].name))
        refuse, admit = (partial(self._gathering.answer, knock, admitted=way) for way in (False, True))
        asking = column(label(words, wrap=True), label(knock.address, "reason"), spacing=0)
        buttons = button(tr("Refuse"), refuse), button(tr("Admit"), admit, primary=True)
        for each in buttons:
            each.setAutoDefault(False)
        line = row(asking, *buttons, margins=(10, 8))
        line.setStretch(0, 1)
        return panel("notice", line)

    def _add(self, name: str, colour: str, holder: str, guest: Guest | None) -> None:
        gathering, who = self._gathering, label(name)
        who.setStyleSheet(f"color: {colour}; font-weight: bold")
        who.setMaximumWidth(200)
        line = row(who, None, margins=(10, 4))
        if guest is None:
            line.addWidget(label(holder, "muted"))
        else:
            online = guest.token in gathering.presence.tokens
            state = (tr("Watching") if guest.seat is None else tr("On a phone")) if online else tr("Not connected")
            line.addWidget(label(state, "" if online else "warning"))
            line.addWidget(self._changer(guest))
        self._people.addWidget(panel("recap", line))

    def _changer(self, guest: Guest) -> QWidget:
        dismiss = partial(self._gathering.dismiss, guest)
        if guest.seat is None:
            return button(tr("Remove"), dismiss)
        change = button(tr("Change…"), lambda: None)
        menu = QMenu(change)
        menu.addAction(tr("Free the seat, for another phone or the desktop"), partial(dismiss, None))
        for level in self._gathering.venue.bots:
            menu.addAction(tr("Bot: {level}", level=LEVEL_NAMES[level]), partial(dismiss, level))
        change.setMenu(menu)
        return change
