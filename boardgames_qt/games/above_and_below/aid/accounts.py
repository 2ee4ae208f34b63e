"""Income at the end of a round, and the score sheet."""

from collections.abc import Iterable, Sequence

from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.sheet import Count, conclude
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below import sums
from boardgames_qt.games.above_and_below.aid.guide import ROUND_END
from boardgames_qt.games.above_and_below.pack import VillagePack
from boardgames_qt.games.above_and_below.scoring import CATEGORIES, rank

SOURCED_SLOT = 3
"""The one slot of the advancement track whose printed figures we know."""
MOST = 99


def end_round(p: Page[VillagePack]) -> None:
    """The figures stay from round to round, so only a change needs a tap."""
    for step in ROUND_END:
        p.line(step)
    slots = p.per_seat("income.slots", msg("Filled slots on the track"), 0, len(p.pack.goods.items), steppers=True)
    extra = p.per_seat("income.buildings", msg("Income from buildings"), 0, MOST, steppers=True)
    question = msg("Type the income above each slot of the advancement track, from left to right.")
    if by_slot := _track(p, "slot_income", question, filter(None, slots)):
        base = p.pack.figures.base_income
        incomes = tuple(
            msg("{seat} +{coins}", seat=seat, coins=sums.income(slots[seat], by_slot, base, extra[seat]))
            for seat in p.seats
        )
        p.answer(msg("{name}", name=incomes))


def score(p: Page[VillagePack]) -> None:
    on_track = _score_tracks(p)
    if on_track is not None:
        p.note(msg("Count reputation in spaces from the torch, with a minus sign towards the surface."))
    p.new_column()
    figures = p.pack.figures
    buildings = p.per_seat("score.buildings", CATEGORIES[1], 1, MOST)
    steps = p.per_seat("score.reputation", msg("Reputation (torch = 0)"), -MOST, MOST)
    spaces = p.per_seat("score.space", msg("Points on that space"), -MOST, MOST)
    bonuses = p.per_seat("score.bonuses", CATEGORIES[4], 0, 999)
    if on_track is None or not p.cleared("score."):
        p.note(msg("The starting house is a building, but an empty cave is not."))
        p.note(msg("Bonuses count goods on the track, in hand and on sale, but not those still on buildings."))
        return
    awards = sums.reputation_awards(steps, figures.reputation_awards, figures.two_player_award)
    p.by_seat(CATEGORIES[2], awards)
    points = list(zip(on_track, buildings, awards, spaces, bonuses, strict=True))
    conclude(
        p,
        lambda coins, villagers: rank(points, list(zip(coins, villagers, buildings, strict=True))),
        Count("score.coins", msg("Coins")),
        Count("score.villagers", msg("Villagers")),
    )


def _score_tracks(p: Page[VillagePack]) -> list[int] | None:
    p.heading(msg("Goods on the advancement track"))
    counts = [
        p.per_seat(f"score.slot.{slot}", msg("Slot {number}", number=slot), 0, MOST, optional=True)
        for slot in range(1, len(p.pack.goods.items) + 1)
    ]
    question = msg("Type the points above each slot of the advancement track, from left to right.")
    by_slot = _track(p, "slot_points", question, (slot for slot, row in enumerate(counts, 1) if any(row)))
    if not by_slot:
        return None
    points = [sums.track_points(goods, by_slot) for goods in zip(*counts, strict=True)]
    p.by_seat(msg("Points"), points)
    return points


def _track(p: Page[VillagePack], field: str, question: Message, slots: Iterable[int]) -> Sequence[int] | None:
    """A row of the track's figures, which the owner is asked for if these slots need any that we do not know."""
    if set(slots) <= {SOURCED_SLOT}:
        ours: Sequence[int] = getattr(p.pack.tracks, field)
        return ours
    return p.figures(f"tracks.{field}", question)
