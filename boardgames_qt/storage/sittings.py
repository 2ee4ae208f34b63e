"""A table-aid session as a record."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec.structs import replace

from boardgames_qt.core.aid.any_game import OTHER, PAD_AID, Pad
from boardgames_qt.core.aid.blocks import Buttons
from boardgames_qt.core.aid.entries import values_after
from boardgames_qt.core.aid.sitting import Sitting
from boardgames_qt.core.aid.walker import rounds_begun
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Seat
from boardgames_qt.core.moves import plain
from boardgames_qt.core.packs import Pack
from boardgames_qt.storage.index import Index, Listing
from boardgames_qt.storage.lines import in_common
from boardgames_qt.storage.record_format import (
    FORMAT,
    Address,
    Details,
    Document,
    Note,
    Summary,
    Variation,
    encode,
    now,
)
from boardgames_qt.storage.records import read

READING_SECONDS = 0.25


def sit_down(
    game: Game[Any, Any], seats: Sequence[Seat], pack: Pack, seed: int, entries: Sequence[str] = (), carried: str = ""
) -> Sitting:
    return Sitting(game, PAD_AID if game is OTHER else game.engine.aid, seats, pack, seed, entries, carried)


@dataclass
class AidRecord:
    sitting: Sitting
    created: str = field(default_factory=now)
    notes: tuple[Note, ...] = ()
    title: str = ""
    place: str = ""
    variations: tuple[Variation, ...] = ()
    """Entries that were undone, kept for the notes written on them."""
    details: Details = field(default_factory=Details)

    def __post_init__(self) -> None:
        self._noted = tuple(self.sitting.entries)
        """The entries when the notes were last placed."""
        for each in self.variations:
            values_after(each.moves)  # raises UserError for a spoilt one

    @property
    def game(self) -> str:
        return self.sitting.game.id

    def entries_at(self, at: Address) -> tuple[str, ...]:
        """Those that lead to a note. They are fewer than its index if the file has not kept them."""
        lines = {each.id: self._noted[: each.index] + each.moves for each in self.variations if each.id}
        return (lines.get(at.line, ()) if at.line else self._noted)[: at.index]

    def place_notes(self) -> None:
        """A note stays with its entry: it goes to a variation when that is undone, and back when it is made again."""
        sitting, entries = self.sitting, tuple(self.sitting.entries)
        lines, places = [entries], {}
        for note in sorted(self.notes, key=lambda note: -note.index):
            way = self.entries_at(note)
            holding = (number for number, line in enumerate(lines) if line[: note.index] == way)
            places[note] = next(holding, len(lines)) if len(way) == note.index else len(lines)
            if places[note] == len(lines):
                lines.append(way)
        forks = [in_common(line, entries) for line in lines]
        self.variations = tuple(
            Variation(number, 0, forks[number], sitting.seats, sitting.seed, lines[number][forks[number] :])
            for number in range(1, len(lines))
        )
        self.notes, self._noted = tuple(replace(note, line=places[note]) for note in self.notes), entries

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
        self.place_notes()
        sitting, details = self.sitting, self.details
        if isinstance(pad := sitting.pack, Pad):
            details = replace(details, name=pad.title, scoring=pad.scoring)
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
                details=details,
                carried=sitting.carried,
                turns=rounds_begun(sitting.page(lambda page: None), sitting.aid.walk),
                result=self.summary(),
                moves=tuple(sitting.entries),
                notes=self.notes,
                variations=self.variations,
                pack=msgspec.to_builtins(sitting.pack),
            )
        )


def _earlier(game: str) -> list[Listing]:
    """The library's aid sessions of a game, the latest first."""
    found = (each for each in Index().caught_up(READING_SECONDS).listings if (each.game, each.kind) == (game, "aid"))
    return sorted(found, key=lambda each: (each.saved, each.stamp), reverse=True)


def _sitting_in(listing: Listing) -> Sitting | None:
    with suppress(UserError):
        if isinstance(record := read(listing.path), AidRecord):
            return record.sitting
    return None


def legacy_of(game: Game[Any, Any]) -> str:
    """What a new session takes over from the last one that can be read."""
    if game is OTHER or not game.engine.aid.carried:
        return ""
    last = next(filter(None, map(_sitting_in, _earlier(game.id))), None)
    return last.legacy() if last else ""


class EarlierPads:
    """How each title was last scored. It is remembered by its sessions in the library."""

    def __init__(self) -> None:
        self._latest: dict[str, Listing] = {}
        for listing in (each for each in _earlier(OTHER.id) if each.game_name):
            self._latest.setdefault(plain(listing.game_name), listing)
        self.titles = [listing.game_name for listing in self._latest.values()]

    def pad(self, title: str) -> Pad | None:
        sitting = _sitting_in(self._latest[plain(title)]) if plain(title) in self._latest else None
        return sitting.pack if sitting and isinstance(sitting.pack, Pad) else None
