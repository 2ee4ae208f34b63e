"""The widget that shows a table, and hands on what the mouse, the keys and fingers do."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QMenu, QToolTip, QWidget

from boardgames_qt.core.messages import Message
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Board, Gesture, Piece, Table
from boardgames_qt.tabletop.camera import Camera
from boardgames_qt.tabletop.cues import Cues, Mark
from boardgames_qt.tabletop.hand import Hand
from boardgames_qt.tabletop.handling import Handling
from boardgames_qt.tabletop.keyboard import Keyboard
from boardgames_qt.tabletop.landmarks import Landmarks
from boardgames_qt.tabletop.layout import lay_out, opened
from boardgames_qt.tabletop.loupe import Loupe
from boardgames_qt.tabletop.paint import SMOOTH
from boardgames_qt.tabletop.performer import Performer
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.tabletop.speech import Speech
from boardgames_qt.tabletop.stage import Stage
from boardgames_qt.tabletop.stand_ins import StandIns
from boardgames_qt.tabletop.touch import Touch, is_a_finger

OPEN_MS = 100
SHARPEN_MS = 140
WHEEL_ZOOM = 1.0015


class TableView(QGraphicsView):
    # Queued by whoever listens: the scene must not change under a mouse handler.
    chosen = Signal(object)
    refused = Signal(object)
    """With the message that says why."""
    looked_at = Signal(int)
    """A seat's panel was clicked."""
    skipped = Signal()
    """A click on nothing in particular."""
    escaped = Signal()
    """Esc was pressed with no piece to put back and no pile to close."""
    busy_changed = Signal()
    reshaped = Signal()
    """The room has changed, so the table needs laying out again."""

    def __init__(self, board: Board[Any], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.board = board
        self.camera = Camera(board.size, board.tray)
        self.stage = Stage(self.camera, self)
        self.hand = Hand(self.stage)
        self.performer, self.speech = Performer(self.stage), Speech(self.stage)
        self.loupe = Loupe(self.stage, board)
        self.landmarks, self.handling = Landmarks(self.stage, self.hand), Handling(self)
        self.keyboard, self._touch, self.stand_ins = Keyboard(self), Touch(self), StandIns(self)
        self.covered = False
        """Whether a curtain or the like lies over the table, so that nothing on it can be reached."""
        self.calm = False
        """Whether motion is reduced: pieces are simply where they go."""
        self.chooser = QMenu(self)
        self.table: Table[Any] | None = None
        self.gestures: Sequence[Gesture] = ()
        self.free_corner = QRect()
        """The pixels of the side column that the panels leave, where the log goes."""
        self._spotlight = Cues(self.stage)
        self._advice = Cues(self.stage)
        self.opened: str | None = None
        """The pile that is spread out."""
        self._sharpen = QTimer(self, singleShot=True, interval=SHARPEN_MS)
        self._sharpen.timeout.connect(self.sharpen)
        self.chooser.aboutToHide.connect(self.busy_changed)
        self.busy_changed.connect(self._follow_table)
        self.keyboard.moved.connect(self.stand_ins.follow_cursor)
        self.setScene(self.stage)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHints(SMOOTH)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

    @property
    def busy(self) -> bool:
        """Whether the player is in the middle of a gesture."""
        return self.hand.held is not None or self.chooser.isVisible()

    @property
    def has_keys(self) -> bool:
        """Keys also come up from the log and from whatever else lies on the table."""
        focus = self.window().focusWidget()
        return not self.covered and (focus is self or self.stand_ins.has(focus))

    def present(
        self,
        table: Table[Any],
        gestures: Sequence[Gesture] = (),
        milliseconds: int = 0,
        origins: Mapping[str, str] | None = None,
    ) -> None:
        if self.table and self.table.viewer not in (None, table.viewer):
            self.stand_ins.forget()
        self.table, self.gestures = table, gestures
        pieces, (top, bottom) = self.lay_out(table)
        inside = opened(self.board, table, pieces, self.opened)
        pieces, self.opened = pieces + inside, self.opened if inside else None
        if origins:
            pieces = [
                each._replace(comes_from=(origins[each.key],)) if each.key in origins else each for each in pieces
            ]
        self.cancel()
        for cues in (self._spotlight, self._advice, self.loupe):
            cues.clear()
        self.stage.show(self.board.backdrop(table), pieces, 0 if self.calm else milliseconds)
        self.hand.words, self.hand.text_scale = table.words, table.text_scale
        self.hand.offer(gestures)
        corner = QRectF(table.width, top, self.camera.side, bottom - top)
        self.free_corner = self.camera.lens(fixed=True).mapRect(corner).toRect()
        self._follow_table()

    def cover(self, *, covered: bool) -> None:
        self.covered = covered
        self.keyboard.go(None)
        self.stand_ins.forget()

    def change_hands(self) -> None:
        """Another person is being asked, for whom a key or a tap that comes twice must not act."""
        self.keyboard.go(None)
        self._touch.change_hands()

    def lay_out(self, table: Table[Any]) -> tuple[list[Piece], tuple[float, float]]:
        return lay_out(self.board, table, self.camera.dock / self.camera.unit)

    def light(self, keys: Sequence[str]) -> None:
        self._spotlight.clear()
        for key in keys:
            self._spotlight.ring(key, theme.TEXT, strong=True)

    def point_out(
        self,
        lines: Sequence[Message],
        pieces: Sequence[str],
        targets: Sequence[str],
        trail: Sequence[Sequence[Point]] = (),
    ) -> None:
        """Show a move that has not been made: what to lift, where it goes, and what it is."""
        assert self.table is not None
        stage, cues = self.stage, self._advice
        start, ends = (
            [key for key in pieces if key in stage.pieces][:1],
            [key for key in targets if key in stage.pieces],
        )
        for key in start + (ends[:1] if start else ends):
            cues.ring(key, theme.HINT, strong=True)
        if trail:
            cues.trail(trail, theme.HINT)
        elif start and ends:
            cues.arrow(stage.centre(start[0]), stage.centre(ends[0]), theme.HINT)
        top = self.camera.area.center().x()
        place = stage.shape((ends or start)[0]).boundingRect() if start else QRectF(top, 0, 0, 0)
        cues.tag([self._say(line) for line in lines], theme.HINT, place, self.table.text_scale)

    def trace(self, marks: Sequence[Mark]) -> None:
        """Show a whole line that has not been made, in place of any other. A piece goes on from where it was taken."""
        assert self.table is not None
        stage, cues = self.stage, self._advice
        cues.clear()
        moved, numbers = dict[str, QPointF](), dict[str, list[int]]()
        for number, pieces, targets in marks:
            start, ends = ([key for key in keys if key in stage.pieces] for keys in (pieces, targets))
            if start and ends and stage.pieces[ends[0]].fixed > stage.pieces[start[0]].fixed:
                ends = []  # What matters of a piece taken off the board is where it was.
            if start and ends and stage.pieces[ends[0]].fixed < stage.pieces[start[0]].fixed:
                numbers.setdefault(start[0], []).append(number)  # An arrow across the board would look like a journey.
            elif start and ends:
                cues.arrow(moved.get(start[0], stage.centre(start[0])), stage.centre(ends[0]), theme.HINT)
                moved[start[0]] = stage.centre(ends[0])
            for key in ends[:1] if start and ends else start[:1] or ends:
                numbers.setdefault(key, []).append(number)
        for key in numbers:
            cues.ring(key, theme.HINT, strong=True)
        texts = {key: ", ".join(map(str, dict.fromkeys(each))) for key, each in numbers.items()}
        cues.badges(texts, theme.HINT, self.table.text_scale)

    def withdraw_advice(self) -> None:
        self._advice.clear()

    def cancel(self) -> None:
        self.handling.cancel()

    def open(self, pile: str | None) -> None:
        if self.table and pile != self.opened:
            self.opened = pile
            self.present(self.table, self.gestures, OPEN_MS)

    def zoom(self, factor: float, point: QPointF | None = None) -> None:
        """About a point, or else the keys' cursor, or else the middle."""
        if point is None:
            at = self.keyboard.at
            point = self.stage.centre(at) if at and not self.stage.pieces[at].fixed else self.camera.area.center()
        self.camera.zoom_at(point, factor)
        self._follow_camera()

    def pan(self, pixels: QPointF) -> None:
        self.camera.drag(pixels)
        self._follow_camera()

    def fit(self) -> None:
        self.camera.fit()
        self.sharpen()

    def sharpen(self, ratio: float = 0) -> None:
        """Paint everything afresh, for the screen's pixel ratio or the one given."""
        self._sharpen.stop()
        self.stage.ratio = ratio or self.devicePixelRatioF()
        self.stage.follow_camera(sharp=True)
        self.hand.redraw()
        self._follow_table()

    def tip_at(self, point: QPointF) -> str:
        return self._tip(self.stage.under(point))

    def explain(self, under: Sequence[str], point: QPointF) -> None:
        """Show at once what resting the mouse on these pieces would, with the tooltip at that point."""
        self.loupe.clear()
        self.loupe.point(self.table, under, at_once=True)
        self._show_tip(under, point)

    # Qt's events. The system may repeat a touch as a mouse's, which is then ignored.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not is_a_finger(event):
            self.handling.press(event, event.position())
            if event.button() != Qt.MouseButton.LeftButton:
                self.cancel()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)
        elif not is_a_finger(event):
            self.handling.press_again(event, event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if is_a_finger(event):
            return
        if self.handling.pressed:
            self.handling.slide(point, everything=_shift(event))
            return
        piece = self.hand.piece_at(point)
        grab = Qt.CursorShape.OpenHandCursor if self.hand.can_drag(piece) else Qt.CursorShape.PointingHandCursor
        self.viewport().setCursor(grab if piece else Qt.CursorShape.ArrowCursor)
        self.hand.aim(point, everything=_shift(event))
        self.speech.make_way(point)
        self.loupe.point(self.table, () if self.hand.held else self.stage.under(point))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not is_a_finger(event):
            self.handling.release(event.position(), everything=_shift(event))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt clears up after an item by where it was last painted, when the scene next looks at what has changed.

        On a busy machine a paint can come first, and the old place would keep a ghost. So the scene looks now.
        It would also set off any repaint that is waiting, inside this one, so that is put back until afterwards.
        """
        QApplication.removePostedEvents(self.window(), QEvent.Type.UpdateRequest)
        QApplication.sendPostedEvents(self.stage, QEvent.Type.MetaCall)
        QApplication.postEvent(self.window(), QEvent(QEvent.Type.UpdateRequest))
        super().paintEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.camera.area.contains(event.position()):
            self.zoom(WHEEL_ZOOM ** event.angleDelta().y(), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            if not (self.busy or self.opened):
                self.escaped.emit()
            self.keyboard.go(self.keyboard.at and (self.hand.held or self.opened), explain=False)
            self.cancel()
            self.open(None)
        elif not (self.has_keys and self.keyboard.press(event)):
            event.ignore()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and self.keyboard.claims(event):
            event.accept()
            return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.stand_ins.follow()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.stand_ins.follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        size = self.viewport().size()
        self.camera.viewport = max(100, size.width()), max(100, size.height())
        self.camera.drag(QPointF())
        self.setSceneRect(0, 0, size.width(), size.height())
        self.stage.ratio = self.devicePixelRatioF()
        self._follow_camera()
        self.reshaped.emit()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            point = QPointF(event.pos())
            self._show_tip([] if self.hand.held else self.stage.under(point), point)
            return True
        if isinstance(event, QTouchEvent):
            event.setAccepted(is_a_finger(event) and not self.covered)
            if event.isAccepted():
                self._touch.feel(event)
            return event.isAccepted()
        if event.type() == QEvent.Type.Leave:
            self.loupe.clear()
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._sharpen.start()
        return super().viewportEvent(event)

    def _tip(self, under: Sequence[str]) -> str:
        tip = next((tip for key in under if (tip := self.stage.pieces[key].tip)), ())
        lines = [escape(self._say(line)) for line in tip]
        return f"<b>{lines[0]}</b>" + "".join(f"<br>{line}" for line in lines[1:]) if lines else ""

    def _show_tip(self, under: Sequence[str], point: QPointF) -> None:
        place = self.viewport().mapToGlobal(self.loupe.clear_of(point).toPoint())
        QToolTip.showText(place, "" if self.loupe.card_among(under) else self._tip(under), self)

    def _follow_camera(self) -> None:
        for cues in (self._spotlight, self._advice, self.loupe):
            cues.clear()
        self.stage.follow_camera(sharp=False)
        self.performer.follow_camera()
        self.hand.redraw()
        self._follow_table()
        self._sharpen.start()

    def _follow_table(self) -> None:
        self.stand_ins.follow()
        self.keyboard.redraw()

    def _say(self, line: Message | str) -> str:
        assert self.table is not None
        return self.table.words.line(line)


def _shift(event: QMouseEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
