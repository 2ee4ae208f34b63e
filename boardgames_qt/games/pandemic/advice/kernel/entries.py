"""What Python may call."""

from boardgames_qt.games.pandemic.advice.kernel.candidates import list_candidates
from boardgames_qt.games.pandemic.advice.kernel.choices import list_legal
from boardgames_qt.games.pandemic.advice.kernel.lessons import teach
from boardgames_qt.games.pandemic.advice.kernel.luck import turned_up
from boardgames_qt.games.pandemic.advice.kernel.model import play
from boardgames_qt.games.pandemic.advice.kernel.playout import appraise, play_on
from boardgames_qt.games.pandemic.advice.kernel.position import recount

ENTRIES = (recount, play, list_legal, turned_up, appraise, list_candidates, play_on, teach)
