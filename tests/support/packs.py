"""Shipped packs as an owner might change them."""

import re

from boardgames_qt.core.packs import build_pack, parse_toml
from boardgames_qt.shipped import pack_path


def edited_pack(game, change):
    """After `change` has altered the pack's plain data in place."""
    data = parse_toml(pack_path(game.id).read_text("utf-8"))
    change(data)
    return build_pack(data, game.engine.pack_type, game.id)


def retyped_pack(game, *changes):
    """After each `(old, new)` in its text, where `old` is a string or a compiled pattern."""
    text = pack_path(game.id).read_text("utf-8")
    for old, new in changes:
        text, count = re.subn(re.escape(old) if isinstance(old, str) else old, new, text)
        assert count, old
    return build_pack(parse_toml(text), game.engine.pack_type, game.id)
