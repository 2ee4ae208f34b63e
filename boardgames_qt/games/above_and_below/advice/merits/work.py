"""Building, training, harvesting, labouring and passing, and the coins and villagers that they use."""

from collections.abc import Callable, Iterator, Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.above_and_below import scoring
from boardgames_qt.games.above_and_below.advice import evaluation as worth
from boardgames_qt.games.above_and_below.advice.merits.goods import item_merit
from boardgames_qt.games.above_and_below.building import erect, on_offer
from boardgames_qt.games.above_and_below.pack import CAVE, CIDER, HAMMER, HOUSE, OUTPOST, QUILL, STAR, VILLAGER, Power
from boardgames_qt.games.above_and_below.state import Valley

SLIGHT = 0.05
POWERS: dict[Power, Message] = {
    "train_to_ready": msg("Those that you train from now on can work at once."),
    "coin_when_building": msg("Each later building will give you a coin back."),
    "coin_when_exploring": msg("Each successful exploration will bring a coin more."),
    "drinks_as_coins": msg("Spare cider and potions will count as coins."),
    "potion_each_round": msg("A potion each round makes it cheaper to exert."),
}
GROWING: dict[str, Callable[[int], Message]] = {
    VILLAGER: lambda n: msg("Each villager that you add will then score %n point(s).", n=n),
    HOUSE: lambda n: msg("Each house that you add will then score %n more point(s).", n=n),
    OUTPOST: lambda n: msg("Each outpost that you add will then score %n more point(s).", n=n),
    CAVE: lambda n: msg("Each cave that you add will then score %n point(s).", n=n),
}


def _with(s: Valley, seat: int, card: str) -> Valley:
    after = s.copy()
    erect(after, seat, card)
    return after


def _points_for(s: Valley, seat: int, card: str) -> int:
    return sum(scoring.points(_with(s, seat, card), seat)) - sum(scoring.points(s, seat))


def _ready_with(s: Valley, seat: int, tool: str) -> list[str]:
    return [name for name in s.ready[seat] if s.pack.villager[name].tool == tool and not s.passed[seat]]


