"""Pandemic's moves as records spell them. These words are part of the record format."""

from boardgames_qt.core.moves import Move, Verb

# Chance
ROLE = Verb("role")
DEAL = Verb("deal")
DRAW = Verb("draw")
EPICENTRE = Verb("epicentre")
INFECT = Verb("infect")
PEEK = Verb("peek")

# Actions
DRIVE = Verb("drive", "seat", "place")
DIRECT = Verb("direct", "seat", "place")
CHARTER = Verb("charter", "seat", "place")
SHUTTLE = Verb("shuttle", "seat", "place")
GATHER = Verb("gather", "seat", "place")
FLY = Verb("fly", "place")
BUILD = Move(("build",))
TREAT = Verb("treat", "kind")
SHARE = Verb("share", "seat", "other", "card")
CURE = Verb("cure", "kind")
STORE = Verb("store")

# What follows them
DISCARD = Verb("discard", "seat", "card")
RAZE = Verb("raze", "place")

# Events and what follows them
EVENT = Verb("event")
AIRLIFT = Verb("airlift", "seat", "place")
GRANT = Verb("grant", "place")
STACK = Verb("stack")
REMOVE = Verb("remove")
