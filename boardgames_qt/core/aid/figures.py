"""Figures in a pack, addressed by path, which the owner of a box can replace with the printed ones."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from boardgames_qt.core.aid.entries import add_up, tidy_sum
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import msg
from boardgames_qt.core.packs import Pack
from boardgames_qt.core.provenance import is_confirmed

Figure = int | str | tuple[int, ...] | tuple[tuple[int, ...], ...]
LIMIT = 9999


def figure_at(pack: Pack, path: str) -> Any:
    """A path is fields, ids and indexes joined by dots: `areas.items.fremont.awards.0`.

    Components that are printed alike have their ids joined by commas. The first is read, and all are written.
    """
    found: Any = pack
    for name in (step.partition(",")[0] for step in path.split(".")):
        if isinstance(found, tuple):
            found = found[int(name)] if name.isdigit() else next(item for item in found if item.id == name)
        else:
            found = found[name] if isinstance(found, Mapping) else getattr(found, name)
    return found


def is_printed(pack: Pack, path: str) -> bool:
    """Whether the figure is from the printed game, by our sources or by the owner's word."""
    return is_confirmed(pack, path) or figure_at(pack, path.partition(".")[0]).source == "printed"


def confirm(data: Any, path: str, figure: Figure, *, printed: bool = True) -> None:
    """Write the owner's figure into a pack's plain data, or put back a stand-in."""
    try:
        for *way, last in product(*(step.split(",") for step in path.split("."))):
            found = data
            for name in way:
                found = found[_slot(found, name)]
            found[_slot(found, last)] = _listed(figure)
    except (LookupError, ValueError, TypeError):
        raise UserError(msg("The pack has no place for {field}.", field=path)) from None
    others = set(data.get("confirmed", ())) - {path}
    data["confirmed"] = sorted(others | {path} if printed else others)


def _listed(figure: object) -> object:
    return list(map(_listed, figure)) if isinstance(figure, tuple) else figure


def _slot(container: Any, name: str) -> int | str:
    if not isinstance(container, Sequence):
        return name
    return int(name) if name.isdigit() else [item["id"] for item in container].index(name)


def parse_figure(typed: str, like: Figure) -> Figure:
    """What the owner typed, as the same kind of thing as the figure it replaces.

    >>> parse_figure("1 1, 3 2", like=((2, 1),))
    ((1, 1), (3, 2))
    """
    if isinstance(like, str):
        return typed.strip()
    if isinstance(like, int):
        return add_up(typed, -LIMIT, LIMIT)
    numbers = tuple(add_up(tidy_sum(part), -LIMIT, LIMIT) for part in re.split(r"[\s,、，/／]+", typed.strip()))
    if like and isinstance(row := like[0], tuple):
        return tuple(numbers[at : at + len(row)] for at in range(0, len(numbers), len(row)))
    return numbers


def as_typed(figure: Figure) -> str:
    return " ".join(map(as_typed, figure)) if isinstance(figure, tuple) else str(figure)
