"""A listing in the current language."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache
from typing import Any

from boardgames_qt.app.aid.players import name_of
from boardgames_qt.app.desk.players import players_of
from boardgames_qt.core.match import LEVEL_NAMES, Seat
from boardgames_qt.core.messages import Message, isolated, msg
from boardgames_qt.core.options import RANDOM, OneOf, Option, PerSeat
from boardgames_qt.games import GAMES
from boardgames_qt.storage.index import Kind, Listing
from boardgames_qt.storage.roster import Who
from boardgames_qt.tabletop.language import say, tr, wording
from boardgames_qt.tabletop.theme import SEAT_COLOURS

KINDS: dict[Kind, Message] = {
    "human": msg("On screen"),
    "bot": msg("With bots"),
    "followed": msg("Followed table"),
    "aid": msg("Table aid"),
    "logged": msg("Logged play"),
}


def game_title(game: str) -> str:
    return wording(game).say(GAMES[game].title)


def game_titles() -> dict[str, str]:
    return {game: game_title(game) for game in GAMES}


def bot_name(level: str) -> str:
    return tr("Bot: {level}", level=LEVEL_NAMES.get(level, level))


def player_name(player: Who, spelling: str) -> str:
    """Someone who kept a default name has the one that their games showed."""
    if player.bot:
        return bot_name(player.bot)
    if player.default in SEAT_COLOURS:
        return say(SEAT_COLOURS[player.default][1])
    return tr("Player {number}", number=player.default) if player.default else isolated(spelling)


def value_name(game: str, option: Option, value: str) -> str:
    if isinstance(option, OneOf):
        texts = {str(each): text for each, text in option.values.items()}
        return wording(game).say(texts[value]) if value in texts else value
    return wording(game, GAMES[game].shipped_pack().names).name(value)


def day_of(listing: Listing) -> date:
    return date.fromtimestamp(listing.played)


def names_of(seats: tuple[Seat, ...], *, at_table: bool) -> list[str]:
    """As the game or the aid shows them."""
    if at_table:
        return [name_of(seat, number) for number, seat in enumerate(seats)]
    return [player.name for player in players_of(seats)]


class Words:
    """Remembers what it has said, since thousands of rows share a few games, tables and results."""

    def __init__(self) -> None:
        self.games = game_titles()
        self.kinds = {kind: wording("app").say(name) for kind, name in KINDS.items()}
        self._names = cache(names_of)
        self.tr = cache(tr)

    def title(self, listing: Listing) -> str:
        if not listing.game:
            return isolated(listing.name)
        game = self.games[listing.game]
        return f"{isolated(listing.title)} · {game}" if listing.title else game

    def date(self, listing: Listing) -> str:
        return day_of(listing).isoformat()

    def names(self, listing: Listing) -> list[str]:
        return self._names(listing.seats, at_table=listing.kind in ("aid", "logged"))

    def players(self, listing: Listing) -> str:
        return self.tr(", ").join(self.names(listing))

    def result(self, listing: Listing) -> str:
        if not listing.game:
            return self.tr("Cannot be read")
        if listing.winners is None:
            return self.tr("Unfinished")
        if GAMES[listing.game].cooperative or len(listing.seats) == 1:
            return self.tr("Won") if listing.winners else self.tr("Lost")
        if not listing.winners:
            return self.tr("No winner")
        names = self.names(listing)
        winners = self.tr(", ").join(names[seat] for seat in listing.winners)
        if not listing.scores:
            return self.tr("{names} won", names=winners)
        return self.tr("{names} won ({score})", names=winners, score=listing.scores[listing.winners[0]])

    def length(self, listing: Listing) -> str:
        if listing.kind == "aid":
            return self.tr("%n round(s)", n=listing.turns) if listing.turns > 1 else ""
        return self.tr("%n turn(s)", n=listing.turns) if listing.turns else ""

    def kind(self, listing: Listing) -> str:
        return self.kinds[listing.kind] if listing.game else ""

    def options(self, listing: Listing, seat: int | None) -> list[str]:
        """What a seat, or with None the whole table, is known to have played with."""
        found = []
        for option in GAMES[listing.game].options:
            values = listing.options.get(option.key, ())
            if isinstance(option, PerSeat) == (seat is not None):
                value = values[seat or 0] if (seat or 0) < len(values) else RANDOM
                found += [value_name(listing.game, option, value)] if value != RANDOM else []
        return found

    def spreadsheet(self, listings: Iterable[Listing]) -> Iterator[list[Any]]:
        """A header, and a row for each seat of each game."""
        yield [
            *(tr("Play"), tr("Date"), tr("Game"), tr("Title"), tr("Place"), tr("How played"), tr("Options")),
            *(tr("Players"), tr("Turns taken"), tr("Seat"), tr("Name"), tr("Bot"), tr("Role"), tr("Score")),
            *(tr("Result"), tr("File")),
        ]
        comma = tr(", ")
        for number, listing in enumerate((listing for listing in listings if listing.game), 1):
            scores = () if GAMES[listing.game].cooperative else listing.scores
            turns = None if listing.kind in ("aid", "logged") else listing.turns
            shared = [number, day_of(listing), self.games[listing.game], listing.title, listing.place]
            shared += [self.kind(listing), comma.join(self.options(listing, None)), len(listing.seats), turns]
            for seat, name in enumerate(self.names(listing)):
                level = listing.seats[seat].bot
                if listing.winners is None:
                    result = self.tr("Unfinished")
                else:
                    result = self.tr("Won") if seat in listing.winners else self.tr("Lost")
                own = [seat + 1, name, bot_name(level) if level else "", comma.join(self.options(listing, seat))]
                yield [*shared, *own, scores[seat] if scores else None, result, listing.name]
