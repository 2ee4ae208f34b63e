"""What the game's decisions share: the seat that makes them, and their moves in words."""

from typing import ClassVar

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Choice
from boardgames_qt.games.above_and_below.pack import HOUSE
from boardgames_qt.games.above_and_below.state import Valley


class Decision(Choice[Valley], frozen=True):
    finish: ClassVar[Message] = msg("End turn")
    """What `done` or `pass` means here."""

    def describe(self, s: Valley, move: Move) -> Message:
        return describe(s, move) or self.finish

    def describe_run(self, s: Valley, move: Move, times: int) -> Message:
        if move.verb == "place":
            points = times * s.slot_points(s.active, move.kind)
            return msg("Put {good} ×{count} on the track for %n point(s)", count=times, good=move.kind, n=points)
        if move.verb == "pay":
            return msg("Pay with {item} ×{count}", count=times, item=move.kind)
        return super().describe_run(s, move, times)


def describe(s: Valley, move: Move) -> Message | None:
    """A move that means the same at every step that offers it."""
    match move.verb:
        case "explore":
            return msg("Send {name} to explore", name=move.piece)
        case "build":
            price = s.price(move.piece, move.card)
            return msg("{name} builds {card} for %n coin(s)", name=move.piece, card=move.card, n=price)
        case "harvest":
            good = s.pack.building[move.card].good
            return msg("{name} harvests {good} at {card}", name=move.piece, good=good, card=move.card)
        case "train":
            cost = s.training_cost(move.card)
            return msg("{name} trains {recruit} for %n coin(s)", name=move.piece, recruit=move.card, n=cost)
        case "labour" if s.cider:
            return msg("{name} labours for 1 coin and the cider", name=move.piece)
        case "labour":
            return msg("{name} labours for 1 coin", name=move.piece)
        case "place":
            return msg("Put {good} on the track for %n point(s)", good=move.kind, n=s.slot_points(s.active, move.kind))
        case "sell":
            return msg("Put {item} up for sale", item=move.kind)
        case "withdraw":
            return msg("Take {item} off sale", item=s.on_sale[s.active])
        case "refresh" if move.kind == HOUSE:
            return msg("Replace the houses on offer for %n coin(s)", n=s.pack.figures.refresh_cost)
        case "refresh":
            return msg("Replace the outposts on offer for %n coin(s)", n=s.pack.figures.refresh_cost)
        case "bid":
            return msg("Offer %n coin(s) for {seat}'s {item}", seat=move.seat, n=move.number, item=s.on_sale[move.seat])
    return None
