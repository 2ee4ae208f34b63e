"""When each note of a first game comes up, and what it points at."""

from boardgames_qt.games.aftershock.aftershocks import Flee, Shake, Shock
from boardgames_qt.games.aftershock.building import Build, Erect
from boardgames_qt.games.aftershock.keeping import Keep
from boardgames_qt.games.aftershock.market import Buy, TakeFree
from boardgames_qt.games.aftershock.planning import Plan
from boardgames_qt.games.aftershock.pledges import OpenFloor, Speak
from boardgames_qt.games.aftershock.scoring import Mark
from boardgames_qt.tabletop.lessons import MOVABLE, PLACES, TARGETS, Lesson
from boardgames_qt.views.aftershock import keys

LESSONS = (
    Lesson("goal", ("san_francisco",)),
    Lesson("votes", ("oakland",), topic="scoring"),
    Lesson("keep", (keys.DEALT,), (Keep,)),
    Lesson("buy", ("zone:purse",), (Buy,)),
    Lesson("take_free", ("stall:{me}",), (TakeFree,)),
    Lesson("plan", (keys.SUPPLY,), (Plan,)),
    Lesson("build", (MOVABLE, TARGETS), (Build,)),
    Lesson("dismantle", (MOVABLE,), (Erect,)),
    Lesson("shake", (MOVABLE,), (Shake,)),
    Lesson("shock", (MOVABLE,), (Shock,)),
    Lesson("flee", (MOVABLE,), (Flee,)),
    Lesson("pledge", ("pledges:{me}", keys.SUPPLY), (Speak, OpenFloor)),
    Lesson("deal", ("pledges:{me}", keys.SUPPLY), (OpenFloor,)),
    Lesson("mark", (keys.SUPPLY,), (Mark,)),
    Lesson("populated", (PLACES,), told="{seat} played {cards}", topic="planning"),
    Lesson(
        "quake",
        (PLACES, "quake:die"),
        told="{seat} shook {area}: {die} + {bonus} shocks %n meeple(s)",
        topic="aftershocks",
    ),
    Lesson("scored", (PLACES,), told="{space} scores: {gains}", topic="scoring"),
    Lesson("unscored", (PLACES,), told="{space} has too few markers", topic="scoring"),
    Lesson("bank", (PLACES,), told="The bank paid everyone ${share}M", topic="cleanup"),
)
