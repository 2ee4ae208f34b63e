"""One account of the chance of winning, so that the chart, the verdicts and the summary tell the same story.

The engine's estimate of a single position wobbles by a few points. Before a mistake it is often far out, since it may
overlook the very line that was missed. So the account is drawn up from the end backwards: before a line, a seat had
what it had afterwards, plus what the line gave away.
"""

from collections.abc import Iterable

from boardgames_qt.bots.analysis.chances import BySeat

LEEWAY = 0.05
"""How far the chart may be from the engine's estimate, except before a mistake."""
SLACK, MORE_SLACK = 0.02, 0.5
"""How much of a difference a draw may take up: so much, and this share of its own effect."""
SUREST = 0.99
"""The most of what a seat went on to lack that it can be said to have given away."""


def luck_of(after: BySeat, estimate_before: BySeat, estimate_after: BySeat) -> BySeat:
    """Of a draw that left the chart at `after`."""
    effect, owed = less(estimate_after, estimate_before), less(after, estimate_after)
    share = min(1, (SLACK + MORE_SLACK * _size(effect)) / max(_size(owed), 1e-9))
    return tuple(own + share * more for own, more in zip(effect, owed, strict=True))


def cost_of(after: BySeat, seat: int, loss: float, *, rivals: bool) -> BySeat:
    """What a line did to each seat's chance. Rivals gained in proportion to what they have after it.

    >>> [round(change, 2) for change in cost_of((0.2, 0.2, 0.6), 0, 0.4, rivals=True)]
    [-0.4, 0.1, 0.3]
    """
    lacking = 1 - after[seat]
    fall = min(loss, SUREST * lacking)
    return tuple(
        fall * chance / max(lacking, 1e-12) if rivals and other != seat else -fall for other, chance in enumerate(after)
    )


def near(chances: BySeat, estimate: BySeat) -> BySeat:
    """Brought within reach of the estimate."""
    kept = 1.0
    for chance, aim in zip(chances, estimate, strict=True):
        room = min(LEEWAY, (aim if chance < aim else 1 - aim) / 2)
        kept = min(kept, room / max(abs(chance - aim), 1e-12))
    return tuple(aim + kept * off for aim, off in zip(estimate, less(chances, estimate), strict=True))


def less(one: Iterable[float], other: Iterable[float]) -> BySeat:
    return tuple(left - right for left, right in zip(one, other, strict=True))


def _size(changes: BySeat) -> float:
    return max(map(abs, changes))
