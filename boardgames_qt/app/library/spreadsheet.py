"""The library's games as the rows of a spreadsheet, in the current language."""

from collections.abc import Iterable, Iterator
from typing import Any

from boardgames_qt.app.desk.players import bot_name
from boardgames_qt.app.library.words import Words, day_of, said_of
from boardgames_qt.core.aid.any_game import OTHER, SCORINGS
from boardgames_qt.storage.exchange.columns import COLUMNS, RESULTS
from boardgames_qt.storage.index import Listing
from boardgames_qt.tabletop.language import say


def rows_of(listings: Iterable[Listing]) -> Iterator[list[Any]]:
    """A header, and a row for each seat of each game. A play with no players has one row."""
    words, results = Words(), {key: say(text) for key, text in RESULTS.items()}
    yield list(map(say, COLUMNS.values()))
    for number, listing in enumerate((listing for listing in listings if listing.game), 1):
        details, comma = listing.details, words.tr(", ")
        shared = {
            "play": number,
            "date": day_of(listing),
            "game": details.name or words.game(listing),
            "title": listing.title,
            "place": listing.place,
            "kind": words.kind(listing),
            "options": comma.join(words.options(listing, None)),
            "players": len(listing.seats),
            "turns": None if listing.kind in ("aid", "logged") and listing.physical else listing.turns,
            "file": listing.name,
            "scoring": say(SCORINGS[details.scoring]) if listing.game == OTHER.id else "",
            "minutes": details.minutes or None,
            "expansions": " | ".join(details.expansions),
            "comments": details.comments,
            "ignored": 1 if details.ignored else None,
            "id": details.uuid,
        }
        seats = []
        for seat, name in enumerate(words.names(listing)):
            level, score = listing.seats[seat].bot, listing.points[seat] if listing.points else None
            result = "unfinished" if listing.winners is None else "won" if seat in listing.winners else "lost"
            own = {
                "seat": seat + 1,
                "name": name,
                "bot": bot_name(level) if level else "",
                "role": comma.join(words.options(listing, seat)),
                "score": said_of(details.scores, seat) if score is None else score,
                "result": results[result],
                "team": said_of(details.teams, seat),
            }
            seats.append(shared | own)
        yield from ([cells.get(key) for key in COLUMNS] for cells in seats or [shared])
