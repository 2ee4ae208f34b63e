"""The kinds of decision in Above and Below, and the habits behind mistakes."""

import math
from collections.abc import Iterator

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Coach, Decision, Fault, Mistake
from boardgames_qt.games.above_and_below.actions import Act, Gather
from boardgames_qt.games.above_and_below.advancement import LastGoods
from boardgames_qt.games.above_and_below.advice.reasons import ACTIONS, merits
from boardgames_qt.games.above_and_below.exploring import Choose, Injury, Pick, Read, Tally
from boardgames_qt.games.above_and_below.paying import Pay
from boardgames_qt.games.above_and_below.printed_book import Entering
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
RESTING = Decision(msg("Beds and drinks"), msg("Misjudging who needs a bed or a drink"))
PASSING = Decision(msg("When to pass"), msg("Passing too soon"))

AN_ACTION = 1.0
"""The least that it counts for to have put off a whole action."""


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
        case (_, Choose() | Tally() | Injury() | Pick() | Read() | Entering()):
            return ENCOUNTER
        case (_, Rest() | Pay()):
            return RESTING
        case ("train", _):
            return TRAINING
        case ("pass", Act()):
            return PASSING
    return WORKING


def _faults(m: Mistake[Valley]) -> Iterator[Fault]:
    if m.played.harm("idle") and not m.better.harm("idle"):
        yield math.inf, msg("Passing with villagers still able to work")
    if (overpaid := m.overpaid("coin")) > 0:
        yield overpaid + m.edge("saving"), msg("Spending coins that were worth saving")
    if m.played.line[-1].verb in ("refresh", "bid", "counter", "accept", "refuse"):
        return  # The turn's action is still to come.
    yield from _village(m)
    yield from _caves(m)
    if m.omitted("harvest"):
        yield max(AN_ACTION, m.edge("item", "regrowth")), msg("Leaving goods unharvested")
    yield m.edge("holding"), msg("Placing goods too early, in a slot that scores less")
    ours, theirs = ({move.piece for move in each.made(*ACTIONS)} for each in (m.better, m.played))
    if theirs - ours:
        size = m.edge("unsettling", *(("ready", name) for name in theirs ^ ours))
        yield size, msg("Tiring a villager who was needed for other work")


def _village(m: Mistake[Valley]) -> Iterator[Fault]:
    s, seat = m.view, m.seat
    if len(s.villagers(seat)) >= s.amenities[seat].beds:
        yield m.edge("beds"), msg("Going short of beds for your villagers")
    yield m.edge("income", "slot income"), msg("Passing up income while it still had time to pay")
    if m.better.made("build"):
        size = m.edge("points", "bonus", "denial", "crop", "reputation")
        yield max(AN_ACTION * m.omitted("build"), size), msg("Passing up a building that was worth more to you")
    if m.omitted("train"):
        yield max(AN_ACTION, m.edge("worker", "builder", "at once")), msg("Putting off training another villager")
    yield m.edge("cider"), msg("Missing the cider that goes to the first to labour")


def _caves(m: Mistake[Valley]) -> Iterator[Fault]:
    if m.omitted("explore") and not m.view.party:
        yield m.edge("explore", "cave"), msg("Staying above ground when the caves were worth exploring")
    elif m.played.gain("explore") and not any(_wilful(m.view, move) for move in m.played.made("explore")):
        yield m.edge("explore"), msg("Exploring with too weak a party")
    risk, reward = m.edge("success") + m.overpaid("injury"), m.edge("richer", "threshold", "reroll")
    if risk > 0:
        yield risk + max(0, reward), msg("Risking failure or injury in the caves for too little")
    else:
        yield reward, msg("Settling for less in the caves when more was within reach")


def _wilful(s: Valley, move: Move) -> bool:
    """The line then stops for a die, with the party still gathering."""
    return s.pack.villager[move.piece].quirk == "wilful"


COACH = Coach(_kind, merits, _faults, least=0.3)
