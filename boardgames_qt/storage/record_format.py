"""The .bgq file: one game as UTF-8 JSON. docs/records.md describes it for users."""

import re
from collections import Counter
from datetime import UTC, datetime
from itertools import accumulate
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.match import Handover, Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.storage.files import MAX_BYTES

FORMAT = 1
SUFFIX = ".bgq"
MAX_MOVES = 100_000
MAX_NESTING = 100
MAX_SCORE = 999_999
MAX_SEATS = 100

Index = Annotated[int, Meta(ge=0)]


class Address(Struct, frozen=True):
    """The position after `index` moves of a line. The main line is 0."""

    line: Index
    index: Index


class Note(Address, frozen=True):
    text: str


class Variation(Struct, frozen=True, omit_defaults=True):
    id: Index
    parent: Index
    index: Index
    seats: tuple[Seat, ...]
    seed: int
    moves: tuple[str, ...]
    name: str = ""


class Summary(Struct, frozen=True, omit_defaults=True):
    """For listings only: whoever opens the game works its result out from the moves."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    """Empty for a logged play whose scores nobody kept."""
    options: dict[str, Any] = {}
    """The options that are known, as they turned out: what was left to chance is given as it was dealt."""


class Details(Struct, frozen=True, omit_defaults=True):
    """What is known of a play besides its moves and its result."""

    name: str = ""
    """Of the game, when that is `other`."""
    scoring: Literal["highest", "lowest", "cooperative"] = "highest"
    """Likewise."""
    minutes: Index = 0
    comments: str = ""
    variant: str = ""
    expansions: tuple[str, ...] = ()
    teams: tuple[str, ...] = ()
    """By seat, like the next three."""
    roles: tuple[str, ...] = ()
    scores: tuple[str, ...] = ()
    """As they were written, if the result's whole numbers do not say it all."""
    people: tuple[str, ...] = ()
    """What BG Stats knows each player by."""
    ignored: bool = False
    """Whether it is left out of the statistics."""
    setting: Literal["physical", "human", "bot"] = "physical"
    """How a logged play was played."""
    uuid: str = ""
    bgstats: dict[str, Any] = {}
    """The objects that an imported play was made from, whole."""


class Document(Struct, kw_only=True):
    format: Annotated[int, Meta(ge=1)]
    kind: Literal["game", "aid"]
    game: str
    rules: Annotated[int, Meta(ge=1)]
    seats: tuple[Seat, ...]
    handovers: tuple[Handover, ...] = ()
    options: dict[str, Any] = {}
    seed: int | None = 0
    """None where the cards came from a real table."""
    created: str = ""
    updated: str = ""
    title: str = ""
    place: str = ""
    details: Details = Details()
    logged: bool = False
    """Whether it is a past play that was entered in a form, and so has a result but no moves and no pack."""
    turns: Index = 0
    result: Summary | None = None
    moves: tuple[str, ...]
    carried: str = ""
    """In an aid session, the values that it took over from the one before, as an entry."""
    gestures: tuple[Index, ...] | None = None
    """The indexes of the moves that began a person's gesture: where undo stops."""
    undos: tuple[Address, ...] = ()
    looks: tuple[Index, ...] = ()
    hints: tuple[Index, ...] = ()
    taught: tuple[str, ...] | None = None
    """In a game that teaches, the notes that have been read."""
    notes: tuple[Note, ...] = ()
    variations: tuple[Variation, ...] = ()
    pack: dict[str, Any]


class _Header(Struct):
    format: int


_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++', re.DOTALL)
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def decode(text: str) -> Document:
    if not text.strip():
        raise UserError(msg("It is empty."))
    brackets = _NOT_BRACKETS.sub("", text) if text.count("{") + text.count("[") > MAX_NESTING else ""
    if any(depth > MAX_NESTING for depth in accumulate(map(_DEPTH.__getitem__, brackets))):
        raise UserError(msg("It is nested more deeply than the limit of 100 levels."))
    try:
        version = msgspec.json.decode(text, type=_Header).format
        if version > FORMAT:
            raise UserError(
                msg("Format {found} needs a newer version; this one reads up to {known}.", found=version, known=FORMAT)
            )
        document = msgspec.json.decode(text, type=Document)
    except msgspec.ValidationError as error:
        raise UserError(msg("It is not a saved game, or is damaged: {detail}", detail=excerpt(error, 200))) from None
    except msgspec.DecodeError as error:
        raise UserError(msg("It is damaged, or is not JSON: {detail}", detail=excerpt(error, 200))) from None
    if len(document.moves) + sum(len(line.moves) for line in document.variations) > MAX_MOVES:
        raise UserError(msg("It has more moves than the limit of 100,000."))
    reached = 0
    for each in document.handovers:
        if each.seat not in range(len(document.seats)) or not reached <= each.index <= len(document.moves):
            raise UserError(msg("Its “handovers” do not fit its seats and moves."))
        reached = each.index
    return document


def holders(document: Document) -> list[Counter[Seat]]:
    """For each seat, how many of the game's moves were made while each person or bot held it."""
    held, since = [Counter[Seat]() for _ in document.seats], [0] * len(document.seats)
    for each in document.handovers:
        held[each.seat][each.before] += each.index - since[each.seat]
        since[each.seat] = each.index
    for counts, holder, start in zip(held, document.seats, since, strict=True):
        counts[holder] += len(document.moves) - start
    return held


def check_summary(document: Document) -> None:
    """Raises UserError unless the result is one that these seats could have had."""
    result, count = document.result, len(document.seats)
    if result is None and not document.logged:
        return
    if (
        result is None
        or len(result.scores) not in (0, count)
        or any(abs(score) > MAX_SCORE for score in result.scores)
        or not set(result.winners) <= set(range(count))
    ):
        raise UserError(msg("Its result does not fit its players."))


def encode(document: Document | dict[str, Any]) -> bytes:
    """Indented, unless only that would take it over the limit."""
    compact = msgspec.json.encode(document)
    indented = msgspec.json.format(compact, indent=1) + b"\n"
    return indented if len(indented) <= MAX_BYTES else compact
