"""Learn a game's value from nothing, by self-play: `python packaging/train.py GAME [--games N] [--cores N]`.

It uses every core. Stop it at any time: run again, it carries on from build/. The weights in resources/ are replaced
only when it has finished. To start over, delete the file that it names.
"""

import os

# The trainer has a thread for each core already.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean

from boardgames_qt.contest.course import course_of
from boardgames_qt.games import GAMES
from boardgames_qt.learning.trainer import Trainer
from boardgames_qt.native.loader import weights_path

BUILD = Path(__file__).resolve().parent.parent / "build"
REPORT = 1000


def train(game: str, games: int | None, cores: int) -> None:
    advice = f"boardgames_qt.games.{game}.advice"
    own = find_spec(f"{advice}.course")
    course = import_module(own.name).COURSE if own else course_of(import_module(f"{advice}.contest").CONTEST)
    total, kept = games or course.games, BUILD / f"{game}-training.npz"
    trainer = Trainer(course, total)
    BUILD.mkdir(exist_ok=True)
    if kept.exists():
        trainer.resume(kept)
    print(f"{trainer.games:,} of {total:,} games played. Progress is kept in {kept}.", flush=True)
    began, first, rounds = time.monotonic(), trainer.games, []
    for progress in trainer.run(cores):
        rounds.append(progress)
        if progress.games % REPORT == 0 or progress.games == total:
            trainer.save(kept)
            left = (time.monotonic() - began) / (progress.games - first) * (total - progress.games)
            won, error = fmean(each.won for each in rounds), fmean(each.error for each in rounds)
            print(f"{progress.games:,} games: {won:.1%} won, error {error:.4f}, {left / 60:.0f} min left", flush=True)
            rounds.clear()
    weights_path(game).write_bytes(trainer.weights.astype("<f4").tobytes())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Learn a game's value by self-play.")
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--games", type=int, help="how many to play in all")
    parser.add_argument("--cores", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    train(arguments.game, arguments.games, arguments.cores)
