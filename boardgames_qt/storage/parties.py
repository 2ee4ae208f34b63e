"""Who plays a saved game from which device, kept so that they get their seats back after a restart."""

import secrets
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from boardgames_qt.core.errors import UserError
from boardgames_qt.data import FOLDERS
from boardgames_qt.storage.files import read_text, write_atomically

USUAL_PORT = 8627
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None that could be taken for another, since a laptop has to type the link."""
Secret = Annotated[str, Meta(pattern=f"^[{LETTERS}]{{16}}$")]


def fresh_secret() -> str:
    """79 bits."""
    return "".join(secrets.choice(LETTERS) for _ in range(16))


class Guest(Struct, frozen=True):
    seat: int | None
    """None for a spectator."""
    name: str = ""
    token: Secret = field(default_factory=fresh_secret)


class Party(Struct, frozen=True):
    key: Secret = field(default_factory=fresh_secret)
    """What a device needs in order to ask for a seat."""
    port: Annotated[int, Meta(ge=0, le=65535)] = USUAL_PORT
    guests: tuple[Guest, ...] = ()


def recall_party(game: Path) -> Party | None:
    try:
        return msgspec.json.decode(read_text(_path(game)), type=Party)
    except (UserError, msgspec.DecodeError):
        return None


def keep_party(game: Path, party: Party | None) -> None:
    """It is kept out of the record, which people pass on. If it cannot be written, devices must join again."""
    path = _path(game)
    with suppress(OSError):
        if party is None:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            write_atomically(path, msgspec.json.encode(party))


def _path(game: Path) -> Path:
    return FOLDERS.user_data_path / "phones" / f"{sha256(bytes(game.resolve())).hexdigest()[:24]}.json"
