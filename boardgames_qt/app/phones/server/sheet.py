"""One device's page of the table aid: its own entries, and what everyone may read, in its language."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import Any

from boardgames_qt.app.aid.players import name_of, title_of
from boardgames_qt.app.rulebook.glossary import glossary
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.entries import Changes, add_up, notation, tidy_sum
from boardgames_qt.core.aid.sitting import Sitting
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import Message, Wording, msg
from boardgames_qt.games import GAMES
from boardgames_qt.tabletop.language import language, wording

Data = dict[str, Any]
REFERENCE = "reference"
STALE = msg("The game has moved on since then.")


class Sheet:
    def __init__(self) -> None:
        self.tool = ""
        """Empty for whichever the desktop has open."""
        self._fields: dict[str, tuple[blocks.Field, blocks.Numbers]] = {}
        self._acts: dict[str, Changes] = {}
        self._presses = 0
        self.words = Wording()

    def lay_out(self, sitting: Sitting, seat: int | None, open_tool: str) -> Data:
        names = [name_of(each, number) for number, each in enumerate(sitting.seats)]
        words = self.words = wording(sitting.game.id, sitting.pack.names, names)
        tools = {tool.id: tool for tool in sitting.tools()}
        titles = {"": words.tr("As on the desktop"), **{name: words.say(tool.title) for name, tool in tools.items()}}
        titles |= {REFERENCE: words.tr("Reference")} if sitting.game.id in GAMES else {}
        self._fields, self._acts, parts = {}, {}, list[Data]()
        wanted = self.tool or open_tool
        if wanted == REFERENCE and wanted in titles:
            terms = glossary(sitting.game.id, sitting.pack)
            way = -1 if language() == "ja" else 1
            parts = [{"kind": "terms", "key": REFERENCE, "rows": [(*term[:2][::way], term.meaning) for term in terms]}]
        else:
            page = sitting.page(tools.get(wanted, tools["score"]).fill, viewer=seat)
            for at, block in enumerate(page.blocks):
                if seat is None or page.owners.get(at, seat) == seat:
                    made = self._parts(block, seat, own=seat is not None and at in page.owners)
                    parts += ({"key": f"{wanted} {type(block).__name__} {block.key}", **part} for part in made)
        who = "" if seat is None else names[seat]
        return {
            "type": "sheet",
            "title": title_of(sitting),
            "who": who,
            "tool": self.tool,
            "tools": list(titles.items()),
            "parts": parts,
        }

    def typed(self, key: str, text: str) -> Changes:
        """Raises UserError unless it is one of this seat's fields, and can hold that."""
        if key not in self._fields:
            raise UserError(STALE)
        (field, row), text = self._fields[key], tidy_sum(text)
        value = add_up(text, row.low, row.high) if text or field.prefix else None
        return {key: f"{field.prefix}{value}" if field.prefix else text}

    def pressed(self, act: str) -> Changes:
        """A button counts once, and only while it means what it meant when it was shown."""
        if act not in self._acts:
            raise UserError(STALE)
        changes, self._acts = self._acts[act], {}
        self._presses += 1
        return changes

    def _parts(self, block: blocks.Block, seat: int | None, *, own: bool) -> Iterator[Data]:
        say = self._say
        match block:
            case blocks.Text():
                yield {"kind": "text", "style": block.style, "text": say(block.message)}
            case blocks.Prose():
                yield {
                    "kind": "text",
                    "style": "prose",
                    "text": block.versions.get(language()) or block.versions.get("en", ""),
                }
            case blocks.Numbers(per_seat=True) if seat is None:
                yield self._by_seat(block.label, [field.value if field.typed else "" for field in block.fields])
            case blocks.Numbers() if own or block.per_seat:
                field = block.fields[(seat or 0) if block.per_seat else 0]
                if not field.idle:
                    self._fields[field.key] = field, block
                    figures = {"value": field.value, "low": block.low, "high": block.high, "awaited": field.awaited}
                    yield {
                        "kind": "field",
                        "text": say(block.label),
                        "field": field.key,
                        "typed": field.typed,
                        **figures,
                    }
            case blocks.Numbers():
                yield {"kind": "text", "style": "note", "text": f"{say(block.label)}: {block.fields[0].value}"}
            case blocks.Columns(label=Message() as label):
                yield self._by_seat(label, block.cells)
            case blocks.Rows():
                yield {"kind": "table", "rows": [list(map(say, cells)) for cells in (block.header, *block.rows)]}
            case blocks.Check() if own:
                yield self._buttons(None, [blocks.Act(block.label, {block.key: not block.on}, lit=block.on)])
            case blocks.Check():
                yield {"kind": "text", "style": "plain", "text": ("☑ " if block.on else "☐ ") + say(block.label)}
            case blocks.Buttons() if own:
                yield self._buttons(block.label, block.acts)
            case blocks.Buttons() if lit := [say(act.label) for act in block.acts if act.lit]:
                yield {
                    "kind": "text",
                    "style": "note",
                    "text": ": ".join(filter(None, (say(block.label), ", ".join(lit)))),
                }
            case blocks.Ask():
                yield {
                    "kind": "text",
                    "style": "warning",
                    "text": self.words.tr("On the desktop: {question}", question=block.label),
                }
            case blocks.Dice():
                yield {"kind": "text", "style": "answer", "text": "  ".join(map(str, block.values))}

    def _by_seat(self, label: Message, cells: Sequence[blocks.Cell]) -> Data:
        return {"kind": "table", "rows": [["", *self.words.players], [self._say(label), *map(self._say, cells)]]}

    def _buttons(self, label: Message | None, acts: Sequence[blocks.Act]) -> Data:
        names = [
            blake2b(f"{self._presses} {notation(act.changes)}".encode(), digest_size=6).hexdigest() for act in acts
        ]
        self._acts |= {name: act.changes for name, act in zip(names, acts, strict=True)}
        shown = [
            {"act": name, "label": self._say(act.label), "lit": act.lit, "primary": act.primary}
            for name, act in zip(names, acts, strict=True)
        ]
        return {"kind": "buttons", "text": self._say(label), "acts": shown}

    def _say(self, cell: blocks.Cell | None) -> str:
        return blocks.said(cell, self.words)
