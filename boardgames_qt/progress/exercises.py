"""Puzzles as they are set: one that came with the game and one from a person's own are solved alike."""

from collections.abc import Callable
from typing import Any, NamedTuple

from boardgames_qt.bots.analysis.verdicts import Verdict
from boardgames_qt.core.errors import RecordError
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Match, fresh_seed
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.progress.assessments import chief_line
from boardgames_qt.progress.insights import Example
from boardgames_qt.progress.puzzles import Puzzle, key_of
from boardgames_qt.storage.files import in_file
from boardgames_qt.storage.records import load

DIFFICULTIES = {"easy": msg("Gentle"), "medium": msg("Medium"), "hard": msg("Tough")}


class Exercise(NamedTuple):
    key: str
    title: Message
    verdict: Verdict
    position: Callable[[], Match]
    """The game up to the choice. Raises RecordError."""
    evidence: Message | None = None


def shipped_exercise(game: Game[Any, Any], puzzle: Puzzle, number: int) -> Exercise:
    title = msg("Puzzle {number} · {difficulty}", number=number, difficulty=DIFFICULTIES[puzzle.difficulty])
    better, played, count = puzzle.playouts
    evidence = msg(
        "Played out {count} times, the engine's line won {better} and the bot's {played}.",
        count=count,
        better=round(better),
        played=round(played),
    )
    return Exercise(puzzle.key, title, puzzle.verdict, lambda: puzzle.match(game), evidence)


def own_exercise(example: Example, day: str) -> Exercise:
    path, slip = example.listing.path, example.slip

    def position() -> Match:
        match, at = load(path).match, slip.verdict.at
        if key_of([str(entry.move) for entry in match.entries[:at]]) != slip.puzzle:
            raise RecordError(in_file(path, msg("It has changed since it was analysed.")))
        return match.fork(at, match.seats, fresh_seed() if match.seed is None else match.seed)

    return Exercise(slip.puzzle, msg("Your game of {day}", day=day), chief_line(slip.verdict), position)
