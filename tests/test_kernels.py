"""The compiled kernel is its source, and the trainer teaches the network that the kernel runs."""

import runpy
from pathlib import Path
from random import Random

import numpy as np
import pytest

from boardgames_qt.games.pandemic.advice.course import COURSE
from boardgames_qt.games.pandemic.advice.encoding import Encoding
from boardgames_qt.games.pandemic.advice.kernel.playout import appraise
from boardgames_qt.games.pandemic.advice.kernel.position import BEFORE_DRAW
from boardgames_qt.games.pandemic.advice.study import Workspace
from boardgames_qt.learning import trainer
from boardgames_qt.learning.course import Course, Taught
from boardgames_qt.learning.network import Group, Network, Shape
from boardgames_qt.native.loader import bitcode_path, compiled
from tests.support.pandemic import dealt, eventful_move

COMPILER = runpy.run_path(str(Path(__file__).parents[1] / "packaging" / "compile_kernels.py"))
TOY = Shape(Group(1, 3, 4), (Group(2, 2, 4),), 4)


@pytest.mark.parametrize("game", COMPILER["games"]())
def test_the_bitcode_was_made_from_todays_source(game):
    assert COMPILER["stamp"](game).encode() in bitcode_path(game).read_bytes(), "run packaging/compile_kernels.py"


@pytest.mark.parametrize("seed", range(3))
def test_the_source_the_bitcode_and_the_trainers_network_give_the_same_chance(seed):
    rng, space = Random(seed), Workspace()
    s = dealt(rng, 2 + seed, 4)
    while s.turns < 2 or not s.actions:
        s.apply(eventful_move(s, rng))
    code, judge = Encoding(s.pack), space.judge
    judge.box = code.box(s)
    p = code.position(judge.box, s)
    p.phase, p.actions = BEFORE_DRAW, 0
    chance = compiled("pandemic", appraise)(judge, space.tree, p, 1, 1)
    network = Network(COURSE.shape, np.frombuffer(bytes(judge.weights), np.float32))
    (log_odds,) = network.log_odds(np.frombuffer(bytes(judge.signs), np.float32)[None])
    assert 0.01 < chance == pytest.approx(1 / (1 + np.exp(-log_odds)), abs=1e-4)
    assert appraise(judge, space.tree, p, 1, 1) == pytest.approx(chance, abs=1e-4)


def test_a_game_of_self_play_gives_lessons_of_the_networks_shape():
    weights = np.frombuffer(bytes(Workspace().judge.weights), np.float32)
    signs, chances, _ = COURSE.teacher()(weights, 0, 1.0)
    expected = 1 / (1 + np.exp(-Network(COURSE.shape, weights).log_odds(signs.reshape(chances.size, -1))))
    assert len(chances) > 8
    assert np.abs(expected - chances.ravel()).mean() < 0.25


def test_the_gradient_is_the_slope_of_the_cross_entropy():
    rng = np.random.default_rng(0)
    weights = rng.normal(0, 0.5, len(Network(TOY).flat))
    signs, chances = rng.random((5, 2, 7)), rng.random((5, 2))

    def loss(flat):
        out = Network(TOY, flat).log_odds(signs.reshape(10, 7))
        return np.mean(np.logaddexp(0, out) - chances.ravel() * out)

    slopes = [(loss(weights + step) - loss(weights - step)) / 2e-6 for step in 1e-6 * np.eye(len(weights))]
    assert Network(TOY, weights).gradient(signs, chances, 1)[0] == pytest.approx(slopes, abs=1e-5)


def toy_game(weights, seed, progress):
    signs = np.random.default_rng(seed).random((20, 2, 7), np.float32)
    return Taught(signs, 0.2 + 0.6 * signs[..., 0], won=True)


def test_training_learns_alike_on_any_number_of_cores_and_can_be_resumed(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "MEMORY", 6000)
    course = Course(TOY, lambda: np.full(7, 2, np.float32), lambda: toy_game, 1000)
    one, two, resumed = (trainer.Trainer(course, course.games) for _ in range(3))
    errors = [progress.error for progress in one.run(1)]
    assert [progress.error for progress in two.run(2)] == errors
    assert errors[-1] < errors[0] / 2
    one.save(tmp_path / "kept.npz")
    resumed.resume(tmp_path / "kept.npz")
    assert (resumed.games, list(resumed.run(1))) == (1000, [])
    assert np.array_equal(resumed.weights, one.weights)
