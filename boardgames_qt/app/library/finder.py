"""The library's search."""

import re
from collections.abc import Sequence
from functools import cache

from boardgames_qt.app.library.words import Words
from boardgames_qt.app.widgets.search import searchable
from boardgames_qt.games import GAMES
from boardgames_qt.storage.index import Listing

OUTCOMES = {
    **dict.fromkeys(map(searchable, ("won", "wins", "勝利", "勝ち")), True),
    **dict.fromkeys(map(searchable, ("lost", "loses", "敗北", "負け")), False),
}
_POSSESSIVE = re.compile(f"ノ(?=(?:{'|'.join(OUTCOMES)})(?: |$))")
"""What joins a name to its outcome in Japanese, which has no space there."""


class Finder:
    """Finds the games that hold every word typed. A word for winning or losing is said of the name beside it."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._searchable = cache(searchable)
        self._texts: dict[bytes, str] = {}

    def forget(self) -> None:
        self._texts.clear()

    def find(self, typed: str, listings: list[Listing]) -> list[Listing]:
        words = _POSSESSIVE.sub(" ", searchable(typed)).split()
        for place, word in enumerate(words):
            if word in OUTCOMES:
                nearest = [*reversed(words[:place]), *words[place + 1 :]]
                listings = [listing for listing in listings if self._ended(listing, word, nearest)]
            else:
                listings = [listing for listing in listings if word in self._text(listing)]
        return listings

    def _ended(self, listing: Listing, outcome: str, subjects: Sequence[str]) -> bool:
        names = [self._searchable(name) for name in self._words.names(listing)]
        if any(outcome in name.split() for name in names):
            return True
        for subject in subjects:
            exactly = [seat for seat, name in enumerate(names) if subject in name.split()]
            if seats := exactly or [seat for seat, name in enumerate(names) if subject in name]:
                winners = listing.winners
                return winners is not None and any((seat in winners) == OUTCOMES[outcome] for seat in seats)
        return outcome in self._text(listing)

    def _text(self, listing: Listing) -> str:
        if listing.file not in self._texts:
            words = self._words
            english = GAMES[listing.game].title.source if listing.game in GAMES else ""
            parts = (words.title(listing), english, listing.place, words.result(listing), words.kind(listing))
            more = listing.details
            written = (more.comments, more.variant, *more.expansions, *more.teams, *more.roles)
            texts = map(self._searchable, (*parts, *written, *words.names(listing)))
            self._texts[listing.file] = " ".join((*texts, words.date(listing), words.date(listing).replace("-", "/")))
        return self._texts[listing.file]
