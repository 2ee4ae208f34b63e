"""Crystals and passes as plain figures."""

from collections.abc import Sequence
from functools import lru_cache

from boardgames_qt.core.messages import Message, msg

Tokens = tuple[int, int, int, int]
"""How many of each of KINDS."""

KINDS = ("sun", "moon", "sea", "pass")
SUN, MOON, SEA, PASSES = range(4)
NOTHING: Tokens = (0, 0, 0, 0)


def only(kind: int) -> Tokens:
    return int(kind == SUN), int(kind == MOON), int(kind == SEA), int(kind == PASSES)


def plus(a: Tokens, b: Tokens) -> Tokens:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]


def less(a: Tokens, b: Tokens) -> Tokens:
    """No kind drops below nothing."""
    sun, moon, sea, passes = a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]
    return sun if sun > 0 else 0, moon if moon > 0 else 0, sea if sea > 0 else 0, passes if passes > 0 else 0


def covers(held: Tokens, cost: Tokens) -> bool:
    return held[0] >= cost[0] and held[1] >= cost[1] and held[2] >= cost[2] and held[3] >= cost[3]


def crystals(held: Tokens) -> int:
    return held[SUN] + held[MOON] + held[SEA]


def donors(holdings: Sequence[int], seat: int) -> list[int]:
    """Who may be made to hand `seat` a token that the supply lacks: the others among those who hold most.

    >>> donors([2, 5, 5], 0), donors([7, 5], 0)
    ([1, 2], [])
    """
    most = max(holdings)
    return [other for other, count in enumerate(holdings) if count == most > 0 and other != seat]


def amount(kind: int, count: int) -> Message:
    if kind == SUN:
        return msg("{count} Sun", count=count)
    if kind == MOON:
        return msg("{count} Moon", count=count)
    if kind == SEA:
        return msg("{count} Sea", count=count)
    return msg("%n pass(es)", n=count)


@lru_cache(maxsize=512)
def in_words(tokens: Tokens) -> tuple[Message, ...]:
    return tuple(amount(kind, count) for kind, count in enumerate(tokens) if count) or (msg("no crystals"),)
