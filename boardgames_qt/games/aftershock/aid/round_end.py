"""The end of a round, and the end of the game."""

from collections.abc import Sequence
from functools import partial

from boardgames_qt.core.aid.page import FIRST, Page
from boardgames_qt.core.aid.sheet import Question, conclude, is_recorded
from boardgames_qt.core.aid.walker import LEADER, leader_now
from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Row
from boardgames_qt.games.aftershock.aid.guide import handover
from boardgames_qt.games.aftershock.aid.ledger import BOARD, MOST_POINTS, Round, added, ledger
from boardgames_qt.games.aftershock.aid.order import begin_next, round_buttons, rounds, start_in, this_round
from boardgames_qt.games.aftershock.aid.spaces import ask_awards
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.pack import AfterShockPack
from boardgames_qt.games.aftershock.rounds import final_result, split_bank

MOST_MONEY = 999


def end_round(p: Page[AfterShockPack]) -> None:
    number, played = this_round(p), ledger(p)
    p.buttons(*round_buttons(p))
    if number == rounds(p)[-1]:
        p.answer(msg("This is the last round"))
        p.line(msg("The bank is not split and the start player stays. Go on to the score sheet."))
        return
    now = played[number - 1]
    p.seat(LEADER, msg("Who started this round?"), leader_now(p))
    bank = p.number(f"end.{number}.bank", msg("Money in the bank"), 0, MOST_MONEY)
    p.per_seat(now.key, msg("Score track"), 0, MOST_POINTS, optional=True, known=now.reckoned)
    _ask_unpaid(p, played[:number])
    if bank:
        share, rest = split_bank(bank, p.players)
        p.answer(msg("${share}M each, and ${rest}M stays in the bank", share=share, rest=rest))
    for line in handover(p):
        p.answer(line)
    p.buttons(begin_next(p))


def score(p: Page[AfterShockPack]) -> None:
    """Unless the areas have been kept here, it waits for the track, and once recorded an empty field is 0."""
    played = ledger(p)
    last, kept = played[-1], bool(p.cleared(BOARD))
    known = last.reckoned if kept or not is_recorded(p) else (0,) * p.players
    if any(known) and not kept:
        p.by_seat(msg("Points so far"), known)
    filled = kept and any(known) and not any(past.unpaid for past in played)
    track = p.per_seat(last.key, msg("Score track"), 0, MOST_POINTS, optional=filled, known=known)
    money = p.per_seat("score.money", msg("Money left, in $M"), 0, MOST_MONEY)
    judge = partial(final_result, _categories(p, played, track), money)
    p.by_seat(msg("Points for money"), judge(0).rows[-1].values)
    if not all(p.items(f"{last.key}.{seat}") for seat in p.seats):
        _ask_unpaid(p, played)
    start = start_in(p, last.number) if p.items(FIRST) or is_recorded(p) else None
    conclude(p, judge, Question("score.start", msg("Who started the last round?"), p.seat_names, start))
    since = max((past.number for past in played if past.typed), default=0)
    if filled and (missing := [past.number for past in played[since:] if not past.is_known]):
        p.warning(msg("Round {number} has no points here yet, so check the score track.", number=missing[0]))


def by_round(p: Page[AfterShockPack]) -> list[Row]:
    """The track after each round that is known, and last the totals with money."""
    played = ledger(p)
    rows = [Row(msg("Round {number}", number=past.number), past.track) for past in played if past.is_known]
    score(p)
    if p.running and p.running.scores != (rows[-1].values if rows else (0,) * p.players):
        rows.append(Row(msg("With money"), p.running.scores))
    return rows


def _ask_unpaid(p: Page[AfterShockPack], played: Sequence[Round]) -> None:
    if space := next((space for past in played for space in past.unpaid), None):
        ask_awards(p, space)


def _categories(p: Page[AfterShockPack], played: Sequence[Round], track: tuple[int, ...]) -> list[Row]:
    """The track is divided up only where the spaces account for all of it."""
    tallies = [tally for past in played for tally in past.scored]
    areas = added(p, (tally.paid for tally in tallies if tally.space.id != MOST_BRIDGES))
    bridges = added(p, (tally.paid for tally in tallies if tally.space.id == MOST_BRIDGES))
    if any(track) and added(p, (areas, bridges)) == track:
        return [Row(msg("Areas"), areas), Row(msg("Most Bridges"), bridges)]
    return [Row(msg("Score track"), track)]
