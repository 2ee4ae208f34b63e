"""The engine's fast model follows the rules."""

from random import Random
from typing import get_args

import pytest

from boardgames_qt.games.outlive.advice.encoding import Encoding
from boardgames_qt.games.outlive.pack import Effect
from tests.support.contest import follow
from tests.support.outlive import GAME
from tests.support.packs import edited_pack

VERBS = {
    "herd", "prey", "event", "draw", "find", "see", "keep", "lead", "place", "move", "stay", "peek", "collect",
    "seaweed", "hunt", "slot", "salvage", "search", "aim", "resist", "give", "seize", "solve", "recruit", "build",
    "recycle", "repair", "use", "pay", "house", "lose", "pass",
}  # fmt: skip


def harsh(data):
    data["figures"].update(heroes=[1, 2, 8, 8], stride=1, room_cost=0, radiation=[9, 9, 9], display=1)
    for prey in data["prey"]["items"]:
        prey["copies"] = 1


def scrambled(seed):
    """Cheap cards with any effect, so that several of one kind soon work together."""

    def change(data):
        rng = Random(seed)
        effects = [*rng.sample([each for each in get_args(Effect) if each != "nursery"], 7), "peek", "extort"]
        data["figures"].update(room_cost=1, radiation=[1, 1, 2], survivors=7)
        for card in data["rooms"]["items"] + data["equipment"]["items"]:
            card.update(effect=rng.choice(effects), amount=rng.randint(1, 2), at=["west", "mine"], gives={"wood": 2})
            card.update(
                {"seats": 1, "upkeep": 0} if "seats" in card else {"cost": {"wood": 1, "chip": rng.randrange(2)}}
            )

    return change


def test_it_follows_every_verb_at_every_table_under_both_revisions():
    verbs = set()
    for seed in range(4):
        verbs |= follow(GAME.id, 2 + seed % 3, seed, pack=edited_pack(GAME, scrambled(seed)), rules=2 - seed % 2)
    for seed in range(3):
        verbs |= follow(GAME.id, 2 + seed, seed, rules=2 - seed % 2)
    verbs |= follow(GAME.id, 4, 2, pack=edited_pack(GAME, harsh), wild=0.8)
    assert verbs == VERBS


def test_it_runs_as_plain_python():
    follow(GAME.id, 2, 0, pack=edited_pack(GAME, scrambled(0)), native=False)


@pytest.mark.parametrize(("rooms", "fits"), [(48, True), (49, False)])
def test_it_has_room_for_48_kinds_of_room(rooms, fits):
    def extend(data):
        items = data["rooms"]["items"]
        items += [items[4] | {"id": f"copy_{at}"} for at in range(rooms - len(items))]

    assert Encoding(edited_pack(GAME, extend), 2).fits() == fits
