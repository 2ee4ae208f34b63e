"""Pack files: reading them with all their faults, and writing them."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from boardgames_qt.core.errors import PackError, UserError, excerpt
from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import Message, Verbatim, msg
from boardgames_qt.core.pack_lines import line_of, on_line
from boardgames_qt.core.pack_maps import MAPS, Data, Finding, findings, map_count, with_map
from boardgames_qt.core.packs import Pack, build_pack, fault, parse_toml, steps
from boardgames_qt.games import GAMES
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.files import in_file, read_text, write_atomically

HEADER = "# Written by My box, which keeps no comments.\n"
MOST_LISTED, MOST_PLACED = 200, 10
"""Of a file's faults: how many are listed, and how many of those with their lines."""


class PackFile:
    """A file's text, for the given game or for the one it names. Raises PackError unless it is TOML."""

    def __init__(self, path: Path, game: Game[Any, Any] | None = None, text: str | None = None) -> None:
        self.path, self.text = path, ""
        try:
            self.text = read_text(path) if text is None else text
            self.data = parse_toml(self.text)
        except UserError as error:
            raise PackError(in_file(path, error.message)) from None
        if (found := game or GAMES.get(str(self.data.get("game")))) is None:
            unknown = fault("game", msg("It must be one of: {allowed}.", allowed=tuple(GAMES)))
            raise PackError(in_file(path, self._placed(unknown.message, "game")))
        self.game: Game[Any, Any] = found

    def faults(self) -> Iterator[Message]:
        found = findings(self.data, self.game.engine.pack_type, self.game.id)
        for number, each in enumerate(islice(found, MOST_LISTED)):
            said = self._named(each)
            yield self._placed(said, each.field) if number < MOST_PLACED else said

    def packs(self) -> list[Pack]:
        """One for each map. Raises PackError with the first fault's component, field, cause and line."""
        for first in self.faults():
            raise PackError(in_file(self.path, first))
        kind = self.game.engine.pack_type
        return [build_pack(with_map(self.data, each), kind, self.game.id) for each in range(map_count(self.data))]

    def _named(self, finding: Finding) -> Message:
        found: Any = self.data
        name = None
        for step in steps(finding.field):
            try:
                found = found[step]
            except (LookupError, TypeError):
                break
            if isinstance(step, int) and isinstance(found, dict):
                name = found.get("name") or found.get("id") or name
        said = fault(finding.field, finding.fault.cause).message
        return msg("{component}, {fault}", component=Verbatim(excerpt(name)), fault=said) if name else said

    def _placed(self, said: Message, field: str) -> Message:
        line = line_of(field, self.text)
        return on_line(said, self.text, line) if line else said


def read_pack(path: Path, game: Game[Any, Any] | None = None) -> Pack:
    """With its first map."""
    return PackFile(path, game).packs()[0]


def export_pack(game: Game[Any, Any], path: Path) -> None:
    """Write the shipped pack, comments and all."""
    write_atomically(path, pack_path(game.id).read_bytes())


def as_toml(data: Data) -> str:
    """With a component to a line."""
    lines = _section("", {key: value for key, value in data.items() if key != MAPS})
    for other in data.get(MAPS, ()):
        lines += ["", f"[[{MAPS}]]", *_section(f"{MAPS}.", other)]
    return HEADER + "\n".join(lines) + "\n"


def _section(prefix: str, data: Data) -> list[str]:
    lines = [_field(key, value) for key, value in data.items() if not isinstance(value, dict)]
    for name, table in data.items():
        if isinstance(table, dict):
            lines += ["", f"[{prefix}{name}]", *(_field(key, value) for key, value in table.items())]
    return lines


def _field(key: str, value: object) -> str:
    if isinstance(value, list) and any(not isinstance(each, int) for each in value):
        return f"{key} = [\n" + "".join(f"    {_value(each)},\n" for each in value) + "]"
    return f"{key} = {_value(value)}"


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")
