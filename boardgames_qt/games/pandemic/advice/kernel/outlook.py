"""What stays the same through a turn's actions: the odds of the decks, and where there are cubes and cards at all."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.pandemic.advice.kernel.position import (
    CARDS_A_TURN,
    CITIES,
    COLOURS,
    EPIDEMIC,
    INFECTED,
    PILE,
    SEATS,
    Box,
    Position,
    bottom_height,
    cubes,
    layer_size,
    top_height,
)
from boardgames_qt.native.layouts import Byte, Int, Real, layout
from boardgames_qt.native.primitives import clear, new

AHEAD = 4
HEIGHTS = 128


@layout
class Risk(Structure):
    """How often a card is expected to be drawn in the next infection step, the next two, and the next AHEAD."""

    now: Real
    soon: Real
    later: Real
    exposed: Real
    """1 if it has come up before, and so will again."""
    buried: Real
    """Its chance of being the next epidemic's."""


@layout
class Spot(Structure):
    city: Int
    colour: Int
    risk: Risk


@layout
class Outlook(Structure):
    first: Int
    """The next seat to act."""
    cards_due: Int
    """1 if cards and infections come before it does."""
    turns: Int
    """The turns that are left."""
    strikes: Annotated[list[Real], AHEAD]
    """The chance that the next epidemic comes with each of the next pairs of cards."""
    epidemics_left: Int
    discards: Int
    on_top: Int
    """The cards that epidemics have put back and that have not come up since."""
    inflow: Annotated[list[Risk], COLOURS]
    spot_count: Int
    card_count: Annotated[list[Int], COLOURS]
    cards: Annotated[list[list[Byte]], COLOURS, CITIES]
    """The city cards in anyone's hand."""
    spots: Annotated[list[Spot], COLOURS * CITIES]


@layout
class Heights(Structure):
    size: Annotated[list[Byte], HEIGHTS]
    risk: Annotated[list[Risk], HEIGHTS]


def survey(box: Box, p: Position, outlook: Outlook, first: int, cards_due: bool) -> None:
    outlook.first, outlook.cards_due = first, cards_due
    outlook.turns = max(1, p.deck // CARDS_A_TURN + (not cards_due))
    _time_epidemics(p, outlook)
    heights = new(Heights)
    for city in range(box.cities):
        heights.size[p.height[city]] += 1
    _weigh_layers(box, p, outlook, heights)
    outlook.spot_count = 0
    clear(outlook.card_count)
    clear(outlook.inflow)
    for city in range(box.cities):
        own, risk = box.colour[city], heights.risk[p.height[city]]
        _add_risk(outlook.inflow[own], risk)
        if p.place[city] < SEATS:
            outlook.cards[own][outlook.card_count[own]] = city
            outlook.card_count[own] += 1
        for colour in range(box.colours if p.cubes[city] else 0):
            if cubes(p, city, colour):
                spot = outlook.spots[outlook.spot_count]
                outlook.spot_count += 1
                clear(spot)
                spot.city, spot.colour = city, colour
                if colour == own:
                    _add_risk(spot.risk, risk)


def _add_risk(total: Risk, risk: Risk) -> None:
    total.now += risk.now
    total.soon += risk.soon
    total.later += risk.later
    total.exposed += risk.exposed
    total.buried += risk.buried


def _time_epidemics(p: Position, outlook: Outlook) -> None:
    clear(outlook.strikes)
    outlook.epidemics_left = depth = 0
    for layer in range(p.layers - 1, -1, -1):
        size = layer_size(p, layer)
        if p.sure[layer] == EPIDEMIC:
            if not outlook.epidemics_left:
                for card in range(depth, min(depth + size, CARDS_A_TURN * min(AHEAD, p.deck // CARDS_A_TURN))):
                    outlook.strikes[card // CARDS_A_TURN] += 1 / size
            outlook.epidemics_left += 1
        depth += size


def _weigh_layers(box: Box, p: Position, outlook: Outlook, heights: Heights) -> None:
    outlook.discards, above, bottom = heights.size[INFECTED], 0, bottom_height(box, p)
    _weigh(box, p, outlook, heights.risk[INFECTED], 0, 0)
    for height in range(top_height(box, p), max(PILE, bottom) - 1, -1):
        size, risk = heights.size[height], heights.risk[height]
        if size:
            _weigh(box, p, outlook, risk, above, size)
        if height == bottom:
            risk.exposed, risk.buried = 0, 1 / size
        else:
            above += size
    outlook.on_top = above


def _weigh(box: Box, p: Position, outlook: Outlook, risk: Risk, above: int, size: int) -> None:
    """For a card in a layer of this size under so many cards, or with no size, for one in the discard pile."""
    skipped, draws = p.quiet * outlook.cards_due, p.deck // CARDS_A_TURN
    risk.now = _expected(box, p, outlook, above, size, min(draws, 1 - skipped))
    risk.soon = _expected(box, p, outlook, above, size, min(draws, 2 - skipped))
    risk.later = _expected(box, p, outlook, above, size, min(draws, AHEAD - skipped))
    risk.exposed = 1


def _expected(box: Box, p: Position, outlook: Outlook, above: int, size: int, steps: int) -> float:
    """How often it is drawn in so many infection steps, allowing for one epidemic among them."""
    rate, raised = box.rates[p.epidemics], box.rates[p.epidemics + 1]
    calm, total = 1.0, 0.0
    for before in range(steps):
        reshuffled, after = outlook.discards + before * rate + 1, (steps - before) * raised
        again = min(1.0, after / reshuffled)
        if size:
            again *= _reached(before * rate, above, size)
            again += _reached(before * rate + max(0, after - reshuffled), above, size)
        total += outlook.strikes[before] * again
        calm -= outlook.strikes[before]
    return total + (calm * _reached(steps * rate, above, size) if size else 0.0)


def _reached(draws: int, above: int, size: int) -> float:
    return min(size, max(0, draws - above)) / size
