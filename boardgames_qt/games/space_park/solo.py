"""Scout's turn in the solo game. Only its outline is published; the details are ours."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple, get_args

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.piles import Pile
from boardgames_qt.core.steps import Draw
from boardgames_qt.games.space_park.notation import FLIP
from boardgames_qt.games.space_park.pack import BadgeType, Colour
from boardgames_qt.games.space_park.rockets import all_advanced
from boardgames_qt.games.space_park.state import SpacePark


def scout_goes_to(turned: BadgeType, previous: BadgeType | None, haunts: Mapping[Colour, str]) -> str | None:
    """Where a badge that is turned over sends Scout; None if Scout stays and all the rockets advance instead."""
    return None if turned == "forbidden" or turned == previous else haunts[turned]


def last_turned(s: SpacePark) -> BadgeType | None:
    return s.pack.badge[s.discards[-1]].type if s.discards else None


class Prospect(NamedTuple):
    """What Scout does if its next badge is of this type."""

    type: BadgeType
    place: str | None
    chance: Fraction


def prospects(s: SpacePark) -> list[Prospect]:
    """One for each type while the deck lasts, from the badges that have not been seen."""
    unseen, haunts = [s.pack.badge[badge].type for badge in s.deck.unseen()], s.pack.rulings.haunts
    return [
        Prospect(each, scout_goes_to(each, last_turned(s), haunts), Fraction(unseen.count(each), len(unseen)))
        for each in (get_args(BadgeType) if s.deck.layers else ())
    ]


def came_from(s: SpacePark) -> str | None:
    """Where Scout stood before the last badge, if that moved it."""
    types = [s.pack.badge[badge].type for badge in s.discards]
    before = now = s.pack.figures.scout
    for turned, previous in zip(types, [None, *types], strict=False):
        before, now = now, scout_goes_to(turned, previous, s.pack.rulings.haunts) or now
    return before if before != now else None


class ScoutsTurn(Draw[SpacePark], frozen=True):
    topic = "solo"
    verb = FLIP

    def closes_turn(self, s: SpacePark) -> int | None:
        return s.active

    def pile(self, s: SpacePark) -> Pile:
        return s.deck

    def drawn(self, s: SpacePark, card: str, rest: Pile) -> None:
        place = scout_goes_to(s.pack.badge[card].type, last_turned(s), s.pack.rulings.haunts)
        s.deck = rest
        s.discards += (card,)
        if place:
            s.scout = place
            s.tell(
                "Scout turned over {badge} and blocks {place}",
                "bot",
                Kind.REVEAL,
                at=place,
                beat=True,
                badge=card,
                place=place,
            )
        else:
            s.rockets = all_advanced(s.ring, s.rockets)
            s.tell(
                "Scout turned over {badge}, and every rocket advanced",
                "rocket",
                Kind.REVEAL,
                at=s.rockets,
                beat=True,
                badge=card,
            )
        if not rest.layers:
            s.tell("The deck is empty: one turn is left", "hourglass", Kind.DISASTER, tone=Tone.ALERT, beat=True)
