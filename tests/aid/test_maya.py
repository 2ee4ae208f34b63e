"""MAYA's score pad, city scoring and score sheet."""

import pytest

from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.standings import by_round, glance
from boardgames_qt.core.aid.walker import leader_now, round_now, rounds_begun
from boardgames_qt.core.messages import Wording
from boardgames_qt.games.maya.aid.city import score_city
from boardgames_qt.games.maya.aid.pad import keep_score, score
from boardgames_qt.games.maya.cities import gaps, standings, value
from boardgames_qt.storage.own_box import own_pack, with_figure
from tests.support.aid import AtTable, filled_in, sitting
from tests.support.maya import GAME
from tests.support.tapping import Tapper, recorded

PRINTED = {"awards.by_size.3": (12, 6), "awards.ties": "split"}


def city(crops, size, figures=(), *entries):
    """What the page asks for, and its answer."""
    counts = [f"city.crops.{seat}={count}" for seat, count in enumerate(crops)]
    session = sitting("maya", len(crops), *counts, f"city.size={size}", *entries)
    for path in figures:
        session.pack = with_figure(GAME, session.pack, path, figures[path])
    page, words = session.page(score_city).blocks, Wording(players="ABCD")
    return (
        [block.key for block in page if isinstance(block, blocks.Ask)],
        "".join(words.say(each.message) for each in page if isinstance(each, blocks.Text) and each.style == "answer"),
    )


def totals(session):
    return session.page(keep_score).blocks[1].cells


@pytest.mark.parametrize(
    ("crops", "size", "answer"),
    [
        pytest.param([5, 4, 2], 3, "A +12, B +6", id="only first and second are paid"),
        pytest.param([5, 5, 1], 3, "A +9, B +9", id="a tie for first"),
        pytest.param([5, 3, 3], 3, "A +12, B +3, C +3", id="a tie for second"),
        pytest.param([3, 3, 1], 0, "Nobody scores", id="a lone temple"),
    ],
)
def test_a_city_pays(crops, size, answer):
    assert city(crops, size, PRINTED) == ([], answer)


def test_no_stand_in_is_assumed_and_none_is_asked_for_before_it_matters():
    awards = {"awards.by_size.3": (7, 4)}
    assert city([0, 0], 3) == ([], "")
    assert city([2, 2], 0) == ([], "Nobody scores")
    assert city([2, 1], 3) == (["awards.by_size.3"], "")
    assert city([2, 1], 4, awards) == (["awards.by_size.4"], "")
    assert city([5, 4, 1, 1], 3, awards) == ([], "A +7, B +4")
    assert city([2, 2], 3, awards) == (["awards.ties"], "")
    assert city([2, 1], 3, awards, "city.special=open") == (["rulings.open_city_percent"], "")
    assert city([2, 2], 5, {"rulings.open_city_percent": 0}, "city.special=open") == ([], "Nobody scores")


def test_a_city_beyond_the_table_or_outside_our_rules_is_entered_by_hand():
    assert city([1, 2], 25) == ([], "")
    assert city([1, 2], 25, (), "city.first=30 city.second=11") == ([], "A +11, B +30")
    assert city([2, 2], 3, (), "city.special=own city.points.1=8") == ([], "B +8")


@pytest.mark.parametrize(("players", "zones"), [(2, "2 zones"), (3, "1 zone "), (4, "all four zones open")])
def test_the_checklist_closes_zones_by_player_count(players, zones):
    session = sitting("maya", players)
    assert zones in Wording().say(session.page(session.aid.tools()[0].fill).blocks[1].label)


def test_the_sheet_works_without_the_pad_and_gives_no_head_start():
    assert sitting("maya", 2).page(score).outcome is None
    result = filled_in(sitting("maya", 2, "score.plant.0=20+5 score.city.1=24")).outcome
    assert (result.scores, result.winners) == ((25, 24), (0,))


def test_points_typed_on_the_sheet_stay_in_sight_once_the_pad_is_used():
    session = sitting("maya", 2, "score.plant.0=20", "pad+=plant:0:5")
    assert totals(session) == (20, 5)
    assert "score.plant" in [block.key for block in session.page(score).blocks]


@pytest.mark.parametrize(("winner", "winners"), [("", None), ("2", None), ("1", (1,)), ("shared", (0, 1))])
def test_level_scores_wait_for_the_printed_tie_break(winner, winners):
    result = filled_in(sitting("maya", 3, "pad=city:9:9:1", f"winner={winner}")).outcome
    assert (result and result.winners) == winners


@pytest.mark.parametrize(("turn", "rounds"), [(3, 1), (4, 2)])
def test_a_session_s_length_counts_rounds_of_the_table(turn, rounds):
    session = sitting("maya", 3, f"walk.round={turn}")
    assert rounds_begun(session.page(lambda page: None), session.aid.walk) == rounds


def test_a_city_counts_in_the_round_that_enclosed_it_and_a_struck_line_in_none():
    tapper = Tapper(sitting("maya", 2, "first=1"))
    tapper.open("pad")
    for button in ("+3", "+2"):
        tapper.press(button)
    tapper.session.enter({"city.special": "own", "city.points.0": 8})
    tapper.open("city")
    tapper.press("Add to the score")
    tapper.open("pad")
    for button in ("+5", "Expanded: next player", "Planting: B +3"):
        tapper.press(button)
    assert [row.values for row in by_round(tapper.session)] == [(10, 0), (10, 5)]
    tapper.session.enter({"other.0": -1})
    assert by_round(tapper.session)[-1].values == glance(tapper.session).totals == (9, 5)


