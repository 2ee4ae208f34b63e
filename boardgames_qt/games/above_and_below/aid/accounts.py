"""The score sheet, which starts with all that the villages know."""

from collections.abc import Sequence

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.sheet import Count, conclude, is_recorded
from boardgames_qt.core.aid.walker import round_now, to_round
from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Result
from boardgames_qt.games.above_and_below import sums
from boardgames_qt.games.above_and_below.aid import tracks
from boardgames_qt.games.above_and_below.aid.deeds import MOST
from boardgames_qt.games.above_and_below.aid.prefilled import Prefilled
from boardgames_qt.games.above_and_below.aid.village import SLOT, Village, villages
from boardgames_qt.games.above_and_below.pack import CAVE, CIDER, POTION, VILLAGER, VillagePack
from boardgames_qt.games.above_and_below.scoring import CATEGORIES, rank

UNFOLLOWED = {
    CIDER: msg("Cider left"),
    POTION: msg("Potions left"),
    CAVE: msg("Cave cards"),
    VILLAGER: msg("Villagers"),
}
"""What a card may count that no village keeps for certain."""


def score(p: Page[VillagePack]) -> None:
    kept, rows, figures = villages(p), Prefilled(p), p.pack.figures
    followed = any(village.built for village in kept)
    on_track = _score_tracks(p, kept)
    if on_track is not None:
        p.note(msg("Count reputation in spaces from the torch, with a minus sign towards the surface."))
    p.new_column()
    counted = [len(village.buildings) if village.built else None for village in kept]
    buildings = rows.row("score.buildings", CATEGORIES[1], 1, MOST, counted)
    cubes = [village.deeds.reputation if village.deeds.followed else None for village in kept]
    steps = rows.row("score.reputation", msg("Reputation (torch = 0)"), -MOST, MOST, cubes)
    worth = tracks.reputation(p) if followed or any(village.deeds.followed for village in kept) else None
    earned = [worth(each) if worth else None for each in steps]
    spaces = rows.row("score.space", msg("Points on that space"), -MOST, MOST, earned)
    bonuses = rows.row("score.bonuses", CATEGORIES[4], 0, 999, _bonuses(rows, kept))
    if on_track is None or not (followed or _is_typed_in(p, kept)):
        p.note(msg("The starting house is a building, but an empty cave is not."))
        p.note(msg("Bonuses count goods on the track, in hand and on sale, but not those still on buildings."))
        return
    awards = sums.reputation_awards(steps, figures.reputation_awards, figures.two_player_award)
    p.by_seat(CATEGORIES[2], awards)
    points = list(zip(on_track, buildings, awards, spaces, bonuses, strict=True))

    def judge(coins: Sequence[int], villagers: Sequence[int]) -> Result:
        return rank(points, list(zip(coins, villagers, buildings, strict=True)))

    if followed and round_now(p) < figures.rounds and not is_recorded(p):
        p.running = judge([0] * p.players, [0] * p.players)
        p.by_seat(msg("Points so far"), p.running.scores, strong=True)
        p.buttons(Act(msg("The last round is over"), to_round(figures.rounds), primary=True))
    else:
        conclude(p, judge, Count("score.coins", msg("Coins")), Count("score.villagers", msg("Villagers")))
    rows.offer_reset()


def _is_typed_in(p: Page[VillagePack], kept: Sequence[Village]) -> bool:
    """Goods that a story put on the track do not begin the sheet: alone, they would give false totals."""
    placed = {
        f"{SLOT}.{number}.{village.seat}"
        for village in kept
        for number, slot in enumerate(village.track, 1)
        if slot.good
    }
    return bool(p.cleared("score.").keys() - placed)


def _score_tracks(p: Page[VillagePack], kept: Sequence[Village]) -> list[int] | None:
    p.heading(msg("Goods on the advancement track"))
    for slot in range(1, len(p.pack.goods.items) + 1):
        p.per_seat(f"{SLOT}.{slot}", msg("Slot {number}", number=slot), 0, MOST, optional=True)
    if not (by_slot := tracks.slot_points(p, kept)):
        return None
    points = [sums.track_points([slot.goods for slot in village.track], by_slot) for village in kept]
    p.by_seat(msg("Points"), points)
    return points


def _bonuses(rows: Prefilled, kept: Sequence[Village]) -> list[int | None]:
    """What is UNFOLLOWED has a row only if somebody's card counts them."""
    owned: dict[str, Sequence[int]] = {}
    for thing, label in UNFOLLOWED.items():
        if asked := [village.seat for village in kept if any(thing in card.per for card in village.built)]:
            known = [village.count(thing) if _keeps(village, thing) else None for village in kept]
            owned[thing] = rows.row(f"score.owned.{thing}", label, 0, MOST, known, only=asked)

    def bonus(village: Village) -> int | None:
        def count(thing: str) -> int:
            return owned[thing][village.seat] if thing in owned else village.count(thing)

        # Slots whose counts were only typed do not say which goods they hold.
        unnamed = any(slot.goods and not slot.good for slot in village.track)
        goods = {good.id for good in village.pack.goods.items}
        if not village.built or (unnamed and any(goods.intersection(card.per) for card in village.built)):
            return None
        return sum(sums.card_bonus(card.points, card.each, sum(map(count, card.per))) for card in village.buildings)

    return list(map(bonus, kept))


def _keeps(village: Village, thing: str) -> bool:
    return bool({CAVE: village.deeds.stories, VILLAGER: village.recruits}.get(thing))
