"""Above and Below's odds, stories, income and score sheet."""

from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from boardgames_qt.app.rulebook.glossary import glossary
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.sitting import Sitting
from boardgames_qt.core.aid.standings import glance
from boardgames_qt.core.errors import PackError
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import Wording
from boardgames_qt.games.above_and_below.aid import AID
from boardgames_qt.games.above_and_below.aid.income import end_round
from boardgames_qt.games.above_and_below.aid.keeping import keep
from boardgames_qt.games.above_and_below.aid.odds import odds
from boardgames_qt.games.above_and_below.aid.reading import read
from boardgames_qt.games.above_and_below.stories import stories
from boardgames_qt.storage.own_box import own_pack, with_figure
from tests.support.above_and_below import GAME, PACK, SAMPLE, page, with_book
from tests.support.aid import AtTable, filled_in, sitting

HAMMERS, SCOUTS = "starters.items.bram,greta,hob,marta.faces", "starters.items.finn,wren,tam,suki.faces"


def acts(session, tool, viewer=None):
    """By label, and by `row: label`."""
    words, found = Wording(names=session.pack.names, players="ABCD"), {}
    for block in session.page(tool, viewer=viewer).blocks:
        for act in getattr(block, "acts", ()):
            text = words.tr("{name}", name=act.label)
            found |= {text: act.changes, f"{block.label and words.say(block.label)}: {text}": act.changes}
    return found


def fields(session, tool):
    return {field.key: field.value for field in session.page(tool).fields()}


def own_box(players, *entries):
    """The owner has said that every stand-in is as printed."""
    session = sitting(GAME.id, players, *entries)
    tables = {name: replace(getattr(PACK, name), source="printed") for name in ("tracks", "starters", "specials")}
    session.pack = replace(PACK, **tables, confirmed=("villagers.items.dunstan.faces", "villagers.items.yara.faces"))
    return session


def press(session, tool, *labels):
    for label in labels:
        session.enter(acts(session, tool)[label])
    return said(session, tool)


def said(session, tool):
    words, shown = Wording(names=session.pack.names, players="ABCD"), session.page(tool).blocks
    assert not any(isinstance(block, blocks.Ask) for block in shown)
    return [words.say(block.message) for block in shown if isinstance(block, blocks.Text)]


def opened(*book):
    session = own_box(2)
    session.pack = replace(session.pack, book=with_book(*book).book)
    press(session, read, "A")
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
        session.enter({"village.0.recruits": None})
        for label in ("Another tile…", "With a hammer"):
            session.enter(acts(session, keep)[label])
        ask = next(block for block in session.page(keep).blocks if isinstance(block, blocks.Ask))
        session.pack = with_figure(GAME, session.pack, ask.key, (faces,))
    session.enter(acts(session, keep)["Another tile…"])
    assert sum(label.startswith("Hammer (") for label in acts(session, keep)) == 8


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
    assert press(opened(SAMPLE), read, *presses)[2:-1] == outcome


def test_no_page_depends_on_a_reward_before_it_is_earned():
    for encounter in PACK.book.items:
        for choice in (0, *(at for at, each in enumerate(encounter.choices, 1) if each.thresholds[0])):
            session = own_box(2, f"page.encounter={encounter.id} page.choice={choice}")
            shown = session.page(read).blocks
            assert [block.versions["en"] for block in shown if isinstance(block, blocks.Prose)] == [
                stories("en")[encounter.id].scene
            ]
            session.pack = session.pack.sealed
            assert session.page(read).blocks == shown


@pytest.mark.parametrize(("needs", "first", "last"), [(0, [], ["Keep the cave card."]), (3, ["3 or more"], [])])
def test_a_sequel_follows_and_the_cave_is_won_once(needs, first, last):
    session = opened(page("door", {needs: {"then": "hall"}}), page("hall", {4: {"coins": 2}}, sequel=True))
    assert ("Keep the cave card." in press(session, read, "Choice 1", *first)) == bool(needs)
    assert press(session, read, "Turn the page", "Choice 1", "4 or more")[2:-1] == ["Success", "Coins +2", *last]


