"""Sounds added together, so that many at once are no louder than a few."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 24_000
TOGETHER = RATE * 70 // 1000
"""A sound that comes again within so many samples is heard once."""
CROWD = RATE * 300 // 1000
"""Each sound begun within so many makes the next one softer."""
MOST_VOICES = 4
CUT, SWELL = RATE // 50, RATE
"""How long a voice that gives way takes to fade, and an ambience to come or go."""


@dataclass
class _Voice:
    samples: Samples
    level: float
    wanted: float
    ramp: int
    loops: bool = False
    at: int = 0

    @property
    def over(self) -> bool:
        return not (self.level or self.wanted) or (not self.loops and self.at >= len(self.samples))

    def take(self, count: int) -> Samples:
        places = np.arange(self.at, self.at + count)
        heard = self.samples.take(places, mode="wrap") * (self.loops | (places < len(self.samples)))
        reach = np.arange(1, count + 1) / self.ramp
        levels = self.level + np.clip(self.wanted - self.level, -reach, reach)
        self.at, self.level = self.at + count, float(levels[-1])
        taken: Samples = (heard * levels).astype(np.float32)
        return taken


class Mixer:
    def __init__(self) -> None:
        self._voices: list[_Voice] = []

    def play(self, samples: Samples, gain: float) -> None:
        sounding = [voice for voice in self._voices if voice.wanted and not voice.loops]
        if any(voice.samples is samples and voice.at < TOGETHER for voice in sounding):
            return
        if len(sounding) >= MOST_VOICES:
            min(sounding, key=lambda voice: len(voice.samples) - voice.at).wanted = 0
        gain /= 1 + sum(voice.at < CROWD for voice in sounding) / 2
        self._voices.append(_Voice(samples, gain, gain, CUT))

    def loop(self, samples: Samples | None, gain: float) -> None:
        """In place of any other."""
        loops = [voice for voice in self._voices if voice.loops]
        for voice in loops:
            voice.wanted = gain * (voice.samples is samples)
        if samples is not None and all(voice.samples is not samples for voice in loops):
            self._voices.append(_Voice(samples, 0, gain, SWELL, loops=True))

    def mix(self, count: int) -> Samples:
        total = np.zeros(count, np.float32)
        for voice in self._voices:
            total += voice.take(count)
        self._voices = [voice for voice in self._voices if not voice.over]
        return np.tanh(total)
