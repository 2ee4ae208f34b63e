"""Choosing, naming, adding and removing a pack's maps."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QWidget

from boardgames_qt.app.box.bench import Bench
from boardgames_qt.app.box.fields import one_line
from boardgames_qt.app.desk.pack_names import map_name
from boardgames_qt.app.widgets.questions import confirm_loss
from boardgames_qt.app.widgets.style import column, icon_button, label, named, row
from boardgames_qt.core.messages import Verbatim, msg
from boardgames_qt.core.pack_maps import MOST_MAPS, Data, map_count, with_map
from boardgames_qt.tabletop.box import Atlas
from boardgames_qt.tabletop.language import tr


class Maps(QWidget):
    def __init__(self, bench: Bench, atlas: Atlas[Any]) -> None:
        super().__init__()
        self._bench, self._atlas = bench, atlas
        self.choice = named(QComboBox(), spoken=tr("Map"))
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.activated.connect(self._turn_to)
        self.name = named(QLineEdit(maxLength=80, placeholderText=tr("The map's name")), spoken=tr("The map's name"))
        self.name.textEdited.connect(lambda text: bench.set(("map_name",), one_line(text), typing=True))
        self.menu, self._title = QMenu(self), label(tr("Map"))
        self._more = icon_button("plus", tr("Add a map"), self._offer)
        self._less = icon_button("trash-2", tr("Remove this map"), self._ask_remove)
        line = row(self._title, self.choice, self._less, self._more, spacing=4)
        for each in (self._title, self.choice):
            line.setStretchFactor(each, 1)
        self.setLayout(column(line, self.name, spacing=4))

    def follow(self) -> None:
        draft, game = self._bench.draft, self._bench.game
        count = map_count(draft.data)
        self.choice.clear()
        self.choice.addItems([map_name(game, with_map(draft.data, at).get("map_name", ""), at) for at in range(count)])
        self.choice.setCurrentIndex(draft.map)
        if one_line(self.name.text()) != draft.pack.map_name:
            self.name.setText(self._bench.words.text(draft.pack.map_name))
            self.name.setCursorPosition(0)
        self._more.setEnabled(count < MOST_MAPS)
        self._title.setHidden(count > 1)
        for each in (self.choice, self._less):
            each.setVisible(count > 1)

    def _turn_to(self, number: int) -> None:
        self._bench.draft.turn_to(number)
        self._bench.touch()

    def _offer(self) -> None:
        bench = self._bench
        self.menu.clear()
        starts = self._atlas.beginnings(bench.sheet(), bench.draft.tried(lambda data: None))
        for text, tables in {msg("A copy of this map"): {}, **starts}.items():
            self.menu.addAction(bench.words.say(text), partial(self._add, tables))
        self.menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def _add(self, differences: Data) -> None:
        """Nobody has seen the printed one, so all that it begins with is a stand-in."""
        bench, own = self._bench, self._bench.draft.kind.MAP_TABLES
        flat = bench.draft.tried(
            lambda data: data.update({"map_name": "", "backdrop": "", "confirmed": []} | differences)
        )
        flat["confirmed"] += [path for path in bench.pack.confirmed if path.partition(".")[0] not in own]
        for table in own:
            flat[table]["source"] = "stand-in"
        bench.draft.add_map(flat)
        bench.place = (self._atlas.tables[0],)
        bench.touch()
        self.follow()
        self.name.setFocus()
        self.name.selectAll()

    def _ask_remove(self) -> None:
        question = tr("Remove “{name}”, and all that was entered for it?", name=Verbatim(self.choice.currentText()))
        confirm_loss(
            self, question, tr("You can undo this only until you leave My box."), tr("Remove this map"), self._remove
        )

    def _remove(self) -> None:
        self._bench.draft.remove_map()
        self._bench.touch()
