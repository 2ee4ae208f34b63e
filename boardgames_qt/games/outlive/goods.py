"""The seven resources, and amounts of them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import astuple, replace

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.packs import Part

Resource = Literal["meat", "water", "can", "wood", "metal", "chip", "ammo"]
Group = Literal["supplies", "materials", "ammo"]
Count = Annotated[int, Meta(ge=0, le=9)]

SUPPLIES = ("meat", "water", "can")
MATERIALS = ("wood", "metal", "chip")
RESOURCES = (*SUPPLIES, *MATERIALS, "ammo")
TRIBUTE = (*SUPPLIES, *MATERIALS)
GROUPS: dict[str, tuple[str, ...]] = {"supplies": SUPPLIES, "materials": MATERIALS, "ammo": ("ammo",)}

_AMOUNTS = {
    "meat": msg("%n meat"),
    "water": msg("%n water"),
    "can": msg("%n can(s)"),
    "wood": msg("%n wood"),
    "metal": msg("%n metal"),
    "chip": msg("%n microchip(s)"),
    "ammo": msg("%n ammo"),
}


class Goods(Part, frozen=True):
    """So many of each resource: a store, a price or a reward.

    >>> Goods(wood=2).plus("metal", 1).materials
    3
    """

    meat: Count = 0
    water: Count = 0
    can: Count = 0
    wood: Count = 0
    metal: Count = 0
    chip: Count = 0
    ammo: Count = 0

    def __getitem__(self, resource: str) -> int:
        count: int = getattr(self, resource)
        return count

    def __add__(self, other: "Goods") -> "Goods":
        return Goods(*map(int.__add__, astuple(self), astuple(other)))

    def __sub__(self, other: "Goods") -> "Goods":
        return Goods(*map(int.__sub__, astuple(self), astuple(other)))

    def __and__(self, other: "Goods") -> "Goods":
        """What the two have in common."""
        return Goods(*map(min, astuple(self), astuple(other)))

    @property
    def supplies(self) -> int:
        return self.meat + self.water + self.can

    @property
    def materials(self) -> int:
        return self.wood + self.metal + self.chip

    @property
    def total(self) -> int:
        return sum(astuple(self))

    def plus(self, resource: str, count: int) -> "Goods":
        return replace(self, **{resource: getattr(self, resource) + count})

    def only(self, resources: Iterable[str]) -> "Goods":
        return Goods(**{resource: getattr(self, resource) for resource in resources})

    def kinds(self, among: Iterable[str] = RESOURCES) -> list[str]:
        return [resource for resource in among if getattr(self, resource)]

    def units(self) -> list[str]:
        return [resource for resource in RESOURCES for _ in range(self[resource])]


NOTHING = Goods()


@lru_cache(maxsize=512)
def some(resource: str, count: int = 1) -> Goods:
    return Goods(**{resource: count})


def amount(resource: str, count: int = 1) -> Message:
    return Message(_AMOUNTS[resource].source, (("n", count),))


@lru_cache(maxsize=2048)
def in_words(goods: Goods) -> tuple[Message, ...]:
    return tuple(amount(resource, goods[resource]) for resource in goods.kinds()) or (msg("nothing"),)
