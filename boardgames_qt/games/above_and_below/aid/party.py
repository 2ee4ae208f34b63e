"""Who goes exploring. A seat's party stays as it last was, so only a change needs a tap."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import TURN, leader_now
from boardgames_qt.core.messages import msg
from boardgames_qt.games.above_and_below.aid import tiles
from boardgames_qt.games.above_and_below.aid.tiles import Tile
from boardgames_qt.games.above_and_below.aid.village import MOST_REROLLS, Village, tiles_in_play
from boardgames_qt.games.above_and_below.lanterns import Faces, chance
from boardgames_qt.games.above_and_below.pack import HAMMER, VillagePack

PARTY = "party."
"""Every key that lasts for one exploration begins with this."""
EXPLORER, DICE = "party.seat", "party.dice"
MEMBERS, REROLLS = "party.members", "party.rerolls"
"""Who and what is left for this exploration alone. While MEMBERS is set, the seat's usual party is left as it is."""
NOBODY = "nobody"
LARGEST_PARTY = 10


class Party(NamedTuple):
    members: Sequence[Tile]
    faces: Sequence[Faces]
    rerolls: int

    def chance(self, threshold: int, bonus: int, exertions: int = 0) -> Fraction:
        return chance(self.faces, threshold, bonus=bonus, rerolls=self.rerolls, exertions=exertions)


def on_turn(p: Page[VillagePack]) -> int:
    return (leader_now(p) + p.value(TURN, 0, 9999)) % p.players


def explorer(p: Page[VillagePack]) -> int:
    return p.value(EXPLORER, 0, p.players - 1, on_turn(p))


def members(p: Page[VillagePack], seat: int) -> list[Tile]:
    """At first, the two who cannot build."""
    key = _keys(p, seat)[0]
    if not p.items(key):
        return [tile for tile in tiles.starters(p.pack) if tile.tool != HAMMER]
    return tiles.tiles_at(p, key)[:LARGEST_PARTY]


def going_on(p: Page[VillagePack], seat: int) -> Changes:
    """To a sequel, for which the injured and the spent rerolls are taken off."""
    rerolls = p.value(_keys(p, seat)[1], 0, MOST_REROLLS, Village(p, seat).reroll_symbols)
    return {EXPLORER: seat, MEMBERS: tiles.listed(members(p, seat)) or NOBODY, REROLLS: rerolls, DICE: None}


def gather(p: Page[VillagePack], seat: int) -> Party | None:
    """None while nobody is in it, or one of their tiles has not been read."""
    village, going, (key, rerolls_key) = Village(p, seat), members(p, seat), _keys(p, seat)

    def sending(party: list[Tile]) -> Changes:
        return {key: tiles.listed(party[:LARGEST_PARTY]) or NOBODY} | ({DICE: None} if seat == explorer(p) else {})

    acts, seen = [], Counter[Tile]()
    for tile in (*village.villagers, *(Counter(going) - Counter(village.villagers)).elements()):
        seen[tile] += 1
        goes, changed = seen[tile] <= going.count(tile), list(going)
        (changed.remove if goes else changed.append)(tile)
        acts.append(Act(tiles.label(p.pack, tile), sending(changed), lit=goes))
    adding = village.key("joining")
    with p.of_seat(seat):
        someone = Act(msg("Someone new…"), {adding: not p.value(adding)}, lit=bool(p.value(adding)))
        p.buttons(*acts, someone, label=msg("{seat}'s party: tap to change who goes", seat=seat))
        if someone.lit:
            new = tiles.known(p.pack) | tiles.others(p.pack, [*tiles_in_play(p), *going])
            joining = (
                Act(text, {**village.recruiting(tile), **sending([*going, tile]), adding: None})
                for text, tile in new.items()
            )
            p.buttons(*joining, label=msg("Which kind is it?"))
        rerolls = p.number(rerolls_key, msg("Rerolls"), 0, MOST_REROLLS, village.reroll_symbols)
    faces = tiles.read_faces(p, going)
    return Party(going, faces, rerolls) if faces else None


def _keys(p: Page[VillagePack], seat: int) -> tuple[str, str]:
    """Of its members and its rerolls."""
    if seat == explorer(p) and p.items(MEMBERS):
        return MEMBERS, REROLLS
    village = Village(p, seat)
    return village.key("party"), village.key("rerolls")
