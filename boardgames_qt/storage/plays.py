"""A past play, entered in a form: a record with a result and no moves."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from boardgames_qt.core.errors import SetupError
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.core.options import RANDOM, PerSeat
from boardgames_qt.storage.edits import fields_of, write_fields
from boardgames_qt.storage.identity import uuid_of
from boardgames_qt.storage.index import moment
from boardgames_qt.storage.library import new_path
from boardgames_qt.storage.record_format import FORMAT, Details, Document, Summary, check_summary, now
from boardgames_qt.storage.roster import known_as


@dataclass(frozen=True)
class Play:
    game: Game[Any, Any]
    day: date
    names: tuple[str, ...]
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    """Empty unless everyone has a whole one. A team's follow from its result."""
    options: Mapping[str, Any]
    """Those that are remembered. A seat's that is not is `random`."""
    title: str = ""
    place: str = ""
    details: Details = field(default_factory=Details)
    """What the form has no field for is taken from the file that is written over."""

    def save(self, path: Path | None = None) -> Path:
        """Write it to a new file in the library, or over its own. Raises UserError."""
        document = self._document()
        fields = self._over(fields_of(path), document) if path else msgspec.to_builtins(document)
        write_fields(path := path or new_path(self.game.id), fields)
        return path

    def _document(self) -> Document:
        game, count = self.game, len(self.names)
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
            details=self.details,
            logged=True,
            result=Summary(self.winners, scores, dict(self.options)),
            moves=(),
            pack={},
        )
        check_summary(document)
        return document

    def _over(self, fields: dict[str, Any], new: Document) -> dict[str, Any]:
        """The file's fields with the form's laid over them."""
        old = msgspec.convert(fields, Document)
        was, sources = old.details, _sources(old.seats, self.names)
        details = replace(
            new.details,
            uuid=uuid_of(old),
            setting=was.setting,
            expansions=was.expansions,
            people=tuple(_moved(was.people, sources, "")) if was.people else (),
            bgstats=_reseated(was.bgstats, sources),
        )
        if (old.game, known_as(was.name)) != (new.game, known_as(details.name)):
            details.bgstats.pop("game", None)
        unknown = {key: value for key, value in fields.get("details", {}).items() if key not in was.__struct_fields__}
        written = msgspec.to_builtins(replace(new, details=details))
        changed = {key: written[key] for key in ("game", "rules", "updated", "title", "place", "result")}
        if date.fromtimestamp(moment(old.created) or moment(old.updated) or 0) != self.day:
            changed["created"] = new.created
        seats = _moved(fields["seats"], sources, {})
        changed["seats"] = [seat | {"name": name} for seat, name in zip(seats, self.names, strict=True)]
        return fields | changed | {"details": unknown | written["details"]}


def _sources(seats: tuple[Seat, ...], names: tuple[str, ...]) -> list[tuple[int, bool]]:
    """For each name, the seat that it had before, and whether it is the same person's."""
    free = {number: known_as(seat.name) for number, seat in enumerate(seats)}
    found = []
    for number, name in enumerate(names):
        source = next((each for each in (number, *free) if free.get(each) == known_as(name)), None)
        found.append((number, False) if source is None else (source, True))
        free.pop(-1 if source is None else source, None)
    return found


def _moved(by_seat: Any, sources: list[tuple[int, bool]], nothing: Any, *, anyone: bool = False) -> list[Any]:
    """With `anyone`, what belongs to the seat rather than the person stays for a newcomer."""
    staying = {source for source, same in sources if same}
    return [
        by_seat[source] if source < len(by_seat) and (same or (anyone and source not in staying)) else nothing
        for source, same in sources
    ]


def _reseated(kept: dict[str, Any], sources: list[tuple[int, bool]]) -> dict[str, Any]:
    kept, play = dict(kept), kept.get("play")
    if isinstance(kept.get("players"), list):
        kept["players"] = _moved(kept["players"], sources, {})
    if isinstance(play, dict) and isinstance(play.get("playerScores"), list):
        kept["play"] = play | {"playerScores": _moved(play["playerScores"], sources, {}, anyone=True)}
    return kept
