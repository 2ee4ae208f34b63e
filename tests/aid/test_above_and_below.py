"""Above and Below's odds, stories, income and score sheet."""

from fractions import Fraction
from itertools import product

import pytest

from boardgames_qt.app.rulebook.glossary import glossary
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.errors import PackError
from boardgames_qt.core.messages import Wording
from boardgames_qt.games.above_and_below.aid.accounts import end_round
from boardgames_qt.games.above_and_below.aid.party import odds
from boardgames_qt.games.above_and_below.aid.reading import read
from boardgames_qt.games.above_and_below.stories import stories
from boardgames_qt.storage.own_box import own_pack, with_figure
from tests.support.above_and_below import GAME, PACK, SAMPLE, page, with_book
from tests.support.aid import AtTable, filled_in, sitting

HAMMERS, SCOUTS = "starters.items.bram,greta,hob,marta.faces", "starters.items.finn,wren,tam,suki.faces"


def acts(session, tool):
    words = Wording(names=session.pack.names)
    found = (act for block in session.page(tool).blocks if isinstance(block, blocks.Buttons) for act in block.acts)
    return {words.tr("{name}", name=act.label): act.changes for act in found}


def press(session, tool, *labels):
    for label in labels:
        session.enter(acts(session, tool)[label])
    return said(session, tool)


def said(session, tool):
    words, shown = Wording(names=session.pack.names, players="ABCD"), session.page(tool).blocks
    assert not any(isinstance(block, blocks.Ask) for block in shown)
    return [words.say(block.message) for block in shown if isinstance(block, blocks.Text)]


def opened(*book):
    session = sitting(GAME.id, 2)
    session.pack = with_book(*book)
    press(session, read, "Draw a story")
    return session


def sheet(players, **rows):
    entries = [f"score.{key.replace('_', '.')}.{seat}={value}" for key in rows for seat, value in enumerate(rows[key])]
    return filled_in(sitting(GAME.id, players, *entries)).outcome


def test_the_odds_are_those_of_every_way_the_dice_can_fall():
    session = sitting(GAME.id, 2, "party.members=bram,finn", "party.rerolls=1", "party.bonus=1", "threshold=5")
    for path, faces in ((HAMMERS, ((4, 1), (6, 3))), (SCOUTS, ((1, 1), (3, 2)))):
        session.pack = with_figure(GAME, session.pack, path, faces)
    hammer, scout = (0, 0, 0, 1, 1, 3), (1, 1, 2, 2, 2, 2)

    def counted(needs):
        ways = (
            6 if a + b >= needs else max(sum(x + b >= needs for x in hammer), sum(a + x >= needs for x in scout))
            for a, b in product(hammer, scout)
        )
        return Fraction(sum(ways), 6**3)

    assert f"Exactly {counted(4)}, with rerolls used best." in said(session, odds)
    table = next(block for block in session.page(odds).blocks if isinstance(block, blocks.Rows))
    assert table.rows[3] == (5, *(f"{float(counted(4 - exerting)):.1%}" for exerting in range(3)))


def test_a_starting_tile_is_corrected_for_every_seat_and_a_wrong_one_is_refused():
    pack = with_figure(GAME, PACK, HAMMERS, ((1, 1), (5, 2)))
    assert {each.faces for each in pack.starters.items if each.tool == "hammer"} == {((1, 1), (5, 2))}
    for faces in (((1, 1), (3,)), ((3, 2), (1, 1)), ((7, 1),)):
        with pytest.raises(PackError):
            with_figure(GAME, PACK, HAMMERS, faces)


def test_a_box_may_have_more_kinds_of_tile_with_one_tool_than_our_pack():
    session = sitting(GAME.id, 2)
    for faces in product(range(1, 5), (1, 2)):
        session.enter({"party.members": None})
        for label in ("Another tile…", "With a hammer"):
            session.enter(acts(session, odds)[label])
        ask = next(block for block in session.page(odds).blocks if isinstance(block, blocks.Ask))
        session.pack = with_figure(GAME, session.pack, ask.key, (faces,))
    assert sum("+:" in label and "×" not in label for label in acts(session, odds)) == 8


@pytest.mark.parametrize(
    ("presses", "outcome"),
    [
        (("Choice 1", "4 or more"), ["Success", "mushroom", "Keep the cave card."]),
        (("Choice 1", "3"), ["Success", "Coins +1", "Keep the cave card."]),
        (("Choice 1", "Fewer than 3"), ["Failure", "Put the cave card under its deck."]),
        (("Choice 2", "7 or more"), ["Success", "ore, Coins +5", "Keep the cave card."]),
    ],
)
def test_only_the_highest_threshold_reached_is_rewarded(presses, outcome):
    assert press(opened(SAMPLE), read, *presses)[2:] == outcome


def test_no_page_depends_on_a_reward_before_it_is_earned():
    for encounter in PACK.book.items:
        for choice in (0, *(at for at, each in enumerate(encounter.choices, 1) if each.thresholds[0])):
            session = sitting(GAME.id, 2, f"page.encounter={encounter.id} page.choice={choice}")
            shown = session.page(read).blocks
            assert [block.versions["en"] for block in shown if isinstance(block, blocks.Prose)] == [
                stories("en")[encounter.id].scene
            ]
            session.pack = PACK.sealed
            assert session.page(read).blocks == shown


