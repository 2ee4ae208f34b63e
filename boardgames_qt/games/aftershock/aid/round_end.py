"""The end of a round, and the end of the game."""

from functools import partial

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.page import FIRST, Page
from boardgames_qt.core.aid.sheet import Question, conclude, is_recorded
from boardgames_qt.core.aid.walker import LEADER, leader_now
from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Row
from boardgames_qt.games.aftershock.aid.areas import track_points
from boardgames_qt.games.aftershock.aid.guide import going_to, round_buttons, rounds, start_in, this_round
from boardgames_qt.games.aftershock.pack import AfterShockPack
from boardgames_qt.games.aftershock.rounds import final_result, last_place, next_start, split_bank

MOST = 999


def end_round(p: Page[AfterShockPack]) -> None:
    number = this_round(p)
    p.buttons(*round_buttons(p))
    if number == rounds(p)[-1]:
        p.answer(msg("This is the last round"))
        p.line(msg("The bank is not split and the start player stays. Go on to the score sheet."))
        return
    start = next_start(p.seat(LEADER, msg("Who started this round?"), leader_now(p)), p.players)
    bank = p.number(f"end.{number}.bank", msg("Money in the bank"), 0, MOST)
    scores, offer = _track(p, f"end.{number}.track", number)
    if bank:
        share, rest = split_bank(bank, p.players)
        p.answer(msg("${share}M each, and ${rest}M stays in the bank", share=share, rest=rest))
    p.answer(msg("{seat} starts the next round", seat=start))
    if any(scores):
        p.answer(msg("{seat} takes the free aftershock", seat=last_place(scores, start)))
    p.buttons(Act(msg("Begin round {number}", number=number + 1), going_to(p, number + 1), primary=True), *offer)


def score(p: Page[AfterShockPack]) -> None:
    last = rounds(p)[-1]
    points, offer = _track(p, "score.track", last)
    money = p.per_seat("score.money", msg("Money left, in $M"), 0, MOST)
    if offer:
        p.buttons(*offer)
    judge = partial(final_result, [Row(msg("Score track"), points)], money)
    p.by_seat(msg("Points for money"), judge(0).rows[-1].values)
    start = start_in(p, last) if p.items(FIRST) or is_recorded(p) else None
    conclude(p, judge, Question("score.start", msg("Who started the last round?"), p.seat_names, start))


def _track(p: Page[AfterShockPack], key: str, last: int) -> tuple[tuple[int, ...], list[Act]]:
    """Fields for the score track, and a button that fills them in if areas were scored here."""
    typed, known = p.per_seat(key, msg("Score track"), 0, MOST), track_points(p, last)
    copying = Act(msg("Copy the points from Area scoring"), {f"{key}.{seat}": known[seat] for seat in p.seats})
    return typed, [copying] if any(known) and list(typed) != known else []
