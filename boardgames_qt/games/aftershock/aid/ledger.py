"""What stood on each space in each round, what it paid, and the score track that follows.

Only what differs from the round before is entered, so a correction to one round reaches the later ones.

| Key | Holds |
|---|---|
| `board.ROUND.SPACE.scored` | Whether the space scored |
| `board.ROUND.SPACE.SEAT` | That seat's meeples or bridge pieces, where they had changed |
| `area.ROUND.SPACE.count.SEAT`, `.markers` | From version 0.1.0: a whole count, in which an empty field is 0 |
| `end.ROUND.track.SEAT`, `score.track.SEAT` | The score track, where it was typed |
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from boardgames_qt.core.aid.figures import figure_at, is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.games.aftershock.aid.order import rounds
from boardgames_qt.games.aftershock.aid.spaces import Space, spaces
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.pack import AfterShockPack
from boardgames_qt.games.aftershock.scoring import is_scored, leaders, payouts

BOARD = "board."
MOST_PIECES, MOST_POINTS = 99, 999


class Tally(NamedTuple):
    """One space in one round."""

    space: Space
    key: str
    remembered: tuple[int, ...]
    """What an empty field stands for."""
    counts: tuple[int, ...]
    scored: bool
    paid: tuple[int, ...]
    """Empty unless it scored and its awards are known."""

    @property
    def taking_back(self) -> list[int]:
        return leaders(self.counts) if self.scored and self.space.id != MOST_BRIDGES else []

    @property
    def left(self) -> tuple[int, ...]:
        """What stays for the next round."""
        return tuple(count - (seat in self.taking_back) for seat, count in enumerate(self.counts))


class Round(NamedTuple):
    number: int
    tallies: tuple[Tally, ...]
    key: str
    """Of its score track."""
    reckoned: tuple[int, ...]
    """The track of the round before, with this one's points."""
    track: tuple[int, ...]
    typed: bool

    @property
    def scored(self) -> list[Tally]:
        return [tally for tally in self.tallies if tally.scored]

    @property
    def unpaid(self) -> list[Space]:
        """The spaces whose points wait for their awards."""
        return [tally.space for tally in self.scored if any(tally.counts) and not tally.paid]

    @property
    def is_known(self) -> bool:
        return self.typed or (any(any(tally.paid) for tally in self.tallies) and not self.unpaid)


def ledger(p: Page[AfterShockPack]) -> list[Round]:
    """Every round of the game, played or not."""
    found: list[Round] = []
    every, track = spaces(p), (0,) * p.players
    standing = [track] * len(every)
    for number in rounds(p):
        tallies = tuple(_tally(p, number, space, left) for space, left in zip(every, standing, strict=True))
        key = "score.track" if number == rounds(p)[-1] else f"end.{number}.track"
        reckoned = added(p, [track, *(tally.paid for tally in tallies)])
        track = _row(p, key, MOST_POINTS, reckoned)
        found.append(Round(number, tallies, key, reckoned, track, typed=bool(p.cleared(f"{key}."))))
        standing = [tally.left for tally in tallies]
    return found


def added(p: Page[AfterShockPack], rows: Iterable[Sequence[int]]) -> tuple[int, ...]:
    """Each seat's sum. A row may be empty."""
    return tuple(map(sum, zip((0,) * p.players, *filter(None, rows), strict=True)))


def _tally(p: Page[AfterShockPack], number: int, space: Space, remembered: tuple[int, ...]) -> Tally:
    key, old, scored = f"{BOARD}{number}.{space.id}", f"area.{number}.{space.id}", False
    if any(whole := _row(p, f"{old}.count", MOST_PIECES, (0,) * p.players)):
        remembered, scored = whole, is_scored(p.value(f"{old}.markers", default=space.threshold), space.threshold)
    counts, scored = _row(p, key, MOST_PIECES, remembered), bool(p.value(f"{key}.scored", 0, 1, scored))
    paid = payouts(counts, figure_at(p.pack, space.awards)) if scored and is_printed(p.pack, space.awards) else ()
    return Tally(space, key, remembered, counts, scored, paid)


def _row(p: Page[AfterShockPack], key: str, most: int, defaults: Sequence[int]) -> tuple[int, ...]:
    return tuple(p.value(f"{key}.{seat}", 0, most, default) for seat, default in enumerate(defaults))
