"""The running score, and the score sheet that ends it.

The pad is a list of lines, each a kind and every seat's points: `plant:0:5:0`.
"""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple, get_args

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.sheet import Question, conclude
from boardgames_qt.core.aid.walker import LEADER, leader_now, round_now, to_round
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.rankings import decide
from boardgames_qt.core.results import Result, Row
from boardgames_qt.games.maya.pack import MayaPack
from boardgames_qt.games.maya.scoring import categories, planting_points

Kind = Literal["plant", "city", "open"]
"""In the order of `categories`."""
KINDS: tuple[Kind, ...] = get_args(Kind)
PAD, OTHER, WINNER = "pad", "other", "winner"
MOST = 999
BEST_PLANTING = planting_points(singles=0, doubles=8)
"""A player has eight tiles of each crop, however many of them are doubles."""
RECENT = 4


class Line(NamedTuple):
    kind: Kind
    points: Sequence[int]

    def written(self) -> str:
        return ":".join(map(str, (self.kind, *self.points)))

    def gains(self) -> tuple[Message, ...]:
        return tuple(
            msg("{seat} +{points}", seat=seat, points=points) for seat, points in enumerate(self.points) if points
        )


def lines(p: Page[MayaPack]) -> list[Line]:
    """A player who joins has nothing on the earlier lines. Any line that an edited file has spoilt is left out."""
    found = []
    for kind, *points in (item.split(":") for item in p.items(PAD)):
        if kind in KINDS and all(each.isdecimal() and len(each) < 5 for each in points):
            found.append(Line(kind, [*map(int, points), *[0] * p.players][: p.players]))
    return found


def adding(line: Line) -> Changes:
    return {f"{PAD}+": line.written()} if any(line.points) else {}


def show_totals(p: Page[MayaPack]) -> None:
    p.by_seat(msg("Score"), decide(_rows(p)).scores, strong=True)


def keep_score(p: Page[MayaPack]) -> None:
    """It shares its turn with the walker."""
    show_totals(p)
    _ask_other(p)
    seat = leader_now(p)
    onward = {**to_round(round_now(p) + 1), LEADER: (seat + 1) % p.players}
    p.answer(msg("{seat} to play", seat=seat))
    plantings = (
        Act(f"+{points}", {**adding(Line("plant", [points * (each == seat) for each in p.seats])), **onward})
        for points in range(1, BEST_PLANTING + 1)
    )
    p.buttons(*plantings, label=msg("Planted: tap the number of crops in the group"))
    p.buttons(Act(msg("Expanded: next player"), onward, primary=True))
    p.seat(LEADER, msg("Someone else's turn?"), seat)
    written = lines(p)
    latest = [at for at, line in enumerate(written) if any(line.points)][::-1][:RECENT]
    strikes = [
        Act(_describe(written[at]), {PAD: [other.written() for other in written[:at] + written[at + 1 :]]})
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


def _describe(line: Line) -> Message:
    if line.kind == "plant":
        return msg("Planting: {gains}", gains=line.gains())
    return msg("City: {gains}", gains=line.gains())
