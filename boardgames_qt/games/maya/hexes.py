"""Sets of hexagonal spaces as the bits of an integer, so that adjacency and groups cost a few shifts.

The map is a picture in which a row's spaces are two characters apart and each row is shifted by one.
"""

Area = int
"""A set of spaces. A single space is an area with one bit."""

MAX_ROWS = 19
MAX_COLUMNS = 37
_ROW = 20
"""The distance in bits to the space below and to the left. It leaves a gap at the end of each row."""


def space_at(column: int, row: int) -> Area:
    return 1 << (row * (2 * _ROW + 1) + column) // 2


def name_at(column: int, row: int) -> str:
    """The row's letter and the place along it.

    >>> name_at(14, 7)
    'h8'
    """
    return f"{chr(ord('a') + row)}{column // 2 + 1}"


def spread(area: Area) -> Area:
    """The area and every space that touches it, on the map or not."""
    left, right = area | area >> 1, area | area << 1
    return left | right | right << _ROW | left >> _ROW


def connected(start: Area, within: Area) -> Area:
    """`start`, and all of `within` that is joined to it."""
    while (grown := start | spread(start) & within) != start:
        start = grown
    return start


def each(area: Area) -> list[Area]:
    """Its spaces, in reading order."""
    spaces = []
    while area:
        space = area & -area
        spaces.append(space)
        area ^= space
    return spaces
