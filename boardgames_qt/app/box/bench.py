"""What all the editor's pages work on: the draft, its words, its problems and its file."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_qt.core.editing.cells import Cells, called
from boardgames_qt.core.editing.changes import clear_unused
from boardgames_qt.core.editing.draft import Draft
from boardgames_qt.core.editing.schema import Group, Node, Pick, Several, get, put, schema_of
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import Message, Wording, msg
from boardgames_qt.core.pack_maps import Data, Finding, with_map
from boardgames_qt.core.packs import Pack, Way, steps
from boardgames_qt.core.provenance import units
from boardgames_qt.storage.files import cause_of, in_file
from boardgames_qt.storage.pack_drafts import Autosave
from boardgames_qt.tabletop.box import Sheet
from boardgames_qt.tabletop.language import LANGUAGES, language, tr, wording
from boardgames_qt.views import box_of

SAVE_MS = 400


class Problem(NamedTuple):
    map: int
    way: Way
    where: str
    cause: str


class Bench(QObject):
    """It outlives the screen, which a change of language replaces."""

    edited = Signal()
    """A value has changed. It comes once the handler that changed it has returned, as the next does."""
    reshaped = Signal()
    """Forms and lists need making again."""
    notice = Signal(object)

    def __init__(self, game: Game[Any, Any], path: Path) -> None:
        """Raises PackError if the file has not the shape of a pack."""
        super().__init__()
        self.game, self.box, self.file = game, box_of(game.id), Autosave(path, game)
        kind = game.engine.pack_type
        self.draft = Draft(self.file.data, kind, schema_of(kind, self.box.labels))
        self.place: Way = ()
        """What is open."""
        self.as_table = False
        self._saved, self._reshaping = self.draft.data, False
        self._vocabulary = dict(_vocabulary(self.draft.schema))
        self._telling, self._saving = QTimer(self, singleShot=True), QTimer(self, singleShot=True, interval=SAVE_MS)
        self._telling.timeout.connect(self._tell)
        self._saving.timeout.connect(self.save)

    @property
    def pack(self) -> Pack:
        return self.draft.pack

    @property
    def words(self) -> Wording:
        return self.wordings(self.pack)[0]

    @property
    def cells(self) -> Cells:
        return Cells(self.pack, self.wordings(self.pack))

    @property
    def unsaved(self) -> bool:
        return self.draft.data != self._saved

    def wordings(self, pack: Pack) -> list[Wording]:
        """The current language's first."""
        names = {**self._vocabulary, **pack.names}
        return [wording(self.game.id, names, code=code) for code in sorted(LANGUAGES, key=language().__ne__)]

    def sheet(self, number: int = 0, pack: Pack | None = None) -> Sheet[Any]:
        return Sheet(pack or self.pack, self.draft.schema, self.wordings(pack or self.pack)[0], number)

    def set(self, way: Way, value: Any, *, typing: bool = False) -> None:
        """Typing leaves the form as it is."""

        def alter(data: Data) -> None:
            put(self.draft.schema, data, way, value)
            clear_unused(self.draft.schema.at(way[:3]), get(self.draft.schema, data, way[:3]))

        if value != self.draft.get(way):
            self.change(way, alter, typing=way if typing else None)

    def change(self, way: Way, alter: Callable[[Data], object], *, typing: object = None) -> bool:
        try:
            self.draft.change(way, alter, typing=typing)
        except UserError as error:
            self.notice.emit(Message("{cause}", (("cause", self.words.say(error.message)),)))
            return False
        self.touch(reshaping=typing is None)
        return True

    def touch(self, *, reshaping: bool = True) -> None:
        """After changing the draft directly."""
        self._reshaping |= reshaping
        self._telling.start()
        self._saving.start()

    def save(self) -> None:
        if self.unsaved:
            try:
                self.file.save(self.draft.data, playable=not self.draft.findings)
            except OSError as error:
                self.notice.emit(msg("It could not be saved. {cause}", cause=in_file(self.file.path, cause_of(error))))
            else:
                self._saved = self.draft.data

    def _tell(self) -> None:
        reshaping, self._reshaping = self._reshaping, False
        if reshaping:
            self.reshaped.emit()
        self.edited.emit()

    def units(self) -> dict[str, Way]:
        """In the order of the tables, each with where it is edited."""
        found: dict[str, Way] = {}
        for name, table in self.pack.tables().items():
            for index, unit in enumerate(units(name, table)):
                found[unit] = (name, "items", index) if unit.count(".") == 2 else (name,)
        return found

    def title(self, way: Way, pack: Pack | None = None) -> str:
        """Of a table, or of the innermost component on the way that has a name."""
        part: Any = pack or self.pack
        words, found = self.wordings(part)[0], ""
        with suppress(LookupError, AttributeError, TypeError):
            for at, step in enumerate(way):
                part = part[step] if isinstance(step, int) else getattr(part, step)
                if at == 0:
                    found = words.text(part.title)
                elif isinstance(step, int) and (name := called(part)):
                    found = words.say(name)
                elif at == 2 and isinstance(part, tuple) and all(isinstance(end, str) for end in part):
                    found = " – ".join(map(words.name, part))
                elif at == 2 and isinstance(step, int):
                    found = tr("{table}, number {number}", table=found, number=step + 1)
        return found

    def problems(self) -> list[Problem]:
        draft = self.draft
        flats = {number: with_map(draft.data, number) for number in {each.map for each in draft.findings}}
        packs = {number: self.pack if number == draft.map else draft.read(flat) for number, flat in flats.items()}
        return [self._problem(each, flats[each.map], packs[each.map]) for each in draft.findings]

    def _problem(self, finding: Finding, flat: Data, pack: Pack) -> Problem:
        if finding.fault.field.partition(".")[0] in pack.FIXED_TABLES:  # only in a file that was edited by hand
            return Problem(finding.map, (), finding.fault.field, self.wordings(pack)[0].say(finding.fault.cause))
        words, node, way, field = self.wordings(pack)[0], self.draft.schema.at(()), list[str | int](), ""
        with suppress(LookupError):
            for step in steps(finding.fault.field):
                node = node.child(step)
                way.append(step)
                field = words.say(node.label.text) if isinstance(step, str) and node.label.text else field
        cause = words.say(finding.fault.cause)
        if isinstance(node, Pick) and get(self.draft.schema, flat, tuple(way)) not in Cells(pack, [words]).options(
            node
        ):
            cause = tr("Choose one.")
        where = " · ".join(filter(None, (self.title(tuple(way), pack), field)))
        return Problem(finding.map, tuple(way), where, cause)


def _vocabulary(node: Node) -> Iterator[tuple[str, str]]:
    """So that a cause which quotes a word of the file shows its label."""
    yield from ((word, text.source) for word, text in node.label.words.items() if not text.args)
    if isinstance(node, Group | Several):
        for inner in node.fields.values() if isinstance(node, Group) else [node.item]:
            yield from _vocabulary(inner)
