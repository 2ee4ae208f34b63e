"""How the bot pledges, whom it believes, and where it really puts its markers."""

from collections.abc import Iterable, Sequence

from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.rankings import lead
from boardgames_qt.games.aftershock.notation import MARK
from boardgames_qt.games.aftershock.pledges import OpenFloor
from boardgames_qt.games.aftershock.scoring import would_pay
from boardgames_qt.games.aftershock.state import AfterShock

BELIEVED = 0.5
GOOD_NAME = 0.8
"""The points that it will give up to keep a pledge, while there are rounds left in which to be believed."""


def trust(s: AfterShock, seat: int) -> float:
    """The chance that a seat keeps a pledge, going by its record. A broken one weighs more than a kept one."""
    return (s.honoured[seat] + 3) / (s.honoured[seat] + 4 * s.broken[seat] + 3.5)


def advantage(s: AfterShock, space: str, seat: int) -> float:
    """How far a space's scoring would put the seat ahead of the average rival."""
    return lead(would_pay(s, space), seat)


def pledge(s: AfterShock, seat: int, moves: Sequence[Move]) -> Move:
    """Answer a believed pledge that suits it, or else propose its own best spaces with up to half its pledges.

    It keeps its last pledge for whoever speaks on the open floor, which is where people do.
    """
    made, allowed = len(s.pledges[seat]), s.bay.score_markers
    fresh = s.step.latest if isinstance(s.step, OpenFloor) else ""
    best, most = PASS if PASS in moves else moves[0], 0.0
    for move in moves:
        if move == PASS or move.seat != seat or (made == allowed - 1 and move.place != fresh):
            continue
        space = move.place
        backers = sum(space in pledges and trust(s, other) >= BELIEVED for other, pledges in enumerate(s.pledges))
        short = s.pack.threshold[space] - backers
        if short > 0 and (backers or made < allowed // 2):
            worth = advantage(s, space, seat) * (2 if backers else 1)
            if worth > most:
                best, most = move, worth
    return best


def marker_odds(s: AfterShock, other: int) -> dict[str, float]:
    """The chance that a rival marks each space: by its word as far as that is good, and else by its interest."""
    bay = s.bay
    ranked = sorted(bay.spaces, key=lambda space: -advantage(s, space, other))
    free = 1 - 0.6 * trust(s, other) * len(s.pledges[other]) / bay.score_markers
    odds = {space: free * (0.75 if rank < bay.score_markers else 0.15) for rank, space in enumerate(ranked)}
    for space in s.pledges[other]:
        odds[space] += (1 - odds[space]) * trust(s, other)
    return odds


def spread_of(chances: Iterable[float]) -> list[float]:
    """The chance of each number of markers, from none up."""
    spread = [1.0]
    for chance in chances:
        spread = [a * (1 - chance) + b * chance for a, b in zip([*spread, 0], [0, *spread], strict=True)]
    return spread


def mark(s: AfterShock, seat: int, moves: Sequence[Move]) -> Move:
    """The marker most likely to tip a space that favours it, or to do least harm."""
    rivals = [marker_odds(s, other) for other in range(s.players) if other != seat]
    placed = s.marks[seat]

    def worth(move: Move) -> float:
        space = move.place
        spread = spread_of(odds[space] for odds in rivals)
        needed = s.pack.threshold[space] - placed.count(space) - 1
        edge, own = advantage(s, space, seat), move.verb == MARK.word
        tips = spread[needed] if 0 <= needed < len(spread) else 0
        if own and s.influence[seat] and 0 < needed <= len(spread) and edge > 0:
            tips += spread[needed - 1] / 2
        promised = own and space in s.pledges[seat]
        return edge * tips + promised * GOOD_NAME * (1 if s.round < s.bay.rounds else 0.4)

    return max(moves, key=worth)
