"""The packs that come with the application."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from boardgames_qt.core.packs import P, build_pack, parse_toml
from boardgames_qt.data import RESOURCES


def pack_path(game: str) -> Path:
    return RESOURCES / "games" / game / "pack.toml"


def shipped(game: str, kind: type[P]) -> Callable[[], P]:
    """A function that reads the game's pack the first time it is called."""
    return cache(lambda: build_pack(parse_toml(pack_path(game).read_text("utf-8")), kind, game))
