"""A row of fields that starts filled in."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from boardgames_qt.core.aid.blocks import Numbers
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message


def filled_row(
    p: Page[Any], key: str, label: Message, known: Sequence[int], high: int, *, steppers: bool, optional: bool = True
) -> tuple[int, ...]:
    """As `Page.per_seat`, but an empty field shows, and counts as, what is `known`."""
    p.per_seat(key, label, 0, high, steppers=steppers, optional=optional)
    row = p.blocks[-1]
    assert isinstance(row, Numbers)
    fields = tuple(
        field if field.typed and not field.spoilt else replace(field, value=figure)
        for field, figure in zip(row.fields, known, strict=True)
    )
    p.blocks[-1] = replace(row, fields=fields)
    return tuple(field.value for field in fields)
