"""Pandemic's tracker, and following a real table."""

from collections import Counter
from fractions import Fraction

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

import boardgames_qt as bg
from boardgames_qt.app.aid.inputs import PickerView
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.errors import IllegalMove
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.piles import Pile
from boardgames_qt.games.pandemic.aid.tracker import Tracker
from boardgames_qt.games.pandemic.odds import epidemic_chance, infection_chances
from boardgames_qt.games.pandemic.turn import DrawCard, Infect
from tests.support.aid import AtTable
from tests.support.pandemic import GAME, position

NINE = ["lima", "lagos", "miami", "cairo", "algiers", "osaka", "tokyo", "seoul", "paris"]
SET_UP = [f"infect:{city}" for city in NINE]


def tracker(*taps, players=2):
    return Tracker(GAME.shipped_pack(), players, 4, [*SET_UP, *taps])


@pytest.mark.parametrize(("players", "epidemics"), [(2, 4), (3, 5), (4, 6), (3, 6)])
def test_the_taps_alone_give_the_odds_of_the_full_game(players, epidemics):
    for seed in range(6):
        match = Match(GAME, [Seat("")] * players, {"epidemics": epidemics}, seed=seed)
        s, follower = match.state.copy(), Tracker(match.pack, players, epidemics)
        while s.actor is not None:
            if isinstance(s.step, DrawCard) and not s.drawn:
                assert (follower.cards_left, follower.epidemic_within(1)) == (s.deck.size, epidemic_chance(s))
                assert follower.chances() == infection_chances(s)
                s.cubes.clear()  # so that the game lasts to the end of the deck
                s.supply, s.outbreaks = dict.fromkeys(s.supply, 24), 0
            move = (
                s.step.verb[s.step.deal(s, match.dealer)]
                if s.actor is bg.CHANCE
                else s.moves()[0 if s.step.topic == "drawing" else -1]
            )
            if move.verb in ("infect", "epicentre"):
                follower.tap("infect" if move.verb == "infect" else "epidemic", move[1])
            s.apply(move)
        assert follower.turn > 15


def brute_force(s, wanted, until):
    """The chance of each outcome of the `wanted` steps, over every way that chance can go."""
    found, weights = Counter(), s.weights()
    for move, weight in zip(s.moves(), weights, strict=True):
        after, chance = s.copy(), Fraction(weight, sum(weights))
        after.apply(move)
        if isinstance(s.step, wanted):
            found[move[1]] += chance
        if after.actor is bg.CHANCE and not until(after):
            found.update({key: chance * value for key, value in brute_force(after, wanted, until).items()})
    return found


def test_the_odds_all_told_agree_with_brute_force_even_with_two_epidemics_possible():
    follower = tracker("deck:37")
    follower.infections, follower.discards = (
        Pile.of("deck", ["delhi", "essen", "milan"]).shuffled_on_top(["lima"]),
        ("cairo", "osaka"),
    )
    deck = follower.deck()
    assert [layer.size for layer in deck.layers[:2]] == [1, 12]
    s = position(infections=follower.infections, deck=Pile("deck", deck.layers, Pile.of("deck", ["paris"] * 33).pool))
    s.infected = follower.discards
    s.apply("pass")
    assert follower.chances_all_told() == brute_force(s, Infect, lambda after: False)


