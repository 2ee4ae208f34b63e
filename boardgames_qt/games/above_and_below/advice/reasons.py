"""Why a hinted line is good, in one sentence. No reason rests on a reward that has not been earned."""

from collections.abc import Sequence
from random import Random

from boardgames_qt.core.messages import Message, msg, percent
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.above_and_below import revisions, scoring
from boardgames_qt.games.above_and_below.actions import SMALLEST_PARTY, Act, Gather
from boardgames_qt.games.above_and_below.advancement import place
from boardgames_qt.games.above_and_below.advice.evaluation import usefulness
from boardgames_qt.games.above_and_below.building import erect
from boardgames_qt.games.above_and_below.exploring import Read, Tally, open_page, prospects
from boardgames_qt.games.above_and_below.lanterns import chance, threshold_reached
from boardgames_qt.games.above_and_below.pack import CIDER, COINS, HAMMER, POTION, QUILL, Power
from boardgames_qt.games.above_and_below.resting import Rest, sleepers
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.games.above_and_below.trading import Haggle, highest_price

ACTIONS = ("explore", "build", "harvest", "train", "labour")
USUAL_THRESHOLD = 3
MANY_POINTS = 5
POWERS: dict[Power, Message] = {
    "train_to_ready": msg("Those that you train from now on can work at once."),
    "coin_when_building": msg("Each later building will give you a coin back."),
    "coin_when_exploring": msg("Each successful exploration will bring a coin more."),
    "drinks_as_coins": msg("Spare cider and potions will count as coins."),
    "potion_each_round": msg("A potion each round makes it cheaper to exert."),
}


def merits(view: Valley, seat: int, line: Sequence[Move]) -> list[Merit]:
    return [Merit(tuple(line), 1, reason(view, seat, line))]


def reason(view: Valley, seat: int, line: Sequence[Move]) -> Message:
    """A line with an action is explained by it, and any other by its first move."""
    s = view.guess(Random(0))
    at = next((index for index, move in enumerate(line) if move.verb in ACTIONS), 0) if isinstance(s.step, Act) else 0
    for move in line[:at]:
        s.apply(move)
    same = [move for move in line[at:] if move.verb == line[at].verb]
    if isinstance(s.step, Haggle):
        return _trading(s, s.step, line[0])
    if isinstance(s.step, Gather) or same[0].verb == "explore":
        return _exploring(s, [move.piece for move in line if move.verb == "explore"])
    if isinstance(s.step, Tally):
        return _straining(s, line[0])
    return _acting(s, seat, same) or _tending(s, seat, same) or _stopping(s, seat)


def _incomes_left(s: Valley) -> int:
    return s.pack.figures.rounds - s.round


def _acting(s: Valley, seat: int, moves: Sequence[Move]) -> Message | None:
    move = moves[0]
    match move.verb:
        case "build":
            return _building(s, seat, move.card)
        case "harvest":
            return _item(s, seat, str(s.pack.building[move.card].good))
        case "train" if not _incomes_left(s):
            return msg("Villagers count for some bonuses, and break a tie after coins.")
        case "train" if s.amenities[seat].beds > len(s.villagers(seat)):
            return msg("You have a spare bed, so it is one more action every round.")
        case "train":
            return msg("One more villager means more actions, given a bed or cider.")
        case "labour" if s.cider and _incomes_left(s):
            return msg("The first to labour takes the cider, which saves a bed.")
        case "labour":
            return msg("It takes you to %n coin(s), for buildings or a tie-break.", n=s.coins[seat] + len(moves))
        case "choose":
            return _choosing(s, move.number)
        case "injure":
            return _sparing(s, move.piece)
        case "take":
            return _item(s, seat, move.kind)
        case "pay" if move.kind == COINS:
            return msg("It keeps your drinks, for resting or for bonuses.")
        case "pay":
            return msg("A drink spent now saves you a coin.")
    return None


def _tending(s: Valley, seat: int, moves: Sequence[Move]) -> Message | None:
    move = moves[0]
    match move.verb:
        case "place":
            return _placing(s, seat, [each.kind for each in moves])
        case "sell":
            return msg("It is still yours, and may fetch %n coin(s) or more.", n=s.pack.figures.lowest_bid)
        case "withdraw":
            return msg("It shows the others that you mean to keep it.")
        case "refresh":
            return msg("New cards may suit you better, and it does not use your action.")
        case "bid":
            return _item(s, seat, s.on_sale[move.seat])
        case "heal":
            return msg("After a potion, one bed or cider is enough to make {name} ready.", name=move.piece)
        case "wake":
            return msg("{name} can then work next round without taking a bed.", name=move.piece)
        case "bed" if move.piece in s.injured[seat]:
            return msg("{name} will then be only one rest away from working.", name=move.piece)
        case "bed":
            return msg("{name} can then work next round.", name=move.piece)
    return None


def _stopping(s: Valley, seat: int) -> Message:
    if isinstance(s.step, Read):
        return msg("Goods in hand can still go on the track later.") if s.goods(seat) else msg("The page is finished.")
    if isinstance(s.step, Rest):
        if count := len(sleepers(s)):
            return msg("Your beds see to %n villager(s), at no cost.", n=count)
        return msg("Whatever you keep in hand can be used later.")
    if not s.ready[seat]:
        return msg("You have nobody left to work this round.")
    if not isinstance(s.step, Act):
        return msg("It keeps %n villager(s) ready for another action.", n=len(s.ready[seat]))
    if _incomes_left(s):
        return msg("Those who do not work stay ready, and need no bed.")
    return msg("No work that is left looks likely to change the result.")


