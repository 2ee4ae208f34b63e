"""How an attempt at a deal went, in words."""

from collections.abc import Sequence

from boardgames_qt.core.messages import msg
from boardgames_qt.storage.scores import Score
from boardgames_qt.tabletop.language import tr

HELP = {"hints": msg("hints"), "undos": msg("a marked undo"), "looks": msg("a look"), "taught": msg("teaching notes")}


def outcome_of(winners: Sequence[int] | None, points: Sequence[Score], turns: int, seats: Sequence[int]) -> str:
    """For these seats."""
    won = any(seat in (winners or ()) for seat in seats)
    if not points:
        return tr("Won in %n turn(s)", n=turns) if won else tr("Lost after %n turn(s)", n=turns)
    own = tuple(points[seat] for seat in seats)
    others = [score for seat, score in enumerate(points) if seat not in seats and score is not None]
    score = msg("{own} to {rival}", own=own, rival=max(others)) if others else msg("{own}", own=own)
    return tr("Won, {score}", score=score) if won else tr("Lost, {score}", score=score)
