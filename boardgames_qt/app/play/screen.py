"""The play screen: shows a session, and passes on what people do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QToolTip

from boardgames_qt.app.desk.menus import Handlers, Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.table.all_moves import AllMoves
from boardgames_qt.app.table.beats import GLIDE_MS, Beat, latest_news
from boardgames_qt.app.table.hinting import hinted_moves, show_hint
from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.app.table.screen import TableScreen
from boardgames_qt.app.table.session import Session
from boardgames_qt.app.table.veils import Veil, curtain, ending
from boardgames_qt.app.teaching.tutor import Tutor
from boardgames_qt.app.widgets.questions import confirm
from boardgames_qt.app.widgets.style import button, column
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Chance, Pause
from boardgames_qt.host.flow import AskBot, AskConsent, AskPerson, Curtain
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Gesture, Table
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.layout import offers

PEEK_KEY = Qt.Key.Key_P
REPEAT_MS = 30
"""While the mouse moves, X11 reports a held key's repeats as real releases, each followed at once by a press."""
QUEUED = Qt.ConnectionType.QueuedConnection


class PlayScreen(TableScreen):
    def __init__(self, session: Session, preferences: Preferences, menus: Menus) -> None:
        bots = len(session.match.people) < len(session.match.seats)
        super().__init__(
            session.match, preferences, menus, ["undo", "redo", "hint", *(["pause"] if bots else []), "rules", "review"]
        )
        self.setLayout(column(self.frame))
        self.session, self._menus = session, menus
        self.veil: Veil | None = None
        self.all_moves = AllMoves(self.frame.view)
        self.tutor = Tutor(session, self.frame)
        self._focus = next(iter(session.match.people), 0)
        self._drafts: list[Any] = []
        """Each arrangement tried since the last move, so that undo takes them back one by one."""
        self._resuming: set[int] = set()
        """The seats whose last gesture has a second half."""
        self._peeking = self._result_put_away = False
        self._presses: list[Press] = []
        self._offered: tuple[object, list[Gesture]] = None, []
        self._peek = button(tr("Hold to peek (P)"), lambda: None, icon="eye")
        self._key_up = QTimer(self, singleShot=True, interval=REPEAT_MS)
        self._key_up.timeout.connect(lambda: self._set_peeking(False))
        self._peek.pressed.connect(lambda: self._set_peeking(True))
        self._peek.released.connect(lambda: self._set_peeking(False))
        self._list = button(tr("All moves"), self._toggle_all_moves)
        self._correct = button(tr("Correct"), self.redraw, icon="wrench")
        self._correct.setCheckable(True)
        self.frame.bar.extras.addWidget(self._correct)
        self.frame.bar.extras.addWidget(self._peek)
        self.frame.bar.extras.addWidget(self._list)
        view = self.frame.view
        view.chosen.connect(self._perform, QUEUED)
        view.refused.connect(lambda why: self.frame.bar.warn(self.frame.words.say(why)))
        view.skipped.connect(self._click_elsewhere, QUEUED)
        view.busy_changed.connect(self._hold, QUEUED)
        self.all_moves.picked.connect(self._make_one, QUEUED)
        self.all_moves.closed.connect(view.setFocus)
        self.all_moves.closed.connect(self._hold, QUEUED)
        self.tutor.changed.connect(self._after_note)
        self.tutor.card.rules_wanted.connect(menus.actions["rules"].trigger)
        session.changed.connect(self._follow)
        self._follow(None)

    def handlers(self) -> Handlers:
        session, match = self.session, self.session.match
        primary = next((press.action for press in self._presses if press.primary), None)
        if self.tutor.note and not self._awaits_person:
            primary = self.tutor.dismiss
        running = match.state.outcome is None
        available: dict[str, Callable[[], object] | None] = {
            "undo": self._undo if self._drafts or match.undo_point() is not None else None,
            "redo": session.redo if match.can_redo and not self._drafts else None,
            "notes": self.tutor.toggle if match.people and running and not match.follows_table else None,
            "carry_on": primary if running and not isinstance(session.asking, Curtain) else None,
            "all_moves": self._toggle_all_moves if session.moves_on_offer() else None,
            "hint": session.toggle_hint if session.may_hint else None,
            "play_hint": self._play_hint if session.hint else None,
            "skip": session.skip,
            "pause": (lambda: session.set_paused(not session.paused)) if running and not self._awaits_person else None,
        }
        return {**super().handlers(), **{name: handler for name, handler in available.items() if handler}}

    def topic(self) -> str:
        """That of the note being read, or else of what the table shows, which can lag behind the match."""
        session, note = self.session, self.tutor.note
        steps = [*reversed(session.position.agenda), session.match.state.step]
        return (note and note.topic) or next((step.topic for step in steps if step and step.topic), "end")

    def leave(self) -> None:
        super().leave()
        self.session.changed.disconnect(self._follow)
        self.session.hold(False)
        self._menus.actions["notes"].setChecked(False)

    def look_at(self, seat: int) -> None:
        self._focus = seat
        self.redraw(GLIDE_MS)

    def redraw(self, milliseconds: int = 0) -> None:
        session, frame = self.session, self.frame
        viewer = self._decider if self._peeking else session.viewer
        overlays, deciding = self.preferences.overlays(session.match.game.id), isinstance(session.asking, AskPerson)
        draft = self._drafts[-1] if self._drafts else None
        table = frame.table(session.position, viewer, self._focus, overlays=overlays, deciding=deciding, draft=draft)
        if session.match.follows_table:
            earlier = session.match.state_at(session.match.undo_point() or 0).seen_by(viewer)
            table = replace(table, correcting=self._correct.isChecked(), earlier=earlier)
        if frame.view.table and frame.view.table.viewer not in (None, viewer):
            # One person's secrets must not linger for the next, fading out or in a tooltip.
            milliseconds = 0
            QToolTip.hideText()
        gestures = self._gestures(table)
        self.tutor.follow()
        frame.present(table, session.told, gestures, round(milliseconds * min(1.3, session.pace)))
        seat, prompt, self._presses = self._prompt(table, gestures)
        if session.hint:
            if self._may_peek and not self._peeking:
                # The move, or its reason, could give away what this seat is hiding from the others at the screen.
                prompt = msg("The hint is for your eyes only. Hold P to see it.")
            else:
                show_hint(frame.view, session.hint)
                prompt = msg("Hint: {reason}", reason=session.hint.reason)
            self._presses = [Press(tr("Play the hint"), self._play_hint), *self._presses]
        elif session.hinting:
            prompt = msg("Thinking of a hint…")
        self._list.setVisible(deciding and bool(session.moves_on_offer()))
        self._correct.setVisible(session.match.follows_table and deciding)
        self._peek.setVisible(self._may_peek)
        # The curtain has its own button. One in the bar would lie under the second click of a double click on Done.
        frame.prompt(seat, prompt, [] if isinstance(session.asking, Curtain) else self._presses)
        self._draw_veil()
        self.tutor.step_aside(bool(session.hint) or self.all_moves.isVisible())
        self._menus.actions["notes"].setChecked(self.tutor.teaching)
        self.commands_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == PEEK_KEY and not event.isAutoRepeat():
            if self._key_up.isActive():
                self._key_up.stop()
            else:
                self._set_peeking(True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == PEEK_KEY and not event.isAutoRepeat():
            self._key_up.start()

    def event(self, event: QEvent) -> bool:
        """A window that has lost the keyboard never hears the peek key come up."""
        if event.type() == QEvent.Type.WindowDeactivate:
            self._set_peeking(False)
        return super().event(event)

    # Following the session

    @property
    def _awaits_person(self) -> bool:
        return isinstance(self.session.asking, AskPerson | AskConsent | Curtain)

    @property
    def _decider(self) -> int | None:
        return self.session.asking.seat if isinstance(self.session.asking, AskPerson) else None

    @property
    def _may_peek(self) -> bool:
        session = self.session
        if not session.match.game.secrets or self._decider is None or session.viewer is not None:
            return False
        return session.position.seen_by(self._decider) != session.position.seen_by(None)

    def _follow(self, beat: Beat | None) -> None:
        session = self.session
        if beat:
            self._drafts, self._result_put_away = [], False
            self.all_moves.dismiss()
        if self._decider is not None:
            self._peeking &= self._decider == self._focus
            self._focus = self._decider
        else:
            self._peeking = False
            acting = self.frame.board.acting(session.position.seen_by(None))
            if isinstance(session.asking, Curtain):
                self._focus = session.asking.seat
            elif not session.match.people and acting is not None:
                self._focus = acting
        self.redraw(GLIDE_MS)
        if self.tutor.teaching:
            self._hold()
        seen = [event for each in (beat.events if beat else ()) if (event := each.seen_by(session.viewer))]
        if beat and seen:
            last = seen[-1]
            banner = (self.frame.words.say(last.message), last.icon) if beat.news else None
            duration = round(beat.milliseconds * session.pace)
            self.frame.view.announcer.announce(last.at, theme.TONES[last.tone], banner, duration)
        self._resume()

    def _gestures(self, table: Table[Any]) -> list[Gesture]:
        """They are worked out from the deciding seat's view, even while its cards are face down on the screen."""
        session = self.session
        moves = session.moves_on_offer()
        key = (
            session.position,
            moves,
            table.deciding,
            table.correcting,
            table.focus,
            table.draft,
            table.width,
            table.height,
        )
        if moves and key != self._offered[0]:
            if self._decider is not None and self._decider != table.viewer and session.match.game.secrets:
                table = replace(table, view=session.position.seen_by(self._decider))
            self._offered = key, offers(self.frame.board, table, moves)
        return self._offered[1] if moves else []

    def _prompt(self, table: Table[Any], gestures: list[Gesture]) -> tuple[int | None, Message, list[Press]]:
        session, view = self.session, table.view
        asking, step = session.asking, view.step
        if view.outcome and session.caught_up:
            return None, view.outcome.reason, [Press(tr("Result"), self._toggle_result), *self._afterwards()]
        if isinstance(asking, Curtain):
            return asking.seat, msg("Your turn to look."), [Press(tr("Ready to look"), session.lift_curtain, True)]
        if isinstance(asking, AskConsent):
            request = msg("{seat} asks for your agreement: {move}", seat=asking.bot, move=asking.words)
            refuse, allow = (partial(self._answer, allowed=allowed) for allowed in (False, True))
            return asking.seat, request, [Press(tr("Refuse"), refuse), Press(tr("Allow"), allow, True)]
        if table.correcting:
            advice = msg("Drag cubes, pawns, stations and cards to where they really are.")
            return (
                None,
                advice if gestures else msg("Nothing can be corrected just now. Finish this step, or undo."),
                [Press(tr("Done"), self._correct.click, True)],
            )
        if isinstance(asking, AskPerson) and not asking.moves:
            return (
                asking.seat,
                msg("Happy with your turn? You can undo freely until you end it."),
                [Press(tr("End turn"), self._end_turn, True)],
            )
        if isinstance(asking, AskPerson):
            seat = self.frame.board.acting(view) if isinstance(step, Chance) else asking.seat
            return seat, self.frame.board.prompt(table), self.frame.presses(gestures, self._perform)
        acting = self.frame.board.acting(view)
        if self.tutor.note:
            return None, msg("The game waits while you read."), []
        if session.paused:
            return acting, msg("Paused."), [Press(tr("Resume"), lambda: session.set_paused(False), True)]
        if isinstance(asking, AskBot) and not isinstance(step, Pause):
            return asking.seat, msg("Thinking…"), []
        return *latest_news(session.match, session.told, table.viewer), []

    def _afterwards(self) -> list[Press]:
        actions = self._menus.actions
        return [Press(tr("Review"), actions["review"].trigger), Press(tr("Rematch"), actions["rematch"].trigger, True)]

    def _draw_veil(self) -> None:
        session, result = self.session, self.session.position.outcome
        if self.veil:
            if any(each.hasFocus() for each in self.veil.buttons):
                self.frame.view.setFocus()
            self.veil.hide()
            self.veil.deleteLater()
            self.veil = None
        if isinstance(session.asking, Curtain):
            self.veil = curtain(self.frame, session.asking.seat, self._presses[0])
            self.veil.buttons[0].setFocus()
        elif result and session.caught_up and not self._result_put_away:
            self.veil = ending(
                self.frame, result, [Press(tr("See the table"), self._toggle_result), *self._afterwards()]
            )

    # What people do

    def _perform(self, gesture: Gesture) -> None:
        if gesture.resumes and self._decider is not None:
            self._resuming.add(self._decider)
        if gesture.forfeits and gesture.button:
            question, answer = map(self.frame.words.say, (gesture.forfeits, gesture.button))
            confirm(self, question, "", answer, partial(self._make, gesture.moves), "forfeit")
        elif gesture.moves:
            self._make(gesture.moves)
        else:
            self._drafts.append(gesture.draft)
            self.redraw(GLIDE_MS)

    def _resume(self) -> None:
        if self._decider in self._resuming:
            self._resuming.remove(self._decider)
            if rest := next((gesture for gesture in self.frame.view.gestures if gesture.resumes), None):
                self.session.make(rest.moves)

    def _make_one(self, move: Move) -> None:
        self._make([move])

    def _make(self, moves: Sequence[Move]) -> None:
        self.tutor.mark_read()
        self.session.make(moves)

    def _play_hint(self) -> None:
        if hint := self.session.hint:
            self._make(hinted_moves(self.frame.view.gestures, hint))

    def _end_turn(self) -> None:
        self.tutor.dismiss()
        self.session.end_turn()

    def _answer(self, *, allowed: bool) -> None:
        self.tutor.dismiss()
        self.session.answer_consent(allowed=allowed)

    def _after_note(self) -> None:
        self.redraw()
        self._hold()

    def _hold(self) -> None:
        listing = self.all_moves.isVisible()
        self.tutor.step_aside(listing or bool(self.session.hint))
        self.session.hold(self.frame.view.busy or listing or self.tutor.note is not None)

    def _click_elsewhere(self) -> None:
        self.all_moves.dismiss()
        self.session.skip()

    def _toggle_all_moves(self) -> None:
        if self.all_moves.isVisible():
            self.all_moves.dismiss()
            return
        view = self.session.position.seen_by(self._decider if self._decider is not None else self.session.viewer)
        self.all_moves.offer(self.frame, view, self.session.moves_on_offer())
        self._hold()

    def _toggle_result(self) -> None:
        self._result_put_away = not self._result_put_away
        self.redraw()

    def _set_peeking(self, peeking: bool) -> None:
        if self._peeking != (peeking and self._may_peek):
            self._peeking = not self._peeking
            self._focus = self._focus if self._decider is None else self._decider
            self.redraw()

    def _undo(self) -> None:
        self._resuming.clear()
        if self._drafts:
            self._drafts.pop()
            self.redraw(GLIDE_MS)
            return
        if self.session.undo_is_free():
            self.session.undo()
            return
        detail = tr("The same draws and rolls will come again, and the undo is marked in the record.")
        confirm(self, tr("Go back past something that has been revealed?"), detail, tr("Undo"), self.session.undo)
