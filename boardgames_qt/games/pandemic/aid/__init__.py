"""Pandemic beside the physical box."""

from boardgames_qt.core.aid.tools import Aid, Tool
from boardgames_qt.core.messages import msg
from boardgames_qt.games.pandemic.aid.figures import glance, measures
from boardgames_qt.games.pandemic.aid.following import head_start
from boardgames_qt.games.pandemic.aid.guide import cards, checklist, score, walk
from boardgames_qt.games.pandemic.aid.history import history
from boardgames_qt.games.pandemic.aid.tracker_page import track

AID = Aid(
    checklist=checklist,
    first_player=msg("By the rules, whoever holds the city with the largest population starts."),
    walk=walk,
    score=score,
    own_tools=(Tool("tracker", msg("Tracker"), "biohazard", track), Tool("history", msg("History"), "list", history)),
    cards=cards,
    rounds=lambda p: (),  # there are no scores to look for in the entries
    measures=measures,
    glance=glance,
    head_start=head_start,
)
