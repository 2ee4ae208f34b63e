"""CSV as spreadsheets read it."""

import csv
import io
import re
from collections.abc import Iterable

from boardgames_qt.core.messages import unmarked
from boardgames_qt.core.moves import plain

_DATE_WORDS = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    "|nov(?:ember)?|dec(?:ember)?|[ap]m|令和|平成|昭和"
)
_FIGURES = rf"(?=.*\d)(?:[rhs](?=\d+[./年]))?(?:[\d\s.,:/%e$¥£€()年月日時分秒+-]|{_DATE_WORDS})+"
_NOT_READ_AS_TEXT = re.compile(rf"[=+\-−@].*|{_FIGURES}|true|false")


def to_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With the byte-order mark without which Excel takes UTF-8 for the system's code page.

    Text that would be read as a formula, a number or a date follows an apostrophe. Pass real ones as such.
    """
    out = io.StringIO()
    csv.writer(out).writerows(map(_kept_as_text, row) for row in rows)
    return out.getvalue().encode("utf-8-sig", "replace")


def _kept_as_text(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = unmarked(cell)
    return f"'{text}" if _NOT_READ_AS_TEXT.fullmatch(plain(text)) else text
