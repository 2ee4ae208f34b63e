"""Component packs: the cards, maps and figures of a game as data."""

from abc import abstractmethod
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from boardgames_qt.core.errors import PackError, excerpt
from boardgames_qt.core.messages import Message, msg

Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*\Z", max_length=40)]
Name = Annotated[str, Meta(min_length=1, max_length=80)]
Prose = Annotated[str, Meta(max_length=600)]
Coordinate = Annotated[int, Meta(ge=-5000, le=5000)]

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

    format: int
    game: Id
    name: Name
    confirmed: Annotated[tuple[Prose, ...], Meta(max_length=5000)] = ()
    """The paths of the figures in stand-in tables that the owner has read off their own box."""

    @abstractmethod
    def check(self) -> None:
        """Raise PackError, with `fault`, unless a whole game can be played with it."""

    def warnings(self) -> tuple[Message, ...]:
        """What is probably a slip, though a game can be played with it."""
        return ()

    @cached_property
    def names(self) -> Mapping[str, str]:
        """The name of every component, by id."""
        return {part.id: part.name for _, part in self.parts() if isinstance(part, Named)}

    def tables(self) -> list[Table]:
        return [value for value in msgspec.structs.astuple(self) if isinstance(value, Table)]

    def texts(self) -> list[str]:
        """Everything in it that players read."""
        found = (getattr(part, field, "") for _, part in self.parts() for field in ("name", "title", "text"))
        return list(dict.fromkeys(filter(None, found)))

    def parts(self) -> Iterator[tuple[str, Part]]:
        """Every part, with the path of its field."""
        return _walk("", self)


P = TypeVar("P", bound=Pack)


def fault(field: str, cause: Message) -> PackError:
    error = PackError(msg("{field}: {cause}", field=field, cause=cause))
    error.field = field
    return error


def require_known(field: str, ids: Iterable[str | None], known: Iterable[str]) -> None:
    """Refuse a reference to a component that the pack does not define. None refers to nothing."""
    defined = {*known, None}
    for name in ids:
        if name not in defined:
            raise fault(field, msg("“{id}” is not defined in the pack.", id=name))


def require_count(field: str, count: int, low: int, high: int) -> None:
    if not low <= count <= high:
        raise fault(field, msg("It needs {low} to {high} entries, not {count}.", low=low, high=high, count=count))


def require_new(field: str, name: str, earlier: Container[str]) -> None:
    if name in earlier:
        raise fault(field, msg("“{id}” is used twice.", id=name))


def parse_toml(text: str) -> dict[str, Any]:
    import tomllib  # not needed before the home screen

    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        from boardgames_qt.core.pack_faults import of_syntax

        raise PackError(of_syntax(str(error), text)) from None


def build_pack(data: Mapping[str, Any], kind: type[P], game: str) -> P:
    if data.get("game", game) != game:
        raise fault("game", msg("The pack is for “{found}”, not “{game}”.", found=excerpt(data["game"]), game=game))
    version = data.get("format")
    if isinstance(version, int) and not 1 <= version <= kind.FORMAT:
        cause = msg(
            "Format {found} needs a newer version; this one reads up to {known}.", found=version, known=kind.FORMAT
        )
        raise fault("format", cause if version > 0 else msg("Formats count from 1."))
    try:
        pack = msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        from boardgames_qt.core.pack_faults import of_value

        raise fault(*of_value(str(error), data, kind)) from None
    seen: set[str] = set()
    for field, part in pack.parts():
        if isinstance(part, Named):
            if part.id in (*SURFACES, *kind.RESERVED):
                raise fault(f"{field}.id", msg("“{id}” is reserved and cannot be an id.", id=part.id))
            require_new(f"{field}.id", part.id, seen)
            seen.add(part.id)
    pack.check()
    return pack


def _walk(path: str, value: object) -> Iterator[tuple[str, Part]]:
    if isinstance(value, Part):
        yield path, value
        for field in value.__struct_fields__:
            yield from _walk(f"{path}.{field}".lstrip("."), getattr(value, field))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _walk(f"{path}[{index}]", item)
