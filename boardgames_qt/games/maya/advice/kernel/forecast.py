"""An estimate of each seat's final score, from what one seat knows between two turns."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.maya.advice.kernel.position import (
    CROPS,
    DRAWING,
    FIELD,
    OPEN,
    SEATS,
    SITES,
    WIDE_OPEN,
    Box,
    City,
    Position,
)
from boardgames_qt.games.maya.advice.kernel.rules import award
from boardgames_qt.native.layouts import Double, Int, layout
from boardgames_qt.native.primitives import new

CHAIN = 1.35
"""The tiles in a usual planting."""
PLANTING, NEXT_SCORE, RACK_TILE = 0.7, 0.2, 0.5
"""How far each counts towards the total."""


@layout
class Suit(Structure):
    """One seat's prospects in one crop. Figures that depend on unseen tiles are expectations."""

    weight: Int
    """Of the group that is best to grow."""
    room: Int
    lasting: Double
    others: Double
    """What lasts of its other groups."""
    holds: Double
    """The chance that any is on the rack."""
    held: Double
    supply: Double
    symbols: Double
    """For each tile of the supply."""
    pace: Double
    """The points of an average planting."""
    promise: Double


@layout
class Prospects(Structure):
    held: Int
    stacked: Int
    to_come: Int
    """Whether it has yet to move in this round."""
    expansions: Double
    stamina: Double
    """The turns that its tiles would last."""
    turns: Double
    points: Double
    cities: Double
    planting: Double
    next_score: Double
    rack: Double
    doubles: Double
    longest: Double
    total: Double
    order: Annotated[list[Int], CROPS]
    """Best first."""
    suits: Annotated[list[Suit], CROPS]


@layout
class Forecast(Structure):
    mover: Int
    turns: Double
    """Of all the seats together."""
    expansions: Double
    seats: Annotated[list[Prospects], SEATS]
    awards: Annotated[list[list[Double]], SITES, SEATS]


@layout
class Odds(Structure):
    of: Annotated[list[Double], SEATS]


def foresee(box: Box, p: Position, viewer: int, f: Forecast) -> None:
    _count_turns(box, p, f)
    _find_groups(box, p, f)
    for site in range(box.sites):
        if p.cities[site].stage == OPEN:
            _share_city(box, p, site, f)
    for seat in range(p.players):
        own = f.seats[seat]
        own.points += p.seats[seat].points
        if own.turns > 0:
            _count_tiles(box, p, seat, viewer, own)
            _plan_plantings(box, own)
        own.total = own.points + own.cities + PLANTING * own.planting + NEXT_SCORE * own.next_score
        own.total += RACK_TILE * own.rack


