"""Outlive's moves as records spell them. These words are part of the record format."""

from boardgames_qt.core.moves import Move, Verb

AIRLOCK = "airlock"
TWIN = ".2"
"""Ends the name of a shelter's second copy of a room."""

# Chance
DEAL = Verb("deal", "card")
HERD = Verb("herd", "card")
PREY = Verb("prey", "card")
EVENT = Verb("event", "card")
DRAW = Verb("draw", "card")
FIND = Verb("find", "card")
SEE = Verb("see", "card")

# Setting up
KEEP = Verb("keep", "card")
LEAD = Verb("lead", "card")
PLACE = Verb("place", "place")

# Day
MOVE = Verb("move", "place", "to")
STAY = Verb("stay", "place")
PEEK = Verb("peek", "place")
COLLECT = Verb("collect", "number")
SEAWEED = Move(("seaweed",))
HUNT = Verb("hunt", "card", "number", "extra")
"""The prey, the ammo fired, and how many weapons and traps are used."""
SLOT = Verb("slot", "number")
SALVAGE = Verb("salvage", "card")
SEARCH = Move(("search",))
SEARCH_UNAIDED = Move(("search", "unaided"))

# Pressure
AIM = Verb("aim", "card", "seat")
RESIST = Move(("resist",))
GIVE = Verb("give", "kind")
SEIZE = Verb("seize", "kind")

# Night
SOLVE = Verb("solve", "card")
"""Then the group of resources that a discount comes off, if one is used."""
RECRUIT = Verb("recruit", "kind")
BUILD = Verb("build", "card")
RECYCLE = Verb("recycle", "card")
REPAIR = Verb("repair", "card")
"""Then any rooms whose discounts are used."""

# At any time
USE = Verb("use", "card")
PAY = Verb("pay", "kind")
HOUSE = Verb("house", "place")
LOSE = Verb("lose", "place")
