"""Above and Below's components."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from boardgames_qt.core.messages import Message, Verbatim, msg
from boardgames_qt.core.packs import Faults, Id, Items, Named, Pack, Part, Table, fault, require_count, require_known
from boardgames_qt.games.above_and_below.book import RECRUIT, Encounter, Line, Prizes, Reward, lines

CIDER, POTION = "cider", "potion"
HAMMER, QUILL = "hammer", "quill"
HOUSE, OUTPOST, KEY, STAR = "house", "outpost", "key", "star"
VILLAGER, CAVE, COINS = "villager", "cave", "coins"
COUNTABLE = (VILLAGER, HOUSE, OUTPOST, CAVE)
"""What a bonus may count besides items."""
BOARD_WORDS = ("labour", "bed", "exhausted", "injured")
MAX_GOODS = 8
MAX_VILLAGERS = 24
"""Regular and special together."""

Power = Literal["train_to_ready", "coin_when_building", "coin_when_exploring", "drinks_as_coins", "potion_each_round"]
Quirk = Literal["unsettling", "thrifty", "wilful", "mechanical"]
Few = Annotated[int, Meta(ge=0, le=4)]
Figure = Annotated[int, Meta(ge=0, le=40)]
Paragraph = Annotated[int, Meta(ge=1, le=999)]
Face = tuple[Annotated[int, Meta(ge=1, le=6)], Annotated[int, Meta(ge=1, le=4)]]
"""The lowest roll that earns them, and the lanterns."""


class Villager(Named, frozen=True, omit_defaults=True):
    faces: Annotated[tuple[Face, ...], Meta(min_length=1, max_length=2)]
    tool: Literal["hammer", "quill"] | None = None
    quirk: Quirk | None = None


class Building(Named, frozen=True, omit_defaults=True):
    cost: Figure
    points: Figure = 0
    each: Few = 0
    per: Annotated[tuple[Id, ...], Meta(max_length=4)] = ()
    """It scores `each` for every one of these that its owner has."""
    beds: Few = 0
    income: Few = 0
    income_per: Annotated[tuple[Id, ...], Meta(max_length=4)] = ()
    good: Id | None = None
    stock: Few = 0
    renews: bool = False
    potions: Few = 0
    reputation: Few = 0
    rerolls: Annotated[int, Meta(ge=0, le=2)] = 0
    power: Power | None = None


class CaveCard(Part, frozen=True):
    id: Id
    paragraphs: tuple[Paragraph, Paragraph, Paragraph, Paragraph, Paragraph, Paragraph]
    """Of the printed book, for each roll of the die."""

    @property
    def label(self) -> Message:
        return msg("Cave {paragraphs}", paragraphs=Verbatim("·".join(map(str, self.paragraphs))))


class Figures(Table, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=10)]
    coins: Figure
    extra_coins: tuple[tuple[Few, Few], tuple[Few, Few, Few], tuple[Few, Few, Few, Few]]
    """By turn order, for 2, 3 and 4 players."""
    base_income: Figure
    caves: Figure
    lowest_bid: Annotated[int, Meta(ge=1, le=9)]
    refresh_cost: Few
    reputation_awards: Annotated[tuple[Figure, ...], Meta(max_length=4)]
    two_player_award: Figure
    starting_house: Building


class Tracks(Table, frozen=True):
    slot_points: Annotated[tuple[Figure, ...], Meta(min_length=1, max_length=8)]
    slot_income: tuple[Figure, ...]
    training_costs: Annotated[tuple[Figure, ...], Meta(min_length=1, max_length=5)]
    reputation_points: Annotated[tuple[Annotated[int, Meta(ge=-20, le=20)], ...], Meta(min_length=1, max_length=16)]
    torch: Figure
    """The space of the reputation track that everyone starts on, from 0."""
    highest_bid: Annotated[int, Meta(ge=1, le=20)] = 12
    """It binds only games under revision 1 of the rules."""


class VillagePack(Pack, frozen=True):
    RESERVED = (*COUNTABLE, KEY, STAR, COINS, HAMMER, QUILL, RECRUIT, *BOARD_WORDS)
    FIXED_TABLES = ("drinks", "book")

    figures: Figures
    tracks: Tracks
    goods: Items[Named]
    drinks: Items[Named]
    starters: Items[Villager]
    """Three for each of four seats, in seat order."""
    villagers: Items[Villager]
    specials: Items[Villager]
    houses: Items[Building]
    outposts: Items[Building]
    key_houses: Items[Building]
    star_houses: Items[Building]
    book: Items[Encounter]
    cave_cards: Items[CaveCard] = Items("Cave cards, for the printed book", "stand-in", ())

    @cached_property
    def villager(self) -> Mapping[str, Villager]:
        return {each.id: each for table in (self.starters, self.villagers, self.specials) for each in table.items}

    @cached_property
    def decks(self) -> Mapping[str, tuple[Building, ...]]:
        tables = {STAR: self.star_houses, KEY: self.key_houses, HOUSE: self.houses, OUTPOST: self.outposts}
        return {kind: table.items for kind, table in tables.items()}

    @cached_property
    def building(self) -> Mapping[str, Building]:
        home = self.figures.starting_house
        return {home.id: home} | {card.id: card for cards in self.decks.values() for card in cards}

    @cached_property
    def kind(self) -> Mapping[str, str]:
        """Each building's deck."""
        home = self.figures.starting_house
        return {home.id: HOUSE} | {card.id: kind for kind, cards in self.decks.items() for card in cards}

    @cached_property
    def encounters(self) -> tuple[Encounter, ...]:
        """The book, less any goods and villagers that an owner has taken out of the pack."""
        known = {*_ids(self.goods), *_ids(self.drinks), *_ids(self.specials), RECRUIT, HAMMER, QUILL}
        return tuple(
            replace(each, choices=tuple(choice.within(known) for choice in each.choices)) for each in self.book.items
        )

    @cached_property
    def encounter(self) -> Mapping[str, Encounter]:
        return {each.id: each for each in self.encounters}

    @cached_property
    def openings(self) -> tuple[str, ...]:
        """The encounters that chance can draw."""
        return tuple(each.id for each in self.book.items if not each.sequel)

    @cached_property
    def line_number(self) -> Mapping[Line, int]:
        return {line: number for number, (line, _) in enumerate(lines(self.book.items))}

    @cached_property
    def rewards(self) -> tuple[Reward, ...]:
        """By line number."""
        return tuple(reward for _, reward in lines(self.encounters))

    @cached_property
    def prizes(self) -> Prizes:
        return Prizes.of(lines(self.encounters))

    @cached_property
    def sealed(self) -> "VillagePack":
        """The pack that a state carries: this one without the book's rewards."""
        return replace(self, book=replace(self.book, items=tuple(each.sealed() for each in self.encounters)))

    def check(self) -> Faults:
        yield from self._check_tracks()
        yield from self._check_villagers()
        yield from self._check_buildings()
        yield from self._check_book()

    def warnings(self) -> tuple[Message, ...]:
        if self.encounters == self.book.items:
            return ()
        return (msg("Some stories name goods or villagers that the pack has not got. Those parts are left out."),)

    def _check_tracks(self) -> Faults:
        tracks, kinds = self.tracks, len(self.goods.items)
        yield from require_count("goods.items", kinds, 1, MAX_GOODS)
        if sorted(_ids(self.drinks)) != [CIDER, POTION]:
            yield fault("drinks.items", msg("There must be exactly two, with the ids of the shipped pack."))
        for field in ("slot_points", "slot_income"):
            if len(getattr(tracks, field)) != kinds and 1 <= kinds <= MAX_GOODS:
                yield fault(f"tracks.{field}", msg("It needs one figure for each kind of goods."))
        if tracks.torch >= len(tracks.reputation_points):
            yield fault("tracks.torch", msg("It lies beyond the end of the reputation track."))
        if tracks.highest_bid < self.figures.lowest_bid:
            yield fault("tracks.highest_bid", msg("It is below the lowest bid."))

    def _check_villagers(self) -> Faults:
        if len(self.starters.items) != 12:
            yield fault("starters.items", msg("There must be three for each of four seats."))
        if len(self.villagers.items) + len(self.specials.items) > MAX_VILLAGERS:
            yield fault(
                "villagers.items", msg("With the special villagers, there may be at most {most}.", most=MAX_VILLAGERS)
            )
        for field, part in self.parts():
            if isinstance(part, Villager) and not all(map(_rising, zip(*part.faces, strict=True))):
                yield fault(
                    f"{field}.faces", msg("The second line needs a higher roll and more lanterns than the first.")
                )

    def _check_buildings(self) -> Faults:
        for field, most in (
            ("star_houses", 6),
            ("key_houses", 40),
            ("houses", 40),
            ("outposts", 40),
            ("cave_cards", 40),
        ):
            if len(getattr(self, field).items) > most:
                yield fault(f"{field}.items", msg("There may be at most {most}.", most=most))
        home, items = self.figures.starting_house, _ids(self.goods) + _ids(self.drinks)
        for field in ("good", "potions", "reputation"):
            if getattr(home, field):
                cause = msg("It is never built, so it cannot give anything when built.")
                yield fault(f"figures.starting_house.{field}", cause)
        for field, part in self.parts():
            if isinstance(part, Building):
                yield from require_known(f"{field}.good", [part.good], _ids(self.goods))
                yield from require_known(f"{field}.per", part.per, [*items, *COUNTABLE])
                yield from require_known(f"{field}.income_per", part.income_per, [*items, *COUNTABLE])
                if bool(part.good) != bool(part.stock) or (part.renews and not part.good):
                    yield fault(
                        f"{field}.{'stock' if part.good else 'good'}", msg("Goods need both a kind and a stock.")
                    )

    def _check_book(self) -> Faults:
        if not self.openings:
            yield fault("book.items", msg("At least one encounter must not be a sequel."))
        sequels = [each.id for each in self.book.items if each.sequel]
        for index, encounter in enumerate(self.book.items):
            if all(choice.fee for choice in encounter.choices):
                yield fault(f"book.items[{index}].choices", msg("At least one must have no fee."))
            for number, choice in enumerate(encounter.choices):
                field = f"book.items[{index}].choices[{number}]"
                if not _rising(choice.thresholds):
                    yield fault(f"{field}.tiers", msg("The figures must rise from one to the next."))
                if len(choice.tiers) > 1 and not choice.tiers[0].needs:
                    yield fault(f"{field}.tiers", msg("A choice with no roll has only one outcome."))
        for field, part in self.parts():
            if isinstance(part, Reward):
                yield from require_known(f"{field}.then", [part.then], sequels)


def _ids(table: Items[Named] | Items[Villager]) -> list[str]:
    return [each.id for each in table.items]


def _rising(figures: Iterable[int]) -> bool:
    return all(low < high for low, high in pairwise(figures))
