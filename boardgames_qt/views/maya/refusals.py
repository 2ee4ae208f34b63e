"""The rule to quote when a drag is refused. It explains; whether a move is legal is already decided."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.maya.expanding import SpendFromRack
from boardgames_qt.games.maya.planting import PlantFirst, PlantMore
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.views.maya import keys


def why_not(s: Maya, piece: str, target: str) -> Message | None:
    kind, *details = piece.split(":")
    if kind == "placed":
        return msg("A tile on the map never moves. Undo takes back your last one.")
    if piece == keys.STACK and s.racks[s.active]:
        return msg("You draw by expanding: drop a tile from your rack beside a city.")
    if kind == "held":
        seat, tile = int(details[0]), details[1]
        if seat != s.active or tile == HIDDEN:
            return msg("This rack is {seat}'s. Click your own panel to see yours.", seat=seat)
        if isinstance(s.step, PlantMore) and s.pack.tile[tile].crop != s.step.crop:
            return msg("You plant one crop a turn, and this turn it is {crop}.", crop=s.step.crop)
        if isinstance(s.step, PlantMore) and not target:
            return msg("There is no empty space beside this turn's tiles.")
    elif piece != keys.STACK:
        return None
    return _about_target(s, target, expanding=piece == keys.STACK)


def _about_target(s: Maya, target: str, *, expanding: bool) -> Message | None:
    step, space = s.step, s.pack.space.get(target)
    if target == "table":
        return msg("Tiles go on the spaces that light up when you lift one.")
    if space is None:
        return None
    if space & s.built:
        return msg("That space is taken.")
    if space & s.pack.site_spaces:
        return msg("That is a temple site. Plant beside it to found the temple.")
    if isinstance(step, PlantMore):
        return msg("Each further tile must touch one planted this turn.")
    if isinstance(step, PlantFirst | SpendFromRack) and step.space:
        return msg("You have already picked {space}. Undo to pick another.", space=step.space.upper())
    if expanding:
        return msg("An expansion must touch one open city, and no other city or temple site.")
    return msg("A tile must touch a tile or a temple that is already on the map.")
