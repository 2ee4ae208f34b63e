"""A logged play's scores, which may be decimals, sums, missing, or no number at all."""

import re
from collections.abc import Sequence
from decimal import Decimal

from boardgames_qt.core.moves import plain
from boardgames_qt.storage.record_format import MAX_SCORE, Document

Score = int | float | None
_NUMBER = r"(?:[0-9]{1,12}(?:\.[0-9]{0,20}|,[0-9]{1,2})?|\.[0-9]{1,20})"
_SUM = re.compile(rf"[+-]? ?{_NUMBER}(?: ?(?:\+ ?-|[+-]) ?{_NUMBER}){{0,999}}")


def worth(written: str) -> Score:
    """What a score comes to, or None if it is not a number or a sum.

    >>> [worth(each) for each in ("70+74-4", "０.1 + 0,2", "12.0", "", "out", "1,000")]
    [140, 0.3, 12, None, None, None]
    """
    text = re.sub("[−ー–]", "-", plain(written))
    if not _SUM.fullmatch(text):
        return None
    total = sum(map(Decimal, re.findall(r"-?[0-9.]+", text.replace(" ", "").replace(",", "."))), Decimal())
    return int(total) if total == int(total) else float(total)


def filed(written: Sequence[str]) -> tuple[tuple[int, ...], tuple[str, ...]]:
    """The scores for a result, which takes only whole ones for everybody, and for the details if those say more."""
    whole = tuple(each for each in map(worth, written) if isinstance(each, int) and abs(each) <= MAX_SCORE)
    whole = whole if len(whole) == len(written) else ()
    return whole, tuple(written) if any(written) and list(map(str, whole)) != list(written) else ()


def written_scores(document: Document, *, team: bool) -> tuple[str, ...]:
    """One for each seat, or none. The result of a game that is always a `team`'s says only whether it won."""
    if document.details.scores:
        return by_seat(document.details.scores, len(document.seats))
    return tuple(map(str, document.result.scores)) if document.result and not team else ()


def by_seat(texts: Sequence[str], count: int) -> tuple[str, ...]:
    return (*texts[:count], *[""] * (count - len(texts)))
