"""A pack file's maps. Its own tables are the first, and each entry of `maps` stands in for some of them.

A game is played with one map, as an ordinary pack, so records and rules know nothing of the others.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from boardgames_qt.core.errors import PackError, excerpt
from boardgames_qt.core.messages import msg
from boardgames_qt.core.packs import Faults, Pack, examine, fault, steps

Data = dict[str, Any]
MAPS = "maps"
MOST_MAPS = 8
OWN = ("map_name", "backdrop")


class Finding(NamedTuple):
    map: int
    fault: PackError
    """Its field is a path in the pack of that map."""
    field: str
    """The path in the file."""


def map_count(data: Data) -> int:
    return 1 + len(data.get(MAPS, ()))


def with_map(data: Data, number: int) -> Data:
    """The plain data of the pack that has this map. It shares its values with `data`."""
    first = {key: value for key, value in data.items() if key != MAPS}
    if not number:
        return first
    other: Data = data[MAPS][number - 1]
    shared = [path for path in first.get("confirmed", ()) if _table(path) not in other]
    rest = {key: value for key, value in first.items() if key not in OWN}
    return rest | other | {"confirmed": shared + list(other.get("confirmed", ()))}


def put_map(data: Data, kind: type[Pack], number: int, pack: Data) -> Data:
    """The file, with that map and all that the maps share as `pack` has them. One past the last adds a map."""
    others = list(data.get(MAPS, ()))
    if number:
        own = {key: pack[key] for key in (*OWN, *kind.MAP_TABLES) if key in pack}
        paths = pack.get("confirmed", ())
        others[number - 1 : number] = [own | {"confirmed": [path for path in paths if _table(path) in own]}]
        first = {key: data[key] for key in (*OWN, *kind.MAP_TABLES) if key in data}
        kept = [path for path in data.get("confirmed", ()) if _table(path) in first]
        rest = {key: value for key, value in pack.items() if key not in OWN}
        pack = rest | first | {"confirmed": sorted(kept + [path for path in paths if _table(path) not in own])}
    return pack | {MAPS: others} if others else pack


def without_map(data: Data, kind: type[Pack], number: int) -> Data:
    first, *others = (with_map(data, each) for each in range(map_count(data)) if each != number)
    for place, other in enumerate(others, 1):
        first = put_map(first, kind, place, other)
    return first


def findings(data: Data, kind: type[Pack], game: str) -> Iterator[Finding]:
    """All that is wrong in the file. What the maps share is reported once."""
    if misplaced := list(_misplaced(data, kind)):
        yield from (Finding(0, each, each.field) for each in misplaced)
        return
    seen = set()
    for number in range(map_count(data)):
        pack, faults = examine(with_map(data, number), kind, game)
        for each in faults:
            own = number and steps(each.field)[0] in data[MAPS][number - 1]
            field = f"{MAPS}[{number - 1}].{each.field}" if own else each.field
            if (field, each.cause) not in seen:
                seen.add((field, each.cause))
                yield Finding(number, each, field)
        if pack is None:
            return


def _misplaced(data: Data, kind: type[Pack]) -> Faults:
    others = data.get(MAPS, [])
    if MAPS in data and not kind.MAP_TABLES:
        yield fault(MAPS, msg("There is no such field."))
    elif not isinstance(others, list) or not all(isinstance(other, dict) for other in others):
        yield fault(MAPS, msg("It must be a list, between square brackets."))
    elif len(others) >= MOST_MAPS:
        yield fault(MAPS, msg("A pack can have at most {most} maps.", most=MOST_MAPS))
    else:
        for index, other in enumerate(others):
            for key in sorted(other.keys() - {*OWN, "confirmed", *kind.MAP_TABLES}):
                yield fault(f"{MAPS}[{index}].{excerpt(key)}", msg("There is no such field."))
            if not isinstance(other.get("confirmed", []), list):
                yield fault(f"{MAPS}[{index}].confirmed", msg("It must be a list, between square brackets."))


def _table(path: str) -> str:
    return path.partition(".")[0]
