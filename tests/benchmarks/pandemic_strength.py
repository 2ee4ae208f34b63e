"""A level's wins: `python -m tests.benchmarks.pandemic_strength FOLDER LEVEL EPIDEMICS GAMES [PLAYERS [SEED]]`.

GAMES are played at each count in PLAYERS, such as 234, with roles dealt. They are the games of `boardgames simulate`
with the same seed. FOLDER keeps them, so a run can be stopped and resumed. Tuning uses seeds from 9000.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean, median
from time import process_time

from boardgames_qt.bots.arena import Series, play_one, wilson
from boardgames_qt.bots.levels import NO_PLAN
from boardgames_qt.core.moves import PASS
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.storage.records import Record


def play(series, number, path):
    """Whether it was won, the processor time of each turn, and the actions left unused."""
    if not path.exists():
        match, plan, seconds, unused = series.match(number), NO_PLAN, Counter(), 0
        while (state := match.state).actor is not None:
            start = process_time()
            plan = play_one(match, plan)
            seconds[state.turns] += process_time() - start
            unused += state.actions * (isinstance(state.step, Act) and match.entries[-1].move == PASS)
        path.with_suffix(".bgq").write_bytes(Record(match).to_bytes())
        path.write_text(json.dumps([bool(state.outcome.winners), list(seconds.values())[1:], unused]))
    return json.loads(path.read_text())


def report(name, games):
    won, turns = sum(game[0] for game in games), [seconds for game in games for seconds in game[1]]
    low, high = wilson(won, len(games))
    print(
        f"{name}: {won} of {len(games)}, {won / len(games):.1%} ({low:.0%} to {high:.0%}); a turn: median "
        f"{median(turns):.3f} s, mean {fmean(turns):.3f} s, longest {max(turns):.2f} s, "
        f"{sum(game[2] for game in games) / len(turns):.2f} actions unused",
        flush=True,
    )


def main(folder, level, epidemics, games, players="234", seed=1):
    Path(folder).mkdir(parents=True, exist_ok=True)
    everything = []
    for count in players:
        series = Series("pandemic", [level] * int(count), {"epidemics": epidemics}, int(seed))
        paths = (Path(folder, f"{level}-{epidemics}-{count}-{seed}-{number}.json") for number in range(int(games)))
        played = [play(series, number, path) for number, path in enumerate(paths)]
        report(f"{count} players", played)
        everything += played
    report("all", everything)


if __name__ == "__main__":
    main(*sys.argv[1:])
