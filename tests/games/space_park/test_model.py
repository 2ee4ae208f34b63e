"""The engine's fast model follows the rules."""

import pytest

from tests.support.contest import follow
from tests.support.packs import edited_pack
from tests.support.space_park import GAME

VERBS = {
    "visit",
    "travel",
    "drift",
    "bonus",
    "claim",
    "scout",
    "complete",
    "blind",
    "keep",
    "swap",
    "take",
    "draw",
    "flip",
}


def scarce(data):
    data["figures"].update(sun=6, moon=3, sea=3, passes=1, display=0)
    data["badges"]["items"] = data["badges"]["items"][:6]
    data["rulings"]["idle_rounds"] = 4


def lavish(data):
    """As many badges as a pack may have, abilities for Forbidden ones, and gains that outrun the supply."""
    badges, places = data["badges"]["items"], data["destinations"]["items"]
    badges[0]["discount"] = {"type": "forbidden", "off": {"sun": 9, "sea": 1}}
    badges[2].update(per_type="forbidden", points=0)
    badges[1].update(gain={"sun": 9, "moon": 9, "passes": 9}, cost={})
    badges += [badges[at % 9] | {"id": f"copy_{at}"} for at in range(100 - len(badges))]
    places[1]["gain"], places[2]["gain"] = {"sun": 5, "moon": 4, "passes": 3}, {"passes": 2}
    places[4].update(cost={"sun": 2, "moon": 1}, points=3)
    places[5]["gain"] = {"sun": 3, "passes": 1}
    data["figures"].update(target=45, display=1, start={"sun": 2, "sea": 3, "passes": 1})


def test_it_follows_every_verb_at_every_table():
    verbs = set()
    for seed in range(48):
        verbs |= follow(GAME.id, 1 + seed % 4, seed, wild=(0.2, 0.6, 1)[seed % 3])
    assert verbs == VERBS


def test_it_follows_a_game_whose_first_player_is_fixed():
    follow(GAME.id, 3, 0, options={"first": "top"})


@pytest.mark.parametrize("change", [scarce, lavish])
@pytest.mark.parametrize("players", GAME.players)
def test_it_follows_an_owners_pack(change, players):
    for seed in range(3):
        follow(GAME.id, players, seed, pack=edited_pack(GAME, change), wild=0.7)


@pytest.mark.parametrize("difficulty", ["easier", "harder"])
def test_it_follows_each_solo_difficulty_to_its_own_end(difficulty):
    for seed in range(4):
        follow(GAME.id, 1, seed, options={"difficulty": difficulty}, wild=0)


def test_it_runs_as_plain_python():
    follow(GAME.id, 2, 0, native=False)
