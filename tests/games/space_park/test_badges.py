"""Taking, hiding and completing badges."""

from random import Random

from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.space_park.badges import ability_points, points_added, price
from tests.support.positions import legal, play
from tests.support.space_park import CANYON, DISPLAY, OUTPOST, PACK, SEAS, STATION, WOODS, held, position

AT_STATION, AT_OUTPOST = (STATION, SEAS, CANYON), (OUTPOST, SEAS, CANYON)


def badges(*names):
    return [PACK.badge[name] for name in names]


def test_a_kept_badge_is_known_only_to_its_owner():
    s = play(position(rockets=AT_STATION), f"visit {STATION}", "draw night_owl")
    assert (s.seen_by(0).drawn, s.seen_by(1).drawn) == ("night_owl", HIDDEN)
    play(s, "keep")
    assert (s.seen_by(0).hands[0], s.seen_by(1).hands[0], s.display) == (("night_owl",), (HIDDEN,), DISPLAY)
    assert "night_owl" in s.seen_by(1).deck.unseen()


def test_a_swap_puts_the_drawn_badge_in_the_vacated_place_and_everyone_remembers_what_was_taken():
    s = play(
        position(rockets=AT_STATION, hands=[["sun_chaser"]]), f"visit {STATION}", "draw night_owl", f"swap {DISPLAY[1]}"
    )
    assert s.display == (DISPLAY[0], "night_owl", DISPLAY[2])
    assert s.seen_by(1).hands[0] == (HIDDEN, DISPLAY[1])


def test_there_is_no_hand_limit():
    s = position(rockets=AT_STATION, hands=[[badge for badge in PACK.badge if badge not in DISPLAY][1:]])
    assert (len(play(s, f"visit {STATION}", "draw sun_chaser", "keep").hands[0]), s.actor) == (24, 1)


def test_with_no_deck_a_face_up_badge_is_taken_and_not_replaced():
    s = play(position(rockets=AT_STATION, deck=[]), f"visit {STATION}")
    assert legal(s) == [f"take {badge}" for badge in DISPLAY]
    assert (play(s, f"take {DISPLAY[0]}").display, s.hands[0]) == (DISPLAY[1:], DISPLAY[:1])


def test_with_no_badge_left_the_station_can_still_be_visited():
    s = play(position(rockets=AT_STATION, deck=[], display=()), f"visit {STATION}")
    assert (s.hands[0], s.rockets[0], s.actor) == ((), WOODS, 1)


def test_exactly_one_badge_is_completed_at_the_outpost():
    hand = ["moon_walker", "tide_reader", "void_diver"]
    s = position(rockets=AT_OUTPOST, hands=[hand], stock=[held(sun=2, moon=1, sea=1)])
    assert legal(play(s, f"visit {OUTPOST}")) == ["complete moon_walker", "complete tide_reader"]
    play(s, "complete moon_walker")
    assert (s.points[0], s.stock[0], s.supply[1], s.actor) == (PACK.badge["moon_walker"].points, held(sea=1), 12, 1)


def test_an_immediate_ability_is_paid_on_completion():
    s = position(rockets=AT_OUTPOST, hands=[["pearl_diver"]], stock=[held(moon=1, sea=1)])
    assert play(s, f"visit {OUTPOST}", "complete pearl_diver").stock[0] == held(sun=2)


def test_a_later_badge_of_the_rewarded_type_or_a_forbidden_one_scores_a_point_more():
    for badge, extra in zip(badges("night_owl", "relic_hunter", "tide_reader"), (1, 1, 0), strict=True):
        assert points_added(badge, badges("pine_ranger")) == badge.points + extra


def test_points_per_type_count_earlier_badges_and_the_badge_itself_if_it_matches():
    assert ability_points(badges("night_owl", "pine_ranger")) == 2
    assert ability_points(badges("night_owl", "jelly_drifter")) == 1


def test_a_forbidden_badge_counts_once_for_each_ability():
    assert ability_points(badges("jelly_drifter", "relic_hunter")) == 1
    assert ability_points(badges("pine_ranger", "mesa_mapper", "relic_hunter")) == 4


def test_a_discount_applies_to_its_type_only():
    assert price(PACK.badge["eclipse_seeker"], badges("moon_walker")) == held(moon=2)
    assert price(PACK.badge["pearl_diver"], badges("moon_walker")) == held(moon=1, sea=1)


def test_discounts_stack_apply_to_forbidden_badges_and_stop_at_nothing():
    assert price(PACK.badge["eclipse_seeker"], badges("moon_walker", "ember_camper")) == held(moon=1)
    assert price(PACK.badge["relic_hunter"], badges("sun_chaser", "moon_walker", "ember_camper")) == held(sea=1)


def test_a_guess_at_the_hand_of_someone_at_the_outpost_can_always_pay():
    s = play(position(rockets=AT_OUTPOST, hands=[["moon_walker"]], stock=[held(sun=2, moon=1)]), f"visit {OUTPOST}")
    assert all(legal(s.seen_by(1).guess(Random(seed))) == ["complete moon_walker"] for seed in range(10))
