"""AfterShock in My box."""

from boardgames_qt.core.editing.schema import HIDDEN, Label
from boardgames_qt.core.messages import Wording, msg
from boardgames_qt.games.aftershock.pack import AfterShockPack, Area, Card
from boardgames_qt.tabletop.box import Box
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.views.aftershock.atlas import BayAtlas, town_of
from boardgames_qt.views.aftershock.faces import Face, effect, title

BY_PLAYERS = [msg("%n player(s)", n=count) for count in (3, 4, 5)]
AREAS = ("areas",)
PLACES = msg("First place, then second, as in 10, 5.")
KINDS = {
    "area": msg("Area card"),
    "bridge": msg("Bridge"),
    "aftershock": msg("Aftershock card"),
    "influence": msg("Influence"),
}
LABELS = {
    "money": Label(msg("Money at the start")),
    "hand": Label(msg("Cards dealt")),
    "rounds": Label(msg("Rounds"), columns=BY_PLAYERS),
    "score_markers": Label(msg("Score markers"), columns=BY_PLAYERS),
    "die": Label(msg("The die"), msg("Every face, with commas between.")),
    "bridge_pieces": Label(msg("Bridge pieces for each player")),
    "bridge_awards": Label(msg("Most Bridges"), PLACES),
    "awards": Label(msg("Awards"), PLACES),
    "markers": Label(msg("Markers needed to score")),
    "x": HIDDEN,
    "y": HIDDEN,
    "players": Label(msg("Player counts"), msg("Each of 3, 4 and 5 needs one layout.")),
    "Layout.areas": Label(msg("Areas, in the order of scoring"), refers=AREAS),
    "spans": HIDDEN,
    "ends": Label(None, refers=AREAS, owned=True),
    "sections": Label(msg("Bridge pieces")),
    "kind": Label(msg("Kind"), words=KINDS),
    "cost": Label(msg("Cost")),
    "area": Label(msg("Area"), refers=AREAS, owned=True, when=lambda card: card["kind"] == "area"),
    "meeples": Label(msg("Meeples"), when=lambda card: card["kind"] == "area"),
    "bonus": Label(msg("Added to the die"), when=lambda card: card["kind"] == "aftershock"),
}


def _area(pack: AfterShockPack, area: Area, words: Wording) -> Look:
    return town_of(area, words)


def _card(pack: AfterShockPack, card: Card, words: Wording) -> Look:
    return Face(title(card, words), words.say(effect(card)), card)


BOX = Box[AfterShockPack](LABELS, {"areas": _area, "cards": _card}, BayAtlas())
