"""The encounter book's prose: resources/games/above_and_below/book.<language>.toml. The rules never read it."""

from collections.abc import Mapping
from functools import cache

import msgspec
from msgspec import Struct

from boardgames_qt.core.packs import parse_toml
from boardgames_qt.data import RESOURCES
from boardgames_qt.games.above_and_below.book import Encounter

LANGUAGES = ("en", "ja")


class Ending(Struct, frozen=True, forbid_unknown_fields=True):
    success: str = ""
    failure: str = ""


class Story(Struct, frozen=True, forbid_unknown_fields=True):
    scene: str
    endings: tuple[Ending, ...]
    """One for each choice."""

    def ending(self, choice: int, *, failed: bool) -> str:
        """Choices count from 1."""
        ending = self.endings[choice - 1]
        return ending.failure if failed else ending.success


@cache
def stories(language: str) -> Mapping[str, Story]:
    text = (RESOURCES / "games" / "above_and_below" / f"book.{language}.toml").read_text("utf-8")
    return msgspec.convert(parse_toml(text), dict[str, Story])


def story(encounter: Encounter, language: str) -> Story:
    """Its prose, or none for an encounter that a user's pack has added or reshaped."""
    found = stories(language).get(encounter.id)
    if found and len(found.endings) == len(encounter.choices):
        return found
    return Story("", (Ending(),) * len(encounter.choices))
