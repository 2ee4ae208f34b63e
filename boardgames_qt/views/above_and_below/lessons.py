"""When each note of a first game comes up, and what it points at."""

from boardgames_qt.games.above_and_below.actions import Act, Gather, Harvesting, Labouring
from boardgames_qt.games.above_and_below.advancement import LastGoods
from boardgames_qt.games.above_and_below.exploring import Choose, Injury, Pick, Read, Tally
from boardgames_qt.games.above_and_below.paying import Pay
from boardgames_qt.games.above_and_below.printed_book import Dial, Outcome, PrintedTally, Transcribe
from boardgames_qt.games.above_and_below.resting import Rest
from boardgames_qt.games.above_and_below.trading import Haggle
from boardgames_qt.tabletop.lessons import MOVABLE, PLACES, Lesson, can
from boardgames_qt.views.above_and_below import keys

LESSONS = (
    Lesson("goal", (keys.TRACK,)),
    Lesson("plan", ("place:star:*",), topic="buildings"),
    Lesson("act", (keys.READY,), (Act,)),
    Lesson("explore", (keys.CAVE,), (Act,), can("explore"), topic="exploring"),
    Lesson("harvest", ("crop:*",), (Act,), can("harvest"), topic="work"),
    Lesson("goods", (keys.TRACK, keys.STORE), (Act,), can("place"), topic="track"),
    Lesson("gather", (keys.READY, keys.CAVE), (Gather,)),
    Lesson("choose", (keys.BOOK,), (Choose,)),
    Lesson("tally", (MOVABLE, keys.BOOK), (Tally, PrintedTally)),
    Lesson("injury", (MOVABLE, keys.BOOK), (Injury,)),
    Lesson("pick", (MOVABLE, keys.BOOK), (Pick,)),
    Lesson("read", (keys.BOOK,), (Read,)),
    Lesson("printed_book", (keys.BOOK,), (Transcribe, Dial, Outcome)),
    Lesson("harvesting", (keys.STORE, "crop:*"), (Harvesting,)),
    Lesson("labouring", (keys.LABOUR, keys.READY), (Labouring,)),
    Lesson("haggle", (lambda s: keys.stall(s.step.seller), MOVABLE), (Haggle,)),
    Lesson("pay", (keys.STORE,), (Pay,)),
    Lesson("rest", (keys.EXHAUSTED, keys.INJURED), (Rest,)),
    Lesson("last_goods", (keys.TRACK, keys.STORE), (LastGoods,)),
    Lesson("journal", (keys.JOURNAL,), (Act,), lambda s: s.journal, topic="exploring"),
    Lesson("income", (keys.PURSE, keys.TRACK), told="{seat} took an income of %n coin(s)", topic="resting"),
    Lesson("reputation", (PLACES,), told="Reputation rose by {steps}", topic="end"),
)
