"""Pandemic's sounds: a night shift in an operations room, glassware, and sirens."""

from collections.abc import Callable

import numpy as np

from boardgames_qt.sound.mixer import RATE
from foley.common import card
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
    pitch,
    run,
    shaped,
    struck,
    swell,
)


def ambience() -> Sound:
    """Ventilation, the hum of equipment, and slow chords from far off."""
    air = noise(LOOP, 70, 520, 1) * swell(2, 0.25) + 0.1 * noise(LOOP, 600, 1800, 2) * swell(3, 0.6, 0.3)
    hum = sum(level * np.sin(2 * np.pi * hertz * clock(LOOP)) for hertz, level in ((110, 0.2), (165, 0.07)))
    chords = ((1, "A2 E3 B3"), (13, "F2 C3 A3"))
    return looped([(0, 0.5 * air + hum), *((at, 3 * chord(notes, 4, 2.2)) for at, notes in chords)])


def within(seconds: float, recipe: Callable[[], Sound]) -> Callable[[], Sound]:
    """Faded out by then, so that it makes way for the next step's sound."""

    def faded() -> Sound:
        sound = recipe()[: round(seconds * RATE)]
        levels: Sound = np.sin(np.minimum(1, clock(len(sound) / RATE)[::-1] / (0.25 * seconds)) * np.pi / 2) ** 2
        return sound * levels

    return faded


def glass(note: str, decay: float = 0.3) -> Sound:
    return struck(pitch(note), decay, ((1, 1), (2.32, 0.35), (4.25, 0.12)))


def bubble(hertz: float) -> Sound:
    return shaped(glide(0.12, hertz, hertz * 2.2), 0.004, 0.022)


def siren(seconds: float, low: float, high: float) -> Sound:
    t = clock(seconds)
    arch = np.sin(np.pi * t / seconds)
    phase = 2 * np.pi * np.cumsum(low + (high - low) * arch) / RATE
    wail: Sound = (np.sin(phase) + 0.35 * np.sin(2 * phase) + 0.2 * np.sin(3 * phase)) * arch
    return wail


def epidemic() -> Sound:
    """A heartbeat while the card is face down, and a blow as it turns."""
    pulse = [(at, level * drum(62, 0.07)) for at, level in ((0.1, 0.5), (0.27, 0.35), (0.5, 0.6), (0.65, 0.4))]
    blow = [(0.82, 1.1 * drum(56, 0.2)), (0.82, 1.8 * chord("C3 C#3 G3 C#4", 0.02, 0.3))]
    return in_a_room(mixed([(0, 0.3 * card()), *pulse, *blow]))


def increase() -> Sound:
    ratchet = run((0.5 * knock(900 + 130 * step, step) for step in range(4)), 0.07)
    return mixed([(0, ratchet), (0.28, marimba("D#4", 0.08)), (0.42, marimba("E4", 0.08))])


def epicentre() -> Sound:
    cubes = [(0.9 + 0.176 * step, mixed([(0, knock(430 - 50 * step, step)), (0, drum(75, 0.06))])) for step in range(3)]
    return mixed([(0.1, 0.5 * card()), (0.5, 0.7 * chord("F#2 C3", 0.3, 0.2)), *cubes])


def intensify() -> Sound:
    riffle = run((shaped(noise(0.04, 900, 5500, step), 0.001, 0.007) for step in range(18)), 0.032)
    return mixed([(0, 0.8 * chord("D3 D#3 A3", 0.2, 0.2)), (0.05, 0.4 * riffle)])


def outbreak() -> Sound:
    burst = shaped(noise(0.7, 120, 2200, 4), 0.004, 0.1)
    return in_a_room(mixed([(0, drum(66)), (0, 0.3 * burst), (0.1, 0.3 * run([siren(0.5, 420, 640)] * 2, 0.48))]), 0.12)


def spread() -> Sound:
    cubes = run((0.85**step * knock(hertz, step) for step, hertz in enumerate((520, 610, 470, 560))), 0.05)
    return mixed([(0, 0.1 * shaped(noise(0.5, 400, 2600, 5), 0.12, 0.08)), (0.35, cubes)])


def cure() -> Sound:
    """It comes to the boil as the cards go in."""
    boil = run((0.4 * bubble(300 + 34 * step + 70 * (step * 5 % 3)) for step in range(12)), 0.075)
    ring = run((glass(note, 0.2) for note in ("D5", "F#5", "A5", "D6")), 0.08)
    return in_a_room(
        mixed([(0, 0.3 * card()), (0.3, boil), (1.2, ring), (1.2, 1.3 * chord("D3 A3 F#4", 0.1, 0.25))]), 0.12
    )


def eradication() -> Sound:
    scale = ("G4", "A4", "B4", "D5", "E5", "G5", "A5", "B5", "D6")
    sweep = run((0.4 * glass(note, 0.1) for note in scale), 0.085)
    stamp = [
        (1.2, 0.8 * drum(90, 0.08)),
        (1.22, 1.6 * chord("G3 D4 G4 B4", 0.03, 0.28)),
        (1.22, 0.6 * bell("G5", 0.24)),
    ]
    return in_a_room(mixed([(0.25, sweep), *stamp]), 0.12)


def collapse() -> Sound:
    """A monitor that falters and stops, as the power runs down."""
    beeps = [(at, 0.25 * shaped(glide(0.16, 740, 740), 0.005, 0.05)) for at in (0, 0.18, 0.45)]
    return mixed([*beeps, (0.4, drum(50, 0.22)), (0.4, 0.6 * shaped(glide(0.8, 220, 55, (1, 0.5, 0.3)), 0.05, 0.4))])


SOUNDS: dict[str, tuple[Callable[[], Sound], float]] = {
    "ambience": (ambience, -42),
    "flight": (lambda: shaped(noise(0.4, 300, 2400, 6) + 0.4 * glide(0.4, 520, 900), 0.14, 0.05), -31),
    "treat": (lambda: mixed([(0, 0.12 * shaped(noise(0.2, 2500, 7000, 7), 0.03, 0.03)), (0.09, bubble(520))]), -29),
    "infect": (lambda: mixed([(0, 0.4 * card()), (0.2, knock(380)), (0.2, 0.4 * marimba("A#2", 0.05))]), -27),
    "epidemic": (within(1.7, epidemic), -18),
    "increase": (within(0.65, increase), -24),
    "epicentre": (within(1.5, epicentre), -21),
    "intensify": (within(0.75, intensify), -24),
    "outbreak": (within(1.15, outbreak), -19),
    "spread": (within(0.6, spread), -25),
    "cure": (within(1.9, cure), -20),
    "eradication": (within(1.75, eradication), -20),
    "night": (within(0.65, lambda: run((bell(note, 0.15) for note in ("B5", "G5", "D5")), 0.13)), -28),
    "collapse": (within(1.1, collapse), -21),
}
