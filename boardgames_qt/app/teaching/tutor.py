"""Shows the note that is due, beside the pieces that it is about."""

from PySide6.QtCore import QLineF, QObject, QPoint, QRectF, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.app.table.session import Session
from boardgames_qt.app.teaching.card import NoteCard
from boardgames_qt.app.teaching.notes import HELP, Note, due
from boardgames_qt.app.teaching.placing import ASIDE, IN_PLAY, SCENERY, SUBJECT, best_place, closest
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.cues import Cues
from boardgames_qt.tabletop.landmarks import FURNITURE
from boardgames_qt.tabletop.layout import SIDE

WIDTHS = (340, 460, 640)
CLEARANCE = 26
"""The pixels kept free round a note's subject, which leave room for the arrow."""


class Tutor(QObject):
    changed = Signal()
    """A note has been put away, or the notes have been switched on or off."""

    def __init__(self, session: Session, frame: TableFrame) -> None:
        super().__init__(frame)
        self._session, self._frame, self._view = session, frame, frame.view
        self.note: Note | None = None
        self.subjects: list[str] = []
        """The keys of the pieces being pointed at."""
        self.card = NoteCard(frame.view, frame.text_scale)
        self._marks = Cues(frame.view.stage)
        self._aside = False
        self._placed_for: tuple[Note | None, object] = None, None
        self.card.dismissed.connect(self.dismiss)
        self.card.switched_off.connect(self.toggle)
        self.card.steered.connect(self._steer)
        frame.view.stage.arranged.connect(self._arrange)
        frame.view.busy_changed.connect(self._arrange)
        frame.view.escaped.connect(self._escape)

    @property
    def teaching(self) -> bool:
        return self._session.match.taught is not None

    def follow(self) -> None:
        """Take up the note that is now due. It appears when the table is next drawn."""
        notes = due(self._session)
        self.note = next(iter(notes), None)
        if self.note:
            words = self.note.words(self._session.match.game.id)
            self.card.write(*words, more=len(notes) > 1, in_rules=bool(self.note.topic))

    def step_aside(self, aside: bool) -> None:
        """Keep out of sight while something else wants the table, such as a hint."""
        self._aside = aside
        self._arrange()

    def mark_read(self) -> None:
        """Whoever acts on a note has read it."""
        taught = self._session.match.taught
        if self.note and taught is not None:
            taught.append(self.note.lesson.id)
            self.note = None

    def dismiss(self) -> None:
        self.mark_read()
        self._announce()

    def toggle(self) -> None:
        self._session.match.taught = None if self.teaching else []
        self._announce()

    def _announce(self) -> None:
        self._session.moved.emit()
        self.changed.emit()

    def _arrange(self) -> None:
        self._marks.clear()
        view, note = self._view, self.note
        if note is None:
            self._placed_for = None, None
        if note is None or self._aside or view.table is None:
            self._hide()
            return
        self.subjects = note.lesson.pointed_at(view.table, view.stage.pieces, view.gestures, note.places)
        costs = self._costs()
        bounds = {key: self._bounds(key) for key in view.stage.pieces if key not in FURNITURE}
        subjects = [bounds[key] for key in self.subjects if not bounds[key].isEmpty()] or [self._button()]
        card = QRectF(self.card.geometry())
        if view.busy:
            # The table's own lights take over, and a note that had nowhere else to go gives way.
            if any(bounds[key].intersects(card) for key in costs.keys() & bounds.keys()):
                self._hide()
            return
        situation = view.size(), subjects[0], bool(costs)
        if (note, situation) != self._placed_for or any(rect.intersects(card) for rect in subjects):
            self._place(subjects, [(rect, costs.get(key, SCENERY)) for key, rect in bounds.items()])
        self.card.show()
        self.card.raise_()
        view.speech.keep_clear = [QRectF(self.card.geometry())]
        if self._placed_for[0] != note:
            # Later than the window, which gives a new screen the keyboard.
            QTimer.singleShot(0, self.card, self._take_keyboard)
        self._placed_for = note, situation
        self._point(subjects)

    def _costs(self) -> dict[str, int]:
        """What it would cost to cover each piece that a move needs."""
        gestures, subjects = self._view.gestures, set(self.subjects)
        return {
            **{key: ASIDE for gesture in gestures for key in gesture.targets},
            **{key: IN_PLAY for gesture in gestures if subjects & set(gesture.pieces) for key in gesture.targets},
            **{key: IN_PLAY for gesture in gestures for key in gesture.pieces},
        }

    def _take_keyboard(self) -> None:
        if self.card.isVisible():
            self.card.done.setFocus()

    def _steer(self, event: QKeyEvent) -> None:
        """The cursor starts on what the note is about, so that its move can be made with the note still open."""
        view = self._view
        if not view.gestures:
            return
        view.setFocus()
        playable = view.landmarks.playable()
        subjects = [key for key in self.subjects if key in playable]
        if subjects and view.keyboard.at not in subjects:
            view.keyboard.go(subjects[0])
        else:
            view.keyboard.press(event)

    def _escape(self) -> None:
        if self.card.isVisible():
            self.dismiss()

    def _hide(self) -> None:
        if self.card.isAncestorOf(self._view.window().focusWidget() or self._view):
            self._view.setFocus()
        self.card.hide()
        self._view.speech.keep_clear = []

    def _bounds(self, key: str) -> QRectF:
        """The part of a piece that is in view."""
        view = self._view
        rect = view.stage.shape(key).boundingRect()
        return rect if view.stage.pieces[key].fixed else rect.intersected(view.camera.area)

    def _button(self) -> QRectF:
        """The spot on the table's top edge that is under the prompt bar's last button, or else under its words."""
        bar, asking = self._frame.bar, self._session.asking
        widget = bar.buttons[-1] if bar.buttons and asking and self.note and self.note.lesson != HELP else bar.text
        across = min(widget.width() // 2, 200)
        return QRectF(self._view.mapFromGlobal(widget.mapToGlobal(QPoint(across, 0))).x() - 4, -4, 8, 4)

    def _place(self, subjects: list[QRectF], others: list[tuple[QRectF, int]]) -> None:
        view, near = self._view, subjects[0]
        widths = [*(round(width * self._frame.text_scale) for width in WIDTHS), round(SIDE * view.camera.unit) - 16]
        costs = [
            *others,
            (QRectF(view.free_corner), SCENERY),
            *((rect.adjusted(-CLEARANCE, -CLEARANCE, CLEARANCE, CLEARANCE), 4 * ASIDE) for rect in subjects),
            *((rect, SUBJECT) for rect in subjects),
        ]
        self.card.setGeometry(best_place(view.size(), [self.card.shape_at(width) for width in widths], costs, near))

    def _point(self, subjects: list[QRectF]) -> None:
        """Ring every subject, and draw an arrow to the first."""
        for key in self.subjects:
            self._marks.outline(key, theme.HINT)
        card = QRectF(self.card.geometry())
        rect = subjects[0].adjusted(-6, -6, 6, 6)
        start = closest(card.adjusted(12, 12, -12, -12), rect.center())
        line = QLineF(start, closest(rect, start))
        self._marks.arrow(line.p1(), line.p2(), theme.HINT)
