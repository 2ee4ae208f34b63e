"""The tracker's history, in which any tap can be replaced or removed, or another put in."""

from collections.abc import Sequence
from itertools import groupby

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, Verbatim, msg
from boardgames_qt.games.pandemic.aid.chart import Chart, search
from boardgames_qt.games.pandemic.aid.doubts import Line, Swap, read_back, swaps
from boardgames_qt.games.pandemic.aid.table import TAPS, keeping_step, tracker_of, whose_turn
from boardgames_qt.games.pandemic.aid.tracker import SURE
from boardgames_qt.games.pandemic.pack import PandemicPack

AT, HOW, KIND, LEAF = "history.at", "history.how", "history.kind", "history.leaf"
CLOSED: Changes = {AT: None, HOW: None, KIND: None}
TURNS_A_LEAF = 10
KINDS = {
    "infect": msg("Infection card"),
    "epidemic": msg("Epidemic"),
    "forecast": msg("Forecast"),
    "remove": msg("Resilient Population"),
    "missed": msg("Missed a card"),
}


def said(line: Line) -> Message:
    if line.verb in ("quiet", "skip"):
        return msg("One Quiet Night") if line.verb == "quiet" else msg("Not tapped")
    if line.verb == "deck":
        return msg("Player cards left: {count}", count=Verbatim(line.what))
    if line.verb == "infect" or line.verb not in KINDS:
        return msg("{cities}", cities=line.what)
    return msg("{kind}: {city}", kind=KINDS[line.verb], city=line.what)


def question(p: Page[PandemicPack], lines: Sequence[Line], line: Line) -> None:
    """The warning about a line, and the ways to settle it."""
    assert line.doubt
    taps = p.items(TAPS)
    before, after = taps[: line.at], taps[line.at + 1 :]
    p.warning(line.doubt)
    p.buttons(
        *(Act(_offer(swap, line), _rewriting(p, swap.made(taps))) for swap in swaps(p, taps, lines, line)),
        Act(msg("Take it back"), _rewriting(p, [*before, *after])),
        Act(msg("It is right"), _rewriting(p, [*before, taps[line.at] + SURE, *after])),
    )


def _offer(swap: Swap, doubted: Line) -> Message:
    if swap.verb != swap.line.verb:
        return msg("{city} was an epidemic", city=swap.city)
    if swap.line.at == doubted.at:
        return msg("It was {city}", city=swap.city)
    return msg("The earlier {tapped} was {city}", tapped=swap.line.what, city=swap.city)


def _rewriting(p: Page[PandemicPack], taps: Sequence[str]) -> Changes:
    return {TAPS: tuple(taps), **keeping_step(p, tracker_of(p), tracker_of(p, taps)), **CLOSED}


def history(p: Page[PandemicPack]) -> None:
    lines = read_back(p, p.items(TAPS))
    chosen = p.value(AT, 0, len(lines) - 1, -1)
    if chosen >= 0:
        _edit(p, lines, lines[chosen])
    elif lines:
        _list(p, lines)
    else:
        p.line(msg("The cards that you tap in the tracker are listed here, where you can change them."))


def _title(p: Page[PandemicPack], turn: int) -> Message:
    return msg("Turn {number} · {seat}", number=turn, seat=whose_turn(p, turn)) if turn else msg("Setting up")


def _list(p: Page[PandemicPack], lines: Sequence[Line]) -> None:
    turns = [(turn, list(group)) for turn, group in groupby(lines, lambda line: line.turn)][::-1]
    leaves = [turns[start : start + TURNS_A_LEAF] for start in range(0, len(turns), TURNS_A_LEAF)]
    leaf = p.value(LEAF, 0, len(leaves) - 1)
    p.note(msg("Tap an entry to change it. (?) marks one that cannot be right."))
    for place, (turn, group) in enumerate(leaves[leaf]):
        if place == TURNS_A_LEAF // 2:
            p.new_column()
        acts = (
            Act(msg("{entry} (?)", entry=said(line)) if line.doubt else said(line), {**CLOSED, AT: line.at})
            for line in group
        )
        p.buttons(*acts, label=_title(p, turn))
    ways = {leaf - 1: msg("Later turns"), leaf + 1: msg("Earlier turns")}
    if len(leaves) > 1:
        p.buttons(*(Act(text, {LEAF: to}) for to, text in ways.items() if 0 <= to < len(leaves)))


def _edit(p: Page[PandemicPack], lines: Sequence[Line], line: Line) -> None:
    taps, at = p.items(TAPS), line.at
    ways = {"replace": msg("Replace it"), "before": msg("Insert before it"), "after": msg("Insert after it")}
    how = p.word(HOW, ways, "replace")
    start, end = {"replace": (at, at + 1), "before": (at, at), "after": (at + 1, at + 1)}[how]
    kind = p.word(KIND, KINDS, line.verb if how == "replace" and line.verb in KINDS else "infect")

    def putting(*new: str) -> Changes:
        return {**CLOSED, **_rewriting(p, [*taps[:start], *new, *taps[end:]])}

    p.buttons(
        Act(msg("Back to the list"), CLOSED),
        *(Act(text, {HOW: way, KIND: None}, lit=way == how) for way, text in ways.items()),
        Act(msg("Delete it"), {**CLOSED, **_rewriting(p, [*taps[:at], *taps[at + 1 :]])}),
    )
    p.buttons(
        *(
            Act(text, {KIND: each}, lit=each == kind)
            for each, text in KINDS.items()
            if each != "missed" or each == line.verb
        ),
        Act(msg("One Quiet Night"), putting("quiet")),
    )
    # Which city it is makes no difference to the turn, so the walker's part is worked out once.
    common = putting(f"{kind}:{p.pack.city_ids[0]}")
    cities = {city: {**common, TAPS: (*taps[:start], f"{kind}:{city}", *taps[end:])} for city in p.pack.city}
    instruction = {
        "replace": msg("{turn}: tap what came instead of {entry}.", turn=_title(p, line.turn), entry=said(line)),
        "before": msg("{turn}: tap what came before {entry}.", turn=_title(p, line.turn), entry=said(line)),
        "after": msg("{turn}: tap what came after {entry}.", turn=_title(p, line.turn), entry=said(line)),
    }[how]
    likely = tracker_of(p, taps[:start]).possible(kind)
    p.diagram(Chart(p.pack, instruction, likely, doubted=line.what), cities)
    if line.doubt:
        question(p, lines, line)
    if how == "replace" and line.verb == "deck":
        count = line.before.after(taps[at]).cards_left
        counts = (other for other in range(max(0, count - 4), min(line.before.most_cards, count + 4) + 1))
        p.buttons(
            *(Act(other, putting(f"deck:{other}"), lit=other == count) for other in counts),
            label=msg("Player cards left"),
        )
    search(p, likely, cities)
    p.note(instruction)
