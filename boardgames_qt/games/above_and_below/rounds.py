"""The round: turns until all have passed, then its end."""

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.piles import Pile, replaced
from boardgames_qt.core.steps import Automatic, Draw
from boardgames_qt.games.above_and_below.actions import Act
from boardgames_qt.games.above_and_below.advancement import LastGoods
from boardgames_qt.games.above_and_below.notation import ARRIVE
from boardgames_qt.games.above_and_below.pack import POTION
from boardgames_qt.games.above_and_below.resting import Rest
from boardgames_qt.games.above_and_below.scoring import final_result
from boardgames_qt.games.above_and_below.state import Valley


class Round(Automatic[Valley], frozen=True):
    def run(self, s: Valley) -> None:
        s.round += 1
        s.passed = [False] * s.players
        s.push(Turn(s.leader))


class Turn(Automatic[Valley], frozen=True):
    """The turn of the first seat, from this one on, that has not passed."""

    seat: int

    def run(self, s: Valley) -> None:
        if all(s.passed):
            _end_round(s)
            return
        seat = next(seat for seat in s.from_seat(self.seat) if not s.passed[seat])
        s.turns += 1
        s.active = seat
        s.used = s.taken_down = s.offers = ()
        s.tell("Round {number} · {seat}", "dot", Kind.PHASE, tone=Tone.HEADING, number=s.round, seat=seat)
        s.push(Act(), Turn((seat + 1) % s.players))


def _end_round(s: Valley) -> None:
    """The last round stops at the marker: there is no rest, income or restocking after it."""
    order = s.from_seat(s.leader)
    s.tell("End of round {number}", "moon", Kind.PHASE, tone=Tone.HEADING, beat=True, number=s.round)
    if s.round == s.pack.figures.rounds:
        s.push(*[step for seat in order for step in (Attend(seat), LastGoods())], Score())
        return
    s.cider = True
    s.recruits = tuple(sorted(s.recruits, key=lambda name: not name))
    s.push(Newcomer(), *[step for seat in order for step in (Attend(seat), Rest())], Morning(), Round())


class Attend(Automatic[Valley], frozen=True):
    seat: int

    def run(self, s: Valley) -> None:
        s.active = self.seat


class Newcomer(Draw[Valley], frozen=True):
    topic = "work"
    verb = ARRIVE

    def waits(self, s: Valley) -> bool:
        return "" in s.recruits and bool(s.newcomers.layers)

    def pile(self, s: Valley) -> Pile:
        return s.newcomers

    def drawn(self, s: Valley, card: str, rest: Pile) -> None:
        s.recruits, s.newcomers = replaced(s.recruits, s.recruits.index(""), card), rest
        s.push(self)


class Morning(Automatic[Valley], frozen=True):
    """Income, fresh goods, and the next first player."""

    def run(self, s: Valley) -> None:
        s.tell("Dawn of round {number}", "sun", Kind.PHASE, tone=Tone.HEADING, beat=True, number=s.round + 1)
        for seat in range(s.players):
            coins = s.income(seat)
            s.coins[seat] += coins
            s.tell("{seat} took an income of %n coin(s)", "coins", Kind.GAIN, seat=seat, n=coins)
            if potions := s.amenities[seat].powers.count("potion_each_round"):
                s.gain(seat, *[POTION] * potions)
                s.tell("{seat} brewed %n potion(s)", "flask-conical", Kind.GAIN, seat=seat, n=potions)
        for card, left in s.stock.items():
            if not left and s.pack.building[card].renews:
                s.stock[card] = 1
        s.leader = (s.leader + 1) % s.players


class Score(Automatic[Valley], frozen=True):
    def run(self, s: Valley) -> None:
        result = final_result(s)
        for seat, points in enumerate(result.scores):
            s.tell("{seat} finished on {points}", "trophy", Kind.SCORE, seat=seat, points=points)
        s.finish(result)
