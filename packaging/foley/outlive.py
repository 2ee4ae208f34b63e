"""Outlive's sounds: wind over ruins, scrap iron, and a Geiger counter."""

from collections.abc import Callable

import numpy as np

from foley.synth import (
    LOOP,
    Sound,
    chord,
    drum,
    glide,
    in_a_room,
    knock,
    looped,
    mixed,
    noise,
    pitch,
    plucked,
    run,
    shaped,
    struck,
    swell,
)

IRON = ((1, 1), (2.76, 0.5), (4.07, 0.25), (5.4, 0.12))


def ambience() -> Sound:
    """Gusts, a hollow note where they cross a pipe, and loose iron far away."""
    wind = noise(LOOP, 70, 420, 1) * swell(2, 0.5) + 0.35 * noise(LOOP, 400, 1300, 2) * swell(3, 0.85, 0.3)
    pipe = 0.22 * noise(LOOP, 285, 305, 3) * swell(1, 0.95, 0.6)
    iron = ((at, 0.35 * in_a_room(struck(hertz, 0.3, IRON, 0.03), 0.4, 1)) for at, hertz in ((6.5, 196), (17, 233)))
    return looped([(0, wind), (0, pipe), *iron])


def dawn() -> Sound:
    notes = run((plucked(note, 0.2) for note in ("D4", "A4", "E5", "F#5")), 0.14)
    return mixed([(0, 1.6 * chord("D3 A3 F#4", 0.4, 0.17)), (0.1, 0.6 * notes)])


def nightfall() -> Sound:
    notes = run((plucked(note, 0.18) for note in ("A4", "F4", "D4")), 0.2)
    hatch = struck(82, 0.12, IRON)
    return mixed([(0, chord("D3 F3 A3", 0.25, 0.18)), (0, 0.5 * notes), (0.65, hatch)])


def event() -> Sound:
    """A siren winds up as the card lifts, and the drum falls as it turns."""
    siren = shaped(glide(1.4, 240, 560, (1, 0.4, 0.25)), 0.75, 0.13)
    return mixed([(0, 0.45 * siren), (0.8, drum(60, 0.11)), (0.8, 0.5 * struck(147, 0.11, IRON))])


def solved() -> Sound:
    notes = run((plucked(note, 0.11) for note in ("D4", "F#4", "A4", "D5")), 0.07)
    swish = 0.08 * shaped(noise(0.3, 900, 4000, 4), 0.12, 0.03)
    return mixed([(0, swish), (0.62, drum(95, 0.05)), (0.62, knock(300)), (0.7, 0.7 * notes)])


def geiger() -> Sound:
    times = np.random.default_rng(7).triangular(0, 0.2, 0.5, 20)
    return mixed((float(at), shaped(noise(0.02, 1200, 4500, n), 0.0003, 0.0016)) for n, at in enumerate(times))


def lights() -> Sound:
    """A switch, and lamps that hum into life."""
    return mixed(
        [
            (0, knock(900)),
            (0.05, 0.3 * shaped(glide(0.5, 70, 110, (1, 0.6, 0.4)), 0.12, 0.07)),
            (0.1, 0.6 * plucked("A4", 0.08)),
        ]
    )


def convoy() -> Sound:
    engines = shaped(glide(1.5, 42, 58, (0.5, 1, 0.8, 0.6, 0.4, 0.3)) * (1 + 0.3 * noise(1.5, 8, 30, 5)), 0.5, 0.22)
    horn = shaped(mixed((0, glide(0.6, pitch(n), pitch(n), (1, 0.7, 0.5, 0.3))) for n in ("D4", "F#4")), 0.04, 0.11)
    return mixed([(0, 0.6 * engines), (0.6, 0.4 * horn), (0.9, 0.55 * horn)])


def steps() -> Sound:
    return run((shaped(noise(0.09, 180, 2200, seed), 0.008, 0.016) for seed in range(3)), 0.11)


def hunt() -> Sound:
    return mixed([(0, 0.4 * shaped(noise(0.3, 200, 3000, 6), 0.002, 0.04)), (0, drum(110, 0.045))])


SOUNDS: dict[str, tuple[Callable[[], Sound], float]] = {
    "ambience": (ambience, -42),
    "dawn": (dawn, -24),
    "nightfall": (nightfall, -24),
    "event": (event, -20),
    "omen": (lambda: mixed([(0, drum(65, 0.07)), (0, 0.5 * struck(147, 0.08, IRON))]), -25),
    "solved": (solved, -21),
    "pressure": (lambda: mixed([(0, 0.5 * drum(80, 0.04)), (0.5, drum(66, 0.05)), (0.5, knock(240))]), -23),
    "rations": (lambda: run((struck(hertz, 0.025, IRON) for hertz in (620, 700, 540)), 0.13), -30),
    "knell": (lambda: struck(pitch("D3"), 0.13, IRON, 0.004), -25),
    "geiger": (geiger, -31),
    "lights": (lights, -25),
    "hammer": (lambda: run((knock(380 + 25 * n, n) for n in range(3)), 0.12), -26),
    "ratchet": (lambda: run((struck(1400 + 60 * n, 0.008, IRON) for n in range(6)), 0.04), -30),
    "steps": (steps, -31),
    "hunt": (hunt, -26),
    "convoy": (convoy, -21),
}
