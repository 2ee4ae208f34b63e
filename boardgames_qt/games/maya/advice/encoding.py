"""From the rules' terms to the fast model's."""

from collections.abc import Iterable
from functools import cached_property
from math import sqrt
from typing import get_args

from boardgames_qt.contest.kernel.terms import CHANCE, OVER
from boardgames_qt.core.moves import Move
from boardgames_qt.games.maya.advice.kernel import position as k
from boardgames_qt.games.maya.cities import standings
from boardgames_qt.games.maya.drawing import DrawTile
from boardgames_qt.games.maya.expanding import SpendFromRack, SpendFromStack
from boardgames_qt.games.maya.hexes import Area, connected, each, spread
from boardgames_qt.games.maya.notation import REST
from boardgames_qt.games.maya.pack import MayaPack
from boardgames_qt.games.maya.planting import PlantFirst, PlantMore
from boardgames_qt.games.maya.scoring import Ties, city_value
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.native.odds import chance_of

MOST_SYMBOLS = 127
"""In one seat's set, so that any count of them fits a byte."""
LASTING = (0, 0.35, 0.55, 0.68, 0.77, 0.83, 0.87, 0.9, 0.92)
VERBS = {
    "plant": k.PLANT,
    "sow": k.SOW,
    "add": k.ADD,
    "done": k.DONE,
    "expand": k.EXPAND,
    "spend": k.SPEND,
    "top": k.TOP,
    "draw": k.DRAW,
}


class Encoding:
    def __init__(self, pack: MayaPack, players: int) -> None:
        self._pack, self._land = pack, pack.land[players]
        self._index = {space: at for at, space in enumerate(each(self._land))}
        self._sites = {site: temple for site, temple in pack.site.items() if temple & self._land}
        self._tiles = {tile: at for at, tile in enumerate(pack.tile)}
        self._words = {name: self._index.get(space, k.OFF) for name, space in pack.space.items()} | {"": k.OFF}

    def fits(self) -> bool:
        symbols = sum(self._pack.tile[tile].symbols for tile in self._pack.tile_set)
        return len(self._index) <= k.OFF and symbols <= MOST_SYMBOLS

    def covers(self, s: Maya) -> bool:
        return s.turns > 0

    def box(self, s: Maya) -> k.Box:
        return self._box

    @cached_property
    def _box(self) -> k.Box:
        pack, box = self._pack, k.Box()
        box.spaces, box.sites, box.crops = len(self._index), len(self._sites), len(pack.crops.items)
        box.draw, box.rack_limit = pack.figures.draw, pack.figures.rack_limit
        box.outposts, box.finish_round = pack.rulings.outposts, pack.rulings.finish_round
        box.open_percent, box.ties = pack.rulings.open_city_percent, get_args(Ties).index(pack.awards.ties)
        self._count(pack.tile_set, box.copies)
        for space, at in self._index.items():
            box.neighbours[at][:] = [*self._indices(spread(space) & self._land & ~space), *[k.OFF] * 6][:6]
        for site in range(box.sites):
            box.site_bit[k.TEMPLE + site] = 1 << site
        for size in range(k.SPACES):
            box.first[size], box.second[size] = city_value(size, pack.awards.by_size, pack.awards.further)
        _add_curves(box)
        return box

    def position(self, s: Maya) -> k.Position:
        p, actor = k.Position(), s.actor
        p.turn, p.players, p.first, p.active, p.last_round = s.turns, s.players, s.first, s.active, s.last_round
        p.actor = actor if isinstance(actor, int) else OVER if actor is None else CHANCE
        p.on[k.OFF] = k.WALL
        self._put_step(s, p)
        self._put_cities(s, p)
        for at in range(s.players):
            seat, rack, stack = p.seats[at], s.racks[at], s.stacks[at].unseen()
            seat.points, seat.held, seat.stacked = s.score(at), len(rack), len(stack)
            self._count(rack, seat.rack)
            self._count(stack, seat.stack)
            seat.unplanted[:] = self._box.copies[:]
            for crop, area in enumerate(s.crops.values()):
                self._put_groups(s, p, at, crop, area & s.owned[at])
        return p

    def move(self, move: Move) -> int:
        if move == REST:
            return k.move_of(k.EXPAND, 0, k.OFF)
        verb = VERBS[move.verb]
        tile = 0 if verb in (k.PLANT, k.EXPAND, k.DONE) else self._tiles[move.card]
        return k.move_of(verb, tile, self._words[move.place] if verb in (k.PLANT, k.EXPAND, k.ADD) else 0)

    def _indices(self, area: Area) -> list[int]:
        return [self._index[space] for space in each(area)]

    def _count(self, tiles: Iterable[str], counts: list[int]) -> None:
        for tile in tiles:
            counts[self._tiles[tile]] += 1

    def _put_step(self, s: Maya, p: k.Position) -> None:
        match s.step:
            case PlantFirst(space=space):
                p.step, p.target = k.SOWING, self._words[space]
            case SpendFromRack(space=space):
                p.step, p.target = k.SPENDING, self._words[space]
            case SpendFromStack(space=space):
                p.step, p.target = k.TOPPING, self._words[space]
            case DrawTile(count=count, number=number):
                p.step, p.due = k.DRAWING, count - number + 1
            case PlantMore():
                chain = self._indices(s.latest[s.active])
                p.step, p.laid, p.chain[: len(chain)] = k.ADDING, len(chain), chain

    def _put_cities(self, s: Maya, p: k.Position) -> None:
        areas = {site: s.cities.get(site, temple) for site, temple in self._sites.items()}
        touched = shared = 0
        for area in areas.values():
            shared |= touched & spread(area)
            touched |= spread(area)
        for at, (site, area) in enumerate(areas.items()):
            city, gaps = p.cities[at], spread(area) & s.free
            for space in self._indices(area):
                p.on[space] = k.TEMPLE + at
            if site in s.paid:
                city.stage = k.PAID
                continue
            city.stage, city.size = k.OPEN if site in s.cities else k.BARE, area.bit_count() - 1
            city.gaps, city.room = gaps.bit_count(), (gaps & ~shared).bit_count()
            city.crops[: s.players] = standings(s, area)

    def _put_groups(self, s: Maya, p: k.Position, seat: int, crop: int, tiles: Area) -> None:
        while tiles:
            group = connected(tiles & -tiles, tiles)
            head, tiles = self._index[group & -group], tiles & ~group
            p.weight[head], p.room[head] = s.symbols(group), (spread(group) & s.free).bit_count()
            for space in each(group):
                at, tile = self._index[space], 2 * crop + bool(space & s.doubles)
                p.on[at], p.head[at] = k.FIELD + 16 * seat + tile, head
                p.seats[seat].unplanted[tile] -= 1


def _add_curves(box: k.Box) -> None:
    box.lasting[:] = LASTING
    box.steepness[:] = [1.5 / sqrt(max(0.5, gaps)) for gaps in range(2 * k.WIDE_OPEN + 1)]
    box.unit[:] = [1 / sqrt(6 + 7 * turns) for turns in range(k.LONG_GAME + 1)]
    for gaps in range(k.WIDE_OPEN + 1):
        steepness = box.steepness[gaps] if gaps else 30
        box.sway[gaps][:] = [2 * chance_of(lead * steepness) - 1 for lead in range(-k.FAR_AHEAD, k.FAR_AHEAD + 1)]
