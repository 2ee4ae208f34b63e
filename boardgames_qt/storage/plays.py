"""A past play, entered in a form: a record with a result and no moves."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import msgspec

from boardgames_qt.core.errors import SetupError
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.core.options import RANDOM, PerSeat
from boardgames_qt.storage.edits import amend, write_fields
from boardgames_qt.storage.library import new_path
from boardgames_qt.storage.record_format import FORMAT, Document, Summary, check_summary, now


@dataclass(frozen=True)
class Play:
    game: Game[Any, Any]
    day: date
    names: tuple[str, ...]
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    """Empty if nobody kept them. A team's follow from its result."""
    options: Mapping[str, Any]
    """Those that are remembered. A seat's that is not is `random`."""
    title: str = ""
    place: str = ""

    def save(self, path: Path | None = None) -> Path:
        """Write it to a new file in the library, or over its own. Raises UserError."""
        fields = msgspec.to_builtins(self._document())
        if path:
            amend(path, **{key: value for key, value in fields.items() if key not in ("seed", "notes")})
        else:
            write_fields(path := new_path(self.game.id), fields)
        return path

    def _document(self) -> Document:
        game, count = self.game, len(self.names)
        game.check_players(count)
        if not self.winners and count > 1 and not game.cooperative:
            raise SetupError(msg("Tick who won."))
        for option in game.options:
            picks = self.options.get(option.key, ()) if isinstance(option, PerSeat) else ()
            if any(pick != RANDOM and picks.count(pick) > 1 for pick in picks):
                raise SetupError(msg("{option}: two players cannot have the same one.", option=option.label))
        scores = (int(bool(self.winners)),) * count if game.cooperative else self.scores
        document = Document(
            format=FORMAT,
            kind="aid",
            game=game.id,
            rules=game.rules,
            seats=tuple(map(Seat, self.names)),
            seed=1 + secrets.randbelow(10**9),  # tells it from a like play on the same day
            created=self.day.isoformat(),
            updated=now(),
            title=self.title,
            place=self.place,
            logged=True,
            result=Summary(self.winners, scores, dict(self.options)),
            moves=(),
            pack={},
        )
        check_summary(document)
        return document
