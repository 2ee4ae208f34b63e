"""How the editor says whose a component is."""

from collections import Counter

from PySide6.QtGui import QIcon

from boardgames_qt.core.messages import msg
from boardgames_qt.core.packs import Pack
from boardgames_qt.core.provenance import Source, source_of
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import say, tr
from boardgames_qt.tabletop.paint import qicon

MARKS = {
    Source.PRINTED: ("check", theme.MUTED, msg("As in the printed game")),
    Source.OWN: ("check", theme.ACCENT, msg("From your box")),
    Source.OURS: ("pencil", theme.MUTED, msg("Our stand-in: compare it with your box")),
}


def mark_of(pack: Pack, unit: str, *, faulty: bool = False) -> tuple[QIcon, str]:
    return mark(source_of(pack, unit), faulty=faulty)


def mark(source: Source, *, faulty: bool = False) -> tuple[QIcon, str]:
    name, colour, words = MARKS[source]
    return qicon("triangle-alert", theme.COSTLY) if faulty else qicon(name, colour), say(words)


def least_sure(counts: Counter[Source]) -> Source:
    return next((each for each in (Source.OURS, Source.OWN) if counts[each]), Source.PRINTED)


def in_figures(counts: Counter[Source]) -> str:
    parts = (
        (Source.PRINTED, tr("{count} printed", count=counts[Source.PRINTED])),
        (Source.OWN, tr("{count} yours", count=counts[Source.OWN])),
        (Source.OURS, tr("{count} still ours", count=counts[Source.OURS])),
    )
    return tr(", ").join(words for source, words in parts if counts[source])
