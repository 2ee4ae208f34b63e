"""Draw Pandemic's coastlines: `python packaging/world_map.py land-50m.json`, the file from the world-atlas package.

The board spreads crowded cities apart, so the land is stretched with a thin-plate spline to keep each city near
where it belongs. Run it again after moving cities in the pack.
"""

import json
import sys
import tomllib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "games" / "pandemic"
STIFFNESS = 0.025
"""Higher keeps continents more recognisable; lower puts cities more exactly."""
TOLERANCE = 0.35

#: Longitude and latitude.
PLACES = {
    "atlanta": (-84.39, 33.75),
    "chicago": (-87.63, 41.88),
    "essen": (7.01, 51.46),
    "london": (-0.13, 51.51),
    "madrid": (-3.7, 40.42),
    "milan": (9.19, 45.46),
    "montreal": (-73.57, 45.5),
    "new_york": (-74.01, 40.71),
    "paris": (2.35, 48.86),
    "san_francisco": (-122.42, 37.77),
    "st_petersburg": (30.34, 59.93),
    "washington": (-77.04, 38.91),
    "bogota": (-74.07, 4.71),
    "buenos_aires": (-58.38, -34.6),
    "johannesburg": (28.05, -26.2),
    "khartoum": (32.56, 15.5),
    "kinshasa": (15.31, -4.32),
    "lagos": (3.38, 6.52),
    "lima": (-77.04, -12.05),
    "los_angeles": (-118.24, 34.05),
    "mexico_city": (-99.13, 19.43),
    "miami": (-80.19, 25.76),
    "santiago": (-70.67, -33.45),
    "sao_paulo": (-46.63, -23.55),
    "algiers": (3.06, 36.75),
    "baghdad": (44.36, 33.31),
    "cairo": (31.24, 30.04),
    "chennai": (80.27, 13.08),
    "delhi": (77.23, 28.66),
    "istanbul": (28.98, 41.01),
    "karachi": (67.01, 24.86),
    "kolkata": (88.36, 22.57),
    "moscow": (37.62, 55.76),
    "mumbai": (72.88, 19.08),
    "riyadh": (46.68, 24.71),
    "tehran": (51.39, 35.69),
    "bangkok": (100.5, 13.76),
    "beijing": (116.41, 39.9),
    "ho_chi_minh_city": (106.63, 10.82),
    "hong_kong": (114.17, 22.32),
    "jakarta": (106.85, -6.21),
    "manila": (120.98, 14.6),
    "osaka": (135.5, 34.69),
    "seoul": (126.98, 37.57),
    "shanghai": (121.47, 31.23),
    "sydney": (151.21, -33.87),
    "taipei": (121.57, 25.03),
    "tokyo": (139.69, 35.68),
}


def rings(topology: dict[str, Any]) -> list[Points]:
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(np.array(arc, float), axis=0) * scale + shift for arc in topology["arcs"]]
    found = []
    for polygon in topology["objects"]["land"]["geometries"][0]["arcs"]:
        for ring in polygon:
            points = np.concatenate([arcs[index] if index >= 0 else arcs[~index][::-1] for index in ring])
            points[:, 0] = np.unwrap(points[:, 0], period=360)
            if points[:, 0].min() < -190 or points[:, 0].max() < -169:  # Siberia's tip belongs on the right
                points[:, 0] += 360
            if points[:, 1].max() > -60:
                found.append(points)
    return found


def project(degrees: Points) -> Points:
    """Miller's cylindrical projection."""
    longitude, latitude = np.radians(degrees.T)
    return np.column_stack([longitude, 1.25 * np.log(np.tan(np.pi / 4 + 0.4 * latitude))])


def basis(points: Points, anchors: Points) -> Points:
    distance = np.linalg.norm(points[:, None] - anchors, axis=2)
    return np.column_stack([distance**2 * np.log(distance + 1e-12), np.ones(len(points)), points])


def thinned(points: Points) -> Points:
    """Douglas-Peucker."""
    if len(points) < 3:
        return points
    chord, offsets = points[-1] - points[0], points - points[0]
    length = np.linalg.norm(chord)
    across = np.abs(offsets @ [chord[1], -chord[0]]) / length if length else np.linalg.norm(offsets, axis=1)
    far = int(across.argmax())
    if across[far] < TOLERANCE:
        return points[[0, -1]]
    return np.concatenate([thinned(points[: far + 1])[:-1], thinned(points[far:])])


def main(source: Path) -> None:
    spots = tomllib.loads((FOLDER / "pack.toml").read_text("utf-8"))["positions"]["items"]
    anchors = project(np.array([PLACES[spot["city"]] for spot in spots]))
    count, fit = len(anchors), basis(anchors, anchors)
    fit[:, :count] += STIFFNESS * np.eye(count)
    system = np.vstack([fit, np.hstack([fit[:, count:].T, np.zeros((3, 3))])])
    weights = np.linalg.solve(system, np.array([[spot["x"], spot["y"]] for spot in spots] + [[0, 0]] * 3, float))
    drawn = [thinned(basis(project(ring), anchors) @ weights) for ring in rings(json.loads(source.read_text("utf-8")))]
    kept = [ring.round(1).ravel().tolist() for ring in drawn if len(ring) > 4 and np.ptp(ring, axis=0).max() > 3]
    (FOLDER / "coast.json").write_text(json.dumps(kept, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
