"""Pandemic in the review."""

from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Row
from boardgames_qt.core.review import Review, lap
from boardgames_qt.games.pandemic.expert import Clocked
from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.pack import EPIDEMIC
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.turn import DrawCard, Epicentre, InfectionStep

A_CURE = 10
"""In the points that stand for progress to cures."""


class _Judge(Clocked):
    def parts(self, s: Pandemic) -> tuple[float, float]:
        """Progress to cures and the danger on the board, both in points."""
        to_station, scale = self._network(s.stations)[0], A_CURE / self.w.cure
        danger = self._danger(s, to_station)
        return (self.value(s) - self.scarcity(s) + danger) * scale, danger * scale


def signs(s: Pandemic, seat: int) -> tuple[float, ...]:
    towards_cures, danger = _Judge(s).parts(s)
    waiting = {type(step) for step in s.agenda}
    striking = s.drawn.count(EPIDEMIC) if DrawCard in waiting else Epicentre in waiting
    return (
        towards_cures - danger / 2,
        danger,
        1,
        len(s.cured),
        s.outbreaks,
        s.outbreaks**2 / 8,
        s.difficulty,
        striking,
        s.deck.unseen().count(EPIDEMIC),
        s.rate if InfectionStep in waiting else s.flips,
        s.actions,
        s.players,
        not s.turns,
    )


def progress(s: Pandemic) -> float:
    return s.turns / (s.turns + s.deck.size / 2 + 0.5)


def measures(s: Pandemic) -> tuple[Row, ...]:
    return (
        Row(msg("Cubes on the board"), (sum(s.cubes.values()),)),
        Row(msg("Cities with three cubes"), (list(s.cubes.values()).count(FULL),)),
        Row(msg("Outbreaks"), (s.outbreaks,)),
        Row(msg("Cures discovered"), (len(s.cured),)),
    )


REVIEW = Review(signs, progress, lap, measures, ahead=lambda s: 1, work=300)
