"""What Python may call."""

from boardgames_qt.games.pandemic.adviser.kernel.candidates import list_candidates
from boardgames_qt.games.pandemic.adviser.kernel.choices import list_legal
from boardgames_qt.games.pandemic.adviser.kernel.lessons import teach
from boardgames_qt.games.pandemic.adviser.kernel.luck import turned_up
from boardgames_qt.games.pandemic.adviser.kernel.model import play
from boardgames_qt.games.pandemic.adviser.kernel.playout import appraise, play_on
from boardgames_qt.games.pandemic.adviser.kernel.position import recount

ENTRIES = (recount, play, list_legal, turned_up, appraise, list_candidates, play_on, teach)
