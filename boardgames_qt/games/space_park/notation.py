"""Space Park's moves as records spell them. These words are part of the record format."""

from boardgames_qt.core.moves import Move, Verb

# Chance
LAY = Verb("lay")
DEAL = Verb("deal")
SHOW = Verb("show")
DRAW = Verb("draw")
FLIP = Verb("flip")

# A turn. A rocket goes by the destination it stands on.
TRAVEL = Verb("travel")
VISIT = Verb("visit")
DRIFT = Verb("drift")

# What follows a visit
BONUS = Verb("bonus")
CLAIM = Verb("claim")
SCOUT = Verb("scout")
COMPLETE = Verb("complete")
BLIND = Move(("blind",))
KEEP = Move(("keep",))
SWAP = Verb("swap")
TAKE = Verb("take")
