"""Figures in a pack, addressed by path, which the owner of a box can replace with the printed ones."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from boardgames_qt.core.aid.entries import add_up, tidy_sum
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import msg
from boardgames_qt.core.packs import Pack

Figure = int | str | tuple[int, ...]
LIMIT = 9999


def figure_at(pack: Pack, path: str) -> Any:
    """A path is fields, ids and indexes joined by dots: `areas.items.fremont.awards.0`."""
    found: Any = pack
    for name in path.split("."):
        if isinstance(found, tuple):
            found = found[int(name)] if name.isdigit() else next(item for item in found if item.id == name)
        else:
            found = found[name] if isinstance(found, Mapping) else getattr(found, name)
    return found


def is_printed(pack: Pack, path: str) -> bool:
    """Whether the figure is from the printed game, by our sources or by the owner's word."""
    return path in pack.confirmed or figure_at(pack, path.partition(".")[0]).source == "printed"


def confirm(data: Any, path: str, figure: Figure) -> None:
    """Write the owner's figure into a pack's plain data."""
    *way, last = path.split(".")
    found = data
    try:
        for name in way:
            found = found[_slot(found, name)]
        found[_slot(found, last)] = list(figure) if isinstance(figure, tuple) else figure
    except (LookupError, ValueError, TypeError):
        raise UserError(msg("The pack has no place for {field}.", field=path)) from None
    data["confirmed"] = sorted({*data.get("confirmed", ()), path})


def _slot(container: Any, name: str) -> int | str:
    if not isinstance(container, Sequence):
        return name
    return int(name) if name.isdigit() else [item["id"] for item in container].index(name)


def parse_figure(typed: str, like: Figure) -> Figure:
    """What the owner typed, as the same kind of thing as the figure it replaces."""
    if isinstance(like, str):
        return typed.strip()
    if isinstance(like, int):
        return add_up(typed, -LIMIT, LIMIT)
    return tuple(add_up(tidy_sum(part), -LIMIT, LIMIT) for part in re.split(r"[\s,、，/／]+", typed.strip()))
