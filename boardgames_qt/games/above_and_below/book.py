"""The encounter book as the rules know it: choices, thresholds and rewards. Its prose is in `stories`."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames_qt.core.packs import Id, Named, Part

RECRUIT = "recruit"
"""As a reward's villager: the cheapest one waiting to be trained."""
FAILED = -1
"""In place of a threshold, for what follows when none is reached."""

Setting = Literal[
    "water", "crystal", "fungus", "ruin", "camp", "chasm", "den", "forge", "bridge", "ice", "mine", "tunnel"
]
Line = tuple[str, int, int]
"""Where a reward is written: the encounter, the choice's number from 1, and the threshold."""


class Reward(Part, frozen=True, omit_defaults=True):
    """What a line of the book gives, or takes."""

    coins: Annotated[int, Meta(ge=-20, le=20)] = 0
    reputation: Annotated[int, Meta(ge=-9, le=9)] = 0
    items: Annotated[tuple[Id, ...], Meta(max_length=4)] = ()
    either: Annotated[tuple[Id, ...], Meta(max_length=3)] = ()
    """The player picks one of these."""
    villager: Id | None = None
    caves: Annotated[int, Meta(ge=0, le=2)] = 0
    injury: bool = False
    then: Id | None = None
    """The encounter that follows."""

    def within(self, known: Container[str | None]) -> "Reward":
        items, either = (tuple(item for item in each if item in known) for each in (self.items, self.either))
        return replace(self, items=items, either=either, villager=self.villager if self.villager in known else None)


NOTHING = Reward()


class Tier(Part, frozen=True):
    needs: Annotated[int, Meta(ge=0, le=12)]
    """Lanterns. With 0 no dice are rolled."""
    gives: Reward = NOTHING


class Approach(Named, frozen=True, omit_defaults=True):
    """One of an encounter's choices."""

    tiers: Annotated[tuple[Tier, ...], Meta(min_length=1, max_length=3)]
    failure: Reward = NOTHING
    fee: Annotated[int, Meta(ge=0, le=9)] = 0
    helped_by: Id | None = None
    """A tool, which adds a lantern for each explorer who has it, or an item, which adds two if the village owns one."""

    @property
    def thresholds(self) -> tuple[int, ...]:
        return tuple(tier.needs for tier in self.tiers)

    def within(self, known: Container[str | None]) -> "Approach":
        """Without the items and villagers that are not among these."""
        tiers = tuple(Tier(tier.needs, tier.gives.within(known)) for tier in self.tiers)
        helped_by = self.helped_by if self.helped_by in known else None
        return replace(self, tiers=tiers, failure=self.failure.within(known), helped_by=helped_by)


class Encounter(Named, frozen=True, omit_defaults=True):
    setting: Setting
    choices: Annotated[tuple[Approach, ...], Meta(min_length=1, max_length=3)]
    sequel: bool = False
    """Whether it is reached only from another encounter."""

    def sealed(self) -> "Encounter":
        """The page as the explorer reads it, with no reward on it."""
        choices = tuple(
            replace(choice, tiers=tuple(map(Tier, choice.thresholds)), failure=NOTHING) for choice in self.choices
        )
        return replace(self, choices=choices)


def wins_cave(reached: int | None, *, has_cave: bool, leads_on: bool) -> bool:
    """The cave goes to the first success of an exploration, unless all that it did was to walk on to another page."""
    return reached is not None and not has_cave and bool(reached or not leads_on)


def lines(encounters: Iterable[Encounter]) -> Iterator[tuple[Line, Reward]]:
    for encounter in encounters:
        for number, choice in enumerate(encounter.choices, 1):
            for tier in choice.tiers:
                yield (encounter.id, number, tier.needs), tier.gives
            yield (encounter.id, number, FAILED), choice.failure


class Prizes(Struct, frozen=True):
    """What each threshold gives somewhere in the book, in an order that says nothing of where."""

    pools: dict[int, tuple[Reward, ...]]

    @classmethod
    def of(cls, written: Iterable[tuple[Line, Reward]]) -> "Prizes":
        pools = defaultdict(list)
        for (_, _, threshold), reward in written:
            pools[threshold].append(reward)
        return cls({threshold: tuple(sorted(pools[threshold], key=repr)) for threshold in sorted(pools)})

    def sample(self, wanted: Sequence[Line], rng: Random) -> list[Reward]:
        draws = {threshold: rng.choices(pool, k=len(pool)) for threshold, pool in self.pools.items()}
        return [draws[threshold].pop() for _, _, threshold in wanted]
