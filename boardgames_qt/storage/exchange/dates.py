"""Dates as spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import Message
from boardgames_qt.core.moves import plain

ORDERS = ("dmy", "mdy", "ymd")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIME = re.compile(r"[ t]\d{1,2}:\d\d.*")
_SERIAL_ZERO = date(1899, 12, 30)


class DoubtfulDates(UserError):
    """Nothing in the file says whether the day or the month comes first. `ways` are one date's readings, by order."""

    def __init__(self, message: Message, ways: dict[str, date]) -> None:
        super().__init__(message)
        self.ways = ways


@lru_cache(8192)
def readings(written: str) -> dict[str, date]:
    """The day that it stands for under each order of day, month and year in which it makes sense.

    >>> {order: str(day) for order, day in readings("3/5/2024").items()}
    {'dmy': '2024-05-03', 'mdy': '2024-03-05'}
    >>> {str(day) for each in ("2024年5月3日", "3.5.24", "May 3, 2024", "45415") for day in readings(each).values()}
    {'2024-05-03'}
    """
    text = _TIME.sub("", plain(written))
    parts = re.findall("[0-9]+", text)
    if re.fullmatch("[2-7][0-9]{4}", text):
        return dict.fromkeys(ORDERS, _SERIAL_ZERO + timedelta(int(text)))
    named = [str(_MONTHS.index(word[:3]) + 1) for word in re.findall("[a-z]+", text) if word[:3] in _MONTHS]
    if len(named) + len(parts) != 3 or any(len(part) > 4 for part in parts):
        return {}
    if named:
        parts, certain = [*parts[:1], *named, *parts[1:]], "ymd" if parts and len(parts[0]) == 4 else "dmy"
    elif len(parts[0]) == 4 or "年" in text:
        certain = "ymd"
    else:
        certain = "dmy" if "." in text else ""
    found = {order: _day(dict(zip(certain or order, parts, strict=True))) for order in ORDERS}
    return {order: day for order, day in found.items() if day}


def _day(parts: dict[str, str]) -> date | None:
    with suppress(ValueError):
        year = int(parts["y"])
        if len(parts["y"]) in (2, 4):
            century = 0 if year > 99 else 2000 if year < 70 else 1900
            return date(century + year, int(parts["m"]), int(parts["d"]))
    return None


def likeliest(orders: list[str], clues: Iterable[tuple[str, date]]) -> list[str]:
    """The one order under which some dates are what they are known to be, if no other does so where it differs."""
    backed = set()
    for written, known in clues:
        fitting = {order for order in orders if readings(written).get(order) == known}
        if len(fitting) < len(orders):
            backed |= fitting
    return [*backed] if len(backed) == 1 else orders
