"""What the trainer needs of a competitive game."""

from ctypes import addressof, memmove, sizeof
from functools import partial
from random import Random
from typing import Any

import numpy as np

from boardgames_qt.contest.game import Contest
from boardgames_qt.contest.kernel import network
from boardgames_qt.contest.kernel.judge import Judge
from boardgames_qt.contest.kernel.lessons import WAYS, Lessons, teach
from boardgames_qt.contest.kernel.search import Tree
from boardgames_qt.contest.study import set_up
from boardgames_qt.learning.course import Course, Taught
from boardgames_qt.learning.network import Floats, Group, Shape
from boardgames_qt.native.loader import compiled

CONSOLATION = 0.1
"""The share of a result that goes by the margin, so that the network still tells moves apart in a decided game."""
SHARPENING = 0.5
"""At first a result is all margin, which teaches more quickly. From this far on it is nearly all the win."""


class Teacher:
    def __init__(self, contest: Contest[Any]) -> None:
        self._contest, self._judge, self._tree, self._lessons = contest, Judge(sharpness=1), Tree(), Lessons()
        self._codes = {players: contest.encoding(contest.game.shipped_pack(), players) for players, _ in contest.tables}

    def __call__(self, weights: Floats, seed: int, progress: float) -> Taught:
        rng, contest, judge, lessons = Random(f"lesson {seed}"), self._contest, self._judge, self._lessons
        players, options = rng.choice(contest.tables)
        code = self._codes[players]
        s = set_up(contest, code, contest.game.start(players, options), rng)
        memmove(addressof(judge.weights), weights.ctypes.data, weights.nbytes)
        judge.consolation = max(CONSOLATION, 1 - progress / SHARPENING)
        box, p, world = code.box(s), code.position(s), rng.getrandbits(60)
        compiled(contest.game.id, teach)(judge, box, self._tree, p, world, contest.rarity, lessons)
        width, count = sizeof(contest.model.Signs) // 4, lessons.count * WAYS
        signs = np.frombuffer(memoryview(lessons), np.float32, count * width, Lessons.__dict__["signs"].offset)
        chances = np.array(lessons.chances[:count], np.float32)
        won = contest.model.share(box, p, s.first) > 0
        return Taught(signs.reshape(-1, WAYS, width).copy(), chances.reshape(-1, WAYS), won)


def _first_guess(contest: Contest[Any]) -> Floats:
    signs = contest.model.Signs()
    contest.first_guess(signs.table)
    return np.frombuffer(bytes(signs), np.float32)


def course_of(contest: Contest[Any]) -> Course:
    model = contest.model
    rivals = Group(model.RIVALS, sizeof(model.RivalSigns) // 4, network.RIVAL_UNITS)
    things = Group(model.THINGS, sizeof(model.ThingSigns) // 4, network.THING_UNITS)
    shape = Shape(Group(1, sizeof(model.TableSigns) // 4, network.TABLE_UNITS), (rivals, things), network.TOP_UNITS)
    return Course(shape, partial(_first_guess, contest), partial(Teacher, contest), contest.games, level=0)
