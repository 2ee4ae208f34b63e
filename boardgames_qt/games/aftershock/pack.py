"""AfterShock's components."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.packs import Faults, Id, Items, Named, Pack, Part, Table, fault, require_known, require_new
from boardgames_qt.core.places import Arrangement, Ground, Patch
from boardgames_qt.games.aftershock import PLAYERS
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES

MARKERS = 2
"""How many it takes to make a space score, unless it says otherwise."""
MOST_AREAS = 11
TOWN = (172.0, 104.0)
PLAQUE = (1205.0, 506.0)
"""Where Most Bridges is drawn."""
MAP = Ground((1300, 606), TOWN, (Patch(*PLAQUE, *TOWN),))

Few = Annotated[int, Meta(ge=1, le=6)]
Awards = Annotated[tuple[Annotated[int, Meta(ge=0, le=99)], ...], Meta(min_length=1, max_length=PLAYERS[-1])]


class Figures(Table, frozen=True):
    money: Annotated[int, Meta(ge=0, le=40)]
    hand: Annotated[int, Meta(ge=1, le=8)]
    rounds: tuple[Few, Few, Few]
    """For 3, 4 and 5 players."""
    score_markers: tuple[Few, Few, Few]


class Supplies(Table, frozen=True):
    die: Annotated[tuple[Annotated[int, Meta(ge=0, le=9)], ...], Meta(min_length=1, max_length=20)]
    bridge_pieces: Annotated[int, Meta(ge=1, le=40)]
    bridge_awards: Awards


class Area(Named, frozen=True):
    awards: Awards
    x: Annotated[int, Meta(ge=0, le=1300)]
    y: Annotated[int, Meta(ge=0, le=606)]
    markers: Few = MARKERS
    """How many it takes to make the area score."""


class PrintedArea(Part, frozen=True):
    """A blank for an area of the owner's board, which the table aid fills in."""

    label: Annotated[str, Meta(max_length=30)] = ""
    awards: Awards = (0,)
    markers: Few = MARKERS


class Boards(Table, frozen=True):
    """The two sides of the printed board. Only the table aid reads them."""

    bay: Annotated[tuple[PrintedArea, ...], Meta(max_length=30)] = ()
    venice: Annotated[tuple[PrintedArea, ...], Meta(max_length=30)] = ()
    venice_bridge_awards: Awards = (0,)


class Span(Part, frozen=True):
    ends: tuple[Id, Id]
    sections: Few

    @property
    def label(self) -> Message:
        return msg("{one} – {other}", one=self.ends[0], other=self.ends[1])


class Layout(Part, frozen=True):
    players: tuple[Annotated[int, Meta(ge=PLAYERS[0], le=PLAYERS[-1])], ...]
    areas: Annotated[tuple[Id, ...], Meta(min_length=2, max_length=MOST_AREAS)]
    """In the order of the planning board, which is the order of scoring."""
    spans: Annotated[tuple[Span, ...], Meta(max_length=24)]

    @property
    def label(self) -> Message:
        return msg("For {counts} players", counts=self.players)


class Card(Part, frozen=True):
    id: Id
    kind: Literal["area", "bridge", "aftershock", "influence"]
    cost: Annotated[int, Meta(ge=0, le=20)]
    copies: Annotated[int, Meta(ge=1, le=30)]
    area: str = ""
    meeples: Annotated[int, Meta(ge=0, le=9)] = 0
    bonus: Annotated[int, Meta(ge=0, le=2)] = 0

    @property
    def label(self) -> Message:
        if self.kind == "area":
            return msg("{area} ×{count}", area=self.area, count=self.meeples)
        if self.kind == "aftershock":
            return msg("Aftershock +{bonus}", bonus=self.bonus)
        return msg("Bridge") if self.kind == "bridge" else msg("Influence")


@dataclass(frozen=True)
class Bay:
    """The part of a pack that one player count uses."""

    areas: tuple[str, ...]
    spaces: tuple[str, ...]
    """The areas, then Most Bridges."""
    spans: tuple[Span, ...]
    links: Mapping[str, Mapping[str, int]]
    """The index of the span from one area to another."""
    deck: tuple[str, ...]
    rounds: int
    score_markers: int


