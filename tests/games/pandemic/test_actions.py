import pytest

import boardgames_qt as bg
from boardgames_qt.games.pandemic.movement import JOURNEYS
from boardgames_qt.views.pandemic.routes import routes
from tests.support.pandemic import draw, on_board, position
from tests.support.positions import legal, play

BLUES = "paris essen milan london madrid"
SEVEN = "lima lagos miami osaka delhi seoul tokyo"


def cure(s, colour, cards):
    return play(s, f"cure {colour}," + ",".join(f"discard 0 {card}" for card in cards.split()))


def test_the_four_ways_to_move():
    s = position(hands=["lima tokyo"], stations=("atlanta", "cairo"))
    assert legal(s, "drive") == ["drive 0 chicago", "drive 0 miami", "drive 0 washington"]
    play(s, "shuttle 0 cairo, direct 0 lima")
    assert (s.pawns[0], s.hands[0], legal(s, "charter")) == ("lima", ("tokyo",), [])
    s = play(position(at="tokyo", hands=["tokyo"]), "charter 0 lagos")
    assert (s.pawns[0], s.discards, s.actions) == ("lagos", ("tokyo",), 3)


@pytest.mark.parametrize(
    "move", ["direct 0 atlanta", "charter 0 atlanta", "shuttle 0 atlanta", "treat red", "cure blue", "build"]
)
def test_a_move_that_would_do_nothing_is_refused(move):
    s = position(hands=[f"atlanta {BLUES}"], cured=("blue",))
    with pytest.raises(bg.IllegalMove):
        s.apply(move)


def test_building_spends_the_city_s_card():
    assert legal(position(at="lima"), "build") == []
    s = play(position(at="lima", hands=["lima"]), "build")
    assert (s.stations, s.hands[0]) == (("atlanta", "lima"), ())


def test_treating_takes_one_cube_or_all_of_one_cured_colour():
    cubes = {"istanbul blue": 2, "istanbul": 3, "istanbul red": 2, "paris": 1}
    s = play(position(at="istanbul", cubes=cubes, cured=("black", "blue")), "treat blue, treat red")
    assert s.cubes == {("istanbul", "black"): 3, ("istanbul", "red"): 1, ("paris", "blue"): 1}
    assert (play(s, "treat red").eradicated, s.supply["red"]) == ((), 24)
    assert play(s, "treat black").eradicated == ("black",)


def test_the_medic_treats_all_of_one_colour_only():
    s = play(position("medic scientist", "lima", cubes={"lima": 3, "lima red": 2}), "treat yellow")
    assert s.cubes == {("lima", "red"): 2}


def test_a_cure_takes_five_chosen_cards_at_a_station_and_the_scientist_s_four():
    assert legal(position("medic scientist", "miami", [BLUES]), "cure") == []
    assert legal(position("medic scientist", hands=["paris essen milan london"]), "cure") == []
    s = cure(position("medic scientist", hands=[f"chicago {BLUES}"]), "blue", BLUES)
    assert (s.cured, s.hands[0], s.actions) == (("blue",), ("chicago",), 3)
    assert cure(position(hands=[BLUES]), "blue", "paris essen milan london").hands[0] == ("madrid",)


def test_curing_a_colour_with_no_cubes_eradicates_it_and_leaves_others_alone():
    s = cure(position("medic scientist", hands=[BLUES], cured=("red",), eradicated=("red",)), "blue", BLUES)
    assert s.eradicated == ("blue", "red")
    s = cure(
        position("medic scientist", hands=[BLUES], cubes={"paris": 1}, cured=("red",), eradicated=("red",)),
        "blue",
        BLUES,
    )
    assert s.eradicated == ("red",)


def test_sharing_passes_the_city_s_card_either_way_for_the_active_player_s_action():
    s = position("medic scientist dispatcher", "paris paris paris", ["paris lima airlift"])
    assert legal(s, "share") == ["share 0 1 paris", "share 0 2 paris"]
    play(s, "share 0 2 paris")
    assert (s.hands[1:], s.actions, legal(s, "share")) == ([(), ("paris",)], 3, ["share 2 0 paris"])


def test_only_cards_leaving_the_researcher_s_hand_are_free_and_never_events():
    s = position("medic researcher", "paris paris", ["lima", "tokyo airlift"])
    assert legal(s, "share") == ["share 1 0 tokyo"]
    assert legal(position("researcher medic", "paris paris", ["tokyo", "lima"]), "share") == ["share 0 1 tokyo"]


def test_a_share_over_the_limit_is_shed_at_once_and_the_turn_resumes():
    s = play(position("medic scientist", "cairo cairo", ["cairo", SEVEN]), "share 0 1 cairo")
    assert (s.actor, legal(s, "discard")) == (1, legal(s))
    assert (play(s, "discard 1 lima").actor, s.actions) == (0, 3)


def test_eight_cards_cannot_be_held_until_a_cure():
    s = play(
        position("medic scientist", hands=["paris essen milan london lima lagos osaka", "atlanta"]), "share 1 0 atlanta"
    )
    assert (s.actor, legal(s, "discard")) == (0, legal(s))


