"""A game's glossary, and the terms of it that a translation fails to use."""

import re
import tomllib
from functools import cache

from boardgames_qt.data import TRANSLATIONS


@cache
def terms(game):
    """Each term in English and Japanese."""
    return list(tomllib.loads((TRANSLATIONS / "glossary" / f"{game}.toml").read_text("utf-8")).values())


def terms_missed(game, english, japanese):
    """The terms that the English uses, in the singular or the plural, and the Japanese does not."""
    text = " ".join(english.split())
    return [term for source, term in terms(game) if _either_number(source).search(text) and term not in japanese]


@cache
def _either_number(term):
    pattern = re.sub("(?<![aeiou])(y|ies)$", "(y|ies)", re.escape(term))
    return re.compile(rf"\b{pattern}(s|es)?(?!\w)", re.IGNORECASE)
