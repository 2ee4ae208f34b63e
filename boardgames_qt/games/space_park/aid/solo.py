"""The solo game on one page: the player's XP, Scout's turns and the deck."""

from typing import NamedTuple

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import msg
from boardgames_qt.games.space_park.aid.points import offer_gains
from boardgames_qt.games.space_park.aid.race import (
    DRAW,
    MOST,
    OUR_COMPLETION,
    RECOUNT,
    SOLO,
    XP,
    after_scout,
    ask_difficulty,
    is_reached,
    solo_deck,
    target,
)
from boardgames_qt.games.space_park.descriptions import SCOUTS_RULE, TYPE_NAMES
from boardgames_qt.games.space_park.pack import MOST_BADGES, BadgeType, SpaceParkPack
from boardgames_qt.games.space_park.solo import scout_goes_to


class ScoutsMove(NamedTuple):
    pack: SpaceParkPack
    place: str | None
    """None when the rockets advance instead."""


def play_scout(p: Page[SpaceParkPack]) -> None:
    if p.players > 1:
        p.line(msg("This tool plays Scout's turns when you play alone. Choose 1 player to use it."))
        return
    turned, left = solo_deck(p)
    with p.of_seat(0):
        flips = (Act(name, {f"{SOLO}+": kind, **after_scout(p)}) for kind, name in TYPE_NAMES.items())
        p.buttons(*flips, label=msg("After each turn, turn over the top badge and tap its type"))
        offer_gains(p, 0, msg("XP gained on your turn"))
        p.buttons(Act(msg("I drew from the deck"), {f"{SOLO}+": DRAW}))
        p.number(f"{XP}.0", msg("XP, of the {target} needed", target=target(p)), 0, MOST)
        p.counter(SOLO, msg("Badges left in the deck"), left, 0, MOST_BADGES, RECOUNT)
        ask_difficulty(p)
    p.new_column()
    move = _say_move(p, turned)
    if not left and not is_reached(p):
        p.warning(msg("The deck is empty. You need {target} XP before Scout's next turn.", target=target(p)))
    if move:
        p.diagram(move)
    p.note(SCOUTS_RULE)
    p.note(OUR_COMPLETION)


def _say_move(p: Page[SpaceParkPack], turned: list[BadgeType]) -> ScoutsMove | None:
    if is_reached(p):
        p.answer(msg("You reached {target} XP before the deck ran out.", target=target(p)))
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
