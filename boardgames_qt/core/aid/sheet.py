"""How every score sheet ends: the totals, any tie-break that matters, the winner, and the button that records it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from boardgames_qt.core.aid.blocks import Act, Cell, Field
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.results import Result

FINISHED = "finished"
MOST = 999


class Count(NamedTuple):
    """A tie-break that goes to whoever has most of something. Its answer is a figure for each seat."""

    key: str
    label: Message


class Question(NamedTuple):
    """A tie-break that turns on something the table knows. Its answer is one of the options."""

    key: str
    label: Message
    options: Mapping[Any, Cell]
    known: object = None
    """The answer, if another tool has it."""


def conclude(p: Page[Any], judge: Callable[..., Result], *tie_breaks: Count | Question) -> None:
    """`judge` is given an answer to each tie-break. Nobody is named while a figure is missing or cannot be read."""
    answers: list[Any] = [
        (0,) * p.players if isinstance(each, Count) else next(iter(each.options)) for each in tie_breaks
    ]
    p.running = judge(*answers)
    totals = p.running.scores
    p.by_seat(msg("Total"), totals, strong=True)
    begun = len(set(totals)) > 1 or any(field.typed for field in p.fields()) or not _empty(p)
    if not _filled_in(p, begun=begun) or not begun:
        return
    level: Sequence[int] = [seat for seat in p.seats if totals[seat] == max(totals)]
    for at, tie_break in enumerate(tie_breaks):
        if len(level) == 1:
            break
        if isinstance(tie_break, Count):
            answers[at] = counts = _count(p, tie_break, level)
            if counts is None:
                return
            most = max(counts[seat] for seat in level)
            level = [seat for seat in level if counts[seat] == most]
        else:
            outcomes = {judge(*answers[:at], option, *answers[at + 1 :]).winners for option in tie_break.options}
            if len(outcomes) > 1:
                answers[at] = _ask(p, tie_break, sorted({seat for winners in outcomes for seat in winners}))
                if answers[at] is None:
                    return
    _announce(p, judge(*answers), team=False)


def conclude_with(p: Page[Any], result: Result, *, team: bool = False) -> None:
    """For a result that needs no tie-break asked, such as one that the whole table wins or loses as a `team`."""
    if _filled_in(p):
        _announce(p, result, team=team)


def is_recorded(p: Page[Any]) -> bool:
    return bool(p.value(FINISHED))


def _filled_in(p: Page[Any], *, begun: bool = True) -> bool:
    """On a sheet that has been recorded, an empty field stands for its default."""
    recorded = is_recorded(p)
    if any(field.key in p.mistyped or (field.spoilt and not recorded) for field in p.fields()):
        p.warning(msg("Correct the marked field to see the result."))
        return False
    empty = _empty(p)
    if empty and not recorded:
        p.wait_for(empty)
        p.note(msg("The result comes once every field is filled in."))
        if begun:
            p.buttons(Act(msg("Nothing more to enter"), {field.key: field.value for field in empty}))
        return False
    return True


def _empty(p: Page[Any]) -> list[Field]:
    return [field for field in p.fields() if field.needed and not field.typed]


def _count(p: Page[Any], count: Count, level: Sequence[int]) -> tuple[int, ...] | None:
    _say_level(p, level)
    counts = p.per_seat(count.key, count.label, 0, MOST, only=level)
    begun = any(p.items(f"{count.key}.{seat}") for seat in level)
    return counts if _filled_in(p) and begun else None


def _ask(p: Page[Any], question: Question, level: Sequence[int]) -> object:
    _say_level(p, level)
    answer = p.word(question.key, question.options, question.known)
    acts = (Act(text, {question.key: option}, lit=option == answer) for option, text in question.options.items())
    p.buttons(*acts, label=question.label)
    return answer


def _say_level(p: Page[Any], level: Sequence[int]) -> None:
    p.line(msg("{seats} are level, so it goes to a tie-break.", seats=tuple(level)))


def _announce(p: Page[Any], result: Result, *, team: bool) -> None:
    p.outcome = result
    if team or not result.winners:
        p.answer(msg("Victory!") if result.winners else msg("Defeat"))
    elif len(result.winners) == 1:
        p.answer(msg("{seat} wins!", seat=result.winners[0]))
    else:
        p.answer(msg("{seats} share the win", seats=result.winners))
    p.line(result.reason)
    if is_recorded(p):
        p.note(msg("The game is in your library with this result. Corrections still count."))
    else:
        p.buttons(Act(msg("Record the result"), {FINISHED: 1}, primary=True))
