"""Space Park's point counters, solo tool and score sheet."""

import pytest

from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.standings import by_round, glance
from boardgames_qt.core.messages import Wording
from boardgames_qt.games.space_park.aid.guide import walk
from boardgames_qt.games.space_park.aid.points import count_points, score
from boardgames_qt.games.space_park.aid.solo import play_scout
from boardgames_qt.storage.own_box import own_pack, with_figure
from tests.support.aid import AtTable, filled_in, sitting
from tests.support.playing import positions, random_match
from tests.support.space_park import FALLS, GAME, PACK
from tests.support.tapping import Tapper, recorded

WORDS = Wording(names=PACK.names, players="ABCD")


def of_kind(page, kind):
    return [block for block in page.blocks if isinstance(block, kind)]


def answer(page):
    return "".join(WORDS.say(text.message) for text in of_kind(page, blocks.Text) if text.style == "answer")


def counted(points, *entries):
    return sitting("space_park", len(points), *(f"xp.{seat}={each}" for seat, each in enumerate(points)), *entries)


def solo(*entries):
    """A solo session whose owner has said where each type sends Scout."""
    session = sitting("space_park", 1, *entries)
    for kind, place in PACK.rulings.haunts.items():
        session.pack = with_figure(GAME, session.pack, f"rulings.haunts.{kind}", place)
    return session


def deck(page):
    return next(block for block in of_kind(page, blocks.Numbers) if block.key == "solo").fields[0].value


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_checklist_counts_the_deck(players):
    session = sitting("space_park", players)
    steps = [WORDS.say(step.label) for step in of_kind(session.page(session.aid.tools()[0].fill), blocks.Check)]
    assert steps[5].endswith(f"That leaves {24 - players} in the deck.")
    assert ("leave the Controller in the box" in steps[3]) == (players == 1)


def test_the_reminder_says_that_only_a_sole_leader_goes_without():
    page = sitting("space_park", 2).page(count_points)
    (shortage,) = (text for text in map(WORDS.say, walk(page, 1).phases[0].reminders) if "supply" in text)
    assert shortage.endswith("even if you are level. Alone in the lead, you go without.")


@pytest.mark.parametrize(
    ("points", "first", "said"),
    [
        ([3, 19, 0], "0", "1 XP to go until 20"),
        ([3, 20, 0], "0", "Last round! Still to play after B: C"),
        ([3, 20, 0], "1", "Last round! Still to play after B: C, A"),
        ([3, 20, 24], "1", "Last round! Still to play after C: A"),
        ([3, 20, 0], "2", "The game ends with B's turn. On to the score sheet."),
        ([3, 20, 0], "", "Last round!"),
        ([21], "", "You reached 20 XP before the deck ran out."),
    ],
)
def test_the_counters_announce_the_last_round(points, first, said):
    assert answer(counted(points, f"first={first}").page(count_points)) == said


@pytest.mark.parametrize(
    ("points", "entries", "winners"),
    [
        pytest.param([21, 20, 3], [], (0,), id="most XP"),
        pytest.param([21, 21, 3], [], None, id="a tie waits for crystals"),
        pytest.param([21, 21, 3], ["crystals.0=3 crystals.1=2 crystals.2=9"], (0,), id="most crystals"),
        pytest.param([21, 21, 3], ["crystals.0=0"], None, id="a second tie waits for the first player"),
        pytest.param([21, 21, 3], ["crystals.0=2 crystals.1=2 first=0"], (1,), id="the later seat"),
        pytest.param([21, 21, 3], ["crystals.0=2 crystals.1=2 first=1"], (0,), id="later counts from the first"),
        pytest.param([20], [], (0,), id="a solo win"),
        pytest.param([19], [], (), id="a solo loss"),
    ],
)
def test_the_winner(points, entries, winners):
    result = counted(points, *entries).page(score).outcome
    assert (result and result.winners) == winners


def test_the_sheet_works_without_the_counters_and_asks_no_tie_break_without_a_tie():
    assert sitting("space_park", 2).page(score).outcome is None
    page = filled_in(
        sitting("space_park", 2, "score.badges.0=7+4+5 score.abilities.0=3 score.fused.0=2 score.fused.1=9")
    )
    assert page.outcome.scores == (21, 9)
    assert len(of_kind(page, blocks.Numbers)) == 3


