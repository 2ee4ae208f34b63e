"""A pack file being edited, one map at a time, with undo. It may have faults, but always has the shape of a pack."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import msgspec

from boardgames_qt.core.editing.schema import Group, get
from boardgames_qt.core.pack_maps import Data, Finding, findings, map_count, put_map, with_map, without_map
from boardgames_qt.core.packs import Pack, Way, examine
from boardgames_qt.core.provenance import is_within, spelt_apart, units

MOST_UNDOS = 300


class Step(NamedTuple):
    data: bytes
    map: int
    way: Way
    """Where the change was made."""


class Draft:
    def __init__(self, data: Data, kind: type[Pack], schema: Group) -> None:
        self.kind, self.schema = kind, schema
        self.data, self.map = data, 0
        self.undos: list[Step] = []
        self.redos: list[Step] = []
        self._typing: object = None
        self._findings: list[Finding] | None = None
        self.turn_to(0)

    def turn_to(self, number: int) -> None:
        self.map, self._typing = number, None
        self.flat = with_map(self.data, number)
        """The plain data of this map's pack. Only `change` may alter it."""
        self.pack = self.read(self.flat)

    @property
    def findings(self) -> list[Finding]:
        if self._findings is None:
            self._findings = list(findings(self.data, self.kind, self.data["game"]))
        return self._findings

    def get(self, way: Way) -> Any:
        return get(self.schema, self.flat, way)

    def read(self, flat: Data) -> Pack:
        pack, faults = examine(flat, self.kind, flat["game"])
        if pack is None:
            raise next(faults)
        return pack

    def tried(self, alter: Callable[[Data], object]) -> Data:
        """A copy of this map's data, altered."""
        flat: Data = msgspec.json.decode(msgspec.json.encode(self.flat))
        alter(flat)
        return flat

    def change(self, way: Way, alter: Callable[[Data], object], *, typing: object = None) -> None:
        """What it alters counts as read off the owner's box. Changes with the same `typing` are undone together."""
        flat = self.tried(alter)
        flat["confirmed"] = _confirmed(self.schema, self.pack, self.read(flat))
        self._become(put_map(self.data, self.kind, self.map, flat), self.map, way, typing)

    def confirm(self, way: Way, paths: Iterable[str], *, own: bool = True) -> None:
        flat = self.flat | {"confirmed": _with_units(self.pack.confirmed, set(paths), own=own)}
        self._become(put_map(self.data, self.kind, self.map, flat), self.map, way)

    def add_map(self, flat: Data) -> None:
        number = map_count(self.data)
        self._become(put_map(self.data, self.kind, number, flat), number, ())

    def remove_map(self) -> None:
        self._become(without_map(self.data, self.kind, self.map), 0, ())

    def start_again(self, data: Data) -> None:
        self._become(data, 0, ())

    def undo(self) -> Way:
        return self._rewind(self.undos, self.redos)

    def redo(self) -> Way:
        return self._rewind(self.redos, self.undos)

    def _become(self, data: Data, number: int, way: Way, typing: object = None) -> None:
        if _without_empties(data) == _without_empties(self.data):
            return
        if typing is None or typing != self._typing:
            self.undos = [*self.undos[1 - MOST_UNDOS :], Step(msgspec.json.encode(self.data), self.map, way)]
        self.data, self.redos, self._findings = data, [], None
        self.turn_to(number)
        self._typing = typing

    def _rewind(self, source: list[Step], other: list[Step]) -> Way:
        step = source.pop()
        self.data, left = msgspec.json.decode(step.data), msgspec.json.encode(self.data)
        other.append(Step(left, self.map if step.way == () else step.map, step.way))
        self._findings = None
        self.turn_to(min(step.map, map_count(self.data) - 1))
        return step.way


def _without_empties(data: Data) -> Data:
    return {key: value for key, value in data.items() if value}


def _all_units(pack: Pack) -> dict[str, object]:
    return {path: value for name, table in pack.tables().items() for path, value in units(name, table).items()}


def _confirmed(schema: Group, before: Pack, after: Pack) -> list[str]:
    """A new component is the owner's whole. Of one that was there, only the fields that its form shows changed are.

    A map or list of ours that counts as one is not theirs for one stroke, unless it was empty.
    """
    old, new = _all_units(before), _all_units(after)
    whole, fields = set(old.keys() ^ new.keys()), set[str]()
    for path in (path for path in old.keys() & new.keys() if old[path] != new[path]):
        if path.count(".") == 1:
            table, field = path.split(".")
            typed = field != "items" and schema.at((table, field)).label.text
            if typed or not old[path] or getattr(before, table).source == "printed":
                whole.add(path)
        elif path not in before.confirmed:
            one, other = (msgspec.structs.asdict(each[path]) for each in (old, new))  # type: ignore[arg-type]
            shown = (key for key in one if schema.at((path.partition(".")[0], "items", 0, key)).label.text)
            fields |= {f"{path}.{key}" for key in shown if one[key] != other[key]}
    kept = _with_units([*before.confirmed, *fields], whole - new.keys(), own=False)
    return _with_units(kept, whole & new.keys(), own=True)


def _with_units(confirmed: Iterable[str], changed: set[str], *, own: bool) -> list[str]:
    def touched(path: str) -> bool:
        return any(is_within(each, unit) for each in spelt_apart(path) for unit in changed)

    apart = (each for path in confirmed for each in (spelt_apart(path) if touched(path) else [path]))
    return sorted({path for path in apart if not touched(path)} | (changed if own else set()))
