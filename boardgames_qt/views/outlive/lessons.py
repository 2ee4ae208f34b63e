"""When each note of a first game comes up, and what it points at."""

from boardgames_qt.games.outlive.day import Visit, Walk
from boardgames_qt.games.outlive.equipment import Repair
from boardgames_qt.games.outlive.events import Solve
from boardgames_qt.games.outlive.night import Enlist
from boardgames_qt.games.outlive.pressure import Defend, Seize, Threaten
from boardgames_qt.games.outlive.rooms import Build, drawing_rooms
from boardgames_qt.games.outlive.setup import Deploy, FreeRoom, Keep, Lead, Settle
from boardgames_qt.games.outlive.shelter import Lose, Pay, Welcome
from boardgames_qt.games.outlive.ship import Embark
from boardgames_qt.tabletop.lessons import MOVABLE, PLACES, TARGETS, Lesson, can
from boardgames_qt.views.outlive import keys

STORES, AIRLOCK, TONIGHT = "stores:{me}", "owned:{me}:airlock", ("tray:cost:*", "tray:tonight")

LESSONS = (
    Lesson("goal", ("seat:{me}",)),
    Lesson("keep", ("spread",), (Keep,)),
    Lesson("free_room", (MOVABLE,), (FreeRoom,)),
    Lesson("settle", (AIRLOCK, TARGETS), (Settle,)),
    Lesson("lead", (MOVABLE,), (Lead,)),
    Lesson("deploy", (MOVABLE,), (Deploy,)),
    Lesson("plan", (lambda s: s.events[0], STORES), (Walk,), lambda s: s.events, topic="events"),
    Lesson("needs", TONIGHT, (Walk,), topic="feeding"),
    Lesson("walk", (MOVABLE,), (Walk,)),
    Lesson("visit", (lambda s: s.step.place,), (Visit,), lambda s: s.step.place not in s.displays),
    Lesson("city", (lambda s: s.step.place,), (Visit,), lambda s: s.step.place in s.displays, topic="cities"),
    Lesson("hunt", (lambda s: f"prey:{s.step.place}",), (Visit,), can("hunt"), topic="hunting"),
    Lesson("embark", (MOVABLE,), (Embark,)),
    Lesson("welcome", (MOVABLE,), (Welcome,)),
    Lesson("threaten", (MOVABLE,), (Threaten,)),
    Lesson("defend", (STORES,), (Defend,)),
    Lesson("seize", (MOVABLE,), (Seize,)),
    Lesson("solve", (MOVABLE, "board:convoy"), (Solve,)),
    Lesson("pay", (STORES,), (Pay,)),
    Lesson("lose", (MOVABLE,), (Lose,)),
    Lesson("enlist", (STORES, AIRLOCK), (Enlist,)),
    Lesson("rooms", (AIRLOCK, STORES), (Build,)),
    Lesson("draw", (lambda s: keys.owned(s.actor, drawing_rooms(s, s.actor)[0]),), (Build,), can("use")),
    Lesson("recycle", (lambda s: keys.owned(s.actor, s.ready(s.actor, "recycle")[0]),), (Build,), can("recycle")),
    Lesson("repair", (MOVABLE,), (Repair,)),
    Lesson("event", (PLACES,), told="{event} · {text}", topic="events"),
    Lesson("pressure", (PLACES,), told="{seat} put {points} pressure on {seat2}", topic="pressure"),
    Lesson("night", TONIGHT, told="Night {round}", topic="feeding"),
    Lesson("radiation", ("tray:gauge", AIRLOCK), told="{seat}'s radiation rose to {level}", topic="feeding"),
)
