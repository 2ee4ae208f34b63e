"""Draw MAYA's coast: `python packaging/yucatan.py land-10m.json`, the file from the world-atlas package."""

import json
import sys
from pathlib import Path

import numpy as np
from world_map import rings, thinned

TARGET = Path(__file__).resolve().parent.parent / "resources" / "games" / "maya" / "coast.json"
CENTRE = (-88.93, 19.88)
"""The longitude and latitude at the origin."""
SCALE = (292, -305)
"""Board units to a degree."""
REACH = 2200

if __name__ == "__main__":
    coasts = []
    for ring in rings(json.loads(Path(sys.argv[1]).read_text("utf-8"))):
        points = (ring - CENTRE) * SCALE
        if (np.abs(points).max(axis=1) < REACH / 2).any():
            drawn = thinned(points.clip(-REACH, REACH))
            if np.ptp(drawn, axis=0).max() > 20:
                coasts.append(drawn.round().astype(int).ravel().tolist())
    TARGET.write_text(json.dumps(coasts, separators=(",", ":")) + "\n", "utf-8")
