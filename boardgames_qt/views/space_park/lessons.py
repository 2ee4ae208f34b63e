"""When each note of a first game comes up, and what it points at."""

from boardgames_qt.games.space_park.outpost import Complete
from boardgames_qt.games.space_park.scout import Bonus, SendScout
from boardgames_qt.games.space_park.station import Browse, KeepOrSwap
from boardgames_qt.games.space_park.supply import Shortage
from boardgames_qt.games.space_park.tokens import PASSES
from boardgames_qt.games.space_park.turn import ChooseRocket
from boardgames_qt.tabletop.lessons import MOVABLE, PLACES, Lesson
from boardgames_qt.views.space_park import keys

LESSONS = (
    Lesson("goal", ("gauge:plate",)),
    Lesson(
        "badge", (lambda s: next(iter(s.hands[s.active]), keys.HAND), "back:{me}:*"), (ChooseRocket,), topic="badges"
    ),
    Lesson("visit", ("rocket:*",), (ChooseRocket,)),
    Lesson(
        "next_badge", (lambda s: s.pack.station,), (ChooseRocket,), lambda s: not s.hands[s.active], topic="station"
    ),
    Lesson("fast_travel", (f"purse:{PASSES}",), (ChooseRocket,), lambda s: s.stock[s.active][PASSES]),
    Lesson(
        "affordable",
        (lambda s: s.pack.outpost, "ready:*"),
        (ChooseRocket,),
        lambda s: s.payable(s.active),
        topic="badges",
    ),
    Lesson("complete", (MOVABLE, lambda s: s.pack.outpost), (Complete,)),
    Lesson("keep_or_swap", (lambda s: s.drawn, MOVABLE), (KeepOrSwap,)),
    Lesson("browse", (MOVABLE,), (Browse,)),
    Lesson("send_scout", (keys.SCOUT,), (SendScout,)),
    Lesson("bonus", (keys.SCOUT,), (Bonus,)),
    Lesson("shortage", (MOVABLE, "supply:*"), (Shortage,)),
    Lesson("scout_sent", (keys.SCOUT,), told="Sent Scout to {place}", topic="scout"),
    Lesson("completed", (PLACES,), told="Completed {badge} for {points} XP", topic="badges"),
    Lesson("last_round", ("gauge:plate",), told="{seat} reached {target} XP: this is the last round", topic="end"),
)
