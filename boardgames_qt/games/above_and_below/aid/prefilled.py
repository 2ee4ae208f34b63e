"""Rows of fields that show what the villages give, until somebody types over it."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from boardgames_qt.core.aid.blocks import Act, Numbers
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below.pack import VillagePack


class Prefilled:
    def __init__(self, p: Page[VillagePack]) -> None:
        self._p = p
        self._overruled: list[str] = []

    def row(
        self,
        key: str,
        label: Message,
        low: int,
        high: int,
        known: Sequence[int | None],
        *,
        steppers: bool = False,
        only: Collection[int] | None = None,
    ) -> tuple[int, ...]:
        """As `Page.per_seat`. A score sheet waits only for the seats whose figure is not `known`."""
        self._p.per_seat(key, label, low, high, steppers=steppers, only=only)
        row = self._p.blocks[-1]
        assert isinstance(row, Numbers)
        fields = list(row.fields)
        for seat, (field, figure) in enumerate(zip(row.fields, known, strict=True)):
            if figure is None or field.idle:
                continue
            shown = max(low, min(high, figure))
            if not field.typed or field.spoilt:
                fields[seat] = replace(field, value=shown, needed=False)
            elif field.value != shown:
                self._overruled.append(field.key)
        self._p.blocks[-1] = replace(row, fields=tuple(fields))
        return tuple(field.value for field in fields)

    def offer_reset(self) -> None:
        if self._overruled:
            self._p.buttons(Act(msg("Go back to the villages' figures"), dict.fromkeys(self._overruled)))
