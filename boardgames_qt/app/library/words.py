"""A listing in the current language."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache

from boardgames_qt.app.aid.players import name_of
from boardgames_qt.app.desk.players import players_of
from boardgames_qt.core.aid.any_game import OTHER
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import isolated
from boardgames_qt.core.options import RANDOM, OneOf, Option, PerSeat
from boardgames_qt.games import GAMES
from boardgames_qt.storage.exchange.columns import KINDS
from boardgames_qt.storage.index import Listing
from boardgames_qt.tabletop.language import tr, wording


def game_title(game: str) -> str:
    return wording(game).say(GAMES.get(game, OTHER).title)


def game_titles(listings: Iterable[Listing] = ()) -> dict[str, str]:
    """By subject: our games, and then the others that have been played, as they were last written."""
    others = sorted((each for each in listings if each.game == OTHER.id), key=lambda each: each.played)
    names = {each.subject: each.game_name for each in others}
    titles = {subject: isolated(names[subject]) or game_title(OTHER.id) for subject in sorted(names)}
    return {game: game_title(game) for game in GAMES} | titles


def said_of(by_seat: Sequence[str], seat: int) -> str:
    return by_seat[seat] if seat < len(by_seat) else ""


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
        self._games = {game: game_title(game) for game in (*GAMES, OTHER.id)}
        self.kinds: dict[str, str] = {kind: wording("app").say(name) for kind, name in KINDS.items()}
        self._names = cache(names_of)
        self.tr = cache(tr)

    def game(self, listing: Listing) -> str:
        return (
            isolated(listing.game_name) if listing.game == OTHER.id and listing.game_name else self._games[listing.game]
        )

    def title(self, listing: Listing) -> str:
        if not listing.game:
            return isolated(listing.name)
        game = self.game(listing)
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
        count = len(listing.seats)
        if count == 1 or (count and listing.cooperative and len(listing.winners) in (0, count)):
            return self.tr("Won") if listing.winners else self.tr("Lost")
        if not listing.winners:
            return self.tr("No winner")
        names = self.names(listing)
        winners = self.tr(", ").join(names[seat] for seat in listing.winners)
        if not listing.points or listing.points[listing.winners[0]] is None:
            return self.tr("{names} won", names=winners)
        return self.tr("{names} won ({score})", names=winners, score=listing.points[listing.winners[0]])

    def length(self, listing: Listing) -> str:
        if listing.details.minutes:
            return self.tr("{minutes} min", minutes=listing.details.minutes)
        if listing.kind == "aid":
            return self.tr("%n round(s)", n=listing.turns) if listing.turns > 1 else ""
        return self.tr("%n turn(s)", n=listing.turns) if listing.turns else ""

    def kind(self, listing: Listing) -> str:
        return self.kinds[listing.kind if listing.physical else listing.setting] if listing.game else ""

    def options(self, listing: Listing, seat: int | None) -> list[str]:
        """What a seat, or with None the whole table, is known to have played with."""
        found = []
        for option in GAMES.get(listing.game, OTHER).options:
            values = listing.options.get(option.key, ())
            if isinstance(option, PerSeat) == (seat is not None):
                value = values[seat or 0] if (seat or 0) < len(values) else RANDOM
                found += [value_name(listing.game, option, value)] if value != RANDOM else []
        written = listing.details.variant if seat is None else said_of(listing.details.roles, seat)
        return [*found, isolated(written)] if written else found
