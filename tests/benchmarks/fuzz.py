"""A longer run of the pack fuzzer than the tests make: `python -m tests.benchmarks.fuzz FIRST_SEED COUNT [GAME ...]`.

Each seed makes a pack that `pack check` accepts, which is then played, drawn and taken through the table aid.
"""

import signal
import sys
import traceback
from random import Random

import boardgames_qt as bg
from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.bots.levels import Question, answer
from boardgames_qt.core.steps import Choice
from boardgames_qt.tabletop.language import set_language
from tests.support.exercising import play_through, show, show_session, sit_through
from tests.support.mutating import odd_pack
from tests.support.playing import positions

HUNG_SECONDS = 20


def hung(*_):
    raise TimeoutError


def attempt(game, seed):
    rng = Random(seed)
    pack = odd_pack(game, rng, edits=rng.choice([10, 40, 150]))
    signal.setitimer(signal.ITIMER_VIRTUAL, HUNG_SECONDS)
    match = play_through(game, pack, rng, thought=rng.choice([0, 0.2, 1]))
    show(match, rng, each=3)
    choices = [state for state in positions(match) if isinstance(state.step, Choice)]
    for state in rng.sample(choices, min(len(choices), 2)):
        answer(Question(game.id, "hard", state.seen_by(state.actor), state.actor, state.moves(), seed))
    show_session(sit_through(game, pack, rng))


def main(first, count, *games):
    start_qt(offscreen=True)
    signal.signal(signal.SIGVTALRM, hung)
    failures = 0
    for game in games or bg.GAMES:
        for seed in range(int(first), int(first) + int(count)):
            set_language(("en", "ja")[seed % 2])
            try:
                attempt(bg.GAMES[game], seed)
            except Exception:
                failures += 1
                print(f"{game}, seed {seed}:\n{traceback.format_exc(-3)}", flush=True)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    print(f"{int(count) * len(games or bg.GAMES)} packs, {failures} failed")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
