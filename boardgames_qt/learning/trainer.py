"""The training loop. In each round some games are played while the network studies the games of the rounds before."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

import numpy as np

from boardgames_qt.learning.course import Course, Taught, Teacher
from boardgames_qt.learning.network import Floats, Network

ROUND = 50
"""Games."""
MEMORY, LEAST_MEMORY = 150_000, 4_000
"""Lessons."""
BATCH, STEPS = 128, 60
RATE, DECAY = 2e-3, 0.02
CONTRAST = 12.0
SETTLING = 0.01
"""How quickly the weights that play follow those that learn. The average plays better than any one step's."""


class Progress(NamedTuple):
    games: int
    won: float
    """The share of the round's games."""
    error: float
    """In the differences within the round's lessons, before they were studied."""


class Trainer:
    def __init__(self, course: Course, games: int) -> None:
        self._course, self._total, self.games = course, games, 0
        self._net = Network.starting_from(course.shape, course.first_guess(), course.level, np.random.default_rng(0))
        self.weights = self._net.flat.copy()
        self._momentum, self._scale = np.zeros_like(self.weights), np.full_like(self.weights, 1e-4)
        self._signs: Floats = np.zeros(0, np.float32)
        self._chances: Floats = np.zeros(0, np.float32)
        self._remembered = 0

    def save(self, path: Path) -> None:
        """All but the lessons, which a few rounds replace."""
        partial = path.with_suffix(".partial.npz")
        np.savez(partial, games=self.games, arrays=np.stack(self._arrays()))
        partial.replace(path)

    def resume(self, path: Path) -> None:
        with np.load(path) as kept:
            self.games = int(kept["games"])
            for array, saved in zip(self._arrays(), kept["arrays"], strict=True):
                array[:] = saved

    def _arrays(self) -> list[Floats]:
        return [self._net.flat, self.weights, self._momentum, self._scale]

    def run(self, threads: int) -> Iterator[Progress]:
        """The result does not depend on the number of threads."""
        teachers: SimpleQueue[Teacher] = SimpleQueue()
        for _ in range(threads):
            teachers.put(self._course.teacher())

        def play(weights: Floats, number: int) -> Taught:
            teacher = teachers.get()
            try:
                return teacher(weights, number, number / self._total)
            finally:
                teachers.put(teacher)

        with ThreadPoolExecutor(threads) as pool:
            while self.games < self._total:
                numbers, weights = range(self.games, min(self._total, self.games + ROUND)), self.weights.copy()
                studied = pool.submit(self._study)
                games = list(pool.map(play, [weights] * len(numbers), numbers))
                studied.result()
                signs, chances = (np.concatenate(part) for part in zip(*(game[:2] for game in games), strict=True))
                errors = Network(self._course.shape, weights).gradient(signs, chances, CONTRAST)[1]
                self._remember(signs, chances)
                self.games = numbers.stop
                won = sum(game.won for game in games) / len(games)
                yield Progress(self.games, won, float(errors.var(axis=1).mean() ** 0.5))

    def _remember(self, signs: Floats, chances: Floats) -> None:
        if not self._remembered:
            self._signs, self._chances = (np.zeros((MEMORY, *new.shape[1:]), np.float32) for new in (signs, chances))
        places = (self._remembered + np.arange(len(signs))) % MEMORY
        self._signs[places], self._chances[places] = signs, chances
        self._remembered += len(signs)

    def _study(self) -> None:
        """Adam, on the newer half of all that has been played, as far as memory goes back."""
        if self._remembered < min(MEMORY // 3, max(LEAST_MEMORY, 4 * self.games)):
            return
        rng, weights = np.random.default_rng(self.games), self._net.flat
        rate = RATE * (1.02 - self.games / self._total)
        reach = min(MEMORY, self._remembered, max(LEAST_MEMORY, 10 * self.games))
        for _ in range(STEPS):
            picks = (self._remembered - 1 - rng.integers(reach, size=BATCH)) % MEMORY
            slope = self._net.gradient(self._signs[picks], self._chances[picks], CONTRAST)[0]
            self._momentum += 0.1 * (slope - self._momentum) + 1e-20  # Numbers too small to be normal are very slow.
            self._scale += 0.005 * (slope * slope - self._scale) + 1e-20
            weights -= rate * (self._momentum / (np.sqrt(self._scale) + 1e-6) + DECAY * weights)
            self.weights += SETTLING * (weights - self.weights)
