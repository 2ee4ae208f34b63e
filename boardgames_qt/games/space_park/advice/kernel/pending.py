"""The rest of a turn, made up roughly, so that a line that stops part way is read like one that does not."""

from ctypes import Structure

from boardgames_qt.contest.kernel.terms import OVER, Moves
from boardgames_qt.games.space_park.advice.kernel.choices import best_payable, list_moves
from boardgames_qt.games.space_park.advice.kernel.outlook import Survey, sort_badges, worth_with
from boardgames_qt.games.space_park.advice.kernel.position import (
    ARRIVING,
    BONUS,
    BROWSING,
    CHOOSING,
    CLAIMING,
    COMPLETE,
    DRAWING,
    FALLS,
    FLIPPING,
    KEEP,
    NONE,
    OUTPOST,
    PASSES,
    PLACES,
    REWARDING,
    SCOUT,
    SENDING,
    SUN,
    SWAPPING,
    TAKE,
    Box,
    Position,
)
from boardgames_qt.games.space_park.advice.kernel.rules import end_turn, play
from boardgames_qt.native.layouts import Int, layout
from boardgames_qt.native.primitives import new


@layout
class Pending(Structure):
    """What was made up. Each is a seat, or NONE."""

    rewarded: Int
    sending: Int
    drawing: Int
    completing: Int
    unseen: Int
    """It took a badge that the position does not show."""


def wind_up(box: Box, p: Position, viewer: int, pending: Pending) -> None:
    """On to the next choice of a rocket, or Scout's turn, by nothing that the viewer cannot see."""
    pending.rewarded = pending.sending = pending.drawing = pending.completing = pending.unseen = NONE
    while p.actor != OVER and p.step != CHOOSING and p.step != FLIPPING:
        if p.step == REWARDING:
            pending.rewarded = p.actor
            pays = p.actor == p.active and OUTPOST <= p.visiting <= FALLS
            play(box, p, BONUS + (SUN if pays else PASSES))
        elif p.step == CLAIMING:
            moves = new(Moves)
            list_moves(box, p, moves)
            play(box, p, moves.items[0])
        elif p.step == SENDING:
            pending.sending = p.active
            place = box.place[box.landing[p.rockets][box.stop[p.visiting]]]
            play(box, p, SCOUT + (place if place != p.scout else (place + 1) % PLACES))
        elif p.step == SWAPPING:
            play(box, p, KEEP)
        elif p.step == BROWSING or p.step == DRAWING:
            _take_badge(box, p, viewer, pending)
        elif p.active != viewer:
            pending.completing = p.active
            end_turn(box, p)
        else:
            play(box, p, 0 if p.step == ARRIVING else COMPLETE + best_payable(box, p, 0))


def _take_badge(box: Box, p: Position, viewer: int, pending: Pending) -> None:
    """The face-up one that suits best, since a draw can only do better."""
    if p.step == DRAWING:
        pending.drawing = p.active
        p.deck -= 1
    if not p.display:
        pending.unseen = p.active
        end_turn(box, p)
        return
    survey, best, most = new(Survey), NONE, -99.0
    sort_badges(box, p, viewer, survey)
    for at in range(survey.display.count):
        worth = worth_with(box, p.seats[p.active], survey.seats[p.active], survey.display.items[at])
        if worth > most:
            best, most = 1 * survey.display.items[at], worth
    play(box, p, TAKE + best)
