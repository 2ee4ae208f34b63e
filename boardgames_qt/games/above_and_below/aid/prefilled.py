"""Rows of fields that show what the villages give, until somebody types over it."""

from collections.abc import Collection, Sequence

from boardgames_qt.core.aid.blocks import Act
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
        p, spared = self._p, [figure is not None for figure in known]
        values = p.per_seat(key, label, low, high, steppers=steppers, optional=spared, only=only, known=known)
        for seat in p.seats if only is None else only:
            if (figure := known[seat]) is not None and values[seat] != max(low, min(high, figure)):
                self._overruled.append(f"{key}.{seat}")
        return values

    def offer_reset(self) -> None:
        if self._overruled:
            self._p.buttons(Act(msg("Go back to the villages' figures"), dict.fromkeys(self._overruled)))
