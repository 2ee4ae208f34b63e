"""Plays, wins and scores, counted from the library's listings."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from typing import NamedTuple, TypeVar

from boardgames_qt.core.messages import percent
from boardgames_qt.core.options import RANDOM, OneOf, Option
from boardgames_qt.storage.index import Listing
from boardgames_qt.storage.roster import Who, who_sat

K = TypeVar("K", bound=Hashable)
SETTINGS = frozenset({"physical", "human", "bot"})


class Showing(NamedTuple):
    """One seat in one finished game."""

    listing: Listing
    seat: int
    who: Who
    won: bool
    score: float | None
    """None in a team's game, and where no scores were kept."""


@dataclass(frozen=True)
class Filter:
    game: str = ""
    """A listing's `subject`."""
    player: Who | None = None
    settings: frozenset[str] = SETTINGS
    options: Mapping[str, str] = field(default_factory=dict)

    def admits(self, listing: Listing) -> bool:
        return (
            self.game in ("", listing.subject)
            and listing.setting in self.settings
            and all(listing.options.get(key) == (value,) for key, value in self.options.items())
        )


@dataclass
class Tally:
    plays: int = 0
    wins: int = 0
    scores: list[float] = field(default_factory=list)

    @property
    def rate(self) -> Fraction:
        return Fraction(self.wins, self.plays or 1)

    @property
    def percentage(self) -> str:
        return percent(self.rate) if self.plays else ""


def showings(listings: Iterable[Listing], wanted: Filter) -> list[Showing]:
    """Oldest first. A game that is in two files counts once, and a seat that was shared counts for nobody."""
    found, plays = [], {listing.play: listing for listing in listings}
    for listing in sorted(plays.values(), key=lambda listing: (listing.played, listing.saved)):
        if listing.winners is not None and not listing.details.ignored and wanted.admits(listing):
            scores = listing.points
            for seat, player in enumerate(who_sat(listing.seats)):
                if wanted.player in (None, player) and seat not in listing.shared:
                    found.append(
                        Showing(listing, seat, player, seat in listing.winners, scores[seat] if scores else None)
                    )
    return found


def tally(found: Iterable[Showing], key: Callable[[Showing], K | None]) -> dict[K, Tally]:
    """By key, leaving out None. A game counts once under a key, as a win if any of its seats there won."""
    tallies: dict[K, Tally] = defaultdict(Tally)
    counted: dict[tuple[K, bytes], bool] = {}
    for showing in found:
        if (group := key(showing)) is None:
            continue
        total, play = tallies[group], (group, showing.listing.file)
        won_already = counted.get(play)
        total.plays += won_already is None
        total.wins += showing.won and not won_already
        counted[play] = showing.won or bool(won_already)
        if showing.score is not None:
            total.scores.append(showing.score)
    return dict(tallies)


def value_of(option: Option, showing: Showing) -> str | None:
    """What the table or that seat played with, if it is known."""
    values = showing.listing.options.get(option.key, ())
    if isinstance(option, OneOf):
        return values[0] if values and values[0] in map(str, option.values) else None
    return values[showing.seat] if showing.seat < len(values) and values[showing.seat] != RANDOM else None


def by_month(found: Sequence[Showing]) -> dict[int, Tally]:
    """Months are numbered from January of year 0."""

    def month(showing: Showing) -> int:
        day = date.fromtimestamp(showing.listing.played)
        return day.year * 12 + day.month - 1

    return tally(found, month)
