"""About how many actions each seat needs to get somewhere."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.pandemic.advice.kernel.outlook import Outlook
from boardgames_qt.games.pandemic.advice.kernel.position import BUILDER, CITIES, DISPATCHER, SEATS, Box, Position
from boardgames_qt.native.layouts import Byte, Int, Long, Real, layout

FAR = 16
"""Anything further counts as this far."""
MOST_TICKETS = 8


@layout
class Traveller(Structure):
    seat: Int
    city: Int
    ability: Int
    station_steps: Int
    ticket_count: Int
    tickets: Annotated[list[Byte], MOST_TICKETS]
    """The cards that it could fly with and not break up a set."""


@layout
class Travel(Structure):
    network: Long
    """The stations that `to_station` was worked out for."""
    remoteness: Real
    to_station: Annotated[list[Byte], CITIES]
    order: Annotated[list[Int], SEATS]
    """By seat, its place among the travellers."""
    travellers: Annotated[list[Traveller], SEATS]
    """From the next to act."""


def plan_travel(box: Box, p: Position, outlook: Outlook, travel: Travel) -> None:
    if travel.network != p.network:
        _map_stations(box, p, travel)
    seat = outlook.first
    for order in range(box.players):
        who = travel.travellers[order]
        travel.order[seat] = order
        who.seat, who.city, who.ability, who.ticket_count = seat, p.pawns[seat], box.ability[seat], 0
        who.station_steps = min(travel.to_station[who.city], 1 if who.ability == BUILDER else FAR)
        seat = seat + 1 if seat + 1 < box.players else 0
    for colour in range(box.colours):
        for at in range(outlook.card_count[colour]):
            card = outlook.cards[colour][at]
            seat = p.place[card]
            if seat < SEATS and (p.cured[colour] or box.cure_cost[seat] - p.held[seat][colour] > 2):
                who = travel.travellers[travel.order[seat]]
                if who.ticket_count < MOST_TICKETS:
                    who.tickets[who.ticket_count] = card
                    who.ticket_count += 1


def on_foot(box: Box, travel: Travel, who: Traveller, city: int) -> int:
    """Without spending a card."""
    steps = min(box.distance[who.city][city], who.station_steps + 1 + travel.to_station[city], FAR)
    if who.ability == DISPATCHER:
        for order in range(box.players):
            steps = min(steps, 1 + box.distance[travel.travellers[order].city][city])
    return steps


def by_air(box: Box, who: Traveller, city: int, saved: int) -> int:
    """By spending one card that is not of the `saved` colour."""
    steps = FAR
    for at in range(who.ticket_count):
        card = who.tickets[at]
        if box.colour[card] != saved:
            steps = min(steps, box.distance[card][city], box.distance[who.city][card])
            if who.ability == BUILDER:
                steps = min(steps, who.station_steps)
    return min(FAR, steps + 1)


def _map_stations(box: Box, p: Position, travel: Travel) -> None:
    travel.network, total = p.network, 0
    for city in range(box.cities):
        travel.to_station[city] = FAR
    for station in range(box.cities):
        for city in range(box.cities if p.station[station] else 0):
            travel.to_station[city] = min(travel.to_station[city], box.distance[station][city])
    for city in range(box.cities):
        total += travel.to_station[city]
    travel.remoteness = total / box.cities
