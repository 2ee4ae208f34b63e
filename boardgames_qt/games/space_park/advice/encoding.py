"""From the rules' terms to the fast model's."""

from collections.abc import Iterable
from math import ceil
from typing import get_args

from boardgames_qt.contest.kernel.terms import CHANCE, OVER
from boardgames_qt.core.moves import Move
from boardgames_qt.games.space_park.advice.kernel import position as model
from boardgames_qt.games.space_park.advice.kernel.position import DEAREST, NONE, PLACES, Box, Explorer, Position
from boardgames_qt.games.space_park.badges import counts_as
from boardgames_qt.games.space_park.outpost import Complete
from boardgames_qt.games.space_park.pack import Badge, BadgeType, SpaceParkPack
from boardgames_qt.games.space_park.scout import Bonus, SendScout
from boardgames_qt.games.space_park.solo import ScoutsTurn
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.station import Browse, DrawBadge, KeepOrSwap
from boardgames_qt.games.space_park.supply import Shortage
from boardgames_qt.games.space_park.tokens import KINDS
from boardgames_qt.games.space_park.turn import Action, ChooseRocket, FlyOn

ACTIONS = ("draw", "complete", "fuse", "control", "gather")
TYPES: tuple[BadgeType, ...] = get_args(BadgeType)
STEPS: dict[type, int] = {
    ChooseRocket: model.CHOOSING,
    Bonus: model.REWARDING,
    Shortage: model.CLAIMING,
    SendScout: model.SENDING,
    Complete: model.COMPLETING,
    Browse: model.BROWSING,
    DrawBadge: model.DRAWING,
    KeepOrSwap: model.SWAPPING,
    ScoutsTurn: model.FLIPPING,
}
SCARCE = 0.25
"""What a visit is taken to yield of a crystal that no destination gives."""


def _type(name: BadgeType | None) -> int:
    return TYPES.index(name) if name else NONE


def _fill(tokens: model.Tokens, counts: Iterable[int]) -> None:
    tokens.of[:] = list(counts)


def _describe(row: model.Badge, badge: Badge) -> None:
    row.type, row.points, row.rewards, row.cheapens = _type(badge.type), badge.points, _type(badge.per_type), NONE
    _fill(row.cost, badge.cost.tokens)
    _fill(row.gain, badge.gain.tokens)
    if badge.discount:
        row.cheapens = _type(badge.discount.type)
        _fill(row.off, badge.discount.off.tokens)


def _credit(me: Explorer, badge: Badge) -> None:
    for at, each in enumerate(TYPES):
        me.owned[at] += counts_as(badge.type, each)
        me.extra[at] += badge.per_type is not None and counts_as(each, badge.per_type)
        if badge.discount and counts_as(each, badge.discount.type):
            pairs = zip(me.off[at].of, badge.discount.off.tokens, strict=True)
            _fill(me.off[at], (min(DEAREST, before + more) for before, more in pairs))


def _chart_flights(box: Box) -> None:
    for rockets in range(1, model.FLEETS - 1):
        taken = [rockets >> stop & 1 for stop in range(PLACES)] * 2
        for stop in range(PLACES):
            box.landing[rockets][stop] = taken.index(0, stop) % PLACES
            box.fare[rockets][stop] = taken[stop + PLACES :: -1].index(1)


class Encoding:
    def __init__(self, pack: SpaceParkPack, players: int) -> None:
        places = sorted(
            pack.destinations.items, key=lambda each: (ACTIONS.index(each.action), [-n for n in each.gain.tokens])
        )
        self._place = {place.id: at for at, place in enumerate(places)}
        self._badge = {badge: at for at, badge in enumerate(pack.badge)}
        box = self._box = Box(badges=len(pack.badge), idle_rounds=pack.rulings.idle_rounds)
        box.fuse_points = places[model.FALLS].points
        _fill(box.fuse_cost, places[model.FALLS].cost.tokens)
        for gain, place in zip(box.gain, places, strict=True):
            _fill(gain, place.gain.tokens)
        for colour, haunt in pack.rulings.haunts.items():
            box.haunt[_type(colour)] = self._place[haunt]
        for row, badge in zip(box.badge, pack.badge.values(), strict=False):
            _describe(row, badge)
        for kind, visits in enumerate(box.visits):
            most = max(place.gain.tokens[kind] for place in places) or SCARCE
            visits[:] = [(count / most + ceil(count / most)) / 2 for count in range(len(visits))]
        _chart_flights(box)

    def fits(self) -> bool:
        """The model has room for every pack that is valid."""
        return True

    def covers(self, s: SpacePark) -> bool:
        return s.turns > 0

    def box(self, s: SpacePark) -> Box:
        box = Box.from_buffer_copy(self._box)
        box.first, box.target = s.first, s.target
        for stop, place in enumerate(s.ring):
            box.place[stop], box.stop[self._place[place]] = self._place[place], stop
        return box

    def position(self, s: SpacePark) -> Position:
        actor = OVER if s.actor is None else s.actor if isinstance(s.actor, int) else CHANCE
        p = Position(turn=s.turns, actor=actor, players=s.players, scored_in=s.scored_in, active=s.active)
        p.step, p.visiting = STEPS.get(type(s.step), model.CHOOSING), NONE
        p.rockets = sum(1 << s.ring.index(place) for place in s.rockets)
        p.scout, p.controller = self._place[s.scout], NONE if s.controller is None else s.controller
        _fill(p.supply, s.supply)
        for step in s.agenda:
            if isinstance(step, FlyOn):
                p.visiting = self._place[step.place]
            elif isinstance(step, Shortage):
                p.short.of[step.kind] += 1
            p.due |= isinstance(step, Action)
        for me, points, stock, completed in zip(p.seats, s.points, s.stock, s.completed, strict=False):
            me.points = points
            _fill(me.stock, stock)
            for badge in completed:
                _credit(me, badge)
        self._place_badges(s, p)
        return p

    def _place_badges(self, s: SpacePark, p: Position) -> None:
        p.deck, p.display, p.drawn = s.deck.size, len(s.display), self._badge.get(s.drawn, NONE)
        p.flipped = _type(s.pack.badge[s.discards[-1]].type) if s.discards else NONE
        where = dict.fromkeys(s.deck.unseen(), model.DECK) | dict.fromkeys(s.display, model.DISPLAY)
        for seat, hand in enumerate(s.hands):
            where |= {badge: seat + (model.SHOWN if badge in s.shown else model.SECRET) for badge in hand}
        if s.drawn:
            where[s.drawn] = model.SECRET + s.active
        for badge, at in where.items():
            p.where[self._badge[badge]] = at

    def move(self, move: Move) -> int:
        verb: int = getattr(model, move.verb.upper())
        match move.fields:
            case ("place",):
                return verb + self._place[move.place]
            case ("card",):
                return verb + self._badge[move.card]
            case ("kind",):
                return verb + KINDS.index(move.kind)
            case ("seat",):
                return verb + move.seat
        return verb
