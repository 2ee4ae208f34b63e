"""The reasons given with hints."""

from random import Random

import pytest

from boardgames_qt.core.messages import Wording
from boardgames_qt.games.above_and_below.advice.reasons import merits
from tests.support.above_and_below import PACK, bot_game, explore, page, play, position
from tests.support.positions import why

WORDS = Wording(names=PACK.names, players="ABCD")


@pytest.mark.parametrize(
    ("village", "line", "said"),
    [
        ({"offer": ["cobbler"]}, "build bram cobbler", "Its income brings you 6 coins over the rounds that are left."),
        ({"coins": 14}, "build bram moot_hall", "Moot Hall is worth 9 points as things stand."),
        (
            {"offer": ["hayloft"], "injured": "rook"},
            "build bram hayloft",
            "You are short of beds, and it rests 1 more villager a round.",
        ),
        ({"items": "ore"}, "place ore", "A new slot raises your income to 5."),
        (
            {"items": "ore", "track": {"pot": 1}, "built": ["pear_garden"]},
            "place ore, harvest finn pear_garden",
            "Put on the track next, each fruit scores you 2 points.",
        ),
        ({}, "explore bram, explore finn, done", "It may win a reward and a cave: 56% to roll 3 lanterns."),
    ],
)
def test_a_turn_is_explained_by_what_its_action_gains(village, line, said):
    assert why(position(**village), line) == said


def test_an_encounter_is_explained_by_odds_and_lanterns():
    s = explore(position())
    assert why(s, "choose 1") == "Its chance of success is 56%, or 100% if all exert."
    assert why(play(s, "choose 1, roll 1, roll 1"), "done") == "Exerting to reach 3 would cost 2 injuries."
    assert why(s, "exert bram, exert finn") == "2 more lanterns would turn a failure into a success."


def test_an_injury_is_explained_by_who_is_spared():
    s = explore(position(book=[page("pit", {0: {"injury": True}})]), then="choose 1")
    assert why(s, "injure finn") == "It spares Bram, who can build."


def test_a_buyer_s_answering_offer_is_explained_by_the_saving():
    s = play(position(items="fish"), "sell fish, pass, bid 0 3, counter 7")
    assert why(s, "counter 5").endswith("agrees, it saves you 2 coins.")


@pytest.mark.parametrize("levels", [["normal", "random"], ["random", "normal", "normal", "random"]])
def test_every_legal_move_and_line_has_a_short_reason(levels):
    rng, said = Random(1), set()
    for s in bot_game(levels, len(levels)):
        if not isinstance(seat := s.actor, int):
            continue
        after, line, kinds = s.copy(), [], {move.verb: move for move in s.moves()}
        while after.actor == seat and after.turns == s.turns:
            line.append(rng.choice(after.moves()))
            after.apply(line[-1])
        for each in (line, *zip(kinds.values())):
            found = merits(s.seen_by(seat), seat, each)
            assert max(merit.size for merit in found) > 0, each
            said |= {WORDS.say(merit.says) for merit in found}
    assert len(said) > 30
    assert max(map(len, said)) <= 80


@pytest.mark.parametrize(
    ("village", "line", "instead", "said"),
    [
        ({}, "labour finn, done", "labour bram, done", "It keeps Bram ready to build."),
        ({}, "labour finn, done", "pass", "Passing would leave 3 ready villagers with nothing done."),
        (
            {"offer": ["hayloft", "rose_cottage"], "coins": 30},
            "build bram hayloft",
            "build bram rose_cottage",
            "It saves you 1 coin.",
        ),
        (
            {"coins": 13, "offer": ["net_loft"]},
            "labour edda, done",
            "build bram net_loft",
            "You can then afford to build Moot Hall.",
        ),
    ],
)
def test_a_line_is_set_against_another_by_their_greatest_difference(village, line, instead, said):
    assert why(position(**village), line, instead=[instead]) == said


def test_a_star_house_is_taken_before_a_rival_can_build_it():
    s = position(coins=17)
    s.coins[1] = 17
    said = [WORDS.say(merit.says) for merit in merits(s.seen_by(0), 0, [s.resolve("build bram observatory")])]
    assert "It takes Observatory before B can build it for 13 points." in said


def test_no_reason_rests_on_what_a_line_goes_on_to_find():
    s = explore(position(book=[page("pit", {0: {"items": ["ore"]}}, {3: {"coins": 2}})]))
    assert why(s, "choose 1, place ore, pass") == "It needs no roll, so it cannot fail."


def test_a_repeated_move_is_told_once():
    s = position(items="ore ore", track={"fish": 1, "pot": 1})
    assert WORDS.say(s.step.describe_run(s, s.resolve("place ore"), 2)) == "Put ore ×2 on the track for 4 points"