@pytest.mark.parametrize(
    ("roles", "moves"),
    [
        ("medic scientist", "drive 0 cairo"),
        ("dispatcher medic", "drive 1 cairo"),
        ("scientist medic", "event airlift, airlift 1 cairo"),
    ],
)
def test_the_medic_clears_cured_cubes_however_he_arrives(roles, moves):
    s = play(position(roles, "algiers algiers", ["airlift"], {"cairo": 2}, cured=("black",)), moves)
    assert (s.cubes, s.eradicated) == ({}, ("black",))
    assert s.actions >= 3


def test_the_medic_clears_his_city_when_someone_else_cures():
    s = position("scientist medic", "atlanta tokyo", ["tokyo osaka seoul taipei"], {"tokyo": 2, "osaka": 1})
    assert on_board(cure(s, "red", "tokyo osaka seoul taipei"), "red") == {"osaka": 1}


def test_the_dispatcher_pays_from_his_own_hand_and_only_moves_others():
    s = position("dispatcher scientist", "paris lima", ["cairo", "lima tokyo"], {"lima": 1})
    assert legal(s, "direct") == ["direct 0 cairo", "direct 1 cairo"]
    assert legal(s, "charter") + legal(s, "treat") + legal(s, "build") == []
    s = play(position("dispatcher scientist", "paris lima", ["lima"]), "charter 1 osaka")
    assert (s.pawns, s.hands[0]) == (["paris", "osaka"], ())


def test_the_dispatcher_gathers_any_pawn_his_own_included():
    s = position("dispatcher medic", "paris tokyo")
    assert legal(s, "gather") == ["gather 0 tokyo", "gather 1 paris"]
    assert (play(s, "gather 0 tokyo").pawns, s.actions) == (["tokyo", "tokyo"], 3)


def test_nobody_else_moves_another_s_pawn_and_the_dispatcher_has_no_special_flight():
    assert {move[1] for move in position("medic dispatcher").moves() if move.verb in JOURNEYS} == {0}
    assert legal(position("dispatcher operations_expert", hands=["lima", "essen"]), "fly") == []


def test_the_operations_expert_flies_once_a_turn_and_builds_free():
    s = play(position("operations_expert medic", hands=["lima essen airlift"]), "fly tokyo")
    assert legal(s) == ["discard 0 essen", "discard 0 lima"]
    play(s, "discard 0 lima, build")
    assert (s.stations, s.hands[0], legal(s, "fly")) == (("atlanta", "tokyo"), ("airlift", "essen"), [])
    assert legal(position("operations_expert medic", hands=["airlift"]), "fly") == []


def test_a_seventh_station_moves_one_of_the_six():
    six = ("atlanta", "delhi", "lima", "osaka", "paris", "tokyo")
    s = play(position("operations_expert medic", "cairo", stations=six), "build, raze lima")
    assert (len(s.stations), "cairo" in s.stations, "lima" in s.stations, s.actions) == (6, True, False, 3)


def test_the_planner_stores_one_event_outside_his_hand_and_it_then_leaves_the_game():
    s = position("contingency_planner medic", hands=[SEVEN], discards=("airlift", "paris", "forecast"))
    assert legal(s, "store") == ["store airlift", "store forecast"]
    play(s, "store airlift")
    assert (legal(s, "store"), legal(s, "discard"), s.actions) == ([], [], 3)
    play(draw(s, "cairo essen"), "discard 0 lima, event airlift, airlift 1 lima")
    assert (len(legal(s, "discard")), s.boxed, "airlift" in s.discards) == (8, ("airlift",), False)


def test_whose_consent_a_move_needs():
    s = position("dispatcher researcher medic", hands=["atlanta", "lima", "airlift"])
    asked = {str(move): s.step.consent(s, move) for move in s.moves()}
    moves = ("drive 0 miami", "drive 2 miami", "share 1 0 lima", "share 0 2 atlanta", "event airlift")
    assert [asked[move] for move in moves] == [0, 2, 1, 2, 2]


def reachable(s, pawn):
    """By trying every journey."""
    seen, frontier = set(), [s]
    for _ in range(s.actions):
        reached = {}
        for state in frontier:
            for move in state.moves():
                if move.verb in JOURNEYS and (move[1] == pawn or (move.verb == "fly" and pawn == 0)):
                    after = state.copy()
                    after.apply(move)
                    if move.verb == "fly":
                        after.apply(after.moves()[0])
                    reached[after.pawns[pawn], after.hands[0]] = after
        seen |= {city for city, _ in reached}
        frontier = reached.values()
    return seen - {s.pawns[pawn]}


@pytest.mark.parametrize("actions", [1, 2, 3])
@pytest.mark.parametrize(
    ("roles", "hand", "pawn"),
    [
        ("medic scientist", "osaka tokyo", 0),
        ("medic scientist", "sydney", 0),
        ("dispatcher medic", "lagos", 1),
        ("operations_expert medic", "delhi", 0),
    ],
)
def test_routes_reach_exactly_the_cities_that_single_moves_can_and_are_legal(roles, hand, pawn, actions):
    s = position(roles, "santiago moscow", [hand], stations=("cairo", "lima"))
    s.actions = actions
    found = routes(s, pawn)
    assert set(found) == reachable(s, pawn)
    for city, ways in found.items():
        for route in ways:
            assert play(s.copy(), ",".join(map(str, route.moves))).pawns[pawn] == city
