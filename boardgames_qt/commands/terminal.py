"""Writing for a terminal."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from boardgames_qt.core.errors import excerpt, printable
from boardgames_qt.core.match import MAX_NAME, Match
from boardgames_qt.core.messages import Wording

T = TypeVar("T")
BAR = 30


def show(line: str) -> None:
    print(printable(line))


def plain_wording(match: Match) -> Wording:
    names = [
        excerpt(seat.name or seat.colour.title(), MAX_NAME) or f"Seat {number}"
        for number, seat in enumerate(match.seats, 1)
    ]
    return Wording(names=match.pack.names, players=names)


def progress(items: Iterable[T], total: int) -> Iterator[T]:
    """The items, with a bar on stderr if that is a terminal."""
    for done, item in enumerate(items, 1):
        yield item
        if (done == total or done % (total // 200 + 1) == 0) and sys.stderr.isatty():
            bar = "#" * (BAR * done // total)
            print(f"\r[{bar:{BAR}}] {done}/{total}", end="\n" if done == total else "", file=sys.stderr, flush=True)
