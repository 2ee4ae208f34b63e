"""A puzzle on the real board, seen from the seat that must solve it."""

from collections.abc import Iterator, Sequence
from functools import partial
from time import time
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea

from boardgames_qt.app.desk.menus import Handlers, Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.workers import Workers
from boardgames_qt.app.review.solving import Solving
from boardgames_qt.app.table.all_moves import AllMoves
from boardgames_qt.app.table.beats import GLIDE_MS
from boardgames_qt.app.table.hinting import marks_of
from boardgames_qt.app.table.screen import TableScreen
from boardgames_qt.app.widgets.style import button, column, label, panel, restyle, row
from boardgames_qt.bots.analysis.sentences import in_words, reason, share
from boardgames_qt.bots.analysis.trial import Gap
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.storage.attempts import Attempt, attempts_path, note_attempt
from boardgames_qt.storage.files import cause_of, in_file
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Gesture, Table
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.layout import offers

TALL = 640
"""From this height, at the normal text size, the remarks have three lines instead of two."""


class PuzzleScreen(TableScreen):
    onward = Signal()
    stopped = Signal()
    trouble = Signal(object)

    def __init__(self, solving: Solving, preferences: Preferences, menus: Menus, *, last: bool) -> None:
        super().__init__(solving.match, preferences, menus, ["undo", "all_moves", "rules"])
        self.solving, self.study, frame = solving, solving.study, self.frame
        self._focus, self._drafts = solving.verdict.seat, list[Any]()
        self._workers, self.all_moves = Workers(1, self), AllMoves(frame.view)
        self._workers.failed.connect(self.trouble)
        self.said, title = label(wrap=True), label(frame.words.say(solving.exercise.title), "title")
        self._again, self._answer = (
            button(tr("Try again"), self._begin),
            button(tr("Show the answer"), self._show_answer),
        )
        self._next = button(tr("Next puzzle"), self.onward.emit)
        back = button(tr("All puzzles"), self.stopped.emit)
        self._remarked = QScrollArea(widgetResizable=True)
        self._remarked.setWidget(self.said)
        self._remarked.setStyleSheet("QScrollArea, QScrollArea > QWidget, QLabel { background: transparent }")
        self.said.setAlignment(Qt.AlignmentFlag.AlignTop)
        head = row(title, None, self._again, self._answer, back, self._next)
        bar = panel("bar", column(head, self._remarked, spacing=2, margins=(14, 4)))
        layout = column(frame, bar, spacing=0)
        layout.setStretchFactor(frame, 1)
        self.setLayout(layout)
        self._next.setHidden(last)
        frame.view.chosen.connect(self._perform, Qt.ConnectionType.QueuedConnection)
        frame.view.refused.connect(lambda why: frame.bar.warn(frame.words.say(why)))
        self.all_moves.picked.connect(lambda move: self._make([move]))
        self.all_moves.closed.connect(frame.view.setFocus)
        self._weigh()

    def handlers(self) -> Handlers:
        study = self.study
        begun = self._drafts or self.solving.gestures
        handlers = {"all_moves": self._list_moves if study.trying else None, "undo": self._undo if begun else None}
        return {**super().handlers(), **{name: handler for name, handler in handlers.items() if handler}}

    def topic(self) -> str:
        step = self.solving.match.state.step
        return step.topic if step else "end"

    def likely_tables(self) -> Iterator[Table[Any]]:
        return iter(())

    def look_at(self, seat: int) -> None:
        self._focus = seat
        self.redraw(GLIDE_MS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A long answer scrolls, so that the board neither jumps nor is squeezed out."""
        lines = 3 if self.height() >= TALL * self.preferences.text_scale else 2
        self.said.ensurePolished()
        self._remarked.setFixedHeight(lines * (self.said.fontMetrics().lineSpacing() + 1) + 2)
        super().resizeEvent(event)

    def leave(self) -> None:
        super().leave()
        self._workers.close()

    def redraw(self, milliseconds: int = 0) -> None:
        solving, study, frame = self.solving, self.study, self.frame
        position, seat, draft = study.position, solving.verdict.seat, self._drafts[-1] if self._drafts else None
        overlays = self.preferences.overlays(solving.match.game.id)
        table = frame.table(position, seat, self._focus, overlays=overlays, deciding=study.trying, draft=draft)
        gestures = offers(frame.board, table, position.moves()) if study.trying else []
        told = [event for made, event in study.match.told() if made <= study.index]
        frame.present(table, told, gestures, round(milliseconds * self.preferences.pace))
        if study.trying:
            frame.prompt(seat, frame.board.prompt(table), frame.presses(gestures, self._perform))
        elif study.answer_shown:
            frame.prompt(seat, msg("The engine's line is numbered on the board."))
        elif position.outcome:
            frame.describe(position)
        else:
            frame.prompt(seat, msg("Your line ends here."))
        frame.view.trace(marks_of(frame, position, solving.better) if study.answer_shown else ())
        self.said.setText("\n".join(" ".join(map(frame.words.say, line)) for line in self._remarks()))
        frame.narrator.relate([], [self.said.text(), *(frame.bar.spoken if study.trying else ())])
        colour = theme.GOOD if solving.solved else theme.COSTLY if study.mark else theme.TEXT
        self.said.setStyleSheet(f"color: {colour}")
        self._again.setVisible(not study.trying)
        self._answer.setVisible(not study.answer_shown)
        restyle(self._next, "primary" if solving.solved or study.answer_shown else "")
        self.commands_changed.emit()

    def _remarks(self) -> list[list[Message]]:
        """In paragraphs. A reason sets the engine's line against the game's, so that is told with it."""
        solving, study, verdict = self.solving, self.study, self.solving.verdict
        if study.answer_shown or solving.solved:
            better, played = (in_words(solving.match, verdict, line) for line in (verdict.better, verdict.played))
            line, why = msg("The engine's line: {line}.", line=better), reason(solving.match, verdict)
            game = [msg("In the game: {line}.", line=played), *filter(None, [solving.exercise.evidence])]
            if study.answer_shown:
                return [[line, why], game]
            if solving.found_the_engine_s:
                return [[msg("Solved!"), why], game]
            return [[msg("Solved!"), msg("Your line is as good as the engine's.")], [line]]
        if study.mark:
            loss = share(max(0.01, study.mark.size))
            missed = msg("Not quite: that gives away about {loss} of the chance of winning.", loss=loss)
            return [[missed, *[msg("It is what was played in the game.")] * solving.repeated_the_game_s]]
        if study.attempt():
            return [[msg("Weighing your move…")]]
        return [
            [msg("Find the best way to go on for {seat}, and play it on the board.", seat=verdict.seat)],
            [msg("It is judged as soon as a draw, a roll or another player comes next.")],
        ]

    def _perform(self, gesture: Gesture) -> None:
        if gesture.moves:
            self._make(gesture.moves)
        else:
            self._drafts.append(gesture.draft)
            self.redraw(GLIDE_MS)

    def _make(self, moves: Sequence[Move]) -> None:
        if self.study.trying:
            self.solving.make(moves)
            self._drafts = []
            if self.study.mark:
                self._announce()
            self._weigh()
            self.redraw(GLIDE_MS)

    def _weigh(self) -> None:
        if work := self.solving.marking():
            self._workers.ask(work, partial(self._take_mark, self.study.attempt()))

    def _take_mark(self, attempt: object, gap: Gap) -> None:
        if attempt == self.study.attempt():
            self.study.mark = gap
            self._announce()
            self.redraw()

    def _announce(self) -> None:
        self._count()
        self.preferences.speaker.play("feat" if self.solving.solved else "loss")

    def _count(self) -> None:
        solving = self.solving
        try:
            if not solving.counted:
                solving.counted = True
                note_attempt(solving.exercise.key, Attempt(time(), solving.solved))
        except (UserError, OSError) as error:
            self.trouble.emit(
                in_file(attempts_path(), cause_of(error)) if isinstance(error, OSError) else error.message
            )

    def _undo(self) -> None:
        if self._drafts:
            self._drafts.pop()
        else:
            self.all_moves.dismiss()
            self.solving.undo()
        self.redraw(GLIDE_MS)

    def _begin(self, *, shown: bool = False) -> None:
        self.all_moves.dismiss()
        self._drafts, self._focus = [], self.solving.verdict.seat
        self.solving.begin(shown=shown)
        self.redraw(GLIDE_MS)

    def _show_answer(self) -> None:
        self._count()
        self._begin(shown=True)

    def _list_moves(self) -> None:
        position = self.study.position
        self.all_moves.offer(self.frame, position.seen_by(self.solving.verdict.seat), position.moves())
