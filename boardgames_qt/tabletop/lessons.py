"""What a game provides for teaching: when each note comes up, and which pieces it points at.

The notes' words are in resources/games/<id>/lessons.<language>.md, under the same ids.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Step
from boardgames_qt.tabletop.board import Gesture, Table

MOVABLE = "<movable>"
"""In place of a key: whatever can be picked up or clicked now."""
TARGETS = "<targets>"
"""Wherever something can be dropped now."""
PLACES = "<places>"
"""Where the log says that it happened."""


class Lesson(NamedTuple):
    """One note. With neither `steps` nor `told`, it opens the game."""

    id: str
    at: tuple[str | Callable[[Any], str], ...]
    """The keys of the pieces to ring, or functions of the view that give them. The arrow goes to the first.

    `*` matches anything, and `{me}` is the learner's seat.
    """
    steps: tuple[type[Step[Any]], ...] = ()
    """It comes up when the learner is asked at one of these kinds of step."""
    when: Callable[[Any], object] | None = None
    """If given, only when this is true of the learner's view as well."""
    told: str = ""
    """It comes up when this sentence, as the rules write it, reaches the log."""
    topic: str = ""
    """The section of the rulebook that says more, if not the step's own."""

    def pointed_at(
        self, table: Table[Any], keys: Collection[str], gestures: Sequence[Gesture], places: Iterable[str] = ()
    ) -> list[str]:
        """Those of the pieces on the table that the note is about."""
        named = {
            MOVABLE: {key for gesture in gestures for key in gesture.pieces},
            TARGETS: {key for gesture in gestures for key in gesture.targets},
            PLACES: set(places),
        }
        found = (
            key
            for pattern in (
                each.format(me=table.focus) if isinstance(each, str) else each(table.view) for each in self.at
            )
            for key in keys
            if (key in named[pattern] if pattern in named else fnmatchcase(key, pattern))
        )
        return list(dict.fromkeys(found))


def can(verb: str) -> Callable[[State], bool]:
    """For `when`: that a move with this verb is legal."""
    return lambda view: any(move.verb == verb for move in view.moves())
