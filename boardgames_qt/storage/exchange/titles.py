"""Telling our games, their options and their roles by what other files call them."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from boardgames_qt.core.messages import Message, Wording, unmarked
from boardgames_qt.core.moves import plain
from boardgames_qt.core.options import RANDOM, OneOf, PerSeat
from boardgames_qt.games import GAMES

LANGUAGES = ("en", "ja")
OTHER_ID = "other"


class Published(NamedTuple):
    year: int
    bgg_id: int = 0
    """BoardGameGeek's number for it, where a source for that has been seen."""
    full_title: str = ""


PUBLISHED = {
    "pandemic": Published(2008, 30549),
    "aftershock": Published(2019, full_title="AfterShock: San Francisco & Venice"),
    "outlive": Published(2017),
    "above_and_below": Published(2015, 172818),
    "space_park": Published(2018, 243358),
    "maya": Published(2019),
}


def bgg_id_of(game: str) -> int:
    return PUBLISHED[game].bgg_id if game in PUBLISHED else 0


@lru_cache(8192)
def folded(text: str) -> str:
    return plain(unmarked(text))


class Vocabulary:
    """Our words in every language. `wording` takes a catalogue, a pack's names and a language's `code`."""

    def __init__(self, wording: Callable[..., Wording]) -> None:
        self._wording = wording
        self._titles = {title: game.id for game in GAMES.values() for title in self.sayings(game.title, game.id)}
        self._titles |= {folded(each.full_title): game for game, each in PUBLISHED.items() if each.full_title}
        self.sayings = cache(self.sayings)  # type: ignore[method-assign]
        self._roles: dict[str, dict[str, str]] = {}

    def sayings(self, message: Message, game: str = "app") -> tuple[str, ...]:
        return tuple(folded(self._wording(game, None, code=code).say(message)) for code in LANGUAGES)

    def meanings(self, messages: Mapping[Any, Message], game: str = "app") -> dict[str, Any]:
        return {said: key for key, message in messages.items() for said in self.sayings(message, game)}

    def game(self, *titles: str, bgg_id: int = 0, year: int = 0) -> str:
        """One of ours or `other`. A namesake is told apart by its number, or failing that by its year."""
        if bgg_id and (numbered := [game for game in GAMES if bgg_id_of(game) == bgg_id]):
            return numbered[0]
        for game in filter(None, (self._titles.get(folded(title)) for title in titles)):
            known = PUBLISHED.get(game, Published(year))
            namesake = bgg_id if known.bgg_id else year and abs(year - known.year) > 1
            if not namesake:
                return game
        return OTHER_ID

    def options(self, game: str, variant: str, roles: Sequence[str]) -> tuple[dict[str, Any], str, tuple[str, ...]]:
        """The game's options that these words name, and what is left of the variant and the roles."""
        found: dict[str, Any] = {}
        parts, left = re.split("[,、]", variant), tuple(roles)
        for option in GAMES[game].options if game in GAMES else ():
            if isinstance(option, OneOf):
                values = self.meanings(option.values, game) if variant else {}
                if named := next((part for part in parts if folded(part) in values), None):
                    found[option.key] = values[folded(named)]
                    parts.remove(named)
            elif any(roles):
                picks = [self._role_ids(game, option).get(folded(role), RANDOM) for role in roles]
                picks = [RANDOM if pick in picks[:seat] else pick for seat, pick in enumerate(picks)]
                found[option.key] = picks
                left = tuple(role if pick == RANDOM else "" for role, pick in zip(roles, picks, strict=True))
        whole = len(parts) == len(re.split("[,、]", variant))
        return found, variant if whole else ", ".join(map(str.strip, parts)), left if any(left) else ()

    def _role_ids(self, game: str, option: PerSeat) -> dict[str, str]:
        if game not in self._roles:
            pack = GAMES[game].shipped_pack()
            voices = [self._wording(game, pack.names, code=code) for code in LANGUAGES]
            self._roles[game] = {folded(words.name(each)): each for words in voices for each in option.ids(pack)}
        return self._roles[game]
