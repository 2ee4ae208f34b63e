"""Where someone is in the library."""

from dataclasses import dataclass, field

from boardgames_qt.storage.roster import Who
from boardgames_qt.storage.statistics import Filter


@dataclass
class Sifting:
    open: bool = False
    player: Who | None = None
    result: str = ""
    role: str = ""
    noted: bool = False
    blundered: bool = False


@dataclass
class Bookmark:
    """Kept apart from the widgets, so that it outlives a change of language and a visit to a game."""

    tab: str = "games"
    search: str = ""
    game: str = ""
    sorting: tuple[int, bool] = (1, True)
    chosen: list[bytes] = field(default_factory=list)
    sifting: Sifting = field(default_factory=Sifting)
    counted: Filter = field(default_factory=Filter)
