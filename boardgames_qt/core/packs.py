"""Component packs: the cards, maps and figures of a game as data."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from boardgames_qt.core.errors import PackError, excerpt
from boardgames_qt.core.messages import Message, msg

Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*\Z", max_length=40)]
Name = Annotated[str, Meta(min_length=1, max_length=80)]
Prose = Annotated[str, Meta(max_length=600)]
Coordinate = Annotated[int, Meta(ge=-5000, le=5000)]

PictureName = Annotated[str, Meta(pattern=r"^([0-9a-f]{32}\.jpg)?\Z")]
Faults = Iterator[PackError]
Way = tuple[str | int, ...]
"""The way to a value in a pack's plain data."""

MAX_ITEMS = 500
SURFACES = ("side", "tray", "spread")
"""The pieces that every table has, whose keys no component may take."""
T = TypeVar("T")


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """Anything in a pack. Fields called `name`, `title` and `text` are shown to players, and so are translated."""


class Named(Part, frozen=True):
    id: Id
    name: Name


class Table(Part, frozen=True):
    """A table of the pack, marked as copied from the printed game or as our stand-in for what we could not find."""

    title: Name
    source: Literal["printed", "stand-in"]


class Items(Table, Generic[T], frozen=True):
    items: Annotated[tuple[T, ...], Meta(max_length=MAX_ITEMS)]


class Pack(Part, frozen=True, dict=True, kw_only=True):
    """A game's pack adds its tables as fields, and its look-ups as cached properties."""

    FORMAT: ClassVar[int] = 1
    RESERVED: ClassVar[tuple[str, ...]] = ()
    """Words that the game's notation, rules or board use where an id could stand."""
    MAP_TABLES: ClassVar[tuple[str, ...]] = ()
    """Those that each of a file's maps has for itself."""
    AID_TABLES: ClassVar[tuple[str, ...]] = ()
    """Those that play does not read."""
    FIXED_TABLES: ClassVar[tuple[str, ...]] = ()
    """Those in which an owner has nothing to enter, so that they are neither listed nor counted as stand-ins."""

    format: int
    game: Id
    name: Name
    confirmed: Annotated[tuple[Prose, ...], Meta(max_length=5000)] = ()
    """The paths of the figures in stand-in tables that the owner has read off their own box."""
    map_name: Annotated[str, Meta(max_length=80)] = ""
    backdrop: PictureName = ""
    """The owner's photograph of the board."""

    def check(self) -> Faults:
        """Each `fault` that would keep a whole game from being played with it."""
        return iter(())

    def warnings(self) -> tuple[Message, ...]:
        """What is probably a slip, though a game can be played with it."""
        return ()

    @cached_property
    def names(self) -> Mapping[str, str]:
        """The name of every component, by id."""
        return {part.id: part.name for _, part in self.parts() if isinstance(part, Named)}

    def tables(self) -> dict[str, Table]:
        """Those that play reads and an owner may correct, by their fields."""
        fields, left_out = msgspec.structs.asdict(self).items(), self.AID_TABLES + self.FIXED_TABLES
        return {name: value for name, value in fields if isinstance(value, Table) and name not in left_out}

    def texts(self) -> list[str]:
        """Everything in it that players read."""
        found = (
            getattr(part, field, "") for _, part in self.parts() for field in ("name", "title", "text", "map_name")
        )
        return list(dict.fromkeys(filter(None, found)))

    def parts(self) -> Iterator[tuple[str, Part]]:
        """Every part, with the path of its field."""
        return _walk("", self)


P = TypeVar("P", bound=Pack)


def fault(field: str, cause: Message) -> PackError:
    error = PackError(msg("{field}: {cause}", field=field, cause=cause))
    error.field, error.cause = field, cause
    return error


def require_known(field: str, ids: Iterable[str | None], known: Iterable[str]) -> Faults:
    """Refuse a reference to a component that the pack does not define. None refers to nothing."""
    defined = {*known, None}
    for name in ids:
        if name not in defined:
            yield fault(field, msg("“{id}” is not defined in the pack.", id=name))


def require_count(field: str, count: int, low: int, high: int) -> Faults:
    if cause := miscount(count, low, high):
        yield fault(field, cause)


def miscount(count: int, low: int, high: int) -> Message | None:
    if low <= count <= high:
        return None
    if low == high:
        return msg("It needs exactly {low} entries, not {count}.", low=low, count=count)
    return msg("It needs {low} to {high} entries, not {count}.", low=low, high=high, count=count)


def require_new(field: str, name: str, earlier: Container[str]) -> Faults:
    if name in earlier:
        yield fault(field, msg("“{id}” is used twice.", id=name))


def parse_toml(text: str) -> dict[str, Any]:
    import tomllib  # not needed before the home screen

    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        from boardgames_qt.core.pack_lines import of_syntax

        raise PackError(of_syntax(str(error), text)) from None


def build_pack(data: Mapping[str, Any], kind: type[P], game: str) -> P:
    """Raises the first fault."""
    pack, faults = examine(data, kind, game)
    for each in faults:
        raise each
    assert pack is not None
    return pack


def examine(data: Mapping[str, Any], kind: type[P], game: str) -> tuple[P | None, Faults]:
    """The pack as far as it can be read, unless the data has another shape, and all that is wrong with it."""
    if foreign := _foreign(data, kind, game):
        return None, iter([foreign])
    try:
        pack = msgspec.convert(data, kind)
    except msgspec.ValidationError:
        from boardgames_qt.core.pack_faults import Reading

        reading = Reading(data, kind)
        return reading.pack, _faults(reading.pack, reading.faults)
    return pack, _faults(pack, [])


def _foreign(data: Mapping[str, Any], kind: type[Pack], game: str) -> PackError | None:
    if data.get("game", game) != game:
        return fault("game", msg("The pack is for “{found}”, not “{game}”.", found=excerpt(data["game"]), game=game))
    version = data.get("format")
    if isinstance(version, int) and not 1 <= version <= kind.FORMAT:
        cause = msg(
            "Format {found} needs a newer version; this one reads up to {known}.", found=version, known=kind.FORMAT
        )
        return fault("format", cause if version > 0 else msg("Formats count from 1."))
    return None


def _faults(pack: Pack | None, of_values: list[PackError]) -> Faults:
    """One for a value. A check may stumble over what an earlier one has refused, and the rest then wait."""
    yield from of_values
    refused, sound = {each.field for each in of_values}, not of_values
    try:
        for each in chain(_clashes(pack), pack.check()) if pack else ():
            sound = False
            if each.field not in refused:
                yield each
    except (LookupError, ValueError):
        if sound:
            raise


def _clashes(pack: Pack) -> Faults:
    seen: set[str] = set()
    for field, part in pack.parts():
        if isinstance(part, Named):
            if part.id in (*SURFACES, *pack.RESERVED):
                yield fault(f"{field}.id", msg("“{id}” is reserved and cannot be an id.", id=part.id))
            yield from require_new(f"{field}.id", part.id, seen)
            seen.add(part.id)


def steps(field: str) -> Way:
    """
    >>> steps("sites.items[1].id")
    ('sites', 'items', 1, 'id')
    """
    return tuple(int(index) if index else key for index, key in re.findall(r"\[(\d+)\]|([^.\[\]]+)", field))


def _walk(path: str, value: object) -> Iterator[tuple[str, Part]]:
    if isinstance(value, Part):
        yield path, value
        for field in value.__struct_fields__:
            yield from _walk(f"{path}.{field}".lstrip("."), getattr(value, field))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _walk(f"{path}[{index}]", item)
