"""What the readers of other programs' files have in common."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeVar

from msgspec.structs import replace

from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.games import GAMES
from boardgames_qt.storage.exchange.titles import Vocabulary
from boardgames_qt.storage.record_format import FORMAT, MAX_SEATS, Details, Document, Summary, now
from boardgames_qt.storage.scores import filed

T = TypeVar("T")


class Pace(Protocol):
    """Goes through long work's items, and may show how far it has come."""

    def __call__(self, items: Sequence[T], /) -> Iterable[T]: ...


def past_play(
    vocabulary: Vocabulary, game: str, seats: Sequence[Seat], winners: Iterable[int], details: Details, **fields: Any
) -> Document:
    """A logged play. `details` has the scores, variant and roles as written, and `fields` are the record's own."""
    if len(seats) > MAX_SEATS:
        raise UserError(msg("It has more players than the limit of 100."))
    ours, won = GAMES.get(game), tuple(winners)
    options, variant, roles = vocabulary.options(game, details.variant, details.roles)
    scores, written = filed(details.scores)
    if ours and ours.cooperative:
        scores, written = (int(bool(won)),) * len(seats), details.scores if any(details.scores) else ()
    details = replace(details, variant=variant, roles=roles, scores=written)
    return Document(
        format=FORMAT,
        kind="aid",
        game=game,
        rules=ours.rules if ours else 1,
        seats=tuple(seats),
        updated=now(),
        details=replace(details, name="", scoring="highest") if ours else details,
        logged=True,
        result=Summary(won, scores, options),
        moves=(),
        pack={},
        **fields,
    )
