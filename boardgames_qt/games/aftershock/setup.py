"""Setting up: an empty Bay, equal money, and a start player."""

from collections.abc import Mapping
from typing import Any

from boardgames_qt.core.log import Kind
from boardgames_qt.core.moves import Move
from boardgames_qt.core.options import by_lot
from boardgames_qt.core.piles import Pile
from boardgames_qt.core.steps import PickFirst
from boardgames_qt.games.aftershock.notation import TOKENS
from boardgames_qt.games.aftershock.pack import AfterShockPack
from boardgames_qt.games.aftershock.rounds import Round
from boardgames_qt.games.aftershock.state import NOBODY, AfterShock


def set_up(players: int, options: Mapping[str, Any], pack: AfterShockPack) -> AfterShock:
    bay = pack.bays[players]
    s = AfterShock(
        players=players,
        pack=pack,
        scores=[0] * players,
        bridge_points=[0] * players,
        money=[pack.figures.money] * players,
        deck=Pile.of("deck", bay.deck),
        hands=[()] * players,
        shown=[()] * players,
        picks=[()] * players,
        paid=[0] * players,
        offers=[()] * players,
        tokens=[TOKENS] * players,
        population=dict.fromkeys(bay.areas, (0,) * players),
        bridges=(NOBODY,) * len(bay.spans),
        stock=[pack.supplies.bridge_pieces] * players,
        unplanned=[()] * players,
        plans=[()] * players,
        shocked=[0] * players,
        influence=[0] * players,
        pledges=[()] * players,
        marks=[()] * players,
        honoured=[0] * players,
        broken=[0] * players,
        scored={},
    )
    s.push(ChooseStartPlayer(by_lot(options)), Round())
    return s


class ChooseStartPlayer(PickFirst[AfterShock], frozen=True):
    """At a table it is the youngest. Seats have no ages, so it is left to chance or to the order of the seats."""

    def play(self, s: AfterShock, move: Move) -> None:
        s.first = s.start = move.seat
        s.tell("{seat} is the start player", "flag", Kind.NOTE, seat=s.start)
