"""Modern board games on one rules core. The names below are the whole public interface; importing them loads no Qt.

>>> state = GAMES["pandemic"].start(players=2, options={"epidemics": 4})
>>> state.actor is CHANCE
True
"""

from boardgames_qt.core.errors import IllegalMove, RecordError
from boardgames_qt.core.steps import CHANCE
from boardgames_qt.games import GAMES
from boardgames_qt.storage.records import load

__all__ = ["CHANCE", "GAMES", "IllegalMove", "RecordError", "load"]
