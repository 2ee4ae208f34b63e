"""The end of the game, with company and alone."""

import pytest

import boardgames_qt as bg
from tests.support.positions import legal, play
from tests.support.space_park import ARCADE, CANYON, DISPLAY, FALLS, OUTPOST, PACK, SEAS, STATION, WOODS, held, position

AT_FALLS = (FALLS, WOODS, SEAS)


def test_the_round_is_played_out_after_someone_reaches_twenty():
    s = play(position(3, rockets=AT_FALLS, active=1, fused=[0, 19], stock=[held(), held(sun=1)]), f"visit {FALLS}")
    assert (s.points[1], s.actor) == (20, 2)
    assert play(s, f"visit {WOODS}").result().winners == (1,)


def test_turns_are_counted_from_the_first_player_wherever_they_sit():
    s = position(3, rockets=AT_FALLS, first=2, active=1, fused=[0, 19], stock=[held(), held(sun=1)])
    assert play(s, f"visit {FALLS}").result().scores == (0, 20, 0)


def test_points_from_abilities_count_towards_twenty():
    fused = 19 - PACK.badge["pine_ranger"].points
    s = position(
        rockets=(OUTPOST, WOODS, SEAS),
        active=1,
        fused=[0, fused],
        hands=[[], ["pine_ranger"]],
        stock=[held(), held(moon=2, sea=1)],
    )
    result = play(s, f"visit {OUTPOST}", "complete pine_ranger").result()
    assert [row.values[1] for row in result.rows] == [19 - fused, 1, fused]


def test_a_tie_goes_to_the_most_crystals_of_any_colour_and_passes_do_not_count():
    s = position(active=1, fused=[20, 20], stock=[held(sun=1, sea=1), held(passes=5)])
    result = play(s, f"visit {WOODS}").result()
    assert (result.winners, str(result.reason)) == ((0,), "Level on XP, so the most crystals wins.")


@pytest.mark.parametrize("last", [0, 1])
def test_a_tie_on_crystals_too_goes_to_the_later_in_turn_order(last):
    stock = [held(), held(sun=1)][:: -1 if last else 1]
    s = position(first=1 - last, active=last, fused=[20, 20], stock=stock)
    assert play(s, f"visit {WOODS}").result().winners == (last,)


def test_twenty_rounds_without_a_point_end_the_game():
    s = position(deck=[], display=())
    while s.actor is not None:
        s.apply(next(move for move in s.moves() if move[1] != FALLS))
    assert (s.turns, s.result().scores) == (40, (0, 0))


def test_scoring_starts_the_count_of_idle_rounds_again():
    s = play(position(rockets=AT_FALLS, stock=[held(sun=1)], deck=[], display=()), f"visit {FALLS}")
    while s.actor is not None:
        s.apply(next(move for move in s.moves() if move[1] != FALLS))
    assert s.round == 21


@pytest.mark.parametrize(("badge", "place"), [("sun_chaser", CANYON), ("night_owl", WOODS), ("tide_reader", SEAS)])
def test_solo_a_badge_is_turned_over_after_each_turn_and_sends_scout_to_its_destination(badge, place):
    s = play(position(1), f"visit {WOODS}")
    assert s.actor is bg.CHANCE
    assert (play(s, f"flip {badge}").scout, s.discards, s.rockets) == (place, (badge,), (OUTPOST, SEAS, CANYON))


@pytest.mark.parametrize("badge", ["night_owl", "void_diver"])
def test_solo_a_repeated_type_or_a_forbidden_badge_advances_all_the_rockets_together(badge):
    s = play(position(1, discards=("moon_walker",)), f"visit {WOODS}", f"flip {badge}")
    assert (s.scout, s.rockets) == (ARCADE, (FALLS, CANYON, OUTPOST))


def test_solo_the_badge_after_a_forbidden_one_is_no_repeat():
    assert play(position(1, discards=("void_diver",)), f"visit {WOODS}", "flip night_owl").scout == WOODS


def test_solo_scout_s_destination_cannot_be_visited_but_rockets_land_there():
    assert legal(position(1, scout=SEAS)) == [f"visit {WOODS}", f"visit {CANYON}"]
    assert OUTPOST in play(position(1, scout=OUTPOST), f"visit {CANYON}").rockets


def test_solo_the_arcade_gives_only_a_pass():
    s = play(position(1, rockets=(ARCADE, WOODS, SEAS), scout=CANYON), f"visit {ARCADE}")
    assert (s.stock[0], s.controller, s.scout, s.actor) == (held(passes=1), None, CANYON, bg.CHANCE)


def test_solo_a_face_up_badge_saves_a_card_and_drawing_costs_one():
    s = play(position(1, rockets=(STATION, WOODS, SEAS)), f"visit {STATION}")
    taken, drawn = play(s.copy(), f"take {DISPLAY[0]}"), play(s.copy(), "blind", "draw night_owl", "keep")
    assert (taken.deck.size, taken.display) == (s.deck.size, DISPLAY[1:])
    assert (drawn.deck.size, drawn.display) == (s.deck.size - 1, DISPLAY)


def test_solo_with_no_visit_open_one_rocket_moves_and_the_turn_ends():
    s = position(1, rockets=(OUTPOST, FALLS, WOODS), scout=WOODS)
    assert legal(s) == [f"drift {place}" for place in s.rockets]
    assert (play(s, f"drift {OUTPOST}").rockets[0], s.actor) == (ARCADE, bg.CHANCE)


def test_solo_an_empty_supply_gives_nothing():
    assert play(position(1, stock=[held(moon=12)]), f"visit {WOODS}").stock == [held(moon=12)]


@pytest.mark.parametrize(("fused", "winners"), [(19, (0,)), (18, ())])
def test_solo_the_turn_after_the_last_card_still_counts(fused, winners):
    s = play(position(1, rockets=AT_FALLS, fused=[fused], stock=[held(sun=1)], deck=[]), f"visit {FALLS}")
    assert (s.result().winners, s.result().scores) == (winners, (fused + 1,))


def test_solo_twenty_points_win_at_once():
    assert play(position(1, rockets=AT_FALLS, fused=[19], stock=[held(sun=1)]), f"visit {FALLS}").result().winners == (
        0,
    )
