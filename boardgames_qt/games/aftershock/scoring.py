"""Placing score markers in secret, then scoring the spaces that have enough of them."""

from collections.abc import Sequence
from functools import lru_cache

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.rankings import gains, share_awards
from boardgames_qt.core.steps import Automatic, SeatChoice
from boardgames_qt.games.aftershock.notation import INFLUENCE, MARK, MOST_BRIDGES
from boardgames_qt.games.aftershock.pack import MARKERS, space_name
from boardgames_qt.games.aftershock.state import AfterShock


def is_scored(markers: int, threshold: int = MARKERS) -> bool:
    """Influence markers count among the `markers`."""
    return markers >= threshold


@lru_cache(maxsize=8192)
def payouts(standings: tuple[int, ...], awards: tuple[int, ...]) -> tuple[int, ...]:
    """Each seat's points from a space. A seat with nothing there takes no place.

    >>> payouts((4, 2, 2), (9, 4)), payouts((1, 0, 0), (9, 4))
    ((9, 2, 2), (9, 0, 0))
    """
    return tuple(share_awards([count or None for count in standings], awards))


def leaders(populations: Sequence[int]) -> list[int]:
    """The seats that take a meeple back once an area has scored."""
    most = max(populations)
    return [seat for seat, count in enumerate(populations) if count == most > 0]


def would_pay(s: AfterShock, space: str) -> tuple[int, ...]:
    return payouts(s.standings(space), s.pack.awards[space])


def open_spaces(s: AfterShock, marked: Sequence[str]) -> list[str]:
    """Where a seat's next score marker may go, given where its others are."""
    return [space for space in s.bay.spaces if space not in marked]


class Marking(Automatic[AfterShock], frozen=True):
    def run(self, s: AfterShock) -> None:
        s.begin("mark", msg("Scoring"))
        s.marks = [()] * s.players
        s.push(*map(Mark, s.order), Score())


class Mark(SeatChoice[AfterShock], frozen=True):
    """Score markers first, each on a space of its own; then influence markers, anywhere."""

    topic = "scoring"
    secret = together = True

    def moves(self, s: AfterShock) -> list[Move]:
        bay, placed = s.bay, s.marks[self.seat]
        if len(placed) < bay.score_markers:
            return MARK.each(open_spaces(s, placed))
        return INFLUENCE.each(bay.spaces)

    def play(self, s: AfterShock, move: Move) -> None:
        seat = self.seat
        s.marks[seat] += (move.place,)
        if len(s.marks[seat]) < s.bay.score_markers + s.influence[seat]:
            s.push(self)
            return
        public, spaces = msg("{seat} has placed markers", seat=seat), tuple(map(space_name, s.marks[seat]))
        s.tell("{seat} marked {spaces}", "eye-off", Kind.NOTE, only=(seat,), public=public, seat=seat, spaces=spaces)

    def prompt(self, s: AfterShock) -> Message:
        return msg("Place all your markers. A space scores only if it gets enough of them, from anyone.")

    def describe(self, s: AfterShock, move: Move) -> Message:
        if move.verb == MARK.word:
            return msg("Score marker on {space}", space=space_name(move.place))
        return msg("Influence marker on {space}", space=space_name(move.place))


class Score(Automatic[AfterShock], frozen=True):
    def run(self, s: AfterShock) -> None:
        s.phase = "score"
        s.tell("Everyone's markers are revealed", "scan-eye", Kind.REVEAL, beat=True, reveals=True)
        _judge_pledges(s)
        for space in s.bay.spaces:
            _score(s, space)
        paid = gains(round_points(s), s.order) or msg("nobody scored")
        s.tell("Round {number} in all: {gains}", "chart-column", Kind.SCORE, beat=True, number=s.round, gains=paid)


def broken_pledges(s: AfterShock, seat: int) -> tuple[str, ...]:
    """Once the markers are revealed."""
    return tuple(space for space in s.pledges[seat] if space not in s.marks[seat])


def markers_on(s: AfterShock, space: str) -> int:
    return sum(marks.count(space) for marks in s.marks)


def round_points(s: AfterShock) -> list[int]:
    """What each seat has been paid so far this round."""
    return [sum(points[seat] for points in s.scored.values() if points) for seat in range(s.players)]


def _judge_pledges(s: AfterShock) -> None:
    """The lines make one beat together."""
    broken = {seat: spaces for seat in s.order if (spaces := broken_pledges(s, seat))}
    for seat in s.order:
        s.broken[seat] += len(broken.get(seat, ()))
        s.honoured[seat] += len(s.pledges[seat]) - len(broken.get(seat, ()))
    if true := tuple(seat for seat in s.order if s.pledges[seat] and seat not in broken):
        s.tell("{seats} kept their word", "handshake", Kind.NOTE, beat=not broken, seats=true)
    for number, (seat, spaces) in enumerate(broken.items(), 1):
        names, last = tuple(map(space_name, spaces)), number == len(broken)
        s.tell(
            "{seat} broke a pledge: {spaces}", "heart-crack", Kind.TALK, at=spaces, beat=last, seat=seat, spaces=names
        )


def _score(s: AfterShock, space: str) -> None:
    name = space_name(space)
    if not is_scored(markers_on(s, space), s.pack.threshold[space]):
        s.scored[space] = ()
        s.tell("{space} has too few markers", "dot", Kind.NOTE, at=space, beat=True, space=name)
        return
    points = s.scored[space] = would_pay(s, space)
    for seat, gain in enumerate(points):
        s.scores[seat] += gain
        s.bridge_points[seat] += gain * (space == MOST_BRIDGES)
    paid = gains(points, s.order) or msg("nobody is there")
    s.tell("{space} scores: {gains}", "star", Kind.SCORE, at=space, tone=Tone.GOOD, beat=True, space=name, gains=paid)
    if space != MOST_BRIDGES:
        for seat in leaders(s.population[space]):
            s.add_meeples(space, seat, -1)
