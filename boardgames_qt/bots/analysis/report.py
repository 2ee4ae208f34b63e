"""A whole match's analysis, which fills in a turn at a time, and what it adds up to."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import pairwise
from typing import NamedTuple

import msgspec

from boardgames_qt.bots.analysis.chances import BySeat, has_rivals
from boardgames_qt.bots.analysis.ledger import cost_of, less, luck_of, near
from boardgames_qt.bots.analysis.turns import Findings, Turn, spans, study
from boardgames_qt.bots.analysis.verdicts import Grade, Verdict
from boardgames_qt.bots.workers import cores, pool, terminate
from boardgames_qt.core.match import Match
from boardgames_qt.core.moves import is_correction
from boardgames_qt.core.steps import CHANCE
from boardgames_qt.native.loader import weights_path

METHOD = 5
"""Raise it when the analysis or an engine's search changes, so that kept findings are not used."""
SHELF = "analysis"
TURNING_POINTS = 5
LEAST_LUCK = 0.05


class Swing(NamedTuple):
    """A draw or a roll, and the seat that it mattered most to."""

    at: int
    seat: int
    luck: float


class Tally(NamedTuple):
    """A seat's account: `start + luck - loss + gifts + other` is `now`."""

    start: float
    luck: float
    loss: float
    gifts: float
    """What the others gave away. In a team that is a loss too, so it is negative."""
    other: float
    now: float


def position_of(point: Verdict | Swing) -> int:
    """Where to look at it: before a mistake, but after a draw."""
    return point.at + isinstance(point, Swing)


