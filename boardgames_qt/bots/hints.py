"""What the strongest level would do in a person's place, and why."""

from random import Random
from typing import NamedTuple

from boardgames_qt.bots.levels import NO_PLAN, Plan, Question, think
from boardgames_qt.bots.wording import Stride, strides
from boardgames_qt.core.messages import Message
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Choice, Pause
from boardgames_qt.games import GAMES

LONGEST_LINE = 10
"""In different moves."""


class Hint(NamedTuple):
    line: tuple[Move, ...]
    """The seat's moves, as far as they follow one another with nothing new learnt."""
    strides: tuple[Stride, ...]
    reason: Message
    plan: Plan = NO_PLAN
    """To ask with next time, so that hints that are followed add up to one turn."""


def suggest(asked: Question) -> Hint:
    view, seat = asked.view, asked.seat
    # A view cannot be played on, so the line is tried in a guess, and ends before the guess could show through.
    world = view.guess(Random(asked.noise))
    line: list[Move] = []
    start, whole = world.copy(), think(asked)
    asked = asked._replace(plan=whole)
    while isinstance(asked.view.step, Choice):
        plan = think(asked)
        line.append(plan.moves[0])
        events, following = world.narrate(line[-1]), world.step
        learnt = any(event.reveals or event.position is not None for event in events)
        if (
            learnt
            or isinstance(following, Pause)
            or (world.actor != seat and not (isinstance(following, Choice) and following.completes))
            or world.turns != view.turns
            or len(set(line)) == LONGEST_LINE
            or (len(whole.moves) > 1 and len(plan.moves) == 1)
        ):
            break
        asked = asked._replace(view=world.seen_by(seat), moves=world.moves(), plan=plan.after(line[-1:]))
    return Hint(tuple(line), strides(start, seat, line), GAMES[asked.game].engine.reason(view, seat, line), whole)
