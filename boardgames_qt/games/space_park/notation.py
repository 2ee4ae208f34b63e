"""Space Park's moves as records spell them. These words are part of the record format."""

from boardgames_qt.core.moves import Move, Verb

# Chance
LAY = Verb("lay", "card")
DEAL = Verb("deal", "card")
SHOW = Verb("show", "card")
DRAW = Verb("draw", "card")
FLIP = Verb("flip", "card")

# A turn. A rocket goes by the destination it stands on.
TRAVEL = Verb("travel", "place")
VISIT = Verb("visit", "place")
DRIFT = Verb("drift", "place")

# What follows a visit
BONUS = Verb("bonus", "kind")
CLAIM = Verb("claim", "seat")
SCOUT = Verb("scout", "place")
COMPLETE = Verb("complete", "card")
BLIND = Move(("blind",))
KEEP = Move(("keep",))
SWAP = Verb("swap", "card")
TAKE = Verb("take", "card")