def test_no_story_comes_twice_until_the_table_starts_the_book_again():
    def evening(carried, draws):
        session, told = Sitting(GAME, AID, [Seat("")] * 2, PACK, len(carried), carried=carried), []
        for _ in range(draws):
            session.enter(acts(session, read)["B"])
            told += session.page(read).items("page.encounter")
            session.enter({"page.encounter": None})
        return session, told

    first, early = evening("", 50)
    second, late = evening(first.legacy(), 38)
    assert sorted(early + late) == sorted(PACK.openings)
    assert "Every story has been told, so the next one starts the book again." in said(second, read)
    third, last = evening(first.legacy(), 88)
    assert sorted(last) == sorted(PACK.openings)
    assert third.page(read).items("met") == last
    third.enter(acts(third, read)["A"])
    assert len(third.page(read).items("met")) == 1
    assert "88 of 88" in press(first, read, "Start the book afresh")[-1]
    assert first.legacy() == ""


def test_every_phone_has_the_story_and_only_the_explorer_s_has_its_buttons():
    session, story = own_box(2, "page.encounter=ferryman page.seat=1"), stories("ja")["ferryman"]

    def shared(viewer):
        shown = session.page(read, viewer=viewer)
        return [block for at, block in enumerate(shown.blocks) if at not in shown.owners]

    def prose():
        return [block.versions["ja"] for block in shared(0) if isinstance(block, blocks.Prose)]

    assert "ferryman_2" in str(shared(0))
    for label in ("Lift the hat", "2 or more"):
        assert prose() == [story.scene]
        assert not any(isinstance(block, blocks.Buttons | blocks.Numbers) for block in shared(0) + shared(1))
        assert set(session.page(read, viewer=0).owners.values()) == {1}
        session.enter(acts(session, read, viewer=1)[label])
    assert prose() == [story.scene, story.endings[1].success]
    assert acts(session, read, viewer=0)["Draw a story"]["page.seat"] == 0


def test_each_phone_keeps_its_own_village():
    session, touched = own_box(2), []
    for seat in (0, 1):
        shown = session.page(keep, viewer=seat)
        assert set(shown.owners.values()) == {seat}
        touched.append({key for changes in acts(session, keep, seat).values() for key in changes})
    assert not touched[0] & touched[1]


def test_a_party_is_remembered_for_its_seat_and_a_sequel_s_losses_are_not():
    session = opened(
        page("door", {4: {"then": "hall"}, "helped_by": "hammer"}), page("hall", {4: {"coins": 2}}, sequel=True)
    )
    press(session, keep, "Key house: 2 rerolls")
    before = press(session, read, "Starting quill", "Someone new…", "Hammer (1+: 1, 4+: 2)")
    assert "4 lanterns: 97%, or 100% if all exert" in before  # 1 in 36: both dice low, twice
    press(session, read, "Choice 1", "4 or more", "Turn the page", "Starting scout")
    session.enter({"party.rerolls": 0})
    assert "4 lanterns: 0%" in press(session, read)
    press(session, read, "Choice 1", "Fewer than 4")
    assert "4 lanterns: 0%, or 94% if all exert" in press(session, read, "B")
    assert press(session, read, "Choice 1", "Fewer than 4", "A") == before


def test_a_party_entered_in_an_older_session_keeps_its_odds():
    session = opened(page("door", {4: {"coins": 1}, "helped_by": "quill"}))
    session.enter({"party.seat": None, "page.seat": None, "party.members": "dunstan,dunstan", "party.with.quill": 1})
    assert "4 lanterns: 75%, or 100% if all exert" in said(session, read)


