"""All that differs between the revisions of the rules. A record is played under the one that it began with."""

from boardgames_qt.core.state import State


def kept_cards_are_shown(s: State) -> bool:
    """In revision 1 nobody sees another's kept cards until they are played."""
    return s.rules >= 2


def dismantling_is_free(s: State) -> bool:
    """In revision 1 only a builder who is short of pieces may dismantle."""
    return s.rules >= 2
