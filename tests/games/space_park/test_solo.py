"""The solo game's difficulties, and what can be told of Scout's next card."""

from fractions import Fraction

import pytest

from boardgames_qt.games.space_park.solo import came_from, prospects
from tests.support.packs import edited_pack
from tests.support.positions import play
from tests.support.space_park import ARCADE, CANYON, FALLS, GAME, PACK, SEAS, WOODS, held, position


@pytest.mark.parametrize(("difficulty", "target"), [(None, 20), ("standard", 20), ("easier", 17), ("harder", 23)])
def test_a_difficulty_sets_the_xp_that_wins(difficulty, target):
    assert GAME.start(1, {"difficulty": difficulty}).target == target
    for fused, won in ((target - 2, False), (target - 1, True)):
        s = position(1, rockets=(FALLS, WOODS, SEAS), stock=[held(sun=1)], fused=[fused], deck=[], target=target)
        play(s, f"visit {FALLS}")
        assert bool(s.outcome.winners) == won


def test_with_company_it_changes_nothing_and_is_not_recorded_as_a_choice():
    assert GAME.start(2, {"difficulty": "harder"}) == GAME.start(2)
    options = GAME.parse_options(2, {"difficulty": "harder"}, PACK)
    assert options == GAME.parse_options(2, options, PACK) == {"first": "random", "difficulty": "random"}
    with pytest.raises(ValueError, match="brutal"):
        GAME.start(2, {"difficulty": "brutal"})


def test_the_easier_game_still_asks_for_a_point_of_a_pack_with_a_low_target():
    pack = edited_pack(GAME, lambda data: data["figures"].update(target=2))
    assert GAME.start(1, {"difficulty": "easier"}, pack=pack).target == 1


def test_scouts_prospects_are_the_odds_of_what_it_then_does():
    deck = ["night_owl", "moon_walker", "sun_chaser", "void_diver", "pearl_diver"]
    s = position(1, deck=deck, discards=("comet_rider",), scout=CANYON)
    fifth = Fraction(1, 5)
    assert [each[1:] for each in prospects(s)] == [(None, fifth), (WOODS, 2 * fifth), (SEAS, fifth), (None, fifth)]
    assert came_from(s) == ARCADE
    places = {each.type: each.place for each in prospects(s)}
    for badge in deck:
        after, place = s.after(f"visit {WOODS}", f"flip {badge}"), places[PACK.badge[badge].type]
        assert (after.scout, came_from(after)) == ((place, CANYON) if place else (CANYON, None))
    assert prospects(position(1, deck=[])) == []
