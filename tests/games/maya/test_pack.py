import re

import pytest

import boardgames_qt as bg
from boardgames_qt.core.errors import PackError
from tests.benchmarks.maya_balance import play
from tests.support.maya import GAME
from tests.support.packs import retyped_pack


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ('start = "tikal"', 'start = "atlantis"', "figures.start"),
        ('start = "tikal"', 'start = "uxmal"', "figures.start"),
        ("rack_limit = 7", "rack_limit = 4", "figures.first_rack"),
        ("draw = 3", "draw = 0", "figures.draw"),
        ("singles = 6, doubles = 2", "singles = 1, doubles = 0", "crops.items"),
        ("further = [4, 2]", "further = [2, 4]", "awards.further"),
        ("[0, 0]", "[0, 1]", "awards.by_size[0]"),
        ('ties = "split"', 'ties = "duel"', "awards.ties"),
        ('letter = "y"', 'letter = "g"', "map.zones[2].letter"),
        ('"       g g', '"       x g', "map.rows[0]"),
        ('"      r g', '"     r  g', "map.rows[1]"),
        ('"b", players = 2', '"b", players = 2 }, { letter = "z", players = 5', "map.zones[1].players"),
        ("players = 2", "players = 3", "map.rows"),
        ('space = "e9"', 'space = "z9"', "sites.items[1].space"),
        ('space = "e9"', 'space = "h9"', "sites.items[1].space"),
    ],
)
def test_a_wrong_pack_is_refused_with_its_field(old, new, field):
    with pytest.raises(PackError, match=f"^{re.escape(field)}: "):
        retyped_pack(GAME, (old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [("singles = 6", "singles = 20"), ("first_rack = 5\nrack_limit = 7", "first_rack = 1\nrack_limit = 1")],
    ids=["more tiles than spaces", "a rack of one"],
)
def test_an_odd_pack_still_plays_to_the_end(old, new):
    s, _ = play(retyped_pack(GAME, (old, new)), [bg.GAMES["maya"].engine.bots["normal"]] * 2, 1)
    assert s.result().winners
