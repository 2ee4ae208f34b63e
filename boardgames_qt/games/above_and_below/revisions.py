"""All that differs between the revisions of the rules. A record is played under the revision that it began with."""

from boardgames_qt.core.messages import msg
from boardgames_qt.games.above_and_below.state import Valley

FORMER_NAMES = (
    msg('Hold out a blanket and shout "Encore"'),
    msg('Write "Rest" on the paper'),
    msg('Write "Dig" instead'),
)
"""Choices as the packs inside records of revision 1 spell them. Listing them keeps them in the catalogue."""


def rerolls_stand(s: Valley) -> bool:
    """In revision 1 a die can be rerolled again."""
    return s.rules >= 2


def picks_the_injured(s: Valley) -> bool:
    """In revision 1 a story's injury goes to the last of the party who has not exerted."""
    return s.rules >= 2


def free_actions_repeat(s: Valley) -> bool:
    """Revision 1 allows one change at the stall, one new row and one bid to each seller in a turn."""
    return s.rules >= 2


def haggles_freely(s: Valley) -> bool:
    """In revision 1 the seller may name one price, and no price is above the pack's `highest_bid`."""
    return s.rules >= 2


def trades_in_drinks(s: Valley) -> bool:
    """In revision 1 drinks count as coins only in payments to the supply."""
    return s.rules >= 2
