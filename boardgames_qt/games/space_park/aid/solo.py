"""Scout's turns in the solo game.

What has left the deck is a list: the type of each badge that Scout turned over, `draw` for one that the player drew,
and `deck:N` where the count was corrected.
"""

from typing import NamedTuple

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import msg
from boardgames_qt.games.space_park.aid.points import MOST, POINTS, XP, counters
from boardgames_qt.games.space_park.descriptions import SCOUTS_RULE, TYPE_NAMES
from boardgames_qt.games.space_park.pack import MOST_BADGES, BadgeType, SpaceParkPack
from boardgames_qt.games.space_park.scoring import is_last_round
from boardgames_qt.games.space_park.solo import scout_goes_to

SOLO, DRAW, RECOUNT = "solo", "draw", "deck:"
BADGES_IN_BOX = 27
OUR_COMPLETION = msg(
    "The details of the solo game are our completion of a published outline. Where your rulebook differs, follow it."
)


class ScoutsMove(NamedTuple):
    pack: SpaceParkPack
    place: str | None
    """None when the rockets advance instead."""


def deck_at_start(p: Page[SpaceParkPack]) -> int:
    return BADGES_IN_BOX - p.players - p.pack.figures.display


def play_scout(p: Page[SpaceParkPack]) -> None:
    if p.players > 1:
        p.line(msg("This tool plays Scout's turns when you play alone. Choose 1 player to use it."))
        return
    turned, left = _history(p)
    flips = (Act(name, {f"{SOLO}+": kind}) for kind, name in TYPE_NAMES.items())
    p.buttons(*flips, label=msg("After each turn, turn over the top badge and tap its type"))
    move = _say_move(p, turned)
    p.counter(SOLO, msg("Badges left in the deck"), left, 0, MOST_BADGES, RECOUNT)
    p.number(f"{XP}.0", POINTS, 0, MOST)
    clear = [Act(msg("Start again"), {SOLO: None, f"{XP}.0": None})] if p.items(SOLO) else []
    p.buttons(Act(msg("I drew from the deck"), {f"{SOLO}+": DRAW}), *clear)
    if not left and not _has_won(p):
        p.warning(
            msg("The deck is empty. You need {target} XP before Scout's next turn.", target=p.pack.figures.target)
        )
    p.new_column()
    if move:
        p.diagram(move)
    p.note(SCOUTS_RULE)
    p.note(OUR_COMPLETION)


def _history(p: Page[SpaceParkPack]) -> tuple[list[BadgeType], int]:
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


def _has_won(p: Page[SpaceParkPack]) -> bool:
    return is_last_round(counters(p), p.pack.figures.target)


def _say_move(p: Page[SpaceParkPack], turned: list[BadgeType]) -> ScoutsMove | None:
    if _has_won(p):
        p.answer(msg("You reached {target} XP before the deck ran out.", target=p.pack.figures.target))
        return None
    if not turned:
        p.answer(msg("Scout starts at {place}", place=p.pack.figures.scout))
        return ScoutsMove(p.pack, p.pack.figures.scout)
    latest = turned[-1]
    place = scout_goes_to(latest, turned[-2] if len(turned) > 1 else None, p.pack.rulings.haunts)
    if place:
        question = msg("Which destination matches your {type} badges?", type=TYPE_NAMES[latest])
        if not p.ruling(f"rulings.haunts.{latest}", question, {each: each for each in p.pack.destination}):
            return None
    p.answer(msg("Scout blocks {place}", place=place) if place else msg("Move all three rockets one tile clockwise"))
    p.line(msg("Scout's turn {number}: {type}", number=len(turned), type=TYPE_NAMES[latest]))
    return ScoutsMove(p.pack, place)
