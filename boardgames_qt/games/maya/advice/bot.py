"""The normal bot: it weighs the best planting against the best expansion, one turn deep."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from boardgames_qt.core.moves import DONE, Move
from boardgames_qt.core.piles import replaced
from boardgames_qt.core.rankings import lead
from boardgames_qt.games.maya.advice.evaluation import outlook
from boardgames_qt.games.maya.cities import open_cities, standings, unfounded
from boardgames_qt.games.maya.expanding import refill, site_beside
from boardgames_qt.games.maya.hexes import Area, connected, each, spread
from boardgames_qt.games.maya.planting import PlantFirst, PlantMore
from boardgames_qt.games.maya.state import Maya

SYMBOL_COST = 1.4
"""What a crop kept on the rack is worth: a further tile is planted only if it gains more."""
DRAW_WORTH = 2.2
"""For each tile that an expansion draws."""
ROOM_WORTH = 0.2
"""For each empty space beside a group, up to four, while there are tiles to grow it with."""
STARTS = 3
"""How many first spaces for each crop are followed up with further tiles."""


def normal(s: Maya, seat: int, moves: Sequence[Move], rng: Random) -> Move:
    if len(moves) == 1:
        return moves[0]
    if moves[0].verb == "spend":
        return _least_useful(s, seat, moves)
    judge, step, space = _Judge(s, seat), s.step, s.pack.space
    if isinstance(step, PlantFirst):
        return max(moves, key=lambda move: judge.best_chain(move.card, space[step.space]))
    if isinstance(step, PlantMore):
        return max(moves, key=lambda move: judge.going_on(step.crop, move))
    worth = judge.plantings({space[move.place]: move for move in moves if move.verb == "plant"})
    worth |= {move: judge.expansion(move) for move in moves if move.verb != "plant"}
    return max(worth, key=lambda move: worth[move] + rng.random() * 0.2)


def _least_useful(s: Maya, seat: int, moves: Sequence[Move]) -> Move:
    tiles, edge = s.pack.tile, spread(s.free) & s.owned[seat]
    held = Counter(tiles[tile].crop for tile in s.racks[seat])

    def use(move: Move) -> int:
        crop, symbols = tiles[move.card]
        return 4 * symbols + held[crop] + s.symbols(connected(edge & s.crops[crop], s.owned[seat] & s.crops[crop]))

    return min(moves, key=use)


class _Judge:
    """Weighs actions by how far they move the seat ahead of the others, without playing them."""

    def __init__(self, s: Maya, seat: int) -> None:
        self.s, self.seat = s, seat
        self.rack = sorted(s.racks[seat], reverse=True)
        self.final = s.last_round or min(map(s.tiles_left, range(s.players))) <= 1
        self.cities = []
        for city in (*open_cities(s).values(), *each(unfounded(s))):
            gaps, crops, size = spread(city) & s.free, standings(s, city), city.bit_count() - 1
            self.cities.append((city, gaps, crops, size, self._lead(crops, size, gaps)))
        self._gains: dict[tuple[Area, Area], float] = {}

    def plantings(self, starts: dict[Area, Move]) -> dict[Move, float]:
        """The most promising first spaces, each with the worth of its best chain."""
        worth: dict[Move, float] = {}
        reachable = sum(starts)
        contested = 0
        for _, gaps, _, _, _ in self.cities:
            contested |= gaps
        for tile in dict.fromkeys(self.rack):
            crop, symbols = self.s.pack.tile[tile]
            mine = self.s.owned[self.seat] & self.s.crops[crop]
            spaces = each(reachable & (contested | spread(mine)) or reachable)
            spaces.sort(key=lambda space: -self._chain(crop, space, space if symbols == 2 else 0))
            for space in spaces[:STARTS]:
                worth[starts[space]] = max(worth.get(starts[space], -99), self.best_chain(tile, space))
        return worth

    def best_chain(self, tile: str, space: Area, chain: Area = 0) -> float:
        """The worth of this tile here, followed by more of its crop for as long as each pays."""
        s, (crop, symbols) = self.s, self.s.pack.tile[tile]
        rest = [s.pack.tile[other].symbols for other in self.rack if s.pack.tile[other].crop == crop]
        rest.remove(symbols)
        chain, doubles = chain | space, space if symbols == 2 else 0
        best = self._chain(crop, chain, doubles)
        for further in rest:
            options = [
                (self._chain(crop, chain | more, doubles | more * (further - 1)), more)
                for more in each(spread(chain) & s.free & ~chain)
            ]
            if not options:
                break
            worth, more = max(options)
            best, chain, doubles = max(best, worth), chain | more, doubles | more * (further - 1)
        return best

    def going_on(self, crop: str, move: Move) -> float:
        chain = self.s.latest[self.seat]
        return (
            self._chain(crop, chain, 0)
            if move == DONE
            else self.best_chain(move.card, self.s.pack.space[move.place], chain)
        )

    def expansion(self, move: Move) -> float:
        s = self.s
        worth = 0 if self.final else DRAW_WORTH * refill(s) - SYMBOL_COST
        if move.verb == "rest":
            return worth
        space = s.pack.space[move.place]
        temple = s.pack.site[site_beside(s, space)]
        city, _, _, size, before = next(entry for entry in self.cities if entry[0] & temple)
        city |= space
        return worth + self._lead(standings(s, city), size + 1, spread(city) & s.free & ~space) - before

    def _chain(self, crop: str, chain: Area, doubles: Area) -> float:
        """The worth of a turn that ends with this chain. `doubles` are those among its tiles still to be laid."""
        s = self.s
        new = chain & s.free
        tiles = connected(chain, s.owned[self.seat] & s.crops[crop])
        extra = doubles.bit_count()
        worth = tiles.bit_count() + (tiles & s.doubles).bit_count() + extra + self._city_gain(new, doubles)
        if self.final:
            return worth
        room = min(4, (spread(tiles) & s.free & ~chain).bit_count())
        return worth + ROOM_WORTH * room - SYMBOL_COST * (new.bit_count() + extra / 2)

    def _city_gain(self, new: Area, doubles: Area) -> float:
        gain = self._gains.get((new, doubles))
        if gain is None:
            gain, seat = 0.0, self.seat
            for _, gaps, crops, size, before in self.cities:
                if touching := gaps & new:
                    mine = crops[seat] + touching.bit_count() + (touching & doubles).bit_count()
                    gain += self._lead(replaced(crops, seat, mine), size, gaps & ~new) - before
            self._gains[new, doubles] = gain
        return gain

    def _lead(self, crops: tuple[int, ...], size: int, gaps: Area) -> float:
        return lead(outlook(self.s, crops, size, gaps.bit_count()), self.seat)
