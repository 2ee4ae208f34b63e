"""From a pack to the model's `Box`, and the numbers that its components go by."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, get_args

from boardgames_qt.games.above_and_below import revisions
from boardgames_qt.games.above_and_below.advice.kernel import box as b
from boardgames_qt.games.above_and_below.book import FAILED, RECRUIT, Encounter, Prizes, Reward
from boardgames_qt.games.above_and_below.lanterns import SIDES, lanterns
from boardgames_qt.games.above_and_below.pack import (
    CIDER,
    COUNTABLE,
    HAMMER,
    HOUSE,
    KEY,
    OUTPOST,
    POTION,
    QUILL,
    STAR,
    Building,
    Power,
    Quirk,
    VillagePack,
    Villager,
)
from boardgames_qt.games.above_and_below.state import Valley

KINDS = {HOUSE: b.HOUSE, OUTPOST: b.OUTPOST, KEY: b.KEY, STAR: b.STAR}
TOOLS = {HAMMER: b.HAMMER, QUILL: b.QUILL}
POWERS = {power: number for number, power in enumerate(get_args(Power))}
QUIRKS = {quirk: number for number, quirk in enumerate(get_args(Quirk), 1)}
BYTE, NO_LIMIT = 127, 2**16 - 1


def _numbered(names: Iterable[str], start: int = 0) -> dict[str, int]:
    return {name: number for number, name in enumerate(names, start)}


def _by_roll(villager: Villager) -> list[int]:
    return [lanterns(villager.faces, roll) for roll in (0, *SIDES)]


def _likeness(villager: Villager) -> tuple[Any, ...]:
    """A wilful villager joins a party first, since a refusal then spoils no plan."""
    rolls = _by_roll(villager)
    return villager.quirk != "wilful", -sum(rolls), rolls, villager.tool or "", villager.quirk or ""


def _can_replace(one: Villager, other: Villager) -> bool:
    as_lucky = all(ours >= theirs for ours, theirs in zip(_by_roll(one), _by_roll(other), strict=True))
    return as_lucky and one.quirk == other.quirk and other.tool in (None, one.tool)


class Catalogue:
    def __init__(self, pack: VillagePack) -> None:
        self.pack = pack
        cards = sorted((card for deck in pack.decks.values() for card in deck), key=lambda card: not card.stock)
        self.cards, self.farms = _numbered(card.id for card in cards), sum(card.stock > 0 for card in cards)
        self.villagers = _numbered(each.id for each in sorted(pack.villager.values(), key=_likeness))
        self.pages = _numbered(each.id for each in sorted(pack.book.items, key=lambda each: each.sequel))
        self.things = _numbered(good.id for good in pack.goods.items) | _numbered((CIDER, POTION, *COUNTABLE), b.GOODS)
        self._filled: tuple[Prizes, b.Box, dict[Reward, int]] | None = None

    def fits(self) -> bool:
        """Whether a village that had every building could still be counted in bytes."""
        cards, totals = self.pack.building.values(), Counter[object]()
        for card in cards:
            totals.update(beds=card.beds, rerolls=card.rerolls, income=card.income, potions=card.potions)
            totals.update([("each", thing) for thing in card.per] * card.each + [*card.income_per])
            totals["stock", card.good] += card.stock + card.renews * self.pack.figures.rounds
            totals["potions"] += (card.power == "potion_each_round") * self.pack.figures.rounds
        return len(self.pages) <= b.PAGES and self.farms <= b.FARMS and max(totals.values()) <= BYTE

    def box(self, s: Valley) -> b.Box:
        box = b.Box.from_buffer_copy(self._for(s.prizes)[0])
        box.rerolls_stand, box.picks_the_injured = revisions.rerolls_stand(s), revisions.picks_the_injured(s)
        box.trades_in_drinks = revisions.trades_in_drinks(s)
        box.highest_bid = NO_LIMIT if revisions.haggles_freely(s) else self.pack.tracks.highest_bid
        awards = (self.pack.figures.two_player_award,) if s.players == 2 else self.pack.figures.reputation_awards
        box.awards[: len(awards)] = awards
        for name, number in self.pages.items():
            box.sealed[number * b.LINES : (number + 1) * b.LINES] = self.sealed(s, name)
        return box

    def reward(self, s: Valley, reward: Reward) -> int:
        return self._for(s.prizes)[1][reward]

    def sealed(self, s: Valley, encounter: str) -> list[int]:
        """A page's rewards, as the state has them."""
        numbers, lines = self._for(s.prizes)[1], [0] * b.LINES
        for at, choice in enumerate(self.pack.encounter[encounter].choices):
            for outcome, threshold in enumerate((FAILED, *choice.thresholds)):
                lines[at * b.OUTCOMES + outcome] = numbers[
                    s.rewards[self.pack.line_number[encounter, at + 1, threshold]]
                ]
        return lines

    def _for(self, prizes: Prizes) -> tuple[b.Box, dict[Reward, int]]:
        """A sealed pack does not say what its prizes are."""
        if self._filled is None or (self._filled[0] is not prizes and self._filled[0] != prizes):
            box, rewards = self._printed(), dict.fromkeys(each for pool in prizes.pools.values() for each in pool)
            for slot, reward in zip(box.rewards, rewards, strict=False):
                self._put_reward(slot, reward)
            for threshold, pool in prizes.pools.items():
                self._put_prize(box.prizes[threshold + 1], pool)
            self._filled = prizes, box, {reward: number for number, reward in enumerate(rewards)}
        self._filled = prizes, *self._filled[1:]
        return self._filled[1:]

    def _printed(self) -> b.Box:
        pack, figures, tracks = self.pack, self.pack.figures, self.pack.tracks
        box = b.Box(rounds=figures.rounds, lowest_bid=figures.lowest_bid, refresh_cost=figures.refresh_cost)
        box.goods, box.cards, box.farms = len(pack.goods.items), len(self.cards), self.farms
        box.openings, box.spaces, box.places = (
            len(pack.openings),
            len(tracks.reputation_points),
            len(tracks.training_costs),
        )
        box.slot_points[: box.goods], box.training_costs[: box.places] = tracks.slot_points, tracks.training_costs
        box.slot_income[: box.goods + 1] = (figures.base_income, *tracks.slot_income)
        box.reputation_points[: box.spaces] = tracks.reputation_points
        people = [pack.villager[name] for name in self.villagers]
        for number in range(len(people)):
            _put_villager(box.villagers[number], people, number)
        for name, number in self.cards.items():
            self._put_building(box.buildings[number], pack.building[name])
        for name, number in self.pages.items():
            self._put_encounter(box.encounters[number], pack.encounter[name])
        ranked = sorted(
            pack.openings, key=lambda name: sorted(each.thresholds for each in pack.encounter[name].choices)
        )
        box.typical[:] = [self.pages[ranked[(2 * at + 1) * len(ranked) // (2 * b.TYPICAL)]] for at in range(b.TYPICAL)]
        return box

    def _put_building(self, slot: b.Building, card: Building) -> None:
        for field in (
            "cost",
            "points",
            "each",
            "beds",
            "income",
            "stock",
            "renews",
            "potions",
            "reputation",
            "rerolls",
        ):
            setattr(slot, field, getattr(card, field))
        slot.kind, slot.power = KINDS[self.pack.kind[card.id]], POWERS.get(card.power, b.NONE)
        slot.good, slot.pers, slot.income_pers = (
            self.things.get(card.good or "", b.NONE),
            len(card.per),
            len(card.income_per),
        )
        slot.per[: slot.pers] = [self.things[thing] for thing in card.per]
        slot.income_per[: slot.income_pers] = [self.things[thing] for thing in card.income_per]

    def _put_encounter(self, page: b.Encounter, encounter: Encounter) -> None:
        page.count = len(encounter.choices)
        for slot, choice in zip(page.choices, encounter.choices, strict=False):
            slot.tiers, slot.fee = len(choice.tiers), choice.fee
            slot.needs[: slot.tiers] = choice.thresholds
            slot.item, slot.tool = self.things.get(choice.helped_by or "", b.NONE), TOOLS.get(choice.helped_by or "", 0)

    def _put_reward(self, slot: b.Reward, reward: Reward) -> None:
        slot.coins, slot.reputation, slot.caves, slot.injury = (
            reward.coins,
            reward.reputation,
            reward.caves,
            reward.injury,
        )
        slot.then, slot.picks = self.pages.get(reward.then or "", b.NONE), bool(reward.either)
        slot.villager, slot.recruit = self.villagers.get(reward.villager or "", b.NONE), reward.villager == RECRUIT
        for item in reward.items:
            slot.items[self.things[item]] += 1
        for item in reward.either:
            slot.either[self.things[item]] = 1

    def _put_prize(self, prize: b.Prize, pool: Sequence[Reward]) -> None:
        part = 1 / len(pool)
        for reward in pool:
            prize.coins += part * reward.coins
            prize.reputation += part * reward.reputation
            prize.villagers += part * bool(reward.villager)
            prize.caves += part * reward.caves
            prize.injuries += part * reward.injury
            prize.sequels += part * bool(reward.then)
            for item in reward.items:
                prize.items[self.things[item]] += part
            for item in reward.either:
                prize.items[self.things[item]] += part / len(reward.either)


def _put_villager(slot: b.Villager, people: Sequence[Villager], number: int) -> None:
    villager = people[number]
    slot.lanterns[:] = rolls = _by_roll(villager)
    slot.odds[:] = [rolls[1:].count(count) / len(SIDES) for count in range(len(slot.odds))]
    slot.mean, slot.tool, slot.quirk = (
        sum(rolls) / len(SIDES),
        TOOLS.get(villager.tool or "", 0),
        QUIRKS.get(villager.quirk, 0),
    )
    slot.twin = [*map(_likeness, people)].index(_likeness(villager))
    for at, other in enumerate(people):
        if _can_replace(villager, other) and (at > number or not _can_replace(other, villager)):
            slot.weaker |= 1 << at
