"""One evening with the aid: who is playing, what has been entered, and undo."""

from collections.abc import Callable, Sequence
from typing import Any

from boardgames_qt.core.aid.entries import Changes, notation, values_after
from boardgames_qt.core.aid.page import FINISHED, Page
from boardgames_qt.core.aid.tools import Aid, Tool
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Seat
from boardgames_qt.core.packs import Pack
from boardgames_qt.core.results import Result


class Sitting:
    def __init__(
        self,
        game: Game[Any, Any],
        aid: Aid[Any],
        seats: Sequence[Seat],
        pack: Pack,
        seed: int,
        entries: Sequence[str] = (),
    ) -> None:
        game.parse_options(len(seats), {}, pack)
        self.game, self.aid, self.seats, self.pack, self.seed = game, aid, tuple(seats), pack, seed
        self.entries = list(entries)
        self.undone: list[str] = []
        self._values = values_after(self.entries)

    def page(self, fill: Callable[[Page[Any]], None], *, revising: bool = False) -> Page[Any]:
        page = Page(self.pack, len(self.seats), self._values, self.seed, revising=revising)
        fill(page)
        return page

    def result(self) -> Result | None:
        """What the score sheet says, once it has been recorded."""
        return self.page(self.aid.score).outcome if FINISHED in self._values else None

    def latest_tool(self) -> Tool[Any] | None:
        """The tool in which the last entry was made. Tools share keys, so a key's namesake comes first."""
        if not self.entries:
            return None
        before = Sitting(self.game, self.aid, self.seats, self.pack, self.seed, self.entries[:-1])
        tools = sorted(self.aid.tools(), key=lambda tool: not self.entries[-1].startswith(f"{tool.id}."))
        return next((tool for tool in tools if before.page(tool.fill).blocks != self.page(tool.fill).blocks), None)

    def enter(self, changes: Changes) -> bool:
        """False if it changes nothing, and so is not an entry."""
        values = values_after([*self.entries, notation(changes)]) if changes else self._values
        if values == self._values:
            return False
        self.entries.append(notation(changes))
        self._values = values
        self.undone.clear()
        return True

    def undo(self) -> None:
        self.undone.append(self.entries.pop())
        self._values = values_after(self.entries)

    def redo(self) -> None:
        self.entries.append(self.undone.pop())
        self._values = values_after(self.entries)
