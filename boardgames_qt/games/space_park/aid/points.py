"""The point counters, and the score sheet that ends them."""

from collections.abc import Sequence

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.page import FIRST, Page
from boardgames_qt.core.messages import msg
from boardgames_qt.core.rankings import decide
from boardgames_qt.core.results import Result, Row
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
    if not _first_is_known(p):
        p.answer(msg("Last round!"))
        _ask_first(p)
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
    if not any(totals):
        return
    if p.players == 1:
        p.by_seat(msg("Total"), totals, strong=True)
        p.result(solo_result(rows, target))
        return
    if result := _settle(p, rows):
        p.result(result)
    if not is_last_round(totals, target):
        p.note(msg("Nobody has reached {target} XP yet.", target=target))


def _settle(p: Page[SpaceParkPack], rows: Sequence[Row]) -> Result | None:
    """None until the tie-breaks that matter have been entered."""
    level = decide(rows).winners
    crystals = (0,) * p.players
    if len(level) > 1:
        p.line(msg("{seats} are level on XP. Count their crystals of all colours, but not passes.", seats=level))
        crystals = p.per_seat(CRYSTALS, msg("Crystals left"), 0, MOST)
        if not any(p.items(f"{CRYSTALS}.{seat}") for seat in level):
            return None
        held = [crystals[seat] for seat in level]
        if held.count(max(held)) > 1:
            _ask_first(p)
            if not _first_is_known(p):
                return None
    return final_result(rows, crystals, p.first)


def _first_is_known(p: Page[SpaceParkPack]) -> bool:
    return p.word(FIRST, p.seats, None) is not None


def _ask_first(p: Page[SpaceParkPack]) -> None:
    p.seat(FIRST, msg("Who has the first player marker?"), default=-1)
