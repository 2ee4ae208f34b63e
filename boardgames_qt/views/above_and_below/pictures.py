"""The pictures in Above and Below's rulebook."""

from dataclasses import replace

from boardgames_qt.games.above_and_below.lanterns import lanterns
from boardgames_qt.games.above_and_below.pack import CIDER, HOUSE, KEY, OUTPOST, POTION, STAR
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.figures import Die
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.pictures import Arrow, cut_out, gallery, line_up, several, sign
from boardgames_qt.views.above_and_below import keys
from boardgames_qt.views.above_and_below.board import ValleyBoard
from boardgames_qt.views.above_and_below.glyphs import Token
from boardgames_qt.views.above_and_below.portraits import Tile
from boardgames_qt.views.above_and_below.village_pieces import offers

Scene = Table[Valley]
GOODS = ("fruit", "mushroom", "fish", "rope", "pot", "paper", "ore", "amethyst")
SPECIALS = ("liquid_woman", "glogo", "cave_cat", "metal_man")


def goods(table: Scene) -> Look:
    return line_up(*((Token(name), table.words.name(name)) for name in GOODS), scale=1.3)


def villagers(table: Scene) -> Look:
    s = table.view
    return line_up(*(Tile(s.pack.villager[name], title=table.words.name(name)) for name in s.ready[0]), scale=1.5)


def rolling(table: Scene) -> Look:
    villager, roll = table.view.pack.villager["finn"], 5
    earned = several([Token("lantern")] * lanterns(villager.faces, roll), 34)
    return line_up(Tile(villager), sign("+"), Die(roll), Arrow(), earned, scale=1.3)


def buildings(table: Scene) -> Look:
    words, looks = table.words, {piece.key: piece.look for piece in offers(table)}
    kinds = {
        HOUSE: words.tr("Houses"),
        OUTPOST: words.tr("Outposts"),
        KEY: words.tr("Key houses"),
        STAR: words.tr("Star houses"),
    }
    return line_up(*((looks[table.view.rows[kind][0]], title) for kind, title in kinds.items()), scale=1.1)


def recruits(table: Scene) -> Look:
    s = table.view
    return cut_out(ValleyBoard(), table, *s.recruits, "price:0", margin=6, scale=1.2)


def track(table: Scene) -> Look:
    s = table.view.copy()
    s.track[0] = (("fruit", 1), ("rope", 1), ("fish", 3))
    return cut_out(ValleyBoard(), replace(table, view=s), keys.TRACK, f"{keys.TRACK}:label", margin=3)


def rest(table: Scene) -> Look:
    words, villager = table.words, table.view.pack.villager["finn"]
    potion, cider = (several([Token("bed"), Token(drink)], 40, 0.8) for drink in (POTION, CIDER))
    return line_up(
        (Tile(villager, "injured"), words.tr("Injured")),
        potion,
        Arrow(),
        (Tile(villager, "exhausted"), words.tr("Exhausted")),
        cider,
        Arrow(),
        (Tile(villager), words.tr("Ready")),
        scale=1.15,
    )


def specials(table: Scene) -> Look:
    return line_up(*((Tile(table.view.pack.villager[name]), table.words.name(name)) for name in SPECIALS), scale=1.3)


PICTURES = gallery(ValleyBoard(), goods, villagers, rolling, buildings, recruits, track, rest, specials)
