"""Seeded edits of a pack that follow its schema to its limits, so that many of them pass `pack check`."""

import json
import re
from collections import defaultdict
from contextlib import suppress

import msgspec
from msgspec import inspect

from boardgames_qt.core.errors import PackError
from boardgames_qt.core.packs import build_pack

TEXTS = ["<b>x</b>", "=1+1", "../x", "{0} {", "%n (s)", "a&b", " ", "一\n二", "W" * 80]
IDS = ["pass", "side", "tray", "spread", "deck", "none", "seat", "random", "a", "a_2", "x1", "w" * 40]


def odd_pack(game, rng, edits):
    """The shipped pack after this many tries at an edit, of which those that the reader refuses are taken back."""
    pack, schema = game.shipped_pack(), inspect.type_info(game.engine.pack_type)
    for _ in range(edits):
        with suppress(PackError):
            pack = build_pack(_edited(msgspec.json.encode(pack).decode(), schema, rng), game.engine.pack_type, game.id)
    return pack


def _edited(text, schema, rng):
    data, ids = json.loads(text), sorted(set(re.findall(r'"id":"(\w+)"', text)))
    if rng.random() < 0.15:
        renamed = re.sub(f'"{rng.choice(ids)}"(?!:)', f'"{rng.choice(IDS)}"', text)
        return json.loads(renamed)
    by_field = defaultdict(list)
    for path, *place in _places("", data, schema):
        by_field[path].append(place)
    alike = by_field[rng.choice(list(by_field))]
    chosen = alike if rng.random() < 0.4 else [rng.choice(alike)]
    seed = rng.random()
    for holder, key, kind in chosen:
        old = holder.get(key) if isinstance(holder, dict) else holder[key]
        holder[key] = _value(kind, old, key, ids, type(rng)(seed))
    return data


def _places(path, value, kind):
    """Every field of the schema, even one that the data leaves out, as (path, container, key, type)."""
    match kind:
        case inspect.UnionType():
            yield from _places(path, value, kind.types[0])
            return
        case inspect.StructType() if value:
            inner = [(field.name, field.type) for field in kind.fields if field.name not in ("source", "confirmed")]
        case inspect.VarTupleType() if value:
            inner = [(index, kind.item_type) for index in range(len(value))]
        case inspect.TupleType() if value:
            inner = list(enumerate(kind.item_types))
        case inspect.DictType() if value:
            inner = [(key, kind.value_type) for key in value]
        case _:
            inner = []
    for key, part in inner:
        field = f"{path}.{key}" if isinstance(key, str) else f"{path}[]"
        yield field, value, key, part
        yield from _places(field, value.get(key) if isinstance(value, dict) else value[key], part)


def _value(kind, old, key, ids, rng):
    match kind:
        case inspect.UnionType():
            return _value(rng.choice(kind.types), old, key, ids, rng)
        case inspect.IntType():
            low, high = -(10**9) if kind.ge is None else kind.ge, 10**9 if kind.le is None else kind.le
            return rng.choice([low, high, rng.randint(low, high)])
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.StrType():
            return rng.choice(TEXTS if key in ("name", "title", "text", "label") else ids)
        case inspect.TupleType():
            return [_value(part, None, key, ids, rng) for part in kind.item_types]
        case inspect.StructType():
            fields = (field for field in kind.fields if field.required or rng.random() < 0.3)
            made = {field.name: _value(field.type, None, field.name, ids, rng) for field in fields}
            return made | ({"id": old["id"]} if old and "id" in old else {})
        case inspect.VarTupleType():
            low, high = kind.min_length or 0, kind.max_length or 600
            length = rng.choice([low, high, len(old or ()) // 2, len(old or ()) * 2, rng.randint(low, min(high, 12))])
            if not old:
                return [_value(kind.item_type, None, key, ids, rng) for _ in range(min(length, 12))]
            return [*old, *(_twin(rng.choice(old), number) for number in range(length - len(old)))][:length]
    return None


def _twin(item, number):
    """A copy whose ids, however deep, are new."""
    return json.loads(re.sub(r'("id": "\w+)"', rf'\1_{number}"', json.dumps(item)))
