"""Outlive beside the physical box."""

from boardgames_qt.core.aid.tools import Aid, Tool, retired
from boardgames_qt.core.messages import msg
from boardgames_qt.games.outlive.aid.guide import cards, checklist, walk
from boardgames_qt.games.outlive.aid.night import shelter
from boardgames_qt.games.outlive.aid.sheet import score, totals_by_night
from boardgames_qt.games.outlive.aid.sums import hunt, press
from boardgames_qt.games.outlive.aid.today import at_a_glance, today

AID = Aid(
    checklist=checklist,
    first_player=msg("The oldest goes first. We take that to mean the oldest leader: tap that player."),
    walk=walk,
    score=score,
    own_tools=(
        Tool("today", msg("Today"), "sun", today),
        Tool("shelter", msg("Shelters"), "utensils", shelter),
        Tool("pressure", msg("Pressure"), "swords", press, retired("press.")),
        Tool("hunt", msg("Hunt"), "paw-print", hunt, retired("hunt.")),
    ),
    cards=cards,
    rounds=totals_by_night,
    glance=at_a_glance,
)
