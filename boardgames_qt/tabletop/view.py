"""The widget that shows a table, and turns the mouse into gestures."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QMenu, QToolTip, QWidget

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Board, Gesture, Piece, Table
from boardgames_qt.tabletop.camera import Camera
from boardgames_qt.tabletop.clicks import LastClick
from boardgames_qt.tabletop.cues import Cues, Mark
from boardgames_qt.tabletop.hand import Hand
from boardgames_qt.tabletop.layout import lay_out, opened, seat_key
from boardgames_qt.tabletop.loupe import Loupe
from boardgames_qt.tabletop.paint import SMOOTH
from boardgames_qt.tabletop.performer import Performer
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.tabletop.speech import Speech
from boardgames_qt.tabletop.stage import Stage

RETURN_MS = 200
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
        self.calm = False
        """Whether motion is reduced: pieces are simply where they go."""
        self.chooser = QMenu(self)
        self.table: Table[Any] | None = None
        self.gestures: Sequence[Gesture] = ()
        self.free_corner = QRect()
        """The pixels of the side column that the panels leave, where the log goes."""
        self._spotlight = Cues(self.stage)
        self._advice = Cues(self.stage)
        self._opened: str | None = None
        self._pressed: tuple[QPointF, str | None] | None = None
        self._dragging = self._click_is_spent = False
        self._last_click = LastClick()
        self._sharpen = QTimer(self, singleShot=True, interval=SHARPEN_MS)
        self._sharpen.timeout.connect(self.sharpen)
        self.chooser.aboutToHide.connect(self.busy_changed)
        self.setScene(self.stage)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHints(SMOOTH)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)

    @property
    def busy(self) -> bool:
        """Whether the player is in the middle of a gesture."""
        return self.hand.held is not None or self.chooser.isVisible()

    def present(
        self,
        table: Table[Any],
        gestures: Sequence[Gesture] = (),
        milliseconds: int = 0,
        origins: Mapping[str, str] | None = None,
    ) -> None:
        self.table, self.gestures = table, gestures
        pieces, (top, bottom) = self.lay_out(table)
        inside = opened(self.board, table, pieces, self._opened)
        pieces, self._opened = pieces + inside, self._opened if inside else None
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

    def cancel(self) -> None:
        """Put down whatever is held."""
        was_busy = self.busy
        self._pressed, self._dragging = None, False
        self.chooser.hide()
        if was_busy:
            self.hand.let_go()
            self.busy_changed.emit()

    def zoom(self, factor: float, point: QPointF | None = None) -> None:
        self.camera.zoom_at(self.camera.area.center() if point is None else point, factor)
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

    def tip_at(self, point: QPointF) -> str:
        tip = next((tip for key in self.stage.under(point) if (tip := self.stage.pieces[key].tip)), ())
        lines = [escape(self._say(line)) for line in tip]
        return f"<b>{lines[0]}</b>" + "".join(f"<br>{line}" for line in lines[1:]) if lines else ""

    # Qt's events

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.loupe.clear()
        self.speech.clear()
        self._click_is_spent, self._last_click = False, LastClick(event.timestamp(), self._meaning(event))
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = event.position(), self.hand.piece_at(event.position())
        else:
            self.cancel()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """If the first click has changed anything, the second would land on a table that nobody has yet seen."""
        piece = self.hand.piece_at(event.position())
        if self._click_is_spent and not self._last_click.is_meant_again(event, self._meaning(event)):
            return
        if piece and piece == self.hand.held and (only := self.hand.only_drag(piece)):
            self._choose(only, event.position())
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._pressed is None:
            piece = self.hand.piece_at(point)
            grab = Qt.CursorShape.OpenHandCursor if self.hand.can_drag(piece) else Qt.CursorShape.PointingHandCursor
            self.viewport().setCursor(grab if piece else Qt.CursorShape.ArrowCursor)
            self.hand.aim(point, everything=_shift(event))
            self.speech.make_way(point)
            self.loupe.point(self.table, () if self.hand.held else self.stage.under(point))
            return
        start, piece = self._pressed
        if not self._dragging:
            if (point - start).manhattanLength() < QApplication.startDragDistance():
                return
            self._begin_drag(start, piece)
        if piece and piece == self.hand.held:
            self.hand.carry(point)
            self.hand.aim(point, everything=_shift(event))
        elif self.camera.zoom > 1:
            self.camera.drag(point - start)
            self._pressed = point, None
            self._follow_camera()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed is None:
            return
        (_, piece), dragged = self._pressed, self._dragging
        self._pressed, self._dragging = None, False
        self.viewport().unsetCursor()
        if dragged and piece and piece == self.hand.held:
            self._drop(piece, event)
        elif not dragged or self.hand.clicks(piece):
            self._click(piece, event)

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
            self.cancel()
            self._open(None)
        else:
            event.ignore()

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
            hushed = self.hand.held or self.loupe.card_among(self.stage.under(point))
            QToolTip.showText(
                self.viewport().mapToGlobal(self.loupe.clear_of(point).toPoint()),
                "" if hushed else self.tip_at(point),
                self,
            )
            return True
        if event.type() == QEvent.Type.Leave:
            self.loupe.clear()
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._sharpen.start()
        return super().viewportEvent(event)

    # What they mean

    def _meaning(self, event: QMouseEvent) -> list[Message]:
        return [gesture.label for gesture in self.hand.clicks(self.hand.piece_at(event.position()))]

    def _begin_drag(self, start: QPointF, piece: str | None) -> None:
        self._dragging = True
        if piece and self.hand.can_drag(piece):
            self._pick_up(piece)
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        elif piece is None and self.gestures and (why := self._why_not(self.stage.under(start), [""])):
            self.refused.emit(why)

    def _pick_up(self, piece: str) -> None:
        self.stage.land()
        self._advice.clear()
        self.hand.pick_up(piece)
        self.busy_changed.emit()

    def _drop(self, piece: str, event: QMouseEvent) -> None:
        point = event.position()
        _, gestures = self.hand.meanings(point, everything=_shift(event))
        if gestures:
            self.stage.drop(piece, point)
            self._choose(gestures, point)
        else:
            self._refuse(piece, point)
            self.stage.send_back(piece, point, 0 if self.calm else RETURN_MS)

    def _click(self, piece: str | None, event: QMouseEvent) -> None:
        point, held = event.position(), self.hand.held
        _, gestures = self.hand.meanings(point, everything=_shift(event))
        if gestures and not (held and piece == held):
            self._choose(gestures, point)
        elif piece and piece != held and self.hand.clicks(piece):
            self._choose(self.hand.clicks(piece), point)
        elif piece and piece != held:
            self._pick_up(piece)
        elif held:
            self._refuse(held, point)
        else:
            self._inspect(self.stage.under(point))

    def _inspect(self, under: list[str]) -> None:
        assert self.table is not None
        pile = next((key for key in under if self.stage.pieces[key].contents), None)
        seat = next((seat for seat in range(len(self.table.players)) if seat_key(seat) in under), None)
        if pile or self._opened:
            self._open(None if pile == self._opened else pile)
        elif seat is not None:
            self.looked_at.emit(seat)
        elif self.gestures and (why := self._why_not(under, [""])):
            self.refused.emit(why)
        else:
            self._click_is_spent = True
            self.skipped.emit()

    def _open(self, pile: str | None) -> None:
        if self.table and pile != self._opened:
            self._opened = pile
            self.present(self.table, self.gestures, RETURN_MS // 2)

    def _refuse(self, piece: str, point: QPointF) -> None:
        under = self.stage.under(point)
        self.cancel()
        if piece not in under:
            self.refused.emit(
                self._why_not([piece], [*under, "table"])
                or msg("It cannot go there. Its places light up when you lift it.")
            )

    def _why_not(self, pieces: list[str], targets: list[str]) -> Message | None:
        assert self.table is not None
        reasons = (self.board.why_not(self.table, piece, target) for piece in pieces for target in targets)
        return next(filter(None, reasons), None)

    def _choose(self, gestures: list[Gesture], point: QPointF) -> None:
        self.hand.let_go()
        self._click_is_spent = True
        if len(gestures) == 1:
            self.chosen.emit(gestures[0])
        else:
            self.chooser.clear()
            for gesture in gestures:
                action = self.chooser.addAction(self._say(gesture.label).replace("&", "&&"))
                action.triggered.connect(lambda _=False, gesture=gesture: self.chosen.emit(gesture))
            self.chooser.popup(self.viewport().mapToGlobal(point.toPoint()))
        self.busy_changed.emit()

    def _follow_camera(self) -> None:
        for cues in (self._spotlight, self._advice, self.loupe):
            cues.clear()
        self.stage.follow_camera(sharp=False)
        self.performer.follow_camera()
        self.hand.redraw()
        self._sharpen.start()

    def _say(self, line: Message | str) -> str:
        assert self.table is not None
        return line if isinstance(line, str) else self.table.words.say(line)


def _shift(event: QMouseEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
