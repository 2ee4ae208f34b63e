"""The owner's pack of each game: the shipped one, with the figures they have read off their own components."""

from pathlib import Path
from typing import Any

import msgspec

from boardgames_qt.core.aid.figures import Figure, confirm
from boardgames_qt.core.game import Game
from boardgames_qt.core.pack_maps import findings
from boardgames_qt.core.packs import Pack, build_pack, parse_toml
from boardgames_qt.data import FOLDERS
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.files import missing, read_text, text_of, write_atomically
from boardgames_qt.storage.packs import read_pack


def own_path(game: str) -> Path:
    return FOLDERS.user_data_path / "packs" / f"{game}.toml"


def own_pack(game: Game[Any, Any]) -> Pack:
    """The shipped pack until there is a first answer. Raises PackError if the owner has edited the file wrongly."""
    return game.shipped_pack() if missing(own_path(game.id)) else read_pack(own_path(game.id), game)


def with_figure(game: Game[Any, Any], pack: Pack, path: str, figure: Figure) -> Pack:
    """Raises PackError if the game could not be played with that figure."""
    data = msgspec.json.decode(msgspec.json.encode(pack))
    confirm(data, path, figure)
    changed: Pack = build_pack(data, game.engine.pack_type, game.id)
    return changed


def keep_figure(game: Game[Any, Any], path: str, figure: Figure, *, printed: bool = True) -> None:
    """Write it into the owner's file, leaving their comments and layout alone. Raises UserError or OSError."""
    import tomlkit

    file = own_path(game.id)
    text = read_text(pack_path(game.id) if missing(file) else file)
    parse_toml(text)
    document = tomlkit.parse(text)
    confirm(document, path, figure, printed=printed)
    data = tomlkit.dumps(document).encode()
    for each in findings(parse_toml(text_of(data)), game.engine.pack_type, game.id):
        raise each.fault
    write_atomically(file, data)
