"""Whole journeys: every worthwhile way to get a pawn to a city with the actions that are left."""

from itertools import filterfalse, repeat
from typing import NamedTuple

from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import without
from boardgames_qt.games.pandemic.movement import fare, journeys
from boardgames_qt.games.pandemic.state import Pandemic

ANY_CARD = "*"
"""The fare of the Operations Expert's flight, which is chosen on landing."""


class Route(NamedTuple):
    moves: tuple[Move, ...]
    fares: tuple[str, ...]

    def beats(self, other: "Route") -> bool:
        """No slower, and spending no card that the other keeps."""
        return len(self.moves) <= len(other.moves) and all(map(other.fares.__contains__, self.fares))


def routes(s: Pandemic, pawn: int, max_cards: int = 2) -> dict[str, list[Route]]:
    """By city, quickest first, the routes that no other beats. A third card never reaches further than two."""
    start = s.pawns[pawn]
    found = {start: [Route((), ())]}
    frontier = [(start, found[start][0], s.hands[s.active])]
    for _ in range(s.actions):
        reached = []
        # Cheaper routes go first, so that they are there to beat the dearer ones of the same length.
        for here, route, hand in sorted(frontier, key=lambda entry: len(entry[1].fares)):
            for move in journeys(s, pawn, here, hand if len(route.fares) < max_cards else ()):
                if route.moves and move.verb == "direct":  # it could have been flown from the start
                    continue
                card = ANY_CARD if move.verb == "fly" else fare(move, here)
                longer = Route((*route.moves, move), (*route.fares, card) if card else route.fares)
                known = found.setdefault(move.place, [])
                if not any(map(Route.beats, known, repeat(longer))):
                    known[:] = [*filterfalse(longer.beats, known), longer]
                    if move.verb not in ("fly", "charter"):  # these two could have gone straight to any later stop
                        reached.append((move.place, longer, without(hand, card) if card else hand))
        frontier = reached
    del found[start]
    return found
