"""The score sheet."""

from boardgames_qt.core.aid.page import Page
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
    if not p.cleared("score."):
        return
    scores = list(map(Score, events, rooms, radiation, *counted))
    held = [(0,) * p.players] * 2
    for index, (key, label) in enumerate(
        (("tie.supplies", msg("Tie-break: supplies left")), ("tie.others", msg("Tie-break: materials and ammo")))
    ):
        result = verdict(scores, *held)
        if len(result.winners) == 1:
            break
        held[index] = p.per_seat(key, label, 0, MOST)
        if not any(p.items(f"{key}.{seat}") for seat in result.winners):
            p.by_seat(msg("Total"), result.scores, strong=True)
            p.line(msg("{seats} are level. Count what they have left after cleaning up.", seats=result.winners))
            return
    p.result(verdict(scores, *held))
