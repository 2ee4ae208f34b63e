"""The review of a played game: the real board on a timeline, with the analysis beside it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.desk.menus import Handlers, Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.workers import Workers
from boardgames_qt.app.review.analyst import Analyst
from boardgames_qt.app.review.best_lines import BestLines
from boardgames_qt.app.review.coach import Coach
from boardgames_qt.app.review.exports import save_picture, save_text
from boardgames_qt.app.review.marked_log import MarkedLog
from boardgames_qt.app.review.notes import Notes
from boardgames_qt.app.review.panel import Panel
from boardgames_qt.app.review.pickers import SeatPicker, ViewerPicker
from boardgames_qt.app.review.play_on import PlayOn
from boardgames_qt.app.review.report import Report
from boardgames_qt.app.review.study import Study
from boardgames_qt.app.review.transport import Transport
from boardgames_qt.app.review.variations import Variations
from boardgames_qt.app.table.all_moves import AllMoves
from boardgames_qt.app.table.beats import GLIDE_MS
from boardgames_qt.app.table.hinting import marks_of
from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.app.table.screen import TableScreen
from boardgames_qt.app.widgets.questions import confirm
from boardgames_qt.app.widgets.style import column, panel, tool_button
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.moves import Move
from boardgames_qt.host.requests import Refused
from boardgames_qt.storage.lines import MAIN
from boardgames_qt.storage.record_format import Address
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
    sharing = Signal(object)
    """With the guard to pass before showing what is hidden."""

    def __init__(self, study: Study, preferences: Preferences, menus: Menus) -> None:
        super().__init__(study.match, preferences, menus, ["rules", "share", "analysis_panel"])
        self.study = study
        self._focus: int | None = None
        self._drafts: list[Any] = []
        self.analyst, self.transport = Analyst(study.lines.match(MAIN), self), Transport(menus)
        self._consultant = Workers(1, self)
        """For questions about one position, which must not wait behind the analysis."""
        self.timeline, self.all_moves = self.transport.timeline, AllMoves(self.frame.view)
        self.notes, self._log = Notes(study.lines.record, writable=study.writable), MarkedLog(study)
        self.best_lines, self.report = BestLines(study, self.analyst, self._consultant), Report()
        self.variations, self._log_page = Variations(study, menus), panel("clear", column())
        tabs = {tr("Log"): self._log_page, tr("Best lines"): self.best_lines, tr("Report"): self.report}
        tabs |= {tr("Variations"): self.variations, tr("Notes"): self.notes}
        self.panel = Panel(self.analyst, tabs, preferences.text_scale, self._switch)
        self.coach = Coach(study, self.analyst, self._consultant, self._spoil)
        self.hunted, self.viewers = (
            SeatPicker(study, self.frame.words),
            ViewerPicker(study, self.frame.words, self._spoil),
        )
        for widget in (tool_button(menus.actions["next_mistake"]), self.hunted, self.viewers):
            self.transport.extras.addWidget(widget)
        self.hunted.setVisible(len(study.match.seats) > 1)
        self.viewers.setVisible(study.match.game.secrets)
        layout = column(self.frame, self.transport, spacing=0)
        layout.setStretchFactor(self.frame, 1)
        self.setLayout(layout)
        self.analyst.follow(study.match)
        self._dock(shown=True)
        self._connect()
        self._follow()
        if not study.hides_analysis:
            self.analyst.start()

    def handlers(self) -> Handlers:
        study = self.study
        editable = study.writable and study.line != MAIN
        deletable = editable and study.opened not in study.lines.family(study.line)
        available: dict[str, Callable[[], object] | None] = {
            "next_mistake": self.coach.next_mistake if self.coach.coming_mistake() else None,
            "best_lines": partial(self._turn_to, self.best_lines),
            "rename_variation": self._rename if editable else None,
            "try_move": partial(self._spoil, self._try) if study.writable and study.decider is not None else None,
            "play_on": self._play_on if study.writable and study.position.outcome is None else None,
            "delete_variation": self.variations.ask_delete if deletable else None,
            "all_moves": self._list_moves if study.trying else None,
            "undo": self._undo_draft if self._drafts else None,
            "write_note": self._write_note,
            "analysis_panel": lambda: self._dock(shown=self.panel.isHidden()),
            "save_picture": partial(self._export, save_picture),
            "save_text": partial(self._export, save_text),
            "share": self._share,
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
        self._consultant.close()
        self.panel.graph.release()

    def turn_to_move(self, index: int) -> None:
        self._go(MAIN, index)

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
        self._log.refresh(self.analyst.analysis)
        frame.present(table, self._log.events, gestures, round(milliseconds * self.preferences.pace))
        frame.log.read_to(self._log.read)
        if study.trying:
            stop = Press(tr("Stop trying"), lambda: self._go(study.line, study.index))
            frame.prompt(decider, frame.board.prompt(table), [stop, *frame.presses(gestures, self._perform)])
        else:
            frame.describe(position, self._presses())
        frame.narrate(study.index, viewer)
        self._trace(())
        self.panel.graph.point_at(study.index)
        self._remark()

    # Following the study

    def _connect(self) -> None:
        study, view = self.study, self.frame.view
        view.chosen.connect(self._perform, QUEUED)
        view.refused.connect(lambda why: self.frame.bar.warn(self.frame.words.say(why)))
        self.all_moves.picked.connect(lambda move: self._make([move]))
        self.all_moves.closed.connect(view.setFocus)
        self.frame.log.clicked.connect(lambda line: self._follow_log(self._log.rows[line.row()].leads_to))
        self.transport.moved.connect(self._step)
        self.panel.graph.picked.connect(self.transport.go)
        self.report.picked.connect(lambda index: self._go(study.line, index))
        self.best_lines.pointed_at.connect(self._trace)
        self.best_lines.picked.connect(self._play_line, QUEUED)
        self.panel.tabs.currentChanged.connect(self._show_analysis)
        self.hunted.changed.connect(self.commands_changed)
        self.notes.picked.connect(lambda at: self._go(at.line, at.index))
        self.notes.begun.connect(self.transport.pause)
        self.notes.written.connect(self.edited)
        self.notes.written.connect(self._show_analysis)
        self.notes.refused.connect(self.trouble)
        self.analyst.workers.failed.connect(self.trouble)
        self._consultant.failed.connect(self.trouble)
        self.analyst.progressed.connect(self._show_analysis)
        self.viewers.changed.connect(self._look_afresh)
        self.variations.picked.connect(self._go)
        self.variations.edited.connect(self._after_editing, QUEUED)
        self.coach.wanted.connect(self._go_to_mistake)
        self.coach.turned.connect(self._begin_lesson)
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
        self.notes.turn_to(study.lines.address(study.line, study.index))
        self.redraw(milliseconds)
        self._show_analysis()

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

    def _follow_log(self, place: Address) -> None:
        self.transport.go(place.index) if place.line == self.study.line else self._go(place.line, place.index)

    def _presses(self) -> list[Press]:
        handlers, study = self.handlers(), self.study
        titles = {"try_move": tr("Try another move"), "play_on": tr("Play on…")}
        presses = [Press(title, handlers[name]) for name, title in titles.items() if name in handlers]
        return presses + [Press(tr("Return to the game"), lambda: self.resumed.emit(study.opened))] * study.writable

    # The analysis

    def _dock(self, *, shown: bool) -> None:
        self.panel.hide()
        if shown and (page := self._log_page.layout()):
            page.addWidget(self.frame.log)
        self.frame.dock(self.panel if shown else None)

    def _turn_to(self, tab: QWidget) -> None:
        if self.panel.isHidden():
            self._dock(shown=True)
        self.panel.tabs.setCurrentWidget(tab)

    def _switch(self) -> None:
        analyst = self.analyst
        if not analyst.analysis.waiting():
            begin = analyst.deepen
        elif analyst.running:
            return analyst.stop()
        else:
            begin = analyst.start
        return self._spoil(begin) if self.study.hides_analysis else begin()

    def _show_analysis(self) -> None:
        """Without laying the table out again, which would drop a piece that is being dragged."""
        analysis, table = self.analyst.analysis, self.frame.view.table
        self.panel.follow()
        self.report.follow(analysis, hidden=self.study.hides_analysis)
        self.variations.follow(analysis)
        if self._log.refresh(analysis) and table:
            self.frame.list_events(self._log.events, table.viewer)
            self.frame.log.read_to(self._log.read)
        self._remark()

    def _remark(self) -> None:
        study = self.study
        self.panel.say(self.coach.remarks(), self.notes.text_at(study.lines.address(study.line, study.index)))
        self.best_lines.follow()
        self.commands_changed.emit()

    def _begin_lesson(self) -> None:
        if self.study.answer_shown:
            self._turn_to(self.best_lines)
        self._look_afresh()

    def _go_to_mistake(self, line: int, index: int) -> None:
        """Best lines that were opened for the last answer would give the next one away."""
        study = self.study
        if study.answer_shown and self.best_lines.isVisible():
            self._turn_to(self._log_page)
        wraps = line == study.line and index <= study.index < len(study.match.entries)
        self._go(line, index)
        if wraps:
            self.frame.bar.warn(tr("There is no later mistake, so this is the first."))

    def _trace(self, moves: Sequence[Move]) -> None:
        """Draw a line on the board or, with none, a lesson's answer."""
        study, line = self.study, moves or self.coach.answer
        fits = line and study.decider is not None and line[0] in study.position.moves()
        self.frame.view.trace(marks_of(self.frame, study.position, line) if fits else ())

    # Other moves

    def _try(self) -> None:
        self.transport.pause()
        self.study.trying, self._focus = True, None
        self.redraw(GLIDE_MS)

    def _play_line(self, moves: Sequence[Move]) -> None:
        def play() -> None:
            self.study.trying, self.study.lesson = True, None
            self._make(moves, keep_trying=False)

        if self.study.writable and moves[0] in self.study.position.moves():
            self.transport.pause()
            self._spoil(play)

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

    def _make(self, moves: Sequence[Move], *, keep_trying: bool = True) -> None:
        study = self.study
        if not study.trying:
            return
        try:
            study.make(moves)
        except Refused:
            return
        study.trying &= keep_trying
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

    def _rename(self) -> None:
        self._turn_to(self.variations)
        self.variations.rename()

    def _after_editing(self) -> None:
        self.notes.relist()
        self.edited.emit()
        self._follow()

    # Secrets, notes and files

    def _spoil(self, then: Callable[[], object]) -> None:
        """Do what could show an unfinished game's hidden or coming cards, once the reader has agreed."""

        def agree() -> None:
            self.study.look()
            self.edited.emit()
            self._follow()
            then()

        if self.study.guarded:
            detail = tr("This game is unfinished. Its record, its log and its result will say that someone looked.")
            confirm(self, tr("Look at what is hidden or still to come?"), detail, tr("Look"), agree)
        else:
            then()

    def _write_note(self) -> None:
        self.transport.pause()
        self._turn_to(self.notes)
        self.notes.editor.setFocus()

    def _share(self) -> None:
        self.transport.pause()
        self.notes.finish()
        self.sharing.emit(self._spoil)

    def _export(self, save: Callable[..., None]) -> None:
        self.transport.pause()
        self.notes.finish()
        save(self, self.study, self.trouble.emit)
