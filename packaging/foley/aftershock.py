"""AfterShock's sounds: water on a pier, the ground giving way, and a vote being counted."""

from collections.abc import Callable

import numpy as np

from foley.synth import (
    LOOP,
    Sound,
    bell,
    chord,
    clock,
    drum,
    glide,
    in_a_room,
    knock,
    looped,
    marimba,
    mixed,
    noise,
    plucked,
    run,
    shaped,
    struck,
    swell,
)

STEEL = ((1, 1), (2.76, 0.5), (5.4, 0.2))


def ambience() -> Sound:
    """Slow surf, lapping at uneven times, and a foghorn a long way off."""
    surf = noise(LOOP, 70, 420, 1) * swell(3, 0.55) + 0.3 * noise(LOOP, 400, 1500, 2) * swell(3, 0.85, -0.12)
    times = (0.9, 3.1, 4.4, 7.6, 10.2, 11.3, 14.9, 17.0, 19.7, 22.1)
    laps = ((at, 0.4 * shaped(noise(2.2, 300, 900 + 130 * (n % 4), n), 0.35, 0.28)) for n, at in enumerate(times))
    horn = in_a_room(shaped(glide(5, 147, 145, (1, 0.5, 0.2)), 1.1, 0.6), 0.5, 0.7)
    return looped([(0, surf), *laps, (13, 0.3 * horn)])


def _die() -> Sound:
    return mixed((at, 0.75**n * knock(1250 + 260 * (n % 3), n)) for n, at in enumerate((0, 0.11, 0.2, 0.27, 0.32)))


def quake() -> Sound:
    """The die, then a crack, a shuddering rumble and falling rubble. Small speakers have the rumble's upper band."""
    shudder = 1 + 0.55 * np.sin(2 * np.pi * 9 * clock(2.1))
    rumble = shaped((noise(2.1, 35, 130, 3) + 0.5 * noise(2.1, 130, 420, 4)) * shudder, 0.3, 0.38)
    crack = shaped(noise(0.4, 350, 3200, 5), 0.002, 0.05)
    rng = np.random.default_rng(1906)
    rubble = ((rng.uniform(0.9, 1.9), rng.uniform(0.1, 0.35) * knock(rng.uniform(300, 900), n)) for n in range(14))
    return mixed([(0, 0.9 * _die()), (0.55, 0.8 * crack), (0.55, 1.5 * drum(55)), (0.5, 0.7 * rumble), *rubble])


def plans() -> Sound:
    swish = shaped(noise(0.14, 900, 4500, 1), 0.03, 0.016)
    return mixed([(0, 0.4 * swish), (0.3, run([plucked("D4", 0.1), plucked("A4", 0.12)], 0.1))])


def bridge() -> Sound:
    return in_a_room(
        run([0.6 * struck(620, 0.04, STEEL), 0.7 * struck(620, 0.04, STEEL), struck(830, 0.1, STEEL)], 0.12), 0.1
    )


def markers() -> Sound:
    """A roll of drums, and then the covers come off."""
    roll = run(((0.15 + n / 22) * drum(115, 0.05) for n in range(12)), 0.05)
    covers = run((0.5 * marimba(note, 0.08) for note in ("D4", "E4", "G4", "A4", "B4", "D5", "E5", "G5")), 0.2)
    return mixed([(0, roll), (0.62, drum(80, 0.12)), (0.68, covers)])


def word_kept() -> Sound:
    return in_a_room(mixed([(0, chord("G3 D4 B4", 0.15, 0.25)), (0.2, 0.4 * plucked("G4", 0.2))]))


def word_broken() -> Sound:
    snap = shaped(noise(0.12, 1200, 5000, 7), 0.001, 0.012)
    fall = shaped(glide(1.2, 233, 185, (1, 0.5, 0.3, 0.15)), 0.02, 0.17)
    return in_a_room(mixed([(0, 0.6 * chord("G3 D4", 0.15, 0.2)), (0.6, 0.6 * snap), (0.62, 0.7 * fall)]), 0.1)


def award() -> Sound:
    """The bell of a cable car."""
    return in_a_room(run([0.7 * bell("B5", 0.09), bell("B5", 0.16)], 0.13), 0.12)


def round_over() -> Sound:
    tune = run((bell(note, 0.18) for note in ("B4", "G4", "A4", "D5")), 0.17)
    return in_a_room(mixed([(0, 0.6 * tune), (0.4, chord("G2 D3 B3", 0.2, 0.22))]), 0.14)


SOUNDS: dict[str, tuple[Callable[[], Sound], float]] = {
    "ambience": (ambience, -42),
    "quake": (quake, -17),
    "plans": (plans, -26),
    "bridge": (bridge, -27),
    "markers": (markers, -22),
    "word_kept": (word_kept, -25),
    "word_broken": (word_broken, -22),
    "award": (award, -27),
    "round_over": (round_over, -23),
}
