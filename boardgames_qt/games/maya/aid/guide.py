"""The checklist, the turn and the reference. They state only what is known of the printed game."""

from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import Phase, Walk
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.maya.aid.turns import title
from boardgames_qt.games.maya.pack import MayaPack

ZONES = 4
"""The printed board has one in play for each player."""


def checklist(p: Page[MayaPack]) -> list[Message]:
    figures, closed = p.pack.figures, ZONES - p.players
    return [
        msg("Close off %n zone(s) of the board with the border tiles. Blue always stays open.", n=closed)
        if closed
        else msg("Lay out the board with all four zones open."),
        msg("Build the temple of {site}, and keep the other temples and their tiles at hand.", site=figures.start),
        msg("Give each player a rack, a score marker and the crop tiles of one colour."),
        msg("Shuffle your own tiles into a face-down stack."),
        msg("Draw %n tile(s) onto your rack, and keep them secret.", n=figures.first_rack),
    ]


def walk(p: Page[MayaPack], number: int) -> Walk:
    figures = p.pack.figures
    acting = (
        msg("Plant: lay tiles of one crop face up, joined to each other and beside any tile. You draw nothing."),
        msg("Score the crops, not the tiles, in your own connected group of that crop."),
        msg("Nothing is planted on a temple site. Planting beside one founds its temple."),
        msg(
            "Or expand: lay one tile face down beside a city, then draw {draw}. A rack holds at most {limit}.",
            draw=figures.draw,
            limit=figures.rack_limit,
        ),
    )
    scoring = (
        msg("A city is scored when no empty space touches it. The edge of the board counts as filled."),
        msg("Count each player's crops beside it, of every kind. One tile can count for two cities."),
        msg("Only first and second place score, and a lone temple pays nothing."),
        msg("The end of the game comes when someone has used all of their tiles."),
    )
    phases = [Phase(msg("Plant or expand"), acting, "leader"), Phase(msg("Score enclosed cities"), scoring, "leader")]
    return Walk(title(p, number), phases, shift=1)


def cards(pack: MayaPack) -> dict[str, Message]:
    crop = msg("A crop. A tile shows one or two, and each counts both for planting and beside a city.")
    site = msg("A temple site. Planting beside it founds its temple.")
    return {
        **{each.id: crop for each in pack.crops.items},
        **{each.id: site for each in pack.sites.items},
        pack.figures.start: msg("The only temple that stands at the start."),
    }
