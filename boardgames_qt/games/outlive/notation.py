"""Outlive's moves as records spell them. These words are part of the record format."""

from boardgames_qt.core.moves import Move, Verb

AIRLOCK = "airlock"
TWIN = ".2"
"""Ends the name of a shelter's second copy of a room."""

# Chance
DEAL = Verb("deal")
HERD = Verb("herd")
PREY = Verb("prey")
EVENT = Verb("event")
DRAW = Verb("draw")
FIND = Verb("find")
SEE = Verb("see")

# Setting up
KEEP = Verb("keep")
LEAD = Verb("lead")
PLACE = Verb("place")

# Day
MOVE = Verb("move")
STAY = Verb("stay")
PEEK = Verb("peek")
COLLECT = Verb("collect")
SEAWEED = Move(("seaweed",))
HUNT = Verb("hunt")
SLOT = Verb("slot")
SALVAGE = Verb("salvage")
SEARCH = Move(("search",))
SEARCH_UNAIDED = Move(("search", "unaided"))

# Pressure
AIM = Verb("aim")
RESIST = Move(("resist",))
GIVE = Verb("give")
SEIZE = Verb("seize")

# Night
SOLVE = Verb("solve")
RECRUIT = Verb("recruit")
BUILD = Verb("build")
RECYCLE = Verb("recycle")
REPAIR = Verb("repair")

# At any time
USE = Verb("use")
PAY = Verb("pay")
HOUSE = Verb("house")
LOSE = Verb("lose")
