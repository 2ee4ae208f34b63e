"""What a page may hold, given whose view it is. A viewer is a seat, EVERYTHING, or None for an onlooker."""

from boardgames_qt.bots.analysis.chances import can_study
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.log import EVERYTHING
from boardgames_qt.core.match import Match


def usual_viewer(match: Match) -> int | None:
    """A finished game has nothing left to spoil."""
    return EVERYTHING if match.game.secrets and match.state.outcome else None


def is_blind(match: Match, viewer: int | None) -> bool:
    """Whether some seat knows what the viewer does not."""
    return match.game.secrets and viewer != EVERYTHING


def engine_fits(match: Match) -> bool:
    try:
        can_study(match.game.id, match.state)
    except UserError:
        return False
    return True


def wants_analysis(match: Match, viewer: int | None) -> bool:
    """An onlooker gets no verdicts. Nor does a seat whose game goes on, as in the review."""
    withheld = is_blind(match, viewer) and (viewer is None or match.state.outcome is None)
    return not withheld and engine_fits(match)


def reach_of(variation: Match, start: int, viewer: int | None) -> int:
    """The number of moves made where a variation must stop.

    It has the game's cards, so another seat's move in it, or a draw, could show one that the game kept hidden.
    """
    for index, entry in enumerate(variation.entries[start:] if is_blind(variation, viewer) else (), start):
        if entry.actor != viewer or entry.reveals or entry.after.outcome:
            return index
    return len(variation.entries)