class Analysis:
    def __init__(self, match: Match, findings: dict[str, Findings] | None = None) -> None:
        self.match, self.spans, self.length = match, spans(match), len(match.entries)
        self.findings = {} if findings is None else findings
        """By a digest of all the moves to the end of a turn, so that variations share what they have in common."""
        self.deeper = False
        """Whether a turn that has had only the first analysis is still waiting."""
        self.sketch: dict[int, BySeat] = {}
        """The chances after some of the turns that are still waiting."""
        self.chances: dict[int, BySeat] = {}
        """By the number of moves made."""
        self.luck: dict[int, BySeat] = {}
        self.verdicts: list[Verdict] = []
        self._costs: dict[int, BySeat] = {}
        digest = blake2b(weights_path(match.game.id).read_bytes(), digest_size=12)
        digest.update(msgspec.json.encode((METHOD, match.rules, match.pack, match.options, len(match.seats))))
        self.keys = []
        for span in self.spans:
            digest.update(repr([entry.move for entry in match.entries[span.start : span.stop]]).encode())
            self.keys.append(digest.hexdigest())
        self.reckon()

    @property
    def name(self) -> str:
        """The same for every line of a game that shares its set-up."""
        return self.keys[0] if self.keys else "unbegun"

    def waiting(self) -> list[int]:
        """The numbers of the turns not yet studied."""
        found = map(self.findings.get, self.keys)
        return [number for number, each in enumerate(found) if each is None or each.deeper < self.deeper]

    @property
    def complete(self) -> bool:
        """Whether every turn has had at least the first analysis."""
        return bool(self.keys) and all(key in self.findings for key in self.keys)

    def is_deep(self, index: int) -> bool:
        """Whether the turn that this move is in has had the deeper analysis."""
        found = (self.findings.get(key) for key, span in zip(self.keys, self.spans, strict=True) if index in span)
        return any(each and each.deeper for each in found)

    def turn(self, number: int) -> Turn:
        return Turn.of(self.match, self.spans[number], deeper=self.deeper)

    def add(self, number: int, findings: Findings) -> None:
        self.findings[self.keys[number]] = findings
        self.reckon()

    def recall(self, kept: dict[str, Findings]) -> None:
        self.findings.update(kept | self.findings)
        self.reckon()

    def reckon(self) -> None:
        """Draw the chart, the luck and the verdicts up afresh from the findings."""
        found = zip(self.spans, map(self.findings.get, self.keys), strict=True)
        studied, estimates = [(span, each) for span, each in found if each], dict(self.sketch)
        for _, findings in studied:
            estimates |= findings.estimates
        self.chances, self.luck, self._costs, self.verdicts = dict(estimates), {}, {}, []
        for span, findings in reversed(studied):
            self.luck |= {index: (0.0,) * len(self.match.seats) for index in span if self._is_drawn(index)}
            for start, stop in reversed(list(pairwise(sorted({span.start, *findings.estimates})))):
                before = self._book(stop - 1, findings, estimates.get(start, estimates[stop]))
                self.chances |= dict.fromkeys(range(start, stop), before)
            for verdict in findings.verdicts:
                self.verdicts.append(verdict.cut_to({at: -self._costs[at][verdict.seat] for at in verdict.losses}))
        self.verdicts.sort(key=lambda verdict: verdict.at)

    def _is_drawn(self, index: int) -> bool:
        entry = self.match.entries[index]
        return entry.actor is CHANCE and not is_correction(entry.move)

    def _book(self, index: int, findings: Findings, estimate: BySeat) -> BySeat:
        """Returns the chances before a draw or a line that ends with this move. `estimate` is the engine's of them."""
        after = self.chances[index + 1]
        if self._is_drawn(index):
            self.luck[index] = luck_of(after, estimate, findings.estimates[index + 1])
            return near(less(after, self.luck[index]), estimate)
        if not (verdict := next((each for each in findings.verdicts if index in each.losses), None)):
            return near(after, estimate)
        rivals = has_rivals(self.match.game.id, len(after))
        self._costs[index] = cost_of(after, verdict.seat, verdict.losses[index], rivals=rivals)
        before = less(after, self._costs[index])
        return before if verdict.mistake else near(before, estimate)

    def run(self) -> Iterator[int]:
        """Study the waiting turns on every core, yielding how many are left."""
        waiting = self.waiting()
        if not waiting:
            return
        workers = pool(cores())
        try:
            for done, findings in enumerate(workers.map(study, map(self.turn, waiting))):
                self.add(waiting[done], findings)
                yield len(waiting) - done - 1
        finally:
            terminate(workers)

    def mistakes(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.mistake]

    def swing(self, index: int) -> Swing:
        """With rivals, one seat's bad luck is the others' good. It is put down to the one that felt it most."""
        luck = self.luck[index]
        gained = max(range(len(luck)), key=lambda seat: round(abs(luck[seat]), 9) + 1e-12 * (luck[seat] > 0))
        return Swing(index, gained, luck[gained])

    def turning_points(self) -> list[Verdict | Swing]:
        """The worst mistakes and the biggest luck, in order of play. Mistakes teach more, so they come first."""
        mistakes = sorted(self.mistakes(), key=lambda verdict: (verdict.grade is not Grade.MISSED_WIN, -verdict.loss))
        swings = sorted(map(self.swing, self.luck), key=lambda swing: -abs(swing.luck))
        lucky = [swing for swing in swings if abs(swing.luck) >= LEAST_LUCK]
        chosen = mistakes[: TURNING_POINTS - bool(lucky)]
        points: list[Verdict | Swing] = [*chosen, *lucky[: TURNING_POINTS - len(chosen)]]
        return sorted(points, key=lambda point: point.at)

    def tally(self, seat: int) -> Tally:
        """Once the analysis is `complete`."""
        loss = sum(sum(verdict.losses.values()) for verdict in self.verdicts if verdict.seat == seat)
        luck, cost = (sum(by_seat[seat] for by_seat in each.values()) for each in (self.luck, self._costs))
        start, now = self.chances[0][seat], self.chances[self.length][seat]
        return Tally(start, luck, loss, loss + cost, now - start - luck - cost, now)
