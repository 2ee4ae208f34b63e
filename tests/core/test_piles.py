from collections import Counter
from fractions import Fraction
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from boardgames_qt.core.dealer import Dealer
from boardgames_qt.core.piles import Pile


def dealt(pile, seed):
    cards = []
    while pile.layers:
        cards.append(pile.deal(Dealer(seed)))
        pile = pile.take(cards[-1])
    return cards


@given(st.integers(0, 10**6), st.sampled_from("abcdefgh"))
def test_taking_one_card_out_changes_no_other_card_s_turn(seed, card):
    pile = Pile.of("deck", "abcdefgh")
    assert dealt(pile.take(card), seed) == [other for other in dealt(pile, seed) if other != card]


def test_a_new_shuffle_is_a_new_order():
    pile = Pile.of("deck", "abcdefgh")
    assert dealt(pile, 1) != dealt(pile.reshuffled("abcdefgh"), 1)


def test_the_dealer_is_fair_to_copies_of_a_card_and_to_a_card_seeded_in_a_layer():
    runs = 1500
    for pile, card in ((Pile.of("deck", "aaab"), "b"), (Pile.of("deck", "abc").seeded("x", 1), "x")):
        places = Counter(dealt(pile, seed).index(card) for seed in range(runs))
        assert all(abs(places[place] / runs - 1 / 4) < 0.04 for place in range(4)), places


def test_layers_come_in_order():
    pile = Pile.of("deck", "ab").shuffled_on_top("cd").stacked("ef").stacked("gh", bottom=True)
    cards = dealt(pile, 5)
    assert (cards[:2], sorted(cards[2:4]), sorted(cards[4:6]), cards[6:]) == (
        ["e", "f"],
        ["c", "d"],
        ["a", "b"],
        ["g", "h"],
    )
    assert pile.outcomes(bottom=True) == {"h": 1}


@given(st.lists(st.sampled_from("abcd"), min_size=2, max_size=7), st.integers(1, 2))
def test_the_weights_of_the_next_card_are_its_chances(cards, parts):
    pile = Pile.of("deck", cards).seeded("a", parts)
    weights = pile.outcomes()
    assert {card: Fraction(weight, sum(weights.values())) for card, weight in weights.items()} == pile.chances(1)


def test_a_view_does_not_show_which_cards_left_and_a_guess_undoes_it():
    pile = Pile.of("deck", "abcde")
    view = pile.take("a").forgetting("a")
    assert (view, view.size) == (pile.take("e").forgetting("e"), 4)
    hand, guess = view.guessing(1, Random(0))
    assert guess == pile.take(hand[0])
