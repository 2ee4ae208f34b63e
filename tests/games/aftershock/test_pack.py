"""A wrong pack is refused with its field; an unusual one plays."""

import re
from random import Random

import pytest

from boardgames_qt.core.errors import PackError
from tests.support.aftershock import GAME
from tests.support.packs import retyped_pack
from tests.support.playing import random_move


@pytest.mark.parametrize(
    ("pattern", "new", "field"),
    [
        ('"san_jose"', '"most_bridges"', "areas.items[8].id"),
        (r"awards = \[9, 4\]", "awards = [4, 9]", "areas.items[4].awards"),
        (r"bridge_awards = \[6", "bridge_awards = [1", "supplies.bridge_awards"),
        (r"die = \[.*\]", "die = []", "supplies.die"),
        ('"fremont_2"', '"fremont_1"', "cards.items[13].id"),
        ('area = "fremont"', 'area = "venice"', "cards.items[12].area"),
        ("meeples = 1, ", "", "cards.items[0]"),
        ('kind = "influence"', 'kind = "influence", bonus = 1', "cards.items[31].bonus"),
        ("copies = 8", "copies = 4", "cards.items"),
        (r'.*kind = "area".*\n', "", "cards.items"),
        (r"players = \[4, 5\]", "players = [4]", "layouts.items"),
        (r'\n    "san_rafael", "oakland"', '\n    "oakland", "oakland"', "layouts.items[0].areas"),
        (r'\["san_rafael", "oakland"\]', '["san_rafael", "richmond"]', "layouts.items[0].spans[1].ends"),
        (r'\["san_rafael", "oakland"\]', '["san_francisco", "san_rafael"]', "layouts.items[0].spans[1].ends"),
        ("bridge_pieces = 8", "bridge_pieces = 2", "layouts.items[0].spans[0].sections"),
    ],
)
def test_a_wrong_pack_is_refused_with_its_field(pattern, new, field):
    with pytest.raises(PackError, match=f"^{re.escape(field)}: "):
        retyped_pack(GAME, (re.compile(pattern), new))


@pytest.mark.parametrize(
    ("pattern", "new"),
    [
        ("money = 15", "money = 0"),
        ("hand = 8", "hand = 1"),
        (r"    \{ ends.*\n", ""),
        (r"die = \[.*\]", "die = [0, 9]"),
    ],
)
def test_an_unusual_pack_plays_to_the_end_with_either_bot(pattern, new):
    s, rng = GAME.start(3, pack=retyped_pack(GAME, (re.compile(pattern), new))), Random(0)
    while s.actor is not None:
        s.apply(GAME.engine.bots["normal"](s.seen_by(0), 0, s.moves(), rng) if s.actor == 0 else random_move(s, rng))
    assert len(s.result().winners) == 1
