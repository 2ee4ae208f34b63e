"""Looking through a pile in private."""

from random import Random

from boardgames_qt.core.dealer import Dealer
from boardgames_qt.core.piles import Pile

PILE = Pile.of("deck", "aabcde").cut_to(4)


def dealt(pile, dealer):
    while pile.layers:
        yield (card := pile.deal(dealer))
        pile = pile.take(card)


def test_cards_cut_away_unseen_can_still_be_any_of_the_pool():
    assert (PILE.size, PILE.outcomes()) == (4, {"a": 2, "b": 1, "c": 1, "d": 1, "e": 1})
    assert PILE.cut_to(0).layers == ()


def test_a_look_leaves_the_dealer_s_order_unchanged():
    pile, dealer = PILE, Dealer(5)
    while (rest := pile.below_looked_at()).layers:
        pile = pile.looking(0, rest.deal(dealer))
    assert list(dealt(pile, dealer)) == list(dealt(PILE, dealer))


def test_others_know_that_a_card_was_seen_but_not_which():
    one, other = PILE.looking(0, "b"), PILE.looking(0, "c")
    assert one.seen_by(0) == one != other
    assert one.seen_by(1) == other.seen_by(1) == other.seen_by(None)
    assert one.seen_by(1).outcomes() == PILE.outcomes()


def test_a_second_seat_sees_what_the_first_saw():
    pile = PILE.looking(0, "b").looking(1)
    assert pile.seen_by(1).outcomes() == pile.seen_by(0).outcomes() == {"b": 1}
    assert len(pile.seen_by(2).outcomes()) == 5


def test_a_guess_fits_the_view_and_keeps_every_card():
    view = PILE.looking(0, "b").looking(0, "a").seen_by(1)
    guesses = {view.guess(Random(seed)) for seed in range(9)}
    assert len(guesses) > 1
    assert all(guess.seen_by(1) == view and sorted(guess.unseen()) == list("aabcde") for guess in guesses)
