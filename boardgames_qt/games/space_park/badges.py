"""What a badge costs and scores, given those already completed."""

from collections.abc import Iterable, Sequence

from boardgames_qt.games.space_park.pack import FORBIDDEN, Badge
from boardgames_qt.games.space_park.tokens import Tokens, less


def counts_as(badge_type: str, wanted: str) -> bool:
    return badge_type in (wanted, FORBIDDEN)


def price(badge: Badge, completed: Iterable[Badge]) -> Tokens:
    """Discounts add up, and every one of them applies to a Forbidden badge."""
    cost = badge.cost.tokens
    for earlier in completed:
        if earlier.discount and counts_as(badge.type, earlier.discount.type):
            cost = less(cost, earlier.discount.off.tokens)
    return cost


def type_points(types: Sequence[str], rewarded: Iterable[str]) -> int:
    """The points from abilities that reward a type, for completed badges of these types.

    >>> type_points(["lunar", "forbidden", "cosmic"], ["lunar", "cosmic"])
    4
    """
    return sum(counts_as(each, wanted) for wanted in rewarded for each in types)


def ability_points(completed: Sequence[Badge]) -> int:
    return type_points([badge.type for badge in completed], [badge.per_type for badge in completed if badge.per_type])


def badge_points(completed: Sequence[Badge]) -> int:
    return sum(badge.points for badge in completed) + ability_points(completed)


def points_added(badge: Badge, completed: Sequence[Badge]) -> int:
    """What completing it now would add to its owner's score."""
    return badge_points([*completed, badge]) - badge_points(completed)
