"""The user's settings, each declared once here and kept in one JSON file."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import plain
from boardgames_qt.data import FOLDERS
from boardgames_qt.storage.files import in_file, missing, read_text, write_atomically

FORMAT = 1
FileName = Annotated[str, Meta(pattern=r"^[^\x00]+\Z")]


class Settings(Struct, frozen=True):
    language: Literal["system", "en", "ja"] = "system"
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    text_size: Literal["normal", "large", "larger"] = "normal"
    reduce_motion: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 80
    mute: bool = False
    ambience: bool = True
    always_ask: bool = False
    """Stop at every pause in which a person could cut in, not only where it matters."""
    phones_address: str = ""
    """This computer's address that phones last joined at."""
    overlays: tuple[str, ...] = ()
    """Those switched on, each as `game.overlay`."""
    seats: dict[str, tuple[Seat, ...]] = {}
    """By game, who played last."""
    aid_seats: dict[str, tuple[Seat, ...]] = {}
    """The same, for the table aid."""
    group: tuple[Seat, ...] = ()
    """Tonight's people, in their order round the table."""
    group_chosen: float = 0
    """When, in seconds since 1970."""
    packs: dict[str, tuple[FileName, ...]] = {}
    """By game, the pack files that have been chosen before."""
    last_packs: dict[str, tuple[str, Annotated[int, Meta(ge=0)]]] = {}
    """By game, the file last played with, or none for ours, and the number of its map."""
    opened: tuple[FileName, ...] = ()
    """Games kept outside the library that have been opened."""


def settings_path() -> Path:
    return FOLDERS.user_config_path / "settings.json"


def load_settings() -> tuple[Settings, Message | None]:
    """The settings, and any fault in the file. A faulty value falls back to its default, and the others stand."""
    try:
        stored = _stored()
    except UserError as error:
        return Settings(), in_file(settings_path(), error.message)
    values, problem = {}, None
    for field in msgspec.structs.fields(Settings):
        if field.name in stored:
            value = stored[field.name]
            try:
                values[field.name] = msgspec.convert(plain(value) if isinstance(value, str) else value, field.type)
            except msgspec.ValidationError:
                cause = msg(
                    "“{key}” cannot be “{value}”, so its default is used.", key=field.name, value=excerpt(value)
                )
                problem = in_file(settings_path(), cause)
    return Settings(**values), problem


def save_settings(**changes: object) -> None:
    """Change these settings in the file, keeping what other windows and later versions put there. Raises OSError."""
    path = settings_path()
    try:
        stored = _stored()
    except UserError:
        if path.is_file():
            path.open().close()  # a file that is only out of reach is not damaged
        path.replace(path.with_suffix(".damaged.json"))
        stored = {}
    write_atomically(path, msgspec.json.format(msgspec.json.encode({"format": FORMAT, **stored, **changes})) + b"\n")


def _stored() -> dict[str, Any]:
    if missing(settings_path()):
        return {}
    try:
        return msgspec.json.decode(read_text(settings_path()), type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise UserError(msg("It is damaged, or is not JSON: {detail}", detail=excerpt(error, 200))) from None