def test_a_story_moves_reputation_and_offers_what_it_gave():
    session = opened(
        page("den", {3: {"reputation": -5, "items": ["ore", "ore", "potion"], "villager": "liquid_woman"}})
    )
    press(session, read, "Choice 1", "3 or more", "Put on the track: ore, ore", "Add Liquid Woman to the village")
    assert not [label for label in acts(session, read) if "ore, ore" in label or "Liquid" in label]
    assert fields(session, AID.score).items() >= {"score.slot.1.0": 2, "score.reputation.0": -3}.items()
    assert glance(session).totals == ()  # what stories gave is not yet a score
    session.enter({"village.0.deeds+": "at:4"})
    press(session, read, "A", "Liquid Woman", "Choice 1", "Fewer than 3")
    assert fields(session, AID.score).items() >= {"score.reputation.0": 3, "score.space.0": 1}.items()


def test_income_follows_the_village_and_a_typed_figure_keeps_up():
    session = own_box(2)
    assert "A: income 5" in press(session, keep, "ore", "ore ×1")
    assert "A: income 8" in press(session, keep, "House with income +1: 0 pts", "1 reroll, income by goods")
    session.enter({"income.buildings.0": 1, "income.slots.0": 2})
    assert "A: income 8" in press(session, keep, "fish", "pot", "House with income +1: 0 pts")
    assert "A +10, B +4" in press(session, end_round, "Go back to the villages' figures")
    session.enter({"village.0.mending": 1})
    assert "A: income 8" in press(session, keep, "× pot ×1", "× House with income +1 (0 pts) ×2")
    assert "End of round 2" in press(session, end_round, "Start round 2: B first")
    assert str(glance(session).turn) == "Seat 2: Actions"
    assert [coins for _, coins in glance(session).figures] == [8, 4]


def test_the_sheet_asks_only_for_what_no_village_knows_and_names_nobody_early():
    session = own_box(2, "village.0.deeds=at:1 village.1.deeds=at:0 village.1.built=hayloft")
    press(session, keep, "12", "ore", "ore ×1")
    assert (session.page(AID.score).outcome, glance(session).totals) == (None, (15, 3))
    press(session, AID.score, "The last round is over")
    assert [field.key for field in session.page(AID.score).fields() if field.awaited] == ["score.owned.potion.0"]
    session.enter({"score.owned.potion.0": 1})
    assert session.page(AID.score).outcome.rows[4].values == (10, 1)
    session.enter({"score.bonuses.1": 30})
    assert session.page(AID.score).outcome.winners == (1,)


def test_the_third_slot_and_an_empty_track_need_no_question():
    session = sitting(GAME.id, 3, "income.slots.0=3 income.slots.1=3 income.buildings.1=2")
    assert "A +6, B +8, C +4" in said(session, end_round)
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
    mine = with_figure(GAME, PACK, "tracks.slot_points", (1, 2, 2, 3, 3, 4, 5, 9))
    assert "1, 2, 2, 3, 3, 4, 5, 9" in {term.english: term.meaning for term in glossary(GAME.id, mine)}["fish"]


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
    for tile in ("Starting quill", "Starting scout", "Starting hammer"):
        table.press(tile)
    table.answer(HAMMERS, "2 1 4")
    assert table.asked() == [HAMMERS]
    table.answer(HAMMERS, "２ １")
    table.press("Someone new…")
    table.press("With no tool")
    table.answer("villagers.items.kestrel.faces", "1 1, 3 2")
    assert "55.6% unhurt" in table.text()
    assert own_pack(GAME).villager["kestrel"].faces == ((1, 1), (3, 2))
    table.press("Roll 2 dice")
    assert "Lanterns:" in table.text()

    table.open("book")
    table.press("Cy")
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
    table.answer("tracks.reputation_points", "-2 -1 0 0 1 1 2")
    table.answer("tracks.torch", "3")
    table.fill("score.buildings", 6, 5, 4, 3)
    table.fill("score.reputation", 2, 2, -3, 0)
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
