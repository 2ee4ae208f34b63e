"""What a kernel may call besides its own functions, `min`, `max`, `abs` and `range`.

These definitions say what each does. The compiler has a faster twin of each, which a test holds to them. A `Floats` is
a layout or an array that holds nothing but `Real`s.
"""

from ctypes import Structure, addressof, memmove, memset, sizeof
from typing import Any, TypeVar

S = TypeVar("S", bound=Structure)
Floats = Any

WORD = 2**64 - 1
SCRAMBLE = (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)


def new(kind: type[S]) -> S:
    """All zeros. It lasts until the function returns or this line runs again."""
    return kind()


def clone(original: S) -> S:
    """A copy, which lasts as `new`'s does."""
    return type(original).from_buffer_copy(original)


def copy(target: Any, source: Any) -> None:
    memmove(addressof(target), addressof(source), sizeof(target))


def clear(target: Any) -> None:
    memset(addressof(target), 0, sizeof(target))


def scramble(number: int) -> int:
    """62 bits that look random: SplitMix64's, less the top two, so that adding a pair cannot overflow."""
    number = (number + SCRAMBLE[0]) & WORD
    number = (number ^ number >> 30) * SCRAMBLE[1] & WORD
    number = (number ^ number >> 27) * SCRAMBLE[2] & WORD
    return (number ^ number >> 31) >> 2


def fingerprint(block: Any) -> int:
    """62 bits that differ between layouts that do. Its size must be a multiple of 8."""
    number = 0
    for word in memoryview(bytes(block)).cast("Q"):
        number = (number ^ number >> 29 ^ word) * SCRAMBLE[1] & WORD
    return (number ^ number >> 29) >> 2


def add_products(sums: Floats, weights: Floats, inputs: Floats) -> None:
    """`sums += inputs @ weights`"""
    for row, factor in enumerate(_flat(inputs)):
        _add_row(sums, weights, row, factor)


def add_changes(sums: Floats, weights: Floats, inputs: Floats, before: Floats) -> None:
    """`sums += (inputs - before) @ weights`, at the cost of the inputs that differ."""
    for row, (now, then) in enumerate(zip(_flat(inputs), _flat(before), strict=True)):
        if now != then:
            _add_row(sums, weights, row, now - then)


def add_rectified(sums: Floats, one: Floats, other: Floats) -> None:
    """`sums += maximum(0, one + other)`"""
    totals = _flat(sums)
    for at, (left, right) in enumerate(zip(_flat(one), _flat(other), strict=True)):
        totals[at] += max(0, left + right)


def _add_row(sums: Floats, weights: Floats, row: int, factor: float) -> None:
    totals, matrix = _flat(sums), _flat(weights)
    for at in range(len(totals)):
        totals[at] += factor * matrix[row * len(totals) + at]


def _flat(floats: Floats) -> "memoryview[float]":
    return memoryview(floats).cast("B").cast("f")
