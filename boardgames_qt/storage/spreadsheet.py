"""CSV as spreadsheets read and save it."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.messages import Verbatim, msg, unmarked
from boardgames_qt.core.moves import plain
from boardgames_qt.storage.files import MAX_BYTES

MAX_PASTED = 1_000_000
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


def to_clipboard(rows: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(map(_kept_as_text, row) for row in rows)
    return out.getvalue()


def from_clipboard(text: str) -> list[list[str]]:
    if len(text) > MAX_PASTED:
        raise UserError(msg("It is larger than the limit of {size} MB.", size=MAX_PASTED // 10**6))
    return [list(map(_as_meant, cells)) for _, cells in _lines(text.lstrip("\ufeff"), "\t", strict=False)]


def _as_meant(cell: str) -> str:
    """Without the apostrophe that kept it as text."""
    return cell[1:] if cell[:1] == "'" and _needs_apostrophe(cell) else cell


def _kept_as_text(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = unmarked(cell)
    return f"'{text}" if _needs_apostrophe(text) else text


def _needs_apostrophe(text: str) -> bool:
    return bool(_NOT_READ_AS_TEXT.fullmatch(plain(text.lstrip("'"))))


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: dict[str, str]

    def get(self, column: str) -> str:
        return _as_meant(self.cells.get(column, ""))

    def quote(self, column: str) -> Verbatim:
        return Verbatim(excerpt(self.get(column)))


def from_csv(text: str, column_of: Callable[[str], str], needed: Collection[str]) -> list[Row] | None:
    """The rows under the headings, which may have a title above them, or None if the needed ones are not there."""
    csv.field_size_limit(MAX_BYTES)
    for delimiter in ",;\t":
        top = islice(_lines(text[:100_000], delimiter, strict=False), 20)
        for above, headings in top:
            if set(needed) <= set(columns := list(map(column_of, headings))):
                lines = islice(_lines(text, delimiter, strict=True), above, None)
                return [
                    _row(number, columns, cells)
                    for number, cells in lines
                    if "".join(cells).strip() and cells != headings
                ]
    return None


def _row(number: int, columns: list[str], cells: list[str]) -> Row:
    if any(cells[len(columns) :]):
        raise UserError(msg("Row {number} has more cells than there are headings.", number=number))
    return Row(number, dict(zip(columns, cells, strict=False)))


def _lines(text: str, delimiter: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    number = 0
    try:
        for number, cells in enumerate(
            csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=strict), 1
        ):
            yield number, cells
    except csv.Error as error:
        raise UserError(msg("Row {number}: {cause}", number=number + 1, cause=excerpt(error))) from None
