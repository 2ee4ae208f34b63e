"""The value of a position, at the two moments that the network knows: after a turn's actions, and before them."""

from ctypes import Structure

from boardgames_qt.games.pandemic.advice.kernel.model import play
from boardgames_qt.games.pandemic.advice.kernel.moves import PASS
from boardgames_qt.games.pandemic.advice.kernel.network import Sums, Weights, forget, log_odds
from boardgames_qt.games.pandemic.advice.kernel.outlook import Outlook, survey
from boardgames_qt.games.pandemic.advice.kernel.position import (
    ACTING,
    BEFORE_INTENSIFY,
    CARDS_A_TURN,
    WON,
    Box,
    Position,
    is_over,
    step,
)
from boardgames_qt.games.pandemic.advice.kernel.reading import read
from boardgames_qt.games.pandemic.advice.kernel.signs import Signs
from boardgames_qt.games.pandemic.advice.kernel.travel import Travel
from boardgames_qt.native.layouts import Long, Real, layout
from boardgames_qt.native.odds import chance_of
from boardgames_qt.native.primitives import clone

CERTAIN = 1000.0
"""As a score, which is otherwise the log of the odds."""


@layout
class Judge(Structure):
    box: Box
    weights: Weights
    consolation: Real
    """What each cure is worth in a lost game."""
    judged: Long
    outlook: Outlook
    travel: Travel
    signs: Signs
    sums: Sums


def look_ahead(judge: Judge, p: Position, cards_due: bool) -> None:
    """Get ready to score this position, and any that actions lead to from it."""
    waiting = p.phase == ACTING and not cards_due
    survey(judge.box, p, judge.outlook, p.active if waiting else (p.active + 1) % judge.box.players, cards_due)


def start_afresh(judge: Judge) -> None:
    forget(judge.weights, judge.sums)
    judge.travel.network = 0


def score(judge: Judge, p: Position) -> float:
    """With the deck spent, a turn is still scored as if there were another, since that leads to a last cure."""
    if p.phase == WON:
        return CERTAIN + p.actions
    judge.judged += 1
    read(judge.box, p, judge.outlook, judge.travel, judge.signs)
    estimate = log_odds(judge.weights, judge.sums, judge.signs)
    return estimate - CERTAIN * (judge.outlook.cards_due and p.deck < CARDS_A_TURN)


def chance(judge: Judge, p: Position, scored: float) -> float:
    if abs(scored) > CERTAIN / 2:
        return 1.0 if scored > 0 else judge.consolation * p.cures
    return chance_of(scored)


def glance(judge: Judge, p: Position) -> float:
    """The score if the next actions began now. It leaves the outlook as that position's."""
    if is_over(p):
        return CERTAIN if p.phase == WON else -CERTAIN
    settled = clone(p)
    if step(settled) == BEFORE_INTENSIFY:
        play(judge.box, settled, PASS)
    look_ahead(judge, settled, False)
    return score(judge, settled)
