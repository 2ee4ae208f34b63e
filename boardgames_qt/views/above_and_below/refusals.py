"""The rule to quote when a drag is refused. It explains; whether a move is legal is already decided."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below import revisions
from boardgames_qt.games.above_and_below.actions import Act, Gather, Harvesting, Labouring
from boardgames_qt.games.above_and_below.exploring import Read, Tally, open_page, stands
from boardgames_qt.games.above_and_below.pack import CIDER, HAMMER, OUTPOST, POTION, QUILL
from boardgames_qt.games.above_and_below.resting import Rest
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.games.above_and_below.trading import highest_price, lowest_offer
from boardgames_qt.views.above_and_below import keys

STANDS = msg("This die has had its reroll, and the new roll stands.")


def why_not(s: Valley, piece: str, target: str) -> Message | None:
    seat = s.active
    if piece in s.ready[seat]:
        return _why_not_work(s, piece, target)
    if piece in s.exhausted[seat] + s.injured[seat] and not isinstance(s.step, Rest | Read):
        return msg("Only ready villagers can work. The others rest at the end of the round.")
    if piece in s.recruits:
        return msg("To train a recruit, drag a ready villager with a quill onto them.")
    if any(piece in row for row in s.rows.values()):
        return msg("To build, drag a ready villager with a hammer onto the card.")
    if piece.startswith("placed:"):
        return msg("Goods on the track stay there.")
    if piece in (keys.held(CIDER), keys.held(POTION)):
        if target == keys.TRACK:
            return msg("Only goods go on the track.")
        if target in s.villagers(seat) or not target:
            return msg(
                "At the end of a round, before any bed, cider wakes the exhausted and a potion heals the injured."
            )
    if isinstance(s.step, Tally):
        page = open_page(s)
        return STANDS if any(piece == keys.die(name) and stands(s, page, name) for name in page.party) else None
    return _why_not_trade(s, piece, target)


def _why_not_trade(s: Valley, piece: str, target: str) -> Message | None:
    seat, acting, repeats = s.active, isinstance(s.step, Act), revisions.free_actions_repeat(s)
    if (piece.startswith("held:") and target == keys.stall(seat)) or (acting and piece == keys.ware(seat)):
        if not repeats:
            return msg("Your stall can change once a turn, before your action.")
        if not acting:
            return msg("Your stall can change only before your action, or to something just harvested.")
        ware = piece.removeprefix("held:") if piece != keys.ware(seat) else ""
        return msg("To put your stall back as it just was, use Undo.") if ware in s.taken_down else None
    seller = next((other for other in range(s.players) if piece == keys.ware(other)), None)
    if seller is None or not acting or target:
        return None
    if s.offers_to(seller) and not repeats:
        return msg("You may bid to each seller once a turn.")
    least, funds = lowest_offer(s, seller), highest_price(s)
    if least <= funds:
        return None
    return msg("Your next offer must be at least %n coin(s), and you have {funds}.", n=least, funds=funds)


def _why_not_work(s: Valley, name: str, target: str) -> Message | None:
    seat, tool = s.active, s.pack.villager[name].tool
    if isinstance(s.step, Gather | Labouring | Harvesting) and target not in s.buildings[seat]:
        return msg("A turn has one kind of action. Finish this one first.") if target == "table" else None
    if target == keys.CAVE:
        return msg("Exploring takes at least two ready villagers.") if s.cave_deck else msg("No cave is left to find.")
    if target in s.buildings[seat]:
        return None if s.stock.get(target) else msg("There is nothing to harvest there.")
    if target and target in s.recruits:
        cost = s.training_cost(target)
        if tool != QUILL:
            return msg("Only a villager with a quill can train.")
    elif target and any(target in row for row in s.rows.values()):
        cost = s.price(name, target)
        if tool != HAMMER:
            return msg("Only a villager with a hammer can build.")
        if s.pack.kind[target] == OUTPOST and not s.empty_caves(seat):
            return msg("An outpost needs an empty cave. Explore to find one.")
    else:
        return None
    return msg("That costs %n coin(s), and you have {funds}.", n=cost, funds=s.funds(seat))
