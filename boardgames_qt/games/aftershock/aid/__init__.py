"""AfterShock beside the physical box."""

from boardgames_qt.core.aid.tools import Aid, Tool, retired
from boardgames_qt.core.messages import msg
from boardgames_qt.games.aftershock.aid.areas import score_areas
from boardgames_qt.games.aftershock.aid.guide import cards, checklist, glance, walk
from boardgames_qt.games.aftershock.aid.round_end import by_round, end_round, score
from boardgames_qt.games.aftershock.aid.sums import cross, prices, shake

AID = Aid(
    checklist=checklist,
    first_player=msg("By the rules, the youngest player starts."),
    walk=walk,
    score=score,
    own_tools=(
        Tool("areas", msg("Area scoring"), "map", score_areas),
        Tool("end", msg("End of the round"), "landmark", end_round),
        Tool("prices", msg("Prices"), "shopping-basket", prices, retired("price.")),
        Tool("shock", msg("Aftershock"), "activity", shake, retired("shock.")),
        Tool("tolls", msg("Tolls"), "coins", cross, retired("toll.")),
    ),
    cards=cards,
    rounds=by_round,
    glance=glance,
)
