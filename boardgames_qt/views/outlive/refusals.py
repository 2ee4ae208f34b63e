"""The rule behind a drop that the rules did not offer."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.outlive.day import Walk
from boardgames_qt.games.outlive.notation import AIRLOCK
from boardgames_qt.games.outlive.state import UNBUILT, Outlive


def why_not(s: Outlive, piece: str, target: str) -> Message | None:
    match piece.split(":"), target.split(":"):
        case ["hero", seat, index], _:
            return _hero(s, int(seat), s.shelters[int(seat)].heroes[int(index)], target)
        case ["survivor", _, place, _], [""]:
            if place != AIRLOCK:
                return msg("A survivor who has entered a room stays there.")
            return msg("Survivors leave the airlock at night, for a built room with space.")
        case ["survivor", *_], ["owned", seat, room] if room in s.shelters[int(seat)].rooms:
            unbuilt = s.shelters[int(seat)].crew(room) == UNBUILT
            return msg("That room must be built first.") if unbuilt else msg("That room is full.")
    return None


def _hero(s: Outlive, seat: int, start: str, target: str) -> Message | None:
    home = s.shelters[seat]
    if not target:
        if seat != s.actor:
            return msg("That hero is not yours.")
        if start in home.standing:
            return msg("That hero has already acted today.")
        return msg("That hero has nowhere to go yet.") if isinstance(s.step, Walk) else None
    if target not in s.pack.location:
        return None
    if target == start:
        return msg("A hero must end somewhere new.")
    if target in home.heroes:
        return msg("Another of your heroes is there. You may pass it, but not stop.")
    if s.pack.distance[start][target] > s.pack.figures.stride and not s.ready(seat, "roam"):
        return msg("A hero moves at most %n step(s) along the road.", n=s.pack.figures.stride)
    return msg("The ship has no free slot for a hero of this strength.")