def test_lines_of_the_first_release_fall_in_the_earliest_rounds_they_can():
    session = sitting("maya", 2, "first=1 pad=plant:0:3,plant:2:0,city:8:4,plant:1:0,plant:0:5")
    assert [row.values for row in by_round(session)] == [(10, 7), (11, 7), (11, 12)]


@pytest.mark.parametrize(
    ("entry", "tapped", "after"),
    [
        pytest.param("walk.round=1", "C", (1, 2, 2), id="who starts"),
        pytest.param("first=0", "C", (3, 2, 0), id="no turn before the first"),
        pytest.param("first=0 walk.round=5 walk.leader=1", "C", (6, 2, 0), id="a turn was missed"),
        pytest.param("first=0 walk.round=5 walk.leader=1", "A", (4, 0, 0), id="a turn too many"),
    ],
)
def test_putting_the_player_right_puts_the_turn_right(entry, tapped, after):
    tapper = Tapper(sitting("maya", 3, entry))
    tapper.open("pad")
    tapper.press(tapped)
    assert (round_now(page := tapper.page()), leader_now(page), page.first) == after


def test_only_the_phone_whose_turn_it_is_can_plant():
    page = sitting("maya", 3, "first=2").page(keep_score, viewer=0)
    assert [(seat, len(page.blocks[at].acts)) for at, seat in page.owners.items()] == [(2, 16), (2, 1)]


def test_a_recorded_game_takes_a_tap_a_turn_and_is_charted_by_round():
    match, steps = recorded("maya-three-players")
    turns = [
        (before, after) for before, _, after in steps if before.turns and (after.turns > before.turns or after.outcome)
    ]
    session, end = sitting("maya", 3, f"first={turns[0][0].active}"), match.state
    sizes = {site: area.bit_count() - 1 for site, area in end.cities.items()}
    printed = {f"awards.by_size.{size}": value(end, end.cities[site]) for site, size in sizes.items()}
    for path, figure in (printed | {"awards.ties": "split", "rulings.open_city_percent": 50}).items():
        session.pack = with_figure(GAME, session.pack, path, figure)
    tapper, planted, counted, expected = Tapper(session), [0] * 3, set(), []
    for before, after in turns:
        tapper.open("pad")
        points = after.planting_points[before.active] - planted[before.active]
        tapper.press(f"+{points}" if points else "Expanded: next player")
        planted = after.planting_points
        closed = [site for site in after.paid if site not in counted and any(after.paid[site])]
        for site in closed:
            tapper.open("city")
            if gaps(after, after.cities[site]) and not tapper.page().items("city.special"):
                tapper.press("Still open at the end")
            tapper.set("city.size", sizes[site])
            for seat, crops in enumerate(standings(after, after.cities[site])):
                tapper.set(f"city.crops.{seat}", crops)
            tapper.press("Add to the score")
        counted |= set(closed)
        if before.turns % 3 == 0:
            expected.append(tuple(map(sum, zip(planted, after.city_points, strict=True))))
    tapper.open("score")
    for seat, points in enumerate(end.head_start):
        tapper.set(f"other.{seat}", points)
    tapper.press("Record the result")
    assert [row.values for row in by_round(session)] == [*expected, end.outcome.scores]
    assert (len(turns), len(counted), tapper.count) == (60, 8, 120)


def test_a_question_gets_the_keyboard_but_not_in_the_middle_of_a_row(person):
    table = AtTable(person, "maya", ["Ann", "Bo"])
    table.open("city")
    table.fill("city.crops", 5)
    assert person.window.focusWidget().accessibleName() == "Crops beside the city Bo"
    table.fill("city.crops", 5, 3)
    table.answer("awards.by_size.1", "4 2")
    table.press("Still open at the end")
    assert person.window.focusWidget() is table.body.views[blocks.Ask, "rulings.open_city_percent"].edit


def test_a_whole_session_through_the_widgets_reopens(person):
    table = AtTable(person, "maya", ["Ann", "Bo", "Cy"])
    table.open("setup")
    table.tick("setup.0")
    table.open("first")
    table.press("Bo")
    table.open("pad")
    for button in ("+3", "Expanded: next player", "+15", "+5", "Planting: Ann +15"):
        table.press(button)
    assert totals(table.sitting) == (0, 8, 0)
    table.open("walk")
    assert "Round 2 · turn 5\nCy: Plant or expand" in table.text()

    table.open("city")
    table.fill("city.size", 3)
    table.fill("city.crops", "２+3", 5, 1)
    table.answer("awards.by_size.3", "4 9")
    assert "With 3 face-down tiles, second place is paid more than first." in table.text()
    table.answer("awards.by_size.3", "9 4")
    table.press("Their places split, rounded up")
    assert "Ann +7, Bo +7" in table.text()
    table.press("My box's figures")
    table.press("The award of the place below")
    table.reopen("city")
    assert table.asked() == []
    table.press("Add to the score")
    assert totals(table.sitting) == (4, 12, 0)
    table.press("Still open at the end")
    table.fill("city.size", 3)
    table.fill("city.crops", 2, 0, 1)
    table.answer("rulings.open_city_percent", 100)
    table.press("Add to the score")
    table.command("undo")
    assert totals(table.sitting) == (4, 12, 0)
    table.command("redo")

    table.open("score")
    table.fill("other", -1)
    assert "Ann, Bo are level" in table.text()
    table.press("Bo")
    table.press("Record the result")
    table.reopen("score")
    assert "Bo wins!\nLevel on points" in table.text()
    rows = [row.values for row in table.sitting.result().rows]
    assert rows == [(0, 8, 0), (4, 4, 0), (9, 0, 4), (-1, 0, 0)]
    kept = own_pack(GAME)
    assert (kept.awards.by_size[3], kept.awards.ties, kept.rulings.open_city_percent) == ((9, 4), "lower", 100)
