"""The `normal` bot: a team-mate that treats, trades and cures, and keeps its events for when they help."""

from collections.abc import Callable, Sequence
from random import Random

from boardgames_qt.core.moves import Move
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.evaluation import Evaluator
from boardgames_qt.games.pandemic.events import Remove, Reorder, holder
from boardgames_qt.games.pandemic.odds import infection_chances, threatened
from boardgames_qt.games.pandemic.outbreaks import FULL, shield
from boardgames_qt.games.pandemic.planner import best_plan, best_reply
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.timing import EventWindow, HandLimit

BEAM = 3
OUTBREAK_RISK = 0.45
"""The expected outbreaks in one infection step that are worth an event."""


def normal(s: Pandemic, seat: int, moves: Sequence[Move], rng: Random) -> Move:
    return choose(s, seat, moves, Evaluator, lambda judge: best_plan(s, set(moves), judge, BEAM).moves[0])


def choose(
    s: Pandemic, seat: int, moves: Sequence[Move], evaluator: type[Evaluator], act: Callable[[Evaluator], Move]
) -> Move:
    """Any decision. Levels differ in how they judge a position and how they pick an action."""
    step = s.step
    if len(moves) == 1:
        return moves[0]
    if isinstance(step, Reorder):
        return min(moves, key=lambda move: _harm(s, move[1]))
    if isinstance(step, Remove):
        return max(moves, key=lambda move: _harm(s, move[1]))
    events = [move for move in moves if move[0] == "event"]
    if isinstance(step, EventWindow):
        return next((move for move in events if _timely(s, step, move[1])), moves[-1])
    judge = evaluator(s)
    if isinstance(step, Act):
        gift = next((move for move in events if holder(s, move[1]) == seat and _pays_now(s, move, judge)), None)
        return gift or act(judge)
    if isinstance(step, HandLimit):
        # Playing an event beats throwing it away, and beats losing a card that a cure needs.
        discard = best_reply(s, [move for move in moves if move[0] != "event"] or moves, judge)
        own = [move for move in events if move[1] in s.hands[seat]]
        return own[0] if own and s.pack.colour.get(discard[-1]) not in s.cured else discard
    return best_reply(s, moves, judge)


def _harm(s: Pandemic, city: str) -> float:
    """How much it would hurt to turn this infection card up."""
    colour = s.pack.colour[city]
    if shield(s, city, colour):
        return 0
    return 1 + s.cubes.get((city, colour), 0) ** 2 + len(s.pack.neighbours[city]) / 10


def _timely(s: Pandemic, window: EventWindow, card: str) -> bool:
    effect = s.pack.event[card].effect
    if window.moment == "before_intensify":
        return any(s.cubes.get((city, s.pack.colour[city])) == FULL for city in s.infected)
    if window.moment != "before_infection" or effect not in ("skip_infection", "reorder_infections"):
        return False
    if effect == "reorder_infections" and s.infections.layers and s.infections.layers[0].size == 1:
        return False
    chances = infection_chances(s)
    risk = sum(chances[city] for city in threatened(s))
    last_chance = s.outbreaks >= s.pack.figures.outbreak_limit - 2 or s.deck.size < 6
    return risk > (0 if last_chance else OUTBREAK_RISK)


def _pays_now(s: Pandemic, event: Move, judge: Evaluator) -> bool:
    """Whether an Airlift or a Government Grant gains more than the card is worth in the hand."""
    if s.pack.event[event[1]].effect not in ("move_pawn", "build_station") or s.actions < s.pack.figures.actions:
        return False
    after = s.after(event)
    after.apply(best_reply(after, after.moves(), judge))
    return judge(after) > judge(s) - (judge.w.event_card if s.deck.size < 8 else 0)
