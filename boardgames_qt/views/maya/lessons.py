"""When each note of a first game comes up, and what it points at."""

from boardgames_qt.games.maya.cities import gaps, open_cities, value
from boardgames_qt.games.maya.expanding import SpendFromRack
from boardgames_qt.games.maya.planting import PlantFirst, PlantMore
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.games.maya.turn import Act
from boardgames_qt.tabletop.lessons import PLACES, Lesson
from boardgames_qt.views.maya import keys


def _a_city_is_closing(s: Maya) -> bool:
    return any(gaps(s, city).bit_count() <= 3 and value(s, city)[0] for city in open_cities(s).values())


LESSONS = (
    Lesson("goal", ("temple:*",)),
    Lesson("plant", (keys.RACK,), (Act,), topic="planting"),
    Lesson("expand", ("temple:*", keys.STACK), (Act,), lambda s: s.turns > s.players, topic="expanding"),
    Lesson("contest", ("ledger", "leader:*"), (Act,), _a_city_is_closing, topic="cities"),
    Lesson("plant_more", ("harvest", keys.RACK), (PlantMore,)),
    Lesson("plant_first", (keys.RACK, "awaiting"), (PlantFirst,)),
    Lesson("spend", (keys.RACK, "awaiting"), (SpendFromRack,)),
    Lesson("harvest", (PLACES,), told="Scored %n point(s) for {crop}", topic="planting"),
    Lesson("founded", (PLACES,), told="Founded {site}", topic="planting"),
    Lesson("expanded", (PLACES, "ledger"), told="Expanded {site} onto {space}", topic="cities"),
    Lesson("enclosed", (PLACES, "count:*"), told="{site} is enclosed", topic="cities"),
    Lesson("last_round", ("ledger",), told="{seat} is out of tiles: last round", topic="end"),
)
