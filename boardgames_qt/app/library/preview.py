"""The selected game: a picture of its table, and who scored what."""

from collections import deque
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from html import escape

from PySide6.QtCore import QCoreApplication, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QScrollArea, QSizePolicy, QWidget

from boardgames_qt.app.desk.covers import cover
from boardgames_qt.app.desk.players import bot_name
from boardgames_qt.app.library.glimpse import Glimpse, Request, glimpse
from boardgames_qt.app.library.words import Words, said_of
from boardgames_qt.app.widgets.style import column, empty, label, named, panel
from boardgames_qt.bots.workers import Thinker
from boardgames_qt.core.errors import excerpt
from boardgames_qt.core.messages import Message, isolated
from boardgames_qt.games import GAMES
from boardgames_qt.storage.index import Listing
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import language, tr, wording
from boardgames_qt.tabletop.paint import SMOOTH, qicon
from boardgames_qt.tabletop.shapes import rounded

REMEMBERED = 30
LONGEST_COMMENTS = 3000
SETTLE_MS = 120
"""A game is replayed for its picture only once the selection has rested this long."""


class _Picture(QWidget):
    def __init__(self, width: int) -> None:
        super().__init__()
        named(self, spoken=tr("Preview"))
        self.setFixedSize(width, width * 9 // 16)
        self.pixmap = QPixmap()

    def present(self, pixmap: QPixmap) -> None:
        self.pixmap = pixmap
        self.setHidden(pixmap.isNull())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        source = QRectF(self.pixmap.rect())
        source.setHeight(source.width() * self.height() / self.width())
        with QPainter(self) as p:
            p.setRenderHints(SMOOTH)
            p.setClipPath(rounded(QRectF(self.rect()), 8))
            p.drawPixmap(QRectF(self.rect()), self.pixmap, source)


class Preview(QScrollArea):
    _answered = Signal(object)

    def __init__(self, words: Words, width: int) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._words = words
        self._listing: Listing | None = None
        self.picture = _Picture(width)
        self.heading, self.about, self.problem = (_wrapping("", style) for style in ("title", "muted", "warning"))
        self.comments = _wrapping("")
        self._seats = QGridLayout()
        self._seats.setColumnStretch(1, 1)
        page = panel("", column(self.picture, self.heading, self.about, self.problem, self._seats, self.comments, None))
        self.setWidget(page)
        page.setFixedWidth(width)
        page.setAutoFillBackground(False)
        self.setFixedWidth(width + 10)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._settle = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settle.timeout.connect(self._look_inside)
        self._worker = Thinker()
        self._asked: tuple[Listing, Future[Glimpse]] | None = None
        self._seen: deque[tuple[Listing, Glimpse]] = deque(maxlen=REMEMBERED)
        self._answered.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.leave)

    def leave(self) -> None:
        self.say("")
        self._asked = None
        self._worker.close()

    def say(self, heading: str, about: str = "") -> None:
        """Instead of one game."""
        self._listing = None
        self._settle.stop()
        self.picture.present(QPixmap())
        self.heading.setText(heading)
        self.about.setText(about)
        self.problem.hide()
        self.comments.clear()
        empty(self._seats)

    def present(self, listing: Listing) -> None:
        if listing == self._listing:
            return
        words = self._words
        if listing.game:
            facts: tuple[str, ...] = (
                words.date(listing),
                isolated(listing.place),
                words.kind(listing),
                words.length(listing),
            )
            facts += (tr("A seat changed hands"),) * listing.changed_hands
            facts += (tr("Not counted"),) * listing.details.ignored
            lines = (
                " · ".join(filter(None, facts)),
                " · ".join([words.result(listing), *words.options(listing, None)]),
                *(f"+ {isolated(excerpt(name, 200))}" for name in listing.details.expansions),
            )
            self.say(words.title(listing), "\n".join(lines))
            self.picture.present(cover(listing.game) if listing.game in GAMES else QPixmap())
            comments = listing.details.comments
            self.comments.setText(comments[:LONGEST_COMMENTS] + "…" * (len(comments) > LONGEST_COMMENTS))
            self._list_seats(listing)
        else:
            self.say(tr("This file cannot be read"), words.title(listing))
        self._listing = listing
        if listing.kind != "logged":
            self._recall()

    def _list_seats(self, listing: Listing) -> None:
        self._seats.setColumnStretch(2, 0)
        for seat, name in enumerate(self._words.names(listing)):
            if seat in (listing.winners or ()):
                cup = named(QLabel(), spoken=tr("Won"))
                cup.setPixmap(qicon("trophy", theme.COSTLY).pixmap(18))
                self._seats.addWidget(cup, seat, 0)
            level, team = listing.seats[seat].bot, excerpt(said_of(listing.details.teams, seat))
            details = [tr("Team {name}", name=team) if team.isdecimal() else isolated(team)]
            details += [bot_name(level) if level else "", *self._words.options(listing, seat)]
            self._seats.addWidget(_wrapping(name), seat, 1)
            if any(details):
                self._seats.addWidget(_wrapping(" · ".join(filter(None, details)), "muted"), seat, 2)
                self._seats.setColumnStretch(2, 1)
            if listing.points:
                score, written = listing.points[seat], said_of(listing.details.scores, seat)
                shown = label(excerpt(written if score is None else score, 12))
                shown.setToolTip(f"<p>{escape(excerpt(written, 200))}</p>" if written else "")
                self._seats.addWidget(shown, seat, 3, Qt.AlignmentFlag.AlignRight)

    def _look_inside(self) -> None:
        """One file at a time: whatever is selected when the answer comes is the next."""
        if (listing := self._listing) and self._asked is None:
            size = self.picture.size() * self.devicePixelRatio() * 2
            request = Request(listing.path, bool(listing.game), language(), (size.width(), size.height()))
            self._asked = listing, self._worker.run(glimpse, request, self._answered.emit)

    def _hear(self, answer: Future[Glimpse]) -> None:
        if self._asked is None or answer is not self._asked[1]:
            return
        (listing, _), self._asked = self._asked, None
        try:
            found = answer.result()
        except BrokenProcessPool:
            found = Glimpse()
        else:
            self._seen.append((listing, found))
        if listing == self._listing:
            self._add(listing, found)
        else:
            self._recall()

    def _recall(self) -> None:
        found = next((found for listing, found in self._seen if listing == self._listing), None)
        if self._listing and found:
            self._add(self._listing, found)
        elif self._listing:
            self._settle.start()

    def _add(self, listing: Listing, found: Glimpse) -> None:
        if found.png:
            pixmap = QPixmap()
            pixmap.loadFromData(found.png)
            self.picture.present(pixmap)
        if found.problem:
            self._warn(listing, found.problem)

    def _warn(self, listing: Listing, message: Message) -> None:
        arguments = dict(message.args)
        cause = arguments["cause"] if "file" in arguments else message
        assert isinstance(cause, Message)
        self.problem.setText(wording(listing.game or "app").say(cause))
        self.problem.show()


def _wrapping(text: str, style: str = "") -> QLabel:
    """A label that a long word cannot widen."""
    made = label(text, style, wrap=True)
    policy = made.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    made.setSizePolicy(policy)
    return made
