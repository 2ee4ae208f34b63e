"""What a game gives My box: labels, previews and perhaps a map. `views/<id>/box.py` names its own BOX."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple

from boardgames_qt.core.editing.schema import Group, Labels
from boardgames_qt.core.messages import Message, Wording, msg
from boardgames_qt.core.pack_maps import Data
from boardgames_qt.core.packs import P, Way
from boardgames_qt.tabletop.drawing import Drawing
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.shapes import Point


class Tool(NamedTuple):
    id: str
    label: Message
    how: Message
    icon: str = ""
    draws_line: bool = False


MOVE = Tool("move", msg("Move"), msg("Drag a place to move it. Click anything to edit it."), "hand")


class Stroke(NamedTuple):
    """One press of the pointer on the map, as far as it has come."""

    tool: str
    points: Sequence[Point]
    first: str
    last: str
    """The keys of the uppermost pieces under its two ends, as the map was when it began."""

    @property
    def shift(self) -> Point:
        return self.points[-1][0] - self.points[0][0], self.points[-1][1] - self.points[0][1]


@dataclass(frozen=True)
class Sheet(Generic[P]):
    """The map as it is now. The pack may have faults, so its look-ups may fail: read its tables."""

    pack: P
    schema: Group
    words: Wording
    number: int = 0
    """Of the entry of `Atlas.sheets` that is shown."""


class Atlas(ABC, Generic[P]):
    """A game's map, as it is edited."""

    tables: ClassVar[tuple[str, ...]]
    """Those that are edited on the map, and nowhere else."""
    sheets: ClassVar[str] = ""
    """A table whose entries are shown one at a time, such as a layout for each player count."""

    @abstractmethod
    def tools(self, sheet: Sheet[P]) -> Sequence[Tool]:
        """The first is taken up to begin with, or on an empty map the second."""

    @abstractmethod
    def draw(self, sheet: Sheet[P]) -> Drawing:
        """While a stroke lasts the backdrop is not painted again, so what a stroke changes should be pieces."""

    @abstractmethod
    def ways(self, sheet: Sheet[P]) -> Mapping[str, Way]:
        """By a piece's key, the entry that it shows: a click opens its form, and Delete removes it."""

    @abstractmethod
    def stroke(self, sheet: Sheet[P], stroke: Stroke, data: Data) -> str:
        """Alter `data`, a fresh copy of the pack's, and return the key to select. Called as the stroke grows."""

    def whole(self, sheet: Sheet[P]) -> Way | None:
        """The entry or table whose form is open while nothing is selected."""
        return None

    def adopt(self, sheet: Sheet[P], data: Data, way: Way) -> None:
        """Give a place on the map to a component that was added in its table, if it needs one."""
        return

    @abstractmethod
    def beginnings(self, sheet: Sheet[P], data: Data) -> Mapping[Message, Data]:
        """The ways to begin another map, besides a copy. Each has the tables and other fields in which it differs."""


@dataclass(frozen=True)
class Box(Generic[P]):
    labels: Labels
    previews: Mapping[str, Callable[[P, Any, Wording], Look]] = field(default_factory=dict)
    """By table, what draws one of its components. For a table of figures it is given the table."""
    atlas: Atlas[P] | None = None
