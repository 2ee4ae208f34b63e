"""The few things that every sound is made of. Times are in seconds, and the same seed gives the same noise."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from boardgames_qt.sound.mixer import RATE

Sound = NDArray[np.float64]
LOOP = 24.0
"""The length of an ambience."""


def clock(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(note: str) -> float:
    """
    >>> pitch("A4"), round(pitch("F#3"))
    (440.0, 185)
    """
    steps = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"].index(note[:-1]) + 12 * int(note[-1]) - 57
    return float(440 * 2 ** (steps / 12))


def shaped(sound: Sound, attack: float, decay: float) -> Sound:
    """It rises over `attack`, and then falls to a third in every `decay`."""
    t = clock(len(sound) / RATE)
    levels: Sound = np.sin(np.minimum(1, t / attack) * np.pi / 2) ** 2 * np.exp(-np.maximum(0, t - attack) / decay)
    return sound * levels


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Sound:
    """A band of pink noise with soft edges, at unit power. Its end joins its start."""
    count = round(seconds * RATE)
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1e-6
    band = 1 / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6) * hertz)
    made = np.fft.irfft(np.fft.rfft(np.random.default_rng(seed).standard_normal(count)) * band, count)
    return made / float(made.std())


def glide(seconds: float, start: float, end: float, harmonics: Sequence[float] = (1,)) -> Sound:
    """A tone that slides from one pitch to another."""
    phase = 2 * np.pi * np.cumsum(start * (end / start) ** (clock(seconds) / seconds)) / RATE
    return mixed((0, level * np.sin(number * phase)) for number, level in enumerate(harmonics, 1))


def struck(hertz: float, decay: float, partials: Sequence[tuple[float, float]], attack: float = 0.001) -> Sound:
    """Each partial is a multiple of the pitch, and a level. Higher ones die sooner."""
    t = clock(6 * decay + attack)
    audible = ((ratio, level) for ratio, level in partials if hertz * ratio < RATE * 0.45)
    return mixed(
        (0, shaped(level * np.sin(2 * np.pi * hertz * ratio * t), attack, decay / ratio**0.6))
        for ratio, level in audible
    )


def knock(hertz: float, seed: int = 0) -> Sound:
    """Wood on a table."""
    body = struck(hertz, 0.022, ((1, 1), (1.59, 0.6), (2.32, 0.45), (3.9, 0.25)))
    click = shaped(noise(0.05, 900, 5000, seed), 0.0006, 0.004)
    return mixed([(0, body), (0, 0.3 * click), (0, 0.5 * struck(135, 0.028, ((1, 1),)))])


def bell(note: str, decay: float = 0.35) -> Sound:
    return struck(pitch(note), decay, ((1, 1), (2, 0.3), (3.01, 0.12), (4.2, 0.05)), 0.003)


def marimba(note: str, decay: float = 0.16) -> Sound:
    return struck(pitch(note), decay, ((1, 1), (3.93, 0.22), (9.2, 0.04)), 0.002)


def plucked(note: str, decay: float = 0.3) -> Sound:
    return struck(pitch(note), decay, [(number, 1 / number**1.5) for number in range(1, 9)], 0.003)


def drum(hertz: float = 70, decay: float = 0.18) -> Sound:
    skin = shaped(glide(6 * decay, hertz * 1.5, hertz * 0.8, (1, 0.5, 0.25)), 0.002, decay)
    return mixed([(0, skin), (0, 0.15 * shaped(noise(0.2, 200, 1500), 0.001, 0.02))])


def chord(notes: str, attack: float, decay: float) -> Sound:
    """Soft and sustained."""
    tones = (pitch(note) * detune for note in notes.split() for detune in (0.997, 1.003))
    held = mixed((0, glide(attack + 5 * decay, hertz, hertz, (1, 0.4, 0.18, 0.07))) for hertz in tones)
    return shaped(held, attack, decay) / (2 * len(notes.split()))


def mixed(parts: Iterable[tuple[float, Sound]]) -> Sound:
    """Each from its own time on."""
    placed = [(round(start * RATE), sound) for start, sound in parts]
    total = np.zeros(max(start + len(sound) for start, sound in placed))
    for start, sound in placed:
        total[start : start + len(sound)] += sound
    return total


def run(sounds: Iterable[Sound], gap: float) -> Sound:
    return mixed((gap * number, sound) for number, sound in enumerate(sounds))


def in_a_room(sound: Sound, decay: float = 0.2, wet: float = 0.25) -> Sound:
    echo = shaped(noise(5 * decay, 200, 3500, 9), 0.012, decay)
    size = len(sound) + len(echo)
    tail = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(echo, size), size)
    return mixed([(0, sound), (0, tail * wet * np.sqrt(np.sum(sound**2) / np.sum(tail**2)))])


def swell(times: int, depth: float, phase: float = 0) -> Sound:
    """A level that rises and falls so many times in a loop."""
    wave: Sound = np.sin(2 * np.pi * (times * clock(LOOP) / LOOP + phase))
    return 1 - depth * (1 + wave) / 2


def looped(parts: Iterable[tuple[float, Sound]]) -> Sound:
    """An ambience. Whatever runs past its end comes round to its start."""
    whole, count = mixed(parts), round(LOOP * RATE)
    folded: Sound = np.pad(whole, (0, -len(whole) % count)).reshape(-1, count).sum(axis=0)
    return folded
