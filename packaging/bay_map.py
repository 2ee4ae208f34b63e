"""Draw AfterShock's coastline: `python packaging/bay_map.py land-10m.json`, the file from the world-atlas package.

The board looks east from over the Pacific, with north to the left, so that the Bay lies along a wide window.
"""

import json
import sys
from collections.abc import Iterator
from itertools import accumulate
from math import cos, radians, sin
from pathlib import Path
from typing import Any

Point = tuple[float, float]
OUT = Path(__file__).resolve().parent.parent / "resources" / "games" / "aftershock" / "coast.json"
CENTRE = (-122.235, 37.675)
"""The longitude and latitude at MIDDLE."""
MIDDLE = (650, 322)
BEARING = radians(146)
"""The compass direction that points to the right."""
UNITS_A_KM = (12.4, 13.0)
KM_A_DEGREE = 111.2
WINDOW = (-124.6, 36.0, -120.0, 39.4)
"""West, south, east and north: far enough that no window shows the cut."""


def rings(topology: dict[str, Any]) -> Iterator[list[Point]]:
    (across, down), (west, south) = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [
        [(x * across + west, y * down + south) for x, y in zip(*map(accumulate, zip(*arc, strict=True)), strict=True)]
        for arc in topology["arcs"]
    ]
    for geometry in topology["objects"]["land"]["geometries"]:
        for polygon in geometry["arcs"] if geometry["type"] == "MultiPolygon" else [geometry["arcs"]]:
            for ring in polygon:
                yield [point for index in ring for point in (arcs[index] if index >= 0 else arcs[~index][::-1])]


def clipped(ring: list[Point]) -> list[Point]:
    """Sutherland-Hodgman, against each side of the window in turn."""
    for side, limit in enumerate(WINDOW):
        axis, sign, kept = side % 2, 1 if side < 2 else -1, []
        for before, point in zip(ring[-1:] + ring, ring, strict=False):
            was, now = sign * (before[axis] - limit), sign * (point[axis] - limit)
            if (was < 0) != (now < 0):
                share = was / (was - now)
                kept.append((before[0] + (point[0] - before[0]) * share, before[1] + (point[1] - before[1]) * share))
            if now >= 0:
                kept.append(point)
        ring = kept
    return ring


def project(degrees: Point) -> Point:
    east = (degrees[0] - CENTRE[0]) * KM_A_DEGREE * cos(radians(CENTRE[1]))
    north = (degrees[1] - CENTRE[1]) * KM_A_DEGREE
    right, down = east * sin(BEARING) + north * cos(BEARING), east * cos(BEARING) - north * sin(BEARING)
    return MIDDLE[0] + right * UNITS_A_KM[0], MIDDLE[1] + down * UNITS_A_KM[1]


def main(source: Path) -> None:
    inside = (clipped(ring) for ring in rings(json.loads(source.read_text("utf-8"))))
    coast = [[round(value, 1) for point in ring for value in project(point)] for ring in inside if len(ring) > 3]
    OUT.write_text(json.dumps(coast, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
