"""The point counters, and the score sheet that ends them."""

from collections.abc import Sequence
from functools import partial

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.page import FIRST, Page
from boardgames_qt.core.aid.sheet import Count, Question, conclude
from boardgames_qt.core.messages import msg
from boardgames_qt.core.rankings import decide
from boardgames_qt.core.results import Row
from boardgames_qt.games.space_park.pack import SpaceParkPack
from boardgames_qt.games.space_park.scoring import (
    CATEGORIES,
    final_result,
    is_last_round,
    place_in_round,
    score_rows,
    solo_result,
    still_to_play,
)

XP, CRYSTALS = "xp", "crystals"
CATEGORY_KEYS = ("score.badges", "score.abilities", "score.fused")
POINTS = msg("Explore Points (XP)")
WHO_IS_FIRST = msg("Who has the first player marker?")
MOST = 199
GAINS = range(1, 9)


def counters(p: Page[SpaceParkPack]) -> list[int]:
    return [p.value(f"{XP}.{seat}", 0, MOST) for seat in p.seats]


def count_points(p: Page[SpaceParkPack]) -> None:
    points = p.per_seat(XP, POINTS, 0, MOST, steppers=True)
    for seat in p.seats:
        gains = (Act(f"+{gain}", {f"{XP}.{seat}": min(MOST, points[seat] + gain)}) for gain in GAINS)
        p.heading(msg("{seat}: {points} XP", seat=seat, points=points[seat]))
        p.buttons(*gains)
    target = p.pack.figures.target
    if not is_last_round(points, target):
        p.answer(msg("{count} XP to go until {target}", count=target - max(points), target=target))
    elif p.players == 1:
        p.answer(msg("You reached {target} XP before the deck ran out.", target=target))
    else:
        _announce_last_round(p, [seat for seat in p.seats if points[seat] >= target])


def _announce_last_round(p: Page[SpaceParkPack], reached: Sequence[int]) -> None:
    """XP is only gained on one's own turn, so the round has got at least as far as the latest of these seats."""
    if p.word(FIRST, p.seats, None) is None:
        p.answer(msg("Last round!"))
        p.seat(FIRST, WHO_IS_FIRST, default=-1)
        return
    latest = max(reached, key=lambda seat: place_in_round(seat, p.first, p.players))
    if waiting := still_to_play(latest, p.first, p.players):
        p.answer(msg("Last round! Still to play after {seat}: {seats}", seat=latest, seats=waiting))
    else:
        p.answer(msg("The game ends with {seat}'s turn. On to the score sheet.", seat=latest))


def score(p: Page[SpaceParkPack]) -> None:
    ways = {"total": msg("Totals from the counters"), "parts": msg("Count by category")}
    recounted = any(p.cleared(key) for key in CATEGORY_KEYS)
    rows: Sequence[Row]
    if p.choice("sheet", None, ways, "total" if any(counters(p)) and not recounted else "parts") == "total":
        rows = [Row(POINTS, p.per_seat(XP, POINTS, 0, MOST))]
    else:
        rows = score_rows(
            *(p.per_seat(key, label, 0, MOST) for key, label in zip(CATEGORY_KEYS, CATEGORIES, strict=True))
        )
        p.note(msg("A Forbidden badge counts as every type. Leave out XP tokens that only mark an ability."))
    totals, target = decide(rows).scores, p.pack.figures.target
    if p.players == 1:
        conclude(p, partial(solo_result, rows, target))
        return
    crystals = Count(CRYSTALS, msg("Crystals left, of all colours, but not passes"))
    conclude(p, partial(final_result, rows), crystals, Question(FIRST, WHO_IS_FIRST, p.seat_names))
    if any(totals) and not is_last_round(totals, target):
        p.warning(msg("Nobody has reached {target} XP yet.", target=target))
