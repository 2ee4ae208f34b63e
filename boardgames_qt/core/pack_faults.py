"""Reading a pack whose values break their types' rules: every such fault, and the pack as nearly as it can be had."""

import re
from typing import Any, Generic, get_origin

from msgspec import inspect

from boardgames_qt.core.errors import PackError, excerpt
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.packs import P, fault, miscount

MOST_FAULTS = 200
"""Reading stops at so many."""


class Reading(Generic[P]):
    """A figure out of range is read as the nearest in range. A missing or mistyped value leaves no pack."""

    def __init__(self, data: object, kind: type[P]) -> None:
        self.faults: list[PackError] = []
        self._shapely = True
        found = self._read("", data, inspect.type_info(kind))
        self.pack: P | None = found if self._shapely else None

    def _refuse(self, field: str, cause: Message, *, misshapen: bool = False) -> None:
        self.faults.append(fault(field.lstrip(".") or "pack", cause))
        self._shapely &= not misshapen and len(self.faults) < MOST_FAULTS

    def _read(self, field: str, value: Any, wanted: inspect.Type) -> Any:
        if len(self.faults) >= MOST_FAULTS or (value is None and bare(wanted) is not wanted):
            return None
        wanted = bare(wanted)
        if cause := _other_type(wanted, value):
            self._refuse(field, cause, misshapen=True)
            return None
        if cause := _rule(wanted, value):
            self._refuse(field, cause, misshapen=isinstance(wanted, inspect.TupleType))
        match wanted:
            case inspect.StructType():
                return self._part(field, value, wanted)
            case inspect.DictType(key_type=keys, value_type=values):
                places = {key: f"{field}.{excerpt(key)}" for key in value}
                return {self._read(at, key, keys): self._read(at, value[key], values) for key, at in places.items()}
            case inspect.TupleType(item_types=types):
                pairs = enumerate(zip(value, types, strict=False))
                return tuple(self._read(f"{field}[{at}]", *pair) for at, pair in pairs)
            case inspect.VarTupleType(item_type=item, max_length=most):
                return tuple(self._read(f"{field}[{at}]", each, item) for at, each in enumerate(value[:most]))
            case inspect.IntType(ge=int(low), le=int(high)):
                return min(high, max(low, value))
        return value

    def _part(self, field: str, value: dict[str, Any], wanted: inspect.StructType) -> object:
        fields = {each.name: each for each in wanted.fields}
        for key in [key for key in value if key not in fields][:MOST_FAULTS]:
            self._refuse(f"{field}.{excerpt(key)}", msg("There is no such field."), misshapen=True)
        found = {
            key: self._read(f"{field}.{key}", value[key], each.type) for key, each in fields.items() if key in value
        }
        for key in (key for key, each in fields.items() if each.required and key not in value):
            self._refuse(field, msg("The field “{field}” is missing.", field=key), misshapen=True)
        return class_of(wanted)(**found) if self._shapely else None


def class_of(wanted: inspect.StructType) -> type:
    return get_origin(wanted.cls) or wanted.cls


def bare(wanted: inspect.Type) -> inspect.Type:
    """An optional value's own type: TOML has no null."""
    if isinstance(wanted, inspect.UnionType):
        return next(each for each in wanted.types if not isinstance(each, inspect.NoneType))
    return wanted


def spelt_out(character: str) -> Message:
    return msg("“{character}” (U+{code})", character=character, code=f"{ord(character):04X}")


def _other_type(wanted: inspect.Type, value: object) -> Message | None:
    match wanted:
        case inspect.LiteralType(values=values) if value not in values:
            return msg("It must be one of: {allowed}.", allowed=tuple(map(str, values)))
        case inspect.BoolType() if not isinstance(value, bool):
            return msg("It must be true or false, without quotes.")
        case inspect.IntType() if type(value) is not int:
            return msg("It must be a whole number, without quotes.")
        case inspect.StrType() if not isinstance(value, str):
            return msg("It must be text, between quotes.")
        case inspect.TupleType() | inspect.VarTupleType() if not isinstance(value, list | tuple):
            return msg("It must be a list, between square brackets.")
        case inspect.StructType() | inspect.DictType() if not isinstance(value, dict):
            return msg("It must be a table of fields, between curly brackets.")
    return None


def _rule(wanted: inspect.Type, value: Any) -> Message | None:
    match wanted:
        case inspect.IntType(ge=int(low), le=int(high)) if not low <= value <= high:
            return msg("It must be from {low} to {high}.", low=low, high=high)
        case inspect.StrType():
            return _text_rule(wanted, value)
        case inspect.TupleType(item_types=types):
            return miscount(len(value), len(types), len(types))
        case inspect.VarTupleType(max_length=int(high)):
            return miscount(len(value), wanted.min_length or 0, high)
    return None


def _text_rule(wanted: inspect.StrType, value: str) -> Message | None:
    fits = re.compile(wanted.pattern or "").search
    if not value:
        return msg("It cannot be empty.") if wanted.min_length or not fits(value) else None
    if wanted.max_length and len(value) > wanted.max_length:
        return msg("It can have at most %n character(s).", n=wanted.max_length)
    if fits(value):
        return None
    if not wanted.max_length:
        return msg("It is not the name of a picture. Choose the photograph in My box.")
    stray = spelt_out(next((value[end] for end in range(len(value)) if not fits(value[: end + 1])), value[-1]))
    if wanted.max_length == 1:
        return msg("It must be a letter from a to z, not {character}.", character=stray)
    return msg(
        "An id has only a to z, 0 to 9 and _, and begins with a letter, so {character} cannot stand there.",
        character=stray,
    )
