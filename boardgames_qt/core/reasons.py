"""Why one line is better than another: what it achieves that the other does not, and the habit behind missing it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from boardgames_qt.core.messages import Message
from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State

S = TypeVar("S", bound=State)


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


class Account:
    """A line and its merits, summed by subject. A subject is how a topic begins: one word, or a tuple of several.

    >>> account = Account([], [Merit(("card", "lima"), -1, ""), Merit(("card", "paris"), 3, ""), Merit("cure", 9, "")])
    >>> account.net("card"), account.gain("card", "cure"), account.harm("card"), account.net(("card", "lima"))
    (2, 12, 1, -1)
    """

    def __init__(self, line: Sequence[Move], merits: Iterable[Merit]) -> None:
        self.line, self._sizes = line, [(_words(merit.topic), merit.size) for merit in merits]

    def made(self, *verbs: str) -> list[Move]:
        return [move for move in self.line if move.verb in verbs]

    def net(self, *subjects: Hashable) -> float:
        return sum(self._on(subjects))

    def gain(self, *subjects: Hashable) -> float:
        return sum(size for size in self._on(subjects) if size > 0)

    def harm(self, *subjects: Hashable) -> float:
        return -sum(size for size in self._on(subjects) if size < 0)

    def bill(self, subject: Hashable) -> float:
        """Of a harm that has a topic for every unit, where the greatest stands for them all."""
        return -min(self._on([subject]), default=0)

    def _on(self, subjects: Iterable[Hashable]) -> list[float]:
        starts = list(map(_words, subjects))
        return [size for words, size in self._sizes if any(words[: len(start)] == start for start in starts)]


def _words(topic: Hashable) -> tuple[object, ...]:
    return tuple(word for part in topic for word in _words(part)) if isinstance(topic, tuple) else (topic,)


@dataclass(frozen=True)
class Mistake(Generic[S]):
    """A played line beside a better one. Each measure is positive if it favours the better."""

    view: S
    seat: int
    better: Account
    played: Account

    def edge(self, *subjects: Hashable) -> float:
        return self.better.net(*subjects) - self.played.net(*subjects)

    def missed(self, *subjects: Hashable) -> float:
        return self.better.gain(*subjects) - self.played.gain(*subjects)

    def incurred(self, *subjects: Hashable) -> float:
        return self.played.harm(*subjects) - self.better.harm(*subjects)

    def overpaid(self, subject: Hashable) -> float:
        return self.played.bill(subject) - self.better.bill(subject)

    def omitted(self, *verbs: str) -> bool:
        """Whether only the better line has such a move."""
        return bool(self.better.made(*verbs)) and not self.played.made(*verbs)

    def both(self, *verbs: str) -> bool:
        return bool(self.played.made(*verbs) and self.better.made(*verbs))


Fault = tuple[float, Message]
"""How much of a mistake a habit accounts for, in the measure of the game's merits, and the habit."""


class Decision(NamedTuple):
    """A kind of decision."""

    name: Message
    misjudged: Message
    """The habit behind a mistake of this kind, when nothing more exact is true of it."""


@dataclass(frozen=True)
class Coach(Generic[S]):
    """Puts a game's decisions and mistakes into the words that its `Review` asks for."""

    kind: Callable[[S, Move], Decision]
    merits: Callable[[S, int, Sequence[Move]], Iterable[Merit]]
    faults: Callable[[Mistake[S]], Iterable[Fault]]
    """Each must be true of the mistake whenever its size is at least `least`."""
    least: float

    def decision(self, s: S, move: Move) -> Message:
        return self.kind(s, move).name

    def habit(self, view: S, seat: int, better: Sequence[Move], played: Sequence[Move]) -> Message:
        if better:
            accounts = (Account(line, self.merits(view, seat, line)) for line in (better, played))
            faults = [fault for fault in self.faults(Mistake(view, seat, *accounts)) if fault[0] >= self.least]
            if faults:
                return max(faults, key=lambda fault: fault[0])[1]
        at = parting(better, played)
        return self.kind(view.after(*played[:at]), played[at]).misjudged


def parting(better: Sequence[Move], played: Sequence[Move]) -> int:
    """The index of the first played move that the better line does not make, or failing that of the last."""
    shared = next((at for at, (a, b) in enumerate(zip(better, played, strict=False)) if a != b), len(better))
    return min(shared, len(played) - 1)
