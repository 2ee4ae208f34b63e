"""Why a pack's text or values were refused, in the words of someone who edits it by hand."""

import re
import unicodedata
from typing import Any

from msgspec import inspect

from boardgames_qt.core.errors import excerpt
from boardgames_qt.core.messages import Message, msg

_STRAIGHT = str.maketrans("“”„‘’−、「」", '"""\'\'-,""')
_STRINGS_AND_COMMENTS = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'|#.*""")
_MARK = "\ue000"
LONGEST_SEARCHED = 200_000
"""Finding a field's line takes a slow parser, so it is not done in longer files."""


def steps(field: str) -> list[str | int]:
    """
    >>> steps("sites.items[1].id")
    ['sites', 'items', 1, 'id']
    """
    return [int(index) if index else key for index, key in re.findall(r"\[(\d+)\]|([^.\[\]]+)", field)]


def on_line(cause: Message, text: str, number: int) -> Message:
    line = text.split("\n")[number - 1]
    return msg("{cause} See line {number}: {line}", cause=cause, number=number, line=excerpt(line, 120))


def of_syntax(detail: str, text: str) -> Message:
    """From tomllib's account of it."""
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", detail, re.DOTALL)
    if found is None:
        return msg("It is not valid TOML: {detail}", detail=excerpt(detail, 200))
    number = int(found[2])
    code = _STRINGS_AND_COMMENTS.sub("", text.split("\n")[number - 1].rstrip("\r"))
    stray = re.search(r"[^\t -~]", code)
    cause = _stray(stray[0]) if stray else msg("{detail}.", detail=excerpt(found[1], 200))
    return on_line(msg("It is not valid TOML: {detail}", detail=cause), text, number)


def _stray(character: str) -> Message:
    meant = unicodedata.normalize("NFKC", character.translate(_STRAIGHT))
    if meant != character and meant.isascii():
        return msg("{character} must be typed as a plain “{meant}”.", character=_named(character), meant=meant)
    return msg("{character} may stand only between quotes.", character=_named(character))


def _named(character: str) -> Message:
    return msg("“{character}” (U+{code})", character=character, code=f"{ord(character):04X}")


def line_of(field: str, text: str) -> int | None:
    """Where a field's value is written, found by changing it and seeing which line changes."""
    import tomlkit
    from tomlkit.exceptions import TOMLKitError
    from tomlkit.items import AoT, Table

    if len(text) > LONGEST_SEARCHED or _MARK in text:
        return None
    try:
        *way, last = steps(field)
        holder: Any = tomlkit.parse(text)
        document = holder
        for step in way:
            holder = holder[step]
        if isinstance(holder[last], Table):
            holder[last].comment(_MARK)
        elif not isinstance(holder[last], AoT):
            holder[last] = _MARK
        before, found, _ = tomlkit.dumps(document).partition(_MARK)
    except (TOMLKitError, LookupError, ValueError, TypeError, RecursionError):
        return None
    return min(before.count("\n"), text.count("\n")) + 1 if found else None


def of_value(error: str, data: object, kind: type) -> tuple[str, Message]:
    """The field and the rule that it breaks, from msgspec's account of it."""
    detail, _, where = error.partition(" - at `$.")
    field = where.rstrip("`")
    if found := re.fullmatch("Object contains unknown field `(.*)`", detail, re.DOTALL):
        return f"{field}.{excerpt(found[1])}".lstrip("."), msg("There is no such field.")
    if found := re.fullmatch("Object missing required field `(.*)`", detail):
        return field or "pack", msg("The field “{field}” is missing.", field=found[1])
    value: Any = data
    wanted = inspect.type_info(kind)
    try:
        for step in steps(field):
            value, wanted = value[step], _inside(_bare(wanted), step)
    except (LookupError, TypeError):
        rule = None
    else:
        rule = _rule(_bare(wanted), value)
    return field or "pack", rule or msg("{detail}.", detail=excerpt(detail, 200))


def _bare(wanted: inspect.Type) -> inspect.Type:
    """An optional value's own type: TOML has no null."""
    if isinstance(wanted, inspect.UnionType):
        real = [each for each in wanted.types if not isinstance(each, inspect.NoneType)]
        return real[0] if len(real) == 1 else wanted
    return wanted


def _inside(wanted: inspect.Type, step: str | int) -> inspect.Type:
    match wanted, step:
        case inspect.StructType(fields=fields), str():
            return {field.encode_name: field.type for field in fields}[step]
        case inspect.TupleType(item_types=types), int():
            return types[step]
        case inspect.VarTupleType(item_type=item), int():
            return item
    raise LookupError(step)


def _rule(wanted: inspect.Type, value: object) -> Message | None:
    match wanted:
        case inspect.LiteralType(values=values):
            return msg("It must be one of: {allowed}.", allowed=tuple(map(str, values)))
        case inspect.BoolType():
            return msg("It must be true or false, without quotes.")
        case inspect.IntType() if type(value) is not int:
            return msg("It must be a whole number, without quotes.")
        case inspect.IntType(ge=int(low), le=int(high)):
            return msg("It must be from {low} to {high}.", low=low, high=high)
        case inspect.StrType():
            return _text_rule(wanted, value) if isinstance(value, str) else msg("It must be text, between quotes.")
        case inspect.TupleType() | inspect.VarTupleType() if not isinstance(value, list | tuple):
            return msg("It must be a list, between square brackets.")
    return _count_rule(wanted, len(value)) if isinstance(value, list | tuple) else None


def _count_rule(wanted: inspect.Type, count: int) -> Message | None:
    if isinstance(wanted, inspect.TupleType):
        low = high = len(wanted.item_types)
    elif isinstance(wanted, inspect.VarTupleType) and wanted.max_length is not None:
        low, high = wanted.min_length or 0, wanted.max_length
    else:
        return None
    if low == high:
        return msg("It needs exactly {low} entries, not {count}.", low=low, count=count)
    return msg("It needs {low} to {high} entries, not {count}.", low=low, high=high, count=count)


def _text_rule(wanted: inspect.StrType, value: str) -> Message:
    if not value:
        return msg("It cannot be empty.")
    if wanted.max_length and len(value) > wanted.max_length:
        return msg("It can have at most %n character(s).", n=wanted.max_length)
    fits = re.compile(wanted.pattern or "").search
    stray = _named(next((value[end] for end in range(len(value)) if not fits(value[: end + 1])), value[-1]))
    if wanted.max_length == 1:
        return msg("It must be a letter from a to z, not {character}.", character=stray)
    return msg(
        "An id has only a to z, 0 to 9 and _, and begins with a letter, so {character} cannot stand there.",
        character=stray,
    )
