"""The shipped components, and packs that an owner has edited."""

from collections import Counter
from random import Random

import pytest

from boardgames_qt.core.errors import PackError
from tests.support.packs import edited_pack
from tests.support.playing import random_move
from tests.support.space_park import CANYON, GAME, PACK, SEAS, WOODS


def test_there_are_twenty_seven_badges_each_with_its_own_name_and_an_ability():
    badges = PACK.badges.items
    assert Counter(badge.type for badge in badges) == {"cosmic": 8, "lunar": 8, "celestial": 8, "forbidden": 3}
    assert len({badge.name for badge in badges}) == 27
    assert all(any(badge.gain.tokens) or badge.discount or badge.per_type for badge in badges)
    assert PACK.badges.source == "stand-in"


def put(*path):
    *steps, last, value = path

    def change(data):
        for step in steps:
            data = data[step]
        data[last] = value

    return change


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (put("figures", "rockets", [WOODS, WOODS, SEAS]), "figures.rockets: Two rockets"),
        (put("figures", "rockets", [WOODS, "mars", SEAS]), "figures.rockets: “mars”"),
        (put("figures", "scout", "mars"), "figures.scout: “mars”"),
        (put("figures", "start", {"moon": 4}), "figures.start: The supply is too small"),
        (put("figures", "moon", 2), r"badges.items\[11\].cost: It costs more"),
        (put("destinations", "items", []), "destinations.items: It needs 7"),
        (put("destinations", "items", 1, "action", "fuse"), "Exactly one entry must have the action “fuse”"),
        (put("destinations", "items", 1, "cost", {"sea": 1}), r"items\[1\].cost: The action “gather” has no use"),
        (put("destinations", "items", 4, "points", 0), r"items\[4\].points: The action “fuse” needs"),
        (put("badges", "items", []), "badges.items: It needs 8 to 100"),
        (put("badges", "items", 0, "id", "pass"), r"items\[0\].id: “pass” is reserved"),
        (put("badges", "items", 0, "type", "solar"), r"items\[0\].type"),
        (put("badges", "items", 0, "per_type", "lunar"), "at most one ability"),
        (put("badges", "items", 0, "discount", "off", {}), "at least one crystal"),
        (put("badges", "items", 0, "cost", {"passes": 1}), r"items\[0\].cost"),
        (put("rulings", "haunts", {"cosmic": CANYON}), "rulings.haunts: “lunar” needs"),
        (put("rulings", "haunts", "lunar", "mars"), "rulings.haunts: “mars”"),
    ],
)
def test_a_wrong_pack_is_refused_with_its_field_and_cause(change, complaint):
    with pytest.raises(PackError, match=complaint):
        edited_pack(GAME, change)


@pytest.mark.parametrize("players", GAME.players)
def test_a_pack_of_scarce_tokens_and_few_badges_plays_to_the_end(players):
    def scarce(data):
        data["figures"].update(sun=6, moon=3, sea=3, passes=1, display=0)
        data["badges"]["items"] = data["badges"]["items"][:6]

    for seed in range(4):
        s, rng = GAME.start(players=players, pack=edited_pack(GAME, scarce)), Random(seed)
        components = s.components()
        while (seat := s.actor) is not None:
            assert s.seen_by(None).guess(rng).moves()
            by_bot = seat == 0
            s.apply(GAME.engine.bots["normal"](s.seen_by(0), 0, s.moves(), rng) if by_bot else random_move(s, rng))
        assert s.components() == components