def _count_turns(box: Box, p: Position, f: Forecast) -> None:
    f.mover = (p.active + (1 if p.step == DRAWING else 0)) % p.players
    gone, rounds, out = (f.mover - p.first + p.players) % p.players, 999.0, False
    for seat in range(p.players):
        own, due = f.seats[seat], 1 * p.due if seat == p.active else 0
        own.held, own.stacked = p.seats[seat].held + due, p.seats[seat].stacked - due
        own.to_come = 1 if 0 < gone <= (seat - p.first + p.players) % p.players else 0
        left = own.held + own.stacked
        own.expansions = 0.5 * ((own.stacked + box.draw - 1) // box.draw + own.stacked / box.draw)
        if left:
            own.stamina = max(1.0, own.expansions + (left - own.expansions + CHAIN - 1) / CHAIN)
        rounds, out = min(rounds, max(0.0, own.stamina - own.to_come)), out or left == 0
    for seat in range(p.players):
        own = f.seats[seat]
        if own.stamina > 0 and (box.finish_round or not out):
            own.turns = rounds + own.to_come
            f.turns += own.turns
            f.expansions += own.expansions * own.turns / own.stamina


def _find_groups(box: Box, p: Position, f: Forecast) -> None:
    for head in range(box.spaces):
        if p.room[head]:
            suit = f.seats[(p.on[head] - FIELD) >> 4].suits[(p.on[head] & 15) >> 1]
            lasting = 1.0 * p.weight[head] * box.lasting[min(WIDE_OPEN, 1 * p.room[head])]
            suit.others += min(lasting, suit.lasting)
            if lasting > suit.lasting:
                suit.weight, suit.room, suit.lasting = p.weight[head], p.room[head], lasting


def _count_tiles(box: Box, p: Position, seat: int, viewer: int, own: Prospects) -> None:
    tiles, unseen = p.seats[seat], 0
    for tile in range(2 * box.crops):
        unseen += tiles.stack[tile] if seat == viewer else tiles.unplanted[tile]
    draws, each = own.held - (1 * tiles.held if seat == viewer else 0), 1 / max(1, unseen)
    drawn, later = draws * each, 0.8 * own.stacked * each * min(1.0, max(0.0, own.turns - 1) / own.stamina)
    for crop in range(box.crops):
        suit, single = own.suits[crop], 2 * crop
        singles, doubles, sure, sure_doubles = 1 * tiles.unplanted[single], 1 * tiles.unplanted[single + 1], 0, 0
        if seat == viewer:
            singles, doubles = 1 * tiles.stack[single], 1 * tiles.stack[single + 1]
            sure, sure_doubles = tiles.rack[single] + tiles.rack[single + 1], 1 * tiles.rack[single + 1]
        suit.held, held_doubles = sure + (singles + doubles) * drawn, sure_doubles + doubles * drawn
        suit.supply = suit.held + (singles + doubles) * later
        suit.symbols = 1 + (held_doubles + doubles * later) / max(0.01, suit.supply)
        lacking = 0.0 if sure else 1.0
        for _ in range(0 if sure else draws):
            lacking *= 1 - (singles + doubles) * each
        suit.holds = 1 - lacking
        own.doubles += held_doubles
        own.longest = max(own.longest, suit.held + held_doubles)
        score = suit.holds * suit.weight * (1.0 if suit.room > 1 else 0.7) + suit.held + held_doubles
        own.next_score = max(own.next_score, score)
    own.rack = (min(own.held, 5) + own.doubles) * min(1.0, own.turns / 3)


def _plan_plantings(box: Box, own: Prospects) -> None:
    """The turns that are not needed for expanding go to the best crops first, a tile at a time."""
    reach = min(1.0, own.turns / own.stamina)
    turns = max(own.turns - own.expansions * reach, min(1.0, 1.0 * own.held))
    spare = min(2 * turns, max(1.0 * own.held, (own.held + own.stacked - own.expansions) * reach))
    for crop in range(box.crops):
        suit, at = own.suits[crop], crop
        suit.pace = _pace(suit, min(turns, suit.supply))
        while at and own.suits[own.order[at - 1]].pace < suit.pace:
            own.order[at] = own.order[at - 1]
            at -= 1
        own.order[at] = crop
    for rank in range(box.crops):
        suit = own.suits[own.order[rank]]
        times = min(turns, suit.supply)
        suit.promise = times * _pace(suit, times)
        own.planting += suit.promise
        turns, spare = turns - times, spare - times
    own.planting += 1.2 * max(0.0, spare)


def _pace(suit: Suit, times: float) -> float:
    return suit.lasting + 0.15 * suit.others + suit.symbols * (1 + 0.35 * max(0.0, times - 1))


def _share_city(box: Box, p: Position, site: int, f: Forecast) -> None:
    """Places are drawn by lot, weighted towards the leaders more steeply as the gaps and the turns run out."""
    city = p.cities[site]
    if not city.gaps or f.turns == 0:
        for seat in range(p.players):
            f.seats[seat].points += award(box, p, city, seat) * (1 * box.open_percent if city.gaps else 100) // 100
        return
    growth = 0.3 * min(6, 1 * city.room) * min(1.0, f.expansions / 8)
    doubt = min(1.0 * min(WIDE_OPEN, 1 * city.gaps) + 2 * growth, 1.5 * f.turns)
    closes = 0.9 * f.turns * f.turns / (f.turns * f.turns + 0.7 * city.gaps * city.gaps)
    paid = closes + (1 - closes) * box.open_percent / 100
    first = paid * (box.first[city.size] + growth * (box.first[city.size + 1] - box.first[city.size]))
    second = paid * (box.second[city.size] + growth * (box.second[city.size + 1] - box.second[city.size]))
    odds = new(Odds)
    total = _weigh(p, city, f, box.steepness[min(2 * WIDE_OPEN, int(doubt + 0.5))], odds)
    for seat in range(p.players):
        runner_up = 0.0
        for other in range(p.players):
            if other != seat:
                runner_up += odds.of[other] / (total - odds.of[other])
        expected = odds.of[seat] / total * (first + second * runner_up)
        if not city.crops[seat]:
            expected *= min(1.0, f.seats[seat].turns) * doubt / (doubt + (0.5 if seat == f.mover else 1.5))
        f.awards[site][seat] = expected
        f.seats[seat].cities += expected


def _weigh(p: Position, city: City, f: Forecast, steepness: float, odds: Odds) -> float:
    """Each seat's weight in the lot. Returns their sum."""
    most, total = 0.0, 0.0
    for seat in range(p.players):
        own = f.seats[seat]
        reach = min(1.0, own.turns) * min(3, 1 * own.held) / 3
        odds.of[seat] = city.crops[seat] + reach * (1.6 if seat == f.mover else 0.8)
        most = max(most, odds.of[seat])
    for seat in range(p.players):
        weight = 1 / (1 + min(16.0, (most - odds.of[seat]) * steepness) / 8)
        weight *= weight
        weight *= weight
        odds.of[seat] = weight * weight
        total += odds.of[seat]
    return total
