"""The sounds of any table. Each is its recipe and its level: see `sounds.py`."""

from collections.abc import Callable

from foley.synth import Sound, bell, chord, drum, in_a_room, knock, marimba, mixed, noise, run, shaped, struck


def card() -> Sound:
    swish = shaped(noise(0.2, 1500, 7000, 1), 0.06, 0.018)
    return mixed([(0, 0.5 * swish), (0.085, shaped(noise(0.08, 500, 4500, 2), 0.001, 0.009))])


def dice() -> Sound:
    bounces = (0, 0.035, 0.12, 0.17, 0.235, 0.27, 0.32, 0.345, 0.375)
    return mixed((at, 0.8**n * knock(1150 + 370 * (n * 7 % 5), n)) for n, at in enumerate(bounces))


def coins() -> Sound:
    ring = ((1, 1), (1.73, 0.7), (2.33, 0.5), (2.91, 0.3))
    drops = ((0, 2650, 1), (0.06, 3120, 0.7), (0.105, 2870, 0.5), (0.19, 3400, 0.3))
    return mixed((at, level * struck(hertz, 0.05, ring)) for at, hertz, level in drops)


def slide() -> Sound:
    return mixed([(0, 0.12 * shaped(noise(0.3, 350, 1900, 3), 0.1, 0.04)), (0.2, knock(470))])


def victory() -> Sound:
    rise = run((bell(note) for note in ("G4", "C5", "E5", "G5", "E5", "C6")), 0.13)
    return in_a_room(mixed([(0, rise), (0.5, 1.4 * chord("C3 G3 E4 C5", 0.2, 0.5))]))


def defeat() -> Sound:
    fall = run((bell(note, 0.4) for note in ("E4", "D4", "C4", "A3")), 0.3)
    return in_a_room(mixed([(0, fall), (0.8, 1.4 * chord("A2 E3 C4", 0.3, 0.45))]))


SOUNDS: dict[str, tuple[Callable[[], Sound], float]] = {
    "wood": (lambda: knock(540), -26),
    "lift": (lambda: run([0.6 * knock(700, 1), knock(880, 2)], 0.06), -29),
    "slide": (slide, -27),
    "tokens": (lambda: run([knock(820, 3), 0.7 * knock(1010, 4), 0.5 * knock(920, 5)], 0.055), -28),
    "card": (card, -28),
    "dice": (dice, -26),
    "coins": (coins, -29),
    "talk": (lambda: run([marimba("G4", 0.05), marimba("A#4", 0.06)], 0.075), -29),
    "tick": (lambda: marimba("E5", 0.04), -31),
    "score": (lambda: run([marimba("C5"), marimba("G5")], 0.09), -25),
    "feat": (lambda: in_a_room(run((bell(note, 0.25) for note in ("C5", "E5", "G5", "C6")), 0.09)), -21),
    "loss": (lambda: run([marimba("D#4"), marimba("C4", 0.22)], 0.14), -24),
    "alarm": (lambda: in_a_room(mixed([(0, drum()), (0.02, chord("D3 G#3 D4", 0.05, 0.25))])), -20),
    "your_turn": (lambda: in_a_room(run([bell("G5", 0.2), bell("D6", 0.3)], 0.12)), -24),
    "look_back": (lambda: in_a_room(run((bell(note, 0.3) for note in ("E5", "G5", "E6", "C6")), 0.19)), -19),
    "victory": (victory, -19),
    "defeat": (defeat, -21),
}
