"""What a game gives the trainer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from boardgames_qt.learning.network import Floats, Shape


class Taught(NamedTuple):
    """One game's lessons. A lesson is a few positions that were each followed by the same luck."""

    signs: Floats
    """By lesson, position and sign."""
    chances: Floats
    """What each position turned out to be worth."""
    won: bool


Teacher = Callable[[Floats, int, float], Taught]
"""Plays a game, given the weights, a seed, and how far the training has come from 0 to 1. One thread uses it."""


@dataclass(frozen=True)
class Course:
    """A game's `advice/course.py` names its own COURSE, or `contest/course.py` makes one for it."""

    shape: Shape
    first_guess: Callable[[], Floats]
    """The network starts as this weighted sum of the signs. Only the first member of each group is read."""
    teacher: Callable[[], Teacher]
    games: int
    level: float = -7
    """What is added to the first guess."""
