"""On the new-game screen: which pack and which of its maps, and whose their components are."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from boardgames_qt.app.desk.file_dialogs import ask_file
from boardgames_qt.app.desk.pack_names import map_name, name_of
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.widgets.style import named
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import Verbatim
from boardgames_qt.core.packs import Pack
from boardgames_qt.core.provenance import Source, own_figures, tally
from boardgames_qt.storage.files import missing
from boardgames_qt.storage.own_box import own_path
from boardgames_qt.storage.pack_drafts import draft_path
from boardgames_qt.storage.pack_gifts import open_pack_file, take_in
from boardgames_qt.storage.packs import PackFile
from boardgames_qt.tabletop.language import tr, wording

REMEMBERED_PACKS = 12
SHOWN_WARNINGS = 3


class Components(QObject):
    """The choice is kept in the settings as soon as it is made."""

    chosen = Signal()

    def __init__(self, game: Game[Any, Any], preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._game, self._preferences, self._parent = game, preferences, parent
        self.packs, self.maps = named(QComboBox(), spoken=tr("Components")), named(QComboBox(), spoken=tr("Map"))
        for box in (self.packs, self.maps):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.packs.activated.connect(lambda: self._choose(self.packs.currentData(), 0))
        self.maps.activated.connect(lambda number: self._choose(self.packs.currentData(), number))
        self._list()

    @property
    def path(self) -> Path:
        """The file that My box edits."""
        return Path(self.packs.currentData() or own_path(self._game.id))

    def pack(self) -> Pack:
        """Read afresh, and its maps listed. Raises PackError."""
        self.maps.clear()
        packs = PackFile(self.path, self._game).packs() if self.packs.currentData() else [self._game.shipped_pack()]
        self.maps.addItems([map_name(self._game, each.map_name, at) for at, each in enumerate(packs)])
        self.maps.setCurrentIndex(number := min(self._last()[1], len(packs) - 1))
        return packs[number]

    def add(self, path: Path) -> None:
        """Raises PackError."""
        name, known = str(take_in(open_pack_file(path, self._game))), self._preferences.settings.packs
        others = [other for other in known.get(self._game.id, ()) if other != name]
        self._preferences.change(packs={**known, self._game.id: (name, *others)[:REMEMBERED_PACKS]})
        self._choose(name, 0)

    def ask(self) -> Path | None:
        return ask_file(self._parent, tr("Components"), tr("Packs (*.bgpack *.toml)"))

    def warnings(self, pack: Pack) -> list[str]:
        found = list(map(wording(self._game.id, pack.names).say, pack.warnings()))
        if (more := len(found) - SHOWN_WARNINGS) > 0:
            found[SHOWN_WARNINGS:] = [tr("My box lists %n more.", n=more)]
        if not missing(draft_path(self.path)):
            found.append(tr("The latest changes in My box still have problems, so they are not played yet."))
        return found

    def provenance(self, pack: Pack) -> str:
        words, tables = wording(self._game.id), pack.tables()
        counts = {name: tally(pack, name) for name in tables}
        ours = [name for name in tables if counts[name][Source.OURS]]
        own = [name for name in tables if name not in ours and counts[name][Source.OWN]]
        printed = [name for name in tables if name not in ours + own and counts[name]]

        def titles(names: list[str]) -> tuple[str, ...]:
            return tuple(words.text(tables[name].title) for name in names)

        lines = [tr("As in the printed game: {parts}.", parts=titles(printed))] if printed else []
        lines += [tr("From your own box: {parts}.", parts=titles(own))] if own else []
        lines += [tr("Our stand-ins: {parts}.", parts=titles(ours))] if ours else []
        lines += (
            [tr("%n figure(s) in those are from your own box.", n=count)] if (count := own_figures(pack, ours)) else []
        )
        return "\n\n".join([*lines, tr("All art and wording are our own.")])

    def _last(self) -> tuple[str, int]:
        return self._preferences.settings.last_packs.get(self._game.id, ("", 0))

    def _choose(self, path: str, number: int) -> None:
        self._preferences.change(last_packs={**self._preferences.settings.last_packs, self._game.id: (path, number)})
        self._list()
        self.chosen.emit()

    def _list(self) -> None:
        game = self._game
        files = dict.fromkeys((str(own_path(game.id)), *self._preferences.settings.packs.get(game.id, ())))
        names = {path: self._name_in(Path(path)) for path in files if not missing(Path(path))}
        self.packs.clear()
        self.packs.addItem(wording(game.id).text(game.shipped_pack().name), "")
        for at, (path, name) in enumerate(names.items()):
            namesakes, given = list(names.values())[:at].count(name), Path(path).parent == own_path(game.id).parent
            apart = Verbatim(str(namesakes + 1) if given else Path(path).name)
            self.packs.addItem(tr("{name} ({file})", name=Verbatim(name), file=apart) if namesakes else name, path)
        self.packs.setCurrentIndex(max(0, self.packs.findData(self._last()[0])))

    def _name_in(self, path: Path) -> str:
        try:
            name = PackFile(path, self._game).data.get("name")
        except UserError:
            name = None
        return name_of(self._game, name) if name and isinstance(name, str) else path.name
