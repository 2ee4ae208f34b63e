"""MAYA's moves as records spell them. These words are part of the record format."""

from boardgames_qt.core.moves import Move, Verb

# Chance
DRAW = Verb("draw", "card")
TOP = Verb("top", "card")

# Planting
PLANT = Verb("plant", "place")
SOW = Verb("sow", "card")
ADD = Verb("add", "card", "place")

# Expanding
EXPAND = Verb("expand", "place")
REST = Move(("rest",))
SPEND = Verb("spend", "card")
