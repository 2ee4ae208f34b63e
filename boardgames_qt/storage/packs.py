"""Pack files that owners of a box export, correct and play with."""

from pathlib import Path
from typing import Any

from boardgames_qt.core.errors import PackError, UserError
from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg
from boardgames_qt.core.pack_faults import line_of, on_line
from boardgames_qt.core.packs import Pack, build_pack, fault, parse_toml
from boardgames_qt.games import GAMES
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.files import in_file, read_text, write_atomically


def read_pack(path: Path, game: Game[Any, Any] | None = None) -> Pack:
    """The pack in a file, for the given game or for the one it names. Raises PackError with field, line and cause."""
    text = ""
    try:
        data = parse_toml(text := read_text(path))
        game = game or GAMES.get(str(data.get("game")))
        if game is None:
            raise fault("game", msg("It must be one of: {allowed}.", allowed=tuple(GAMES)))
        pack: Pack = build_pack(data, game.engine.pack_type, game.id)
    except UserError as error:
        line = line_of(error.field, text) if isinstance(error, PackError) and error.field else None
        raise PackError(in_file(path, on_line(error.message, text, line) if line else error.message)) from None
    return pack


def export_pack(game: Game[Any, Any], path: Path) -> None:
    """Write the shipped pack, comments and all."""
    write_atomically(path, pack_path(game.id).read_bytes())
