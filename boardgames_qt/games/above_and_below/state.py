"""An Above and Below position. All is public but the book's rewards, which no seat knows until earned."""

from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random

from msgspec import Struct

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.piles import Pile, replaced, without
from boardgames_qt.core.state import State
from boardgames_qt.games.above_and_below import sums
from boardgames_qt.games.above_and_below.book import Approach, Prizes, Reward, Tier
from boardgames_qt.games.above_and_below.lanterns import lanterns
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
    Power,
    VillagePack,
)


class Amenities(Struct, frozen=True):
    """What a village's buildings add up to."""

    beds: int = 0
    rerolls: int = 0
    outposts: int = 0
    powers: tuple[Power, ...] = ()

    def plus(self, card: Building, kind: str) -> "Amenities":
        powers = (*self.powers, card.power) if card.power else self.powers
        return Amenities(self.beds + card.beds, self.rerolls + card.rerolls, self.outposts + (kind == OUTPOST), powers)


class Printed(Struct, frozen=True):
    """A paragraph of the owner's book, and what they have entered of it."""

    paragraph: int
    roll: int = 0
    """The die that found it on a cave card."""
    by_lot: bool = False
    turns: int = 0
    """How many paragraphs this exploration turned to before."""
    sequel: bool = False
    has_cave: bool = False
    """Whether an earlier one was played, and whether that won the cave."""
    thresholds: tuple[int, ...] = ()
    fee: int = 0
    lost: tuple[str, ...] = ()

    @property
    def approach(self) -> Approach:
        return Approach("", "", tuple(map(Tier, self.thresholds or (0,))), fee=self.fee)


class Page(Struct, frozen=True):
    """An encounter, as far as it has gone."""

    encounter: str
    seat: int
    party: tuple[str, ...]
    rerolls: int
    choice: int = 0
    """From 1; 0 until one is made."""
    bonus: int = 0
    dice: tuple[int, ...] = ()
    """One for each of the party, 0 until it is rolled."""
    rerolled: tuple[str, ...] = ()
    exerted: tuple[str, ...] = ()
    unlucky: str = ""
    """Whoever took the story's injury."""
    reached: int | None = None
    """The threshold, or FAILED, once it is settled."""
    reward: Reward | None = None
    cave: bool = False
    """Whether this page won the exploration its cave."""
    round: int = 0
    printed: Printed | None = None
    """In place of an `encounter` of ours."""

    @property
    def title(self) -> Message | str:
        return msg("Paragraph {number}", number=self.printed.paragraph) if self.printed else self.encounter


