"""The rulebook's pages as rich text. Its Markdown has paragraphs, lists, tables, pictures, bold and italics."""

import re
from collections.abc import Iterable, Sequence
from html import escape

from boardgames_qt.app.rulebook.glossary import Term
from boardgames_qt.app.rulebook.text import PICTURE, Section
from boardgames_qt.tabletop.language import LANGUAGES, language, tr
from boardgames_qt.tabletop.theme import ACCENT, COSTLY, LINE, MUTED, RAISED

_ITEM = re.compile(r"^(?:- |\d\. )", re.MULTILINE)

STYLE = f"""
    h1 {{ font-size: x-large; margin-bottom: 10px; }}
    h2 {{ font-size: large; margin-top: 18px; }}
    p, li {{ line-height: 145%; }}
    p, ul, ol, table {{ margin-top: 10px; margin-bottom: 10px; }}
    li {{ margin-bottom: 4px; }}
    b {{ color: {COSTLY}; }}
    a {{ color: {ACCENT}; text-decoration: none; font-weight: bold; }}
    table {{ border-collapse: collapse; }}
    th {{ background: {RAISED}; color: {MUTED}; }}
    td, th {{ padding: 7px 10px; border-bottom: 1px solid {LINE}; }}
    .picture {{ line-height: 100%; margin-top: 14px; margin-bottom: 0; }}
    .caption {{ color: {MUTED}; line-height: 125%; margin: 2px 30px 18px 30px; }}
    .aside {{ color: {MUTED}; }}
"""


def page(section: Section) -> str:
    return f"<h1>{escape(section.title)}</h1>" + "".join(map(_block, section.text.strip().split("\n\n")))


def glossary_page(terms: Iterable[Term]) -> str:
    return f"<h1>{tr('Glossary')}</h1>{_terms(terms)}"


def results_page(terms: Sequence[Term], passages: Sequence[tuple[Section, str]]) -> str:
    if not terms and not passages:
        return f"<p class=aside>{tr('Nothing matches. Try a shorter word, in English or Japanese.')}</p>"
    found = (
        f'<p><a href="{section.topic}">{escape(section.title)}</a><br>{_inline(passage)}</p>'
        for section, passage in passages
    )
    return "".join(
        [
            glossary_page(terms) if terms else "",
            f"<h1>{tr('In the rules')}</h1>" if passages else "",
            *found,
        ]
    )


def _terms(terms: Iterable[Term]) -> str:
    """The reader's own language comes first, in bold."""
    way = -1 if language() == "ja" else 1
    rows = ((*(term.english, term.japanese)[::way], term.meaning) for term in terms)
    cells = ([f"<b>{escape(own)}</b>", escape(other), escape(meaning)] for own, other, meaning in rows)
    return _table([*[*LANGUAGES.values()][::way], tr("What it is")], cells, ("22%", "22%", "56%"))


def _block(text: str) -> str:
    if picture := PICTURE.fullmatch(text):
        caption, name = picture.groups()
        return (
            f'<p class=picture align=center><img src="{name}" alt="{escape(caption)}"></p>'
            f"<p class=caption align=center>{_inline(caption)}</p>"
        )
    if text.startswith("|"):
        head, _, *rows = ([_inline(cell) for cell in line.strip("|").split("|")] for line in text.splitlines())
        return _table(head, rows)
    if _ITEM.match(text):
        tag = "ul" if text.startswith("-") else "ol"
        return f"<{tag}>" + "".join(f"<li>{_inline(item)}</li>" for item in _ITEM.split(text)[1:]) + f"</{tag}>"
    return f"<p>{_inline(text)}</p>"


def _table(head: Sequence[str], rows: Iterable[Sequence[str]], widths: Sequence[str] = ()) -> str:
    top = "".join(
        f"<th align=left {f'width={widths[place]}' if widths else ''}>{cell}</th>" for place, cell in enumerate(head)
    )
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f"<table width=100% cellspacing=0><tr>{top}</tr>{body}</table>"


def _inline(text: str) -> str:
    """Italics, which the typeface lacks, are grey."""
    bold = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(" ".join(text.split()), quote=False))
    return re.sub(r"\*(.+?)\*", r"<span class=aside>\1</span>", bold)
