"""The page's own words, and the game's as a finger would have them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from boardgames_qt.core.messages import Wording, msg
from boardgames_qt.tabletop.language import wording

PAGE = {
    "own": msg("Yours"),
    "players": msg("All players"),
    "log": msg("Log"),
    "more": msg("More…"),
    "undo": msg("Undo"),
    "hint": msg("Hint"),
    "talk": msg("Talk"),
    "moves": msg("All moves"),
    "rules": msg("Rules"),
    "result": msg("Result"),
    "fit": msg("Fit the board"),
    "filter": msg("Type to filter"),
    "cancel": msg("Cancel"),
    "close": msg("Close"),
    "back": msg("Back"),
    "name": msg("Name"),
    "language": msg("Language"),
    "chime": msg("A chime for your turn"),
    "seat": msg("Pick a seat"),
    "watch": msg("Just watch"),
    "join": msg("Ask to join"),
    "turn": msg("Your turn"),
    "aim": msg("Tap a lit place, or hold a piece to read it."),
    "offline": msg("Reconnecting… The game must be open on the desktop."),
    "replaced": msg("This seat is now open on another page. Tap to bring it back here."),
}
_TOUCH = {"Click": "Tap", "click": "tap", "クリック": "タップ"}


def page_words(code: str) -> dict[str, str]:
    return {name: wording("app", code=code).say(message) for name, message in PAGE.items()}


def touch_wording(game: str, names: Mapping[str, str], players: Sequence[str], code: str) -> Wording:
    """It says tap for click. That is changed before any name is filled in."""
    return replace(wording(game, names, players, code=code), translate=partial(_for_touch, game, code))


@cache
def _for_touch(game: str, code: str, source: str, n: int) -> str:
    translated = wording(game, code=code).translate(source, n)
    return re.sub(r"\b[Cc]lick\b|クリック", lambda word: _TOUCH[word[0]], translated)
