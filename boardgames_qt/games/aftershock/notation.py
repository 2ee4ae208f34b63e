"""AfterShock's moves as records spell them. These words are part of the record format."""

from boardgames_qt.core.moves import Move, Verb

# Chance
DEAL = Verb("deal")
ROLL = Verb("roll", "number")

# Getting cards
KEEP = Verb("keep")
BUY = Verb("buy", "seat", "card", "kind")
"""The seller, the card and the purchase token."""
TAKE = Verb("take")

# Planning and building
PLAN = Verb("plan", "piece", "place")
BUILD = Verb("build", "place", "to")
REBUILD = Verb("rebuild", "place", "to")
DISMANTLE = Verb("dismantle", "place", "to")
FORFEIT = Verb("forfeit", "place")
SETTLE = Verb("settle", "place")

# Aftershocks
SHAKE = Verb("shake", "place", "number")
"""The number is what the marker adds to the die."""
SHOCK = Verb("shock", "seat")
FLEE = Verb("flee", "place")
"""The first stop of a route. Any further stops follow it."""
LEAVE = Move(("leave",))

# Scoring
PLEDGE = Verb("pledge", "seat", "place")
MARK = Verb("mark", "place")
INFLUENCE = Verb("influence", "place")

# Words that follow a verb
TOKENS = ("-2", "-1", "+1")
TAX_TOKEN = "+1"
BRIDGE = "bridge"
MEEPLE = "meeple"
TREMORS = ("aftershock_0", "aftershock_1", "aftershock_2")
"""The aftershock markers, by what they add to the die."""
MOST_BRIDGES = "most_bridges"
