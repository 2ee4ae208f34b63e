"""Starlight Station, where badges come from."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import Pile, without
from boardgames_qt.core.steps import Choice, Draw
from boardgames_qt.games.space_park.notation import BLIND, DRAW, KEEP, SWAP, TAKE
from boardgames_qt.games.space_park.state import SpacePark


def visit_station(s: SpacePark) -> None:
    if s.display and (s.solo or not s.deck.layers):
        s.push(Browse())
    elif s.deck.layers:
        s.push(DrawBadge())
    else:
        s.tell("No badge was left to take", "layers", Kind.NOTE, by=s.active)


def _take_openly(s: SpacePark, badge: str) -> None:
    s.hands[s.active] += (badge,)
    s.shown += (badge,)


class Browse(Choice[SpacePark], frozen=True):
    """With no deck, or in the solo game, a face-up badge can be taken without drawing. Its place stays empty."""

    topic = "station"

    def moves(self, s: SpacePark) -> list[Move]:
        return TAKE.each(s.display) + [BLIND] * bool(s.deck.layers)

    def play(self, s: SpacePark, move: Move) -> None:
        if move == BLIND:
            s.push(DrawBadge())
            return
        s.display = without(s.display, move.card)
        _take_openly(s, move.card)
        s.tell("Took {badge}", "layers", Kind.DRAW, at=move.card, badge=move.card)

    def prompt(self, s: SpacePark) -> Message:
        if s.deck.layers:
            return msg("Take a face-up badge, or draw one and have a turn fewer.")
        return msg("The deck is empty. Take a face-up badge.")

    def describe(self, s: SpacePark, move: Move) -> Message:
        return msg("Draw from the deck") if move == BLIND else msg("Take {badge}", badge=move.card)


class DrawBadge(Draw[SpacePark], frozen=True):
    topic = "station"
    verb = DRAW

    def pile(self, s: SpacePark) -> Pile:
        return s.deck

    def drawn(self, s: SpacePark, card: str, rest: Pile) -> None:
        s.deck, s.drawn = rest, card
        seat, public = s.active, msg("Drew a badge")
        s.tell("Drew {badge}", "layers", Kind.DRAW, by=seat, only=(seat,), public=public, reveals=True, badge=card)
        s.push(KeepOrSwap())


class KeepOrSwap(Choice[SpacePark], frozen=True):
    topic = "station"
    secret = True

    def waits(self, s: SpacePark) -> bool:
        return bool(s.display)

    def run(self, s: SpacePark) -> None:
        self.play(s, KEEP)

    def moves(self, s: SpacePark) -> list[Move]:
        return [KEEP, *SWAP.each(s.display)]

    def play(self, s: SpacePark, move: Move) -> None:
        drawn, s.drawn = s.drawn, ""
        if move == KEEP:
            s.hands[s.active] += (drawn,)
            s.tell("Kept the drawn badge", "layers", Kind.NOTE, by=s.active)
        else:
            taken = move.card
            s.display = tuple(drawn if badge == taken else badge for badge in s.display)
            _take_openly(s, taken)
            s.tell(
                "Swapped {drawn} for {badge}",
                "arrow-left-right",
                Kind.DRAW,
                at=(drawn, taken),
                drawn=drawn,
                badge=taken,
            )

    def prompt(self, s: SpacePark) -> Message:
        return msg("Keep the badge you drew, or swap it for a face-up one.")

    def describe(self, s: SpacePark, move: Move) -> Message:
        if move == KEEP:
            return msg("Keep the drawn badge")
        return msg("Swap it for {badge}", badge=move.card)
