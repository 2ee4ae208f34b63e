"""Changes to a pack's plain data that have consequences elsewhere in it."""

import re
from copy import deepcopy
from itertools import count
from typing import Any

import msgspec

from boardgames_qt.core.editing.schema import Group, Node, Pick, Several, get, put, walk
from boardgames_qt.core.pack_maps import Data
from boardgames_qt.core.packs import Way


def fresh_id(data: Data, stem: str, taken: set[str] | None = None) -> str:
    """One that nothing in the pack has, and none of ours ever will. It joins `taken`."""
    taken = set() if taken is None else taken
    if not taken:
        taken.update(re.findall(r'"(own_\w+)"', msgspec.json.encode(data).decode()))
    taken.add(made := next(name for number in count(1) if (name := f"own_{stem}_{number}") not in taken))
    return made


def insert(schema: Group, data: Data, way: Way, entry: Any) -> None:
    """Into a list, with new ids for it and for all that it holds."""
    entry, taken = deepcopy(entry), set[str]()
    for _, node, part in walk(schema.at(way), entry):
        if isinstance(node, Group) and "id" in node.fields:
            part["id"] = fresh_id(data, str(way[0]), taken)
    entries = get(schema, data, way[:-1])
    entries.insert(way[-1], entry)
    put(schema, data, way[:-1], entries)


def remove(schema: Group, data: Data, way: Way) -> None:
    """From a list. A component goes from the lists that name it too, and takes with it what it owns."""
    entries = get(schema, data, way[:-1])
    gone = entries.pop(way[-1])
    put(schema, data, way[:-1], entries)
    if len(way) == 3 and isinstance(gone, dict) and "id" in gone:
        while dependant := next(filter(None, _dependants(schema, data, str(way[0]), gone["id"])), None):
            remove(schema, data, dependant)


def _dependants(schema: Group, data: Data, table: str, name: str) -> list[Way]:
    found = []
    for way, node, value in walk(schema, data):
        if isinstance(node, Pick) and value == name and table in node.label.refers:
            lists = [end for end in range(1, len(way)) if isinstance(schema.at(way[:end]), Several)]
            if lists and (node.label.owned or lists[-1] == len(way) - 1):
                found.append(way[: lists[-1] + 1])
    return found


def clear_unused(node: Node, value: Any) -> None:
    """Take out the fields that have lost their use."""
    for _, group, part in walk(node, value):
        if isinstance(group, Group) and isinstance(part, dict):
            for key, each in group.fields.items():
                if each.label.when and each.default is not msgspec.NODEFAULT and not each.label.when(part):
                    part.pop(key, None)
