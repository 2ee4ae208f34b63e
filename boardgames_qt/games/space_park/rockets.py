"""How rockets move round the ring."""

from collections.abc import Sequence

from boardgames_qt.core.piles import replaced


def next_free(ring: Sequence[str], rockets: Sequence[str], start: str) -> str:
    """The first destination clockwise of `start` that has no rocket.

    >>> next_free("abcdefg", "abc", "a")
    'd'
    """
    at = ring.index(start)
    while ring[at] in rockets:
        at = (at + 1) % len(ring)
    return ring[at]


def flown(ring: Sequence[str], rockets: tuple[str, ...], start: str) -> tuple[str, ...]:
    """The rockets, each in its old place in the tuple, after the one on `start` has moved on."""
    return replaced(rockets, rockets.index(start), next_free(ring, rockets, start))


def all_advanced(ring: Sequence[str], rockets: Sequence[str]) -> tuple[str, ...]:
    """The rockets after all have moved one destination together."""
    return tuple(ring[(ring.index(place) + 1) % len(ring)] for place in rockets)
