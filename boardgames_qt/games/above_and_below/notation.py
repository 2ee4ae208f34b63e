"""Above and Below's moves as records spell them. These words are part of the record format."""

from boardgames_qt.core.moves import Move, Verb

# Chance
DEAL = Verb("deal")
ARRIVE = Verb("arrive")
MEET = Verb("meet")
ROLL = Verb("roll")

# Actions
EXPLORE = Verb("explore")
BUILD = Verb("build")
HARVEST = Verb("harvest")
TRAIN = Verb("train")
LABOUR = Verb("labour")
PAY = Verb("pay")

# An encounter
CHOOSE = Verb("choose")
REROLL = Verb("reroll")
EXERT = Verb("exert")
INJURE = Verb("injure")
TAKE = Verb("take")

# Free actions
PLACE = Verb("place")
SELL = Verb("sell")
WITHDRAW = Move(("withdraw",))
REFRESH = Verb("refresh")
BID = Verb("bid")
COUNTER = Verb("counter")
ACCEPT = Move(("accept",))
REFUSE = Move(("refuse",))

# Resting
HEAL = Verb("heal")
WAKE = Verb("wake")
BED = Verb("bed")


def gist(move: Move) -> tuple[object, ...]:
    """An action without the villager who does it."""
    return (move[0], *move[2:]) if move[0] in ("explore", "build", "harvest", "train", "labour") else move
