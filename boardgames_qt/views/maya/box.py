"""MAYA in My box."""

from boardgames_qt.core.editing.schema import HIDDEN, Label
from boardgames_qt.core.messages import Wording, msg
from boardgames_qt.games.maya.pack import Crop, MayaPack, Site
from boardgames_qt.tabletop.box import Box
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.pictures import line_up
from boardgames_qt.views.maya.art import GOLD, CropTile, Nameplate
from boardgames_qt.views.maya.atlas import JungleAtlas

TIES = {
    "split": msg("Their places pooled and split, rounded down"),
    "split_up": msg("Their places pooled and split, rounded up"),
    "full": msg("The full award, and the next place is skipped"),
    "full_and_second": msg("The full award, and no place is skipped"),
    "lower": msg("The award of the place below"),
    "nothing": msg("No points"),
}
LABELS = {
    "start": Label(msg("The temple that stands at the start"), refers=("sites",)),
    "first_rack": Label(msg("Tiles drawn at the start")),
    "rack_limit": Label(msg("Most tiles on a rack")),
    "draw": Label(msg("Tiles drawn after expanding")),
    "head_start": Label(
        msg("Head start"),
        msg("The points that each player begins with, in turn order."),
        columns=[msg("%n player(s)", n=count) for count in (2, 3, 4)],
    ),
    "outposts": Label(msg("Outposts"), msg("When no city has room, an expansion may found a temple.")),
    "finish_round": Label(msg("Finish the last round"), msg("Otherwise the game ends once someone is out of tiles.")),
    "open_city_percent": Label(msg("Open cities pay (%)"), msg("At the end of the game, rounded down.")),
    "by_size": Label(
        msg("Awards by size"),
        msg("First and second place for 0 face-down tiles, then for 1, and so on, as in 0 0, 4 2, 8 4."),
    ),
    "further": Label(msg("For each further tile"), columns=[msg("First place"), msg("Second place")]),
    "ties": Label(msg("Tied players get"), words=TIES),
    "singles": Label(msg("Tiles with one crop"), msg("In one player's set.")),
    "doubles": Label(msg("Tiles with two crops")),
    "players": Label(msg("Fewest players"), msg("The zone is open with this many players or more.")),
    **dict.fromkeys(("zones", "letter", "rows", "frame", "x", "y", "space"), HIDDEN),
}


def _crop(pack: MayaPack, crop: Crop, words: Wording) -> Look:
    number, counts = pack.crops.items.index(crop), enumerate((crop.singles, crop.doubles), 1)
    return line_up(*((CropTile(crop.id, number, symbols, GOLD, 0), f"×{count}") for symbols, count in counts))


def _site(pack: MayaPack, site: Site, words: Wording) -> Look:
    return Nameplate(words.text(site.name), site.id == pack.figures.start)


BOX = Box[MayaPack](LABELS, {"crops": _crop, "sites": _site}, JungleAtlas())
