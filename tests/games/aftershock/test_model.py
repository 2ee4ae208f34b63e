"""The fast model follows the rules, and shows a seat nothing that it may not know."""

import re
from random import Random

import pytest

from boardgames_qt.contest.kernel.terms import UNVEILING, Moves
from boardgames_qt.games.aftershock.advice.contest import CONTEST
from boardgames_qt.games.aftershock.advice.encoding import VERBS, Encoding
from boardgames_qt.games.aftershock.advice.kernel import model
from boardgames_qt.games.aftershock.advice.kernel.position import MARKING, STAGE, STAGES
from tests.support.aftershock import GAME, PACK, position
from tests.support.contest import follow
from tests.support.packs import edited_pack, retyped_pack
from tests.support.positions import play


def test_it_follows_every_count_and_revision_through_every_verb():
    verbs = follow("aftershock", 4, 4)
    for seed in range(6):
        verbs |= follow("aftershock", 3 + seed % 3, seed, rules=1 + seed % 2, wild=0.7)
    assert verbs == {*VERBS, "flee"}


def test_it_runs_as_python_too():
    follow("aftershock", 3, 0, pack=retyped_pack(GAME, ("rounds = [3", "rounds = [1")), native=False)


def test_it_follows_either_way_of_choosing_who_starts():
    (option,) = GAME.options
    for value in option.values:
        follow("aftershock", 4, 1, options={option.key: value})


@pytest.mark.parametrize(
    "changes",
    [
        [("money = 15", "money = 0"), ("hand = 8", "hand = 1")],
        [(r"    \{ ends.*\n", ""), (r"die = \[.*\]", "die = [0, 9]")],
        [("money = 15", "money = 40"), ("bridge_pieces = 8", "bridge_pieces = 3"), ("markers = 1 ", "markers = 5 ")],
        [(r"rounds = \[3", "rounds = [6"), (r"score_markers = \[4", "score_markers = [1"), (r"\[9, 4\]", "[99, 9, 1]")],
    ],
)
def test_it_follows_an_unusual_pack(changes):
    follow("aftershock", 3, 2, pack=retyped_pack(GAME, *((re.compile(old), new) for old, new in changes)))


def test_a_pack_with_too_many_meeples_does_not_fit():
    pack = edited_pack(GAME, lambda data: data["cards"]["items"][0].update(meeples=9, copies=30))
    assert not Encoding(pack, 3).fits()


def test_it_offers_every_route_that_the_rules_do():
    code, rng = Encoding(PACK, 5), Random(0)
    for _ in range(30):
        built = {span.ends: rng.randrange(5) for span in PACK.bays[5].spans if rng.random() < 0.8}
        table = {"people": {"oakland": (0, 1, 0, 0, 0)}, "plans": {0: (("aftershock_0", "oakland"),)}}
        s, offered = position("shake", 5, built=built, money={1: rng.randrange(8)}, **table), Moves()
        model.list_moves(code.box(play(s, "shake oakland 0", "roll 1")), code.position(s), offered)
        routes = {code.move(move) for move in s.moves() if move.verb == "flee"}
        assert set(offered.items[: offered.count]) - {VERBS["leave"]} == routes


def test_a_race_has_earlier_rivals_choose_again_and_stops_before_their_secrets():
    marks = [f"mark {area}" for area in ("oakland", "hayward", "fremont", "san_mateo")]
    s, code = play(position("mark"), *marks, *marks), Encoding(PACK, 3)
    box, real, imagined = code.box(s), code.position(s), CONTEST.imagined(code, s, 2)
    for move in marks:
        for p in (real, imagined):
            model.play(box, p, code.move(s.resolve(move)))
    assert (real.actor, imagined.actor, imagined.seats[0].placed) == (UNVEILING, 0, 0)


def test_a_race_reaches_the_rounds_markers():
    s, code = position("keep"), Encoding(PACK, 3)
    box, p = code.box(s), code.position(s)
    assert model.clock(box, p) + CONTEST.laps * model.lap(box, p) == (STAGES + STAGE[MARKING]) * box.laps
