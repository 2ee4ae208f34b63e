"""What a device may send. Anything else closes its connection. `resources/phone/types.js` has what it is sent."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

LONGEST = 4096
"""Of a message, in bytes."""
Short = Annotated[str, Meta(max_length=200)]
Number = Annotated[int, Meta(ge=0, le=100_000)]
Keys = Annotated[tuple[Short, ...], Meta(max_length=16)]
Language = Literal["en", "ja"]


class _Said(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Said, frozen=True):
    key: Short
    """The end of the link: the party's key, or a guest's token."""
    token: Short
    lang: Language


class Speak(_Said, frozen=True):
    lang: Language


class Join(_Said, frozen=True):
    seat: Number | None
    name: Short


class Do(_Said, frozen=True):
    offer: Short
    action: Number


class Aim(_Said, frozen=True):
    """For what the board shows while a piece is held, or once an action is picked."""

    offer: Short
    piece: Short
    action: Number | None


class Inspect(_Said, frozen=True):
    keys: Keys
    """Uppermost first."""
    held: Short


class Focus(_Said, frozen=True):
    seat: Number


class Open(_Said, frozen=True):
    pile: Short


class Moves(_Said, frozen=True):
    pass


class Rules(_Said, frozen=True):
    topic: Short


class Tool(_Said, frozen=True):
    tool: Short


class Enter(_Said, frozen=True):
    field: Short
    typed: Short


class Press(_Said, frozen=True):
    act: Short


class Ping(_Said, frozen=True):
    pass


Said = Hello | Speak | Join | Do | Aim | Inspect | Focus | Open | Moves | Rules | Tool | Enter | Press | Ping
DECODER = msgspec.json.Decoder(Said)
