"""A table-aid session as a record."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

import msgspec

from boardgames_qt.core.aid.blocks import Buttons
from boardgames_qt.core.aid.sitting import Sitting
from boardgames_qt.core.aid.walker import rounds_begun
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
    title: str = ""
    place: str = ""

    @property
    def game(self) -> str:
        return self.sitting.game.id

    def summary(self) -> Summary | None:
        """Its options are those of the game that the score sheet asks for."""
        sitting = self.sitting
        result = sitting.result()
        if result is None:
            return None
        keys = {option.key for option in sitting.game.options}
        options = {
            block.key: act.changes[block.key]
            for block in sitting.page(sitting.aid.score).blocks
            if isinstance(block, Buttons) and block.key in keys
            for act in block.acts
            if act.lit
        }
        return Summary(result.winners, result.scores, options)

    def to_bytes(self) -> bytes:
        sitting = self.sitting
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
                title=self.title,
                place=self.place,
                turns=rounds_begun(sitting.page(lambda page: None), sitting.aid.walk),
                result=self.summary(),
                moves=tuple(sitting.entries),
                notes=self.notes,
                pack=msgspec.to_builtins(sitting.pack),
            )
        )
