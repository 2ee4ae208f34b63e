"""MAYA beside the physical box."""

from boardgames_qt.core.aid.tools import Aid, Tool
from boardgames_qt.core.messages import msg
from boardgames_qt.games.maya.aid.city import score_city
from boardgames_qt.games.maya.aid.guide import cards, checklist, walk
from boardgames_qt.games.maya.aid.pad import by_round, glance, keep_score, score

AID = Aid(
    checklist=checklist,
    first_player=msg("If your rulebook says who starts, tap that player instead."),
    walk=walk,
    score=score,
    own_tools=(
        Tool("pad", msg("Score pad"), "wheat", keep_score),
        Tool("city", msg("City scoring"), "pyramid", score_city),
    ),
    cards=cards,
    rounds=by_round,
    glance=glance,
)
