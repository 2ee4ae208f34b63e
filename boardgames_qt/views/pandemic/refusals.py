"""The rule to quote when a drag is refused. It explains; whether a move is legal is already decided."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.events import playable
from boardgames_qt.games.pandemic.movement import movable
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.views.pandemic import keys


def why_not(s: Pandemic, piece: str, target: str) -> Message | None:
    kind, _, what = piece.partition(":")
    held = kind in ("card", "chip")
    if not (held or kind in ("pawn", "cube") or piece == keys.SPARE_STATION):
        return None
    if held and what in s.pack.event:
        usable = any(move.card == what for move in playable(s))
        return msg("This event cannot be played just now.") if usable else msg("This event has nothing to act on yet.")
    if not isinstance(s.step, Act):
        return None if s.actions or target else msg("No actions are left this turn.")
    if kind == "cube" and not target:
        return msg("You can only treat the city where your pawn stands.")
    if kind == "pawn" and int(what) not in movable(s):
        return msg("It is {seat}'s turn, and only a Dispatcher moves other pawns.", seat=s.active)
    if kind == "pawn" and target in s.pack.city and target != s.pawns[int(what)]:
        return msg("{city} is too far for %n action(s) with the cards in hand.", city=target, n=s.actions)
    if piece == keys.SPARE_STATION:
        if s.pawns[s.active] in s.stations:
            return msg("Your city already has a station.")
        return msg("A station is built where your pawn stands, with that city's card.")
    return _about_card(s, what, target) if held else None


def _about_card(s: Pandemic, card: str, target: str) -> Message | None:
    kind = target.partition(":")[0]
    if kind in ("seat", "pawn") or card not in s.hands[s.active]:
        return msg(
            "To pass {card}, both pawns must be in that city, or together if the Researcher gives it.", card=card
        )
    if kind == "vial" or target == keys.SUPPLY:
        return msg("A cure takes %n card(s) of an uncured colour, at a research station.", n=s.cure_cost(s.active))
    if target in s.pack.city:
        return msg("This card flies you to {card}, or from {card} to anywhere.", card=card)
    if target == keys.DISCARDS:
        return msg("Cards are only discarded when a hand is over the limit.")
    return None
