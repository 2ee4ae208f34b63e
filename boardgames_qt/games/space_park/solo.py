"""Scout's turn in the solo game. Only its outline is published; the details are ours."""

from collections.abc import Mapping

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


class ScoutsTurn(Draw[SpacePark], frozen=True):
    topic = "solo"
    verb = FLIP

    def closes_turn(self, s: SpacePark) -> int | None:
        return s.active

    def pile(self, s: SpacePark) -> Pile:
        return s.deck

    def drawn(self, s: SpacePark, card: str, rest: Pile) -> None:
        previous = s.pack.badge[s.discards[-1]].type if s.discards else None
        place = scout_goes_to(s.pack.badge[card].type, previous, s.pack.rulings.haunts)
        s.deck = rest
        s.discards += (card,)
        if place:
            s.scout = place
            s.tell("Scout turned over {badge} and blocks {place}", "bot", Kind.DRAW, at=place, badge=card, place=place)
        else:
            s.rockets = all_advanced(s.ring, s.rockets)
            s.tell(
                "Scout turned over {badge}, and every rocket advanced", "rocket", Kind.DRAW, at=s.rockets, badge=card
            )
        if not rest.layers:
            s.tell("The deck is empty: one turn is left", "hourglass", Kind.DISASTER, tone=Tone.ALERT, beat=True)
