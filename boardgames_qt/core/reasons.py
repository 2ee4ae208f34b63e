"""Why one line is better than another: what it achieves that the other does not."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from boardgames_qt.core.messages import Message
from boardgames_qt.core.moves import Move


class Merit(NamedTuple):
    """One thing that a line achieves or, with a negative size, one harm that it does."""

    topic: Hashable
    """Two lines' merits are compared topic by topic. A line has at most one on each."""
    size: float
    """In the game's own measure, such as points."""
    says: Message
    """One sentence in favour of a line: the one that has this merit, or one that avoids this harm."""


def point_of(line: Iterable[Merit], instead: Iterable[Merit] = ()) -> Message | None:
    """The greatest difference in the line's favour, if it has any.

    >>> cure, treat, fare = Merit("cure", 9, "cures"), Merit("treat", 2, "treats"), Merit("card", -1, "keeps the card")
    >>> point_of([cure, treat]), point_of([cure, treat], [cure]), point_of([cure], [cure, fare]), point_of([], [cure])
    ('cures', 'treats', 'keeps the card', None)
    """
    ours, theirs = ({merit.topic: merit for merit in merits} for merits in (line, instead))
    gains: list[tuple[float, Message]] = []
    for topic, merit in ours.items():
        if merit.size > 0:
            gains.append((merit.size - (theirs[topic].size if topic in theirs else 0), merit.says))
    gains += [(-harm.size, harm.says) for topic, harm in theirs.items() if topic not in ours]
    gain, says = max(gains, key=lambda each: each[0], default=(0, None))
    return says if gain > 0 else None


class Decision(NamedTuple):
    """A kind of decision."""

    name: Message
    misjudged: Message
    """The habit behind a mistake of this kind, when nothing more exact is true of it."""


def parting(better: Sequence[Move], played: Sequence[Move]) -> int:
    """The index of the first played move that the better line does not make, or failing that of the last."""
    shared = next((at for at, (a, b) in enumerate(zip(better, played, strict=False)) if a != b), len(better))
    return min(shared, len(played) - 1)
