"""The engine's fast model, held to the rules."""

from typing import get_args

import pytest
from msgspec.structs import replace

from boardgames_qt.games.maya.advice.encoding import Encoding
from boardgames_qt.games.maya.pack import Crop
from boardgames_qt.games.maya.scoring import Ties
from tests.support.contest import follow
from tests.support.maya import PACK, with_rulings

VERBS = {"plant", "sow", "add", "done", "expand", "spend", "top", "draw"}


def with_crops(count, singles, doubles):
    items = tuple(Crop(id=f"crop{name}", name=name, singles=singles, doubles=doubles) for name in "abcdef"[:count])
    return replace(PACK, crops=replace(PACK.crops, items=items))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_follows_the_rules(players):
    assert set().union(*(follow("maya", players, seed, wild=0.5 + seed / 2) for seed in range(2))) >= VERBS


def test_it_follows_them_as_plain_python():
    follow("maya", 2, 0, wild=1, native=False)


@pytest.mark.parametrize("ties", get_args(Ties))
def test_it_follows_each_ruling_on_ties(ties):
    pack = replace(PACK, awards=replace(PACK.awards, ties=ties, by_size=((5, 2), (7, 4)), further=(3, 2)))
    follow("maya", 4, len(ties), pack=pack, wild=1)


def test_it_follows_a_game_that_fills_the_map():
    assert "rest" in follow("maya", 2, 0, pack=with_crops(6, 10, 5), wild=1)


@pytest.mark.parametrize(
    "pack",
    [
        with_rulings(outposts=False, finish_round=False, open_city_percent=33),
        replace(PACK, figures=replace(PACK.figures, first_rack=1, rack_limit=1)),
        replace(with_crops(1, 20, 9), figures=replace(PACK.figures, first_rack=7, draw=7)),
    ],
    ids=["other rulings", "a rack of one", "one crop"],
)
def test_it_follows_an_odd_pack(pack):
    follow("maya", 3, 1, pack=pack, wild=0.8)


def test_a_pack_can_be_too_large():
    wide = replace(PACK, map=replace(PACK.map, rows=tuple(f"{row} r r" for row in PACK.map.rows)))
    assert [Encoding(wide, players).fits() for players in (3, 4)] == [True, False]
    assert not Encoding(with_crops(4, 20, 20), 2).fits()
