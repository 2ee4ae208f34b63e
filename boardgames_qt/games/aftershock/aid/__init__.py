"""AfterShock beside the physical box."""

from boardgames_qt.core.aid.tools import Aid, Tool
from boardgames_qt.core.messages import msg
from boardgames_qt.games.aftershock.aid.areas import score_areas
from boardgames_qt.games.aftershock.aid.guide import cards, checklist, glance, walk
from boardgames_qt.games.aftershock.aid.round_end import by_round, end_round, score

AID = Aid(
    checklist=checklist,
    first_player=msg("By the rules, the youngest player starts."),
    walk=walk,
    score=score,
    own_tools=(
        Tool("areas", msg("Area scoring"), "map", score_areas),
        Tool("end", msg("End of the round"), "landmark", end_round),
    ),
    cards=cards,
    rounds=by_round,
    glance=glance,
)
