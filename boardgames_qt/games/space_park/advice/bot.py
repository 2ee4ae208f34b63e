"""The `normal` bot: it gathers for the badges it holds, spends passes to save turns, and minds what it leaves."""

from collections.abc import Iterator, Sequence
from random import Random

from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import without
from boardgames_qt.games.space_park.advice.evaluation import CONTROLLER, PACE, Explorer, explorer, turns_left, worth
from boardgames_qt.games.space_park.badges import points_added, price
from boardgames_qt.games.space_park.notation import BLIND, DRIFT, KEEP, TRAVEL, VISIT
from boardgames_qt.games.space_park.pack import Badge
from boardgames_qt.games.space_park.rockets import flown
from boardgames_qt.games.space_park.scout import Bonus, SendScout, stops_away
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.supply import Shortage
from boardgames_qt.games.space_park.tokens import KINDS, PASSES, SUN, Tokens, covers, crystals, less, only, plus
from boardgames_qt.games.space_park.turn import ChooseRocket

MOST_PASSES = 3
DECK_SAMPLE = 4
FINISHING = 6.0
"""What it is worth to bring on the end of the game while ahead."""
GIFT = 0.3
"""The cost of a bonus for someone else, or of leaving a rocket at the Outpost for someone who looks ready."""
FORESIGHT = 0.6
"""In the solo game, the weight of the next turn, which Scout may spoil."""


def normal(s: SpacePark, seat: int, moves: Sequence[Move], rng: Random) -> Move:
    if len(moves) == 1:
        return moves[0]
    step, judge = s.step, _Judge(s, seat)
    if isinstance(step, ChooseRocket):
        routes = [(value, move) for value, move in judge.routes() if move in moves]
        return max(routes, key=lambda route: route[0])[1] if routes else moves[0]
    if isinstance(step, Shortage):
        return max(moves, key=lambda move: s.points[move.seat])
    if isinstance(step, SendScout):
        return max(moves, key=lambda move: _traffic(s, move.place))
    if isinstance(step, Bonus):
        return max(moves, key=lambda move: judge.bonus(KINDS.index(move.kind)))
    return max(moves, key=judge.badge_move)


def _traffic(s: SpacePark, place: str) -> float:
    """How soon and how surely a destination will be visited."""
    appeal = {"gather": 1.0, "draw": 0.8, "complete": 0.7, "fuse": 0.7, "control": 0.5}
    return appeal[s.pack.destination[place].action] / (1 + stops_away(s, place))


def _given(me: Explorer, tokens: Tokens) -> Explorer:
    return Explorer(me.points, plus(me.stock, tokens), me.hand, me.completed)


def _holding(me: Explorer, badge: Badge) -> Explorer:
    return Explorer(me.points, me.stock, (*me.hand, badge), me.completed)


def _completing(me: Explorer, badge: Badge) -> Explorer:
    stock = plus(less(me.stock, price(badge, me.completed)), badge.gain.tokens)
    points = me.points + points_added(badge, me.completed)
    return Explorer(points, stock, without(me.hand, badge), (*me.completed, badge))


