"""One person's assessed games of one kind, added up."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from math import sqrt
from statistics import fmean, stdev
from typing import Generic, NamedTuple, TypeVar

from boardgames_qt.progress.assessments import Account, Assessment, Slip
from boardgames_qt.storage.index import Listing
from boardgames_qt.storage.roster import Who, who_sat

K = TypeVar("K", bound=Hashable)
FEW_GAMES = 10
FEWEST_FOR_A_TREND = 6
FEW_EXAMPLES = 3
STUDENT = {1: 12.71, 2: 4.30, 3: 3.18, 4: 2.78}
"""Standard errors in half a 95% interval, by degrees of freedom. From five on a series is within 1%."""


class Outing(NamedTuple):
    listing: Listing
    account: Account

    @property
    def loss_per_turn(self) -> float:
        return self.account.loss / max(1, self.account.turns)


class Example(NamedTuple):
    listing: Listing
    slip: Slip


class Cost(NamedTuple, Generic[K]):
    key: K
    share: float
    """Of all that the mistakes gave away."""
    examples: list[Example]
    """The costliest first."""


class Estimate(NamedTuple):
    mean: float
    margin: float | None
    """Of a 95% interval, or None from a single game."""


class Insights:
    def __init__(self, assessed: Iterable[tuple[Listing, Assessment]], player: Who) -> None:
        self.outings: list[Outing] = []
        """The earliest first."""
        self.examples: list[Example] = []
        once = {listing.play: (listing, found) for listing, found in assessed if not listing.details.ignored}
        for listing, found in sorted(once.values(), key=lambda each: (each[0].played, each[0].saved)):
            for seat, (who, account) in enumerate(zip(who_sat(listing.seats), found.accounts, strict=False)):
                if who == player and seat not in listing.shared:
                    self.outings.append(Outing(listing, account))
                    self.examples += [Example(listing, each) for each in found.slips if each.verdict.seat == seat]
        self.examples.sort(key=lambda each: -each.slip.verdict.loss)

    def loss_per_turn(self) -> Estimate:
        return _estimate([each.loss_per_turn for each in self.outings])

    def wins(self) -> float:
        return sum(each.account.win for each in self.outings)

    def wins_without_luck(self) -> Estimate:
        """As a share of the games: each result, less what its draws and rolls were worth.

        The margin allows for one more win and one more loss, or a short run of either would look certain.
        """
        results = [each.account.win - each.account.luck for each in self.outings]
        margin = _estimate([*results, 0, 1]).margin if len(results) > 1 else None
        return Estimate(min(1, max(0, fmean(results))), margin)

    def trend(self) -> int | None:
        """-1 if the later half of the games surely gave less away, 1 if more, 0 if neither, or None with too few."""
        losses, half = [each.loss_per_turn for each in self.outings], len(self.outings) // 2
        if len(losses) < FEWEST_FOR_A_TREND:
            return None
        earlier, later = _estimate(losses[:half]), _estimate(losses[half:])
        change, doubt = later.mean - earlier.mean, sqrt((earlier.margin or 0) ** 2 + (later.margin or 0) ** 2)
        return (change > doubt) - (change < -doubt)

    def costs(self, key: Callable[[Slip], K]) -> list[Cost[K]]:
        """The costliest first."""
        groups: dict[K, list[Example]] = defaultdict(list)
        for example in self.examples:
            groups[key(example.slip)].append(example)
        total = sum(each.slip.verdict.loss for each in self.examples) or 1
        found = (
            Cost(name, sum(each.slip.verdict.loss for each in group) / total, group) for name, group in groups.items()
        )
        return sorted(found, key=lambda each: -each.share)


def _estimate(figures: list[float]) -> Estimate:
    if not (freedom := len(figures) - 1):
        return Estimate(figures[0], None)
    errors = STUDENT.get(freedom, 1.96 + 2.4 / freedom + 3 / freedom**2)
    return Estimate(fmean(figures), errors * stdev(figures) / sqrt(len(figures)))
