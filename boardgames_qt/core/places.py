"""Keeping a pack's places in sight, wherever its owner has put them."""

from collections.abc import Iterable, Mapping
from math import dist
from typing import NamedTuple

from boardgames_qt.core.messages import Message, msg

Point = tuple[float, float]
STEP = 20


class Patch(NamedTuple):
    """The part of a board that something covers, by its centre and size."""

    x: float
    y: float
    width: float
    height: float

    def overlaps(self, other: "Patch") -> bool:
        return (
            abs(self.x - other.x) < (self.width + other.width) / 2
            and abs(self.y - other.y) < (self.height + other.height) / 2
        )


class Arrangement(NamedTuple):
    at: Mapping[str, Point]
    warnings: tuple[Message, ...]


class Ground(NamedTuple):
    """A board on which a pack says where things go."""

    size: Point
    place: Point
    """The size of one place."""
    panels: tuple[Patch, ...] = ()
    """What the board itself draws there."""

    def arrange(self, wanted: Mapping[str, Point]) -> Arrangement:
        """Each place where it is wanted, or if it could not be seen there, at the nearest free spot."""
        taken: dict[str, Patch] = {}
        astray: dict[str, Message] = {}
        for name, point in wanted.items():
            if cause := self._objection(name, point, taken):
                astray[name] = msg("{cause} It is drawn at the nearest free spot.", cause=cause)
            else:
                taken[name] = Patch(*point, *self.place)
        for name in astray:
            taken[name] = Patch(
                *self.free_spot([(each.x, each.y) for each in taken.values()], wanted[name]), *self.place
            )
        return Arrangement({name: (taken[name].x, taken[name].y) for name in wanted}, tuple(astray.values()))

    def free_spot(self, others: Iterable[Point], near: Point) -> tuple[int, int]:
        taken = [*self.panels, *(Patch(*point, *self.place) for point in others)]
        spots = sorted(self._spots(), key=lambda spot: dist(spot, near))
        return next((spot for spot in spots if not any(map(Patch(*spot, *self.place).overlaps, taken))), spots[0])

    def within(self, point: Point) -> tuple[int, int]:
        """The nearest point at which a place is wholly on the board."""
        left, right, top, bottom = self._limits()
        return round(max(left, min(right, point[0]))), round(max(top, min(bottom, point[1])))

    def _limits(self) -> tuple[int, int, int, int]:
        left, top = round(self.place[0] / 2), round(self.place[1] / 2)
        return left, round(self.size[0]) - left, top, round(self.size[1]) - top

    def _spots(self) -> list[tuple[int, int]]:
        left, right, top, bottom = self._limits()
        return [(x, y) for x in range(left, right + 1, STEP) for y in range(top, bottom + 1, STEP)]

    def _objection(self, name: str, point: Point, taken: Mapping[str, Patch]) -> Message | None:
        left, right, top, bottom = self._limits()
        patch = Patch(*point, *self.place)
        if not (left <= patch.x <= right and top <= patch.y <= bottom):
            return msg(
                "{place} is off the board, where x runs from {left} to {right} and y from {top} to {bottom}.",
                place=name,
                left=left,
                right=right,
                top=top,
                bottom=bottom,
            )
        if any(map(patch.overlaps, self.panels)):
            return msg("{place} is under one of the board's panels.", place=name)
        other = next((other for other, there in taken.items() if patch.overlaps(there)), None)
        return msg("{place} overlaps {other}.", place=name, other=other) if other else None
