"""The speed of Pandemic's engine: `python -m tests.benchmarks.pandemic_speed [GAMES [COMMAND ...]]`.

The quick setting plays GAMES at five epidemics, at 2, 3 and 4 players in turn. COMMAND, if given, is another engine to
time in the same run. It must print "N positions and M ms a turn".
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import re
import resource
import subprocess
import sys
from random import Random
from time import perf_counter, process_time

import boardgames_qt as bg
from boardgames_qt.bots.arena import wilson
from boardgames_qt.bots.hints import suggest
from boardgames_qt.bots.levels import question
from boardgames_qt.bots.workers import Thinker
from boardgames_qt.core.match import Match, Seat

BATCH = 512


def first_answer():
    """The seconds to a hint from a process that has yet to start, and the most memory that it has held, in MB."""
    match, thinker = Match(bg.GAMES["pandemic"], [Seat("")] * 4), Thinker()
    while match.state.actor is bg.CHANCE:
        match.play(match.dealt())
    start = perf_counter()
    thinker.ask(question(match, match.state.actor, match.state.moves()), lambda _: None, suggest).result()
    seconds = perf_counter() - start
    thinker.close()
    return seconds, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def quick_setting(games):
    from boardgames_qt.games.pandemic.advice.course import deal
    from boardgames_qt.games.pandemic.advice.study import Study, workspace

    Study(deal(Random(0), 2, 5), 0, 0).chance()
    start, judged, won = process_time(), workspace().judge.judged, 0
    for number in range(games):
        won += Study(deal(Random(f"speed {number}"), 2 + number % 3, 5), 0, number).play_out((), number)
    seconds, (low, high) = process_time() - start, wilson(won, games)
    print(f"quick setting: {won} of {games} won, {won / games:.1%} ({low:.0%} to {high:.0%})")
    print(f"{games / seconds:.1f} games and {(workspace().judge.judged - judged) / seconds:,.0f} positions a second")


def without_a_compiler():
    """NumPy can batch the network, but not the moves and signs that come before it. Each is timed at its best."""
    import numpy as np

    from boardgames_qt.games.pandemic.advice.course import COURSE, deal
    from boardgames_qt.games.pandemic.advice.study import workspace
    from boardgames_qt.learning.network import Network

    judge = workspace().judge
    network = Network(COURSE.shape, np.frombuffer(bytes(judge.weights), np.float32))
    signs, start = np.tile(np.frombuffer(bytes(judge.signs), np.float32), (BATCH, 1)), process_time()
    for _ in range(200):
        network.log_odds(signs)
    print(f"NumPy, the network alone in batches of {BATCH}: {200 * BATCH / (process_time() - start):,.0f} a second")
    s = deal(Random(0), 3, 5)
    moves, start = s.moves() * 1000, process_time()
    for move in moves:
        s.after(move)
    print(f"Python, the rules' moves alone: {len(moves) / (process_time() - start):,.0f} a second")


def peer(command):
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    positions, milliseconds = map(float, re.search(r"([\d.]+) positions and ([\d.]+) ms", said).groups())
    print(f"the other engine: {said}, or {1000 * positions / milliseconds:,.0f} positions a second")


if __name__ == "__main__":
    print("the first hint: {:.1f} s, in a process of {:.0f} MB".format(*first_answer()))
    quick_setting(int(sys.argv[1]) if sys.argv[1:] else 900)
    if sys.argv[2:]:
        peer(sys.argv[2:])
    without_a_compiler()
