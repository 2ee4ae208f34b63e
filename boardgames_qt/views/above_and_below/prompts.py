"""What the bar says where a decision is made with the mouse. It names only gestures for moves that are legal."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below.actions import Act, Gather, Harvesting, Labouring
from boardgames_qt.games.above_and_below.exploring import Choose, Injury, Tally
from boardgames_qt.games.above_and_below.paying import Pay
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.games.above_and_below.trading import Haggle
from boardgames_qt.tabletop.board import Table
from boardgames_qt.views.above_and_below.prices import Bidding


def prompt(table: Table[Valley]) -> Message | None:
    s = table.view
    if isinstance(table.draft, Bidding):
        seller = table.draft.seller
        return msg("Click the price that you offer for {seat}'s {item}.", seat=seller, item=s.on_sale[seller])
    verbs = {move.verb for move in s.moves()}
    match s.step:
        case Act() if "labour" in verbs:
            return msg("Drag a ready villager to the cave, a building, a recruit or the woodpile.")
        case Gather() if "done" in verbs:
            return msg("Click more villagers to join the party, or go down.")
        case Gather():
            return msg("Nobody explores alone. Click another villager to join the party.")
        case Harvesting():
            return msg("Harvest more, drag goods to the track or your stall, or end your turn.")
        case Labouring():
            return msg("Click more villagers to labour, or end your turn.")
        case Choose():
            return msg("Read the page, and click what your party does.")
        case Tally() if "exert" not in verbs:
            return msg("Click a die to reroll it.")
        case Tally() if "reroll" in verbs:
            return msg("Click a die to reroll it, or a villager to exert for 1 more lantern.")
        case Tally():
            return msg("Click a villager to exert for 1 more lantern. They come home injured.")
        case Injury():
            return msg("Someone gets hurt. Click the explorer who takes the injury.")
        case Pay(owed=owed):
            return msg("You owe %n coin(s). Click cider or a potion to pay one of them with it.", n=owed)
        case Haggle() as haggle if "counter" in verbs:
            return _haggling(s, haggle)
    return None


def _haggling(s: Valley, haggle: Haggle) -> Message:
    seller, price, item = haggle.seller, haggle.price, s.on_sale[haggle.seller]
    if haggle.countered:
        return msg("{seat} wants %n coin(s) for {item}. Click a coin to offer less.", seat=seller, n=price, item=item)
    return msg(
        "{seat} offers %n coin(s) for your {item}. Click a coin to ask for more.", seat=s.active, n=price, item=item
    )
