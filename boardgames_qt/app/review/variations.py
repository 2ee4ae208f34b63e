"""The tree of a record's variations, with their names and results."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from boardgames_qt.app.desk.menus import Menus
from boardgames_qt.app.desk.players import wording_of
from boardgames_qt.app.review.study import Study
from boardgames_qt.app.widgets.questions import confirm
from boardgames_qt.app.widgets.style import column, label, named, row, tool_button
from boardgames_qt.bots.analysis.chances import has_rivals
from boardgames_qt.bots.analysis.report import Analysis
from boardgames_qt.bots.analysis.sentences import share
from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.steps import Choice
from boardgames_qt.storage.lines import MAIN, Lines
from boardgames_qt.storage.record_format import Variation
from boardgames_qt.tabletop.language import tr

LINE = Qt.ItemDataRole.UserRole
LONGEST_NAME = 80


def name_of(lines: Lines, variation: Variation) -> str:
    """Until it is given one, its first move."""
    if variation.name:
        return excerpt(variation.name, LONGEST_NAME)
    try:
        match = lines.match(variation.id)
    except UserError:
        return tr("Variation {line}", line=variation.id)
    before = match.state_at(variation.index)
    if variation.moves and isinstance(step := before.step, Choice):
        view = before.seen_by(step.actor(before))
        return wording_of(match).say(step.describe(view, match.entries[variation.index].move))
    return tr("Variation {line}", line=variation.id)


class Variations(QWidget):
    picked = Signal(int, int)
    """With a line, and the place in it to go to."""
    edited = Signal()

    def __init__(self, study: Study, menus: Menus) -> None:
        super().__init__()
        self._study = study
        self._items: dict[int, QTreeWidgetItem] = {}
        self._shown: object = None
        self.tree = named(QTreeWidget(columnCount=3), "findings", spoken=tr("Variations"))
        self.tree.setHeaderLabels(["", tr("From move"), tr("Result")])
        self.tree.setIndentation(14)
        self.tree.setRootIsDecorated(False)
        self.tree.setItemsExpandable(False)
        self.tree.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.itemClicked.connect(self._pick)
        self.tree.itemActivated.connect(self._pick)
        self.tree.itemChanged.connect(self._take_name)
        self._advice = label(
            tr("Try another move, or click one of the best lines, to begin a variation."), "small", wrap=True
        )
        tools = (tool_button(menus.actions[name]) for name in ("rename_variation", "delete_variation"))
        self.setLayout(column(self.tree, self._advice, row(*tools, None, spacing=0), spacing=2))

    def follow(self, analysis: Analysis) -> None:
        """Any line's analysis will do, since they share their findings."""
        lines = self._study.lines
        shown = lines.record.variations, self._study.line, self.isVisible() and len(analysis.findings)
        if shown == self._shown or not self.isVisible() or self.tree.state() == QTreeWidget.State.EditingState:
            return
        self._shown = shown
        with QSignalBlocker(self.tree):
            self.tree.clear()
            self._items = {
                MAIN: QTreeWidgetItem(self.tree, [tr("The game as played"), "", self._result(MAIN, analysis)])
            }
            self._items[MAIN].setData(0, LINE, MAIN)
            waiting = sorted(lines.variations.values(), key=lambda each: (each.index, each.id))
            for each in waiting:
                cells = [name_of(lines, each), str(each.index), self._result(each.id, analysis)]
                item = self._items[each.id] = QTreeWidgetItem(self._items.get(each.parent, self._items[MAIN]), cells)
                item.setData(0, LINE, each.id)
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            self.tree.expandAll()
            self.tree.setCurrentItem(self._items[self._study.line])
        self._advice.setVisible(not waiting)

    def rename(self) -> None:
        self.tree.editItem(self._items[self._study.line])

    def ask_delete(self) -> None:
        lines = self._study.lines
        variation = lines.variations[self._study.line]

        def delete() -> None:
            self.picked.emit(variation.parent, variation.index)
            lines.delete(variation.id)
            self.edited.emit()

        detail = tr("Its notes, and the variations that branch from it, go too.")
        confirm(self, tr("Delete this variation?"), detail, tr("Delete"), delete)

    def _result(self, line: int, analysis: Analysis) -> str:
        """How it ended or, if it has not, the chance that it leaves to the seat that left the game as played."""
        study = self._study
        try:
            match = study.lines.match(line)
        except UserError:
            return tr("Cannot be played")
        words, rivals = wording_of(match), has_rivals(match.game.id, len(match.seats))
        if result := match.state.outcome:
            if rivals:
                return (
                    words.tr("{seat} won", seat=result.winners[0]) if len(result.winners) == 1 else tr("A shared win")
                )
            return tr("Won") if result.winners else tr("Lost")
        chances = Analysis(match, analysis.findings).chances.get(len(match.entries))
        if not chances or study.hides_analysis:
            return tr("Unfinished")
        seat = match.state_at(study.lines.parting(line, len(match.entries))).actor if line != MAIN else study.own_view
        seat = seat if isinstance(seat, int) else 0
        return words.tr("{seat}: {chance}", seat=seat, chance=share(chances[seat])) if rivals else share(chances[0])

    def _pick(self, item: QTreeWidgetItem) -> None:
        study, line = self._study, item.data(0, LINE)
        if line != study.line:
            variation = study.lines.variations.get(line)
            self.picked.emit(line, variation.index + 1 if variation else study.lines.parting(study.line, study.index))

    def _take_name(self, item: QTreeWidgetItem) -> None:
        self._study.lines.rename(item.data(0, LINE), excerpt(item.text(0), LONGEST_NAME))
        self._shown = None
        self.edited.emit()
