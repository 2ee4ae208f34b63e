"""The play screen: shows a session, and passes on what people do."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QToolTip

from boardgames_qt.app.desk.menus import Handlers, Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.play.director import Director
from boardgames_qt.app.play.ending import Ending
from boardgames_qt.app.play.narrating import Narrating
from boardgames_qt.app.play.offering import Offering
from boardgames_qt.app.play.peek import Peek
from boardgames_qt.app.play.prompts import Prompt, between_moves
from boardgames_qt.app.play.recap import Recap
from boardgames_qt.app.play.seating import Seating
from boardgames_qt.app.play.talking import Talking
from boardgames_qt.app.play.veiling import Veiling
from boardgames_qt.app.table.all_moves import AllMoves
from boardgames_qt.app.table.beats import GLIDE_MS, Beat
from boardgames_qt.app.table.hinting import hint_shown, hinted_moves
from boardgames_qt.app.table.preparing import imagined
from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.app.table.screen import TableScreen
from boardgames_qt.app.table.session import CALL_BACK, Session
from boardgames_qt.app.table.veils import Veil
from boardgames_qt.app.teaching.tutor import Tutor
from boardgames_qt.app.widgets.questions import confirm
from boardgames_qt.app.widgets.slips import SlipGuard
from boardgames_qt.app.widgets.style import button, column
from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Chance
from boardgames_qt.host.flow import AskConsent, AskPerson, Curtain
from boardgames_qt.host.positions import is_being_set_up
from boardgames_qt.tabletop.board import Gesture, Table
from boardgames_qt.tabletop.language import tr

QUEUED = Qt.ConnectionType.QueuedConnection


class PlayScreen(TableScreen):
    def __init__(self, session: Session, preferences: Preferences, menus: Menus) -> None:
        bots = len(session.match.people) < len(session.match.seats)
        super().__init__(
            session.match, preferences, menus, ["undo", "redo", "hint", *(["pause"] if bots else []), "rules", "review"]
        )
        self.setLayout(column(self.frame))
        self.session, self._menus = session, menus
        self._veiling, self._offering = Veiling(session, self.frame, preferences), Offering(session, self.frame.board)
        self._director = Director(session, self.frame, preferences)
        self.recap, self.talking = Recap(session, self.frame, session.watch_again), Talking(session, self.frame)
        self.all_moves, self._narrating = AllMoves(self.frame.view), Narrating(session, self.frame)
        self.tutor = Tutor(session, self.frame)
        self._focus = next(iter(session.match.people), 0)
        self._own_focus: int | None = None
        """To go back to, while a rival's personal board is shown."""
        self._resuming: set[int] = set()
        """The seats whose last gesture has a second half."""
        self._last_asked: int | None = None
        self._presses: Sequence[Press] = ()
        self._peek = Peek(session, self)
        self._peek.changed.connect(self._after_peek)
        self._list = button(tr("All moves"), self._toggle_all_moves)
        self._correct = button(tr("Correct"), self.redraw, icon="wrench")
        self._correct.setCheckable(True)
        for extra in (self._correct, self._peek.button, self.talking.button, self._list):
            self.frame.bar.extras.addWidget(extra)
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
        session.jumped.connect(view.speech.clear)
        session.jumped.connect(self._narrating.jump)
        preferences.speaker.enter(session.match.game.id)
        self._follow(session.beat if session.wait not in (None, CALL_BACK) else None)

    @property
    def veil(self) -> Veil | None:
        return self._veiling.veil

    def handlers(self) -> Handlers:
        session, match = self.session, self.session.match
        primary = next((press.action for press in self._presses if press.primary), None)
        if self.tutor.note and not session.awaits_person:
            primary = self.tutor.dismiss
        running = match.state.outcome is None
        available: dict[str, Callable[[], object] | None] = {
            "undo": self._undo if session.can_undo else None,
            "redo": session.redo if session.can_redo else None,
            "notes": self.tutor.toggle if match.people and running and not match.follows_table else None,
            "carry_on": partial(self._carry_on, primary)
            if primary and (running or session.wait) and not isinstance(session.asking, Curtain)
            else None,
            "all_moves": self._toggle_all_moves if session.moves_on_offer() and not is_being_set_up(match) else None,
            "hint": session.toggle_hint if session.may_hint else None,
            "play_hint": self._play_hint if session.hint else None,
            "seats": self._change_seats if running and not match.follows_table else None,
            "talk": self.talking.open if self.talking.openings else None,
            "watch_again": session.watch_again if self.recap.events else None,
            "skip": self.veil.finish if isinstance(self.veil, Ending) else session.skip,
            "pause": (lambda: session.set_paused(not session.paused))
            if running and not session.awaits_person
            else None,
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
        self.session.jumped.disconnect(self._narrating.jump)
        self.session.hold(False)
        self.preferences.speaker.enter("")
        self._menus.actions["notes"].setChecked(False)

    def likely_tables(self) -> Iterator[Table[Any]]:
        for position in imagined(self.session.match.state.seen_by(None)):
            seat = position.actor if isinstance(position.actor, int) else 0
            yield self.frame.table(position, seat, seat, deciding=True)

    def look_at(self, seat: int) -> None:
        self._focus = seat
        self.redraw(GLIDE_MS)

    def redraw(self, milliseconds: int = 0, origins: Mapping[str, str] | None = None) -> None:
        session, frame, table = self.session, self.frame, self._table()
        if frame.view.table and frame.view.table.viewer not in (None, table.viewer):
            # One person's secrets must not linger for the next, fading out or in a tooltip.
            milliseconds = 0
            QToolTip.hideText()
            frame.view.performer.clear()
        gestures = self._offering.gestures(table)
        self.recap.follow(table)
        self.tutor.follow()
        frame.present(table, session.told, gestures, round(milliseconds * min(1.3, session.pace)), origins)
        seat, prompt, self._presses = self._prompt(table, gestures)
        self._presses = [*self.talking.follow(), *self._presses]
        if session.hint:
            if self._peek.possible and self._peek.seat is None:
                # The move, or its reason, could give away what this seat is hiding from the others at the screen.
                prompt = msg("The hint is for your eyes only. Hold P to see it.")
            else:
                frame.view.point_out(*hint_shown(gestures, session.hint))
                prompt = msg("Hint: {reason}", reason=session.hint.reason)
            self._presses = [Press(tr("Play the hint"), self._play_hint), *self._presses]
        elif session.hinting:
            prompt = msg("Thinking of a hint…")
        playing = table.deciding and not is_being_set_up(session.match)
        self._list.setVisible(playing and bool(session.moves_on_offer()))
        self._correct.setVisible(playing and session.match.follows_table)
        self._peek.button.setVisible(self._peek.possible)
        frame.prompt(seat, prompt, [] if self._veiling.has_the_button else self._presses)
        self._veiling.follow(self._presses, self._closing)
        self._narrating.follow()
        self.tutor.step_aside(bool(session.hint) or self.all_moves.isVisible())
        self._menus.actions["notes"].setChecked(self.tutor.teaching)
        self.commands_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._peek.key_down(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._peek.key_up(event)

    def event(self, event: QEvent) -> bool:
        """A window that has lost the keyboard never hears the peek key come up."""
        if event.type() == QEvent.Type.WindowDeactivate:
            self._peek.end()
        return super().event(event)

    # Following the session

    @property
    def _guard(self) -> SlipGuard | None:
        return self.window().findChild(SlipGuard, options=Qt.FindChildOption.FindDirectChildrenOnly)

    def _follow(self, beat: Beat | None) -> None:
        session = self.session
        if beat:
            self._veiling.result_put_away = False
            self.all_moves.dismiss()
        self._peek.follow()
        if is_being_set_up(session.match):
            self._correct.setChecked(False)
        if session.decider is not None:
            if self._last_asked not in (None, session.decider) and self._guard:
                self._guard.change_hands()
                self.frame.view.change_hands()
            self._last_asked = session.decider
        self._focus = self._in_focus(beat)
        scene = self._director.prepare(beat, self._table()) if beat else None
        origins = scene.moment.origins if scene else None
        self.redraw(2 * GLIDE_MS if origins else GLIDE_MS, origins)
        if self.tutor.teaching:
            self._hold()
        if beat and scene:
            self._director.perform(beat, scene)
        self._director.chime(news=bool(self.recap.events))
        self._resume()

    def _in_focus(self, beat: Beat | None) -> int:
        session = self.session
        if isinstance(session.asking, AskPerson | Curtain):
            self._own_focus = None
            return session.asking.seat
        if beat and (watched := self._director.watched(beat)) is not None:
            self._own_focus = self._focus if self._own_focus is None else self._own_focus
            return watched
        if self._own_focus is not None and beat and beat.events:
            self._focus, self._own_focus = self._own_focus, None
        acting = None if session.host.desk.people else self.frame.board.acting(session.position.seen_by(None))
        return self._focus if acting is None else acting

    def _table(self) -> Table[Any]:
        session = self.session
        viewer = session.viewer if self._peek.seat is None else self._peek.seat
        overlays, deciding = self.preferences.overlays(session.match.game.id), isinstance(session.asking, AskPerson)
        details = {"overlays": overlays, "deciding": deciding, "draft": session.draft, "talk": session.talk}
        table = self.frame.table(session.position, viewer, self._focus, **details)
        if session.match.follows_table:
            earlier = session.match.state_at(session.match.undo_point() or 0).seen_by(viewer)
            table = replace(table, correcting=self._correct.isChecked(), earlier=earlier)
        return table

    def _prompt(self, table: Table[Any], gestures: list[Gesture]) -> Prompt:
        session, view, board = self.session, table.view, self.frame.board
        if view.outcome and session.caught_up:
            return Prompt(None, view.outcome.reason, (Press(tr("Result"), self._toggle_result), *self._afterwards()))
        if table.correcting and not isinstance(session.asking, Curtain | AskConsent):
            advice = msg("Drag cubes, pawns, stations and cards to where they really are.")
            impasse = msg("Nothing can be corrected just now. Finish this step, or undo.")
            presses = (*self.frame.presses(gestures, self._perform), Press(tr("Done"), self._correct.click, True))
            return Prompt(None, advice if gestures else impasse, presses)
        if isinstance(session.asking, AskPerson) and session.asking.moves:
            seat = board.acting(view) if isinstance(view.step, Chance) else session.decider
            return Prompt(seat, board.prompt(table), tuple(self.frame.presses(gestures, self._perform)))
        return between_moves(session, self.tutor, board.acting(view), table.words)

    def _closing(self) -> list[Press]:
        link = Press("BG Stats", self._menus.actions["bg_stats"].trigger)
        return [link, Press(tr("See the table"), self._toggle_result), *self._afterwards()]

    def _afterwards(self) -> list[Press]:
        actions = self._menus.actions
        again = [Press(tr("Same deal"), actions["same_deal"].trigger)] * (not self.session.match.follows_table)
        rematch = Press(tr("Rematch"), actions["rematch"].trigger, True)
        return [Press(tr("Review"), actions["review"].trigger), *again, rematch]

    # What people do

    def _carry_on(self, action: Callable[[], object]) -> None:
        """The key, struck twice, must not act for the next person."""
        if not (self._guard and self._guard.hands_are_changing):
            action()

    def _perform(self, gesture: Gesture) -> None:
        if gesture.resumes and self.session.decider is not None:
            self._resuming.add(self.session.decider)
        if gesture.forfeits and gesture.button:
            question, answer = map(self.frame.words.say, (gesture.forfeits, gesture.button))
            confirm(self, question, "", answer, partial(self._make, gesture.moves), "forfeit")
        elif gesture.moves:
            self._make(gesture.moves)
        else:
            self.session.try_out(gesture.draft)

    def _resume(self) -> None:
        if self.session.decider in self._resuming:
            self._resuming.remove(self.session.decider)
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

    def _after_note(self) -> None:
        self.redraw()
        self._hold()

    def _hold(self) -> None:
        listing = self.all_moves.isVisible()
        self.tutor.step_aside(listing or bool(self.session.hint))
        seating = any(dialog.isVisible() for dialog in self.findChildren(Seating))
        self.session.hold(self.frame.view.busy or listing or seating or self.tutor.note is not None)

    def _click_elsewhere(self) -> None:
        self.all_moves.dismiss()
        self.session.skip()

    def _toggle_all_moves(self) -> None:
        if self.all_moves.isVisible():
            self.all_moves.dismiss()
            return
        view = self.session.position.seen_by(
            self.session.decider if self.session.decider is not None else self.session.viewer
        )
        self.all_moves.offer(self.frame, view, self.session.moves_on_offer())
        self._hold()

    def _toggle_result(self) -> None:
        self._veiling.result_put_away ^= True
        self.redraw()

    def _after_peek(self) -> None:
        self._focus = self._focus if self.session.decider is None else self.session.decider
        self.redraw()

    def _change_seats(self) -> None:
        dialog = Seating(self.session.match, self)
        dialog.accepted.connect(lambda: self.session.hand_over(dialog.holders.seats()))
        dialog.finished.connect(self._hold, QUEUED)
        dialog.open()
        self._hold()

    def _undo(self) -> None:
        self._resuming.clear()
        if self.session.undo_is_free():
            self.session.undo()
            return
        detail = tr("The same draws and rolls will come again, and the undo is marked in the record.")
        confirm(self, tr("Go back past something that has been revealed?"), detail, tr("Undo"), self.session.undo)
