"""The end of a round, and everyone's income."""

from boardgames_qt.core.aid.blocks import Act, Cell
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import LEADER, leader_now, round_now, to_round
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below.aid import tracks
from boardgames_qt.games.above_and_below.aid.deeds import MOST
from boardgames_qt.games.above_and_below.aid.prefilled import Prefilled
from boardgames_qt.games.above_and_below.aid.village import EXTRA, FILLED, villages
from boardgames_qt.games.above_and_below.pack import VillagePack

ROUND_END = (
    msg("1. Move the round marker on, and put a cider on the board if it has none."),
    msg("2. Slide the recruits to the left, and fill the gaps on the right."),
    msg("3. Drink first: a potion moves a villager from injured to exhausted, and cider from exhausted to ready."),
    msg("4. Each bed then moves one villager one step. Nobody gets two beds."),
    msg("5. Take your income. Goods may go on the track first."),
    msg("6. Put a good on each empty building that renews, and hand the first player card to the left."),
)


def end_round(p: Page[VillagePack]) -> None:
    """The figures come from the villages. A table that keeps none types them here, and they stay for the next round."""
    number, rounds, kept = round_now(p), p.pack.figures.rounds, villages(p)
    p.heading(msg("End of round {number}", number=number))
    rows, slots = Prefilled(p), len(p.pack.goods.items)
    filled = [village.rightmost or None for village in kept]
    rows.row(FILLED, msg("Filled slots on the track"), 0, slots, filled, steppers=True)
    rents = [village.rents if village.built else None for village in kept]
    rows.row(EXTRA, msg("Income from buildings"), 0, MOST, rents, steppers=True)
    rows.offer_reset()
    if tracks.slot_income(p, (village.filled for village in kept)):
        if number < rounds:
            p.answer(msg("{name}", name=incomes(p)))
        # The scoreboard's totals need these, so they are asked for here too, one at a time.
        if tracks.slot_points(p, kept) and any(village.built for village in kept):
            tracks.reputation(p)
    if number < rounds:
        leader = (leader_now(p) + 1) % p.players
        onward = {**to_round(number + 1), LEADER: leader}
        p.buttons(Act(msg("Start round {number}: {seat} first", number=number + 1, seat=leader), onward, primary=True))
        for step in ROUND_END:
            p.line(step)
    else:
        p.line(msg("No rest or income follows this round. Put your goods on the track before the scoring."))


def is_followed(p: Page[VillagePack]) -> bool:
    """Whether anything has been entered that bears on income. If not, the aid cannot vouch for it."""
    return bool(p.cleared(EXTRA)) or any(village.filled or village.built for village in villages(p))


def incomes(p: Page[VillagePack]) -> tuple[Message, ...]:
    """Those that are known."""
    known = (village for village in villages(p) if village.income is not None)
    return tuple(msg("{seat} +{coins}", seat=village.seat, coins=village.income) for village in known)


def glance(p: Page[VillagePack]) -> list[tuple[Message, Cell]]:
    due = {village.seat: village.income for village in villages(p) if is_followed(p)}
    return [(msg("{seat}'s income", seat=seat), coins) for seat, coins in due.items() if coins is not None]
