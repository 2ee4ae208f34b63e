"""The point counters, and the score sheet that ends them."""

from collections.abc import Sequence
from functools import partial

from boardgames_qt.core.aid.blocks import Act, Buttons
from boardgames_qt.core.aid.page import FIRST, Page
from boardgames_qt.core.aid.sheet import Count, Question, conclude
from boardgames_qt.core.aid.walker import LEADER, round_now, walk_through
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.rankings import decide
from boardgames_qt.core.results import Row
from boardgames_qt.games.space_park.aid.guide import walk
from boardgames_qt.games.space_park.aid.race import MOST, XP, counters, following, is_reached, seat_now, target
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

CRYSTALS = "crystals"
CATEGORY_KEYS = ("score.badges", "score.abilities", "score.fused")
POINTS = msg("Explore Points (XP)")
WHO_IS_FIRST = msg("Who has the first player marker?")
GAINS = range(1, 8)


def count_points(p: Page[SpaceParkPack]) -> None:
    for seat, points in enumerate(counters(p)):
        with p.of_seat(seat):
            p.heading(msg("{seat}: {points} XP", seat=seat, points=points))
            offer_gains(p, seat)
    p.new_column()
    p.answer(_standing(p))
    if p.players > 1:
        _pass_the_turn(p)
        if not _knows_first(p):
            acts = (Act(name, {FIRST: seat, LEADER: None}) for seat, name in p.seat_names.items())
            p.buttons(*acts, label=WHO_IS_FIRST)
    for seat in p.seats:
        with p.of_seat(seat):
            p.number(f"{XP}.{seat}", msg("{seat}'s XP", seat=seat), 0, MOST)


def offer_gains(p: Page[SpaceParkPack], seat: int, label: Message | None = None) -> None:
    points, walking = counters(p)[seat], following(p, seat)
    p.buttons(*(Act(f"+{gain}", {f"{XP}.{seat}": min(MOST, points + gain), **walking}) for gain in GAINS), label=label)


def _knows_first(p: Page[SpaceParkPack]) -> bool:
    return p.word(FIRST, p.seats, None) is not None


def _standing(p: Page[SpaceParkPack]) -> Message:
    """XP is only gained on one's own turn, so the last round has got at least as far as the latest at the target."""
    points, goal = counters(p), target(p)
    if not is_reached(p):
        return msg("{count} XP to go until {target}", count=goal - max(points), target=goal)
    if p.players == 1:
        return msg("You reached {target} XP before the deck ran out.", target=goal)
    if not _knows_first(p):
        return msg("Last round!")
    reached = (seat for seat in p.seats if points[seat] >= goal)
    latest = max(reached, key=lambda seat: place_in_round(seat, p.first, p.players))
    if waiting := still_to_play(latest, p.first, p.players):
        return msg("Last round! Still to play after {seat}: {seats}", seat=latest, seats=waiting)
    return msg("The game ends with {seat}'s turn. On to the score sheet.", seat=latest)


def _pass_the_turn(p: Page[SpaceParkPack]) -> None:
    """With the walker's own button, which is gone once the game is over."""
    walker = p.afresh()
    walk_through(walker, walk)
    acts = (act for block in walker.blocks if isinstance(block, Buttons) for act in block.acts)
    if onward := next((act for act in acts if act.primary), None):
        p.heading(msg("Round {number} · {seat}", number=round_now(p), seat=seat_now(p)))
        with p.of_seat(seat_now(p)):
            p.buttons(Act(msg("Next player"), onward.changes, primary=True))
        p.note(msg("Tapping XP brings the turn to that player. Next player is needed only to count every round."))
    else:
        p.heading(msg("The game is over."))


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
    totals = decide(rows).scores
    if p.players == 1:
        conclude(p, partial(solo_result, rows, target(p)))
        return
    crystals = Count(CRYSTALS, msg("Crystals left, of all colours, but not passes"))
    conclude(p, partial(final_result, rows), crystals, Question(FIRST, WHO_IS_FIRST, p.seat_names))
    if any(totals) and not is_last_round(totals, target(p)):
        p.warning(msg("Nobody has reached {target} XP yet.", target=target(p)))
