"""Scoring a round: a row for each space that scores, holding what stood there before."""

from collections.abc import Sequence

from boardgames_qt.core.aid.blocks import Act, Cell
from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import PASSED, PHASE, TURN
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.rankings import gains
from boardgames_qt.games.aftershock.aid.guide import SCORING, free_aftershock, handover
from boardgames_qt.games.aftershock.aid.ledger import MOST_PIECES, Round, Tally, added, ledger
from boardgames_qt.games.aftershock.aid.order import begin_next, round_buttons, rounds, this_round
from boardgames_qt.games.aftershock.aid.spaces import SIDE, SIDES, ask_awards, side_now
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.pack import AfterShockPack


def score_areas(p: Page[AfterShockPack]) -> None:
    played = ledger(p)
    now = played[this_round(p) - 1]
    acts = round_buttons(p)
    if not any(past.scored for past in played):
        acts += [Act(title, {SIDE: side}, lit=side == side_now(p)) for side, title in SIDES.items()]
    elif now.scored and now.number < rounds(p)[-1]:
        acts.append(begin_next(p))
    p.buttons(*acts)
    _choose(p, now)
    if now.scored:
        _count(p, now.scored)
        _pay(p, now)
    else:
        p.answer(msg("Which spaces score this round?"))
        p.line(
            msg("Tap each space that has two markers or more. San Rafael needs only one.")
            if side_now(p) == "bay"
            else msg("Tap each space that has enough markers: two, unless your board says otherwise.")
        )
        p.line(msg("The figures are kept from round to round, so enter only what has changed."))
        _recall(p, played[: now.number - 1])


def _choose(p: Page[AfterShockPack], now: Round) -> None:
    """One blank is offered besides the named spaces. Choosing any brings the walker up to the scoring."""
    blanks = [tally for tally in now.tallies if not tally.space.is_named(p.pack)]
    walking = {PHASE: SCORING, TURN: None, PASSED: None} if p.value(PHASE) < SCORING else {}
    p.buttons(
        *(
            Act(
                msg("Add an area") if tally in blanks else tally.space.name,
                {f"{tally.key}.scored": int(not tally.scored), **walking},
                lit=tally.scored,
            )
            for tally in now.tallies
            if tally.scored or tally not in blanks[1:]
        )
    )


def _count(p: Page[AfterShockPack], scored: Sequence[Tally]) -> None:
    """The owner is asked for one space's awards at a time."""
    asking = False
    for tally in scored:
        space = tally.space
        question = msg("What is this area called on your board?")
        if space.blank and p.printed_name(f"{space.blank}.label", question) is None:
            continue
        label = msg("Bridge pieces") if space.id == MOST_BRIDGES else msg("{space}", space=space.name)
        p.per_seat(tally.key, label, 0, MOST_PIECES, steppers=True, optional=True, known=tally.remembered)
        if not asking or is_printed(p.pack, space.awards):
            asking |= not ask_awards(p, space)


def _pay(p: Page[AfterShockPack], now: Round) -> None:
    paying = [tally for tally in now.scored if any(tally.paid)]
    if not paying:
        p.note(msg("Enter each player's meeples. A house counts as three."))
        return
    points = added(p, (tally.paid for tally in paying))
    p.by_seat(msg("This round"), (f"+{each}" for each in points), strong=True)
    p.by_seat(msg("Score track"), now.track, strong=True)
    if any(tally.taking_back for tally in now.scored):
        p.by_seat(msg("Take one meeple back"), (_leads(now, seat) for seat in p.seats))
    if now.track != now.reckoned:
        p.warning(msg("The score track was typed in, so these points do not move it."))
        p.buttons(Act(msg("Use the points from Area scoring"), p.cleared(f"{now.key}.")))
    if now.is_known and now.number < rounds(p)[-1]:
        for line in handover(p):
            p.line(line)
    for tally in paying:
        p.note(_payout(p, tally))


def _leads(now: Round, seat: int) -> Cell:
    names = tuple(tally.space.name for tally in now.scored if seat in tally.taking_back)
    return msg("{space}", space=names) if names else "–"


def _recall(p: Page[AfterShockPack], earlier: Sequence[Round]) -> None:
    """It repeats what the last scoring left to do, which a long page may have had out of sight."""
    known = [past for past in earlier if past.is_known]
    for past in known:
        p.by_seat(msg("After round {number}", number=past.number), past.track, strong=past is known[-1])
    for past in earlier[-1:]:
        if any(tally.taking_back for tally in past.scored):
            p.by_seat(msg("Meeples taken back"), (_leads(past, seat) for seat in p.seats))
        if (seat := free_aftershock(p, past.number)) is not None:
            p.line(msg("{seat} takes the free aftershock", seat=seat))
    for past in known:
        if names := tuple(tally.space.name for tally in past.scored):
            p.note(msg("Scored in round {number}: {spaces}", number=past.number, spaces=names))


def _payout(p: Page[AfterShockPack], tally: Tally) -> Message:
    return msg("{space} scores: {gains}", space=tally.space.name, gains=gains(tally.paid, p.seats))
