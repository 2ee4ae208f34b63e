"""The advancement track."""

from collections import Counter

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.games.above_and_below.decisions import Decision
from boardgames_qt.games.above_and_below.notation import PLACE
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.games.above_and_below.sums import best_order


def placings(s: Valley) -> list[Move]:
    return PLACE.each(s.goods(s.active))


def place(s: Valley, good: str) -> None:
    """A kind has one slot, and a new kind takes the leftmost empty one."""
    seat = s.active
    slots = dict(s.track[seat])
    slots[good] = slots.get(good, 0) + 1
    s.track[seat] = tuple(slots.items())
    s.lose(seat, good)
    s.tell("{seat} put {good} on the track", "chart-line", Kind.PLACE, seat=seat, good=good)


def best_placings(s: Valley, seat: int) -> list[str]:
    """Every good in hand, in the order that scores most if no more are to come."""
    slots, held = dict(s.track[seat]), Counter(s.items[seat])
    goods = s.goods(seat)
    new = best_order({good: held[good] for good in goods if good not in slots}, s.pack.tracks.slot_points[len(slots) :])
    return [good for good in [*(good for good in goods if good in slots), *new] for _ in range(held[good])]


class LastGoods(Decision, frozen=True):
    """Nothing is gained by keeping goods back from the final count, so only their order is asked."""

    topic = "track"

    def waits(self, s: Valley) -> bool:
        return bool(s.goods(s.active))

    def moves(self, s: Valley) -> list[Move]:
        return placings(s)

    def play(self, s: Valley, move: Move) -> None:
        place(s, move.kind)
        s.push(self)

    def prompt(self, s: Valley) -> Message:
        return msg("Put your last goods on the track before the scoring.")
