"""Which game the general pad is for, and how that is scored."""

import re
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QWidget

from boardgames_qt.app.aid.fields import Blank
from boardgames_qt.app.widgets.style import button, column, label, named, restyle
from boardgames_qt.app.widgets.wrapping import Wrapping
from boardgames_qt.core.aid.any_game import MOST_CATEGORIES, SCORINGS, Pad
from boardgames_qt.core.moves import plain
from boardgames_qt.storage.sittings import EarlierPads
from boardgames_qt.tabletop.language import say, tr

LONGEST = 80
RECENT = 4


class PadForm(QWidget):
    def __init__(self, pad: Pad, keep: Callable[[Pad], None]) -> None:
        super().__init__()
        self._pad, self._keep, self._earlier = pad, keep, EarlierPads()
        self.title = named(Blank(longest=LONGEST, hint=tr("The game's name")), spoken=tr("The game's name"))
        completer = QCompleter(self._earlier.titles, self.title)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.activated.connect(self._name)
        self.title.setCompleter(completer)
        self.title.editingFinished.connect(lambda: self._name(self.title.text()))
        hint = tr("Empty, to score by rounds")
        self.categories = named(
            Blank(longest=MOST_CATEGORIES * LONGEST, hint=hint), spoken=tr("Categories, with commas between")
        )
        self.categories.editingFinished.connect(self._categorise)
        self.problem, recent, ways = label(style="warning", wrap=True), Wrapping(), Wrapping()
        for title in self._earlier.titles[:RECENT]:
            recent.addWidget(button(title[:20], partial(self._name, title)))
        self.scorings = {way: button(say(text), partial(self._change, scoring=way)) for way, text in SCORINGS.items()}
        for each in self.scorings.values():
            ways.addWidget(each)
        asides = (
            label(tr("Categories, with commas between"), "aside"),
            label(tr("This is remembered for each game."), "aside"),
        )
        parts = self.title, recent, ways, asides[0], self.categories, asides[1], self.problem
        self.setLayout(column(label(tr("What are you playing?"), "heading"), *parts, None, spacing=12))
        self._change()

    def _name(self, typed: str) -> None:
        title = " ".join(typed.split())
        if title != self._pad.title:
            known = self._earlier.pad(title) if plain(title) != plain(self._pad.title) else None
            self._pad = known or replace(self._pad, title=title)
            self._change()

    def _categorise(self) -> None:
        names = tuple(filter(None, (" ".join(part.split()) for part in re.split("[,、，]", self.categories.text()))))
        if len(names) > MOST_CATEGORIES or any(len(name) > LONGEST for name in names):
            self.problem.setText(
                tr(
                    "There can be {count} categories, of up to {length} characters each.",
                    count=MOST_CATEGORIES,
                    length=LONGEST,
                )
            )
        else:
            self._pad = self._pad.with_categories(names)
            self._change()

    def _change(self, **changes: object) -> None:
        pad = self._pad = replace(self._pad, **changes)
        self.title.settle(pad.title)
        self.categories.settle(", ".join(pad.categories))
        self.problem.clear()
        for way, each in self.scorings.items():
            restyle(each, "lit" if way == pad.scoring else "")
        self._keep(pad)
