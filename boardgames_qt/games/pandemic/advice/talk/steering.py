"""A bot chooses its line: its usual one, changed for each duty that does not cost much."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Choice
from boardgames_qt.core.talk import Counsel, Talk
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.advice.talk.duties import Approach, Deliver, Duty, Errand, Hold, duties
from boardgames_qt.games.pandemic.advice.talk.lines import Search, is_acting, walks_to
from boardgames_qt.games.pandemic.notation import BUILD, CHARTER, FLY
from boardgames_qt.games.pandemic.state import Pandemic

Moves = tuple[Move, ...]

FAIR = 0.4
"""What a bot gives up to do as it is asked, in the log of the odds of winning."""
LEAST, MOST = 0.015, 0.06
"""The bounds on that, as a chance. The lower keeps the noise of the comparison from deciding."""
UNASKED = 0.6
"""The share of it that a bot gives up for a person who has said nothing."""
OF_THE_ENGINE = 3
"""How many of the engine's own lines that do the duties are compared."""


class Refusal(NamedTuple):
    duty: Duty
    line: Moves = ()
    """The best that would have done it, if there is any."""
    chances: tuple[float, float] = (0, 0)
    """Of winning by the bot's usual line, and by that one."""


class Decision(NamedTuple):
    line: Moves
    done: Sequence[Duty] = ()
    heeded: Sequence[Duty] = ()
    """Those for whose sake it changed its line."""
    refusals: Sequence[Refusal] = ()
    considered: bool = True
    """False for a move made by lot, or for want of any other."""


def tolerance(chance: float, duty: Duty) -> float:
    """The fall from this chance of winning that is not yet much."""
    share = UNASKED if isinstance(duty, Hold) and not duty.asked else 1
    return max(min(LEAST, chance / 2), share * min(MOST, FAIR * chance * (1 - chance)))


class Steering:
    def __init__(self, s: Pandemic, bot: int, talk: Talk, counsel: Counsel) -> None:
        self._s, self._bot, self._talk, self._counsel = s, bot, talk, counsel
        self._acting = isinstance(s.step, Act)
        self._lines = [self._own(line.moves) for line in counsel.lines()]
        self._usual = self._lines[0] if self._lines else counsel.usual()

    def decide(self) -> Decision:
        s, line = self._s, self._usual
        done, heeded, refusals = list[Duty](), list[Duty](), list[Refusal]()
        outcome = s.after(*line).outcome
        for duty in () if outcome and outcome.winners else duties(s, self._bot, self._talk):
            if isinstance(duty, Errand) and not self._runs_errands(line):
                continue
            refusal = Refusal(duty)
            for way in self._ways(duty):
                if not way.done(s.after(*line)):
                    offer = self._weigh(way, self._candidates([*done, way]))
                    usual, complying = offer.chances
                    if not offer.line or usual - complying > tolerance(usual, duty):
                        refusal = offer if offer.line else refusal
                        continue
                    line = offer.line
                    heeded.append(way)
                done.append(way)
                break
            else:
                refusals += [refusal] if refusal.line or not isinstance(duty, Deliver) else []
        end = s.after(*line)
        refusals = [each for each in refusals if not each.duty.done(end)]
        return Decision(line, done, heeded, refusals, bool(self._lines or heeded))

    def _runs_errands(self, line: Moves) -> bool:
        """The engine may play an event first and think again, and then the errand waits until it does."""
        event_first = bool(self._lines) and all(move.verb in ("event", "airlift", "grant", "remove") for move in line)
        return self._acting and not event_first

    def _ways(self, duty: Duty) -> Iterator[Duty]:
        """An errand that is over a turn's walk away is flown if that is cheap, and otherwise begun on foot."""
        yield duty
        if isinstance(duty, Errand) and not isinstance(duty, Deliver):
            s, walks = self._s, walks_to(self._s, duty.city)
            far = walks[s.pawns[self._bot]]
            if far + duty.deeds > s.actions:
                left = max(far - s.actions, min(s.pack.figures.actions - duty.deeds, far - s.actions + 1, far - 1))
                near = frozenset(city for city, walk in walks.items() if walk <= left)
                yield Approach(s, self._bot, duty.person, duty.city, near)

    def _candidates(self, wanted: Sequence[Duty]) -> list[Moves]:
        s, counsel = self._s, self._counsel
        barred = frozenset[Move]().union(*(duty.barred() for duty in wanted))
        lines = list(self._lines)
        for bars in (barred, barred | self._unnamed_fares()) if barred else ():
            lines += [self._own(line.moves) for line in counsel.lines(bars)]
            if len(self._doing(lines, wanted)) >= OF_THE_ENGINE:
                break
        found = self._doing(lines, wanted)[:OF_THE_ENGINE]
        if not self._acting:
            return found or self._doing([(move,) for move in counsel.moves], wanted)[: 2 * OF_THE_ENGINE]
        if not found or any(isinstance(duty, Errand) for duty in wanted):
            found += Search(s, counsel.limits, wanted).turns(lines)
        return [line for line in dict.fromkeys(found) if line[0] in counsel.moves]

    def _doing(self, lines: Sequence[Moves], wanted: Sequence[Duty]) -> list[Moves]:
        errands = any(isinstance(duty, Errand) for duty in wanted)
        ends = {line: self._s.after(*line) for line in lines if not errands or self._runs_errands(line)}
        return [line for line, end in ends.items() if all(duty.done(end) for duty in wanted)]

    def _unnamed_fares(self) -> frozenset[Move]:
        """The moves that spend a card without naming it."""
        s = self._s
        others = FLY.each(s.pack.city) if s.can(s.active, "build_free") else [BUILD]
        return frozenset([*others, *(CHARTER[pawn, city] for pawn in range(s.players) for city in s.pack.city)])

    def _weigh(self, duty: Duty, lines: Sequence[Moves]) -> Refusal:
        """The best of them, beside the usual line. A bot that cannot judge takes the first."""
        ranked = self._counsel.compare(list(dict.fromkeys([self._usual, *lines]))) if lines else []
        if not ranked:
            return Refusal(duty, lines[0] if lines else ())
        best = next(line for line in ranked if line.moves in lines)
        return Refusal(duty, best.moves, (dict(ranked)[self._usual], best.chance))

    def _own(self, line: Moves) -> Moves:
        """Other than in its actions, only as much of a line as the decision at hand: the rest may not be the bot's."""
        if self._acting:
            return line
        s = self._s
        for count, move in enumerate(line, 1):
            s = s.after(move)
            step = s.step
            if is_acting(s, self._s) or not (isinstance(step, Choice) and (step.completes or s.actor == self._bot)):
                return line[:count]
        return line
