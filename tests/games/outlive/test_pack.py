"""A wrong pack is refused with its field, and an unusual one plays."""

from random import Random

import pytest

from boardgames_qt.core.errors import PackError
from boardgames_qt.games.outlive.advice.bot import normal
from tests.support.outlive import GAME
from tests.support.packs import retyped_pack
from tests.support.playing import random_move


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ('  { id = "west", name = "Blackwood", kind = "city" },\n', "", "locations.items"),
        ('kind = "ship"', 'kind = "city"', "locations.items"),
        (', resource = "wood"', "", r"locations.items\[0\].resource"),
        ('location = "dam"', 'location = "mine"', "limits.items"),
        ("strength = 4", "strength = 3", "slots.items"),
        ("airlock = [2, 5]", "airlock = [1, 2]", "shelter.airlock"),
        ("rooms_dealt = 6", "rooms_dealt = 3", "rooms.items"),
        ('effect = "roam"', 'effect = "teleport"', r"equipment.items\[18\].effect"),
        ('effect = "roam"', 'effect = "nursery"', r"equipment.items\[18\].effect"),
        ('effect = "roam"', 'effect = "find"', r"equipment.items\[18\].at"),
        ("cost = { wood = 3 }, symbol", "cost = { can = 3 }, symbol", r"equipment.items\[4\].cost"),
        ('"dam", "east", "ship", "fair"', '"dam", "dam", "ship", "fair"', r"leaders.items\[0\].starts"),
        ('equipment = "axe"', 'equipment = "spoon"', r"leaders.items\[1\].equipment"),
        ('searches = ["west"', 'searches = ["dam"', r"leaders.items\[6\].searches"),
        ('at = ["fair"], cost', 'at = ["ship"], cost', r"events.items\[2\].at"),
        ('takes = ["supplies"], ', "", r"events.items\[5\]"),
        ('id = "pantry"', 'id = "airlock"', r"rooms.items\[5\].id"),
    ],
)
def test_a_wrong_pack_is_refused_with_its_field(old, new, field):
    with pytest.raises(PackError, match=f"^{field}"):
        retyped_pack(GAME, (old, new))


@pytest.mark.parametrize("seed", range(4))
def test_an_unusual_pack_plays_to_the_end(seed):
    pack = retyped_pack(
        GAME,
        ("heroes = [3, 3, 4, 5]", "heroes = [1, 2, 8, 8]"),
        ("stride = 2", "stride = 1"),
        ("room_cost = 3", "room_cost = 0"),
        ("copies = 6", "copies = 1"),
        ("[6, 8, 10] }", "[0, 1, 12] }"),
        ("[1, 2, 2, 2, 3, 3]", "[9, 9, 9]"),
        ('effect = "roam"', 'effect = "draw"'),
        ('effect = "workshop"', 'effect = "peek"'),
    )
    s, rng = GAME.start(2 + seed % 3, pack=pack), Random(seed)
    components = s.components()
    while s.actor is not None:
        s.apply(normal(s.seen_by(0), 0, s.moves(), rng) if s.actor == 0 else random_move(s, rng))
    assert (s.round, s.components()) == (3, components)