class AfterShockPack(Pack, frozen=True):
    RESERVED = (MOST_BRIDGES,)
    MAP_TABLES = ("supplies", "areas", "layouts", "cards")
    AID_TABLES = ("boards",)

    figures: Figures
    supplies: Supplies
    areas: Items[Area]
    layouts: Items[Layout]
    cards: Items[Card]
    boards: Boards = Boards("The printed boards' areas, for the table aid", "stand-in")

    @cached_property
    def area(self) -> Mapping[str, Area]:
        return {area.id: area for area in self.areas.items}

    @cached_property
    def card(self) -> Mapping[str, Card]:
        return {card.id: card for card in self.cards.items}

    @cached_property
    def cost(self) -> Mapping[str, int]:
        return {card.id: card.cost for card in self.cards.items}

    @cached_property
    def awards(self) -> Mapping[str, tuple[int, ...]]:
        """By space of the planning board."""
        return {**{area.id: area.awards for area in self.areas.items}, MOST_BRIDGES: self.supplies.bridge_awards}

    @cached_property
    def threshold(self) -> Mapping[str, int]:
        return {**{area.id: area.markers for area in self.areas.items}, MOST_BRIDGES: MARKERS}

    @cached_property
    def starting_card(self) -> str:
        """The bridge card that everyone is given in the first round."""
        return max((card for card in self.cards.items if card.kind == "bridge"), key=lambda card: card.copies).id

    @cached_property
    def bays(self) -> Mapping[int, Bay]:
        return {players: self._bay(layout, players) for layout in self.layouts.items for players in layout.players}

    @cached_property
    def places(self) -> Mapping[int, Arrangement]:
        """By player count, since areas that are never in one game may share a spot."""
        return {
            players: MAP.arrange({name: (self.area[name].x, self.area[name].y) for name in bay.areas})
            for players, bay in self.bays.items()
        }

    def warnings(self) -> tuple[Message, ...]:
        return tuple(dict.fromkeys(warning for each in self.places.values() for warning in each.warnings))

    def _bay(self, layout: Layout, players: int) -> Bay:
        links: dict[str, dict[str, int]] = {area: {} for area in layout.areas}
        for index, span in enumerate(layout.spans):
            one, other = span.ends
            links[one][other] = links[other][one] = index
        cards = (card for card in self.cards.items if card.kind != "area" or card.area in links)
        deck = tuple(card.id for card in cards for _ in range(card.copies))
        figures, column = self.figures, players - PLAYERS[0]
        spaces = (*layout.areas, MOST_BRIDGES)
        return Bay(
            layout.areas, spaces, layout.spans, links, deck, figures.rounds[column], figures.score_markers[column]
        )

    def check(self) -> Faults:
        for index, area in enumerate(self.areas.items):
            yield from _check_awards(f"areas.items[{index}].awards", area.awards)
        yield from _check_awards("supplies.bridge_awards", self.supplies.bridge_awards)
        for side, blanks in (("bay", self.boards.bay), ("venice", self.boards.venice)):
            for index, blank in enumerate(blanks):
                yield from _check_awards(f"boards.{side}[{index}].awards", blank.awards)
        yield from _check_awards("boards.venice_bridge_awards", self.boards.venice_bridge_awards)
        yield from self._check_cards()
        for index, layout in enumerate(self.layouts.items):
            yield from self._check_layout(f"layouts.items[{index}]", layout)
        for players in PLAYERS:
            if sum(layout.players.count(players) for layout in self.layouts.items) != 1:
                yield fault("layouts.items", msg("Exactly one layout must be for {count} players.", count=players))
        for players, bay in self.bays.items():
            if len(bay.deck) < (need := players * self.figures.hand):
                cause = msg("A game of {count} needs at least {need} cards.", count=players, need=need)
                yield fault("cards.items", cause)
            if bay.score_markers > len(bay.spaces):
                yield fault("figures.score_markers", msg("There are more score markers than spaces for them."))

    def _check_cards(self) -> Faults:
        ids = [card.id for card in self.cards.items]
        for index, card in enumerate(self.cards.items):
            field = f"cards.items[{index}]"
            yield from require_new(f"{field}.id", card.id, ids[:index])
            if not (card.kind == "area") == bool(card.area) == bool(card.meeples):
                yield fault(field, msg("Area cards, and no others, need an area and a number of meeples."))
            if card.bonus and card.kind != "aftershock":
                yield fault(f"{field}.bonus", msg("Only an aftershock card has a bonus."))
            yield from require_known(f"{field}.area", [card.area or None], self.area)
        if not any(card.kind == "bridge" and card.copies >= PLAYERS[-1] for card in self.cards.items):
            yield fault("cards.items", msg("One bridge card needs at least five copies, to give everyone one."))

    def _check_layout(self, field: str, layout: Layout) -> Faults:
        yield from require_known(f"{field}.areas", layout.areas, self.area)
        for index, area in enumerate(layout.areas):
            yield from require_new(f"{field}.areas", area, layout.areas[:index])
        pairs = [sorted(span.ends) for span in layout.spans]
        for index, span in enumerate(layout.spans):
            where = f"{field}.spans[{index}]"
            yield from require_known(f"{where}.ends", span.ends, layout.areas)
            if span.ends[0] == span.ends[1] or pairs[index] in pairs[:index]:
                yield fault(f"{where}.ends", msg("It must join two different areas that nothing else joins."))
            if span.sections > self.supplies.bridge_pieces:
                yield fault(f"{where}.sections", msg("Nobody has enough bridge pieces to build it."))


def _check_awards(field: str, awards: tuple[int, ...]) -> Faults:
    if list(awards) != sorted(awards, reverse=True):
        yield fault(field, msg("Awards go from the highest to the lowest."))


def space_name(space: str) -> Message | str:
    """A space of the planning board, as an argument of a message."""
    return msg("Most Bridges") if space == MOST_BRIDGES else space
