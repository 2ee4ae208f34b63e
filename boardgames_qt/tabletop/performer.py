"""Draws the eye to what has just happened: ripples at its places, and a moment's props over the table."""

from collections.abc import Sequence
from time import perf_counter

from PySide6.QtCore import QObject, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QTransform
from PySide6.QtWidgets import QGraphicsRectItem

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.cues import Cues
from boardgames_qt.tabletop.moments import BOARD, Moment, Pose, between
from boardgames_qt.tabletop.sprites import Sprite, snapped
from boardgames_qt.tabletop.stage import FLYING_Z, Stage

PROPS_Z = FLYING_Z + 50
FADE = 0.08
"""The share of a moment over which it comes and goes."""
RIPPLE_PIXELS = 50
PAINTING_SECONDS = 0.002


class Performer(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self.moment: Moment | None = None
        self._places: Sequence[str] = ()
        self._dimmed = 0.0
        self._colour, self._calm = theme.TEXT, False
        self._ripples, self._props = Cues(stage), Cues(stage)
        self._cast: dict[int, Sprite] = {}
        self._spots: list[list[tuple[QPointF, float]]] = []
        self._shade = QGraphicsRectItem()
        self._shade.setPen(Qt.PenStyle.NoPen)
        self._shade.setBrush(QColor(theme.NIGHT))
        self._shade.setZValue(PROPS_Z - 1)
        self._shade.hide()
        stage.addItem(self._shade)
        self.clock = QVariantAnimation(self)
        self.clock.setStartValue(0.0)
        self.clock.setEndValue(1.0)
        self.clock.valueChanged.connect(self._pose)
        self.clock.finished.connect(self._finish)

    def play(self, moment: Moment, places: Sequence[str], colour: str, pace: float, *, calm: bool = False) -> None:
        """With `calm`, one still picture stays for as long."""
        self._dimmed = self.moment.dim if self.moment and self.moment.runs_on else 0
        self.clear()
        if pace:
            # Each of these can make the clock tick, so the moment is taken up only after them.
            self.clock.setDuration(max(1, round(moment.milliseconds * pace)))
            self.clock.start()
            self.moment, self._places, self._colour, self._calm = moment, places, colour, calm
            self.follow_camera()

    def clear(self) -> None:
        self.clock.stop()
        self.moment = None
        self.follow_camera()

    def follow_camera(self) -> None:
        self._ripples.clear()
        self._props.clear()
        self._cast.clear()
        self._shade.setVisible(bool(self.moment and self.moment.dim))
        if self.moment:
            self._shade.setRect(self._stage.camera.area)
            for key in () if self.moment.dim else self._places:
                self._ripples.ring(key, self._colour, strong=True)
            self._spots = [list(map(self._spot, prop.poses)) for prop in self.moment.props]
            self._pose(self.clock.currentValue())

    def _spot(self, pose: Pose) -> tuple[QPointF, float]:
        stage, camera = self._stage, self._stage.camera
        if piece := stage.pieces.get(pose.on):
            origin, unit = stage.centre(pose.on), camera.lens(fixed=piece.fixed).m11()
        elif pose.on == BOARD:
            origin, unit = camera.lens().map(QPointF()), camera.lens().m11()
        else:
            origin, unit = camera.area.center(), camera.unit
        return snapped(origin + QPointF(pose.x, pose.y) * unit, stage.ratio), pose.scale * unit

    def _pose(self, done: float) -> None:
        if (moment := self.moment) is None:
            return
        whole = 1 if self._calm or moment.waits or moment.runs_on else min(1, (1 - done) / FADE)
        begun = 1 if self._calm else min(1, done / FADE)
        self._shade.setOpacity((self._dimmed + (moment.dim - self._dimmed) * begun) * whole)
        for ripple in () if self._calm else self._ripples.items:
            ripple.setScale(1 + done * RIPPLE_PIXELS / ripple.boundingRect().width())
            ripple.setOpacity(1 - done**3)
        at = (1 if moment.waits else moment.still) if self._calm else done
        until = perf_counter() + PAINTING_SECONDS
        for number, (look, poses) in enumerate(moment.props):
            now, spots = between(poses, at), self._spots[number]
            largest = max(scale for _, scale in spots)
            # A prop is painted once, at its largest: when it is needed, or earlier if this frame has the time.
            if number not in self._cast and (
                self._calm or ((done or self._dimmed) and (now or perf_counter() < until))
            ):
                self._cast[number] = self._props.look(look, QPointF(), largest, PROPS_Z + number / 1000)
            if (sprite := self._cast.get(number)) is None:
                continue
            if now is None:
                sprite.setOpacity(0)
                continue
            earlier, later, share = now
            (start, small), (end, large) = spots[earlier], spots[later]
            ends = ((size, *poses[n][-3:]) for size, n in ((small, earlier), (large, later)))
            scale, opacity, angle, turn = (one + (other - one) * share for one, other in zip(*ends, strict=True))
            sprite.setPos(start + (end - start) * share)
            sprite.setTransform(QTransform().rotate(angle).scale(turn * scale / largest, scale / largest))
            sprite.setOpacity(opacity * whole if turn else 0)

    def _finish(self) -> None:
        if self.moment and not (self.moment.waits or self.moment.runs_on):
            self.clear()
