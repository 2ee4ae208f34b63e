"""A match in progress: it deals, asks bots and people, and paces what the table shows. It has no widgets."""

from collections import deque
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.table.beats import Beat, beats_of
from boardgames_qt.bots.hints import Hint, suggest
from boardgames_qt.bots.levels import NO_PLAN, Question, question
from boardgames_qt.bots.workers import Thinker, why_it_failed
from boardgames_qt.core.log import Event
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move, is_correction
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Choice, Pause
from boardgames_qt.host import flow
from boardgames_qt.host.flow import AskBot, AskConsent, AskPerson, Curtain, Manners, Play

BOT_ATTEMPTS = 3
RESUME_MS = 60
"""Long enough for a gesture that has just ended to arrive before a waiting bot moves."""


class Session(QObject):
    changed = Signal(object)
    """With the beat that has just begun, or None if only what is being asked has changed."""
    moved = Signal()
    """The match differs from what was last saved."""
    trouble = Signal(object)
    mended = Signal(object)
    """With the trouble that is over."""
    _answered = Signal(object)

    def __init__(self, match: Match, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.match, self._preferences = match, preferences
        self.position: State = match.state
        """What is on the table, which lags behind the match while beats play."""
        self.told: list[Event] = []
        self.asking: AskPerson | AskConsent | AskBot | Curtain | None = None
        self.running = self.paused = False
        self.hint: Hint | None = None
        self._manners = Manners()
        self._beats: deque[Beat] = deque()
        self._behind_curtain: int | None = None
        self._hurried_turn = -1
        self._held = False
        self._thinker = Thinker()
        self._thought: Future[Any] | None = None
        self._failures = 0
        self._complaint: Message | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self._answered.connect(self._hear, Qt.ConnectionType.QueuedConnection)

    # What the screen reads

    @property
    def viewer(self) -> int | None:
        people = self.match.people
        return people[0] if len(people) == 1 else self._behind_curtain

    @property
    def caught_up(self) -> bool:
        return not self._beats

    @property
    def pace(self) -> float:
        return 0 if self._hurried_turn == self.position.turns else self._preferences.pace

    @property
    def may_hint(self) -> bool:
        return (
            isinstance(self.asking, AskPerson) and bool(self.asking.moves) and isinstance(self.match.state.step, Choice)
        )

    @property
    def hinting(self) -> bool:
        return isinstance(self.asking, AskPerson) and self._thought is not None

    def moves_on_offer(self) -> list[Move]:
        if isinstance(self.asking, AskPerson):
            return self.asking.moves
        return flow.cut_ins(self.match) if self.caught_up and not isinstance(self.asking, Curtain) else []

    def undo_is_free(self) -> bool:
        """Whether going back shows nobody anything that they had not seen when they chose."""
        match, index = self.match, self.match.undo_point()
        assert index is not None
        handed_over = len(match.people) > 1 and any(
            isinstance(step := match.state_at(at).step, Choice)
            and step.secret
            and entry.actor in match.people
            and entry.actor != self.viewer
            for at, entry in enumerate(match.entries[index:], index)
        )
        return match.follows_table or not (handed_over or match.revealed_since(index))

    # What people do

    def start(self) -> None:
        """Show the match as it stands, and carry on from there."""
        self._interrupt()
        self.running = True
        self._beats.clear()
        self.position = self.match.state
        self.told = [event for _, event in self.match.told()]
        self._hurried_turn = -1
        if self._behind_curtain is not None and not flow.keeps_screen(self.match, self._behind_curtain):
            self._behind_curtain = None
        self._show(Beat(self.position))

    def stop(self) -> None:
        self._interrupt()
        self.running = False
        self._thinker.close()
        self._behind_curtain = None

    def make(self, moves: Sequence[Move]) -> None:
        """A person's gesture. One that has been overtaken by another move is dropped."""
        offered = moves[0] in self.moves_on_offer() or (is_correction(moves[0]) and self.match.follows_table)
        asked = self.asking.seat if isinstance(self.asking, AskPerson) else None
        if offered and flow.may_make(self.match, asked, moves):
            self.paused = False
            self._play(moves, deliberate=True)

    def toggle_hint(self) -> None:
        if self.hint or self.hinting:
            self._thought = self.hint = None
            self._thinker.interrupt()
        elif isinstance(self.asking, AskPerson) and self.may_hint:
            self._thought = self._thinker.ask(self._question(self.asking), self._answered.emit, suggest)
        self.changed.emit(None)

    def end_turn(self) -> None:
        self._manners.ended_turn = self.match.state.turns
        self._reconsider()

    def answer_consent(self, *, allowed: bool) -> None:
        if isinstance(self.asking, AskConsent):
            if allowed:
                self._play(self.asking.moves)
            else:
                self._manners.refused[self.asking.sensitive], self._manners.plan = self.asking.seat, NO_PLAN
                self._reconsider()

    def lift_curtain(self) -> None:
        if isinstance(self.asking, Curtain):
            self._behind_curtain = self.asking.seat
            self._reconsider()

    def undo(self) -> None:
        index = self.match.undo_point()
        if index is None:
            return
        free = self.undo_is_free()
        self.match.undo(index, marked=not free)
        self._manners = Manners(linger=True)
        if not free:
            self._behind_curtain = None
        # Someone who takes back a cut-in needs time to choose again.
        self.paused = isinstance(self._next(), AskBot) and not isinstance(self.match.state.step, Pause)
        self.moved.emit()
        self.start()

    def redo(self) -> None:
        if self.match.can_redo:
            self.match.redo()
            self._manners, self.paused = Manners(), False
            self.moved.emit()
            self.start()

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        if self.asking is None or isinstance(self.asking, AskBot):
            self._reconsider()

    def hold(self, held: bool) -> None:
        """While a person has a piece in hand, the table waits."""
        self._held = held
        if not held and not self._timer.isActive() and (self.asking is None or isinstance(self.asking, AskBot)):
            self._timer.start(RESUME_MS)

    def skip(self) -> None:
        """Play the rest of this turn without animation."""
        if self._timer.isActive() or isinstance(self.asking, AskBot):
            self._hurried_turn = self.position.turns
            self._timer.start(0)

    # The course of play

    def _next(self) -> Play | AskBot | AskPerson | None:
        return flow.next_up(self.match, self._manners, always_ask=self._preferences.settings.always_ask)

    def _question(self, asked: AskBot | AskPerson) -> Question:
        put = question(self.match, *asked)._replace(plan=self._manners.plan)
        return put._replace(limits=self._manners.limits) if isinstance(asked, AskBot) else put

    def _reconsider(self) -> None:
        self._interrupt()
        self._show(None)

    def _interrupt(self) -> None:
        self._timer.stop()
        self._thought = self.asking = self.hint = None
        self._thinker.interrupt()

    def _advance(self) -> None:
        if self._held or not self.running:
            return
        if self._beats:
            self._show(self._beats.popleft())
        elif isinstance(self.asking, AskBot):
            self._take_answer(self.asking)
        elif self.asking is None and not self.paused:
            upcoming = self._next()
            if isinstance(upcoming, Play):
                self._play(flow.with_brisk_run(self.match, upcoming.move))
            elif isinstance(upcoming, AskBot):
                self.asking = upcoming
                self._thought = self._thinker.ask(self._question(upcoming), self._answered.emit)
                self.changed.emit(None)
            elif upcoming:
                self.asking = Curtain(upcoming.seat)
                self.changed.emit(None)

    def _show(self, beat: Beat | None) -> None:
        """A person is asked as soon as the table has caught up; anything else waits for the beat to end."""
        if beat:
            self.position = beat.position
            self.told += beat.events
        upcoming = self._next() if self.caught_up else None
        if isinstance(upcoming, AskPerson) and (
            upcoming.seat == self._behind_curtain or not flow.needs_curtain(self.match)
        ):
            self.asking, self._hurried_turn = upcoming, -1
        elif upcoming or self._beats:
            self._timer.start(round(beat.milliseconds * self.pace) if beat else 0)
        self.changed.emit(beat)

    def _play(self, moves: Iterable[Move], *, deliberate: bool = False) -> None:
        self._interrupt()
        self._complain(None)
        turn = self.match.state.turns
        entries = [self.match.play(move, deliberate=deliberate and not index) for index, move in enumerate(moves)]
        old, same_turn = self._manners, self.match.state.turns == turn
        plan = old.plan.after([entry.move for entry in entries])
        self._manners = Manners(old.ended_turn, old.refused, plan) if same_turn else Manners()
        beats = beats_of(entries)
        if self._behind_curtain is not None and (
            len(beats) > 1 or not flow.keeps_screen(self.match, self._behind_curtain)
        ):
            self._behind_curtain = None
        self.moved.emit()
        self._beats += beats
        self._show(self._beats.popleft())

    def _complain(self, complaint: Message | None) -> None:
        """In place of the last one."""
        if complaint:
            self.trouble.emit(complaint)
        elif self._complaint:
            self.mended.emit(self._complaint)
        self._complaint = complaint

    def _hear(self, thought: Future[Any]) -> None:
        if thought is not self._thought:
            return
        if not self.hinting:
            self._advance()
            return
        self._thought = None
        if error := thought.exception():
            self._complain(msg("There is no hint this time. {cause}", cause=why_it_failed(error)))
        else:
            self._complain(None)
            self.hint = thought.result()
            self._manners.plan = thought.result().plan
        self.changed.emit(None)

    def _take_answer(self, asked: AskBot) -> None:
        thought = self._thought
        if thought is None or not thought.done():
            return
        if error := thought.exception():
            self._failures += 1
            if self._failures % BOT_ATTEMPTS == 0:
                self.paused = True
                self._complain(msg("A bot could not choose its move. {cause}", cause=why_it_failed(error)))
            self._reconsider()
            return
        self._failures, self._manners.plan = 0, thought.result()
        move = self._manners.plan.moves[0]
        if move == PASS and isinstance(self.match.state.step, Pause):
            self._manners.declined.add(asked.seat)
            self._manners.plan = NO_PLAN
            self._reconsider()
        elif request := flow.consent_needed(self.match, asked.seat, self._manners):
            self.asking = request
            self.changed.emit(None)
        else:
            self._play([move])
