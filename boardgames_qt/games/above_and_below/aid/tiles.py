"""The owner's villager tiles. One of the pack's villagers stands for every printed tile with the same faces."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below.lanterns import Faces
from boardgames_qt.games.above_and_below.pack import HAMMER, QUILL, VillagePack, Villager

NO_TOOL = "none"
STARTERS = {HAMMER: msg("Starting hammer"), QUILL: msg("Starting quill"), NO_TOOL: msg("Starting scout")}
KINDS = {HAMMER: msg("Hammer"), QUILL: msg("Quill"), NO_TOOL: msg("Scout")}
NEW_TILES = {HAMMER: msg("With a hammer"), QUILL: msg("With a quill"), NO_TOOL: msg("With no tool")}


class Tile(NamedTuple):
    name: str
    """The pack's villager that has its faces."""
    tool: str

    def __str__(self) -> str:
        return f"{self.name}:{self.tool}"


def tile_of(villager: Villager) -> Tile:
    return Tile(villager.id, villager.tool or NO_TOOL)


def tiles_at(p: Page[VillagePack], key: str) -> list[Tile]:
    """Each is written `name:tool`, or `name` for the tool that the pack gives it."""
    written = (item.partition(":") for item in p.items(key))
    return [
        Tile(name, tool) if tool in KINDS else tile_of(p.pack.villager[name])
        for name, _, tool in written
        if name in p.pack.villager
    ]


def listed(tiles: Iterable[Tile]) -> list[str]:
    return list(map(str, tiles))


def starters(pack: VillagePack) -> list[Tile]:
    return list(map(tile_of, pack.starters.items[:3]))


def label(pack: VillagePack, tile: Tile) -> Message:
    villager = pack.villager[tile.name]
    if villager in pack.starters.items:
        return STARTERS[tile.tool]
    if villager in pack.specials.items:
        return msg("{name}", name=tile.name)
    if not _is_read(pack, villager):
        return msg("New tile")
    faces = tuple(f"{lowest}+: {count}" for lowest, count in villager.faces)
    return msg("{kind} ({faces})", kind=KINDS[tile.tool], faces=faces)


def read_faces(p: Page[VillagePack], tiles: Iterable[Tile]) -> list[Faces] | None:
    """None while the owner is being asked about one of them."""
    faces = []
    for tile in tiles:
        question = msg(
            "{tile}: type each die on the tile, then its lanterns. For 1 lantern on a 1 and 2 on a 3, type 1 1 3 2.",
            tile=label(p.pack, tile),
        )
        if (printed := p.figure_rows(_path(p.pack, p.pack.villager[tile.name]), question)) is None:
            return None
        faces.append(tuple((lowest, count) for lowest, count in printed))
    return faces


def known(pack: VillagePack) -> dict[Message, Tile]:
    """The ordinary tiles that have been read, by their labels."""
    return _labelled(pack, (tile_of(each) for each in pack.villagers.items if _is_read(pack, each)))


def others(pack: VillagePack, taken: Collection[Tile]) -> dict[Message, Tile]:
    """A tile not yet read with each tool, and the special villagers whom nobody has `taken`."""
    in_play, read = {tile.name for tile in taken}, known(pack)
    spare = [tile_of(each) for each in pack.villagers.items if not _is_read(pack, each) and each.id not in in_play]
    found = {}
    for tool, text in NEW_TILES.items():
        alike = [tile for tile in spare if tile.tool == tool]
        if spare:
            found[text] = Tile((alike or spare)[0].name, tool)
        if not alike:  # Further tiles with this tool have had to borrow another tool's villager.
            found |= _labelled(pack, (Tile(tile.name, tool) for tile in read.values()))
    found |= _labelled(pack, (tile_of(each) for each in pack.specials.items if each.id not in in_play))
    return {text: tile for text, tile in found.items() if text not in read}


def _labelled(pack: VillagePack, tiles: Iterable[Tile]) -> dict[Message, Tile]:
    return {label(pack, tile): tile for tile in tiles}


def _is_read(pack: VillagePack, villager: Villager) -> bool:
    return is_printed(pack, _path(pack, villager))


def _path(pack: VillagePack, villager: Villager) -> str:
    if villager in pack.starters.items:
        alike = (each.id for each in pack.starters.items if each.tool == villager.tool)
        return f"starters.items.{','.join(alike)}.faces"
    return f"{'specials' if villager in pack.specials.items else 'villagers'}.items.{villager.id}.faces"
