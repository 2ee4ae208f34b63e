"""English. A source sentence is its own translation, but for its plural forms, which translations/*_en.ts hold.

Those files are read here and not through Qt, so that the commands and the rules' errors need none.
"""

from functools import cache

from boardgames_qt.data import TRANSLATIONS


def english(source: str, n: int = -1) -> str:
    return source if n < 0 else _plurals().get(source, (source, source))[n != 1]


@cache
def _plurals() -> dict[str, tuple[str, ...]]:
    from xml.etree.ElementTree import parse

    messages = (message for path in TRANSLATIONS.glob("*_en.ts") for message in parse(path).iter("message"))
    return {
        message.findtext("source", ""): tuple(form.text or "" for form in message.iter("numerusform"))
        for message in messages
    }
