"""Choosing whose mistakes to go through, and through whose eyes to read."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from boardgames_qt.app.review.study import Study
from boardgames_qt.app.widgets.style import named
from boardgames_qt.core.log import EVERYTHING
from boardgames_qt.core.messages import Wording
from boardgames_qt.tabletop.language import tr

Spoil = Callable[[Callable[[], object]], None]
"""Does something that could show an unfinished game's cards, once the reader has agreed."""


class SeatPicker(QComboBox):
    changed = Signal()

    def __init__(self, study: Study, words: Wording) -> None:
        super().__init__()
        named(self, spoken=tr("Whose mistakes"))
        self._study = study
        self.addItems([tr("by anyone"), *(words.tr("by {seat}", seat=seat) for seat in range(len(words.players)))])
        self.setCurrentIndex(0 if study.hunted is None else study.hunted + 1)
        self.setMaximumWidth(self.fontMetrics().horizontalAdvance("M" * 10))
        self.currentIndexChanged.connect(self._pick)

    def _pick(self, number: int) -> None:
        self._study.hunted = number - 1 if number else None
        self.changed.emit()


class ViewerPicker(QComboBox):
    changed = Signal()

    def __init__(self, study: Study, words: Wording, spoil: Spoil) -> None:
        super().__init__()
        named(self, spoken=tr("Point of view"))
        self._study, self._spoil = study, spoil
        seats = range(len(study.match.seats))
        self._viewers = [EVERYTHING, *seats, None]
        self.addItem(tr("Everything shown"))
        self.addItems([words.tr("As {seat} saw it", seat=seat) for seat in seats])
        self.addItem(tr("As an onlooker saw it"))
        self.setCurrentIndex(self._viewers.index(study.viewer))
        self.activated.connect(self._pick)

    def _pick(self, number: int) -> None:
        study, viewer = self._study, self._viewers[number]

        def look() -> None:
            study.viewer = viewer
            self.setCurrentIndex(number)
            self.changed.emit()

        self.setCurrentIndex(self._viewers.index(study.viewer))
        look() if viewer in (None, study.own_view) else self._spoil(look)
