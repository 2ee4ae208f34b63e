"""What the aid knows of one seat's village. Every tool reads it here, and changes it with the entries made here."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.games.above_and_below import sums
from boardgames_qt.games.above_and_below.aid.deeds import MOST, MOVED, Deeds, replay
from boardgames_qt.games.above_and_below.aid.tiles import Tile, listed, starters, tiles_at
from boardgames_qt.games.above_and_below.pack import CAVE, HOUSE, OUTPOST, VILLAGER, Building, VillagePack

MOST_REROLLS = 7
SLOT, FILLED, EXTRA = "score.slot", "income.slots", "income.buildings"
"""Rows of the score sheet and of the round's end. The sheet's slots are the track itself."""
SOURCED_SLOT = 3
"""The one slot of the advancement track whose printed figures we know."""


class Slot(NamedTuple):
    good: str
    """Empty if only its count was typed."""
    goods: int


class Village:
    def __init__(self, p: Page[VillagePack], seat: int) -> None:
        self._p, self.pack, self.seat = p, p.pack, seat

    def key(self, name: str) -> str:
        return f"village.{self.seat}.{name}"

    # The advancement track

    @cached_property
    def track(self) -> list[Slot]:
        p, goods = self._p, [good.id for good in self.pack.goods.items]
        counts = (p.value(f"{SLOT}.{slot}.{self.seat}", 0, MOST) for slot in range(1, len(goods) + 1))
        return [
            Slot(p.word(self.key(f"good.{slot}"), goods, "") if count else "", count)
            for slot, count in enumerate(counts, 1)
        ]

    @property
    def rightmost(self) -> int:
        return max((number for number, slot in enumerate(self.track, 1) if slot.goods), default=0)

    def placing(self, goods: Iterable[str]) -> Changes:
        """A new kind takes the leftmost slot that holds no known kind."""
        track, changes = list(self.track), dict[str, object]()
        for good in goods:
            kinds = [slot.good for slot in track]
            if good not in kinds and "" not in kinds:
                continue
            at = kinds.index(good if good in kinds else "")
            track[at] = Slot(good, min(MOST, track[at].goods + 1))
            changes |= {f"{SLOT}.{at + 1}.{self.seat}": track[at].goods, self.key(f"good.{at + 1}"): good}
            if at >= self.filled:
                changes[f"{FILLED}.{self.seat}"] = None
        return changes

    def taking_back(self, number: int) -> Changes:
        """One good from that slot."""
        left = self.track[number - 1].goods - 1
        return {f"{SLOT}.{number}.{self.seat}": left or None} | ({} if left else {self.key(f"good.{number}"): None})

    # Buildings

    @cached_property
    def built(self) -> list[Building]:
        cards = self.pack.building
        return [cards[name] for name in self._p.items(self.key("built")) if name in cards][: MOST - 1]

    @property
    def buildings(self) -> list[Building]:
        return [self.pack.figures.starting_house, *self.built]

    def building(self, card: Building) -> Changes:
        return {self.key("built+"): card.id, **self._effects(card, 1)}

    def razing(self, card: Building) -> Changes:
        names = [each.id for each in self.built]
        names.remove(card.id)
        return {self.key("built"): names, **self._effects(card, -1)}

    def _effects(self, card: Building, sign: int) -> Changes:
        """A typed income keeps up with the buildings, and typed rerolls give way to buildings that explain them."""
        p, changes = self._p, dict[str, object]()
        if card.reputation:
            changes[self.key("deeds+")] = f"{MOVED}{sign * card.reputation}"
        if (more := self._yield(card)) and p.items(extra := f"{EXTRA}.{self.seat}"):
            changes[extra] = max(0, min(MOST, p.value(extra, 0, MOST) + sign * more))
        if card.rerolls and p.value(self.key("rerolls")) <= self.reroll_symbols + card.rerolls:
            changes[self.key("rerolls")] = None
        return changes

    @property
    def reroll_symbols(self) -> int:
        return min(MOST_REROLLS, sum(card.rerolls for card in self.buildings))

    def count(self, thing: str) -> int:
        """How many of them it is known to own. The aid does not follow drinks, or goods in hand."""
        outposts = sum(self.pack.kind[card.id] == OUTPOST for card in self.built)
        others = {
            VILLAGER: len(self.villagers),
            HOUSE: len(self.buildings) - outposts,
            OUTPOST: outposts,
            CAVE: max(outposts, self.deeds.caves),
        }
        return others.get(thing, sum(slot.goods for slot in self.track if slot.good == thing))

    # Income

    @property
    def filled(self) -> int:
        return self._p.value(f"{FILLED}.{self.seat}", 0, len(self.track), self.rightmost)

    @property
    def rents(self) -> int:
        """The income from its buildings."""
        return min(MOST, sum(map(self._yield, self.buildings)))

    def _yield(self, card: Building) -> int:
        return card.income + sum(map(self.count, card.income_per))

    @property
    def income(self) -> int | None:
        """None if it needs a figure that the owner has yet to read off the track."""
        if self.filled not in (0, SOURCED_SLOT) and not is_printed(self.pack, "tracks.slot_income"):
            return None
        extra = self._p.value(f"{EXTRA}.{self.seat}", 0, MOST, self.rents)
        return sums.income(self.filled, self.pack.tracks.slot_income, self.pack.figures.base_income, extra)

    # Villagers

    @cached_property
    def recruits(self) -> list[Tile]:
        return tiles_at(self._p, self.key("recruits"))

    @property
    def villagers(self) -> list[Tile]:
        return [*starters(self.pack), *self.recruits]

    def recruiting(self, tile: Tile) -> Changes:
        return {self.key("recruits+"): str(tile)}

    def dismissing(self, tile: Tile) -> Changes:
        recruits, party = list(self.recruits), tiles_at(self._p, self.key("party"))
        recruits.remove(tile)
        changes = {self.key("recruits"): listed(recruits)}
        if party.count(tile) > recruits.count(tile):
            party.remove(tile)
            changes[self.key("party")] = listed(party)
        return changes

    # Reputation and caves

    @cached_property
    def deeds(self) -> Deeds:
        return replay(self.pack, self._p.items(self.key("deeds")))


def villages(p: Page[VillagePack]) -> list[Village]:
    return [Village(p, seat) for seat in p.seats]


def tiles_in_play(p: Page[VillagePack]) -> list[Tile]:
    return [tile for village in villages(p) for tile in village.recruits]
