"""How the race for XP stands: the counters, the target, the solo deck, and the walker's place.

What has left the solo deck is a list: the type of each badge that Scout turned over, `draw` for one that the player
drew, and `deck:N` where the count was corrected.
"""

from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import PHASE, TURN, leader_now, round_now, to_round
from boardgames_qt.core.messages import msg
from boardgames_qt.games.space_park import DIFFICULTY, EXTRA_XP
from boardgames_qt.games.space_park.descriptions import TYPE_NAMES
from boardgames_qt.games.space_park.pack import MOST_BADGES, BadgeType, SpaceParkPack
from boardgames_qt.games.space_park.scoring import is_last_round, place_in_round

XP, SOLO, DRAW, RECOUNT = "xp", "solo", "draw", "deck:"
SCORED_AT = "scored_at"
"""The round and turn to which the latest XP took the walker."""
MOST = 199
BADGES_IN_BOX = 27
OUR_COMPLETION = msg(
    "The details of the solo game are our completion of a published outline. Where your rulebook differs, follow it."
)


def counters(p: Page[SpaceParkPack]) -> list[int]:
    return [p.value(f"{XP}.{seat}", 0, MOST) for seat in p.seats]


def target(p: Page[SpaceParkPack]) -> int:
    difficulty = p.word(DIFFICULTY.key, DIFFICULTY.values, "") if DIFFICULTY.applies(p.players) else ""
    return max(1, p.pack.figures.target + EXTRA_XP.get(difficulty, 0))


def ask_difficulty(p: Page[SpaceParkPack]) -> None:
    p.choice(DIFFICULTY.key, DIFFICULTY.label, DIFFICULTY.values)


def is_reached(p: Page[SpaceParkPack]) -> bool:
    return is_last_round(counters(p), target(p))


def deck_at_start(p: Page[SpaceParkPack]) -> int:
    return BADGES_IN_BOX - p.players - p.pack.figures.display


def solo_deck(p: Page[SpaceParkPack]) -> tuple[list[BadgeType], int]:
    """The types turned over, and the size of the deck."""
    turned: list[BadgeType] = []
    left = deck_at_start(p)
    for item in p.items(SOLO):
        count = item.removeprefix(RECOUNT)
        if item in TYPE_NAMES:
            turned.append(item)
        if item in (*TYPE_NAMES, DRAW):
            left = max(0, left - 1)
        elif item != count and count.isdecimal() and len(count) < 4:
            left = min(int(count), MOST_BADGES)
    return turned, left


def seat_now(p: Page[SpaceParkPack]) -> int:
    return (leader_now(p) + p.value(TURN, 0)) % p.players


def following(p: Page[SpaceParkPack], seat: int) -> Changes:
    """XP is gained only on one's own turn, so it takes the walker on to that seat's.

    It stays where someone has only just passed the turn on from that seat, and never goes beyond the last round.
    """
    number, turn, place = round_now(p), p.value(TURN, 0), place_in_round(seat, leader_now(p), p.players)
    passed_on = (p.whole_numbers(SCORED_AT) or [1, 0]) != [number, turn] and (place + 1) % p.players == turn
    if p.players == 1 or passed_on or (is_reached(p) and (place < turn or p.value(PHASE))):
        return {}
    number += place < turn
    return {**to_round(number), TURN: place or None, SCORED_AT: (number, place)}


def after_scout(p: Page[SpaceParkPack]) -> Changes:
    """A badge turned over ends the round, unless the walker has just been taken past it."""
    ending = len(solo_deck(p)[0]) + 1
    return {} if round_now(p) == ending + 1 else to_round(max(round_now(p), ending) + 1)
