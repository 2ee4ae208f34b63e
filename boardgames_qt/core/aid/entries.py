"""What has been entered at the table: named values, and the entries that set them one after another."""

import re
from collections.abc import Iterable, Mapping

from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import plain

Changes = Mapping[str, object]
"""New values by key. A tuple is a list, None or "" clears, and a key ending in `+` adds to the end of its list."""

_CHANGE = re.compile(r"([a-z0-9_.]+\+?)=(\S*)")
_SUM = re.compile(r"[+-]?[0-9]{1,6}(?:[+-][0-9]{1,6})*")
_MINUS_SIGNS = str.maketrans("−ー―‐–—", "------")


def notation(changes: Changes) -> str:
    """One entry as a record holds it.

    >>> notation({"score.0": "7+4", "taps+": "paris", "dice": (3, 5), "mode": None})
    'score.0=7+4 taps+=paris dice=3,5 mode='
    """

    def written(value: object) -> str:
        if isinstance(value, tuple | list):
            return ",".join(map(written, value))
        return "" if value is None or value is False else str(int(value) if value is True else value)

    return " ".join(f"{key}={written(value)}" for key, value in changes.items())


def apply(values: dict[str, str], entry: str, number: int) -> None:
    """Make the entry with this number."""
    for word in plain(entry).split() or [""]:
        change = _CHANGE.fullmatch(word)
        if change is None:
            raise UserError(
                msg("Entry {number}: “{entry}” is not of the form key=value.", number=number, entry=excerpt(entry))
            )
        key, value = change[1].rstrip("+"), change[2]
        if change[1].endswith("+") and key in values:
            value = f"{values[key]},{value}" if value else values[key]
        if value:
            values[key] = value
        else:
            values.pop(key, None)


def values_after(entries: Iterable[str], carried: str = "") -> dict[str, str]:
    values: dict[str, str] = {}
    if carried:
        apply(values, carried, 0)
    for number, entry in enumerate(entries, 1):
        apply(values, entry, number)
    return values


def tidy_sum(typed: str) -> str:
    """A sum without its full-width forms, or the spaces around its signs."""
    return re.sub(r" ?([+-]) ?", r"\1", plain(typed).translate(_MINUS_SIGNS))


def add_up(typed: str, low: int, high: int) -> int:
    """The value of a field, or UserError.

    >>> add_up("７ + 4+12 − 3", 0, 99)
    20
    """
    text = tidy_sum(typed)
    if not _SUM.fullmatch(text):
        raise UserError(msg("“{text}” is not a whole number or a sum such as 7+4+12.", text=excerpt(typed, 24)))
    total = sum(map(int, re.findall("[+-]?[0-9]+", text)))
    if not low <= total <= high:
        raise UserError(msg("It must be from {low} to {high}, not {total}.", low=low, high=high, total=total))
    return total
