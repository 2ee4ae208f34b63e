import pytest

from tests.support.maya import PACK, expand, offered, position, tikal_enclosed, with_rulings
from tests.support.positions import past_chance, play


@pytest.mark.parametrize(("held", "drawn"), [(1, 3), (5, 3), (6, 2), (7, 1)])
def test_expanding_draws_three_up_to_a_rack_of_seven(held, drawn):
    s = expand(position("corn1 " * held), "h9")
    assert (len(s.racks[0]), s.stacks[0].size, s.score(0)) == (held - 1 + drawn, 32 - drawn, 0)


@pytest.mark.parametrize("stack", ["pepper1 pepper1", ""])
def test_a_short_stack_gives_what_is_left_and_an_empty_one_does_not_forbid_expanding(stack):
    s = expand(position("corn1 corn1", stack=stack), "h9")
    assert (s.racks[0], s.actor) == (("corn1", *stack.split()), 1)


def test_the_tile_joins_the_city_face_down_and_belongs_to_nobody():
    s = expand(position("corn2"), "h9")
    assert (PACK.named(s.cities["tikal"]), s.owned) == (("h8", "h9"), [0, 0])
    assert (s.seen_by(0).spent[0], s.seen_by(1).spent[0]) == (("corn2",), ("?",))


def test_a_city_grows_from_any_of_its_tiles_but_not_from_a_crop():
    spaces = offered(position(fields=["corn1 g7"], cities={"tikal": "h9"}), "expand")
    assert spaces == {"g8", "g9", "h7", "h10", "i7", "i8", "i9"}


@pytest.mark.parametrize("cities", [{"tikal": "g8"}, {"tikal": "g8", "becan": ""}])
def test_an_expansion_cannot_touch_another_city_or_site(cities):
    s = position(cities=cities)
    assert "f9" in offered(s, "plant") - offered(s, "expand")


def test_an_empty_rack_expands_with_the_top_tile_of_the_stack():
    s = position("", stack="corn1 " * 5)
    assert not offered(s, "plant")
    past_chance(play(s, "expand h9, top corn1"))
    assert (len(s.racks[0]), s.stacks[0].size, s.cities["tikal"].bit_count()) == (3, 1, 2)


def test_when_no_city_has_room_an_expansion_founds_an_outpost():
    assert "e10" not in offered(position(), "expand")
    s = expand(tikal_enclosed(), "e10")
    assert PACK.named(s.cities["becan"]) == ("e9", "e10")


@pytest.mark.parametrize("rack", ["corn1", ""])
def test_with_no_room_at_all_a_tile_may_be_put_out_of_the_game_to_draw(rack):
    s = tikal_enclosed(rack=rack, pack=with_rulings(outposts=False))
    built = s.built
    assert (offered(s, "expand"), bool(offered(s, "plant"))) == (set(), bool(rack))
    past_chance(play(s, "rest, spend corn1" if rack else "rest"))
    assert (len(s.racks[0]), len(s.spent[0]), s.built, s.actor) == (3, 1, built, 1)
