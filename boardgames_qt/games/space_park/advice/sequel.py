"""What a line comes to, as far as its seat can tell."""

from collections.abc import Sequence
from itertools import takewhile

from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.core.steps import SeatChoice
from boardgames_qt.games.space_park.badges import points_added
from boardgames_qt.games.space_park.notation import VISIT
from boardgames_qt.games.space_park.outpost import Complete
from boardgames_qt.games.space_park.rockets import flown, next_free
from boardgames_qt.games.space_park.scoring import is_last_round, still_to_play
from boardgames_qt.games.space_park.scout import Bonus, SendScout
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.supply import Shortage
from boardgames_qt.games.space_park.tokens import NOTHING, PASSES, Tokens, less, only, plus
from boardgames_qt.games.space_park.turn import FlyOn, can_visit


def points_for(s: SpacePark, seat: int, badge: str) -> int:
    return points_added(s.pack.badge[badge], s.completed[seat])


def lack(s: SpacePark, seat: int, badge: str) -> Tokens:
    return less(s.price(seat, badge), s.stock[seat])


def visits(goods: Tokens) -> float:
    """About how many it takes to gather these crystals."""
    return goods[0] / 2 + goods[1] + goods[2]


def known_hand(s: SpacePark, seat: int) -> list[str]:
    return [badge for badge in s.hands[seat] if badge != HIDDEN]


class Sequel:
    """A line played on a view. One that stops short is taken on in the obvious way, up to any choice of badge."""

    def __init__(self, view: SpacePark, seat: int, line: Sequence[Move]) -> None:
        self.before, self.seat, self.own_turn = view, seat, seat == view.active
        self.after = s = view.copy()
        self.moves: list[Move] = []
        """Those of the line, and then the obvious ones."""
        self.flights: list[tuple[str, str]] = []
        self.paid, self.assumed_a_donor = NOTHING, False
        if not self.own_turn:
            s.agenda = [*takewhile(lambda step: isinstance(step, SeatChoice), reversed(s.agenda))][::-1]
        for move in line:
            if s.actor == seat and s.turns == view.turns:
                self._make(move)
        self.chosen = {move.verb: move for move in self.moves}
        """The line's own last move of each verb."""
        if self.moves[-1].verb == "travel" and can_visit(s, self.flights[-1][1]):
            self._make(VISIT[self.flights[-1][1]])
        self._wind_up()
        leaving = [step.place for step in s.agenda if isinstance(step, FlyOn)]
        self.rockets = flown(s.ring, s.rockets, leaving[0]) if leaving else s.rockets
        """As the turn leaves them."""
        if s.fused[seat] > view.fused[seat]:
            cost = next(place.cost for place in s.pack.destinations.items if place.action == "fuse")
            self.paid = plus(self.paid, cost.tokens)
        self.gained = less(plus(s.stock[seat], self.paid), view.stock[seat])

    def made(self, verb: str) -> Move | None:
        return next((move for move in self.moves if move.verb == verb), None)

    def plays_again(self, seat: int) -> bool:
        s = self.after
        later = still_to_play(self.before.active, s.first, s.players)
        return s.outcome is None and (seat in later or not is_last_round(s.points, s.target))

    def _make(self, move: Move) -> None:
        s = self.after
        if move.verb in ("visit", "travel", "drift"):
            self.flights.append((move.place, next_free(s.ring, s.rockets, move.place)))
        if move.verb in ("travel", "complete"):
            self.paid = plus(self.paid, only(PASSES) if move.verb == "travel" else s.price(self.seat, move.card))
        self.moves.append(move)
        s.apply(move)

    def _wind_up(self) -> None:
        """A bonus that is still to be chosen is left out, unless the visit needs it."""
        s = self.after
        while isinstance(step := s.step, Bonus | Shortage | SendScout | Complete):
            if isinstance(step, Bonus) and len(s.moves()) > 1:
                s.agenda.pop()
                s.settle()
            elif isinstance(step, Complete):
                self._make(max(s.moves(), key=lambda move: points_for(s, self.seat, move.card)))
            else:
                self.assumed_a_donor |= isinstance(step, Shortage)
                s.apply(s.moves()[0])
