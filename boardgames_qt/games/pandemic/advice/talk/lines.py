"""Whole turns that do a bot's duties. A rough value picks a few, for the engine to choose between."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from boardgames_qt.core.advice import Limits
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.steps import Choice
from boardgames_qt.games.pandemic.actions import Act, deeds
from boardgames_qt.games.pandemic.advice.merits.cures import CURE, shortfall, worth
from boardgames_qt.games.pandemic.advice.merits.danger import Danger
from boardgames_qt.games.pandemic.advice.merits.places import A_DRIVE_SAVED, FAR, REACH
from boardgames_qt.games.pandemic.advice.talk.duties import Duty, Errand, Meet
from boardgames_qt.games.pandemic.cures import PayForCure
from boardgames_qt.games.pandemic.movement import PayForFlight, journeys
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.stations import Raze
from boardgames_qt.games.pandemic.timing import HandLimit

BEAM = 20
WANTED = 7
MOST_ALIKE = 2
"""Of turns that differ only in where the pawn ends."""
CARD, LIVE_CARD, EVENT = 0.25, 0.6, 1.5
"""What one in a hand is worth: of a cured colour, of any other, and an event."""
LATE = 4.0
"""For each action by which an errand is out of reach."""


def walks_to(s: Pandemic, city: str) -> dict[str, int]:
    """From each city, the actions that it takes to get there by drives and shuttles."""
    drives = s.pack.distance
    to_station = {each: min((drives[each][at] for at in s.stations), default=len(drives)) for each in drives}
    return {each: min(drives[each][city], to_station[each] + 1 + to_station[city]) for each in drives}


class Node(NamedTuple):
    moves: tuple[Move, ...]
    s: Pandemic


class Search:
    """From a position in which the active seat has actions left."""

    def __init__(self, s: Pandemic, limits: Limits, duties: Sequence[Duty]) -> None:
        self._s, self._limits, self._duties = s, limits, duties
        self._guards = [duty for duty in duties if not isinstance(duty, Errand)]
        self._errands = [(duty, walks_to(s, duty.city)) for duty in duties if isinstance(duty, Errand)]
        self._danger = cache(Danger(s).of)
        self._hands: dict[object, float] = {}
        goals = [duty.city for duty, _ in self._errands]
        troubles = [city for (city, _), count in s.cubes.items() if count > 1]
        self._landings = {*goals, *s.stations, *(troubles if not goals else s.pack.neighbours[goals[0]])}

    def turns(self, examples: Sequence[tuple[Move, ...]]) -> list[tuple[Move, ...]]:
        """Best first. The engine's own lines are the `examples`: a turn may begin as any of them does."""
        begun, ends = defaultdict[int, list[Node]](list), list[Node]()
        for node in {node.moves: node for line in examples for node in self._beginnings(line)}.values():
            begun[node.s.actions].append(node)
        level = [Node((), self._s)]
        for actions in range(self._s.actions, 0, -1):
            reached: dict[object, Node] = {}
            for node in (*level, *begun[actions]):
                ends.append(Node((*node.moves, PASS), node.s))
                for child in self._children(node):
                    reached.setdefault((child.s.pawns[self._s.active], *_holdings(child.s)), child)
            ends += [node for node in reached.values() if not is_acting(node.s, self._s)]
            going_on = (node for node in reached.values() if is_acting(node.s, self._s))
            level = sorted(going_on, key=lambda node: self._lateness(node.s) - self._value(node.s))[:BEAM]
        return self._best([node for node in ends if all(duty.done(node.s) for duty in self._duties)])

    def _best(self, ends: list[Node]) -> list[tuple[Move, ...]]:
        """Of two turns with the same result, the shorter, so that a pawn does not pace up and down."""
        found, alike = dict[object, tuple[Move, ...]](), Counter[object]()
        for node in sorted(ends, key=lambda node: (-round(self._value(node.s), 6), len(node.moves))):
            holdings, pawns = _holdings(node.s), tuple(node.s.pawns)
            if (holdings, pawns) not in found and alike[holdings] < MOST_ALIKE and not self._idles(node):
                found[holdings, pawns] = node.moves
                alike[holdings] += 1
            if len(found) == WANTED:
                break
        return list(found.values())

    def _idles(self, node: Node) -> bool:
        """Whether it passes while there are cubes to treat on the spot."""
        return node.moves[-1] == PASS and any(move.verb == "treat" for move in deeds(node.s))

    def _beginnings(self, line: tuple[Move, ...]) -> Iterator[Node]:
        s = self._s
        for count, move in enumerate(line, 1):
            s = s.after(move)
            if not all(duty.done(s) for duty in self._guards):
                return
            if is_acting(s, self._s):
                yield Node(line[:count], s)

    def _children(self, node: Node) -> Iterator[Node]:
        s, seat = node.s, self._s.active
        for move in (*deeds(s), *journeys(s, seat, s.pawns[seat], s.hands[seat])):
            if self._pointless(s, move) or not is_allowed(s, move, self._limits):
                continue
            child = self._paid(Node((*node.moves, move), s.after(move)))
            if all(duty.done(child.s) for duty in self._guards):
                yield child

    def _pointless(self, s: Pandemic, move: Move) -> bool:
        if move.verb in ("direct", "charter", "fly"):
            short = s.pack.distance[s.pawns[s.active]][move.place] == 1
            return short or (move.verb != "direct" and move.place not in self._landings)
        if move.verb == "share":
            colour = s.pack.colour[move.card]
            return colour in s.cured or move.card not in self._s.hands[move.seat]
        return False

    def _paid(self, node: Node) -> Node:
        """With whatever the last move costs, chosen a card at a time."""
        while isinstance(node.s.step, PayForCure | PayForFlight | HandLimit | Raze) and node.s.drawn == self._s.drawn:
            ways = [Node((*node.moves, move), node.s.after(move)) for move in node.s.moves() if move.verb != "event"]
            node = max(ways, key=lambda way: (sum(duty.done(way.s) for duty in self._guards), self._value(way.s)))
        return node

    def _lateness(self, s: Pandemic) -> float:
        here, hand, late = s.pawns[s.active], s.hands[s.active], 0
        for errand, walks in self._errands:
            if isinstance(errand, Meet) or not errand.done(s):
                walk = min(walks[here], 1) if here in hand else walks[here]
                late += max(0, walk + errand.deeds - s.actions)
        return LATE * late

    def _value(self, s: Pandemic) -> float:
        value, drives = self._cards(s), s.pack.distance[s.pawns[s.active]]
        for (city, colour), count in s.cubes.items():
            danger = self._danger(city, colour, count)
            value -= danger * (1 - REACH[drives[city]] / 4 if drives[city] < len(REACH) else 1)
        for city in set(s.stations).difference(self._s.stations):
            apart = min((s.pack.distance[city][other] for other in self._s.stations), default=FAR)
            value += A_DRIVE_SAVED * (min(FAR, apart) - 1.5)
        return value + EVENT * len(s.stored)

    def _cards(self, s: Pandemic) -> float:
        if (key := (*s.hands, s.cured)) not in self._hands:
            colours = [s.pack.colour.get(card) for hand in s.hands for card in hand]
            held = sum(EVENT if each is None else CARD if each in s.cured else LIVE_CARD for each in colours)
            cures = sum(2 * CURE if each in s.cured else worth(shortfall(s, each)) for each in s.pack.colours)
            self._hands[key] = held + cures
        return self._hands[key]


def is_allowed(s: Pandemic, move: Move, limits: Limits) -> bool:
    """A person who is to be left in peace still discards for themselves."""
    step = s.step
    asks_again = isinstance(step, Choice) and move.verb != "discard" and step.consent(s, move) in limits.spared
    return move not in limits.barred and not asks_again


def is_acting(s: Pandemic, start: Pandemic) -> bool:
    """Whether the turn that `start` is in has actions still to choose."""
    return isinstance(s.step, Act) and s.turns == start.turns


def _holdings(s: Pandemic) -> tuple[object, ...]:
    return tuple(s.hands), tuple(s.cubes.items()), s.stations, s.stored
