"""A shelter's survival points, as it stands."""

from boardgames_qt.games.outlive.arithmetic import Score, completed_symbols, room_points
from boardgames_qt.games.outlive.state import Outlive


def score(s: Outlive, seat: int) -> Score:
    shelter, pack = s.shelters[seat], s.pack
    return Score(
        events=sum(pack.event[event].points for event in shelter.solved),
        rooms=room_points(shelter.full_rooms, pack.figures.room_points),
        radiation=pack.shelter.gauge[shelter.radiation - pack.shelter.best_level],
        survivors=shelter.survivors,
        equipment=len(shelter.repaired),
        symbols=completed_symbols([pack.item[item].symbol for item in shelter.repaired]),
    )
