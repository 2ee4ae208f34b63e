"""Tells the server what each seat on a device may see, and passes its requests to the session."""

from collections import Counter
from collections.abc import Callable, Collection
from concurrent.futures import Future
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject

from boardgames_qt.app.phones.notes import Deed, Entered, Favour, Fed, Feed, Refusal
from boardgames_qt.app.table.session import CALL_BACK, Session
from boardgames_qt.app.table.thinking import Thinking
from boardgames_qt.bots.hints import Hint, suggest
from boardgames_qt.bots.workers import why_it_failed
from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import msg
from boardgames_qt.host.flow import AskPerson, Await, Curtain
from boardgames_qt.host.requests import Refused


class Feeder(QObject):
    def __init__(self, session: Session, send: Callable[[object], None], parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._host, self._send = session, session.host, send
        self._seats: Collection[int | None] = ()
        self._fed: dict[int | None, tuple[Feed, list[Event]]] = {}
        self._acts = Counter[int]()
        self._hints: dict[tuple[int, int], Hint | None] = {}
        """By seat and version. None for one that is still wanted."""
        self._hinted: tuple[int, int] | None = None
        self._thinking = Thinking(self)
        self._thinking.answered.connect(self._take_hint)
        session.stirred.connect(self.feed)

    def close(self) -> None:
        self._session.stirred.disconnect(self.feed)
        self._thinking.interrupt()
        self._thinking.thinker.close()
        self.deleteLater()

    def serve(self, seats: Collection[int | None]) -> None:
        self._seats = seats
        self.feed()

    def feed(self) -> None:
        session = self._session
        self._hints = {key: hint for key, hint in self._hints.items() if key[1] == self._host.version(key[0])}
        awaited, told = self._host.awaited() if session.caught_up else Await((), ()), list(session.told)
        for seat in self._seats:
            feed, (before, known) = self._feed_of(seat, awaited), self._fed.get(seat, (None, []))
            if feed == before and told == known:
                continue
            self._fed[seat] = feed, told
            view: Any = feed.view
            same_pack = before is not None and view.pack == getattr(before.view, "pack", None)
            pairs = enumerate(zip(told, known, strict=False))
            kept = next((at for at, (new, old) in pairs if new is not old), min(len(told), len(known)))
            lines = [event.seen_by(seat) for event in told[kept:]]
            self._send(
                Fed(seat, feed._replace(view=replace(view, pack=None)), None if same_pack else view.pack, kept, lines)
            )

    def act(self, seat: int, deed: Deed, version: int) -> None:
        session = self._session
        self._acts[seat] += 1
        try:
            if not session.running:
                raise Refused(msg("Paused."))
            if deed is Favour.HINT:
                self._toggle_hint((seat, version))
            elif isinstance(deed, Favour):
                session.go_on() if session.wait else session.set_paused(False)
            elif not isinstance(deed, Entered):
                session.take(seat, deed, version)
        except Refused as refusal:
            self._send(Refusal(seat, refusal.message))
        self.feed()

    def _feed_of(self, seat: int | None, awaited: Await) -> Feed:
        """A device keeps pace with the table, but one that is in the middle of a choice is left to it."""
        session, host = self._session, self._host
        paused = not session.running or (session.paused and not awaited.seats)
        wait = msg("Resume") if paused and session.running else session.wait
        # The moves that wait for the call are out of the host's hands, and not yet on the table.
        frozen = self._fed[seat][0].view if seat in self._fed and session.wait == CALL_BACK else None
        shown = Feed(frozen or session.beat.position.seen_by(seat), session.talk, awaited, wait, paused)
        if seat is None:
            return shown
        version, before = host.version(seat), self._fed.get(seat, (shown,))[0]
        shown = shown._replace(version=version, acts=self._acts[seat])
        undisturbed = before.version == version and before.asked is not None
        if not session.running or not (undisturbed or (session.caught_up and not session.wait)):
            return shown
        asked = host.asked(seat)
        assert not isinstance(asked, Curtain)
        return shown._replace(
            view=host.position(seat).seen_by(seat),
            asked=asked,
            moves=tuple(host.offered(seat)),
            draft=host.draft(seat),
            openings=tuple(host.openings(seat)),
            undo_is_free=host.undo_is_free(seat) if host.can_undo(seat) else None,
            hint=self._hints.get((seat, version)),
            hinting=self._hints.get((seat, version), False) is None,
        )

    def _toggle_hint(self, key: tuple[int, int]) -> None:
        if key in self._hints:
            del self._hints[key]
        else:
            self._hints[key] = None
            self._think()

    def _think(self) -> None:
        """One hint at a time, in a process that the bots do not wait for."""
        for seat, version in (key for key, hint in self._hints.items() if hint is None and self._hinted is None):
            if version == self._host.version(seat) and isinstance(asked := self._host.asked(seat), AskPerson):
                self._hinted = seat, version
                self._thinking.ask(self._host.question(asked), suggest)

    def _take_hint(self) -> None:
        thought: Future[Hint] | None = self._thinking.thought
        key, self._hinted = self._hinted, None
        if thought and key in self._hints:
            if error := thought.exception():
                del self._hints[key]
                self._send(Refusal(key[0], msg("There is no hint this time. {cause}", cause=why_it_failed(error))))
            else:
                self._hints[key] = thought.result()
                self._host.remember(thought.result().plan)
        self._think()
        self.feed()
