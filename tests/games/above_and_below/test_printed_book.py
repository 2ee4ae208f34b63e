"""Playing with the owner's printed book."""

from random import Random

import pytest
from msgspec.structs import replace

import boardgames_qt as bg
from boardgames_qt.bots.analysis.turns import Turn, study
from boardgames_qt.bots.hints import suggest
from boardgames_qt.bots.levels import Question, answer
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.piles import Pile
from boardgames_qt.games.above_and_below.pack import CaveCard
from boardgames_qt.games.above_and_below.printed_book import MOST_TURNS, Entering, cave_cards
from boardgames_qt.views.above_and_below import keys
from tests.support.above_and_below import GAME, play, position
from tests.support.positions import legal

PRINTED = {"book": "printed"}
PARTY = "explore bram, explore finn, done"


def at_paragraph(then="", **seat_zero):
    s = play(position(options=PRINTED, **seat_zero), PARTY, "uncover 1, paragraph 37")
    return play(s, then) if then else s


def test_an_entered_cave_card_names_the_paragraph_for_the_roll_and_the_rest_of_the_deck_stands_in():
    s = position(options=PRINTED)
    s.pack = replace(s.pack, cave_cards=replace(s.pack.cave_cards, items=(CaveCard("own", (9, 8, 7, 6, 5, 4)),)))
    s.unexplored = Pile.of("caves", cave_cards(s.pack))
    assert len(play(s, PARTY).moves()) == 25
    assert play(s, "uncover own, roll 3").page.printed.paragraph == 7
    assert "redraw" not in legal(s)


def test_the_fee_the_bonus_exertion_and_the_reward_all_count():
    s = at_paragraph("needs 6, needs 3, bonus 2, fee 2, done, roll 2, roll 5, exert bram", coins=5, items="rope")
    assert s.page.reached == 6
    play(s, "earn 4, gain ore, lose rope, reputation -1, join glogo, claim, done, pass")
    assert (s.coins[0], s.items[0], s.caves[0], s.reputation[0]) == (7, ("ore",), 2, 2)
    assert (s.injured[0], set(s.exhausted[0]), s.actor) == (("bram",), {"finn", "glogo"}, 1)


def test_a_failure_wins_no_cave_and_its_penalty_stops_at_the_last_coin():
    s = at_paragraph("needs 9, done, roll 1, roll 1, earn -5, hurt, done, injure finn", coins=2)
    assert (s.coins[0], s.caves[0], s.injured[0], s.actor) == (0, 0, ("finn",), 1)


def test_a_story_of_several_paragraphs_wins_one_cave_and_cannot_go_on_for_ever():
    s = at_paragraph("done, jump, digit 1, digit 0, digit 4, done")
    assert (s.page.printed.paragraph, s.caves[0], "borrow" in legal(s)) == (104, 0, False)
    for _ in range(MOST_TURNS - 1):
        play(s, "needs 1, done, roll 6, roll 6, jump, digit 5, done")
    assert "jump" not in legal(s) + legal(play(s, "done"))
    assert play(s, "done").caves[0] == 1


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_a_bot_takes_one_of_our_stories(level):
    s = at_paragraph()
    assert {str(answer(Question(GAME.id, level, s.seen_by(0), 0, s.moves(), noise))) for noise in range(6)} == {
        "borrow"
    }


def test_no_reward_is_hinted_and_no_entry_is_graded():
    s = at_paragraph("needs 2, done, roll 6, roll 6")
    hint = suggest(Question(GAME.id, "expert", s.seen_by(0), 0, s.moves(), 1))
    assert (list(map(str, hint.line)), "nothing to weigh" in str(hint.reason)) == (["done"], True)
    moves = [s.resolve("earn -5"), s.resolve("done")]
    positions = [s, s.after(moves[0]), s.after(*moves)]
    assert study(Turn(GAME.id, 50, positions, moves, [False] * 2, [False, True])).verdicts == ()


def test_random_play_ends_and_replays_from_its_notation():
    for seed in range(3):
        match, rng, entered = Match(GAME, [Seat("")] * (2 + seed), PRINTED, seed=seed), Random(seed), 0
        components = match.state.components()
        while (s := match.state).actor is not None:
            assert len(match.entries) < 5000
            entered += isinstance(s.step, Entering)
            match.play(str(match.dealt() if s.actor is bg.CHANCE else rng.choice(s.moves())))
        assert entered
        assert match.state.components() == components


def test_an_encounter_is_entered_with_the_mouse_and_a_slip_is_undone(person):
    person.sit(at_paragraph(coins=0))
    person.click(keys.entry(person.state.resolve("needs 1")))
    person.press("Roll the dice")
    person.click(keys.entry(person.state.resolve("earn 9")))
    person.command("undo")
    person.click(keys.entry(person.state.resolve("earn 3")))
    person.press("That is all")
    assert (person.state.coins[0], person.state.caves[0]) == (3, 1)
