"""Above and Below with the mouse."""

from fractions import Fraction

import pytest
from PySide6.QtCore import QPointF, Qt

from boardgames_qt.app.desk.players import wording_of
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.messages import percent
from boardgames_qt.games.above_and_below.exploring import turn_to
from boardgames_qt.tabletop.language import set_language
from boardgames_qt.views.above_and_below import keys, prices
from boardgames_qt.views.above_and_below.book_pieces import book
from boardgames_qt.views.above_and_below.refusals import STANDS, why_not
from boardgames_qt.views.above_and_below.village_pieces import offers
from tests.support.above_and_below import GAME, PACK, all_pass, explore, page, play, position
from tests.support.playing import table_for


def test_a_builder_is_dragged_to_a_card_and_the_refill_waits_for_end_turn(person):
    person.sit(position(offer=["hayloft"]))
    person.drag("bram", "hayloft")
    assert person.moves_made == ["build bram hayloft"]
    person.press("End turn")
    assert (all(person.state.rows["house"]), person.state.actor) == (True, 1)


@pytest.mark.parametrize(("shift", "placed"), [(False, 3), (True, 1)])
def test_a_heap_goes_on_the_track_in_one_drag_unless_shift_is_held(person, shift, placed):
    person.sit(position(items="fish fish fish"))
    if shift:
        person.drag(keys.held("fish"), keys.TRACK, Qt.KeyboardModifier.ShiftModifier)
        assert person.choices()[0] == "Put fish ×3 on the track for 3 points"
        person.choose(1)
    else:
        person.drag(keys.held("fish"), keys.TRACK)
    assert person.moves_made == ["place fish"] * placed


@pytest.mark.parametrize(
    ("piece", "target", "reason"),
    [
        ("finn", "hayloft", "Only a villager with a hammer can build."),
        ("bram", "town_hall", "That costs 18 coins, and you have 7."),
        ("bram", "quarry", "An outpost needs an empty cave. Explore to find one."),
        (keys.held("cider"), keys.TRACK, "Only goods go on the track."),
    ],
)
def test_a_refused_drop_says_why(person, piece, target, reason):
    person.sit(position(offer=["hayloft", "quarry"], items="cider"))
    person.drag(piece, target)
    assert (person.moves_made, person.prompt) == ([], reason)


def test_a_harvest_is_dragged_on_to_the_track_and_the_stall(person):
    person.sit(position(built=["pear_garden"]))
    person.drag("finn", "pear_garden")
    person.drag("edda", "pear_garden")
    person.drag(keys.held("fruit"), keys.stall(0))
    person.drag(keys.held("fruit"), keys.TRACK)
    assert (person.state.track[0], person.state.on_sale[0]) == ((("fruit", 1),), "fruit")


def test_everyone_labours_with_one_drag_and_a_button(person):
    person.sit(position())
    person.drag("finn", keys.LABOUR)
    person.press("Everyone labours")
    assert (person.state.coins[0], person.state.actor) == (10, 1)


def test_an_encounter_shows_exact_odds_then_dice_then_its_ending_and_can_be_read_again(person):
    person.sit(position(book=[page("rats", {3: {"coins": 1}}, {0: {"items": ["ore"]}})]))
    person.drag("finn", keys.CAVE)
    person.click("bram")
    person.press("Go down")
    pieces = person.view.stage.pieces
    assert pieces[keys.choice(1)].look.lines[0][2:] == ("55.6%", "100% if all exert")
    assert "spoils:0" not in pieces
    person.click(keys.choice(2))
    assert person.view.stage.pieces["spoils:0"].look.words == "ore"
    person.press("Turn the page")
    assert keys.BOOK not in person.view.stage.pieces
    person.click(keys.JOURNAL)
    assert person.view.stage.pieces["story:0"].look.title == "rats"


def test_a_page_with_one_affordable_choice_waits_to_be_read(person):
    person.sit(explore(position(book=[page("toll", {0: {}, "fee": 2}, {3: {"coins": 1}})], coins=1)))
    assert (person.moves_made, person.prompt) == ([], "Read the page, and click what your party does.")
    person.click(keys.choice(2))
    assert person.moves_made[0] == "choose 2"


def test_a_die_is_clicked_to_reroll_and_a_villager_to_exert(person):
    s = explore(position(built=["tavern"]), then="choose 1, roll 1, roll 1")
    person.sit(s.copy())
    person.click(keys.die("finn"))
    assert person.moves_made[0] == "reroll finn"
    person.sit(s).click("bram")
    assert person.moves_made == ["exert bram"]


def test_a_price_is_picked_at_the_stall_and_the_seller_answers(person):
    person.sit(play(position(items="fish"), "sell fish, pass"))
    person.click(keys.ware(0))
    person.press("Make no offer")
    assert keys.price(3) not in person.view.stage.pieces
    person.click(keys.ware(0))
    person.click(keys.price(3))
    person.click(keys.price(5))
    person.press("Agree to 5 coins")
    assert (person.state.items[1], person.state.coins) == (("fish",), [12, 3])


