"""The .bgpack file, a zip of a pack and its pictures, and the folder that pictures are kept in."""

import io
import zlib
from contextlib import suppress
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from boardgames_qt.core.errors import PackError, UserError
from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg
from boardgames_qt.core.pack_maps import Data, map_count, with_map
from boardgames_qt.data import picture_path
from boardgames_qt.storage.files import MAX_BYTES, cause_of, in_file, missing, text_of, write_atomically
from boardgames_qt.storage.own_box import own_path
from boardgames_qt.storage.packs import PackFile, as_toml

SUFFIX = ".bgpack"
TEXT = "pack.toml"
PICTURE_BYTES = 2_000_000
GIFT_BYTES = 30_000_000


def keep_picture(jpeg: bytes) -> str:
    """Returns its name. Raises OSError."""
    write_atomically(picture_path(name := _name_of(jpeg)), jpeg)
    return name


def write_gift(path: Path, data: Data) -> None:
    """A picture that is gone is left out. Raises OSError."""
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as gift:
        gift.writestr(TEXT, as_toml(data))
        for name in _pictures(data):
            if not missing(picture_path(name)):
                gift.writestr(f"pictures/{name}", picture_path(name).read_bytes())
    write_atomically(path, file.getvalue())


def open_pack_file(path: Path, game: Game[Any, Any] | None = None) -> PackFile:
    """A .bgpack or a plain pack. Raises PackError."""
    if path.suffix.lower() != SUFFIX:
        return PackFile(path, game)
    try:
        text = text_of(_member(path, TEXT, MAX_BYTES) or b"")
        if not text:
            raise UserError(msg("It holds no pack."))
    except UserError as error:
        raise PackError(in_file(path, error.message)) from None
    return PackFile(path, game, text)


def take_in(file: PackFile) -> Path:
    """The plain file to play from: for a .bgpack, a copy among the user's own. Raises PackError."""
    file.packs()
    if file.path.suffix.lower() != SUFFIX:
        return file.path.resolve()
    try:
        for name in _pictures(file.data):
            if jpeg := _member(file.path, f"pictures/{name}", PICTURE_BYTES):
                if len(jpeg) > PICTURE_BYTES or _name_of(jpeg) != name:
                    raise UserError(msg("A picture in it is damaged, or larger than the limit of 2 MB."))
                keep_picture(jpeg)
        with suppress(PackError):
            if PackFile(own_path(file.game.id), file.game).data == file.data:
                return own_path(file.game.id)
        text = file.text.encode()
        stem = own_path(file.game.id).with_name(f"{file.game.id}-{blake2b(text, digest_size=4).hexdigest()}")
        copies = (Path(f"{stem}{f'-{number}' * (number > 1)}.toml") for number in count(1))
        copy = next(each for each in copies if missing(each) or each.read_bytes() == text)
        write_atomically(copy, text)
    except (UserError, OSError) as error:
        raise PackError(in_file(file.path, cause_of(error))) from None
    return copy


def _member(path: Path, name: str, limit: int) -> bytes | None:
    """No more than a byte past the limit is unpacked."""
    try:
        if not path.is_file() and path.exists():
            raise UserError(msg("It is not a file."))
        if path.stat().st_size > GIFT_BYTES:
            raise UserError(msg("It is larger than the limit of {size} MB.", size=GIFT_BYTES // 10**6))
        with ZipFile(path) as gift:
            if name not in gift.namelist():
                return None
            with gift.open(name) as member:
                return member.read(limit + 1)
    except OSError as error:
        raise UserError(cause_of(error)) from None
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise UserError(msg("It is damaged, or is not a pack from My box.")) from None


def _pictures(data: Data) -> list[str]:
    return sorted({with_map(data, each).get("backdrop", "") for each in range(map_count(data))} - {""})


def _name_of(jpeg: bytes) -> str:
    return f"{blake2b(jpeg, digest_size=16).hexdigest()}.jpg"
