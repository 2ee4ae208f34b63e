"""Setting up a position. A game that takes corrections stops its rules at `!arrange`, and goes on at `!begin`."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.moves import ARRANGE, BEGIN, is_correction
from boardgames_qt.core.packs import Pack


def can_set_up(game: Game[Any, Any]) -> bool:
    return game.engine.correct is not None


def empty_position(game: Game[Any, Any], seats: Sequence[Seat], options: Mapping[str, object], pack: Pack) -> Match:
    """It has no dealer, so people hold every seat."""
    people = [Seat("" if seat.bot else seat.name, None, seat.colour) for seat in seats]
    match = Match(game, people, options, pack, seed=None)
    match.play(ARRANGE)
    return match


def is_being_set_up(match: Match) -> bool:
    latest = takewhile(is_correction, (entry.move for entry in reversed(match.entries)))
    return next((move for move in latest if move in (ARRANGE, BEGIN)), None) == ARRANGE
