"""The merits of changing who stands where, and the harm of paying for it."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement
from statistics import fmean

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.core.rankings import lead
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.aftershock.advice.evaluation import COIN, SCORING_CHANCE, hold, horizon
from boardgames_qt.games.aftershock.notation import MEEPLE, MOST_BRIDGES
from boardgames_qt.games.aftershock.pack import space_name
from boardgames_qt.games.aftershock.scoring import payouts
from boardgames_qt.games.aftershock.state import AfterShock

Counts = tuple[int, ...]

SLIGHT = 0.02
"""The size of a merit that is only worth naming for want of another."""


def expected(s: AfterShock, space: str) -> Counts:
    """The standings once the cards and planned meeples that can be seen have arrived."""
    counts = list(s.standings(space))
    for seat in range(s.players):
        held = s.picks[seat] if s.phase == "keep" else s.hand(seat)
        cards = (s.pack.card[card] for card in held if card != HIDDEN)
        counts[seat] += sum(card.meeples for card in cards if card.area == space) + s.plans[seat].count((MEEPLE, space))
    return tuple(counts)


def _worth(s: AfterShock, seat: int, space: str, counts: Counts) -> float:
    """The seat's lead from a space: this round's as it stands, and a blurred one for what may yet change."""
    blurred = lead([hold(s, space, other, counts) for other in range(s.players)], seat)
    exact = SCORING_CHANCE * lead(payouts(counts, s.pack.awards[space]), seat)
    return exact / 2 + (horizon(s) - 0.5) * blurred


def _hardest_hit(seat: int, before: Counts, after: Counts) -> tuple[int, int]:
    """The greatest loss of any rival, and whose it is."""
    return max((before[other] - after[other], other) for other in range(len(before)) if other != seat)


def change(s: AfterShock, seat: int, space: str, before: Counts, after: Counts) -> Iterator[Merit]:
    if before == after:
        return
    size, name = _worth(s, seat, space, after) - _worth(s, seat, space, before), space_name(space)
    if after[seat] < before[seat] and size <= 0:
        bridges = space == MOST_BRIDGES
        says = (
            msg("It keeps more of your pieces standing for Most Bridges.")
            if bridges
            else msg("It keeps more of your meeples in {area}.", area=space)
        )
        yield Merit(("loss", space), min(size, -SLIGHT), says)
        return
    was, now = (payouts(counts, s.pack.awards[space]) for counts in (before, after))
    (loss, rival), gap = _hardest_hit(seat, was, now), after[seat] - max(after[:seat] + after[seat + 1 :])
    if now[seat] > was[seat]:
        says = msg(
            "As things stand, it raises your points in {space} from {before} to {points}.",
            space=name,
            before=was[seat],
            points=now[seat],
        )
    elif loss > 0:
        says = msg("It takes %n point(s) off what {space} would pay {seat}.", n=loss, space=name, seat=rival)
    elif gap > 0:
        says = msg("It puts you {lead} ahead in {space}.", space=name, lead=gap)
    elif gap == 0 and after[seat]:
        says = msg("It puts you level with the leader in {space}.", space=name)
    elif after[seat]:
        says = msg("It brings you within {gap} of the leader in {space}.", space=name, gap=-gap)
    else:
        says = msg("It thins out your rivals in {area}.", area=space)
    yield Merit(("space", space), max(size, 2 * SLIGHT), says)


def spending(coins: int, *, tolls: bool) -> Iterator[Merit]:
    """A harm for each coin. Against a cheaper line the greatest that is left over is just the difference."""
    for more in range(1, coins + 1):
        says = (
            msg("It pays ${money}M less in tolls.", money=more)
            if tolls
            else msg("It costs ${money}M less.", money=more)
        )
        yield Merit(("coin", coins - more), -COIN * more, says)


def _best_shock(s: AfterShock, seat: int, area: str, counts: Counts, size: int) -> Counts:
    """What is left of the rivals, and then of the seat itself, after the shock that suits it best."""
    rivals = [other for other, count in enumerate(counts) if count and other != seat]
    if size >= sum(counts) - counts[seat]:
        return tuple(max(0, sum(counts) - size) if other == seat else 0 for other in range(s.players))
    ways = map(Counter, combinations_with_replacement(rivals, size))
    lefts = (tuple(count - way[other] for other, count in enumerate(counts)) for way in ways)
    return max((left for left in lefts if min(left) >= 0), key=lambda left: _worth(s, seat, area, left))


def tremor(s: AfterShock, seat: int, area: str, counts: Counts, bonus: int) -> Iterator[Merit]:
    """Of an aftershock whose die has yet to be rolled."""
    faces, awards = s.pack.supplies.die, s.pack.awards[area]
    lefts = {face: _best_shock(s, seat, area, counts, face + bonus) for face in set(faces)}
    worths = {face: _worth(s, seat, area, left) for face, left in lefts.items()}
    size = fmean(worths[face] for face in faces) - _worth(s, seat, area, counts)
    best = lefts[max(lefts, key=lambda face: (worths[face], face))]
    if (own := fmean(counts[seat] - lefts[face][seat] for face in faces)) > 0:
        says = msg("It keeps the aftershock away from your own meeples in {area}.", area=area)
        yield Merit(("backfire", area), min(size, -own / 2), says)
    if driven := sum(counts) - counts[seat] - sum(best) + best[seat]:
        yield Merit(
            ("tremor", area),
            max(size, 2 * SLIGHT),
            _threat(seat, area, payouts(counts, awards), payouts(best, awards), driven),
        )
    elif not own:
        yield Merit(("tremor", area), SLIGHT, msg("As things stand, the aftershock harms nobody in {area}.", area=area))


def _threat(seat: int, area: str, was: Counts, now: Counts, driven: int) -> Message:
    loss, rival = _hardest_hit(seat, was, now)
    if now[seat] > was[seat]:
        return msg(
            "An aftershock in {area} could raise your points there from {before} to {points}.",
            area=area,
            before=was[seat],
            points=now[seat],
        )
    if loss > 0:
        return msg(
            "An aftershock could take %n point(s) off what {area} would pay {seat}.", n=loss, area=area, seat=rival
        )
    return msg("An aftershock could drive %n rival meeple(s) out of {area}.", n=driven, area=area)
