"""Dice into lanterns, and a party's exact chance of a threshold. Plain figures only."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

Faces = tuple[tuple[int, int], ...]
SIDES = (1, 2, 3, 4, 5, 6)
_Rolled = tuple[tuple[Faces, int], ...]


def lanterns(faces: Faces, roll: int) -> int:
    """The best face that the roll reaches. Faces never add up.

    >>> [lanterns(((1, 1), (3, 2)), roll) for roll in SIDES]
    [1, 1, 2, 2, 2, 2]
    """
    best = 0
    for lowest, count in faces:
        if roll >= lowest:
            best = count
    return best


def threshold_reached(thresholds: Sequence[int], total: int) -> int | None:
    """The highest that the total meets, which alone is rewarded."""
    return max((threshold for threshold in thresholds if threshold <= total), default=None)


def chance(
    party: Sequence[Faces], threshold: int, *, bonus: int = 0, rerolls: int = 0, exertions: int = 0, stand: bool = True
) -> Fraction:
    """The chance of at least `threshold` lanterns, with each reroll spent on the die that helps most.

    Unless rerolls `stand`, one die may have several of them.

    >>> chance([((1, 1), (3, 2)), ((2, 1),)], 3)
    Fraction(5, 9)
    """
    return _chance(tuple(sorted(party)), threshold - bonus - min(exertions, len(party)), rerolls, stand)


@lru_cache(maxsize=4096)
def _chance(party: tuple[Faces, ...], needed: int, rerolls: int, stand: bool) -> Fraction:
    if needed <= 0:
        return Fraction(1)
    short: Counter[_Rolled] = Counter({(): 1})
    for faces in party:
        before, short = short, Counter()
        for rolled, ways in before.items():
            total = sum(count for _, count in rolled)
            for count, sides in _spread(faces):
                if total + count < needed:
                    short[tuple(sorted((*rolled, (faces, count))))] += ways * sides
    misses = sum(ways * _misses(rolled, needed, rerolls, stand) for rolled, ways in short.items())
    return 1 - Fraction(misses, 6 ** (len(party) + rerolls))


@lru_cache(maxsize=65536)
def _misses(rolled: _Rolled, needed: int, rerolls: int, stand: bool) -> int:
    """How many of the 6 ** rerolls ways that the rerolls can fall still leave the party short."""
    if sum(count for _, count in rolled) >= needed:
        return 0
    if not rerolls or not rolled:
        return int(6**rerolls)

    def after(at: int, count: int) -> int:
        others = rolled[:at] + rolled[at + 1 :]
        if stand:
            return _misses(others, needed - count, rerolls - 1, stand)
        return _misses(tuple(sorted((*others, (rolled[at][0], count)))), needed, rerolls - 1, stand)

    return min(sum(sides * after(at, count) for count, sides in _spread(faces)) for at, (faces, _) in enumerate(rolled))


@lru_cache(maxsize=256)
def _spread(faces: Faces) -> tuple[tuple[int, int], ...]:
    return tuple(Counter(lanterns(faces, roll) for roll in SIDES).items())
