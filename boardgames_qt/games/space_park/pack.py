"""Space Park's components."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from boardgames_qt.core.messages import msg
from boardgames_qt.core.packs import Faults, Id, Items, Named, Pack, Part, Table, fault, require_count, require_known
from boardgames_qt.games.space_park.tokens import KINDS, NOTHING, Tokens, covers

DESTINATIONS = 7
MOST_PLAYERS = 4
MOST_BADGES = 100
FORBIDDEN = "forbidden"

Action = Literal["gather", "fuse", "draw", "control", "complete"]
Colour = Literal["cosmic", "lunar", "celestial"]
BadgeType = Literal["cosmic", "lunar", "celestial", "forbidden"]
Few = Annotated[int, Meta(ge=0, le=9)]
Count = Annotated[int, Meta(ge=1, le=99)]


class Crystals(Part, frozen=True):
    sun: Few = 0
    moon: Few = 0
    sea: Few = 0

    @property
    def tokens(self) -> Tokens:
        return self.sun, self.moon, self.sea, 0


class Goods(Crystals, frozen=True):
    passes: Few = 0

    @property
    def tokens(self) -> Tokens:
        return self.sun, self.moon, self.sea, self.passes


class Destination(Named, frozen=True):
    action: Action
    cost: Crystals = Crystals()
    gain: Goods = Goods()
    points: Few = 0


class Discount(Part, frozen=True):
    type: BadgeType
    off: Crystals


class Badge(Named, frozen=True):
    type: BadgeType
    cost: Crystals
    points: Annotated[int, Meta(ge=0, le=20)]
    gain: Goods = Goods()
    discount: Discount | None = None
    per_type: BadgeType | None = None
    """The type of badge that is worth a point more to its owner."""


class Figures(Table, frozen=True):
    sun: Count
    moon: Count
    sea: Count
    passes: Count
    start: Goods
    """What each player begins with."""
    display: Annotated[int, Meta(ge=0, le=3)]
    target: Annotated[int, Meta(ge=1, le=60)]
    rockets: tuple[Id, Id, Id]
    scout: Id

    @property
    def supply(self) -> Tokens:
        return self.sun, self.moon, self.sea, self.passes


class Rulings(Table, frozen=True):
    idle_rounds: Annotated[int, Meta(ge=1, le=40)]
    """After this many rounds in which nobody scores, the game ends."""
    haunts: dict[Colour, Id]
    """Where each type of badge sends Scout in the solo game."""


class SpaceParkPack(Pack, frozen=True):
    RESERVED = (*KINDS, "gauge", "sash")

    figures: Figures
    destinations: Items[Destination]
    badges: Items[Badge]
    rulings: Rulings

    @cached_property
    def destination(self) -> Mapping[str, Destination]:
        return {place.id: place for place in self.destinations.items}

    @cached_property
    def badge(self) -> Mapping[str, Badge]:
        return {badge.id: badge for badge in self.badges.items}

    @cached_property
    def station(self) -> str:
        return self._with_action("draw")[0]

    @cached_property
    def outpost(self) -> str:
        return self._with_action("complete")[0]

    @cached_property
    def arcade(self) -> str:
        return self._with_action("control")[0]

    def _with_action(self, action: Action) -> list[str]:
        return [place.id for place in self.destinations.items if place.action == action]

    def check(self) -> Faults:
        figures = self.figures
        yield from self._check_destinations()
        yield from self._check_badges()
        yield from require_known("figures.rockets", figures.rockets, self.destination)
        yield from require_known("figures.scout", [figures.scout], self.destination)
        yield from require_known("rulings.haunts", self.rulings.haunts.values(), self.destination)
        if len(set(figures.rockets)) < len(figures.rockets):
            yield fault("figures.rockets", msg("Two rockets cannot share a destination."))
        if any(each * MOST_PLAYERS > total for each, total in zip(figures.start.tokens, figures.supply, strict=True)):
            yield fault("figures.start", msg("The supply is too small to give this to four players."))
        for colour in ("cosmic", "lunar", "celestial"):
            if colour not in self.rulings.haunts:
                yield fault("rulings.haunts", msg("“{id}” needs a destination.", id=colour))

    def _check_destinations(self) -> Faults:
        count = len(self.destinations.items)
        if count != DESTINATIONS:
            yield fault("destinations.items", msg("It needs {wanted} entries, not {count}.", wanted=7, count=count))
        # With three rockets and only two places that can turn a visitor away, there is always a visit to make.
        for action in ("fuse", "draw", "control", "complete"):
            if len(self._with_action(action)) != 1:
                yield fault("destinations.items", msg("Exactly one entry must have the action “{id}”.", id=action))
        for index, place in enumerate(self.destinations.items):
            field = f"destinations.items[{index}]"
            for name, given, actions in (
                ("cost", place.cost.tokens != NOTHING, ("fuse",)),
                ("points", place.points > 0, ("fuse",)),
                ("gain", place.gain.tokens != NOTHING, ("gather", "control")),
            ):
                if given and place.action not in actions:
                    yield fault(f"{field}.{name}", msg("The action “{id}” has no use for this.", id=place.action))
                if not given and place.action in actions:
                    yield fault(f"{field}.{name}", msg("The action “{id}” needs this.", id=place.action))
            yield from self._require_payable(f"{field}.cost", place.cost)

    def _check_badges(self) -> Faults:
        yield from require_count(
            "badges.items", len(self.badges.items), MOST_PLAYERS + self.figures.display + 1, MOST_BADGES
        )
        for index, badge in enumerate(self.badges.items):
            field = f"badges.items[{index}]"
            if (badge.gain.tokens != NOTHING) + bool(badge.discount) + bool(badge.per_type) > 1:
                yield fault(field, msg("A badge has at most one ability."))
            if badge.discount and badge.discount.off.tokens == NOTHING:
                yield fault(f"{field}.discount.off", msg("A discount must take off at least one crystal."))
            yield from self._require_payable(f"{field}.cost", badge.cost)

    def _require_payable(self, field: str, cost: Crystals) -> Faults:
        if not covers(self.figures.supply, cost.tokens):
            yield fault(field, msg("It costs more crystals than the supply holds."))
