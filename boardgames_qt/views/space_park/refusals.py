"""The rule to quote when a drag is refused. It explains; whether a move is legal is already decided."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.space_park.outpost import Complete
from boardgames_qt.games.space_park.rockets import next_free
from boardgames_qt.games.space_park.scout import SendScout
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.tokens import NOTHING, PASSES, in_words, less
from boardgames_qt.games.space_park.turn import ChooseRocket
from boardgames_qt.views.space_park import keys
from boardgames_qt.views.space_park.prompts import prompt


def why_not(s: SpacePark, piece: str, target: str) -> Message | None:
    kind, *details = piece.split(":")
    if piece == keys.SCOUT:
        if s.solo:
            return msg("Scout moves by itself, after each of your turns.")
        if isinstance(s.step, SendScout):
            return msg("Scout must go to a different destination.")
        return msg("Visit {place} to move Scout.", place=s.pack.arcade)
    if kind == "back" or piece in s.hands[s.active]:
        return _about_badge(s, piece, target)
    if not isinstance(s.step, ChooseRocket):
        return prompt(s) if kind in ("rocket", "token") and isinstance(s.step, Complete | SendScout) else None
    if kind == "rocket":
        return _about_rocket(s, s.rockets[int(details[0])], target)
    if kind == "token":
        if int(details[1]) == PASSES:
            return msg("Drop one of your own passes on the rocket that you want to move.")
        return msg("Crystals are paid for you when you make a visit.")
    if piece in s.display:
        return msg("Visit {place} to take a badge.", place=s.pack.station)
    return None


def _about_rocket(s: SpacePark, place: str, target: str) -> Message:
    if target:
        landing = next_free(s.ring, s.rockets, place)
        return msg("This rocket visits {place}, then flies on to {landing}.", place=place, landing=landing)
    if s.solo and place == s.scout:
        return msg("You cannot visit the destination where Scout stands.")
    if place == s.pack.outpost:
        return msg("To visit {place} you need a badge that you can pay for.", place=place)
    return msg("To visit {place} you need {cost}.", place=place, cost=in_words(s.pack.destination[place].cost.tokens))


def _about_badge(s: SpacePark, piece: str, target: str) -> Message:
    outpost = s.pack.outpost
    if target or not isinstance(s.step, ChooseRocket | Complete):
        return msg("Badges are completed by visiting {place}.", place=outpost)
    if piece in s.pack.badge and (missing := less(s.price(s.active, piece), s.stock[s.active])) != NOTHING:
        return msg("Still needed: {goods}", goods=in_words(missing))
    if outpost not in s.rockets:
        return msg("No rocket is at {place}.", place=outpost)
    if s.solo and s.scout == outpost:
        return msg("You cannot visit the destination where Scout stands.")
    return msg("Only a badge of your own that you can pay for can be completed.")