@pytest.mark.parametrize(
    ("taken", "said", "left"),
    [
        ("", "Scout starts at Astral Arcade", 23),
        ("lunar", "Scout blocks Lunar Woods", 22),
        ("lunar,draw,lunar", "Move all three rockets one tile clockwise", 20),
        ("lunar,forbidden", "Move all three rockets one tile clockwise", 21),
        ("lunar,forbidden,lunar", "Scout blocks Lunar Woods", 20),
        ("lunar,deck:5,cosmic", "Scout blocks Cosmic Canyon", 4),
        ("deck:0,celestial", "Scout blocks Celestial Seas", 0),
    ],
)
def test_scouts_turn(taken, said, left):
    page = solo(f"solo={taken}").page(play_scout)
    assert (answer(page), deck(page)) == (said, left)
    assert any("our completion" in text.message.source for text in of_kind(page, blocks.Text))


def test_the_solo_tool_keeps_step_with_a_game_on_screen():
    match, session = random_match("space_park", 1, seed=2), solo()
    for move, after in zip((entry.move for entry in match.entries), positions(match)[1:], strict=True):
        if move.verb in ("draw", "flip"):
            session.enter({"solo+": "draw" if move.verb == "draw" else PACK.badge[move[1]].type})
            page = session.page(play_scout)
            assert deck(page) == after.deck.size
            assert of_kind(page, blocks.Diagram)[0].data.place in (None, after.scout)
    assert len(session.entries) == 23


@pytest.mark.parametrize(
    ("taps", "where"),
    [
        pytest.param("C", "Round 1 C", id="a later seat"),
        pytest.param("CC", "Round 1 C", id="twice in a turn"),
        pytest.param("CAB", "Round 2 B", id="round the table"),
        pytest.param(">B", "Round 1 C", id="entered just after passing the turn on"),
        pytest.param(">>>A", "Round 2 B", id="and the same at the end of a round"),
        pytest.param("CCCAB", "Round 1 · the last A", id="never beyond the last round"),
    ],
)
def test_xp_takes_the_walker_to_that_turn(taps, where):
    tapper = Tapper(sitting("space_park", 3, "first=1"))
    tapper.open("points")
    for tap in taps:
        tapper.press("Next player") if tap == ">" else tapper.press("+7", "ABC".index(tap))
    now = glance(tapper.session)
    assert f"{WORDS.say(now.round)} {WORDS.say(now.turn)[0]}" == where


def test_each_phone_has_its_own_counter():
    page = sitting("space_park", 2, "first=1").page(count_points, viewer=0)
    acts = [(seat, act) for at, seat in page.owners.items() for act in getattr(page.blocks[at], "acts", ())]
    assert [seat for seat, act in acts if f"xp.{seat}" in act.changes] == [0] * 7 + [1] * 7
    assert [seat for seat, act in acts if act.primary] == [1]


@pytest.mark.parametrize(("every_turn", "entries"), [(False, 17), (True, 79)])
def test_a_recorded_game_takes_a_tap_for_each_gain(every_turn, entries):
    match, steps = recorded("space_park-three")
    steps = [(before, after) for before, _, after in steps if before.turns]
    tapper = Tapper(sitting("space_park", 3, f"first={steps[0][0].active}"))
    tapper.open("points")
    for before, after in steps:
        gain = after.points[before.active] - before.points[before.active]
        for part in filter(None, (min(7, gain), max(0, gain - 7))):
            tapper.press(f"+{part}", before.active)
        if every_turn and after.turns > before.turns:
            tapper.press("Next player")
    tapper.open("score")
    tapper.press("Record the result")
    charted = [row.values for row in by_round(tapper.session)]
    assert charted[-1] == tapper.session.result().scores == match.state.outcome.scores
    if every_turn:
        assert charted == list({before.round: tuple(after.points) for before, after in steps}.values())
    assert tapper.count == entries


