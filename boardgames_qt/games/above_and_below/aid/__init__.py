"""Above and Below beside the physical box."""

from boardgames_qt.core.aid.tools import Aid, Tool
from boardgames_qt.core.messages import msg
from boardgames_qt.games.above_and_below.aid.accounts import score
from boardgames_qt.games.above_and_below.aid.bookmark import MET
from boardgames_qt.games.above_and_below.aid.guide import cards, checklist, walk
from boardgames_qt.games.above_and_below.aid.income import end_round, glance
from boardgames_qt.games.above_and_below.aid.keeping import keep
from boardgames_qt.games.above_and_below.aid.odds import odds
from boardgames_qt.games.above_and_below.aid.reading import read

AID = Aid(
    checklist=checklist,
    first_player=msg("The rules leave it to you, so you may tap a player instead."),
    walk=walk,
    score=score,
    own_tools=(
        Tool("village", msg("Villages"), "house", keep),
        Tool("book", msg("Stories"), "book-open", read),
        Tool("odds", msg("Odds and dice"), "dices", odds),
        Tool("round", msg("Round end"), "moon", end_round),
    ),
    cards=cards,
    glance=glance,
    carried=(MET,),
)
