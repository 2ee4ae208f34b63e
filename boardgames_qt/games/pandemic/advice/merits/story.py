"""A line played out, for the subjects to look through."""

from collections.abc import Iterator, Sequence

from boardgames_qt.core.moves import Move
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.advice.merits.danger import Danger
from boardgames_qt.games.pandemic.cures import PayForCure
from boardgames_qt.games.pandemic.state import Pandemic

SLIGHT = 0.01
"""The size of a merit that is named only for want of any other."""


class Story:
    def __init__(self, view: Pandemic, line: Sequence[Move]) -> None:
        self.before = s = known = view
        self.steps: list[tuple[Pandemic, Move]] = []
        """Each move, with the position that it is made in."""
        for move in line:
            self.steps.append((s, move))
            s = s.after(move)
            if move.verb in ("event", "stack", "remove"):
                known = s
        self.stop = s
        """Where the line itself ends."""
        while isinstance(s.step, PayForCure):
            s = s.after(s.moves()[0])
        self.after = s
        """The same, with any cure that has been begun paid for."""
        self.danger = Danger(known)
        """With the infection deck as the line's events leave it."""
        acting = any(isinstance(at.step, Act) and move.verb != "event" for at, move in self.steps)
        self.placed = [
            seat
            for seat in range(view.players)
            if s.pawns[seat] != view.pawns[seat] or (seat == view.active and acting)
        ]
        """The seats whose pawns the line moves, or chooses to leave where they are."""

    def made(self, *verbs: str) -> Iterator[tuple[Pandemic, Move]]:
        return ((s, move) for s, move in self.steps if move.verb in verbs)
