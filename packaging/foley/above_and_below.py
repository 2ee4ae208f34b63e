"""Above and Below: a meadow over dripping caves, village work, and a storyteller's harp."""

from collections.abc import Callable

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


def within(seconds: float, recipe: Callable[[], Sound]) -> Callable[[], Sound]:
    """Its tail is faded out, which keeps the file small."""

    def made() -> Sound:
        sound = recipe()[: len(clock(seconds))]
        faded: Sound = sound * ((seconds - clock(seconds)[: len(sound)]) / 0.3).clip(0, 1)
        return faded

    return made


def drip(hertz: float) -> Sound:
    return shaped(glide(0.15, hertz, hertz * 1.9), 0.003, 0.022)


def chirp(hertz: float, times: int) -> Sound:
    return run((shaped(glide(0.14, hertz, hertz * 1.22), 0.025, 0.018) for _ in range(times)), 0.15)


def harp(notes: str, gap: float, decay: float = 0.25) -> Sound:
    return run((plucked(note, decay) for note in notes.split()), gap)


def ambience() -> Sound:
    wind = noise(LOOP, 140, 700, 1) * swell(2, 0.55) + 0.3 * noise(LOOP, 900, 2200, 2) * swell(3, 0.8, 0.3)
    drips = (
        (at, 1.3 * in_a_room(drip(hertz), 0.3, 0.7))
        for at, hertz in ((3.1, 760), (10.4, 910), (11.3, 680), (19.2, 830))
    )
    birds = ((at, 0.35 * in_a_room(chirp(hertz, times))) for at, hertz, times in ((6.6, 2300, 2), (15.5, 2550, 3)))
    return looped([(0, 0.4 * wind), *drips, *birds])


def rustle(seed: int) -> Sound:
    return shaped(noise(0.3, 900, 5000, seed), 0.09, 0.035)


def story() -> Sound:
    return in_a_room(mixed([(0, 0.25 * rustle(3)), (0.2, harp("D4 A4 E5", 0.13)), (0.7, 0.3 * drip(900))]), 0.22, 0.45)


def success() -> Sound:
    return in_a_room(mixed([(0.26, drum(95, 0.06)), (0.3, harp("D4 F#4 A4 D5 F#5", 0.07, 0.2))]), 0.14)


def failure() -> Sound:
    rubble = shaped(noise(0.8, 90, 600, 4), 0.03, 0.14)
    return mixed([(0.26, drum(70, 0.09)), (0.26, 0.3 * rubble), (0.34, harp("F4 D#4 D3", 0.17, 0.2))])


def hammer() -> Sound:
    nail = mixed([(0, knock(360, 1)), (0, 0.3 * struck(2100, 0.015, ((1, 1), (1.5, 0.4))))])
    return run([0.7 * nail, 0.8 * nail, nail], 0.13)


def star_house() -> Sound:
    peal = run((bell(note, 0.26) for note in ("D6", "B5", "A5", "F#5", "A5", "D6")), 0.15)
    return in_a_room(mixed([(0, 0.8 * hammer()), (0.5, peal), (0.5, 1.3 * chord("D3 A3 F#4", 0.2, 0.32))]), 0.12)


def key_house() -> Sound:
    lock = run([0.5 * knock(1900, 2), 0.4 * knock(2300, 3), knock(760, 4)], 0.11)
    return mixed([(0.2, lock), (0.62, 0.8 * harp("A4 D5 A5", 0.06, 0.16))])


def nightfall() -> Sound:
    hoots = run((shaped(glide(0.5, hertz, hertz * 0.9, (1, 0.1)), 0.07, 0.08) for hertz in (400, 370)), 0.34)
    return mixed([(0, chord("B2 F#3 D4", 0.3, 0.28)), (0.1, 0.5 * bell("B3", 0.28)), (0.7, 0.3 * hoots)])


def clink(count: int) -> Sound:
    ring = ((1, 1), (1.73, 0.6), (2.33, 0.3))
    return run((0.85**n * struck(2500 + 210 * (n * 3 % 4), 0.04, ring) for n in range(count)), 0.07)


def dawn() -> Sound:
    return mixed([(0, chord("D4 A4 F#5", 0.35, 0.2)), (0.2, 0.25 * chirp(2400, 3)), (0.8, 0.35 * clink(5))])


def steps() -> Sound:
    return in_a_room(run((0.8**n * knock(250 - 18 * n, n) for n in range(4)), 0.13), 0.1, 0.5)


SOUNDS: dict[str, tuple[Callable[[], Sound], float]] = {
    "ambience": (ambience, -42),
    "story": (within(1.2, story), -25),
    "success": (within(1.2, success), -21),
    "failure": (within(1.2, failure), -23),
    "star_house": (within(2, star_house), -19),
    "key_house": (within(1.2, key_house), -23),
    "nightfall": (within(1.45, nightfall), -25),
    "dawn": (within(1.3, dawn), -25),
    "sale": (lambda: mixed([(0, 0.5 * clink(4)), (0.3, bell("A5", 0.05))]), -26),
    "hammer": (hammer, -26),
    "chop": (lambda: mixed([(0, knock(290, 5)), (0.01, 0.3 * shaped(noise(0.15, 700, 3500, 6), 0.002, 0.025))]), -27),
    "harvest": (lambda: mixed([(0, 0.3 * rustle(7)), (0.13, marimba("A4", 0.04))]), -29),
    "quill": (lambda: run((shaped(noise(0.12, 2200, 5500, n), 0.035, 0.014) for n in range(3)), 0.11), -33),
    "drink": (lambda: run((drip(hertz) for hertz in (300, 350, 410)), 0.1), -30),
    "steps": (within(0.65, steps), -28),
}
