"""Runs of moves that one click can make: default payments, the quick start, and the rest of a night."""

from collections.abc import Callable, Sequence

from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.steps import SeatChoice
from boardgames_qt.games.outlive.advice.bot import advice
from boardgames_qt.games.outlive.equipment import Repair
from boardgames_qt.games.outlive.goods import NOTHING, Goods
from boardgames_qt.games.outlive.night import Enlist, spoilage
from boardgames_qt.games.outlive.notation import RECRUIT
from boardgames_qt.games.outlive.rooms import Build
from boardgames_qt.games.outlive.setup import Deploy, Draft
from boardgames_qt.games.outlive.shelter import Pay
from boardgames_qt.games.outlive.state import Night, Outlive

Policy = Callable[[Outlive, SeatChoice[Outlive]], Move | None]


def run(view: Outlive, seat: int, policy: Policy) -> tuple[Move, ...]:
    """The policy's moves for as long as it has a legal one and the decision stays with the seat."""
    s, moves = view.copy(), []
    while isinstance(step := s.step, SeatChoice) and step.seat == seat:
        picked = policy(s, step)
        if picked is None or picked not in s.moves():
            break
        moves.append(picked)
        s.apply(picked)
    return tuple(moves)


def payment(view: Outlive, seat: int, first: Sequence[Move] = ()) -> tuple[tuple[Move, ...], Goods]:
    """`first` and the default way to settle the bill that is then waiting, with the goods that go towards it."""
    s, moves = view.after(*first), list(first)
    bill, paid = s.step, NOTHING
    while isinstance(bill, Pay) and bill.waits(s):
        moves.append(advice(s, seat, bill.moves(s)))
        bill, paid = bill.less(s, moves[-1].kind), paid.plus(moves[-1].kind, 1)
    return tuple(moves), paid + bill.forced() if isinstance(bill, Pay) else paid


def quick_start(s: Outlive, step: SeatChoice[Outlive]) -> Move | None:
    return advice(s, step.seat, s.moves()) if isinstance(step, Draft | Deploy) else None


def spoiling_food(s: Outlive, step: SeatChoice[Outlive]) -> Move | None:
    kinds = spoilage(s, step.seat).kinds() if isinstance(step, Enlist) else []
    return RECRUIT[kinds[0]] if kinds else None


def quiet_night(s: Outlive, step: SeatChoice[Outlive]) -> Move | None:
    """Feed by default, and do nothing that is optional."""
    if isinstance(step, Pay) and s.night is Night.FEEDING:
        return advice(s, step.seat, s.moves())
    return PASS if isinstance(step, Enlist | Build | Repair) else None
