"""Where in a pack's text something is wrong, for someone who edits it by hand."""

import re
import unicodedata
from typing import Any

from boardgames_qt.core.errors import excerpt
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.pack_faults import spelt_out
from boardgames_qt.core.packs import steps

_STRAIGHT = str.maketrans("“”„‘’−、「」", '"""\'\'-,""')
_STRINGS_AND_COMMENTS = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'|#.*""")
_MARK = "\ue000"
LONGEST_SEARCHED = 200_000
"""Finding a field's line takes a slow parser, so it is not done in longer files."""


def on_line(cause: Message, text: str, number: int) -> Message:
    line = text.split("\n")[number - 1]
    return msg("{cause} See line {number}: {line}", cause=cause, number=number, line=excerpt(line, 120))


def of_syntax(detail: str, text: str) -> Message:
    """From tomllib's account of it."""
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", detail, re.DOTALL)
    if found is None:
        return msg("It is not valid TOML: {detail}", detail=excerpt(detail, 200))
    number = int(found[2])
    code = _STRINGS_AND_COMMENTS.sub("", text.split("\n")[number - 1].rstrip("\r"))
    stray = re.search(r"[^\t -~]", code)
    cause = _stray(stray[0]) if stray else msg("{detail}.", detail=excerpt(found[1], 200))
    return on_line(msg("It is not valid TOML: {detail}", detail=cause), text, number)


def _stray(character: str) -> Message:
    meant = unicodedata.normalize("NFKC", character.translate(_STRAIGHT))
    if meant != character and meant.isascii():
        return msg("{character} must be typed as a plain “{meant}”.", character=spelt_out(character), meant=meant)
    return msg("{character} may stand only between quotes.", character=spelt_out(character))


def line_of(field: str, text: str) -> int | None:
    """Where a field's value is written, found by changing it and seeing which line changes."""
    import tomlkit
    from tomlkit.exceptions import TOMLKitError
    from tomlkit.items import AoT, Table

    if len(text) > LONGEST_SEARCHED or _MARK in text:
        return None
    try:
        *way, last = steps(field)
        holder: Any = tomlkit.parse(text)
        document = holder
        for step in way:
            holder = holder[step]
        if isinstance(holder[last], Table):
            holder[last].comment(_MARK)
        elif not isinstance(holder[last], AoT):
            holder[last] = _MARK
        before, found, _ = tomlkit.dumps(document).partition(_MARK)
    except (TOMLKitError, LookupError, ValueError, TypeError, RecursionError):
        return None
    return min(before.count("\n"), text.count("\n")) + 1 if found else None
