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
DRIVE = Verb("drive")
DIRECT = Verb("direct")
CHARTER = Verb("charter")
SHUTTLE = Verb("shuttle")
GATHER = Verb("gather")
FLY = Verb("fly")
BUILD = Move(("build",))
TREAT = Verb("treat")
SHARE = Verb("share")
CURE = Verb("cure")
STORE = Verb("store")

# What follows them
DISCARD = Verb("discard")
RAZE = Verb("raze")

# Events and what follows them
EVENT = Verb("event")
AIRLIFT = Verb("airlift")
GRANT = Verb("grant")
STACK = Verb("stack")
REMOVE = Verb("remove")
