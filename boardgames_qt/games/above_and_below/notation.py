"""Above and Below's moves as records spell them. These words are part of the record format."""

from boardgames_qt.core.moves import Move, Verb

# Chance
DEAL = Verb("deal", "card")
ARRIVE = Verb("arrive", "card")
MEET = Verb("meet", "card")
ROLL = Verb("roll", "number")

# Actions. The piece is the villager who works, and the card a building or a recruit.
EXPLORE = Verb("explore", "piece")
BUILD = Verb("build", "piece", "card")
HARVEST = Verb("harvest", "piece", "card")
TRAIN = Verb("train", "piece", "card")
LABOUR = Verb("labour", "piece")
PAY = Verb("pay", "kind")

# An encounter
CHOOSE = Verb("choose", "number")
REROLL = Verb("reroll", "piece")
EXERT = Verb("exert", "piece")
INJURE = Verb("injure", "piece")
TAKE = Verb("take", "kind")

# Free actions
PLACE = Verb("place", "kind")
SELL = Verb("sell", "kind")
WITHDRAW = Move(("withdraw",))
REFRESH = Verb("refresh", "kind")
BID = Verb("bid", "seat", "number")
COUNTER = Verb("counter", "number")
ACCEPT = Move(("accept",))
REFUSE = Move(("refuse",))

# Resting
HEAL = Verb("heal", "piece")
WAKE = Verb("wake", "piece")
BED = Verb("bed", "piece")
