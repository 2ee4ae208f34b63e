"""Holding a competitive game's fast model to its rules."""

from ctypes import Array, Structure
from functools import partial
from importlib import import_module
from math import isfinite
from random import Random

import boardgames_qt as bg
from boardgames_qt.contest.kernel.terms import CHANCE, OVER, UNVEILING, Moves
from boardgames_qt.contest.study import set_up
from boardgames_qt.native.loader import compiled


def contest_of(game):
    return import_module(f"boardgames_qt.games.{game}.advice.contest").CONTEST


def flat(value, name=""):
    """Every number in a layout, by a path that reads well in a failure."""
    if isinstance(value, Structure):
        parts = (flat(getattr(value, field), f"{name}.{field}") for field, _ in value._fields_)
    elif isinstance(value, Array):
        parts = (flat(each, f"{name}[{at}]") for at, each in enumerate(value))
    else:
        return {name: value}
    return {path: number for part in parts for path, number in part.items()}


def assert_same(one, other, context):
    if bytes(one) != bytes(other):
        ours, theirs = flat(one), flat(other)
        raise AssertionError((context, {key: (ours[key], theirs[key]) for key in ours if ours[key] != theirs[key]}))


def follow(game, players, seed, *, options=None, pack=None, rules=0, wild=0.3, native=True):
    """Play a game through the rules and the model together. Returns the verbs that came up.

    A share `wild` of the choices is any legal move, and the rest are `normal`'s. Without `native` the model runs as
    Python, which needs no compiling.
    """
    contest, rng = contest_of(game), Random(seed)
    model, verbs = contest.model, set()
    run = partial(compiled, game) if native else lambda function: function
    s = contest.game.start(players, options, pack=pack, rules=rules)
    code = contest.encoding(s.pack, players)
    assert code.fits()
    s = set_up(contest, code, s, rng)
    box, p = code.box(s), code.position(s)
    while (actor := s.actor) is not None:
        legal, time = {code.move(move): move for move in s.moves()}, run(model.clock)(box, p)
        assert len(legal) == len(s.moves()), s.moves()
        assert min(legal) > 0
        assert (p.actor, p.turn, p.players, code.covers(s)) == (
            CHANCE if actor is bg.CHANCE else actor,
            s.turns,
            players,
            True,
        )
        if actor is bg.CHANCE:
            move = legal[run(model.turned_up)(box, p, rng.getrandbits(60))]
        else:
            offered = Moves()
            run(model.list_moves)(box, p, offered)
            assert offered.count, s.step
            assert set(offered.items[: offered.count]) <= set(legal), s.step
            open_moves = s.step.open_to(s, s.moves(), [actor])
            usual = partial(contest.game.engine.bots["normal"], s.seen_by(actor), actor, open_moves, rng)
            move = rng.choice(s.moves()) if rng.random() < wild else usual()
        if rng.random() < 0.2:
            _keeps_secrets(contest, code, run, s, move, rng)
        verbs.add(move.verb)
        s.apply(move)
        run(model.play)(box, p, code.move(move))
        while p.actor == UNVEILING:
            run(model.play)(box, p, 0)
        assert run(model.clock)(box, p) >= time
        if s.outcome is None:
            assert_same(p, code.position(s), (seed, move, s.step))
    winners = s.outcome.winners
    assert p.actor == OVER
    for seat in range(players):
        assert run(model.share)(box, p, seat) == (seat in winners) / (len(winners) or 1)
        assert model.lead(box, p, seat) * (1 if seat in winners else -1) >= 0
    assert_same(box, code.box(s), "the box changed")
    return verbs


def _keeps_secrets(contest, code, run, s, move, rng):
    """A seat's signs are the same however what it cannot see is filled in. So are the mover's, just after the move."""
    model, mover = contest.model, s.actor
    for seat, made in [(rng.randrange(s.players), None), *([(mover, move)] if isinstance(mover, int) else [])]:
        seen, offers = [], []
        for world in (s, s.seen_by(seat).guess(rng)):
            box, p, signs, offered = code.box(world), code.position(world), model.Signs(), Moves()
            if made:
                run(model.list_moves)(box, p, offered)
                run(model.play)(box, p, code.move(made))
            if p.actor != OVER:
                run(model.read)(box, p, seat, signs)
            seen.append(signs)
            offers.append(offered)
        assert_same(*seen, ("a secret shows", seat, made, s.step))
        assert_same(*offers, ("a secret shows in the moves", s.step))
        assert all(isfinite(sign) and abs(sign) < 50 for sign in memoryview(bytes(seen[0])).cast("f"))
