"""MAYA's moves as records spell them. These words are part of the record format."""

from boardgames_qt.core.moves import Move, Verb

# Chance
DRAW = Verb("draw")
TOP = Verb("top")

# Planting
PLANT = Verb("plant")
SOW = Verb("sow")
ADD = Verb("add")

# Expanding
EXPAND = Verb("expand")
REST = Move(("rest",))
SPEND = Verb("spend")
