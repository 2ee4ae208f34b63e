"""A table-aid session as a record."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

import msgspec

from boardgames_qt.core.aid.sitting import Sitting
from boardgames_qt.core.aid.walker import round_now
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Seat
from boardgames_qt.core.packs import Pack
from boardgames_qt.storage.record_format import FORMAT, Document, Note, Summary, encode, now


def sit_down(
    game: Game[Any, Any], seats: Sequence[Seat], pack: Pack, seed: int, entries: Sequence[str] = ()
) -> Sitting:
    """A game's aid is imported only when it is opened."""
    return Sitting(game, import_module(f"boardgames_qt.games.{game.id}.aid").AID, seats, pack, seed, entries)


@dataclass
class AidRecord:
    sitting: Sitting
    created: str = field(default_factory=now)
    notes: tuple[Note, ...] = ()

    @property
    def game(self) -> str:
        return self.sitting.game.id

    def to_bytes(self) -> bytes:
        sitting = self.sitting
        result = sitting.result()
        return encode(
            Document(
                format=FORMAT,
                kind="aid",
                game=self.game,
                rules=sitting.game.rules,
                seats=sitting.seats,
                seed=sitting.seed,
                created=self.created,
                updated=now(),
                turns=round_now(sitting.page(lambda page: None)),
                result=Summary(result.winners, result.scores) if result else None,
                moves=tuple(sitting.entries),
                notes=self.notes,
                pack=msgspec.to_builtins(sitting.pack),
            )
        )