class _Judge:
    def __init__(self, s: SpacePark, seat: int) -> None:
        self.s, self.seat, self.me, self.turns = s, seat, explorer(s, seat), turns_left(s, seat)
        self.rival = max((points for other, points in enumerate(s.points) if other != seat), default=0)

    def value(self, me: Explorer) -> float:
        if me.points < self.s.target:
            return worth(me, self.turns)
        return worth(me, 0) + (FINISHING if me.points > self.rival else 0)

    def bonus(self, kind: int) -> float:
        s, me = self.s, _given(self.me, only(kind))
        if not (s.supply[kind] or s.donors(self.seat, kind)):
            return 0
        after = self.acted(me, s.scout) if s.active == self.seat else None
        return after[0] if after else self.value(me)

    def badge_move(self, move: Move) -> float:
        s, me = self.s, self.me
        if move == BLIND:
            return self.drawing(me)[0]
        badge = s.pack.badge[s.drawn if move == KEEP else move.card]
        return self.value(_completing(me, badge) if move.verb == "complete" else _holding(me, badge))

    def routes(self) -> Iterator[tuple[float, Move]]:
        """The value of each visit, made now or after passes spent on its rocket, with the move that begins it."""
        s = self.s
        for which, start in enumerate(s.rockets):
            me, rockets = self.me, s.rockets
            yield self.value(me) - PACE + self.leaving(me, flown(s.ring, rockets, start)), DRIFT[start]
            for spent in range(min(MOST_PASSES, me.stock[PASSES]) + 1):
                place = rockets[which]
                rockets = flown(s.ring, rockets, place)
                if after := self.visited(me, place):
                    yield after[0] + self.leaving(after[1], rockets), TRAVEL[start] if spent else VISIT[start]
                me = me._replace(stock=less(me.stock, only(PASSES)))

    def leaving(self, me: Explorer, rockets: tuple[str, ...]) -> float:
        """What it is worth to leave the rockets like this."""
        s = self.s
        if s.solo:
            if not self.turns or me.points >= s.target:
                return FORESIGHT * PACE
            now = self.value(me)
            return FORESIGHT * max((after[0] - now for at in rockets if (after := self.acted(me, at))), default=0)
        follower = (self.seat + 1) % s.players
        ready = s.hands[follower] and crystals(s.stock[follower]) >= 3
        return -GIFT if ready and s.pack.outpost in rockets else 0

    def visited(self, me: Explorer, place: str) -> tuple[float, Explorer] | None:
        s = self.s
        if place != s.scout or (s.controller is None and not s.solo):
            return self.acted(me, place)
        if s.solo:
            return None
        if s.controller == self.seat:
            choices = (self.acted(_given(me, only(kind)), place) for kind in (SUN, PASSES))
            return max(filter(None, choices), key=lambda after: after[0], default=None)
        after = self.acted(me, place)
        return (after[0] - GIFT / (s.players - 1), after[1]) if after else None

    def acted(self, me: Explorer, place: str) -> tuple[float, Explorer] | None:
        """The best that a destination's action can do for the seat; None if it cannot be paid for."""
        s = self.s
        destination = s.pack.destination[place]
        if destination.action == "complete":
            payable = (badge for badge in me.hand if covers(me.stock, price(badge, me.completed)))
            return self.best([_completing(me, badge) for badge in payable])
        if destination.action == "draw":
            face_up = self.best([_holding(me, s.pack.badge[badge]) for badge in s.display])
            if face_up and not s.solo:
                return face_up
            return max(face_up or (0, me), self.drawing(me), key=lambda after: after[0])
        if not covers(me.stock, destination.cost.tokens):
            return None
        stock = plus(less(me.stock, destination.cost.tokens), destination.gain.tokens)
        me = Explorer(me.points + destination.points, stock, me.hand, me.completed)
        seizes = destination.action == "control" and not s.solo and s.controller != self.seat
        return self.value(me) + CONTROLLER * seizes * min(1.0, self.turns / 3), me

    def best(self, outcomes: list[Explorer]) -> tuple[float, Explorer] | None:
        return max(((self.value(me), me) for me in outcomes), key=lambda after: after[0], default=None)

    def drawing(self, me: Explorer) -> tuple[float, Explorer]:
        """The mean over a few of the badges that the deck may hold. In the solo game a card is also a turn."""
        s = self.s
        if not s.deck.layers:
            return self.value(me), me
        unseen = s.deck.pool.cards
        outcomes = [_holding(me, s.pack.badge[badge]) for badge in unseen[:: -(-len(unseen) // DECK_SAMPLE)]]
        return sum(map(self.value, outcomes)) / len(outcomes) - PACE * s.solo * 0.6, outcomes[0]
