"""Choosing which line of a game to read, and through whose eyes."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from boardgames_qt.app.review.study import Study
from boardgames_qt.app.widgets.questions import confirm
from boardgames_qt.app.widgets.style import named
from boardgames_qt.core.log import EVERYTHING
from boardgames_qt.core.messages import Wording
from boardgames_qt.storage.lines import MAIN
from boardgames_qt.tabletop.language import tr

Spoil = Callable[[Callable[[], object]], None]
"""Does something that could show an unfinished game's cards, once the reader has agreed."""


class LinePicker(QComboBox):
    picked = Signal(int, int)
    """With a line, and the place in it to go to."""
    deleted = Signal()

    def __init__(self, study: Study) -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        named(self, spoken=tr("Line"))
        self._study = study
        self.activated.connect(self._pick)

    def follow(self) -> None:
        variations = self._study.lines.variations
        self.clear()
        self.addItem(tr("The game as played"), MAIN)
        for each in variations.values():
            self.addItem(tr("Variation {line}, from move {number}", line=each.id, number=each.index), each.id)
        self.setCurrentIndex(self.findData(self._study.line))
        self.setVisible(bool(variations))

    def ask_delete(self, parent: QWidget) -> None:
        lines = self._study.lines
        variation = lines.variations[self._study.line]

        def delete() -> None:
            self.picked.emit(variation.parent, variation.index)
            lines.delete(variation.id)
            self.deleted.emit()

        detail = tr("Its notes, and the variations that branch from it, go too.")
        confirm(parent, tr("Delete this variation?"), detail, tr("Delete"), delete)

    def _pick(self) -> None:
        study, line = self._study, self.currentData()
        parting = study.lines.variations.get(line) or study.lines.variations.get(study.line)
        self.picked.emit(line, parting.index + (line != MAIN) if parting else study.index)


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