def test_the_bar_asks_for_a_price_while_the_tray_of_a_first_bid_is_open(person):
    person.sit(play(position(items="fish"), "sell fish, pass"))
    before = person.prompt
    assert before.startswith("Drag a ready villager")
    person.click(keys.ware(0))
    assert person.prompt.startswith("Click the price that you offer for ")
    person.press("Make no offer")
    assert (person.moves_made, person.prompt) == ([], before)


def test_the_tray_of_prices_lets_no_click_through_to_the_deck_under_it(person):
    s = position(coins=90)
    s.items[1], s.on_sale[1] = ("ore",), "ore"
    person.sit(s).click(keys.ware(1))
    stage, deck = person.view.stage, keys.deck("outpost")
    bounds = stage.shape(deck).boundingRect()
    covered = [
        point
        for down in range(2, int(bounds.height()), 2)
        if stage.shape(keys.PRICES).contains(point := QPointF(bounds.center().x(), bounds.top() + down))
    ]
    assert covered
    assert deck not in {person.view.hand.piece_at(point) for point in covered}


def test_the_buyer_names_a_lower_price_and_the_seller_stands_firm_with_a_button(person):
    person.sit(play(position(items="fish"), "sell fish, pass, bid 0 3, counter 7"))
    assert [n for n in range(9) if keys.price(n) in person.view.stage.pieces] == [4, 5, 6]
    person.click(keys.price(5))
    person.press("Stand firm at 7 coins")
    assert person.moves_made == ["counter 5", "counter 7"]


@pytest.mark.parametrize("coins", [3, 30, 150])
def test_every_price_has_its_own_place_on_the_board(qt, coins):
    s = position(coins=coins)
    s.items[1], s.on_sale[1] = ("ore",), "ore"
    table = table_for(Match(GAME, [Seat("")] * 2), s, 0, draft=prices.Bidding(1))
    places = {(piece.x, piece.y) for piece in prices.tray(table) if piece.key.startswith("offer:")}
    assert len(places) == coins - 2
    assert all(18 < x < 1282 and y > 18 for x, y in places)


def test_a_story_s_injury_goes_to_the_explorer_who_is_clicked(person):
    person.sit(explore(position(book=[page("pit", {0: {"injury": True}})]), then="choose 1"))
    person.click("bram")
    assert (person.state.injured[0], person.view.stage.pieces["bram"].look.mood) == (("bram",), "injured")


def test_what_a_turn_has_used_up_is_explained():
    s = position(items="cider fish", on_sale="fish", coins=4)
    s.items[1], s.on_sale[1] = ("ore",), "ore"
    play(s, "bid 1 4, refuse, sell cider")
    assert str(why_not(s, keys.held("fish"), keys.stall(0))) == "To put your stall back as it just was, use Undo."
    assert str(why_not(s, keys.ware(1), "")) == "Your next offer must be at least 5 coins, and you have 4."
    s = explore(position(built=["fortune_teller"]), then="choose 1, roll 1, roll 2, reroll finn, roll 1")
    assert (why_not(s, keys.die("finn"), ""), why_not(s, keys.die("bram"), "")) == (STANDS, None)


@pytest.mark.parametrize(("move", "place"), [("refresh house", keys.under("house")), ("build bram hayloft", "seat:0")])
def test_a_card_leaves_for_its_deck_or_for_its_builder(qt, move, place):
    match, s = Match(GAME, [Seat("")] * 2), position(offer=["hayloft"])
    card = next(piece for piece in offers(table_for(match, s, 0)) if piece.key == "hayloft")
    s.apply(move)
    there = {"seat:0", *(piece.key for piece in offers(table_for(match, s, 0)))}
    assert next(key for key in card.goes_to if key in there) == place


def test_one_button_takes_the_suggested_rest(person):
    person.sit(all_pass(position(ready="", exhausted="bram edda rook", injured="finn", items="cider potion")))
    person.press("Rest with drinks")
    assert (len(person.state.ready[0]), person.state.items[0], person.state.round) == (4, (), 2)


def test_a_near_certainty_is_not_rounded_to_one():
    assert [percent(Fraction(n, 10**5), 1) for n in (0, 1, 99999, 10**5)] == ["0%", "0.1%", "99.9%", "100%"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_page_is_laid_out_from_scene_to_ending(qt, language):
    set_language(language)
    match, start = Match(GAME, [Seat("")] * 2), play(position(book=None), "explore bram, explore finn")
    for encounter in PACK.book.items:
        assert wording_of(match).name(encounter.id).isascii() == (language == "en")
        for number in range(1, len(encounter.choices) + 1):
            for roll in ("roll 1", "roll 6"):
                s = start.copy()
                turn_to(s, encounter.id, 0, has_cave=False)
                s.settle()
                s.apply(f"choose {number}")
                while s.page.reward is None:
                    s.apply(roll if s.moves()[0].verb == "roll" else s.moves()[-1])
                pieces = {piece.key: piece for piece in book(table_for(match, s, 0), s.page)}
                for words in (pieces["book:opening"].look.scene, pieces["book:ending"].look.words):
                    assert words
                    assert all(ord(letter) < 0x3000 for letter in words) == (language == "en")
                assert max(piece.y for piece in pieces.values()) < 480
