"""The running score, and the score sheet that ends it."""

from collections.abc import Sequence
from functools import partial

from boardgames_qt.core.aid.blocks import Act, Buttons, Cell
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.sheet import Question, conclude
from boardgames_qt.core.aid.walker import LEADER, leader_now, round_now
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.rankings import decide
from boardgames_qt.core.results import Result, Row
from boardgames_qt.games.maya.aid.lines import KINDS, PAD, Kind, Line, adding, lines
from boardgames_qt.games.maya.aid.turns import next_turn, round_of, title, turn_of
from boardgames_qt.games.maya.pack import MayaPack
from boardgames_qt.games.maya.scoring import categories, planting_points

OTHER, WINNER = "other", "winner"
MOST = 999
BEST_PLANTING = planting_points(singles=0, doubles=8)
"""A player has eight tiles of each crop, however many of them are doubles."""
RECENT = 4


def show_totals(p: Page[MayaPack]) -> None:
    p.by_seat(msg("Score"), decide(_rows(p)).scores, strong=True)


def keep_score(p: Page[MayaPack]) -> None:
    show_totals(p)
    _ask_other(p)
    _ask_turn(p)
    seats = (Act(name, turn_of(p, seat), lit=seat == leader_now(p)) for seat, name in p.seat_names.items())
    p.blocks.append(Buttons(LEADER, msg("Someone else's turn?"), tuple(seats)))
    written = lines(p)
    latest = [at for at, line in enumerate(written) if any(line.points)][::-1][:RECENT]
    strikes = [
        Act(written[at].describe(), {PAD: [other.written() for other in written[:at] + written[at + 1 :]]})
        for at in latest
    ]
    if strikes:
        p.buttons(*strikes, label=msg("Latest entries: tap a wrong one to strike it out"))


def score(p: Page[MayaPack]) -> None:
    """A category has fields if the pad has nothing for it, so that the sheet also works alone."""
    for kind, label in zip(KINDS, categories(), strict=True):
        padded = _on_pad(p, kind)
        if any(padded):
            p.by_seat(label, padded)
        if not any(padded) or any(_typed(p, kind)):
            p.per_seat(
                f"score.{kind}",
                msg("Besides the pad") if any(padded) else label,
                0,
                MOST,
                optional=any(padded) or kind == "open",
            )
    _ask_other(p)
    p.note(msg("Fill in open cities, or any starting points, only if your rulebook gives them."))
    rows = _rows(p)
    options = {str(seat): p.seat_names[seat] for seat in decide(rows).winners} | {"shared": msg("They share the win")}
    conclude(p, partial(_judge, p, rows), Question(WINNER, msg("Who wins by your rulebook?"), options))


def by_round(p: Page[MayaPack]) -> list[Row]:
    """Open cities, corrections and what was typed on the sheet belong to no turn, and come last."""
    played = [line for line in lines(p) if line.kind != "open"]
    totals, rows = [0] * p.players, []
    last = round_of(p, max(round_now(p) - 1, *(line.turn for line in played))) if played else 0
    for number in range(1, last + 1):
        for line in played:
            if round_of(p, line.turn) == number:
                totals = [total + points for total, points in zip(totals, line.points, strict=True)]
        rows.append(Row(msg("Round {number}", number=number), tuple(totals)))
    if (final := decide(_rows(p)).scores) != tuple(totals):
        rows.append(Row(msg("Final score"), final))
    return rows


def glance(p: Page[MayaPack]) -> list[tuple[Message, Cell]]:
    return [(msg("Latest entry"), line.describe()) for line in lines(p)[-1:] if any(line.points)]


def _ask_turn(p: Page[MayaPack]) -> None:
    """One tap enters the turn and passes it on. Of the phones, only that player's has the buttons."""
    seat, turn, onward = leader_now(p), round_now(p), next_turn(p)
    p.answer(msg("{seat} to play · {when}", seat=seat, when=title(p, turn)))
    plantings = (
        Act(f"+{points}", {**adding(Line("plant", turn, [points * (each == seat) for each in p.seats])), **onward})
        for points in range(1, BEST_PLANTING + 1)
    )
    with p.of_seat(seat):
        p.buttons(*plantings, label=msg("Planted: tap the number of crops in the group"))
        p.buttons(Act(msg("Expanded: next player"), onward, primary=True))


def _judge(p: Page[MayaPack], rows: Sequence[Row], winner: str) -> Result:
    """The printed tie-break is not known, so the table is asked what it gives."""
    reason = msg("Level on points, so your rulebook's tie-break decides.")
    return decide(rows, [Row(reason, tuple(int(str(seat) == winner) for seat in p.seats))])


def _rows(p: Page[MayaPack]) -> list[Row]:
    rows = [
        Row(label, tuple(map(sum, zip(_on_pad(p, kind), _typed(p, kind), strict=True))))
        for kind, label in zip(KINDS, categories(), strict=True)
    ]
    return [*rows, Row(msg("Other points"), tuple(p.value(f"{OTHER}.{seat}", -MOST, MOST) for seat in p.seats))]


def _on_pad(p: Page[MayaPack], kind: Kind) -> list[int]:
    chosen = [line.points for line in lines(p) if line.kind == kind]
    return [sum(points[seat] for points in chosen) for seat in p.seats]


def _typed(p: Page[MayaPack], kind: Kind) -> list[int]:
    return [p.value(f"score.{kind}.{seat}", 0, MOST) for seat in p.seats]


def _ask_other(p: Page[MayaPack]) -> None:
    p.per_seat(OTHER, msg("Other points and corrections"), -MOST, MOST, steppers=True, optional=True)
