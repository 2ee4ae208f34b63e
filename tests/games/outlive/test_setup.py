"""Setting up, leaders and dawn."""

from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.outlive.day import Walk
from boardgames_qt.games.outlive.setup import Deploy
from tests.support.outlive import GAME, PACK, arrive, begin, built, dealt, goods, position, until
from tests.support.positions import legal, play

ROOMS = ("pantry", "pantry", "bunker", "cistern", "depot", "foundry")
KEEPS = ("keep pantry", "keep pantry", "keep bunker", "keep cistern")


def led_by(leader):
    s = dealt(ROOMS, (leader, "grayson" if leader != "grayson" else "erin"))
    return play(s, *KEEPS, "build crisis_room", *["house crisis_room"] * 4, f"lead {leader}")


def test_the_box_holds_what_the_printed_one_does():
    s = GAME.start(4)
    rooms = len(s.room_deck.unseen()) + 4 * len(PACK.standard_rooms)
    decks = s.equipment_deck, s.prey_deck, s.event_deck, s.leader_deck, s.searches["west"]
    assert (rooms, *(deck.size for deck in decks)) == (50, 40, 30, 12, 10, 10)


def test_a_shelter_has_three_standard_rooms_and_four_kept_of_six():
    s = play(dealt(ROOMS, ("solen", "erin")), *KEEPS)
    kept = ["builders_yard", "workshop", "crisis_room", "pantry", "pantry.2", "bunker", "cistern"]
    assert legal(s) == [f"build {room}" for room in kept]


def test_four_survivors_can_fill_the_free_room_at_once():
    s = until(led_by("solen"), lambda s: s.round)
    home = s.shelters[0]
    assert (built(s), home.airlock, home.working) == ({"crisis_room": 4}, 0, ("crisis_room",))
    assert (goods(s), home.broken) == ({"can": 2}, ("grappling_hook",))
    assert (sorted(home.heroes), home.standing) == (["forest", "mine", "ship", "west"], ())


@pytest.mark.parametrize(
    ("leader", "brings", "item", "starts"),
    [
        ("jacob", {"metal": 2, "chip": 1}, "pickaxe", "dam east ship fair"),
        ("kooper", {"wood": 2, "ammo": 1}, "axe", "forest base west east"),
        ("wilson", {"meat": 2}, "shotgun", "west east ship mine"),
        ("grayson", {"ammo": 2, "chip": 1}, "baseball_bat", "forest base fair mine"),
        ("solen", {"can": 2}, "grappling_hook", "forest west ship mine"),
        ("liza", {"ammo": 3}, "ammo_kit", "base west east ship"),
        ("mary", {"wood": 2, "can": 1}, "flashlight", "forest west ship mine"),
        ("lily_rose", {"chip": 3}, "backpack", "west east fair mine"),
        ("swifty", {"chip": 2, "ammo": 1}, "thermal_sensor", "dam base fair ship"),
        ("erin", {"water": 2}, "jerrycan", "dam west east ship"),
    ],
)
def test_a_leader_brings_resources_a_broken_item_and_four_places(leader, brings, item, starts):
    s = led_by(leader)
    if leader == "mary":
        play(until(s, lambda s: legal(s, "find")), "find wood", "find can", "find wood")
    until(s, lambda s: s.step == Deploy(0, 3))
    assert (goods(s), s.shelters[0].broken) == (brings, (item,))
    assert legal(s) == [f"place {place}" for place in starts.split()]


@pytest.mark.parametrize(("leader", "first"), [("jacob", 0), ("erin", 1)])
def test_the_oldest_leader_places_heroes_and_moves_first(leader, first):
    s = until(led_by(leader), lambda s: isinstance(s.step, Deploy))
    assert s.actor == s.first == first
    assert until(s, lambda s: isinstance(s.step, Walk)).actor == first


def test_dealt_cards_are_hidden_from_rivals():
    s = dealt(ROOMS, ("solen", "erin"))
    assert s.seen_by(0).shelters[0].leader_hand == ("erin", "solen")
    assert s.seen_by(1).shelters[0].room_hand == (HIDDEN,) * 6
    assert "solen" in s.seen_by(1).leader_deck.unseen()


@pytest.mark.parametrize(("players", "count"), [(2, 6), (3, 8), (4, 10)])
def test_prey_stocks_and_search_tiles_follow_the_player_count(players, count):
    s = until(GAME.start(players), lambda s: legal(s, "event"))
    assert {herd.size + 1 for herd in s.herds.values()} == {pile.size for pile in s.searches.values()} == {count}
    assert s.stock == {"forest": count, "dam": count + 1, "base": count, "mine": count, "fair": count}


def test_dawn_tops_stocks_up_and_never_beyond_their_limits():
    s = position()
    s.stock, s.seaweed = dict(s.stock, forest=2, mine=6), False
    begin(s)
    assert (s.round, s.stock["forest"], s.stock["mine"], s.seaweed) == (2, 6, 6, True)


def test_dawn_renews_the_cities_but_not_the_prey():
    s = play(arrive(position(), "west"), "search", "find can", "pass")
    del s.quarry["forest"]
    play(begin(s), *["draw armour", "draw hacksaw", "draw crowbar"] * 2)
    assert (s.displays["west"], s.scrap.count("axe")) == (("armour", "hacksaw", "crowbar"), 2)
    assert (s.searches["west"].size, s.searches["west"].outcomes()["can"], s.searched["west"]) == (6, 1, ())
    assert "forest" not in s.quarry


def test_discarded_equipment_is_shuffled_when_the_deck_runs_out():
    s = position()
    s.equipment_deck = s.equipment_deck.reshuffled([])
    assert legal(begin(s)) == ["draw axe", "draw bow", "draw shotgun"]


def test_a_game_is_six_rounds_of_four_turns_each():
    s, rng, walks = GAME.start(3), Random(1), []
    while s.actor is not None:
        move = rng.choice(s.moves())
        walks += [s.actor] * (move.verb in ("move", "stay") and s.actor is not bg.CHANCE)
        s.apply(move)
    assert (s.round, len(s.calendar), [walks.count(seat) for seat in range(3)]) == (6, 6, [24] * 3)
