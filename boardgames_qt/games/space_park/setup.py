"""Setting up: the ring, a secret badge each, the face-up badges and the first player."""

from collections.abc import Mapping
from typing import Any

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.options import by_lot
from boardgames_qt.core.piles import Pile
from boardgames_qt.core.steps import Draw, PickFirst
from boardgames_qt.games.space_park import DIFFICULTY, EXTRA_XP
from boardgames_qt.games.space_park.notation import DEAL, LAY, SHOW
from boardgames_qt.games.space_park.pack import DESTINATIONS, SpaceParkPack
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.tokens import less
from boardgames_qt.games.space_park.turn import Turn


def set_up(players: int, options: Mapping[str, Any], pack: SpaceParkPack) -> SpacePark:
    figures = pack.figures
    s = SpacePark(
        players=players,
        pack=pack,
        target=max(1, figures.target + EXTRA_XP.get(options[DIFFICULTY.key], 0)),
        ring=(pack.station,),
        rockets=figures.rockets,
        scout=figures.scout,
        supply=figures.supply,
        stock=[figures.start.tokens] * players,
        deck=Pile.of("badges", pack.badge),
        hands=[()] * players,
        completed=[()] * players,
        fused=[0] * players,
        points=[0] * players,
    )
    for _ in range(players):
        s.supply = less(s.supply, figures.start.tokens)
    s.push(
        *[LayDestination()] * (DESTINATIONS - 1),
        *map(DealBadge, range(players)),
        *[ShowBadge()] * figures.display,
        ChooseFirstPlayer(by_lot(options)) if players > 1 else Turn(0),
    )
    return s


class LayDestination(Draw[SpacePark], frozen=True):
    """Clockwise from the Station: the top row from the left, then the bottom row from the right."""

    topic = "setup"
    verb = LAY

    def pile(self, s: SpacePark) -> Pile:
        return Pile.of("destinations", [place for place in s.pack.destination if place not in s.ring])

    def drawn(self, s: SpacePark, card: str, rest: Pile) -> None:
        s.ring += (card,)
        if not rest.layers:
            s.tell("The ring runs clockwise: {places}", "orbit", Kind.PLACE, places=s.ring)


class DealBadge(Draw[SpacePark], frozen=True):
    topic = "setup"
    verb = DEAL
    seat: int

    def pile(self, s: SpacePark) -> Pile:
        return s.deck

    def drawn(self, s: SpacePark, card: str, rest: Pile) -> None:
        seat, s.deck = self.seat, rest
        s.hands[seat] += (card,)
        public = msg("{seat} was dealt a badge", seat=seat)
        s.tell("{seat} was dealt {badge}", "layers", Kind.DRAW, only=(seat,), public=public, seat=seat, badge=card)


class ShowBadge(Draw[SpacePark], frozen=True):
    topic = "setup"
    verb = SHOW

    def pile(self, s: SpacePark) -> Pile:
        return s.deck

    def drawn(self, s: SpacePark, card: str, rest: Pile) -> None:
        s.deck = rest
        s.display += (card,)
        if s.step != self:
            s.tell("Face up: {badges}", "layers", Kind.DRAW, at=s.display, badges=s.display)


class ChooseFirstPlayer(PickFirst[SpacePark], frozen=True):
    def play(self, s: SpacePark, move: Move) -> None:
        s.first = move.seat
        s.tell("{seat} goes first", "flag", Kind.NOTE, seat=s.first)
        s.push(Turn(s.first))
