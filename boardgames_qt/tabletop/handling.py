"""What a press, a slide and a release mean, from a mouse or a finger, and what using a piece by key does."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QInputEvent
from PySide6.QtWidgets import QApplication, QToolTip

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.tabletop.board import Gesture
from boardgames_qt.tabletop.clicks import LastClick
from boardgames_qt.tabletop.layout import seat_key

if TYPE_CHECKING:
    from boardgames_qt.tabletop.view import TableView

RETURN_MS = 200


class Handling:
    def __init__(self, view: "TableView") -> None:
        self._view, self._hand, self._stage = view, view.hand, view.stage
        self._pressed: tuple[QPointF, str | None] | None = None
        self._dragging = self._click_is_spent = False
        self._last_click = LastClick()

    @property
    def pressed(self) -> bool:
        return self._pressed is not None

    def cancel(self) -> None:
        """Put down whatever is held."""
        was_busy = self._view.busy
        self._pressed, self._dragging = None, False
        self._view.chooser.hide()
        if was_busy:
            self._hand.let_go()
            self._view.busy_changed.emit()

    def press(self, event: QInputEvent, point: QPointF) -> None:
        self._view.keyboard.go(None)
        self._view.loupe.clear()
        self._view.speech.clear()
        QToolTip.hideText()
        self._click_is_spent, self._last_click = False, LastClick(event.timestamp(), self._meaning(point))
        self._pressed = point, self._hand.piece_at(point)

    def press_again(self, event: QInputEvent, point: QPointF) -> None:
        """If the first click has changed anything, the second would land on a table that nobody has yet seen."""
        piece = self._hand.piece_at(point)
        if self._click_is_spent and not self._last_click.is_meant_again(event, self._meaning(point)):
            return
        if piece and piece == self._hand.held and (only := self._hand.only_drag(piece)):
            self._choose(only, point)
        else:
            self.press(event, point)

    def slide(self, point: QPointF, *, everything: bool = False) -> None:
        if self._pressed is None:
            return
        start, piece = self._pressed
        if not self._dragging:
            if (point - start).manhattanLength() < QApplication.startDragDistance():
                return
            self._begin_drag(start, piece)
        if piece and piece == self._hand.held:
            self._hand.carry(point)
            self._hand.aim(point, everything=everything)
        elif self._view.camera.zoom > 1:
            self._pressed = point, None
            self._view.pan(point - start)

    def release(self, point: QPointF, *, everything: bool = False) -> None:
        if self._pressed is None:
            return
        (_, piece), dragged = self._pressed, self._dragging
        self._pressed, self._dragging = None, False
        self._view.viewport().unsetCursor()
        if dragged and piece and piece == self._hand.held:
            self._drop(piece, point, everything=everything)
        elif not dragged or self._hand.clicks(piece):
            self._click(piece, point, everything=everything)

    def forget_press(self) -> None:
        """A piece that is being carried goes back."""
        self._pressed, self._dragging = None, False
        if self._hand.carrying:
            self.cancel()

    def use(self, key: str, *, everything: bool = False) -> None:
        """As a click on that very piece. One that does other things when dragged asks which is meant."""
        hand, point, under = self._hand, self._stage.centre(key), [key, self._stage.pieces[key].part_of]
        if target := self._view.landmarks.target(key):
            self._choose(hand.drops(target, everything=everything), point)
        elif hand.held and (key == hand.held or not hand.can_play(key)):
            self._refuse(hand.held, list(filter(None, under)))
        elif hand.clicks(key):
            self._choose(hand.clicks(key), point, partial(self._lift, key) if hand.lifting_adds(key) else None)
        elif hand.can_drag(key):
            self._lift(key)
        else:
            self._inspect([each for each in under if each in self._stage.pieces])
        if self._view.chooser.isVisible():
            self._view.chooser.setActiveAction(self._view.chooser.actions()[0])

    def _meaning(self, point: QPointF) -> list[Message]:
        return [gesture.label for gesture in self._hand.clicks(self._hand.piece_at(point))]

    def _begin_drag(self, start: QPointF, piece: str | None) -> None:
        self._dragging = True
        if piece and self._hand.can_drag(piece):
            self._pick_up(piece)
            self._view.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        elif piece is None and self._view.gestures and (why := self._why_not(self._stage.under(start), [""])):
            self._view.refused.emit(why)

    def _pick_up(self, piece: str) -> None:
        self._stage.land()
        self._view.withdraw_advice()
        self._hand.pick_up(piece)
        self._view.busy_changed.emit()

    def _lift(self, piece: str) -> None:
        if self._hand.can_drag(piece):
            self._pick_up(piece)
            self._view.keyboard.follow_lift()

    def _drop(self, piece: str, point: QPointF, *, everything: bool) -> None:
        _, gestures = self._hand.meanings(point, everything=everything)
        if gestures:
            self._stage.drop(piece, point)
            self._choose(gestures, point)
        else:
            self._refuse(piece, self._stage.under(point))
            self._stage.send_back(piece, point, 0 if self._view.calm else RETURN_MS)

    def _click(self, piece: str | None, point: QPointF, *, everything: bool) -> None:
        held = self._hand.held
        _, gestures = self._hand.meanings(point, everything=everything)
        if gestures and not (held and piece == held):
            self._choose(gestures, point)
        elif piece and piece != held and self._hand.clicks(piece):
            self._choose(self._hand.clicks(piece), point)
        elif piece and piece != held:
            self._pick_up(piece)
        elif held:
            self._refuse(held, self._stage.under(point))
        else:
            self._inspect(self._stage.under(point))

    def _inspect(self, under: list[str]) -> None:
        assert self._view.table is not None
        pile = next((key for key in under if self._stage.pieces[key].contents), None)
        seat = next((seat for seat in range(len(self._view.table.players)) if seat_key(seat) in under), None)
        if pile or self._view.opened:
            self._view.open(None if pile == self._view.opened else pile)
        elif seat is not None:
            self._view.looked_at.emit(seat)
        elif self._view.gestures and (why := self._why_not(under, [""])):
            self._view.refused.emit(why)
        else:
            self._click_is_spent = True
            self._view.skipped.emit()

    def _refuse(self, piece: str, under: list[str]) -> None:
        self.cancel()
        if piece not in under:
            self._view.refused.emit(
                self._why_not([piece], [*under, "table"])
                or msg("It cannot go there. Its places light up when you lift it.")
            )

    def _why_not(self, pieces: list[str], targets: list[str]) -> Message | None:
        assert self._view.table is not None
        reasons = (self._view.board.why_not(self._view.table, piece, target) for piece in pieces for target in targets)
        return next(filter(None, reasons), None)

    def _choose(self, gestures: list[Gesture], point: QPointF, lift: Callable[[], None] | None = None) -> None:
        self._hand.let_go()
        self._click_is_spent = True
        if len(gestures) == 1 and lift is None:
            self._view.chosen.emit(gestures[0])
        else:
            self._view.chooser.clear()
            for gesture in gestures:
                action = self._view.chooser.addAction(self._hand.words.say(gesture.label).replace("&", "&&"))
                action.triggered.connect(lambda _=False, gesture=gesture: self._view.chosen.emit(gesture))
            if lift:
                self._view.chooser.addAction(self._hand.words.say(msg("Lift it"))).triggered.connect(
                    lambda _=False: lift()
                )
            self._view.chooser.popup(self._view.viewport().mapToGlobal(point.toPoint()))
        self._view.busy_changed.emit()
