"""A game's prose, which is a Markdown file for each language."""

import re
from functools import cache
from typing import NamedTuple

from boardgames_qt.data import RESOURCES

_HEADING = re.compile(r"^## (.+?) <!-- (\w+) -->$", re.MULTILINE)
PICTURE = re.compile(r"^!\[(.+)\]\((\w+)\)$", re.MULTILINE)
"""A line `![caption](name)`, where the name is one of the game's `PICTURES`."""


class Section(NamedTuple):
    title: str
    topic: str
    text: str

    def passages(self) -> list[str]:
        """Its paragraphs, list items and table rows, each on one line and with only its bold marks left."""
        text = re.sub(r"^\|.*\n\|-.*\n", "", PICTURE.sub("", self.text), flags=re.MULTILINE)
        parts = (" ".join(part.split()) for part in re.split(r"\n\n|\n(?=- |\d\. |\|)", text))
        bare = (re.sub(r"^(- |\d\. |\| )| \|$|(?<!\*)\*(?!\*)", "", part).replace(" | ", ": ") for part in parts)
        return [passage for passage in bare if passage]


@cache
def sections(game: str, code: str, book: str = "rules") -> tuple[Section, ...]:
    """resources/games/<id>/<book>.<language>.md, cut at each `## Title <!-- topic -->`."""
    parts = _HEADING.split((RESOURCES / "games" / game / f"{book}.{code}.md").read_text("utf-8"))[1:]
    return tuple(Section(*parts[start : start + 3]) for start in range(0, len(parts), 3))
