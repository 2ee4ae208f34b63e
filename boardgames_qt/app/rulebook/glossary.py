"""A game's components and terms in both languages, each with what it means."""

import re
import tomllib
from typing import NamedTuple

from boardgames_qt.app.rulebook.text import sections
from boardgames_qt.app.widgets.search import spellings
from boardgames_qt.core.packs import Named, Pack
from boardgames_qt.data import TRANSLATIONS
from boardgames_qt.games import GAMES
from boardgames_qt.tabletop.language import language, tr, wording


class Term(NamedTuple):
    english: str
    japanese: str
    meaning: str


def glossary(game: str, pack: Pack) -> list[Term]:
    """The pack's components, then the glossary's other terms, each explained by its passage of the rulebook."""
    english, japanese, words = (wording(game, pack.names, code=code) for code in ("en", "ja", language()))
    cards = GAMES[game].engine.aid.cards
    described = cards(pack) if cards else {}
    book = sections(game, language())
    passages = [passage for section in book for passage in section.passages()]

    def explained(in_english: str, in_japanese: str) -> str:
        """By the passage that has the term in bold, or opens the section named for it, or else first uses it."""
        term = re.escape(in_japanese) if language() == "ja" else rf"\b{re.escape(in_english)}(s|es|d|ed|ing)?\b"
        plain, bold = [(each, each) for each in passages], rf"\*\*{term}\*\*"
        titled = [(section.title, section.passages()[0]) for section in book]
        ways = ((f"^{bold}", plain), (bold, plain), (f"^{term}$", titled), (rf"\*\*{term}", plain), (term, plain))
        found = (text for form, among in ways for name, text in among if re.search(form, name, re.IGNORECASE))
        text = re.sub(f"^{bold}(: |：)", "", next(found, ""), flags=re.IGNORECASE).replace("**", "")
        return text[:1].upper() + text[1:]

    found = {}
    for path, part in pack.parts():
        if isinstance(part, Named) and described.get(part.id, True):
            names = english.text(part.name), japanese.text(part.name)
            meaning = described.get(part.id)
            text = words.say(meaning) if meaning else words.text(getattr(part, "text", ""))
            owned = any(part.id in re.split("[.,]", figure) for figure in pack.confirmed)
            if text and not owned and getattr(getattr(pack, path.partition(".")[0]), "source", "") == "stand-in":
                text = tr("{text} (Our stand-in: your printed one may differ.)", text=text)
            found[names[0].casefold()] = Term(*names, text or explained(*names))
    for names in tomllib.loads((TRANSLATIONS / "glossary" / f"{game}.toml").read_text("utf-8")).values():
        found.setdefault(names[0].casefold(), Term(names[0], names[1], explained(*names)))
    return sorted(found.values(), key=lambda term: spellings(term.japanese if language() == "ja" else term.english)[-1])
