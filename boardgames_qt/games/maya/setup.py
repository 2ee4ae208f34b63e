"""Setting up: the open zones, the first temple, the racks and the first player."""

from collections.abc import Mapping
from typing import Any

from boardgames_qt.core.log import Kind
from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import Pile
from boardgames_qt.core.steps import PickFirst
from boardgames_qt.games.maya.drawing import DrawTile
from boardgames_qt.games.maya.pack import FEWEST_PLAYERS, MayaPack
from boardgames_qt.games.maya.scoring import head_starts
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.games.maya.turn import Turn


def set_up(players: int, options: Mapping[str, Any], pack: MayaPack) -> Maya:
    start = pack.figures.start
    s = Maya(
        players=players,
        pack=pack,
        racks=[()] * players,
        stacks=[Pile.of(f"stack {seat}", pack.tile_set) for seat in range(players)],
        spent=[()] * players,
        free=pack.land[players] & ~pack.site_spaces,
        built=pack.site[start],
        owned=[0] * players,
        crops={crop.id: 0 for crop in pack.crops.items},
        latest=[0] * players,
        cities={start: pack.site[start]},
        paid={},
        head_start=(0,) * players,
        planting_points=[0] * players,
        city_points=[0] * players,
        open_city_points=[0] * players,
    )
    s.push(*[DrawTile(seat, pack.figures.first_rack) for seat in range(players)], ChooseFirstPlayer())
    return s


class ChooseFirstPlayer(PickFirst[Maya], frozen=True):
    def play(self, s: Maya, move: Move) -> None:
        s.first = move.seat
        s.tell("{seat} goes first", "flag", Kind.ROLL, seat=s.first)
        s.head_start = head_starts(s.pack.rulings.head_start[s.players - FEWEST_PLAYERS], s.first)
        for seat, points in enumerate(s.head_start):
            if points:
                s.tell("{seat} starts with %n point(s)", "coins", Kind.SCORE, seat=seat, n=points)
        s.push(Turn(s.first))
