"""Space Park: glass, small engines and a robot, over the hum of a station. See `sounds.py`."""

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
    pitch,
    run,
    shaped,
    struck,
    swell,
)


def glass(note: str, decay: float = 0.09) -> Sound:
    return struck(pitch(note), decay, ((1, 1), (2.76, 0.25), (5.4, 0.05)))


def bleep(start: float, end: float, seconds: float = 0.08) -> Sound:
    return shaped(glide(seconds, start, end, (1, 0, 0.15)), 0.008, seconds / 4)


def held(note: str) -> Sound:
    """With a whole number of cycles in the loop, so that its end meets its start."""
    tone: Sound = np.sin(2 * np.pi * round(pitch(note) * LOOP) / LOOP * clock(LOOP))
    return tone


def ambience() -> Sound:
    """An open chord whose notes come and go, a breath of air, and now and then a far-off chime."""
    voices = (("D3", 1, 1, 0.4), ("A3", 0.7, 2, 0.7), ("E4", 0.3, 1, 0.95), ("F#4", 0.2, 3, 0.95))
    pad = (
        (0.0, level * held(note) * swell(times, depth, at / 3)) for at, (note, level, times, depth) in enumerate(voices)
    )
    air = 0.3 * noise(LOOP, 120, 700, 13) * swell(2, 0.5, 0.2)
    stars = ((3.1, "A5"), (10.7, "E5"), (11.6, "B5"), (19.4, "F#5"))
    chimes = ((at, 0.2 * in_a_room(struck(pitch(note), 0.7, ((1, 1),), 0.12), 0.5, 0.7)) for at, note in stars)
    return looped([*pad, (0, air), *chimes])


def whoosh(attack: float = 0.1, decay: float = 0.07, seed: int = 1) -> Sound:
    seconds = attack + 6 * decay
    return shaped(0.5 * noise(seconds, 250, 1700, seed) + glide(seconds, 150, 420, (0.5, 0.2)), attack, decay)


def badge() -> Sound:
    """The card is stamped as it comes face up, and a fanfare follows."""
    fanfare = run((bell(note, 0.26) for note in ("D5", "F#5", "A5", "D6")), 0.085)
    glitter = run((glass(note) for note in ("A6", "F#6", "D7", "B6")), 0.06)
    parts = (0, 0.25 * whoosh(0.25)), (0.4, drum(110, 0.05)), (0.42, fanfare), (0.5, chord("D4 A4 F#5", 0.1, 0.3))
    return in_a_room(mixed([*parts, (0.8, 0.3 * glitter)]))


def last_round() -> Sound:
    """A fly-past, and the chimes of a park that is about to close."""
    chimes = run((bell(note, 0.4) for note in ("F#5", "D5", "E5", "A4")), 0.3)
    return in_a_room(mixed([(0, 0.6 * whoosh(0.35, 0.2, 2)), (0.55, chimes), (1.4, chord("A2 E3 D4", 0.1, 0.3))]), 0.3)


def last_card() -> Sound:
    warning = run((bleep(hertz, hertz * 0.94, 0.3) for hertz in (880, 660, 880, 660)), 0.2)
    return in_a_room(mixed([(0, warning), (0.8, drum(62)), (0.8, chord("D3 A3 A#3", 0.04, 0.28))]))


SOUNDS: dict[str, tuple[Callable[[], Sound], float]] = {
    "ambience": (ambience, -42),
    "rocket": (lambda: mixed([(0, whoosh()), (0.26, 0.6 * knock(470))]), -29),
    "crystals": (lambda: run([glass("A6"), 0.7 * glass("D7"), 0.5 * glass("B6")], 0.06), -31),
    "ticket": (lambda: mixed([(0, knock(1500, 6)), (0.05, whoosh(0.06, 0.05, 3))]), -29),
    "scout": (lambda: run([bleep(700, 1300), bleep(1500, 1100), bleep(1000, 1750, 0.14)], 0.085), -30),
    "fusion": (
        lambda: mixed(
            [(0, shaped(glide(0.45, 290, 1170), 0.2, 0.04)), (0.22, marimba("D6")), (0.22, 0.5 * glass("A6"))]
        ),
        -27,
    ),
    "badge": (badge, -21),
    "last_round": (last_round, -20),
    "last_card": (last_card, -21),
}