def _item(s: Valley, seat: int, item: str) -> Message:
    bonus = sum(s.pack.building[name].each for name in s.buildings[seat] if item in s.pack.building[name].per)
    if item not in (CIDER, POTION):
        points = s.slot_points(seat, item) + bonus
        return msg("Put on the track next, each {good} scores you %n point(s).", good=item, n=points)
    if bonus:
        return msg("Your buildings score %n point(s) for each {item}.", item=item, n=bonus)
    if not _incomes_left(s):
        return msg("Drinks count for some buildings' bonuses.")
    return msg("Cider readies a villager without a bed.") if item == CIDER else msg("A potion heals an injury.")


def _placing(s: Valley, seat: int, goods: Sequence[str]) -> Message:
    after = s.copy()
    for good in goods:
        if good in after.items[seat]:
            place(after, good)
    if after.income(seat) > s.income(seat) and _incomes_left(s):
        return msg("A new slot raises your income to {income}.", income=after.income(seat))
    return msg("It adds %n point(s) to your track.", n=scoring.points(after, seat)[0] - scoring.points(s, seat)[0])


def _building(s: Valley, seat: int, name: str) -> Message:
    card, left, after = s.pack.building[name], _incomes_left(s), s.copy()
    erect(after, seat, name)
    points = sum(scoring.points(after, seat)) - sum(scoring.points(s, seat))
    if left and points < MANY_POINTS:
        if card.beds and len(s.villagers(seat)) > s.amenities[seat].beds:
            return msg("You are short of beds, and it rests %n more villager(s) a round.", n=card.beds)
        if card.good:
            return msg("It gives you {good} to harvest for your track.", good=card.good)
        if more := after.income(seat) - s.income(seat):
            return msg("Its income brings you %n coin(s) over the rounds that are left.", n=more * left)
        if card.power:
            return POWERS[card.power]
        if card.rerolls:
            return msg("You get %n more reroll(s) in every exploration.", n=card.rerolls)
        if card.beds:
            return msg("A spare bed makes room for a recruit, or mends an injury.")
        if card.potions:
            return msg("It brings %n potion(s), to heal those who exert.", n=card.potions)
    return msg("It is worth %n point(s) as things stand.", n=points)


def _exploring(s: Valley, joining: Sequence[str]) -> Message:
    party = [s.pack.villager[name] for name in (*s.party, *joining)]
    if len(party) < SMALLEST_PARTY or any(s.pack.villager[name].quirk == "wilful" for name in joining):
        return msg("A success wins a reward, and a cave for an outpost.")
    faces, rerolls = [each.faces for each in party], s.amenities[s.active].rerolls
    odds = chance(faces, USUAL_THRESHOLD, rerolls=rerolls, stand=revisions.rerolls_stand(s))
    return msg("It may win a reward and a cave: {odds} to roll %n lantern(s).", odds=percent(odds), n=USUAL_THRESHOLD)


def _choosing(s: Valley, number: int) -> Message:
    page = open_page(s)
    choice = s.pack.encounter[page.encounter].choices[number - 1]
    needs = choice.thresholds[0]
    if not needs:
        return msg("It needs no roll, so it cannot fail.")
    plain, strained = prospects(s, page, choice, needs)
    if plain == strained:
        return msg("Its chance of success is {odds}.", odds=percent(plain))
    return msg(
        "Its chance of success is {odds}, or {better} if all exert.", odds=percent(plain), better=percent(strained)
    )


def _straining(s: Valley, move: Move) -> Message:
    page = open_page(s)
    total, thresholds = s.total(page), s.approach(page).thresholds
    goal = next((needs for needs in thresholds if needs > total), total)
    if move.verb == "reroll":
        return msg("You are %n lantern(s) short of {needs}, and this die can do better.", n=goal - total, needs=goal)
    if move.verb == "exert":
        if threshold_reached(thresholds, total) is None:
            return msg("%n more lantern(s) would turn a failure into a success.", n=goal - total)
        return msg("%n more lantern(s) would earn the reward at {needs}.", n=goal - total, needs=goal)
    if goal - total <= len(page.party) - len(page.exerted):
        return msg("Exerting to reach {needs} would cost %n (injury|injuries).", n=goal - total, needs=goal)
    return msg("You are %n lantern(s) short of {needs}, too many for exertion.", n=goal - total, needs=goal)


def _sparing(s: Valley, hurt: str) -> Message:
    name = max((each for each in s.party if each != hurt), key=lambda each: usefulness(s, each))
    reward, tool = open_page(s).reward, s.pack.villager[name].tool
    if reward and reward.then:
        return msg("It leaves {name} fit to go on with the story.", name=name)
    if not _incomes_left(s):
        return msg("This is the last round, so an injury costs nothing.")
    if tool == HAMMER:
        return msg("It spares {name}, who can build.", name=name)
    if tool == QUILL:
        return msg("It spares {name}, who can train.", name=name)
    return msg("It spares {name} for the next exploration.", name=name)


def _trading(s: Valley, haggle: Haggle, move: Move) -> Message:
    seat = haggle.actor(s)
    if move.verb == "counter" and haggle.countered:
        return msg("If {seat} agrees, it saves you %n coin(s).", seat=haggle.seller, n=haggle.price - move.number)
    if move.verb == "counter":
        return msg("{seat} can afford to pay up to %n coin(s).", seat=s.active, n=highest_price(s))
    if haggle.countered == (move.verb == "accept"):
        return _item(s, seat, s.on_sale[haggle.seller])
    if haggle.countered:
        return msg("It keeps your %n coin(s) for other things.", n=s.coins[seat])
    return msg("It takes you to %n coin(s), for buildings or a tie-break.", n=s.coins[seat] + haggle.price)
