"""One account of the chance of winning, so that the chart, the verdicts and the summary tell the same story.

The engine's estimates of single positions wobble by a few points, and a verdict is measured more closely than that. So
the chart moves by the verdicts: a line lowers its seat's chance by just what it gave away. A draw moves it as the
estimates do, and takes up a little of any difference. What is left over is booked as `other`.
"""

from collections.abc import Iterable

from boardgames_qt.bots.analysis.chances import BySeat

LEEWAY = 0.05
"""How far the chart may be from the engine's estimate."""
SLACK, MORE_SLACK = 0.02, 0.5
"""How much of a difference a draw may take up: so much, and this share of its own effect."""


class Ledger:
    def __init__(self, players: int, *, rivals: bool) -> None:
        self._rivals = rivals
        self.now: BySeat = ()
        self._estimate: BySeat = ()
        self.gifts, self.other = [0.0] * players, [0.0] * players
        """By seat. In a team, what the others give away is a seat's own loss, so its gifts are negative."""

    def take_up(self, estimate: BySeat) -> None:
        """At the start, and after turns that have not been studied."""
        self.now = self._estimate = estimate

    def draw(self, estimate: BySeat) -> BySeat:
        """Returns its luck."""
        effect, owed = _less(estimate, self._estimate), _less(self._estimate, self.now)
        share = min(1, (SLACK + MORE_SLACK * _size(effect)) / max(_size(owed), 1e-9))
        luck = tuple(own + share * more for own, more in zip(effect, owed, strict=True))
        self.now = tuple(map(sum, zip(self.now, luck, strict=True)))
        return luck

    def give_away(self, seat: int, loss: float) -> None:
        """Rivals gain in proportion to their chances. A seat cannot lose more than it seemed to have."""
        now, fall = self.now, min(loss, 0.9 * self.now[seat])
        shares = [chance / (sum(now) - now[seat]) if self._rivals else -1.0 for chance in now]
        shares[seat] = -1.0
        self.now = tuple(chance + fall * share for chance, share in zip(now, shares, strict=True))
        for each, share in enumerate(shares):
            self.gifts[each] += loss * share * (each != seat)
            self.other[each] += (fall - loss) * share

    def settle(self, estimate: BySeat, *, hold: bool = False) -> None:
        """Come within reach of the estimate, unless the chart is to `hold` where a mistake has left it."""
        self._estimate, kept = estimate, 1.0
        for chance, aim in zip(self.now, estimate, strict=True):
            room = min(LEEWAY, (aim if chance < aim else 1 - aim) / 2) if 0 < aim < 1 else 0
            kept = min(kept, room / max(abs(chance - aim), 1e-12))
        if kept == 0 or not hold:
            near = tuple(aim + kept * off for aim, off in zip(estimate, _less(self.now, estimate), strict=True))
            self.other = list(map(sum, zip(self.other, _less(near, self.now), strict=True)))
            self.now = near


def _less(one: Iterable[float], other: Iterable[float]) -> BySeat:
    return tuple(left - right for left, right in zip(one, other, strict=True))


def _size(changes: BySeat) -> float:
    return max(map(abs, changes))
