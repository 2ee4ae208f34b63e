"""One evening with the aid: who is playing, what has been entered, and undo."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

from boardgames_qt.core.aid.entries import Changes, apply, notation, values_after
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.sheet import FINISHED
from boardgames_qt.core.aid.tools import Aid, Tool
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Seat
from boardgames_qt.core.packs import Pack
from boardgames_qt.core.results import Result


class Answer(NamedTuple):
    """A printed figure given after this many entries. It changes the pack, and is undone like an entry."""

    entries: int
    path: str
    before: Pack
    after: Pack


class Sitting:
    def __init__(
        self,
        game: Game[Any, Any],
        aid: Aid[Any],
        seats: Sequence[Seat],
        pack: Pack,
        seed: int,
        entries: Sequence[str] = (),
        carried: str = "",
    ) -> None:
        """`carried` is an entry that comes before the first and cannot be undone: what the last session left."""
        game.parse_options(len(seats), {}, pack)
        self.game, self.aid, self.seats, self.pack, self.seed = game, aid, tuple(seats), pack, seed
        self.entries, self.carried = list(entries), carried
        self.undone: list[str | Answer] = []
        self._answers: list[Answer] = []
        self._values = self._after(self.entries)

    @property
    def can_undo(self) -> bool:
        return bool(self.entries or self._answers)

    def with_entries(self, entries: Sequence[str]) -> "Sitting":
        return Sitting(self.game, self.aid, self.seats, self.pack, self.seed, entries, self.carried)

    def history(self) -> Iterator[Page[Any]]:
        """An empty page before any entry and after each, to be read before the next is taken."""
        values = self._after(())
        page = Page(self.pack, len(self.seats), values, self.seed)
        yield page
        for number, entry in enumerate(self.entries, 1):
            apply(values, entry, number)
            yield page

    def page(
        self,
        fill: Callable[[Page[Any]], None],
        *,
        revising: bool = False,
        mistyped: Collection[str] = (),
        viewer: int | None = None,
    ) -> Page[Any]:
        page = Page(
            self.pack, len(self.seats), self._values, self.seed, revising=revising, mistyped=mistyped, viewer=viewer
        )
        fill(page)
        return page

    def tools(self) -> list[Tool[Any]]:
        """Those that are on offer now."""
        page = self.page(lambda page: None)
        return [tool for tool in self.aid.tools() if tool.offered(page)]

    def legacy(self) -> str:
        """What the next session carries."""
        return notation({key: self._values[key] for key in self.aid.carried if key in self._values})

    def so_far(self) -> str:
        """All the values, as one entry."""
        return notation(self._values)

    def _after(self, entries: Sequence[str]) -> dict[str, str]:
        return values_after(entries, self.carried)

    def result(self) -> Result | None:
        """What the score sheet says, once it has been recorded."""
        return self.page(self.aid.score).outcome if FINISHED in self._values else None

    def latest_tool(self) -> Tool[Any] | None:
        """The tool in which the last entry was made. Tools share keys, so a key's namesake comes first."""
        if not self.entries:
            return None
        before = self.with_entries(self.entries[:-1])
        tools = sorted(self.aid.tools(), key=lambda tool: not self.entries[-1].startswith(f"{tool.id}."))
        return next((tool for tool in tools if before.page(tool.fill).blocks != self.page(tool.fill).blocks), None)

    def enter(self, changes: Changes) -> bool:
        """False if it changes nothing, and so is not an entry."""
        values = dict(self._values)
        if changes:
            apply(values, notation(changes), len(self.entries) + 1)
        if values == self._values:
            return False
        self.entries.append(notation(changes))
        self._values = values
        self.undone.clear()
        return True

    def answer(self, path: str, pack: Pack) -> None:
        """Go on with a pack that has the owner's figure at this path."""
        self._answers.append(Answer(len(self.entries), path, self.pack, pack))
        self.pack = pack
        self.undone.clear()

    def undo(self) -> str | Answer:
        if self._answers and self._answers[-1].entries == len(self.entries):
            self.pack = self._answers[-1].before
            self.undone.append(self._answers.pop())
        else:
            self.undone.append(self.entries.pop())
            self._values = self._after(self.entries)
        return self.undone[-1]

    def redo(self) -> str | Answer:
        step = self.undone.pop()
        if isinstance(step, Answer):
            self._answers.append(step)
            self.pack = step.after
        else:
            self.entries.append(step)
            self._values = self._after(self.entries)
        return step
