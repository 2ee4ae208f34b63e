"""What hints and the review say of a turn."""

from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.games.maya.advice.reasons import merits
from tests.support.maya import GAME, position
from tests.support.positions import play, why

ONE_GAP = ["corn1 h7 g7 g8 g9 j10", "squash1 g10 h11 i10 j9 j8"], {"tikal": "h9 h10 i9 i8"}


def test_a_planting_names_its_group():
    s = position("corn1 pepper1", ["corn2 h9 g9, corn1 h11"])
    assert why(s, "plant i8, sow corn1, done") == "It scores your group of corn again, for 5 points."
    assert why(s, "plant h10, sow corn1, done") == "It joins up your groups of corn, for 6 points."


def test_taking_a_city_outweighs_the_planting():
    s = position("pepper2", ["corn1 h7", "squash1 g7 g8"], {"tikal": "h9 h10 i9"})
    assert why(s, "plant i7, sow pepper2, done") == "It takes the lead at Tikal, with 3 crops to 2."


def test_enclosing_names_the_award():
    s = position("pepper2", *ONE_GAP)
    assert why(s, "plant i7, sow pepper2, done") == "It encloses Tikal with you in first place, for 16 points."


def test_it_names_the_tile_that_the_other_line_wastes():
    s = position("corn1 pepper1", ["corn2 h9 h10"])
    said = why(s, "expand h7, spend pepper1", instead=["expand h7, spend corn1"])
    assert said == "It keeps corn ×1, to score your group of 4 again later."


def test_it_names_the_rival_whose_city_the_other_line_feeds():
    s = position("corn1 pepper1", ["", "squash2 h7 g7"])
    said = why(s, "plant i7, sow corn1, done", instead=["expand h9, spend corn1"])
    assert said == "It does not add to Tikal, where B leads."


def test_it_can_begin_in_the_middle_of_a_turn():
    s = play(position("corn1 corn2"), "plant h9, sow corn1")
    assert why(s, "add corn2 h10, done", instead=["done"]) == "It starts a group of corn, for 3 points."


@pytest.mark.parametrize("players", [2, 4])
def test_any_move_has_a_merit_and_shows_no_secret(players):
    rng, s = Random(players), GAME.start(players)
    while (seat := s.actor) is not None:
        move = rng.choice(s.moves())
        if seat is not bg.CHANCE:
            found = merits(s.seen_by(seat), seat, [move])
            assert max(merit.size for merit in found) > 0
            assert len({merit.topic for merit in found}) == len(found)
            assert found == merits(s, seat, [move])
        s.apply(move)