class Valley(State, kw_only=True):
    pack: VillagePack
    """Sealed: its book holds no rewards."""
    rewards: tuple[Reward, ...]
    """By line number. Empty in a view."""
    prizes: Prizes
    earned: tuple[tuple[int, Reward], ...] = ()
    """The lines that have been read out."""

    # By seat
    coins: list[int]
    reputation: list[int]
    """The space on the track, from 0."""
    ready: list[tuple[str, ...]]
    exhausted: list[tuple[str, ...]]
    injured: list[tuple[str, ...]]
    buildings: list[tuple[str, ...]]
    amenities: list[Amenities]
    caves: list[int]
    """Cave cards, with or without an outpost."""
    items: list[tuple[str, ...]]
    """Goods, cider and potions in hand, the one on sale included."""
    on_sale: list[str]
    track: list[tuple[tuple[str, int], ...]]
    passed: list[bool]

    stock: dict[str, int]
    """The goods waiting on each building."""
    rows: dict[str, tuple[str, ...]]
    """The buildings on offer, by deck, with "" in an empty place."""
    decks: dict[str, Pile]
    recruits: tuple[str, ...]
    newcomers: Pile
    specials: tuple[str, ...]
    cave_deck: int
    unmet: Pile
    printed_book: bool
    unexplored: Pile
    """The cave cards, which only the printed book needs told apart."""
    sequels_met: tuple[str, ...] = ()
    cider: bool = True
    """Whether the labour space still holds this round's."""

    round: int = 0
    leader: int = 0
    used: tuple[str, ...] = ()
    """A "sell" for each change at the stall this turn, and a "refresh" for each new row."""
    taken_down: tuple[str, ...] = ()
    """What the stall has shown during the present run of changes, with "" for nothing."""
    offers: tuple[tuple[int, int], ...] = ()
    """The seller and the price of each offer that the active seat has made this turn."""
    party: tuple[str, ...] = ()
    """The active seat's villagers who are on the cave card."""
    page: Page | None = None
    """The latest encounter."""
    journal: tuple[Page, ...] = ()
    """Every encounter that is over, in order. No rule reads it."""
    reading: bool = False
    """Whether the latest is still under way."""
    slept: tuple[str, ...] = ()
    """Those who have had a bed in the rest now under way."""
    rolls: int = 0

    # What a village has

    def villagers(self, seat: int) -> tuple[str, ...]:
        return self.ready[seat] + self.exhausted[seat] + self.injured[seat] + (self.party * (seat == self.active))

    def empty_caves(self, seat: int) -> int:
        return self.caves[seat] - self.amenities[seat].outposts

    def goods(self, seat: int) -> list[str]:
        """The kinds in hand."""
        return [item for item in dict.fromkeys(self.items[seat]) if item != CIDER and item != POTION]

    def count(self, seat: int, things: Iterable[str]) -> int:
        """How many of these the seat owns. Goods count in hand, on sale and on the track, but not unharvested."""
        total = 0
        for thing in things:
            if thing == VILLAGER:
                total += len(self.villagers(seat))
            elif thing == HOUSE:
                total += len(self.buildings[seat]) - self.amenities[seat].outposts
            elif thing == OUTPOST:
                total += self.amenities[seat].outposts
            elif thing == CAVE:
                total += self.caves[seat]
            else:
                total += self.items[seat].count(thing) + dict(self.track[seat]).get(thing, 0)
        return total

    def slot_points(self, seat: int, good: str) -> int:
        """What it would score if it were placed next."""
        kinds = [kind for kind, _ in self.track[seat]]
        return self.pack.tracks.slot_points[kinds.index(good) if good in kinds else len(kinds)]

    def spare_drinks(self, seat: int) -> int:
        """The cider and potions that it may pay with."""
        if "drinks_as_coins" not in self.amenities[seat].powers:
            return 0
        return self.items[seat].count(CIDER) + self.items[seat].count(POTION)

    def funds(self, seat: int) -> int:
        return self.coins[seat] + self.spare_drinks(seat)

    def offers_to(self, seller: int) -> list[int]:
        return [price for seat, price in self.offers if seat == seller]

    def income(self, seat: int) -> int:
        cards = [self.pack.building[card] for card in self.buildings[seat]]
        extra = sum(card.income + (self.count(seat, card.income_per) if card.income_per else 0) for card in cards)
        return sums.income(len(self.track[seat]), self.pack.tracks.slot_income, self.pack.figures.base_income, extra)

    def price(self, builder: str, card: str) -> int:
        thrifty = self.pack.villager[builder].quirk == "thrifty"
        return sums.building_price(self.pack.building[card].cost, thrifty=thrifty)

    def training_cost(self, recruit: str) -> int:
        return self.pack.tracks.training_costs[self.recruits.index(recruit)]

    def bonus(self, page: Page, choice: Approach) -> int:
        """The lanterns that the party has for this choice before any die."""
        if page.printed:
            return page.bonus
        if choice.helped_by in (HAMMER, QUILL):
            return sum(self.pack.villager[name].tool == choice.helped_by for name in page.party)
        return sums.ITEM_BONUS if choice.helped_by and self.count(page.seat, [choice.helped_by]) else 0

    def approach(self, page: Page) -> Approach:
        if page.printed:
            return page.printed.approach
        return self.pack.encounter[page.encounter].choices[page.choice - 1]

    def total(self, page: Page) -> int:
        """Its lanterns so far."""
        villager = self.pack.villager
        rolled = sum(lanterns(villager[name].faces, die) for name, die in zip(page.party, page.dice, strict=False))
        return rolled + page.bonus + len(page.exerted)

    # Changing it

    def gain(self, seat: int, *items: str) -> None:
        self.items[seat] = tuple(sorted(self.items[seat] + items))

    def lose(self, seat: int, item: str) -> None:
        """The one on sale is the last to go."""
        self.items[seat] = without(self.items[seat], item)
        if self.on_sale[seat] not in self.items[seat]:
            self.on_sale[seat] = ""

    def change_reputation(self, seat: int, change: int) -> None:
        before = self.reputation[seat]
        after = self.reputation[seat] = sums.reputation_after(before, change, len(self.pack.tracks.reputation_points))
        if after > before:
            self.tell(
                "Reputation rose by {steps}", "flame", Kind.GAIN, by=seat, at=f"reputation:{seat}", steps=after - before
            )
        elif after < before:
            self.tell(
                "Reputation fell by {steps}", "flame", Kind.LOSS, by=seat, at=f"reputation:{seat}", steps=before - after
            )

    def take_recruit(self, name: str) -> None:
        """Its place stays empty until the round ends."""
        self.recruits = replaced(self.recruits, self.recruits.index(name), "")

    def assign(self, name: str) -> None:
        """The active seat's villager goes to work."""
        seat = self.active
        self.ready[seat] = without(self.ready[seat], name)
        self.exhausted[seat] += (name,)
        if self.pack.villager[name].quirk == "unsettling":
            self.change_reputation(seat, -1)

    # For the core

    def components(self) -> Mapping[str, int]:
        found = Counter([*self.recruits, *self.newcomers.unseen(), *self.specials])
        for seat in range(self.players):
            found.update(self.villagers(seat) + self.buildings[seat])
        for kind, row in self.rows.items():
            found.update([*row, *self.decks[kind].unseen()])
        found[CAVE] = self.cave_deck + sum(self.caves)
        del found[""]
        return found

    def hide(self, seat: int | None) -> None:
        self.rewards = ()

    def fill(self, rng: Random) -> None:
        if not self.rewards:
            guessed = self.prizes.sample(list(self.pack.line_number), rng)
            for number, reward in self.earned:
                guessed[number] = reward
            self.rewards = tuple(guessed)
