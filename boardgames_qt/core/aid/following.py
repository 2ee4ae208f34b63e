"""What a session hands to the board that is to follow its table."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from boardgames_qt.core.errors import IllegalMove
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Message
from boardgames_qt.core.moves import Move


class HeadStart(NamedTuple):
    options: Mapping[str, Any] = {}
    notes: Sequence[Message] = ()
    """What is carried over and what is not, to be read before starting."""
    due: Callable[[Any], bool] = lambda state: False
    """Whether the people have entered all that comes before the moves."""
    moves: Sequence[str] = ()
    left_to_do: Message | None = None
    """Said once they are made."""

    def playable(self, match: Match) -> list[Move]:
        """The moves, less any that a change of seats, options or pack has made impossible."""
        trial, made = match.fork(len(match.entries), match.seats, None), []
        for move in self.moves:
            with suppress(IllegalMove):
                made.append(trial.play(move).move)
        return made
