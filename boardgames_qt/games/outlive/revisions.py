"""All that differs between the revisions of the rules. A record is played under the one that it began with."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.outlive.effects import card_text
from boardgames_qt.games.outlive.state import Outlive

_FIRST_TEXTS = {
    msg("In each city, your first search draws 2 more tiles.").source: msg("One search draws 2 more tiles."),
    msg("In each city, one empty crate gives 1 wood and 1 metal.").source: msg(
        "One empty crate gives 1 wood and 1 metal."
    ),
}
"""Words on the rooms in packs that were made for revision 1, and what those rooms do since."""


def survivors_may_be_declined(s: Outlive) -> bool:
    """In revision 1 a survivor met by day must be taken in, if there is space."""
    return s.rules > 1


def rooms_draw_at_will(s: Outlive) -> bool:
    """In revision 1 the Depot draws as soon as it is full, and the Workshop only once the rooms are finished with."""
    return s.rules > 1


def search_rooms_work_in_each_city(s: Outlive) -> bool:
    """In revision 1 the Map Room and the Scrapyard do, and so the Map Room is never saved for later."""
    return s.rules == 1


def room_text(s: Outlive, room: str) -> Message:
    card = s.pack.room[room]
    text = card_text(s.pack, card)
    return text if search_rooms_work_in_each_city(s) else _FIRST_TEXTS.get(card.text, text)
