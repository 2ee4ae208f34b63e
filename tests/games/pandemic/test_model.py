"""The engine's fast model of the game, held to the rules move for move."""

from collections import Counter
from itertools import takewhile
from random import Random

import pytest

from boardgames_qt.games.pandemic.advice.encoding import VERBS, Encoding
from boardgames_qt.games.pandemic.advice.kernel import position as k
from boardgames_qt.games.pandemic.advice.kernel.choices import list_legal
from boardgames_qt.games.pandemic.advice.kernel.luck import World, turned_up
from boardgames_qt.games.pandemic.advice.kernel.model import play
from boardgames_qt.games.pandemic.advice.kernel.moves import Moves
from boardgames_qt.native.loader import compiled
from tests.support.pandemic import ODD_PACKS, dealt, eventful_move, odd_pack, position


def fields(p):
    values = {name: getattr(p, name) for name, _ in p._fields_}
    return {name: value if isinstance(value, int) else bytes(value) for name, value in values.items()}


def follow(s, rng):
    """Play to the end in both, and return the moves, each with the ability of the active seat or the event's effect."""
    code, made = Encoding(s.pack), []
    box = code.box(s)
    p = code.position(box, s)
    while s.actor is not None:
        if k.is_chance(p):
            assert code.notation(compiled("pandemic", turned_up)(box, p, World(rng.getrandbits(40)))) in s.moves()
        else:
            legal = Moves()
            compiled("pandemic", list_legal)(box, p, legal)
            assert set(map(code.notation, legal.items[: legal.count])) == set(s.moves()), made[-3:]
        move = eventful_move(s, rng)
        made.append((move.verb, s.pack.event[move[1]].effect if move.verb == "event" else s.roles[s.active]))
        s.apply(move)
        compiled("pandemic", play)(box, p, code.move(move))
        expected = code.position(box, s)
        if s.actor is None:
            assert p.phase == expected.phase
        elif bytes(p) != bytes(expected):
            assert fields(p) == fields(expected), move
    return [*made, ("end", s.result().reason.source)]


def test_it_agrees_with_the_rules_for_every_role_and_event():
    rng, seen, pack = Random(1), set(), position().pack
    packs = [pack, odd_pack("smallest"), *[odd_pack("roomy")] * 3]
    deeds = {(verb, role) for role in pack.role for verb in ("treat", "share", "build", "cure")}
    for number in takewhile(lambda number: number < 50 or not deeds <= seen, range(300)):
        seen.update(follow(dealt(rng, 2 + number % 3, 4 + number % 3, packs[number % 5]), rng))
    assert {verb for verb, _ in seen} == {*VERBS, "end"}
    assert {("event", event.effect) for event in pack.event.values()} <= seen
    assert deeds <= seen
    assert len({reason for verb, reason in seen if verb == "end"}) == 4


@pytest.mark.parametrize("name", ODD_PACKS)
def test_it_agrees_with_the_rules_for_an_owners_pack(name):
    rng = Random(2)
    for players in (2, 3, 4):
        assert follow(dealt(rng, players, 6, pack=odd_pack(name)), rng)


@pytest.mark.parametrize("actions", [4, 0])
def test_its_imagined_cards_come_as_often_as_the_real_ones(actions):
    s = position(top="lima")
    s.apply("pass")
    if not actions:
        s.apply("draw epidemic"), s.apply("draw paris")
    code = Encoding(s.pack)
    box, worlds = code.box(s), 4000
    p = code.position(box, s)
    came = Counter(code.notation(compiled("pandemic", turned_up)(box, p, World(7, number))) for number in range(worlds))
    for move, weight in zip(s.moves(), s.weights(), strict=True):
        assert came[move] == pytest.approx(worlds * weight / sum(s.weights()), abs=6)
