"""What the bar says where a decision is made with the mouse."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.space_park.outpost import Complete
from boardgames_qt.games.space_park.scout import SendScout
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.turn import ChooseRocket


def prompt(s: SpacePark) -> Message | None:
    match s.step:
        case ChooseRocket():
            verbs = {move.verb for move in s.moves()}
            if "drift" in verbs:
                return msg("No destination is open to you. Drag a rocket onward.")
            if "travel" in verbs:
                return msg("Drag a rocket onward to visit the place it leaves, or first drag a pass onto a rocket.")
            return msg("Drag a rocket onward to visit the place it leaves, or click a lit poster.")
        case SendScout():
            return msg("Drag Scout to another destination. Every visit there will earn you a bonus.")
        case Complete():
            return msg("Drag the badge you want to complete to {place}.", place=s.pack.outpost)
    return None
