"""How a game at a real table stands, and how it has gone."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.sitting import Sitting
from boardgames_qt.core.aid.walker import round_now, rounds_begun, walk_through
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.results import Result, Row


class Glance(NamedTuple):
    """What the scoreboard shows."""

    round: Message
    turn: Message
    totals: tuple[int, ...]
    """Empty where there are none."""
    figures: Sequence[tuple[Message, blocks.Cell]]
    onward: Sequence[blocks.Act]


def running(sitting: Sitting, page: Page[Any] | None = None) -> Result | None:
    """What the score sheet adds up to so far, however little of it is filled in."""
    sheet = (page or sitting.page(lambda page: None)).afresh()
    sitting.aid.score(sheet)
    return sheet.running


def glance(sitting: Sitting) -> Glance:
    walk = sitting.page(lambda page: walk_through(page, sitting.aid.walk))
    texts = {block.style: block.message for block in reversed(walk.blocks) if isinstance(block, blocks.Text)}
    rows = (block.acts for block in walk.blocks if isinstance(block, blocks.Buttons))
    onward = next((acts for acts in rows if any(act.primary for act in acts)), ())
    result = running(sitting)
    totals = result.scores if result and any(result.scores) else ()
    figures = sitting.aid.glance(walk.afresh())
    if sitting.result():
        sheet = (block for block in reversed(sitting.page(sitting.aid.score).blocks) if isinstance(block, blocks.Text))
        verdict = next(block.message for block in sheet if block.style == "answer")
        return Glance(msg("The game is over"), verdict, totals, () if totals else figures, ())
    return Glance(texts["heading"], texts["answer"], totals, figures, onward)


def by_round(sitting: Sitting) -> list[Row]:
    """The totals after each round: by the game's own account, or else as the sheet stood when the walker moved on."""
    aid, found = sitting.aid, dict[int, tuple[int, ...]]()
    if aid.rounds:
        return list(aid.rounds(sitting.page(lambda page: None)))
    pages = {round_now(page): page.afresh() for page in sitting.history()}.values()
    for number, page in {rounds_begun(page, aid.walk): page for page in pages}.items():
        if result := running(sitting, page):
            found[number] = result.scores
    return [Row(msg("Round {number}", number=number), totals) for number, totals in sorted(found.items())]


def lead_changes(rounds: Sequence[Row], *, lowest: bool = False) -> list[tuple[int, int]]:
    """Each is the place of a round, and the seat that it put ahead of another leader. A tie changes nothing.

    >>> lead_changes([Row(Message(""), totals) for totals in ((0, 0), (3, 1), (4, 4), (5, 9), (9, 9), (9, 10))])
    [(3, 1)]
    """
    changes, leader = [], None
    for at, row in enumerate(rounds):
        best = (min if lowest else max)(row.values)
        if row.values.count(best) == 1:
            seat = row.values.index(best)
            changes += [(at, seat)] * (leader not in (None, seat))
            leader = seat
    return changes
