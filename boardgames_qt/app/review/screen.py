"""The review of a played game: the real board on a timeline, with the analysis beside it."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSplitter

from boardgames_qt.app.desk.menus import Handlers, Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.review.analyst import Analyst
from boardgames_qt.app.review.coach import Coach
from boardgames_qt.app.review.exports import save_picture, save_text
from boardgames_qt.app.review.notes import Notes
from boardgames_qt.app.review.panel import Panel
from boardgames_qt.app.review.pickers import LinePicker, ViewerPicker
from boardgames_qt.app.review.play_on import PlayOn
from boardgames_qt.app.review.study import Study
from boardgames_qt.app.review.transport import Transport
from boardgames_qt.app.table.all_moves import AllMoves
from boardgames_qt.app.table.beats import GLIDE_MS
from boardgames_qt.app.table.hinting import show_hint
from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.app.table.screen import TableScreen
from boardgames_qt.app.widgets.questions import confirm
from boardgames_qt.app.widgets.style import column, tool_button
from boardgames_qt.bots.analysis.report import position_of
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.log import Event
from boardgames_qt.core.moves import Move
from boardgames_qt.core.transcript import numbered_log
from boardgames_qt.host.requests import Refused
from boardgames_qt.storage.lines import MAIN
from boardgames_qt.tabletop.board import Gesture, Table
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.layout import offers

QUEUED = Qt.ConnectionType.QueuedConnection


class ReviewScreen(TableScreen):
    branched = Signal(object)
    edited = Signal()
    """The record differs from what was last saved."""
    resumed = Signal(int)
    """With the line to play."""
    trouble = Signal(object)

    def __init__(self, study: Study, preferences: Preferences, menus: Menus) -> None:
        super().__init__(study.match, preferences, menus, ["rules", "analysis_panel"])
        self.study = study
        self._focus: int | None = None
        self._drafts: list[Any] = []
        self._log: tuple[object, list[int], list[Event]] = None, [], []
        self.analyst, self.transport = Analyst(study.match, self), Transport(menus)
        self.timeline, self.all_moves = self.transport.timeline, AllMoves(self.frame.view)
        self.notes = Notes(study.lines.record, writable=study.writable)
        self.panel = Panel(
            self.analyst.analysis, self.notes, preferences.text_scale, self._switch, menus.actions["next_mistake"]
        )
        self.coach = Coach(study, self.analyst, self._spoil, self)
        self.viewers, self.branches = ViewerPicker(study, self.frame.words, self._spoil), LinePicker(study)
        self._delete = tool_button(menus.actions["delete_variation"], named=False)
        for widget in (self.branches, self._delete, self.viewers):
            self.transport.extras.addWidget(widget)
        self.viewers.setVisible(study.match.game.secrets)
        halves = QSplitter(childrenCollapsible=False, handleWidth=3)
        halves.addWidget(self.frame)
        halves.addWidget(self.panel)
        halves.setSizes([4000, 1200])
        layout = column(halves, self.transport, spacing=0)
        layout.setStretchFactor(halves, 1)
        self.setLayout(layout)
        self._connect()
        self._follow()
        if not study.hides_analysis:
            self.analyst.start()

    def handlers(self) -> Handlers:
        study = self.study
        mistakes = self.analyst.analysis.mistakes()
        deletable = study.writable and study.opened not in study.lines.family(study.line) and study.line != MAIN
        available: dict[str, Callable[[], object] | None] = {
            "next_mistake": self.coach.next_mistake if mistakes else None,
            "try_move": partial(self._spoil, self._try) if study.writable and study.decider is not None else None,
            "play_on": self._play_on if study.writable and study.position.outcome is None else None,
            "delete_variation": partial(self.branches.ask_delete, self) if deletable else None,
            "all_moves": self._list_moves if study.trying else None,
            "undo": self._undo_draft if self._drafts else None,
            "write_note": self._write_note,
            "analysis_panel": lambda: self.panel.setHidden(self.panel.isVisible()),
            "save_picture": partial(self._export, save_picture),
            "save_text": partial(self._export, save_text),
        }
        offered = {name: handler for name, handler in available.items() if handler}
        return {**super().handlers(), **self.transport.handlers(), **offered}

    def topic(self) -> str:
        step = self.study.position.step
        return step.topic if step else "end"

    def likely_tables(self) -> Iterator[Table[Any]]:
        match, viewer = self.study.match, self.study.viewer
        for position in [match.state_at(index) for index in (0, *self.study.stops()["turn"])]:
            yield self.frame.table(position, viewer, self.frame.focus_in(position, viewer))

    def look_at(self, seat: int) -> None:
        self._focus = None if seat == self._focus else seat
        self.redraw(GLIDE_MS)

    def leave(self) -> None:
        super().leave()
        self.transport.pause()
        self.analyst.stop()
        self.panel.graph.release()

    def finish_typing(self) -> None:
        self.notes.finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.transport.toggle()

    def redraw(self, milliseconds: int = 0) -> None:
        study, frame = self.study, self.frame
        position, decider = study.position, study.decider
        viewer = decider if study.trying else study.viewer
        focus = frame.focus_in(position, viewer) if self._focus is None else self._focus
        draft, overlays = self._drafts[-1] if self._drafts else None, self.preferences.overlays(study.match.game.id)
        table = frame.table(position, viewer, focus, overlays=overlays, deciding=study.trying, draft=draft)
        gestures = offers(frame.board, table, position.moves()) if study.trying else []
        indexes, events = self._numbered_log()
        frame.present(table, events, gestures, round(milliseconds * self.preferences.pace))
        frame.log.read_to(bisect_right(indexes, study.index))
        if study.trying:
            stop = Press(tr("Stop trying"), lambda: self._go(study.line, study.index))
            frame.prompt(decider, frame.board.prompt(table), [stop, *frame.presses(gestures, self._perform)])
        else:
            frame.describe(position, self._presses())
        if answer := self.coach.answer:
            show_hint(frame.view, answer)
        self.panel.graph.point_at(study.index)
        self._remark()

    # Following the study

    def _connect(self) -> None:
        study, view = self.study, self.frame.view
        view.chosen.connect(self._perform, QUEUED)
        view.refused.connect(lambda why: self.frame.bar.warn(self.frame.words.say(why)))
        self.all_moves.picked.connect(lambda move: self._make([move]))
        self.all_moves.closed.connect(view.setFocus)
        self.frame.log.clicked.connect(lambda line: self.transport.go(self._log[1][line.row()]))
        self.transport.moved.connect(self._step)
        self.panel.graph.picked.connect(self.transport.go)
        self.panel.picked.connect(lambda point: self._go(study.line, position_of(point)))
        self.notes.picked.connect(lambda at: self._go(at.line, at.index))
        self.notes.begun.connect(self.transport.pause)
        self.notes.written.connect(self.edited)
        self.notes.written.connect(self._remark)
        self.notes.refused.connect(self.trouble)
        self.analyst.trouble.connect(self.trouble)
        self.analyst.progressed.connect(self._show_analysis)
        self.viewers.changed.connect(self._look_afresh)
        self.branches.picked.connect(self._go)
        self.branches.deleted.connect(self._after_deleting)
        self.coach.wanted.connect(self._go)
        self.coach.turned.connect(self._look_afresh)
        self.coach.played.connect(self._make)
        self.coach.marked.connect(self._remark)

    def _follow(self, milliseconds: int = 0) -> None:
        """After a change that may have been of line."""
        study, analysis = self.study, self.analyst.analysis
        match = study.match
        self._drafts, self.frame.match = [], match
        self.all_moves.dismiss()
        if match is not analysis.match or len(match.entries) != analysis.length:
            self.analyst.follow(match)
        self.transport.lay_out(len(match.entries), study.stops(), study.index)
        self.branches.follow()
        self._delete.setVisible(study.line != MAIN)
        self.notes.turn_to(study.lines.address(study.line, study.index))
        self.panel.follow(self.analyst.analysis, running=self.analyst.running)
        self.redraw(milliseconds)

    def _step(self, gliding: bool) -> None:
        self.study.go(self.study.line, self.transport.index)
        self._drafts = []
        self.all_moves.dismiss()
        self.notes.turn_to(self.study.lines.address(self.study.line, self.study.index))
        self.redraw(round(GLIDE_MS / max(1, self.transport.speed.currentData())) * gliding)

    def _go(self, line: int, index: int) -> None:
        self.transport.pause()
        try:
            self.study.go(line, index)
        except UserError as error:
            self.trouble.emit(error.message)
        self._follow()

    def _look_afresh(self) -> None:
        self.transport.pause()
        self._focus = None
        self._follow()

    def _numbered_log(self) -> tuple[list[int], list[Event]]:
        study = self.study
        if self._log[0] != (key := (study.match, len(study.match.entries), study.viewer)):
            log = numbered_log(study.match, study.viewer)
            self._log = key, [index for index, _ in log], [event for _, event in log]
        return self._log[1:]

    def _presses(self) -> list[Press]:
        handlers, study = self.handlers(), self.study
        titles = {"try_move": tr("Try another move"), "play_on": tr("Play on…")}
        presses = [Press(title, handlers[name]) for name, title in titles.items() if name in handlers]
        return presses + [Press(tr("Return to the game"), lambda: self.resumed.emit(study.opened))] * study.writable

    # The analysis

    def _switch(self) -> None:
        if self.analyst.running:
            self.analyst.stop()
        else:
            self._spoil(self.analyst.start) if self.study.hides_analysis else self.analyst.start()

    def _show_analysis(self) -> None:
        self.panel.follow(self.analyst.analysis, running=self.analyst.running)
        self._remark()

    def _remark(self) -> None:
        study, (said, presses) = self.study, self.coach.remarks()
        note = self.notes.text_at(study.lines.address(study.line, study.index))
        lines = [*map(self.frame.words.say, said), *filter(None, [note])]
        self.panel.say(lines or [tr("Step through the game, or pick a turning point.")], presses)
        self.commands_changed.emit()

    # Other moves

    def _try(self) -> None:
        self.transport.pause()
        self.study.trying, self._focus = True, None
        self.redraw(GLIDE_MS)

    def _perform(self, gesture: Gesture) -> None:
        if gesture.moves:
            self._make(gesture.moves)
        else:
            self._drafts.append(gesture.draft)
            self.redraw(GLIDE_MS)

    def _undo_draft(self) -> None:
        self._drafts.pop()
        self.redraw(GLIDE_MS)

    def _list_moves(self) -> None:
        position = self.study.position
        self.all_moves.offer(self.frame, position.seen_by(self.study.decider), position.moves())

    def _make(self, moves: Sequence[Move]) -> None:
        study = self.study
        if not study.trying:
            return
        try:
            study.make(moves)
        except Refused:
            return
        self.coach.mark_attempt()
        self._focus = None
        self.edited.emit()
        self._follow(GLIDE_MS)

    def _play_on(self) -> None:
        self.transport.pause()
        dialog = PlayOn(self.study.match, self)

        def begin() -> None:
            seats, same_cards = dialog.holders.seats(), dialog.same.isChecked()
            if dialog.game.isChecked() and (game := self.study.new_game(seats, same_cards=same_cards)):
                self.branched.emit(game)
                return
            line = self.study.play_on(seats, same_cards=same_cards)
            self.edited.emit()
            self.resumed.emit(line)

        dialog.accepted.connect(begin)
        self._spoil(dialog.open)

    def _after_deleting(self) -> None:
        self.notes.relist()
        self.edited.emit()
        self._follow()

    # Secrets, notes and files

    def _spoil(self, then: Callable[[], object]) -> None:
        """Do what could show an unfinished game's hidden or coming cards, once the reader has agreed."""

        def agree() -> None:
            self.study.look()
            self._log = None, [], []
            self.edited.emit()
            self.redraw()
            then()

        if self.study.guarded:
            detail = tr("This game is unfinished. Its record, its log and its result will say that someone looked.")
            confirm(self, tr("Look at what is hidden or still to come?"), detail, tr("Look"), agree)
        else:
            then()

    def _write_note(self) -> None:
        self.transport.pause()
        self.panel.show()
        self.panel.tabs.setCurrentWidget(self.notes)
        self.notes.editor.setFocus()

    def _export(self, save: Callable[..., None]) -> None:
        self.transport.pause()
        self.notes.finish()
        save(self, self.study, self.trouble.emit)
