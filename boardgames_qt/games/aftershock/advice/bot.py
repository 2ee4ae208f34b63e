"""The `normal` bot: it weighs each move by the points that it should bring, and looks no further."""

from collections.abc import Callable, Sequence
from random import Random

from boardgames_qt.core.moves import DONE, PASS, Move
from boardgames_qt.core.rankings import lead
from boardgames_qt.games.aftershock.advice import diplomacy
from boardgames_qt.games.aftershock.advice.bridging import building_worth, span_gain
from boardgames_qt.games.aftershock.advice.evaluation import COIN, card_worth, foreseen, gain, hold, horizon
from boardgames_qt.games.aftershock.aftershocks import Flee, Shake, Shock
from boardgames_qt.games.aftershock.building import Build, Erect
from boardgames_qt.games.aftershock.keeping import Keep
from boardgames_qt.games.aftershock.market import Buy, TakeFree, price
from boardgames_qt.games.aftershock.notation import BRIDGE, BUILD, LEAVE, MEEPLE, REBUILD, SETTLE, TREMORS
from boardgames_qt.games.aftershock.planning import Plan
from boardgames_qt.games.aftershock.pledges import Speak
from boardgames_qt.games.aftershock.routes import route_of
from boardgames_qt.games.aftershock.scoring import Mark
from boardgames_qt.games.aftershock.state import NOBODY, AfterShock

Judge = Callable[[Move], float]

KEEP_RATE = 0.7
"""The points that a coin must bring when keeping: more than in the market, where cards can be had at a discount."""
RESERVE, RESERVE_RATE = 4, 2.5
"""The money that it takes to the market, unless a card brings this many points a coin."""
WHIM = 0.15
"""Noise in points, so that a secret choice cannot be read off the board."""


def normal(s: AfterShock, seat: int, moves: Sequence[Move], rng: Random) -> Move:
    step = s.step
    if len(moves) == 1:
        return moves[0]
    if isinstance(step, Speak):
        return diplomacy.pledge(s, seat, moves)
    if isinstance(step, Mark):
        return diplomacy.mark(s, seat, moves)
    judge = _JUDGES[type(step)](s, seat)
    return max(moves, key=lambda move: judge(move) + WHIM * rng.random())


def _keeping(s: AfterShock, seat: int) -> Judge:
    standings, spare = foreseen(s, seat), s.money[seat] - s.cost(s.picks[seat])

    def judge(move: Move) -> float:
        if move == DONE:
            return 0
        cost = s.pack.cost[move.card]
        rate = KEEP_RATE if spare - cost >= RESERVE else RESERVE_RATE
        return 4 * (card_worth(s, seat, move.card, standings) - rate * cost) / (cost + 2)

    return judge


def _buying(s: AfterShock, seat: int) -> Judge:
    standings = foreseen(s, seat)
    cards = dict.fromkeys(card for offered in s.offers for card in offered)
    worth = {card: card_worth(s, seat, card, standings) for card in cards}

    def judge(move: Move) -> float:
        if move == PASS:
            return 0
        due = price(s.pack.cost[move.card], move.kind)
        return worth[move.card] - COIN * due.total - COIN * due.seller / s.players

    return judge


def _taking(s: AfterShock, seat: int) -> Judge:
    standings = foreseen(s, seat)
    return lambda move: card_worth(s, seat, move.card, standings)


def _lead(s: AfterShock, area: str, seat: int, counts: Sequence[int]) -> float:
    """The seat's expected points from an area, less the average rival's."""
    holds = [hold(s, area, other, tuple(counts)) for other in range(s.players)]
    return horizon(s) * lead(holds, seat)


def _best_shock(s: AfterShock, area: str, seat: int, counts: Sequence[int], size: int) -> float:
    """The lead left after shocking so many, by emptying one colour at a time and its own last."""
    rivals = sorted((other for other in range(s.players) if other != seat and counts[other]), key=counts.__getitem__)
    leads = []
    for order in (rivals, rivals[::-1]):
        left, after = size, list(counts)
        for victim in (*order, seat):
            taken = min(left, after[victim])
            after[victim] -= taken
            left -= taken
        leads.append(_lead(s, area, seat, after))
    return max(leads)


def _planning(s: AfterShock, seat: int) -> Judge:
    standings, faces = foreseen(s, seat), s.pack.supplies.die

    def judge(move: Move) -> float:
        piece, area = move.piece, move.place
        counts = standings[area]
        if piece == MEEPLE:
            return gain(s, area, seat, counts, 1)
        if piece == BRIDGE:
            empty = [index for index in s.bay.links[area].values() if s.bridges[index] == NOBODY]
            worths = sorted((span_gain(s, seat, index) for index in empty), reverse=True)
            worths = worths[s.plans[seat].count((BRIDGE, area)) :]
            return max(0, worths[0]) if worths else gain(s, area, seat, counts, 1) / 2
        sizes = {face: _best_shock(s, area, seat, counts, face + TREMORS.index(piece)) for face in dict.fromkeys(faces)}
        swing = sum(map(sizes.__getitem__, faces)) / len(faces) - _lead(s, area, seat, counts)
        return swing - 3 * sum(there == area and each in TREMORS for each, there in s.plans[seat])

    return judge


def _building(s: AfterShock, seat: int) -> Judge:
    def judge(move: Move) -> float:
        if move.verb not in (BUILD.word, REBUILD.word):
            return 9 if move.verb == SETTLE.word else 0
        by_choice = move.verb == REBUILD.word
        return building_worth(s, seat, s.bay.links[move.place][move.to], by_choice=by_choice)

    return judge


def _dismantling(s: AfterShock, seat: int) -> Judge:
    step = s.step
    assert isinstance(step, Erect)
    return lambda move: building_worth(s, seat, step.span, (s.bay.links[move.place][move.to],))


def _shaking(s: AfterShock, seat: int) -> Judge:
    return lambda move: move.number


def _shocking(s: AfterShock, seat: int) -> Judge:
    step = s.step
    assert isinstance(step, Shock)
    left = step.left

    def judge(move: Move) -> float:
        counts = list(s.population[s.epicentre])
        counts[move.seat] -= 1
        return _best_shock(s, s.epicentre, seat, counts, left - 1)

    return judge


def _fleeing(s: AfterShock, seat: int) -> Judge:
    def judge(move: Move) -> float:
        if move == LEAVE:
            return -WHIM
        way = route_of(s, seat, move)
        area, count = way.refuge, s.shocked[seat]
        each = max(gain(s, area, seat, s.population[area], group) / group for group in range(1, count + 1))
        return each - COIN * way.price

    return judge


_JUDGES: dict[type, Callable[[AfterShock, int], Judge]] = {
    Keep: _keeping,
    Buy: _buying,
    TakeFree: _taking,
    Plan: _planning,
    Build: _building,
    Erect: _dismantling,
    Shake: _shaking,
    Shock: _shocking,
    Flee: _fleeing,
}
