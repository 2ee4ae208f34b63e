"""The window's client of the host. It paces what the table shows, and has the bots think. It has no widgets."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.table.beats import Beat, beats_of, beats_since
from boardgames_qt.app.table.thinking import Thinking
from boardgames_qt.bots.hints import Hint, suggest
from boardgames_qt.bots.workers import why_it_failed
from boardgames_qt.core.log import Event
from boardgames_qt.core.match import Entry, Match, Seat
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Choice, Pause
from boardgames_qt.core.talk import Opening, Talk, Wish
from boardgames_qt.host.flow import AskBot, AskConsent, AskPerson, Await, Curtain, Play, last_acted
from boardgames_qt.host.host import Host
from boardgames_qt.host.requests import (
    Consent,
    Draft,
    EndTurn,
    HandOver,
    LiftCurtain,
    Make,
    Redo,
    Refused,
    Request,
    Say,
    Undo,
)

BOT_ATTEMPTS = 3
RESUME_MS = 60
"""Long enough for a gesture that has just ended to arrive before a waiting bot moves."""
CALL_BACK = msg("Everyone is watching")


class Session(QObject):
    changed = Signal(object)
    """With the beat that has just begun, or None if only what is being asked has changed."""
    moved = Signal()
    """The match differs from what was last saved."""
    reseated = Signal()
    jumped = Signal()
    """The table has gone straight to another position."""
    stirred = Signal()
    """Other screens may have something new to see. They hear before this one draws."""

    def __init__(self, match: Match, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.match, self.host, self._preferences = match, Host(match), preferences
        self.beat = Beat(match.state)
        self.told: list[Event] = []
        self.wait: Message | None = None
        """The button that people must press before the table goes on."""
        self.others_look_away = self.replaying = False
        self.absent: frozenset[int] = frozenset()
        """The seats whose devices are not connected."""
        self.thinking = Thinking(self)
        self.asking: AskPerson | AskConsent | AskBot | Curtain | Await | None = None
        self.running = self.paused = False
        self.hint: Hint | None = None
        self._beats: deque[Beat] = deque()
        self._hurried_turn = -1
        self._held = False
        self._failures = self._remarks_told = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self.thinking.answered.connect(self._hear)
        self.changed.connect(self.stirred)

    # What the screen reads

    @property
    def position(self) -> State:
        """What is on the table, which lags behind the match while beats play."""
        return self.beat.position if self.decider is None else self.host.position(self.decider)

    @property
    def viewer(self) -> int | None:
        return self.host.desk.viewer

    @property
    def decider(self) -> int | None:
        """The person who is being asked for a move."""
        return self.asking.seat if isinstance(self.asking, AskPerson) else None

    @property
    def awaits_person(self) -> bool:
        return isinstance(self.asking, AskPerson | AskConsent | Curtain | Await)

    @property
    def draft(self) -> object:
        return None if self.decider is None else self.host.draft(self.decider)

    @property
    def caught_up(self) -> bool:
        return not self._beats

    @property
    def pace(self) -> float:
        usual = self._preferences.pace or self.replaying
        return 0 if self._hurried_turn == self.position.turns else usual

    @property
    def talk(self) -> Talk:
        return Talk() if self.replaying else self.host.conversation.talk

    @property
    def may_hint(self) -> bool:
        step, asked = self.match.state.step, isinstance(self.asking, AskPerson) and bool(self.asking.moves)
        return asked and isinstance(step, Choice) and not step.clerical

    @property
    def hinting(self) -> bool:
        return isinstance(self.asking, AskPerson) and self.thinking.thought is not None

    @property
    def can_undo(self) -> bool:
        return self._speaks and self.wait != CALL_BACK and self.host.can_undo(self._speaker)

    @property
    def can_redo(self) -> bool:
        return self._speaks and self.host.can_redo(self._speaker) and self.draft is None

    def undo_is_free(self) -> bool:
        return self.host.undo_is_free(self._speaker)

    def moves_on_offer(self) -> list[Move]:
        """To anyone at the screen."""
        if isinstance(self.asking, AskPerson):
            return self.asking.moves
        if not self.caught_up or isinstance(self.asking, Curtain):
            return []
        return [move for seat in self.host.desk.people for move in self.host.cut_ins(seat)]

    def openings(self) -> list[Opening]:
        return [] if self.decider is None else self.host.openings(self.decider)

    def last_acted(self, seat: int) -> int:
        return last_acted(self.match, seat)

    def told_since(self, index: int) -> list[Event]:
        return [event for made, event in self.host.conversation.told() if made > index]

    # What people do

    def start(self) -> None:
        """Show the match as it stands, and carry on from there."""
        self._interrupt()
        self.running = True
        self._beats.clear()
        self.told, self._remarks_told = self.told_since(-1), len(self.host.conversation.remarks)
        self._hurried_turn, self.replaying = -1, False
        self.jumped.emit()
        self._show(Beat(self.match.state))

    def watch_again(self) -> None:
        """All that has happened since the person who is being asked last acted."""
        if self.decider is not None:
            index = self.last_acted(self.decider)
            self._interrupt()
            self.told = [event for made, event in self.host.conversation.told() if made <= index]
            self._beats += beats_since(self.match, index, self.host.conversation.remarks)
            self.replaying = True
            self._show(Beat(self.match.state_at(index)))

    def stop(self) -> None:
        self._interrupt()
        self.running = self.others_look_away = False
        self.thinking.thinker.close()
        self.host.leave(self.host.desk)
        self.stirred.emit()

    def refresh(self) -> None:
        """People have moved between screens."""
        if self.running:
            self.start()

    def make(self, moves: Sequence[Move]) -> None:
        """A person's gesture. One that has been overtaken by another move is dropped."""
        people = self.host.desk.people
        if people and self.running and self.caught_up:
            with suppress(Refused):
                entries = self._send(Make(tuple(moves)), self.host.seat_for(moves[0], people))
                self.paused = False
                self._follow(entries)

    def try_out(self, arrangement: object) -> None:
        with suppress(Refused):
            self._send(Draft(arrangement))
            self.changed.emit(None)

    def toggle_hint(self) -> None:
        if self.hint or self.hinting:
            self.hint = None
            self.thinking.interrupt()
        elif isinstance(self.asking, AskPerson) and self.may_hint:
            self.thinking.ask(self.host.question(self.asking), suggest)
        self.changed.emit(None)

    def end_turn(self) -> None:
        self._answer(EndTurn())

    def answer_consent(self, *, allowed: bool) -> None:
        self._answer(Consent(allowed))

    def say(self, wish: Wish) -> None:
        self._answer(Say(wish))

    def lift_curtain(self) -> None:
        self.others_look_away = True
        self._answer(LiftCurtain())

    def undo(self) -> None:
        """Even if that leaves a mark."""
        made = len(self.match.entries)
        with suppress(Refused):
            self._send(Undo(marked=True))
        if len(self.match.entries) == made:
            self._follow([]) if isinstance(self.asking, Await | Curtain) else self.changed.emit(None)
        else:
            self._after_undo()

    def take(self, seat: int, request: Request, version: int) -> None:
        """From another screen. A draft or a held move disturbs nobody here. Raises Refused."""
        made, upcoming = len(self.match.entries), self._next()
        entries = self.host.submit(seat, request, version)
        if len(self.match.entries) < made:
            self._after_undo()
        elif entries or isinstance(request, EndTurn | Consent | Say):
            self.paused = False
            self._follow(entries)
        elif upcoming != self._next():
            self._follow([])

    def redo(self) -> None:
        with suppress(Refused):
            self._send(Redo())
            self.paused = False
            self.moved.emit()
            self.start()

    def hand_over(self, holders: Sequence[Seat]) -> None:
        """Who holds each seat from now on."""
        before = self.match.seats
        with suppress(Refused):
            for seat in (seat for seat, holder in enumerate(holders) if holder != before[seat]):
                self._send(HandOver(holders[seat]), seat)
        if self.match.seats != before:
            self._interrupt()
            self.moved.emit()
            self.reseated.emit()

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        if self.asking is None or isinstance(self.asking, AskBot):
            self._follow([])

    def hold(self, held: bool) -> None:
        """While a person has a piece in hand, the table waits."""
        self._held = held
        if not held and not self._timer.isActive() and (self.asking is None or isinstance(self.asking, AskBot)):
            self._timer.start(RESUME_MS)

    def skip(self) -> None:
        """Play the rest of this turn without animation."""
        if self.wait:
            self.go_on()
        elif self.replaying:
            self.start()
        elif self._timer.isActive() or isinstance(self.asking, AskBot):
            self._hurried_turn = self.position.turns
            self._timer.start(0)

    def dwell(self, milliseconds: int, wait: Message | None) -> None:
        """The beat that has just begun lasts so long, or until people press that button."""
        if self._timer.isActive() and wait and self.match.people:
            self._timer.stop()
            self.wait = wait
            self.stirred.emit()
        elif self._timer.isActive():
            self._timer.start(round(milliseconds * self.pace))

    def go_on(self) -> None:
        if self.wait:
            self.wait = None
            self._timer.start(0)
            self.changed.emit(None)

    # Talking to the host

    @property
    def _speaks(self) -> bool:
        """Not once every person has gone to a device."""
        return bool(self.host.desk.people) or not self.match.people

    @property
    def _speaker(self) -> int:
        """The seat that the screen speaks for just now."""
        if isinstance(self.asking, AskPerson | AskConsent | Curtain):
            return self.asking.seat
        return next(iter(self.host.desk.people), 0)

    def _send(self, request: Request, seat: int | None = None) -> list[Entry]:
        seat = self._speaker if seat is None else seat
        return self.host.submit(seat, request, self.host.version(seat))

    def _answer(self, request: Request) -> None:
        with suppress(Refused):
            self._follow(self._send(request))

    def _next(self) -> Play | AskBot | AskPerson | AskConsent | Curtain | Await | None:
        self.host.always_ask = self._preferences.settings.always_ask
        return self.host.next_at(self.host.desk)

    def _after_undo(self) -> None:
        """Someone who takes back a cut-in needs time to choose again."""
        self.paused = isinstance(self._next(), AskBot) and not isinstance(self.match.state.step, Pause)
        self.moved.emit()
        self.start()

    # Pacing

    def _interrupt(self) -> None:
        self._timer.stop()
        self.asking = self.hint = self.wait = None
        self.thinking.interrupt()

    def _follow(self, entries: Sequence[Entry]) -> None:
        """After anything that the host has done, with the moves that it made."""
        self._interrupt()
        remarks = self.host.conversation.remarks[self._remarks_told :]
        self._remarks_told += len(remarks)
        if entries:
            self.thinking.complain(None)
            self.moved.emit()
        if entries or remarks:
            self._beats += beats_of(
                self.match, len(self.match.entries) - len(entries), len(self.match.entries), remarks
            )
            self._show_next()
        else:
            self._show(None)

    def _show_next(self) -> None:
        if self.others_look_away and self.viewer is None and self._beats[0].watched and self._preferences.pace:
            self.others_look_away, self.wait, self._hurried_turn = False, CALL_BACK, -1
            self.changed.emit(None)
        else:
            self._show(self._beats.popleft())

    def _advance(self) -> None:
        if self._held or self.wait or not self.running:
            return
        if self._beats:
            self._show_next()
        elif isinstance(self.asking, AskBot):
            self._take_answer(self.asking)
        elif self.asking is None and not self.paused:
            upcoming = self._next()
            if isinstance(upcoming, Play):
                self._follow(self.host.advance())
            elif upcoming:
                self.asking = upcoming
                if isinstance(upcoming, AskBot):
                    self.thinking.ask(self.host.question(upcoming))
                self.changed.emit(None)

    def _show(self, beat: Beat | None) -> None:
        """A person is asked as soon as the table has caught up; anything else waits for the beat to end."""
        if beat:
            self.beat = beat
            self.told += beat.events
        upcoming = self._next() if self.caught_up else None
        if isinstance(upcoming, AskPerson | Await):
            self.asking, self._hurried_turn, self.replaying = upcoming, -1, False
            self.others_look_away &= self.viewer is not None
        elif isinstance(upcoming, AskConsent):
            self.asking = upcoming
        elif upcoming or self._beats:
            self._timer.start(round(beat.milliseconds * self.pace) if beat else 0)
        self.changed.emit(beat)

    # Thinking

    def _hear(self) -> None:
        thought = self.thinking.thought
        if thought is None or not self.hinting:
            self._advance()
            return
        self.thinking.thought = None
        if error := thought.exception():
            self.thinking.complain(msg("There is no hint this time. {cause}", cause=why_it_failed(error)))
        else:
            self.thinking.complain(None)
            self.hint = thought.result()
            self.host.remember(thought.result().plan)
        self.changed.emit(None)

    def _take_answer(self, asked: AskBot) -> None:
        thought = self.thinking.thought
        if thought is None or not thought.done():
            return
        if (error := thought.exception()) is None:
            self._failures = 0
            self._follow(self.host.hear(asked, thought.result()))
            return
        self._failures += 1
        if self._failures % BOT_ATTEMPTS == 0:
            self.paused = True
            self.thinking.complain(msg("A bot could not choose its move. {cause}", cause=why_it_failed(error)))
        self._follow([])
