"""Whose each part of a pack is: the printed game's, read off the owner's box, or still our stand-in.

A unit is what an owner confirms at once: a component that has an id, or else a field of a table.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import product

import msgspec

from boardgames_qt.core.packs import Items, Pack, Table

LOOKS = frozenset(("name", "title", "text", "source", "confirmed", "map_name", "backdrop", "frame", "x", "y"))
"""The fields that change nothing in play."""


class Source(Enum):
    PRINTED = "printed"
    OWN = "own"
    OURS = "ours"


def units(name: str, table: Table) -> dict[str, object]:
    """By the path that `Pack.confirmed` has for each. A number that a table may leave out is on no component."""
    if isinstance(table, Items) and all(hasattr(item, "id") for item in table.items):
        return {f"{name}.items.{item.id}": item for item in table.items}
    fields = msgspec.structs.asdict(table).items()
    defaults = zip(reversed(table.__struct_fields__), reversed(table.__struct_defaults__), strict=False)
    left_out = LOOKS | {field for field, default in defaults if type(default) is int}
    return {f"{name}.{field}": value for field, value in fields if field not in left_out}


def spelt_apart(path: str) -> Iterator[str]:
    """
    >>> list(spelt_apart("rooms.a,b.cost"))
    ['rooms.a.cost', 'rooms.b.cost']
    """
    return map(".".join, product(*(step.split(",") for step in path.split("."))))


def is_within(path: str, wider: str) -> bool:
    return f"{path}.".startswith(f"{wider}.")


def is_confirmed(pack: Pack, path: str) -> bool:
    """By itself, or with the component that it is part of."""
    return path in pack.confirmed or all(
        any(is_within(each, wider) for wider in pack.confirmed) for each in spelt_apart(path)
    )


def source_of(pack: Pack, unit: str) -> Source:
    if unit in pack.confirmed:
        return Source.OWN
    if getattr(pack, unit.partition(".")[0]).source != "printed":
        return Source.OURS
    return Source.OWN if any(is_within(path, unit) for path in pack.confirmed) else Source.PRINTED


def tally(pack: Pack, name: str) -> Counter[Source]:
    return Counter(source_of(pack, unit) for unit in units(name, getattr(pack, name)))


def own_figures(pack: Pack, tables: Iterable[str]) -> int:
    wanted = set(tables)
    return sum(path.partition(".")[0] in wanted for path in pack.confirmed)


def play_alike(one: Pack, other: Pack) -> bool:
    """Whether they differ at most in their words and looks."""
    names = (*one.tables(), *one.FIXED_TABLES)
    return all(_substance(getattr(one, name)) == _substance(getattr(other, name)) for name in names)


def _substance(value: object) -> object:
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        return {key: _substance(each) for key, each in value.items() if key not in LOOKS}
    return list(map(_substance, value)) if isinstance(value, tuple) else value
