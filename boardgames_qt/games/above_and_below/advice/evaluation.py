"""What things are worth in village points, judged from what every seat can see."""

from boardgames_qt.games.above_and_below import scoring, sums
from boardgames_qt.games.above_and_below.advancement import best_placings
from boardgames_qt.games.above_and_below.pack import (
    CAVE,
    CIDER,
    HAMMER,
    HOUSE,
    OUTPOST,
    POTION,
    QUILL,
    VILLAGER,
    Building,
)
from boardgames_qt.games.above_and_below.state import Valley

COIN = 0.8
SHIFT = 2.4
"""One villager's action."""
DRINK = 1.6
REALISED, REALISED_AT_LAST = 0.56, 0.85
"""The share of its prospects that a village turns into points, since the same coins and work count towards several."""
GROWTH = {VILLAGER: 0.4, HOUSE: 0.6, OUTPOST: 0.4, CAVE: 0.7}
"""How many more of each a village gains in a round."""
ITEM_GROWTH = 0.25
POWERS = {
    "train_to_ready": 0.6,
    "coin_when_building": 0.9,
    "coin_when_exploring": 0.6,
    "drinks_as_coins": 0.15,
    "potion_each_round": 0.7,
}
"""For each round to come."""


def rounds_left(s: Valley) -> int:
    """After this one."""
    return s.pack.figures.rounds - max(1, s.round)


def coin_worth(s: Valley) -> float:
    """In the last round, coins are worth only what they can still build."""
    return COIN if rounds_left(s) else 0.3


def reward_worth(threshold: int) -> float:
    """The book's rewards rise with their thresholds, and no more is known of them."""
    return 0.4 + 0.11 * threshold**2 + 0.25 * threshold


def cave_worth(s: Valley, seat: int) -> float:
    return min(2.5, 0.6 * rounds_left(s) + 0.2) / (1 + s.empty_caves(seat))


def injury_cost(s: Valley, seat: int) -> float:
    if not rounds_left(s):
        return 0.01
    return DRINK if s.items[seat].count(POTION) > len(s.injured[seat]) else SHIFT * 1.1


def item_worth(s: Valley, seat: int, item: str) -> float:
    """One more of it."""
    cards = (s.pack.building[name] for name in s.buildings[seat])
    bonus = sum(card.each for card in cards if item in card.per)
    if item in (CIDER, POTION):
        return bonus + (DRINK if rounds_left(s) else 0)
    slots, points = [kind for kind, _ in s.track[seat]], s.pack.tracks.slot_points
    if item in slots:
        return bonus + points[slots.index(item)]
    kinds = len({*slots, *s.goods(seat), item})
    new = item not in s.items[seat]
    return bonus + points[kinds - 1] + (0.5 + 0.3 * rounds_left(s) if new else 0.5)


def _crop_worth(s: Valley, seat: int, card: Building, stock: int) -> float:
    """Goods on a building, less the work of fetching them."""
    if card.good is None:
        return 0
    left = rounds_left(s)
    crops = stock + 0.8 * left * card.renews if left else min(stock, max(0, len(s.ready[seat]) - 1))
    return crops * max(0.0, item_worth(s, seat, card.good) - SHIFT * 0.4)


def _promise(s: Valley, card: Building) -> float:
    """What a building will bring in later rounds, apart from beds and goods."""
    growth = sum(GROWTH.get(thing, ITEM_GROWTH) for thing in card.per)
    each_round = card.each * growth + 0.3 * card.rerolls + POWERS.get(card.power or "", 0)
    return rounds_left(s) * each_round


def building_worth(s: Valley, seat: int, name: str) -> float:
    """To a seat that does not have it yet."""
    card, left = s.pack.building[name], rounds_left(s)
    counts_itself = (OUTPOST if s.pack.kind[name] == OUTPOST else HOUSE) in card.per
    worth = 1 + scoring.bonus(s, seat, name) + card.each * counts_itself + 0.7 * card.reputation
    coins = card.income + s.count(seat, card.income_per) + 0.1 * left * len(card.income_per)
    worth += left * COIN * coins + _promise(s, card) + _crop_worth(s, seat, card, card.stock)
    short = len(s.villagers(seat)) - s.amenities[seat].beds
    for bed in range(card.beds):
        worth += SHIFT * 0.9 * (left if short > bed else max(0, left - 1) * (0.7 if short == bed else 0.25))
    return worth + (card.potions * item_worth(s, seat, POTION) * 0.7 if card.potions else 0)


def villager_worth(s: Valley, seat: int, name: str) -> float:
    villager, left = s.pack.villager, rounds_left(s)
    family = s.villagers(seat)
    spare_beds = s.amenities[seat].beds - len(family)
    shifts = left * (1.0 if spare_beds > 0 else 0.55 if spare_beds == 0 else 0.1)
    shifts += "train_to_ready" in s.amenities[seat].powers
    builders = sum(villager[each].tool == "hammer" for each in family)
    skill = 1.15 if villager[name].tool == "hammer" and builders < 2 else 0.7 + 0.13 * villager[name].faces[-1][1]
    cards = (s.pack.building[card] for card in s.buildings[seat])
    return SHIFT * shifts * skill + sum(card.each for card in cards if VILLAGER in card.per)


def usefulness(s: Valley, name: str) -> float:
    """How much an explorer would be missed: on the next page if the story goes on, and otherwise in the village."""
    villager = s.pack.villager[name]
    if s.page and s.page.reward and s.page.reward.then:
        return villager.faces[-1][1]
    tools = [s.pack.villager[each].tool for each in s.villagers(s.active)]
    skill = {HAMMER: 4, QUILL: 1.5, None: 0}[villager.tool] / tools.count(villager.tool)
    return skill + villager.faces[-1][1] - 2 * (villager.quirk in ("unsettling", "wilful"))


def evaluate(s: Valley, seat: int) -> float:
    """About the seat's final points."""
    if s.outcome:
        return s.outcome.scores[seat]
    slots, left = dict(s.track[seat]), rounds_left(s)
    for good in best_placings(s, seat):
        slots[good] = slots.get(good, 0) + 1
    worth = sums.track_points(list(slots.values()), s.pack.tracks.slot_points) + sum(scoring.points(s, seat)[1:])
    workers = min(len(s.villagers(seat)), s.amenities[seat].beds)
    shifts = len(s.ready[seat]) * (not s.passed[seat]) + len(s.party) * (seat == s.active) + left * workers
    drinks = s.count(seat, (CIDER, POTION)) - len(s.injured[seat])
    future = SHIFT * shifts + coin_worth(s) * (s.coins[seat] + left * s.income(seat)) + 0.4 * left * len(slots)
    if left:
        future += DRINK * drinks + min(2, s.empty_caves(seat))
    for name in s.buildings[seat]:
        card = s.pack.building[name]
        future += _promise(s, card) + _crop_worth(s, seat, card, s.stock.get(name, 0))
    return worth + future * (REALISED if left else REALISED_AT_LAST)
