"""A party of the owner's own tiles, its exact odds, and its dice.

The party is a list of the pack's villagers, each standing for any printed tile with the same faces.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.tools import roll
from boardgames_qt.core.messages import Message, msg, percent
from boardgames_qt.games.above_and_below.lanterns import SIDES, Faces, chance, lanterns
from boardgames_qt.games.above_and_below.pack import HAMMER, QUILL, VillagePack

PARTY = "party."
"""Every key that lasts for one exploration begins with this."""
MEMBERS, ADDING, DICE = "party.members", "party.adding", "party.dice"
LARGEST_PARTY, MOST_REROLLS, HIGHEST_THRESHOLD = 10, 7, 20
USUAL_THRESHOLDS = range(2, 9)
STARTERS = {HAMMER: msg("Starting hammer"), QUILL: msg("Starting quill"), None: msg("Starting scout")}
NEW_TILES = {HAMMER: msg("With a hammer"), QUILL: msg("With a quill"), None: msg("With no tool")}


class Party(NamedTuple):
    faces: Sequence[Faces]
    rerolls: int

    def chance(self, threshold: int, bonus: int, exertions: int = 0) -> Fraction:
        return chance(self.faces, threshold, bonus=bonus, rerolls=self.rerolls, exertions=exertions)


class Tile(NamedTuple):
    path: str
    """Where the pack keeps its faces."""
    label: Message


def odds(p: Page[VillagePack]) -> None:
    party = gather(p)
    bonus = p.number("party.bonus", msg("Extra lanterns from the story"), 0, HIGHEST_THRESHOLD) if party else 0
    p.new_column()
    if party:
        _chances(p, party, bonus)
    else:
        p.note(msg("Enter a party to see its exact chance of each threshold."))
    dice = roll(p, DICE, SIDES, len(party.faces) if party else 1)
    if party and len(dice) == len(party.faces):
        rolled = tuple(lanterns(faces, die) for faces, die in zip(party.faces, dice, strict=True))
        p.line(msg("In the party's order: {each}. Lanterns: {total}.", each=rolled, total=sum(rolled) + bonus))


def _chances(p: Page[VillagePack], party: Party, bonus: int) -> None:
    needs = p.number("threshold", msg("Threshold"), 1, HIGHEST_THRESHOLD, default=3)
    exact, size = party.chance(needs, bonus), len(party.faces)
    p.answer(msg("{odds} unhurt", odds=percent(exact, 1)))
    p.note(msg("Exactly {odds}, with rerolls used best.", odds=str(exact)))
    exertions = sorted({0, 1, min(2, size), size})
    p.rows(
        [msg("Threshold"), *(msg("%n exert(s|)", n=count) if count else msg("Unhurt") for count in exertions)],
        (
            [threshold, *(percent(party.chance(threshold, bonus, count), 1) for count in exertions)]
            for threshold in sorted({*USUAL_THRESHOLDS, needs})
        ),
    )


def gather(p: Page[VillagePack]) -> Party | None:
    """None until somebody is in it and all of their tiles have been read."""
    tiles = _tiles(p.pack)
    members = [name for name in p.items(MEMBERS) if name in tiles][:LARGEST_PARTY]
    if len(members) < LARGEST_PARTY:
        _offer_tiles(p, tiles, members)
    if not members:
        return None
    leaving = (
        Act(msg("× {tile}", tile=tiles[name].label), {MEMBERS: members[:at] + members[at + 1 :], DICE: None})
        for at, name in enumerate(members)
    )
    p.buttons(*leaving, Act(msg("Clear"), p.cleared(PARTY)), label=msg("The party"))
    faces = []
    for name in members:
        question = msg(
            "{tile}: type each die on the tile, then its lanterns. For 1 lantern on a 1 and 2 on a 3, type 1 1 3 2.",
            tile=tiles[name].label,
        )
        if (printed := p.figure_rows(tiles[name].path, question)) is None:
            return None
        faces.append(tuple((lowest, count) for lowest, count in printed))
    return Party(faces, p.number("party.rerolls", msg("Rerolls"), 0, MOST_REROLLS))


def _tiles(pack: VillagePack) -> dict[str, Tile]:
    tiles = {}
    for tool, label in STARTERS.items():
        if alike := [each.id for each in pack.starters.items if each.tool == tool]:
            tiles[alike[0]] = Tile(f"starters.items.{','.join(alike)}.faces", label)
    for each in pack.villagers.items:
        path = f"villagers.items.{each.id}.faces"
        faces = tuple(f"{lowest}+: {count}" for lowest, count in each.faces)
        tiles[each.id] = Tile(path, msg("{name}", name=faces) if is_printed(pack, path) else msg("New tile"))
    for each in pack.specials.items:
        tiles[each.id] = Tile(f"specials.items.{each.id}.faces", msg("{name}", name=each.id))
    return tiles


def _offer_tiles(p: Page[VillagePack], tiles: dict[str, Tile], members: list[str]) -> None:
    """The starting villagers and every tile that has been read, and on request one that has not."""

    def joining(name: str, label: Message) -> Act:
        return Act(label, {MEMBERS: [*members, name], ADDING: None, DICE: None})

    pack, adding = p.pack, bool(p.value(ADDING))
    starters = {each.id for each in pack.starters.items}
    known = {tile.label: name for name, tile in tiles.items() if name in starters or is_printed(pack, tile.path)}
    unread = [pack.villager[name] for name in tiles if name not in members and not is_printed(pack, tiles[name].path)]
    spare = [each for each in unread if each in pack.villagers.items]
    new = [
        joining(next((each for each in spare if each.tool == tool), spare[0]).id, label)
        for tool, label in NEW_TILES.items()
        if spare
    ] + [joining(each.id, tiles[each.id].label) for each in unread if each in pack.specials.items]
    acts = [joining(name, label) for label, name in known.items()]
    acts += [Act(msg("Another tile…"), {ADDING: not adding}, lit=adding)] if new else []
    p.buttons(*acts, label=msg("Tap each villager who goes exploring"))
    if adding and new:
        p.buttons(*new, label=msg("Which kind is it?"))
