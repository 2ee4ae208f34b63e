"""What the trainer needs of Pandemic: the network's shape, where its weights begin, and games to learn from."""

from ctypes import addressof, memmove, sizeof
from random import Random

import numpy as np

from boardgames_qt.games.pandemic import PANDEMIC
from boardgames_qt.games.pandemic.advice.encoding import Encoding
from boardgames_qt.games.pandemic.advice.kernel import network as n
from boardgames_qt.games.pandemic.advice.kernel.judge import Judge
from boardgames_qt.games.pandemic.advice.kernel.lessons import WAYS, Lessons, teach
from boardgames_qt.games.pandemic.advice.kernel.position import COLOURS, SEATS
from boardgames_qt.games.pandemic.advice.kernel.search import Tree
from boardgames_qt.games.pandemic.advice.kernel.signs import Signs
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.learning.course import Course, Taught
from boardgames_qt.learning.network import Floats, Group, Shape
from boardgames_qt.native.loader import compiled

WIDTH = 3
PLAYERS = (2, 3, 3, 4, 4, 4)
EPIDEMICS = (4, 5, 5, 5, 6, 6, 6)
"""The harder tables come up more often, since a game that is all but won teaches little."""


def first_guess() -> Floats:
    """A weight for each sign, good enough to win now and then. Without wins there would be nothing to learn from."""
    signs = Signs()
    table, colour, seat = signs.table, signs.colours[0], signs.seats[0]
    table.time, table.outbreaks, table.remoteness = 3.0, -1.0, -0.3
    table.bursts_now, table.bursts_later, table.fatal_now = -0.5, -0.5, -1.0
    table.exposed[:], table.unexposed[:] = (-0.06, -0.25, -0.6), (-0.04, -0.15, -0.35)
    table.events_held[:] = (0.25,) * 5
    colour.cured, colour.held, colour.supply_low[1] = 2.6, 0.2, -0.4
    colour.spare[:] = (-4.0, -0.6, -0.3, -0.15, 0.0)
    colour.lead.missing[:] = (1.8, 1.1, 0.65, 0.3, 0.0)
    colour.lead.nearness[0], colour.lead.in_time, colour.lead.station_in_reach = 0.15, 0.05, 0.1
    seat.trouble_near, seat.hand = 0.1, 0.1
    return np.frombuffer(bytes(signs), np.float32)


def deal(rng: Random, players: int, epidemics: int) -> Pandemic:
    s: Pandemic = PANDEMIC.start(players, {"epidemics": epidemics})
    while not s.turns:
        s.apply(rng.choices(s.moves(), s.weights())[0])
    return s


class Teacher:
    def __init__(self) -> None:
        self._encoding = Encoding(PANDEMIC.shipped_pack())
        self._judge, self._tree, self._lessons = Judge(), Tree(), Lessons()

    def __call__(self, weights: Floats, seed: int, progress: float) -> Taught:
        rng, judge, lessons = Random(f"lesson {seed}"), self._judge, self._lessons
        s = deal(rng, rng.choice(PLAYERS), rng.choice(EPIDEMICS))
        memmove(addressof(judge.weights), weights.ctypes.data, sizeof(judge.weights))
        judge.box, judge.consolation = self._encoding.box(s), 0.004 + 0.08 * max(0, 1 - 5 * progress)
        p = self._encoding.position(judge.box, s)
        won = compiled("pandemic", teach)(judge, self._tree, p, rng.getrandbits(60), WIDTH, lessons)
        signs = np.frombuffer(memoryview(lessons), np.float32, lessons.count * WAYS * sizeof(Signs) // 4)
        chances = np.array(lessons.chances[: lessons.count * WAYS], np.float32)
        return Taught(signs.reshape(-1, WAYS, sizeof(Signs) // 4).copy(), chances.reshape(-1, WAYS), bool(won))


COURSE = Course(
    Shape(
        Group(1, n.TABLE_SIGNS, n.TABLE_UNITS),
        (Group(COLOURS, n.COLOUR_SIGNS, n.COLOUR_UNITS), Group(SEATS, n.SEAT_SIGNS, n.SEAT_UNITS)),
        n.TOP_UNITS,
    ),
    first_guess,
    Teacher,
    games=20_000,
)
