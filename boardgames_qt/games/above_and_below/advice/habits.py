"""The kinds of decision in Above and Below, and the habits behind mistakes."""

from collections.abc import Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Decision, parting
from boardgames_qt.games.above_and_below.actions import Act, Gather
from boardgames_qt.games.above_and_below.advancement import LastGoods
from boardgames_qt.games.above_and_below.exploring import Choose, Injury, Pick, Read, Tally
from boardgames_qt.games.above_and_below.paying import Pay
from boardgames_qt.games.above_and_below.resting import Rest
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.games.above_and_below.trading import Haggle

EXPLORING = Decision(msg("Sending out explorers"), msg("Exploring at the wrong time or with the wrong party"))
ENCOUNTER = Decision(msg("Choices in the caves"), msg("Misjudging risk and reward in the caves"))
BUILDING = Decision(msg("What to build"), msg("Misjudging what to build, and when"))
TRAINING = Decision(msg("Whom to train"), msg("Misjudging whom to train, and when"))
WORKING = Decision(msg("Harvesting and labouring"), msg("Misjudging when to harvest or labour"))
PLACING = Decision(msg("Placing goods"), msg("Misjudging when to place goods"))
TRADING = Decision(msg("Buying and selling"), msg("Misjudging what a trade is worth"))
RESTING = Decision(msg("Beds and drinks"), msg("Resting the less useful villagers"))
PASSING = Decision(msg("When to pass"), msg("Passing too soon"))


def decision(s: Valley, move: Move) -> Message:
    return _kind(s, move).name


def habit(view: Valley, seat: int, better: Sequence[Move], played: Sequence[Move]) -> Message:
    at = parting(better, played)
    return _kind(view.after(*played[:at]), played[at]).misjudged


def _kind(s: Valley, move: Move) -> Decision:
    match move.verb, s.step:
        case ("place", _) | (_, LastGoods()):
            return PLACING
        case ("sell" | "withdraw" | "bid", _) | (_, Haggle()):
            return TRADING
        case ("build" | "refresh", _):
            return BUILDING
        case ("explore", _) | (_, Gather()):
            return EXPLORING
        case (_, Choose() | Tally() | Injury() | Pick() | Read()):
            return ENCOUNTER
        case (_, Rest() | Pay()):
            return RESTING
        case ("train", _):
            return TRAINING
        case ("pass", Act()):
            return PASSING
    return WORKING