@pytest.mark.parametrize("left", [49, 41, 38, 37, 5, 3, 1])
def test_the_chance_of_an_epidemic_in_a_round_agrees_with_counting_its_places(left):
    follower = tracker(f"deck:{left}", players=4)
    follower.epidemics = 0 if left > 36 else 3
    piles = [range(13), range(13, 25), range(25, 37), range(37, 49)][follower.epidemics :]
    gone = 49 - left
    drawn, spared = range(gone, gone + min(8, left // 2 * 2)), Fraction(1)
    for places in ([place for place in pile if place >= gone] for pile in piles):
        spared *= Fraction(sum(place not in drawn for place in places), len(places))
    assert follower.epidemic_within(4) == 1 - spared


def test_the_three_events():
    six = ["essen", "milan", "delhi", "moscow", "tehran", "sydney"]
    assert tracker(*(f"forecast:{city}" for city in six)).layers()[:6] == [(city,) for city in six]
    resilient = tracker("epidemic:delhi", "remove:delhi")
    assert (resilient.layers()[0], resilient.removed) == (tuple(sorted(NINE)), ("delhi",))
    quiet = tracker("quiet", "epidemic:delhi", "quiet", "infect:lima")
    assert (quiet.turn, quiet.cards_left, quiet.flips) == (3, 43, 1)


def test_a_card_that_could_not_come_and_a_missed_card_repair_the_layers():
    follower = tracker("epidemic:delhi", "infect:essen", "infect:lima", "missed:cairo")
    assert (follower.discards, follower.turn) == (("essen", "lima", "cairo"), 1)
    assert [len(layer) for layer in follower.layers()] == [8, 37]


def test_the_search_is_empty_again_after_each_card_even_if_the_same_cities_are_on_offer(person):
    table = AtTable(person, "pandemic", ["Ann", "Bo"])
    table.open("tracker")
    table.pick("par")
    assert "tap 8 more" in table.text()
    assert table.body.findChild(PickerView).search.text() == ""


def test_typing_carries_on_after_a_button_is_clicked(person):
    table = AtTable(person, "pandemic", ["Ann", "Bo"])
    table.open("tracker")
    for city in NINE:
        table.tap(city)
    epidemic = person.buttons()["Epidemic"]
    middle = epidemic.mapTo(person.window, epidemic.rect().center())
    QTest.mouseMove(person.window.windowHandle(), middle)
    table.press("Epidemic")
    assert person.window.focusWidget() is table.body.findChild(PickerView).search


def test_following_a_table_says_whose_hand_is_being_entered(person):
    AtTable(person, "pandemic", ["Ann", "Bo"]).press("Follow the table")
    person.press("Start")
    for piece in ("outcome:medic", "outcome:scientist", *NINE[:3]):
        person.click(piece)
    assert person.prompt.endswith("dealt to Ann.")
    person.click(NINE[3])
    assert person.prompt.endswith("dealt to Bo.")


def test_a_city_written_in_kanji_is_found_by_its_reading(person):
    table = AtTable(person, "pandemic", ["Ann", "Bo"])
    table.open("tracker")
    for reading in ("とうきょう", "ペキン", "ｼｬﾝ", "ほんこ"):
        table.pick(reading)
    assert "Discarded: Tokyo, Beijing, Shanghai, Hong Kong" in table.text()
    table.open("reference")
    table.body.search.setText("えいせいへい")
    assert "Medic" in [
        table.body.table.model().index(row, 0).data() for row in range(table.body.table.model().rowCount())
    ]


def test_a_whole_session_through_the_widgets_reopens(person):
    table = AtTable(person, "pandemic", ["Ann", "Bo", "Cy"])
    table.open("setup")
    table.press("Standard (5 epidemics)")
    assert "piles of 9, 9, 9, 9, 8" in table.text()
    table.open("tracker")
    for city in NINE[:6]:
        table.tap(city)
    for letters in ("東", "そう", "PAR"):
        table.pick(letters)
    assert "Turn 1, Ann: tap 2 infection cards." in table.text()
    assert "20%" in table.text()
    table.press("Epidemic")
    table.tap("delhi")
    table.press("Lima")
    table.tap("essen")
    table.press("It is right")
    table.fill("tracker.taps", "40+2")
    before = table.text()
    assert "Discarded: Lima, Essen" in before
    table.reopen("tracker")
    assert table.text() == before
    assert table.body.views[blocks.Numbers, "tracker.taps"].fields[0].edit.text() == "42"
    table.open("score")
    table.fill("outbreaks", 8)
    table.press("Record the result")
    table.reopen("score")
    assert "Defeat\n8 outbreaks" in table.text()
    assert table.sitting.result().winners == ()


@pytest.fixture
def following(person):
    AtTable(person, "pandemic", ["Ann", "Bo"]).press("Follow the table")
    person.press("Start")
    for card in (
        "medic",
        "scientist",
        "jakarta",
        "essen",
        "milan",
        "airlift",
        "london",
        "madrid",
        "chicago",
        "atlanta",
        *NINE,
    ):
        person.click(card if card in person.state.pack.city else f"outcome:{card}")
    return person


def test_following_a_table_resolves_the_cards_entered_and_leaves_an_ordinary_record(following):
    following.press("End turn")
    for piece in ("outcome:epidemic", "bogota", "sao_paulo", "lagos"):
        following.click(piece)
    assert following.state.outbreaks == 2
    marks = {key: piece.look.words for key, piece in following.view.stage.pieces.items() if key.startswith("change:")}
    assert marks == {
        f"change:{city}:yellow": "+1" for city in ("khartoum", "kinshasa", "bogota", "buenos_aires", "madrid")
    }
    record = bg.load(following.window.saver.path)
    assert (record.state(), record.match.follows_table) == (following.state, True)
    assert not any(move.startswith("!") for move in following.moves_made)
    following.command("undo")
    assert following.state.outbreaks == 0


def test_a_card_that_could_not_have_come_up_is_a_recorded_correction(following):
    following.press("End turn")
    for piece in ("essen", "bogota", "lima"):
        following.click(piece)
    made = [move for move in following.moves_made if move != "pass"][-5:]
    assert made == ["!card essen deck", "draw essen", "draw bogota", "!infection lima top", "infect lima"]
    assert bg.load(following.window.saver.path).state() == following.state


def test_the_position_is_corrected_by_dragging(following):
    components, start = following.state.components(), len(following.moves_made)
    following.press("Correct")
    for piece, target in (
        ("cubes:red", "delhi"),
        ("cube:lima:yellow:0", QPoint(420, 300)),
        ("pawn:1", "sydney"),
        ("card:essen", "seat:1"),
        ("supply:station", "tehran"),
        ("moscow", "pile:infected"),
    ):
        following.drag(piece, target)
    assert following.moves_made[start:] == [
        "!add delhi red",
        "!remove lima yellow",
        "!pawn 1 sydney",
        "!card essen 1",
        "!build tehran",
        "!infection moscow discards",
    ]
    following.press("Done")
    state = bg.load(following.window.saver.path).state()
    assert (state, state.components(), state.actions) == (following.state, components, 4)


@pytest.mark.parametrize(
    "entry", ["!", "!add lima yellow", "!remove delhi black", "!card epidemic 0", "!pawn 7 lima", "!outbreaks 8"]
)
def test_an_impossible_correction_is_refused_and_none_is_a_legal_move(entry):
    match = Match(GAME, [Seat("")] * 2, seed=None)
    match._start = position(cubes={"lima": 3})
    with pytest.raises(IllegalMove):
        match.play(entry)
    with pytest.raises(IllegalMove):
        match.state.copy().apply("!add delhi black")
