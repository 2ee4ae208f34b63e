"""Pledges and markers by rule of thumb: what to promise, which promises to keep, and where rivals will mark."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.aftershock.advice.kernel.position import (
    NONE,
    SEATS,
    SPACES,
    Box,
    Player,
    Position,
    payout,
    ramp,
)
from boardgames_qt.native.layouts import Real, layout
from boardgames_qt.native.primitives import new

WORTH_PLEDGING = 0.6
"""The least edge, in points, that is worth tying a marker to."""
GOOD_NAME = 1.0
"""The points that a decent player gives up to keep a pledge."""


@layout
class Stakes(Structure):
    """By space, then by seat."""

    pays: Annotated[list[list[Real]], SPACES, SEATS]
    edge: Annotated[list[list[Real]], SPACES, SEATS]
    """Over the average rival."""
    odds: Annotated[list[list[Real]], SPACES, SEATS]
    """Of a score marker."""


@layout
class Row(Structure):
    items: Annotated[list[Real], SPACES]


def trust(player: Player) -> float:
    return (player.honoured + 3.0) / (player.honoured + 4.0 * player.broken + 3.5)


def backers(p: Position, space: int, seat: int) -> int:
    """The seat's rivals who have pledged a space and can be believed."""
    count = 0
    for other in range(p.players):
        if other != seat and p.seats[other].pledges >> space & 1 and trust(p.seats[other]) >= 0.5:
            count += 1
    return count


def weigh_stakes(box: Box, p: Position, stakes: Stakes) -> None:
    for space in range(box.areas + 1):
        total = 0.0
        for seat in range(p.players):
            stakes.pays[space][seat] = payout(box, p, space, seat)
            total += stakes.pays[space][seat]
        for seat in range(p.players):
            stakes.edge[space][seat] = (stakes.pays[space][seat] * p.players - total) / (p.players - 1)


def guess_markers(box: Box, p: Position, stakes: Stakes, seat: int) -> None:
    """A seat marks where it gains and one marker may tip the balance, and mostly where it said that it would."""
    keen, ranked, player = new(Row), new(Row), p.seats[seat]
    for space in range(box.areas + 1):
        short = box.threshold[space] - backers(p, space, seat)
        tips = 0.75 if short == 1 else 0.4 if short > 1 else 0.15
        keen.items[space] = tips * stakes.edge[space][seat] + 0.8 * (player.pledges >> space & 1)
        at = space
        while at and ranked.items[at - 1] < keen.items[space]:
            ranked.items[at] = ranked.items[at - 1]
            at -= 1
        ranked.items[at] = keen.items[space]
    cut = (ranked.items[box.markers - 1] + ranked.items[box.markers]) / 2 if box.markers <= box.areas else -99.0
    for space in range(box.areas + 1):
        odds = 0.03 + 0.94 * ramp(1.5 * (keen.items[space] - cut))
        stakes.odds[space][seat] = odds + (1 - odds) * trust(player) * (player.pledges >> space & 1)


def _own_edges(box: Box, p: Position, stakes: Stakes, edges: Row) -> None:
    """What each space would gain the actor on its rivals, of whom those nearest to winning count most."""
    weights, best, total = new(Row), 0.0, 0.0
    for seat in range(p.players):
        if seat != p.actor:
            weights.items[seat] = p.seats[seat].score + p.seats[seat].money / 2
            for space in range(box.areas + 1):
                weights.items[seat] += 0.65 * stakes.pays[space][seat]
            best = max(best, weights.items[seat])
    doubt = box.doubt[box.rounds - p.round][0]
    for seat in range(p.players):
        if seat != p.actor:
            weights.items[seat] = ramp((weights.items[seat] - best) / doubt)
            total += weights.items[seat]
    for space in range(box.areas + 1):
        edges.items[space] = stakes.pays[space][p.actor]
        for seat in range(p.players):
            edges.items[space] -= stakes.pays[space][seat] * weights.items[seat] / total


def next_pledge(box: Box, p: Position) -> int:
    """One of the actor's best spaces that needs a partner and has one in sight, or NONE. One marker stays free."""
    stakes, edges, pledges = new(Stakes), new(Row), p.seats[p.actor].pledges
    weigh_stakes(box, p, stakes)
    _own_edges(box, p, stakes, edges)
    made, best, most = 0, NONE, 0.0
    for space in range(box.areas + 1):
        made += pledges >> space & 1
        sworn, willing, better = backers(p, space, p.actor), 0, 0
        if pledges >> space & 1 or edges.items[space] < WORTH_PLEDGING or not box.threshold[space] - sworn > 0:
            continue
        for seat in range(p.players):
            willing += seat != p.actor and stakes.edge[space][seat] > 0
        for other in range(box.areas + 1):
            better += edges.items[other] > edges.items[space]
        worth = edges.items[space] * (2 if sworn else 1)
        if 0 < box.threshold[space] - 1 <= max(sworn, willing) and better < box.markers and worth > most:
            best, most = space, worth
    return best if made < max(1, box.markers - 1) else NONE


def pledge_to_keep(box: Box, p: Position) -> int:
    """A space that the actor has pledged and not yet marked, unless it would do real harm, or NONE."""
    player, owed = p.seats[p.actor], 0
    for space in range(box.areas + 1):
        if not player.marks[space]:
            owed |= player.pledges & 1 << space
    if owed:
        stakes, edges = new(Stakes), new(Row)
        weigh_stakes(box, p, stakes)
        _own_edges(box, p, stakes, edges)
        for space in range(box.areas + 1):
            if owed >> space & 1 and edges.items[space] >= -GOOD_NAME:
                return space
    return NONE
