"""Choosing, naming, adding and removing a pack's maps."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QWidget

from boardgames_qt.app.box.bench import Bench
from boardgames_qt.app.desk.pack_names import map_name
from boardgames_qt.app.widgets.style import icon_button, label, named, row
from boardgames_qt.core.messages import msg
from boardgames_qt.core.pack_maps import MOST_MAPS, Data, map_count, with_map
from boardgames_qt.tabletop.box import Atlas
from boardgames_qt.tabletop.language import tr


class Maps(QWidget):
    def __init__(self, bench: Bench, atlas: Atlas[Any]) -> None:
        super().__init__()
        self._bench, self._atlas = bench, atlas
        self.choice = named(QComboBox(insertPolicy=QComboBox.InsertPolicy.NoInsert), spoken=tr("Map"))
        self._name = QLineEdit(maxLength=80)
        self.choice.setLineEdit(self._name)
        self.choice.setCompleter(None)  # type: ignore[arg-type]
        self.choice.setStyleSheet("QLineEdit { padding: 0; border: none; background: transparent }")
        self.choice.activated.connect(self._turn_to)
        self._name.textEdited.connect(lambda text: bench.set(("map_name",), text.strip(), typing=True))
        self.menu = QMenu(self)
        self._more = icon_button("plus", tr("Add a map"), self._offer)
        self._less = icon_button("trash-2", tr("Remove this map"), self._remove)
        line = row(label(tr("Map")), self.choice, self._more, self._less, spacing=4)
        line.setStretchFactor(self.choice, 1)
        self.setLayout(line)

    def follow(self) -> None:
        draft, game, typing = self._bench.draft, self._bench.game, self.choice.hasFocus()
        count, typed = map_count(draft.data), self._name.text()
        names = [map_name(game, with_map(draft.data, at).get("map_name", ""), at) for at in range(count)]
        if not (typing and count == self.choice.count() and typed.strip() == draft.pack.map_name):
            self.choice.clear()
            self.choice.addItems(names)
            self.choice.setCurrentIndex(draft.map)
        self._more.setEnabled(count < MOST_MAPS)
        self._less.setVisible(count > 1)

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
        self.choice.setFocus()
        self._name.selectAll()

    def _remove(self) -> None:
        self._bench.draft.remove_map()
        self._bench.touch()
