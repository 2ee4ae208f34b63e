"""The `hard` bot: it judges each of its best plans by what the next player could then do, and minds the clock."""

from collections.abc import Sequence
from random import Random

from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.bot import choose
from boardgames_qt.games.pandemic.evaluation import Evaluator, Weights
from boardgames_qt.games.pandemic.planner import Plan, best_plan, plans
from boardgames_qt.games.pandemic.state import Pandemic

BEAM = 4
PLANS = 7
FOLLOW_UP = 0.45
"""The weight of the next player's best turn against the position that this one leaves, when cards come in between."""
SCARCITY = (300.0, 40.0, 22.0, 12.0, 6.0, 2.5)
"""The cost of an uncured colour having fewer cards left in the game than a cure takes, exactly enough, one more..."""
DRIFT = 0.5
"""What merely being near a hand-over is worth, against waiting at the place for it."""
DETOUR = 0.08
"""The share of a hand-over's worth lost for each step that the other player must come."""


class Clocked(Evaluator):
    """Adds what a long game teaches: cards of a colour run short, and safety is no use once the deck is gone."""

    w = Weights(cure=165, spare_card=1.6, eradication=3, panic=2.5, chain=0.35, hand_over=0.7)

    def __init__(self, s: Pandemic) -> None:
        super().__init__(s)
        figures, draws = s.pack.figures, s.deck.size // 2
        safe = s.outbreaks < figures.outbreak_limit - 2
        self._alarm *= min(1.0, (draws + (not safe)) / 3)
        self._cards = {colour: list(s.pack.colour.values()).count(colour) for colour in s.pack.colours}

    def __call__(self, s: Pandemic) -> float:
        return super().__call__(s) - self.scarcity(s)

    def scarcity(self, s: Pandemic) -> float:
        left, colours = {colour: count for colour, count in self._cards.items() if colour not in s.cured}, s.pack.colour
        for card in s.discards:
            if (colour := colours.get(card)) in left:
                left[colour] -= 1
        spare = (max(0, count - min(self._cost) + 1) for count in left.values())
        return sum([SCARCITY[count] for count in spare if count < len(SCARCITY)])

    def _meeting(self, s: Pandemic, collector: int, cards: list[list[str]], to_station: dict[str, int]) -> float:
        """A hand-over is all but made when this turn ends at the meeting place and the other can come in theirs."""
        nearness, here = DRIFT * super()._meeting(s, collector, cards, to_station), s.pawns[s.active]
        for giver, theirs in enumerate(cards):
            if (
                giver != collector
                and s.active in (giver, collector)
                and (here in theirs or (theirs and self._generous[giver]))
            ):
                steps = self._steps(s.pawns[giver + collector - s.active], here, to_station)
                if steps < s.pack.figures.actions:
                    nearness = max(nearness, 1 - DETOUR * steps)
        return nearness


class _Memory:
    """The rest of the last plan, so that a turn is thought out once. It holds only while the game follows the plan."""

    def __init__(self) -> None:
        self._expected: Pandemic | None = None
        self._moves: Sequence[Move] = ()

    def next_action(self, s: Pandemic, moves: Sequence[Move], judge: Evaluator) -> Move:
        if not (self._moves and s == self._expected and self._moves[0] in moves):
            self._moves = _think(s, moves, judge).moves
        move, self._moves, self._expected = self._moves[0], self._moves[1:], s.after(self._moves[0])
        return move


_memory = _Memory()


def hard(s: Pandemic, seat: int, moves: Sequence[Move], rng: Random) -> Move:
    return choose(s, seat, moves, Clocked, lambda judge: _memory.next_action(s, moves, judge))


def _think(s: Pandemic, moves: Sequence[Move], judge: Evaluator) -> Plan:
    # The best plan for each way of leaving the pawns and the hands, since those are what the next player builds on.
    varied: dict[object, Plan] = {}
    for plan in sorted(plans(s, set(moves), judge, BEAM), key=lambda plan: -plan.value):
        varied.setdefault((*plan.state.pawns, *plan.state.hands), plan)
        if len(varied) == PLANS:
            break
    if s.deck.size < 2:
        return next(iter(varied.values()))
    return max(varied.values(), key=lambda plan: (1 - FOLLOW_UP) * plan.value + FOLLOW_UP * _then(plan, judge))


def _then(plan: Plan, judge: Evaluator) -> float:
    s = plan.state.copy()
    if s.outcome:
        return plan.value
    s.active, s.actions, s.flown = (s.active + 1) % s.players, s.pack.figures.actions, False
    s.agenda[:] = [Act()]
    s.settle()
    return best_plan(s, {*s.moves(), PASS}, judge, 1).value
