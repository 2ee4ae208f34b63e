"""The printed book's moves, which the engine's model does not know. These words are part of the record format."""

from boardgames_qt.core.moves import Move, Verb

# Chance
UNCOVER = Verb("uncover", "card")
PARAGRAPH = Verb("paragraph", "number")

# The choice
NEEDS = Verb("needs", "number")
BONUS = Verb("bonus", "number")
FEE = Verb("fee", "number")
REDRAW = Move(("redraw",))
BORROW = Move(("borrow",))

# Turning to a paragraph
JUMP = Move(("jump",))
DIGIT = Verb("digit", "number")

# The reward
EARN = Verb("earn", "number")
REPUTATION = Verb("reputation", "number")
GAIN = Verb("gain", "kind")
LOSE = Verb("lose", "kind")
JOIN = Verb("join", "piece")
CLAIM = Move(("claim",))
HURT = Move(("hurt",))