def building(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    name, left = moves[0].card, worth.rounds_left(s)
    card, points = s.pack.building[name], _points_for(s, seat, name)
    yield Merit("points", max(SLIGHT, points), msg("{card} is worth %n point(s) as things stand.", card=name, n=points))
    if card.good and (crops := card.stock + left * card.renews if left else min(card.stock, len(s.ready[seat]) - 1)):
        each = worth.item_worth(s, seat, card.good)
        says = msg("It gives you {good} for your track: up to %n harvest(s).", n=crops, good=card.good)
        yield Merit(("crop", card.good), 0.7 * crops * max(0.5, each - 1), says)
    if card.reputation and (steps := _with(s, seat, name).reputation[seat] - s.reputation[seat]):
        yield Merit("reputation", 0.6 * steps, msg("It raises your reputation by %n step(s).", n=steps))
    if left:
        yield from _lasting(s, seat, name)
    if s.pack.kind[name] == STAR:
        yield from _denying(s, seat, name)


def _lasting(s: Valley, seat: int, name: str) -> Iterator[Merit]:
    card, left = s.pack.building[name], worth.rounds_left(s)
    if short := min(card.beds, max(0, len(s.villagers(seat)) - s.amenities[seat].beds)):
        says = msg("You are short of beds, and it rests %n more villager(s) a round.", n=short)
        yield Merit("beds", 1.4 * short * left + 0.5, says)
    elif card.beds:
        yield Merit("beds", 0.6 * left, msg("A spare bed makes room for a recruit, or mends an injury."))
    if more := (_with(s, seat, name).income(seat) - s.income(seat)) * left:
        yield Merit(
            "income", 0.6 * more, msg("Its income brings you %n coin(s) over the rounds that are left.", n=more)
        )
    if card.power:
        yield Merit(card.power, worth.POWERS[card.power] * left, POWERS[card.power])
    if card.rerolls:
        says = msg("You get %n more reroll(s) in every exploration.", n=card.rerolls)
        yield Merit("rerolls", 0.35 * card.rerolls * left, says)
    if card.potions:
        says = msg("It brings %n potion(s), to heal those who exert.", n=card.potions)
        yield Merit("potions", 1.1 * card.potions, says)
    for thing in dict.fromkeys(card.per if card.each else ()):
        each = card.each * card.per.count(thing)
        says = msg("Each {item} that you add will then score %n more point(s).", item=thing, n=each)
        size = each * left * worth.GROWTH.get(thing, worth.ITEM_GROWTH / 2)
        yield Merit(("bonus", thing), size, GROWING[thing](each) if thing in GROWING else says)


def _denying(s: Valley, seat: int, name: str) -> Iterator[Merit]:
    cost, later = s.pack.building[name].cost, bool(worth.rounds_left(s))
    threats = [
        (_points_for(s, rival, name), rival)
        for rival in s.from_seat(seat)[1:]
        if s.funds(rival) + later * s.income(rival) >= cost and (later or _ready_with(s, rival, HAMMER))
    ]
    if threats:
        points, rival = max(threats)
        says = msg("It takes {card} before {seat} can build it for %n point(s).", card=name, seat=rival, n=points)
        yield Merit("denial", 0.4 * points, says)


def training(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    name, left = moves[0].card, worth.rounds_left(s)
    recruit, family = s.pack.villager[name], [s.pack.villager[each] for each in s.villagers(seat)]
    if not left:
        yield Merit("worker", SLIGHT, msg("Villagers count for some bonuses, and break a tie after coins."))
    elif s.amenities[seat].beds > len(family):
        yield Merit("worker", 1.5 * left, msg("You have a spare bed, so it is one more action every round."))
    else:
        yield Merit("worker", 0.7 * left, msg("One more villager means more actions, given a bed or cider."))
    if points := sum(
        card.each * card.per.count(VILLAGER) for card in map(s.pack.building.__getitem__, s.buildings[seat])
    ):
        yield Merit("points", points, msg("Your buildings score %n point(s) for each villager.", n=points))
    if "train_to_ready" in s.amenities[seat].powers:
        yield Merit("at once", 1.5, msg("{name} can work at once, in this round.", name=name))
    if left and recruit.tool == HAMMER:
        builders = 1 + sum(each.tool == HAMMER for each in family)
        says = msg("With {name} you have %n builder(s), to build more in a round.", name=name, n=builders)
        yield Merit("builder", 1.2 * left / builders, says)
    elif left and recruit.tool == QUILL:
        yield Merit("trainer", 0.1 * left, msg("{name} can train others, as well as explore.", name=name))
    if left:
        most = recruit.faces[-1][1]
        yield Merit(
            "lanterns", 0.2 * most * left, msg("{name} can roll %n lantern(s) in the caves.", name=name, n=most)
        )


def harvesting(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    for move in moves:
        card = s.pack.building[move.card]
        yield item_merit(s, seat, str(card.good))
        if card.renews and worth.rounds_left(s) and s.stock[card.id] == 1:
            says = msg("{card} grows another {good} only once it has been picked.", card=card.id, good=card.good)
            yield Merit(("regrowth", card.id), 0.8, says)


def labouring(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    says = msg("It takes you to %n coin(s), for buildings or a tie-break.", n=s.coins[seat] + len(moves))
    yield Merit("wages", worth.coin_worth(s) * len(moves), says)
    if s.cider and worth.rounds_left(s):
        yield Merit("cider", worth.DRINK, msg("The first to labour takes the cider, which saves a bed."))
    elif s.cider and worth.item_worth(s, seat, CIDER):
        yield item_merit(s, seat, CIDER)
    funds, busy = s.funds(seat), {move.piece for move in moves}
    if set(_ready_with(s, seat, HAMMER)) - busy:
        near = [card for card in on_offer(s, seat) if 0 < s.pack.building[card].cost - funds <= len(moves)]
        if near:
            gain, card = max((worth.building_worth(s, seat, card), card) for card in near)
            yield Merit(
                "within reach", max(SLIGHT, 0.25 * gain), msg("You can then afford to build {card}.", card=card)
            )


def passing(s: Valley, seat: int) -> Iterator[Merit]:
    ready = s.ready[seat]
    if not ready:
        yield Merit("pass", SLIGHT, msg("You have nobody left to work this round."))
        return
    if worth.rounds_left(s):
        yield Merit("pass", 0.3, msg("Those who do not work stay ready, and need no bed."))
    else:
        yield Merit("pass", SLIGHT, msg("It ends your game with the points that you have."))
    yield Merit(
        "idle", -1.2 * len(ready), msg("Passing would leave %n ready villager(s) with nothing done.", n=len(ready))
    )
    yield from (Merit(("ready", name), -SLIGHT, _keeping(s, name)) for name in ready)


def _keeping(s: Valley, name: str) -> Message:
    tool = s.pack.villager[name].tool
    if tool == HAMMER:
        return msg("It keeps {name} ready to build.", name=name)
    if tool == QUILL:
        return msg("It keeps {name} ready to train.", name=name)
    return msg("It keeps {name} ready for other work.", name=name)


def tiring(s: Valley, seat: int, move: Move) -> Iterator[Merit]:
    """What is lost by putting this villager to work."""
    name, villager = move.piece, s.pack.villager[move.piece]
    size = 0.15 * villager.faces[-1][1] + 0.2 * bool(villager.tool)
    if move.verb != "build" and _ready_with(s, seat, HAMMER) == [name]:
        cards = [card for card in on_offer(s, seat) if s.price(name, card) <= s.funds(seat)]
        deals = (worth.building_worth(s, seat, card) - worth.coin_worth(s) * s.price(name, card) for card in cards)
        size += 0.6 * max([1.0, *deals])
    yield Merit(("ready", name), -size, _keeping(s, name))
    if villager.quirk == "unsettling" and s.reputation[seat]:
        yield Merit("unsettling", -1, msg("It spares your reputation, which falls whenever {name} works.", name=name))


def spending(s: Valley, seat: int, coins: int, built: Sequence[str]) -> Iterator[Merit]:
    """A harm for each coin, so that the first one that a cheaper line lacks says how many it saves."""
    for kept in range(1, coins + 1):
        says = msg("It saves you %n coin(s).", n=kept)
        yield Merit(("coin", coins - kept), -0.45 * worth.coin_worth(s) * kept, says)
    if not coins:
        return
    later = bool(worth.rounds_left(s))
    purse = s.funds(seat) + later * s.income(seat)
    for card in filter(None, s.rows[STAR] if later else ()):
        if purse - coins < s.pack.building[card].cost <= purse or card in built:
            says = msg("It keeps enough coins to build {card} by next round.", card=card)
            affordable = s.pack.building[card].cost <= purse
            yield Merit(("saving", card), -0.25 * affordable * max(0, _points_for(s, seat, card)), says)
