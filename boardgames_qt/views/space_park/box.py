"""Space Park in My box."""

from boardgames_qt.core.editing.schema import Label
from boardgames_qt.core.messages import Wording, msg
from boardgames_qt.games.space_park.descriptions import TYPE_NAMES
from boardgames_qt.games.space_park.pack import Badge, Destination, SpaceParkPack
from boardgames_qt.tabletop.box import Box
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.views.space_park.badge_pieces import printed
from boardgames_qt.views.space_park.park_pieces import TOKEN_NAMES, poster
from boardgames_qt.views.space_park.world import SITES

PLACES = ("destinations",)
ACTIONS = {
    "gather": msg("Gain crystals"),
    "fuse": msg("Pay crystals for XP"),
    "draw": msg("Take a badge"),
    "control": msg("Control Scout"),
    "complete": msg("Complete a badge"),
}
LABELS = {
    "sun": Label(msg("Sun")),
    "moon": Label(msg("Moon")),
    "sea": Label(msg("Sea")),
    "passes": Label(msg("Passes")),
    **{
        f"Figures.{kind}": Label(name) for kind, name in zip(("sun", "moon", "sea", "passes"), TOKEN_NAMES, strict=True)
    },
    "start": Label(msg("Each player begins with")),
    "display": Label(msg("Face-up badges")),
    "target": Label(msg("XP that end the game")),
    "rockets": Label(msg("The rockets begin at"), refers=PLACES),
    "scout": Label(msg("Scout begins at"), refers=PLACES),
    "action": Label(msg("Action"), words=ACTIONS),
    "Destination.cost": Label(msg("Cost"), when=lambda place: place["action"] == "fuse"),
    "Destination.points": Label(msg("XP"), when=lambda place: place["action"] == "fuse"),
    "Destination.gain": Label(msg("Gain"), when=lambda place: place["action"] in ("gather", "control")),
    "type": Label(msg("Type"), words=TYPE_NAMES),
    "cost": Label(msg("Cost")),
    "points": Label(msg("XP")),
    "gain": Label(msg("Gain at once"), msg("A badge has at most one of this and the two abilities below.")),
    "discount": Label(msg("Discount")),
    "off": Label(msg("Costs less")),
    "per_type": Label(msg("+1 XP for each"), words=TYPE_NAMES),
    "idle_rounds": Label(msg("Rounds without XP that end the game")),
    "haunts": Label(msg("Where each type sends Scout when you play alone"), words=TYPE_NAMES, refers=PLACES),
}


def _destination(pack: SpaceParkPack, place: Destination, words: Wording) -> Look:
    return poster(place, SITES[1], words, solo=False)


def _badge(pack: SpaceParkPack, badge: Badge, words: Wording) -> Look:
    return printed(badge, words)


BOX = Box[SpaceParkPack](LABELS, {"destinations": _destination, "badges": _badge})