def test_a_recorded_solo_game_stays_on_one_page_and_in_step_with_the_walker():
    match, steps = recorded("space_park-solo")
    tapper = Tapper(solo())
    tapper.open("solo")
    for before, move, after in steps:
        if gain := after.points[0] - before.points[0]:
            tapper.press(f"+{gain}")
        if move.verb in ("draw", "flip"):
            tapper.press("I drew from the deck" if move.verb == "draw" else PACK.badge[move[1]].type.title())
    assert WORDS.say(glance(tapper.session).round) == f"Round {match.state.round} · the last"
    tapper.open("score")
    tapper.press("Record the result")
    expected = {before.round: tuple(after.points) for before, _, after in steps if before.turns}
    assert [row.values for row in by_round(tapper.session)] == list(expected.values())
    assert (tapper.session.result().winners, tapper.count) == ((), 31)


def test_a_badge_tapped_after_the_walker_has_moved_on_ends_no_second_round():
    tapper = Tapper(solo("walk.round=2"))
    tapper.open("solo")
    tapper.press("Lunar")
    assert WORDS.say(glance(tapper.session).round) == "Round 2"


@pytest.mark.parametrize(("difficulty", "target"), [("easier", 17), ("standard", 20), ("harder", 23)])
def test_the_difficulty_moves_only_the_solo_target_and_is_kept_for_next_time(difficulty, target):
    for points, winners in ((target - 1, ()), (target, (0,))):
        session = counted([points], f"difficulty={difficulty}")
        assert session.page(score).outcome.winners == winners
        assert walk(session.page(play_scout), 1).last == bool(winners)
    assert session.legacy() == f"difficulty={difficulty}"
    assert answer(counted([19, 0], f"difficulty={difficulty}").page(count_points)) == "1 XP to go until 20"


def test_where_a_type_sends_scout_is_asked_only_when_it_matters():
    for taken, asked in (("", []), ("forbidden", []), ("lunar", ["rulings.haunts.lunar"])):
        page = sitting("space_park", 1, f"solo={taken}").page(play_scout)
        assert [block.key for block in of_kind(page, blocks.Ask)] == asked
        assert bool(answer(page)) != bool(asked)


def test_a_whole_session_through_the_widgets_reopens(person):
    table = AtTable(person, "space_park", ["Ann", "Bo", "Cy"])
    table.open("setup")
    table.tick("setup.0")
    table.open("points")
    for seat, typed in enumerate(("７+4+3", 9, 15)):
        table.fill(f"xp.{seat}", typed)
    table.press("+6", within="Buttons 2")
    assert {"Last round!", "Who has the first player marker?"} <= set(table.text().splitlines())
    table.press("Bo")
    assert "Still to play after Cy: Ann" in table.text()
    table.press("+5", within="Buttons 0")
    table.command("undo")
    table.press("+7", within="Buttons 0")
    table.open("walk")
    assert "Round 1 · the last\nAnn: Visit a destination" in table.text()
    table.press("Next")
    assert "The game is over." in table.text()

    table.open("score")
    table.fill("crystals", "two")
    assert "is not a whole number" in table.text()
    table.fill("crystals", 2, "", "1+1")
    table.press("Record the result")
    table.reopen("score")
    assert "Ann wins!\nLevel on XP and crystals" in table.text()
    assert table.sitting.result().scores == (21, 9, 21)


def test_a_solo_session_through_the_widgets_reopens(person):
    table = AtTable(person, "space_park", ["Ann"])
    table.open("solo")
    table.press("Lunar")
    table.press("Fusion Falls")
    assert "Scout blocks Fusion Falls" in table.text()
    table.press("I drew from the deck")
    table.fill("solo", 1)
    table.press("Lunar")
    table.reopen("solo")
    assert "Move all three rockets" in table.text()
    assert "The deck is empty." in table.text()
    table.fill("xp.0", "16+4")
    table.open("score")
    table.press("Record the result")
    assert table.sitting.result().winners == (0,)
    assert own_pack(GAME).rulings.haunts["lunar"] == FALLS


def test_the_next_evening_begins_with_what_the_last_one_carried(person):
    person.window.open_aid("space_park")
    person.window.page._enter({"difficulty": "harder"})
    person.window.open_aid("space_park")
    assert (person.window.page.sitting.entries, person.window.page.sitting.legacy()) == ([], "difficulty=harder")
