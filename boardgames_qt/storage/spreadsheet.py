"""CSV as spreadsheets read it."""

import csv
import io
import re
from collections.abc import Iterable

from boardgames_qt.core.moves import plain

_NOT_READ_AS_TEXT = re.compile(r"[=+\-−@].*|(?=.*\d)[\d\s.,:/%e$¥()年月日+-]+|true|false")


def to_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With the byte-order mark without which Excel takes UTF-8 for the system's code page.

    Text that would be read as a formula, a number or a date follows an apostrophe. Pass real ones as such.
    """
    out = io.StringIO()
    csv.writer(out).writerows(map(_kept_as_text, row) for row in rows)
    return out.getvalue().encode("utf-8-sig", "replace")


def _kept_as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _NOT_READ_AS_TEXT.fullmatch(plain(cell)) else cell
