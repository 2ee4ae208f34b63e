"""Saving a pack while it is edited. Its file always stays playable: work that is not waits in a draft."""

from contextlib import suppress
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.core.pack_maps import Data, findings, map_count, with_map
from boardgames_qt.core.packs import examine
from boardgames_qt.data import FOLDERS
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.files import missing, write_atomically
from boardgames_qt.storage.packs import HEADER, PackFile, as_toml


def draft_path(path: Path) -> Path:
    return FOLDERS.user_data_path / "packs" / "drafts" / f"{blake2b(bytes(path), digest_size=8).hexdigest()}.toml"


class Autosave:
    def __init__(self, path: Path, game: Game[Any, Any]) -> None:
        """Raises PackError if what is there has not the shape of a pack."""
        self.path, self._draft = path, draft_path(path)
        source = next(each for each in (self._draft, path, pack_path(game.id)) if not missing(each))
        file, kind = PackFile(source, game), game.engine.pack_type
        self.data = file.data
        if any(each.field.startswith("maps") and not each.map for each in findings(self.data, kind, game.id)) or any(
            examine(with_map(self.data, each), kind, game.id)[0] is None for each in range(map_count(self.data))
        ):
            file.packs()
        behind = source == self._draft and not missing(path) and path.stat().st_mtime > source.stat().st_mtime
        self._known = None if behind else self._contents()
        """The file as it was last seen. Anything else in it is someone's work, and is not overwritten."""

    def save(self, data: Data, *, playable: bool) -> None:
        """Raises OSError."""
        text = as_toml(data).encode()
        if not playable:
            write_atomically(self._draft, text)
            return
        found = self._contents()
        if found and (found != self._known or not found.startswith(HEADER.encode())):
            names = (self.path.with_name(f"{self.path.name}.{number}.bak") for number in count(1))
            write_atomically(next(filter(missing, names)), found)
        write_atomically(self.path, text)
        self._known = text
        self._draft.unlink(missing_ok=True)

    def _contents(self) -> bytes:
        with suppress(OSError):
            return self.path.read_bytes()
        return b""
