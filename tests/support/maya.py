"""MAYA positions in a few lines. Tikal is on h8; round it are h7, g7, g8, h9, i8 and i7."""

from msgspec.structs import replace

import boardgames_qt as bg
from boardgames_qt.core.piles import Pile
from boardgames_qt.games.maya.turn import Turn
from tests.support.positions import past_chance, play

GAME = bg.GAMES["maya"]
PACK = GAME.shipped_pack()


def with_rulings(**rulings):
    return replace(PACK, rulings=replace(PACK.rulings, **rulings))


def position(rack="corn1", fields=(), cities=None, stack=None, players=2, first=0, pack=PACK, scored=""):
    """Seat 0's turn, with no points yet. The others hold two potatoes.

    `fields` has a string for each seat, such as "corn1 h7 g7, pepper2 h9". `cities` maps a site to its face-down tiles.
    """
    s = GAME.start(players, pack=pack)
    s.first = first
    s.racks = [tuple(rack.split())] + [("potato1", "potato1")] * (players - 1)
    if stack is not None:
        s.stacks[0] = Pile.of("stack 0", stack.split())
    for seat, field in enumerate(fields):
        for tile, *spaces in (part.split() for part in field.split(",") if part):
            area = _cover(s, spaces)
            s.owned[seat] |= area
            s.crops[tile[:-1]] |= area
            s.doubles |= area if tile.endswith("2") else 0
    for site, spaces in (cities or {}).items():
        s.built |= pack.site[site]
        s.cities[site] = pack.site[site] | _cover(s, spaces.split())
    s.paid = dict.fromkeys(scored.split(), (0,) * players)
    s.agenda[:] = [Turn(0)]
    s.settle()
    return s


def _cover(s, spaces):
    area = sum(s.pack.space[name] for name in spaces)
    assert area & s.free == area
    s.free &= ~area
    s.built |= area
    return area


def plant(s, tile, spaces):
    """A whole turn of planting."""
    first, *rest = spaces.split()
    return play(s, ",".join([f"plant {first}", f"sow {tile}", *(f"add {tile} {space}" for space in rest), "done"]))


def expand(s, space):
    """A whole turn of expanding, with the rack's first tile."""
    return past_chance(play(s, f"expand {space}, spend {s.racks[s.active][0]}"))


def offered(s, verb):
    """The last word of each legal move with this verb."""
    return {move[-1] for move in s.moves() if move.verb == verb}


def tikal_enclosed(**details):
    return position(fields=["corn1 h7 g7 g8", "corn1 h9 i8 i7"], scored="tikal", **details)