@pytest.mark.parametrize(("needs", "first", "last"), [(0, [], ["Keep the cave card."]), (3, ["3 or more"], [])])
def test_a_sequel_follows_and_the_cave_is_won_once(needs, first, last):
    session = opened(page("door", {needs: {"then": "hall"}}), page("hall", {4: {"coins": 2}}, sequel=True))
    assert ("Keep the cave card." in press(session, read, "Choice 1", *first)) == bool(needs)
    assert press(session, read, "Turn the page", "Choice 1", "4 or more")[2:] == ["Success", "Coins +2", *last]


def test_no_story_comes_twice_until_the_table_starts_the_book_again():
    session, titles = sitting(GAME.id, 2), []
    for _ in PACK.openings:
        titles.append(press(session, read, "Draw a story")[0])
        session.enter({"page.encounter": None})
    assert sorted(titles) == sorted(PACK.names[name] for name in PACK.openings)
    assert press(session, read, "All are told: start the book again")[-1].endswith(": 88")


def test_the_third_slot_and_an_empty_track_need_no_question():
    session = sitting(GAME.id, 3, "income.slots.0=3 income.slots.1=3 income.buildings.1=2")
    assert said(session, end_round)[-1] == "A +6, B +8, C +4"
    assert sheet(2, slot_3=[2, 4]).rows[0].values == (4, 8)
    assert sheet(2, slot_4=[1, 0]) is None


@pytest.mark.parametrize(
    ("steps", "awards"), [([2, 2, -1], (4, 4, 2)), ([1, 0], (3, 0)), ([0, 0], (2, 2)), ([3, 1, 1, 0], (5, 3, 3, 0))]
)
def test_reputation_is_ranked(steps, awards):
    assert sheet(len(steps), reputation=steps, bonuses=[20]).rows[2].values == awards


def test_each_tie_break_is_asked_for_only_when_it_is_needed():
    level = {"buildings": [3, 5, 1], "bonuses": [2, 0, 0]}
    assert sheet(3, **level) is None
    assert sheet(3, **level, coins=[1, 0]).winners == (0,)
    assert sheet(3, **level, coins=[1, 1]) is None
    assert sheet(3, **level, coins=[1, 1], villagers=[5, 4]).winners == (0,)
    assert "most buildings" in str(sheet(3, **level, coins=[1, 1], villagers=[4, 4]).reason)


def test_the_reference_explains_every_building_and_lists_no_encounter(qt):
    meanings = {term.english: term.meaning for term in glossary(GAME.id, GAME.shipped_pack())}
    assert all(meanings[card.name] for card in PACK.building.values())
    assert meanings["Hayloft"] == "House, 6 coins. Rests 1 villager each round. Scores 1 extra point."
    assert not {each.name for each in PACK.book.items} & set(meanings)


def test_a_whole_evening_is_played_and_reopened(person):
    table = AtTable(person, GAME.id, ["Ann", "Bo", "Cy", "Di"])
    table.open("setup")
    assert "7, 7, 7, 8" in table.text()
    assert "The other two start exhausted" in table.text()
    table.tick("setup.0")
    table.open("first")
    table.press("Bo")
    table.open("walk")
    for _ in range(4):
        table.press("Pass")
    table.press("Next")
    assert "Round 2 of 7\nCy: Actions" in table.text()

    table.open("odds")
    table.press("Starting hammer")
    table.answer(HAMMERS, "2 1 4")
    assert table.asked() == [HAMMERS]
    table.answer(HAMMERS, "２ １")
    table.press("Another tile…")
    table.press("With no tool")
    table.answer("villagers.items.kestrel.faces", "1 1, 3 2")
    assert "55.6% unhurt" in table.text()
    assert own_pack(GAME).villager["kestrel"].faces == ((1, 1), (3, 2))
    table.press("Roll 2 dice")
    assert "Lanterns:" in table.text()

    table.open("book")
    table.press("Draw a story")
    name = table.sitting.page(read).items("met")[0]
    choice, story = PACK.encounter[name].choices[0], stories("en")[name]
    assert story.scene in table.text()
    assert "% if all exert" in table.text()
    table.press(choice.name)
    assert story.endings[0].success not in table.text()
    table.press(f"{choice.thresholds[-1]} or more")
    assert story.endings[0].success in table.text()

    table.open("round")
    table.fill("income.slots", 0, 2, 5)
    table.answer("tracks.slot_income", "5 6 6 7 9 9 9 9")
    table.fill("income.buildings", 1)
    assert "Ann +5, Bo +6, Cy +9, Di +4" in table.text()

    table.open("score")
    table.fill("score.slot.3", 2, 4)
    table.fill("score.slot.4", 3)
    table.answer("tracks.slot_points", "1 1 2 3 3 4 5 6")
    table.fill("score.buildings", 6, 5, 4, 3)
    table.fill("score.reputation", 2, 2, -3)
    table.fill("score.space", 1, 1, -2)
    table.fill("score.bonuses", "4+6", "3+8+5")
    table.press("Nothing more to enter")
    assert "Ann, Bo are level" in table.text()
    table.fill("score.coins", 3, 4)
    table.press("Record the result")

    table.reopen("score")
    assert {"Bo wins!", "Level on points, so the most coins wins."} < set(table.text().splitlines())
    assert table.sitting.result().scores == (34, 34, 2, 5)
    person.window.preferences.change(language="ja")
    table._settle()
    table.open("book")
    assert stories("ja")[name].endings[0].success in table.text()
