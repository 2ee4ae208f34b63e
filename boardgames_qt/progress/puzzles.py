"""A position in which something clearly better was to be had."""

from collections.abc import Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from boardgames_qt.bots.analysis.verdicts import Verdict
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.data import RESOURCES

Difficulty = Literal["easy", "medium", "hard"]


class Puzzle(Struct, frozen=True):
    """One that comes with a game, from a game between bots with its shipped pack."""

    difficulty: Difficulty
    players: int
    options: dict[str, Any]
    rules: int
    seed: int
    moves: tuple[str, ...]
    verdict: Verdict
    playouts: tuple[float, float, int]
    """The wins of the better line and of the played one, and out of how many games each."""

    @property
    def key(self) -> str:
        return key_of(self.moves)

    def match(self, game: Game[Any, Any]) -> Match:
        match = Match(game, [Seat("")] * self.players, self.options, seed=self.seed, rules=self.rules)
        for move in self.moves:
            match.play(move)
        return match


def key_of(moves: Sequence[str]) -> str:
    """Of the position that these moves lead to."""
    return blake2b(msgspec.json.encode(moves), digest_size=8).hexdigest()


def puzzles_path(game: str) -> Path:
    return RESOURCES / "games" / game / "puzzles.json"


def shipped_puzzles(game: str) -> list[Puzzle]:
    """The easiest first."""
    return msgspec.json.decode(puzzles_path(game).read_bytes(), type=list[Puzzle])
