"""A saved game in memory: a match, and what its file holds besides."""

from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from boardgames_qt.core.errors import IllegalMove, PackError, RecordError, UserError, excerpt
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.options import PerSeat
from boardgames_qt.core.packs import Pack, build_pack
from boardgames_qt.core.state import State
from boardgames_qt.games import GAMES
from boardgames_qt.storage.files import in_file, read_text
from boardgames_qt.storage.record_format import (
    FORMAT,
    MAX_SEATS,
    Address,
    Details,
    Document,
    Note,
    Summary,
    Variation,
    check_summary,
    decode,
    encode,
    now,
)

if TYPE_CHECKING:
    from boardgames_qt.storage.sittings import AidRecord


@dataclass
class Record:
    match: Match
    created: str = field(default_factory=now)
    notes: tuple[Note, ...] = ()
    variations: tuple[Variation, ...] = ()
    title: str = ""
    place: str = ""
    details: Details = field(default_factory=Details)

    @property
    def game(self) -> str:
        return self.match.game.id

    def state(self) -> State:
        """The position that the record ends in."""
        return self.match.state.copy()

    def summary(self) -> Summary | None:
        match, state = self.match, self.match.state
        result = state.result()
        if result is None:
            return None
        dealt = {option.key: list(option.dealt(state)) for option in match.game.options if isinstance(option, PerSeat)}
        return Summary(result.winners, result.scores, match.options | dealt)

    def to_bytes(self) -> bytes:
        match = self.match
        return encode(
            Document(
                format=FORMAT,
                kind="game",
                game=match.game.id,
                rules=match.rules,
                seats=match.seats,
                handovers=tuple(match.handovers),
                options=match.options,
                seed=match.seed,
                created=self.created,
                updated=now(),
                title=self.title,
                place=self.place,
                details=self.details,
                turns=match.state.turns,
                result=self.summary(),
                moves=tuple(str(entry.move) for entry in match.entries),
                gestures=tuple(index for index, entry in enumerate(match.entries) if entry.deliberate),
                undos=tuple(Address(0, index) for index in match.undo_marks),
                looks=tuple(match.looks),
                hints=tuple(match.hints),
                taught=None if match.taught is None else tuple(match.taught),
                notes=self.notes,
                variations=self.variations,
                pack=msgspec.to_builtins(match.pack),
            )
        )


class FaultyMove(RecordError):
    """A record that is sound up to an illegal move. `sound` holds the moves before it."""

    def __init__(self, message: Message, sound: Record) -> None:
        super().__init__(message)
        self.sound = sound


class LoggedPlay(RecordError):
    """A sound file that has no moves to open: `document` holds a past play's players and result."""

    def __init__(self, message: Message, document: Document) -> None:
        super().__init__(message)
        self.document = document


def load(path: str | PathLike[str]) -> Record:
    """Read a saved game and check every move of it. Raises RecordError, naming the file and the cause."""
    record = read(Path(path))
    if not isinstance(record, Record):
        raise RecordError(in_file(Path(path), msg("It is a table-aid session, which has no position.")))
    return record


def read(file: Path) -> "Record | AidRecord":
    """A saved game or a table-aid session."""
    try:
        document = decode(read_text(file))
        game = game_of(document)
        if document.logged:
            check_summary(document)
            raise LoggedPlay(in_file(file, msg("It is a logged play, which has a result but no moves.")), document)
        if document.seed is None and (document.kind == "aid" or not game.engine.correct):
            raise UserError(msg("Its “seed” is null, which only a game that follows a real table may have."))
        pack = _pack_of(document, game)
        if document.kind == "aid":
            from boardgames_qt.storage.sittings import AidRecord, sit_down

            sitting = sit_down(game, document.seats, pack, document.seed or 0, document.moves, document.carried)
            return AidRecord(
                sitting,
                document.created,
                document.notes,
                document.title,
                document.place,
                document.variations,
                document.details,
            )
        record = Record(
            Match(game, document.seats, document.options, pack, document.seed, document.rules),
            document.created,
            document.notes,
            document.variations,
            document.title,
            document.place,
            document.details,
        )
    except LoggedPlay:
        raise
    except UserError as error:
        raise RecordError(in_file(file, error.message)) from None
    match = record.match
    gestures = None if document.gestures is None else set(document.gestures)
    for index, move in enumerate(document.moves):
        try:
            match.play(move, deliberate=match.a_person_decides() if gestures is None else index in gestures)
        except IllegalMove as error:
            cause = msg("Move {number}: {cause}", number=index + 1, cause=error.message)
            raise FaultyMove(in_file(file, cause), record) from None
    match.undo_marks = [mark.index for mark in document.undos if mark.line == 0]
    match.handovers = list(document.handovers)
    match.looks = sorted({min(index, len(match.entries)) for index in document.looks})
    match.hints = sorted({min(index, len(match.entries)) for index in document.hints})
    match.taught = None if document.taught is None else list(document.taught)
    return record


def game_of(document: Document) -> Game[Any, Any]:
    """Raises UserError unless this version can play it, with that many seats."""
    if game := shelved(document):
        return game
    from boardgames_qt.core.aid.any_game import OTHER

    return OTHER


def shelved(document: Document) -> Game[Any, Any] | None:
    """As `game_of`, but None for a title that is not ours. A logged play had as many players as it had."""
    game, count = GAMES.get(document.game), len(document.seats)
    if game is None and (document.game, document.kind) != ("other", "aid"):
        raise UserError(msg("This version has no game “{game}”.", game=excerpt(document.game)))
    if document.rules > (game.rules if game else 1):
        raise UserError(
            msg("It was played under rules revision {found}, which needs a newer version.", found=document.rules)
        )
    if game and not document.logged:
        game.check_players(count)
    elif not (low := int(not document.logged)) <= count <= MAX_SEATS:
        raise UserError(
            msg("This game takes {low} to {high} players, not {count}.", low=low, high=MAX_SEATS, count=count)
        )
    return game


def _pack_of(document: Document, game: Game[Any, Any]) -> Pack:
    from boardgames_qt.core.aid.any_game import OTHER, Pad

    kind: type[Pack] = Pad if game is OTHER else game.engine.pack_type
    try:
        return build_pack(document.pack, kind, game.id)
    except PackError as error:
        raise UserError(msg("Its pack is faulty. {cause}", cause=error.message)) from None
