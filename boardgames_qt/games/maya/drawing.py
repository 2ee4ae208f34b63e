"""Drawing tiles from a seat's own stack."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import msg
from boardgames_qt.core.piles import Pile
from boardgames_qt.core.steps import Draw
from boardgames_qt.games.maya.notation import DRAW
from boardgames_qt.games.maya.state import Maya


class DrawTile(Draw[Maya], frozen=True):
    """Tile `number` of `count`. The log names them together, after the last."""

    topic = "expanding"
    verb = DRAW
    seat: int
    count: int
    number: int = 1

    def closes_turn(self, s: Maya) -> int | None:
        return self.seat if s.turns and self.number == 1 else None

    def pile(self, s: Maya) -> Pile:
        return s.stacks[self.seat]

    def drawn(self, s: Maya, card: str, rest: Pile) -> None:
        seat, count = self.seat, self.count
        s.stacks[seat] = rest
        s.racks[seat] += (card,)
        if self.number < count:
            s.push(DrawTile(seat, count, self.number + 1))
        else:
            tiles = tuple(map(s.pack.tile_name, s.racks[seat][-count:]))
            public = msg("{seat} drew %n tile(s)", seat=seat, n=count)
            s.tell("{seat} drew {tiles}", "layers", Kind.DRAW, only=(seat,), public=public, seat=seat, tiles=tiles)
