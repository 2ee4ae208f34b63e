"""A whole match's analysis, which fills in a turn at a time, and what it adds up to."""

from collections.abc import Iterator
from hashlib import blake2b
from typing import NamedTuple

import msgspec

from boardgames_qt.bots.analysis.chances import weights_path
from boardgames_qt.bots.analysis.turns import BySeat, Findings, Turn, Verdict, spans, study
from boardgames_qt.bots.workers import cores, pool, terminate
from boardgames_qt.core.match import Match

METHOD = 3
"""Raise it when the analysis or a bot that it asks changes, so that kept findings are not used."""
SHELF = "analysis"
TURNING_POINTS = 5
LEAST_LUCK = 0.02


class Swing(NamedTuple):
    """A draw or a roll, and the seat that it mattered most to."""

    at: int
    seat: int
    luck: float


class Tally(NamedTuple):
    luck: float
    loss: float
    turns: int
    mistakes: int


def position_of(point: Verdict | Swing) -> int:
    """Where to look at it: before a mistake, but after a draw."""
    return point.at + isinstance(point, Swing)


class Analysis:
    def __init__(self, match: Match) -> None:
        self.match, self.spans, self.length = match, spans(match), len(match.entries)
        self.chances: dict[int, BySeat] = {}
        """By the number of moves made."""
        self.luck: dict[int, BySeat] = {}
        self.verdicts: list[Verdict] = []
        self.findings: dict[str, Findings] = {}
        """By a digest of all the moves to the end of a turn, so that variations share what they have in common."""
        digest = blake2b(weights_path(match.game.id).read_bytes(), digest_size=12)
        digest.update(msgspec.json.encode((METHOD, match.rules, match.pack, match.options, len(match.seats))))
        self._keys = []
        for span in self.spans:
            digest.update(repr([entry.move for entry in match.entries[span.start : span.stop]]).encode())
            self._keys.append(digest.hexdigest())

    @property
    def name(self) -> str:
        """The same for every line of a game that shares its set-up."""
        return self._keys[0] if self._keys else "unbegun"

    def waiting(self) -> list[int]:
        """The numbers of the turns not yet studied."""
        return [number for number, key in enumerate(self._keys) if key not in self.findings]

    def turn(self, number: int) -> Turn:
        return Turn.of(self.match, self.spans[number])

    def add(self, number: int, findings: Findings) -> None:
        self.findings[self._keys[number]] = findings
        self.chances.update(enumerate(findings.chances, self.spans[number].start + 1))
        self.luck.update(findings.luck)
        self.verdicts = sorted([*self.verdicts, *findings.verdicts], key=lambda verdict: verdict.at)

    def recall(self, kept: dict[str, Findings]) -> None:
        for number in self.waiting():
            if self._keys[number] in kept:
                self.add(number, kept[self._keys[number]])
        self.findings = kept | self.findings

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
        mistakes = sorted(self.mistakes(), key=lambda verdict: -verdict.worth)
        swings = sorted(map(self.swing, self.luck), key=lambda swing: -abs(swing.luck))
        lucky = [swing for swing in swings if abs(swing.luck) >= LEAST_LUCK]
        chosen = mistakes[: TURNING_POINTS - bool(lucky)]
        points: list[Verdict | Swing] = [*chosen, *lucky[: TURNING_POINTS - len(chosen)]]
        return sorted(points, key=lambda point: point.at)

    def tally(self, seat: int) -> Tally:
        own = [verdict for verdict in self.verdicts if verdict.seat == seat]
        luck = sum(by_seat[seat] for by_seat in self.luck.values())
        return Tally(luck, sum(verdict.loss for verdict in own), len(own), sum(verdict.mistake for verdict in own))
