"""MAYA's sounds: forest, stone, seed rattles, log drums, a clay flute and a conch."""

from collections.abc import Callable

import numpy as np

from foley.synth import (
    LOOP,
    Sound,
    clock,
    drum,
    glide,
    in_a_room,
    knock,
    looped,
    marimba,
    mixed,
    noise,
    pitch,
    run,
    shaped,
    struck,
    swell,
)


def _held(sound: Sound, rise: float, fall: float) -> Sound:
    """Blown: it keeps its level between the two ends."""
    t = clock(LOOP)[: len(sound)]
    levels: Sound = np.sin(np.minimum(1, np.minimum(t / rise, t[::-1] / fall)) * np.pi / 2) ** 2
    return sound * levels


def _flute(note: str, seconds: float) -> Sound:
    hertz, t = pitch(note), clock(seconds)
    phase = 2 * np.pi * hertz * t + 0.9 * np.minimum(1, t / 0.3) * np.sin(2 * np.pi * 5.2 * t)
    tone: Sound = np.sin(phase) + 0.1 * np.sin(3 * phase) + 0.07 * noise(seconds, hertz, 3 * hertz, 4)
    return _held(tone, 0.035, seconds * 0.45)


def _conch(note: str, seconds: float) -> Sound:
    """The lips start flat and lift to the shell's note."""
    t = clock(seconds)
    phase = 2 * np.pi * pitch(note) * (t + 0.012 * np.exp(-t / 0.09))
    tone = mixed((0, level * np.sin(n * phase)) for n, level in enumerate((1, 0.65, 0.35, 0.16, 0.06), 1))
    return _held(tone + 0.05 * noise(seconds, 300, 1400, 5), 0.14, 0.35)


def _rattle(seed: int) -> Sound:
    return shaped(noise(0.14, 2400, 6000, seed), 0.012, 0.022)


def _block(hertz: float, seed: int = 0) -> Sound:
    """Stone set on stone."""
    grit = shaped(noise(0.1, 500, 3000, seed), 0.001, 0.012)
    return mixed([(0, struck(hertz, 0.035, ((1, 1), (1.47, 0.6), (2.9, 0.35)))), (0, 0.3 * grit)])


def _bird(start: float, end: float, seconds: float) -> Sound:
    return _held(glide(seconds, start, end), seconds * 0.4, seconds * 0.5)


def ambience() -> Sound:
    """Leaves in a slow wind, and birds a long way off."""
    dove = in_a_room(run([_bird(520, 480, 0.3), 0.8 * _bird(500, 450, 0.42)], 0.45), 0.3, 0.8)
    whistle = in_a_room(run((_bird(hertz, hertz * 0.86, 0.17) for hertz in (1900, 1750, 1620)), 0.24), 0.3, 0.9)
    trill = in_a_room(run((0.85**n * _bird(2300, 2700, 0.05) for n in range(6)), 0.085), 0.3, 0.9)
    wind, leaves = noise(LOOP, 110, 600, 1) * swell(2, 0.45), noise(LOOP, 900, 2600, 2) * swell(3, 0.7, 0.2)
    return looped([(0, wind), (0, 0.35 * leaves), (3, 0.9 * dove), (10.4, 0.5 * whistle), (18.1, 0.45 * trill)])


def founded() -> Sound:
    """Five courses of stone, and a flute from the top."""
    courses = run((_block(150 * 1.12**n, n) for n in range(5)), 0.125)
    tune = [(0.72, 0.3 * _flute("A4", 0.16)), (0.86, 0.34 * _flute("E5", 0.5))]
    return in_a_room(mixed([(0.08, courses), *tune]), 0.1)


def harvest() -> Sound:
    notes = run((marimba(note, 0.08) for note in ("A3", "C4", "D4", "E4", "G4", "A4", "C5")), 0.085)
    shakes = run((0.12 * _rattle(n) for n in range(4)), 0.17)
    return mixed([(0, notes), (0, shakes), (0.64, marimba("E5", 0.11) + marimba("A4", 0.11))])


def enclosed() -> Sound:
    beats = run([drum(82, 0.08), 0.7 * drum(110, 0.06), drum(82, 0.1)], 0.17)
    return in_a_room(mixed([(0, beats), (0.3, 0.5 * _conch("A3", 1.05))]), 0.12)


def crowned() -> Sound:
    """Jade beads poured out, under a rising call."""
    jade = ((1, 1), (2.76, 0.4))
    beads = run((0.86**n * struck(1900 + 310 * (n * 3 % 5), 0.025, jade) for n in range(8)), 0.07)
    call = run([_flute("E5", 0.15), _flute("G5", 0.15), _flute("A5", 0.5)], 0.13)
    return in_a_room(mixed([(0, drum(82, 0.1)), (0.04, 0.4 * call), (0.45, 0.3 * beads)]), 0.08)


def last_round() -> Sound:
    beats = run((drum(64, 0.1) for _ in range(3)), 0.42)
    return mixed([(0, beats), (0.2, 0.3 * _conch("E3", 1.2))])


SOUNDS: dict[str, tuple[Callable[[], Sound], float]] = {
    "ambience": (ambience, -42),
    "sow": (lambda: mixed([(0, knock(480)), (0.02, 0.13 * _rattle(1))]), -26),
    "stone": (lambda: run([_block(190), 0.45 * _block(240, 1)], 0.075), -26),
    "founded": (founded, -22),
    "harvest": (harvest, -22),
    "enclosed": (enclosed, -20),
    "still_open": (lambda: run([_flute("E5", 0.24), _flute("D5", 0.2), _flute("A4", 0.45)], 0.19), -25),
    "crowned": (crowned, -21),
    "last_round": (last_round, -21),
}
