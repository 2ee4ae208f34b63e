"""The score sheet."""

from functools import partial

from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.sheet import Count, conclude
from boardgames_qt.core.messages import msg
from boardgames_qt.games.outlive.arithmetic import CATEGORIES, Score, room_points, verdict
from boardgames_qt.games.outlive.pack import ROOMS, OutlivePack

MOST = 199


def score(p: Page[OutlivePack]) -> None:
    events = p.per_seat("score.events", msg("SP of the events solved"), 0, MOST)
    full = p.per_seat("score.rooms", msg("Number of full rooms"), 0, ROOMS)
    rooms = [room_points(count, p.pack.figures.room_points) for count in full]
    p.by_seat(msg("SP for those rooms"), rooms)
    radiation = p.per_seat("score.radiation", msg("SP on the gauge, + or −"), -MOST, MOST)
    counted = [
        p.per_seat(f"score.{key}", label, 0, MOST) for key, label in zip(Score._fields[3:], CATEGORIES[3:], strict=True)
    ]
    conclude(
        p,
        partial(verdict, list(map(Score, events, rooms, radiation, *counted))),
        Count("tie.supplies", msg("Supplies left after cleaning up")),
        Count("tie.others", msg("Materials and ammo left")),
    )
