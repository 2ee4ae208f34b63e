"""Who comes first: majorities during a game, and the winner at its end."""

from collections.abc import Iterable, Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.results import Result, Row


def share_awards(standings: Sequence[int | None], awards: Sequence[int], *, round_up: bool = False) -> list[int]:
    """Each seat's award by rank. Tied seats pool the places they fill and split them; None takes no place.

    >>> share_awards([3, 3, 1, None], [9, 4])
    [6, 6, 0, 0]
    """
    ranked = sorted((standing for standing in standings if standing is not None), reverse=True)

    def award(standing: int) -> int:
        place, tied = ranked.index(standing), ranked.count(standing)
        pool = sum(awards[place : place + tied])
        return -(-pool // tied) if round_up else pool // tied

    return [0 if standing is None else award(standing) for standing in standings]


def lead(values: Sequence[float], seat: int) -> float:
    """How far a seat is ahead of its average rival."""
    return values[seat] - (sum(values) - values[seat]) / (len(values) - 1)


def gains(points: Sequence[int], order: Iterable[int]) -> tuple[Message, ...]:
    """Who is paid what, the most first and otherwise in this order."""
    paid = sorted((seat for seat in order if points[seat]), key=lambda seat: -points[seat])
    return tuple(msg("{seat} +{points}", seat=seat, points=points[seat]) for seat in paid)


def decide(rows: Sequence[Row], tie_breaks: Sequence[Row] = ()) -> Result:
    """The highest total of the rows wins, then the highest in each tie-break in turn. Seats still level share the win.

    A tie-break's label is the whole sentence that explains a win by it.
    """
    scores = tuple(map(sum, zip(*(row.values for row in rows), strict=True)))
    leaders = list(range(len(scores)))
    reason: Message = msg("Level on everything, so the win is shared.")
    for test in (Row(msg("The highest score wins."), scores), *tie_breaks):
        best = max(test.values[seat] for seat in leaders)
        leaders = [seat for seat in leaders if test.values[seat] == best]
        if len(leaders) == 1:
            reason = test.label
            break
    return Result(tuple(leaders), scores, reason, tuple(rows))
