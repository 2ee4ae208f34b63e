"""Random games of each kind at every player count: `python -m tests.benchmarks.soak [GAMES_EACH]`.

Every game must end, with a legal move on offer until then and its components conserved. One game in ten is also played
as the window plays it, with its log put into words, and is saved and loaded again. The status is 1 if any game fails.
"""

import sys
import tempfile
import traceback
from pathlib import Path
from random import Random

import boardgames_qt as bg
from boardgames_qt.core.messages import Wording
from boardgames_qt.storage.records import Record
from tests.support.playing import EVERY_COUNT, LONGEST_GAME, random_match, random_move


def play(game, players, seed):
    """The number of moves that the game took."""
    state, rng = bg.GAMES[game].start(players=players), Random(seed)
    components = dict(state.components())
    for length in range(LONGEST_GAME):
        if state.actor is None:
            assert len(state.result().scores) == players
            assert dict(state.components()) == components
            return length
        state.apply(random_move(state, rng))
    raise AssertionError("the game does not end")


def save_and_load(game, players, seed, path):
    match = random_match(game, players, seed)
    words = Wording(names=match.pack.names)
    assert all(words.say(event.message) for seat in (None, 0) for event in match.log(seat))
    path.write_bytes(Record(match).to_bytes())
    assert bg.load(path).state() == match.state


def main(games=1000):
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        for game, players in EVERY_COUNT:
            lengths = []
            for seed in range(games):
                try:
                    lengths.append(play(game, players, seed))
                    if seed % 10 == 0:
                        save_and_load(game, players, seed, Path(folder) / "game.bgq")
                except Exception:
                    failures += 1
                    print(f"{game}, {players} players, seed {seed}:\n{traceback.format_exc()}")
            print(f"{game:16}{players} players{len(lengths):6} ended, longest {max(lengths):6,} moves", flush=True)
    print(f"{games * len(EVERY_COUNT):,} games, {failures} failed")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
