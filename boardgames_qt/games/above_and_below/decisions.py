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


def describe(s: Valley, move: Move) -> Message | None:
    """A move that means the same at every step that offers it."""
    match tuple(move):
        case "explore", name:
            return msg("Send {name} to explore", name=name)
        case "build", name, card:
            return msg("{name} builds {card} for %n coin(s)", name=name, card=card, n=s.price(name, card))
        case "harvest", name, card:
            return msg("{name} harvests {good} at {card}", name=name, good=s.pack.building[card].good, card=card)
        case "train", name, recruit:
            cost = s.training_cost(recruit)
            return msg("{name} trains {recruit} for %n coin(s)", name=name, recruit=recruit, n=cost)
        case "labour", name if s.cider:
            return msg("{name} labours for 1 coin and the cider", name=name)
        case "labour", name:
            return msg("{name} labours for 1 coin", name=name)
        case "place", good:
            return msg("Put {good} on the track for %n point(s)", good=good, n=s.slot_points(s.active, good))
        case "sell", item:
            return msg("Put {item} up for sale", item=item)
        case ("withdraw",):
            return msg("Take {item} off sale", item=s.on_sale[s.active])
        case "refresh", kind if kind == HOUSE:
            return msg("Replace the houses on offer for %n coin(s)", n=s.pack.figures.refresh_cost)
        case "refresh", _:
            return msg("Replace the outposts on offer for %n coin(s)", n=s.pack.figures.refresh_cost)
        case "bid", seller, price:
            return msg("Offer %n coin(s) for {seat}'s {item}", seat=seller, n=price, item=s.on_sale[seller])
    return None
