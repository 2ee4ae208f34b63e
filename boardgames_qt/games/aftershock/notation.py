"""AfterShock's moves as records spell them. These words are part of the record format."""

from boardgames_qt.core.moves import Move, Verb

# Chance
DEAL = Verb("deal")
ROLL = Verb("roll")

# Getting cards
KEEP = Verb("keep")
BUY = Verb("buy")
TAKE = Verb("take")

# Planning and building
PLAN = Verb("plan")
BUILD = Verb("build")
REBUILD = Verb("rebuild")
DISMANTLE = Verb("dismantle")
FORFEIT = Verb("forfeit")
SETTLE = Verb("settle")

# Aftershocks
SHAKE = Verb("shake")
SHOCK = Verb("shock")
FLEE = Verb("flee")
LEAVE = Move(("leave",))

# Scoring
PLEDGE = Verb("pledge")
MARK = Verb("mark")
INFLUENCE = Verb("influence")

# Words that follow a verb
TOKENS = ("-2", "-1", "+1")
TAX_TOKEN = "+1"
BRIDGE = "bridge"
MEEPLE = "meeple"
TREMORS = ("aftershock_0", "aftershock_1", "aftershock_2")
"""The aftershock markers, by what they add to the die."""
MOST_BRIDGES = "most_bridges"
