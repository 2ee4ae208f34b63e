"""Space Park beside the physical box."""

from boardgames_qt.core.aid.tools import Aid, Tool
from boardgames_qt.core.messages import msg
from boardgames_qt.games.space_park import DIFFICULTY
from boardgames_qt.games.space_park.aid.guide import cards, checklist, glance, walk
from boardgames_qt.games.space_park.aid.points import count_points, score
from boardgames_qt.games.space_park.aid.solo import play_scout

AID = Aid(
    checklist=checklist,
    first_player=msg("By the rules, whoever last looked up at the stars starts."),
    walk=walk,
    score=score,
    own_tools=(
        Tool("points", msg("Counters"), "star", count_points),
        Tool("solo", msg("Solo game"), "bot", play_scout, lambda p: p.players == 1),
    ),
    cards=cards,
    glance=glance,
    carried=(DIFFICULTY.key,),
)
