"""Rows from a spreadsheet, put into a deck."""

from collections.abc import Sequence
from typing import Any

from boardgames_qt.core.editing.cells import Cells, Column, columns_of
from boardgames_qt.core.editing.changes import clear_unused, insert, remove
from boardgames_qt.core.editing.schema import Group, Node, get, put
from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.messages import Message, Verbatim, Wording, msg
from boardgames_qt.core.moves import plain
from boardgames_qt.core.pack_maps import Data
from boardgames_qt.core.packs import MAX_ITEMS

Rows = Sequence[Sequence[str]]
MOST_SHOWN = 8


class Deck:
    """One of a pack's tables, as rows and columns."""

    def __init__(self, schema: Group, table: str, cells: Cells, wordings: Sequence[Wording]) -> None:
        self._schema, self._way, self._cells, self._wordings = schema, (table, "items"), cells, wordings
        self._item = schema.at((*self._way, 0))
        self.columns = list(columns_of(self._item))

    def paste(self, data: Data, rows: Rows, top: int, left: int = 0, *, replacing: bool = False) -> int:
        """From that cell on, adding rows as needed, or in place of the whole deck. Returns how many rows it took.

        Under headings, columns may come in any order. Raises UserError with every cell that cannot be read.
        """
        rows = [row for row in rows if "".join(row).strip()] or rows[:1]
        headed = self._headed(rows[0]) if len(rows) > 1 else None
        columns, rows = (headed, rows[1:]) if headed else (self.columns[left:], rows)
        if top + len(rows) > MAX_ITEMS:
            raise UserError(msg("A table can have at most {most} rows.", most=MAX_ITEMS))
        entries, causes = get(self._schema, data, self._way), list[Message]()
        if replacing:
            self._make_room(data, rows, columns)
        for number, row in enumerate(rows):
            if top + number == len(entries):
                insert(self._schema, data, (*self._way, top + number), self._item.blank())
            for cause in self._fill(entries[top + number], row, columns):
                causes.append(msg("Row {number}: {cause}", number=number + 1 + bool(headed), cause=cause))
        if causes:
            raise UserError(_listed(causes))
        return len(rows)

    def _headed(self, row: Sequence[str]) -> list[Column | None] | None:
        known = {plain(words.say(each.title)): each for each in self.columns for words in self._wordings}
        known = {".".join(map(str, each.way)): each for each in self.columns} | known
        found = [known.get(plain(cell)) for cell in row]
        if 2 * sum(map(bool, found)) < sum(bool(plain(cell)) for cell in row) or not any(found):
            return None
        for cell in (cell for cell, column in zip(row, found, strict=True) if plain(cell) and not column):
            titles = tuple(each.title for each in self.columns)
            raise UserError(msg("“{text}” is not one of: {allowed}.", text=Verbatim(excerpt(cell)), allowed=titles))
        return found

    def _make_room(self, data: Data, rows: Rows, columns: Sequence[Column | None]) -> None:
        """A component that comes again under its name stays itself, so what refers to it still does."""
        entries, name = get(self._schema, data, self._way), next((c for c in columns if c and c.way == ("name",)), None)
        at, kept = columns.index(name) if name else 0, list[Any]()
        for row in rows:
            typed = plain(row[at]) if name and at < len(row) else None
            same = (
                each
                for each in entries
                if name and any(typed == plain(self._cells.text(name.node, each["name"], w)) for w in self._wordings)
            )
            kept.append(next((each for each in (same if name else entries) if all(each is not k for k in kept)), None))
        for index in reversed([index for index, each in enumerate(entries) if not any(each is k for k in kept)]):
            remove(self._schema, data, (*self._way, index))
        entries[:] = filter(None, kept)
        for index in (index for index, each in enumerate(kept) if each is None):
            insert(self._schema, data, (*self._way, index), self._item.blank())

    def _fill(self, entry: Any, row: Sequence[str], columns: Sequence[Column | None]) -> list[Message]:
        causes = []
        for index, text in enumerate(row):
            column = columns[index] if index < len(columns) else None
            if column is None and plain(text):
                causes.append(msg("“{text}” has no column to go in.", text=Verbatim(excerpt(text))))
            elif column:
                try:
                    self._enter(entry, column, text)
                except UserError as error:
                    causes.append(msg("{field}: {cause}", field=column.title, cause=error.message))
        emptied = (each.way[0] for each, text in zip(columns, row, strict=False) if each and self._ends(each, text))
        for key in emptied:
            entry.pop(key, None)
        clear_unused(self._item, entry)
        return causes

    def _enter(self, entry: Any, column: Column, text: str) -> None:
        old = get(self._item, entry, column.way)
        if old is not None or plain(text):
            put(self._item, entry, column.way, self._cells.read(column.node, text, old))

    def _ends(self, column: Column, text: str) -> bool:
        """An optional group goes when the cell of its first field is left empty."""
        group: Node = self._item.child(column.way[0])
        first = next(iter(group.fields)) if isinstance(group, Group) and group.optional else None
        return column.way[1:] == (first,) and not plain(text)


def _listed(causes: Sequence[Message]) -> Message:
    shown = list(causes[:MOST_SHOWN])
    if len(causes) > MOST_SHOWN:
        shown.append(msg("And %n more.", n=len(causes) - MOST_SHOWN))
    return Message(
        "\n".join(f"{{line{at}}}" for at in range(len(shown))),
        tuple((f"line{at}", each) for at, each in enumerate(shown)),
    )
