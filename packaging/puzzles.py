"""Find the puzzles that come with each game: `python packaging/puzzles.py [GAME ...]`.

`easy` and `normal` bots play, and the review judges their turns. A mistake becomes a puzzle if its better line also
wins clearly more playouts than the played one, with cards that it was not judged on. It is easy if `normal` solves it,
medium if `hard` does, and otherwise hard.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count
from statistics import fmean, stdev
from typing import Any, get_args

import msgspec

from boardgames_qt import GAMES
from boardgames_qt.bots.analysis.best_lines import is_as_good, retry
from boardgames_qt.bots.analysis.chances import chances_of
from boardgames_qt.bots.analysis.sentences import resolved
from boardgames_qt.bots.analysis.trial import Moves, Question, Trial, runs_on
from boardgames_qt.bots.analysis.turns import Turn, runs, spans, study
from boardgames_qt.bots.analysis.verdicts import MISTAKE, Verdict
from boardgames_qt.bots.arena import play_one, play_out
from boardgames_qt.bots.levels import NO_PLAN
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.options import OneOf
from boardgames_qt.core.steps import Choice
from boardgames_qt.progress.assessments import is_fair
from boardgames_qt.progress.puzzles import Difficulty, Puzzle, puzzles_path

WANTED, MOST_OF_A_KIND, MOST_FROM_A_GAME = 20, 9, 3
SOLVERS: dict[str, Difficulty] = {"normal": "easy", "hard": "medium"}
BATCH, MOST_PLAYOUTS, SURE = 40, 200, 3.0
LONGEST_LINE, FEWEST_CHOICES = 8, 3
SUSPECT = 0.05


def bot_game(game: Game[Any, Any], seed: int) -> Match:
    """A team plays at each difficulty in turn, and only `easy` errs often enough there."""
    levels = [
        ("easy", "normal")[(seed >> seat) & 1 and not game.cooperative] for seat in range(max(2, game.players[0]))
    ]
    ones = [option for option in game.options if isinstance(option, OneOf)][: game.cooperative]
    options = {option.key: list(option.values)[seed % len(option.values)] for option in ones}
    return play_out(Match(game, [Seat("", level) for level in levels], options, seed=seed))


def suspects(match: Match) -> Iterator[range]:
    """The lines after which the engine's first glance is much worse. From the end, where playouts are short."""
    for span in reversed(spans(match)[1:]):
        for seat, run in runs(Turn.of(match, span)):
            line = span[run.start : run.stop]
            first, last = map(match.state_at, (line.start, line.stop))
            if isinstance(first.step, Choice) and not first.step.together and len(first.moves()) >= FEWEST_CHOICES:
                before, after = (chances_of(match.game.id, each)[seat] for each in (first, last))
                yield from [line] * (before - after >= SUSPECT)


def mistakes(match: Match) -> Iterator[Verdict]:
    verdicts = (verdict for line in suspects(match) for verdict in study(Turn.of(match, line)).verdicts)
    return (each for each in verdicts if is_fair(match, each) and len(each.better) <= LONGEST_LINE)


def playouts(asked: Question, lines: list[Moves]) -> tuple[float, float, int] | None:
    """None unless the first line wins surely more."""
    trial, games = Trial(asked), list[list[float]]()
    while len(games) < MOST_PLAYOUTS:
        games += [trial.wins_of(lines, range(world, world + 1)) for world in range(len(games), len(games) + BATCH)]
        gains = [better - played for better, played in games]
        if fmean(gains) >= max(MISTAKE, SURE * stdev(gains) / len(gains) ** 0.5):
            return round(sum(each[0] for each in games), 1), round(sum(each[1] for each in games), 1), len(games)
        if fmean(gains) < MISTAKE * 0.8:
            break
    return None


def attempt(match: Match, at: int, level: str) -> Moves:
    trying, plan = match.fork(at, [Seat("", level)] * len(match.seats), match.seed), NO_PLAN
    while True:
        before, plan = trying.state, play_one(trying, plan)
        if not runs_on(before, trying.state, revealed=trying.entries[-1].reveals):
            return tuple(entry.move for entry in trying.entries[at:])


def puzzle_of(match: Match, verdict: Verdict) -> Puzzle | None:
    at, position = verdict.at, match.state_at(verdict.at)
    asked, better = Question.at(match.game.id, position, at), resolved(match, at, verdict.better)
    if not (wins := playouts(asked, [better, resolved(match, at, verdict.played)])):
        return None
    solved = (
        difficulty
        for level, difficulty in SOLVERS.items()
        if is_as_good(retry(asked, position, better, attempt(match, at, level)), verdict)
    )
    moves = tuple(str(entry.move) for entry in match.entries[:at])
    assert match.seed is not None
    return Puzzle(next(solved, "hard"), len(match.seats), match.options, match.rules, match.seed, moves, verdict, wins)


def find(game: Game[Any, Any]) -> list[Puzzle]:
    found, kinds = list[Puzzle](), Counter[str]()
    for seed in count(1):
        match, before = bot_game(game, seed), len(found)
        for puzzle in filter(None, (puzzle_of(match, verdict) for verdict in mistakes(match))):
            if kinds[puzzle.difficulty] < MOST_OF_A_KIND:
                found.append(puzzle)
                kinds[puzzle.difficulty] += 1
            if len(found) in (WANTED, before + MOST_FROM_A_GAME):
                break
        print(f"{game.id}: {seed} games, {dict(kinds)}", flush=True)
        if len(found) == WANTED:
            break
    return sorted(found, key=lambda each: (get_args(Difficulty).index(each.difficulty), len(each.verdict.better)))


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        lines = b",\n".join(map(msgspec.json.encode, find(GAMES[name])))
        puzzles_path(name).write_bytes(b"[\n" + lines + b"\n]\n")
