"""Who is likely to solve each event. Only one seat can, so one seat's chance is taken from the others'."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.outlive.advice.kernel.night import relief
from boardgames_qt.games.outlive.advice.kernel.outlook import Outlook, Outlooks
from boardgames_qt.games.outlive.advice.kernel.position import (
    AT_EVENTS,
    CAN,
    DAY,
    KINDS,
    SEATS,
    SOLVING,
    Box,
    Event,
    Home,
    Position,
)
from boardgames_qt.games.outlive.advice.kernel.prospects import PRICES, Prospect, Prospects
from boardgames_qt.native.layouts import Real, layout
from boardgames_qt.native.primitives import new


@layout
class Claims(Structure):
    gain: Annotated[list[Real], SEATS]
    lacking: Annotated[list[Real], SEATS]


def share_events(box: Box, p: Position, ahead: Prospects, views: Outlooks) -> None:
    first, asked_tonight = 1 * p.token, p.players if p.night == DAY else 0
    if p.night == AT_EVENTS:
        for at in range(p.depth):
            if p.agenda[at].kind == SOLVING:
                first, asked_tonight = 1 * p.agenda[at].seat, p.players - p.agenda[at].count
    for at in range(p.unsolved):
        claims, unsolved, keenness = new(Claims), 1.0, 0.0
        for place in range(p.players):
            seat = (first + place) % p.players
            o = views.of[seat]
            _claim(box, p.homes[seat], box.events[p.events[at]], ahead.of[seat], o, claims, seat)
            keenness += 1 / (2 + claims.lacking[seat])
            if place < asked_tonight:
                chance = (0.0, 0.35, 0.55, 0.7, 0.8)[o.heroes] / (1 + 0.2 * claims.lacking[seat])
                if claims.lacking[seat] <= 0:
                    o.solvable += 1
                    chance = 0.9
                o.events += unsolved * chance * claims.gain[seat]
                unsolved *= 1 - chance
        for seat in range(p.players * (p.round < box.rounds)):
            views.of[seat].events += 0.8 * unsolved * claims.gain[seat] / (2 + claims.lacking[seat]) / keenness
    for seat in range(p.players):
        views.of[seat].total += views.of[seat].events


def _claim(box: Box, home: Home, event: Event, own: Prospect, o: Outlook, claims: Claims, seat: int) -> None:
    off, lacking, price = relief(box, home, 1), 0.0, 0.0
    for kind in range(KINDS):
        if event.cost[kind]:
            short = max(0.0, event.cost[kind] - own.goods[kind])
            lacking += short * (1.0 if kind > CAN else 2.0)
            if kind > CAN:
                price += event.cost[kind] * PRICES[kind] * (1.0 if o.days else 0.4)
            else:
                price += event.cost[kind] * (0.75 if o.wasted < 1 else 0.3)
    claims.gain[seat], claims.lacking[seat] = (
        max(0.5, event.points - max(0.0, price - 0.3 * off)),
        max(0.0, lacking - off),
    )
