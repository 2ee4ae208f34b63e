"""AfterShock's table aid."""

import pytest
from msgspec.structs import replace

from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.standings import by_round, glance
from boardgames_qt.core.errors import PackError
from boardgames_qt.core.messages import Wording
from boardgames_qt.games.aftershock.aid.areas import score_areas
from boardgames_qt.games.aftershock.aid.ledger import ledger
from boardgames_qt.games.aftershock.aid.round_end import end_round, score
from boardgames_qt.games.aftershock.aid.spaces import PRINTED, spaces
from boardgames_qt.storage.own_box import keep_figure, own_pack, with_figure
from tests.support.aftershock import GAME, PACK
from tests.support.aid import AtTable, filled_in, sitting
from tests.support.tapping import Tapper, recorded

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]
WORDS = Wording(names=PACK.names, players="ABCDE")
NINE_AND_FOUR = PACK
for awards in ("supplies.bridge_awards", *(f"areas.items.{area}.awards" for area in PRINTED)):
    NINE_AND_FOUR = with_figure(GAME, NINE_AND_FOUR, awards, (9, 4))


def at(person, tool, players=4):
    table = AtTable(person, "aftershock", NAMES[:players])
    table.open(tool)
    return table


def says(table, *lines):
    return set(lines) <= set(table.text().splitlines())


def test_a_whole_session_is_scored_and_reopened(person):
    table = at(person, "setup", 5)
    assert says(table, "Take 3 score markers each, and box the others.")
    table.tick("setup.0")
    table.open("first")
    table.press("Bob")
    table.open("walk")
    table.press("Next")
    for _ in NAMES:
        table.press("Pass")
    assert says(table, "Round 1 of 2", "The free card")

    table.open("areas")
    table.press("Fremont")
    table.answer("areas.items.fremont.awards", "９ ４")
    table.fill("board.1.fremont", 4, 2, 2)
    assert says(table, "Fremont scores: Ann +9, Bob +2, Cy +2")
    table.press("Add an area")
    table.answer("boards.bay.0.label", "Berkeley")
    table.answer("boards.bay.0.awards", "8 5 3 1")
    table.fill("board.1.bay0", 0, "3+2", 1, 2)
    assert says(table, "Berkeley scores: Bob +8, Di +5, Cy +3", "Ed takes the free aftershock")
    table.open("walk")
    assert table.text().startswith("Round 1 of 2\nScoring")

    table.open("end")
    table.fill("end.1.bank", 23)
    assert says(
        table, "$4M each, and $3M stays in the bank", "Di starts the next round", "Ed takes the free aftershock"
    )
    table.press("Begin round 2")
    assert says(table, "This is the last round")
    table.open("walk")
    table.press("Building")
    assert says(table, "Round 2 of 2", "Di: Building")

    table.open("areas")
    assert says(table, "Scored in round 1: Fremont, Berkeley", "Fremont", "Berkeley", "Ed takes the free aftershock")
    table.press("Berkeley")
    assert [table.field("board.2.bay0", seat).placeholderText() for seat in range(5)] == list("04120")
    table.fill("board.2.bay0", 5)
    assert table.asked() == []
    table.open("score")
    table.fill("score.money", 1, 5, 7, 0, 0)
    table.press("Record the result")
    table.reopen("score")
    assert says(table, "Bob wins!", "Level on points, so the most money wins.")
    assert table.sitting.result().scores == (17, 17, 9, 8, 0)
    assert own_pack(GAME).awards["fremont"] == (9, 4)
    assert own_pack(GAME).boards.bay[0].label == "Berkeley"


def owned(*entries):
    """A session of three on the Bay, whose owner has said that every space pays 9 and 4."""
    session = sitting("aftershock", 3, "side=bay", *entries)
    session.pack = NINE_AND_FOUR
    return session


def played(session):
    return ledger(session.page(lambda page: None))


def shown(session, tool, key, viewer=None):
    fields = session.page(tool, viewer=viewer).fields()
    return [field.value for field in fields if field.key.rpartition(".")[0] == key]


def written(page):
    return [WORDS.say(block.message) for block in page.blocks if isinstance(block, blocks.Text)]


def scoring(number, space, *counts):
    changed = (f"board.{number}.{space}.{seat}={count}" for seat, count in enumerate(counts))
    return " ".join((f"board.{number}.{space}.scored=1", *changed))


@pytest.mark.parametrize(
    ("entries", "space", "remembered"),
    [
        pytest.param([scoring(1, "fremont", 4, 2, 0)], "fremont", [3, 2, 0], id="the leader takes one back"),
        pytest.param([scoring(1, "fremont", 3, 3, 1)], "fremont", [2, 2, 1], id="so do tied leaders"),
        pytest.param([scoring(1, "most_bridges", 5, 2)], "most_bridges", [5, 2, 0], id="bridges stay"),
        pytest.param(["board.1.fremont.0=4"], "fremont", [4, 0, 0], id="an area that did not score"),
        pytest.param([scoring(1, "fremont", 4, 2), scoring(2, "fremont", "", 0)], "fremont", [2, 0, 0], id="fled"),
        pytest.param(["area.2.fremont.count.1=3"], "fremont", [0, 2, 0], id="a count of 0.1.0"),
    ],
)
def test_a_space_is_remembered(entries, space, remembered):
    session = owned(*entries, "walk.round=3", scoring(3, space))
    assert shown(session, score_areas, f"board.3.{space}") == remembered


def test_a_correction_reaches_the_later_rounds():
    session = owned(scoring(1, "fremont", 4, 2), scoring(2, "fremont"), scoring(3, "fremont"))
    assert [row.values for row in by_round(session)] == [(9, 4, 0), (18, 8, 0), (24, 14, 0)]
    session.enter({"board.1.fremont.0": 1})
    assert [row.values for row in by_round(session)] == [(4, 9, 0), (10, 15, 0)]


def test_a_typed_track_is_built_on_and_can_be_given_up():
    session = owned(scoring(1, "fremont", 4, 2), "end.1.track.2=7", scoring(2, "oakland", 0, 0, 1))
    assert shown(session, end_round, "end.1.track") == [9, 4, 7]
    assert shown(session, score, "score.track") == [9, 4, 16]
    assert "Round 3 has no points here yet, so check the score track." in written(session.page(score))
    tapper = Tapper(session)
    tapper.open("areas")
    tapper.press("Use the points from Area scoring")
    assert glance(session).totals == (9, 4, 9)


def test_the_walker_and_the_scoreboard_know_who_takes_the_free_aftershock():
    session = owned("first=0", scoring(1, "fremont", 4, 0, 2), "walk.phase=7")
    assert "B takes the free aftershock" in written(session.page(session.aid.tools()[2].fill))
    session.enter(glance(session).onward[0].changes)
    assert [WORDS.say(cell) for _, cell in glance(session).figures] == ["B", "B"]


def test_the_sheet_waits_for_awards_that_are_missing():
    session = owned(
        scoring(1, "fremont", 4),
        "side=venice",
        scoring(1, "venice0", 1),
        "score.money.0=2 score.money.1=0 score.money.2=0",
    )
    page = session.page(score)
    assert page.outcome is None
    assert [block.key for block in page.blocks if isinstance(block, blocks.Ask)] == ["boards.venice.0.awards"]


def test_each_phone_has_its_own_field_in_every_space_that_scores():
    page = owned(scoring(1, "fremont"), scoring(1, "most_bridges")).page(score_areas, viewer=1)
    own = [block.fields[1].key for block in page.blocks if isinstance(block, blocks.Numbers) and block.per_seat]
    assert own == ["board.1.fremont.1", "board.1.most_bridges.1"]


def test_entries_of_the_first_release_keep_their_meaning():
    session = owned(
        "area.1.fremont.count.0=4 area.1.fremont.count.1=2 area.2.fremont.count.2=1",
        "area.1.oakland.count.0=1 area.1.oakland.markers=1 area.1.san_rafael.count.1=1 area.1.san_rafael.markers=1",
    )
    assert [past.track for past in played(session)] == [(9, 13, 0), (9, 13, 9), (9, 13, 9)]
    session.enter({"score.track.0": 5, "finished": 1})
    assert session.result().scores == (5, 0, 0)


def test_a_recorded_game_takes_few_entries_and_comes_to_the_same_scores():
    match, steps = recorded("aftershock-four-players")
    session, end = sitting("aftershock", 4, f"first={next(s.start for s, _, _ in steps if s.round)}"), match.state
    session.pack = replace(end.pack, boards=PACK.boards)
    others = [end.pack.area[area].name for area in end.bay.areas if area not in PRINTED]
    for at, name in enumerate(others):
        session.pack = with_figure(GAME, session.pack, f"boards.bay.{at}.label", name)
    named = [space for space in spaces(session.page(lambda page: None)) if space.is_named(session.pack)]
    by_id = {space.name if isinstance(space.name, str) else space.id: space for space in named}
    for name, space in by_id.items():
        session.pack = with_figure(GAME, session.pack, space.awards, end.pack.awards[name])
    tapper, tracks = Tapper(session), []
    tapper.open("areas")
    for before, move, after in steps:
        if before.phase == "mark" != after.phase:
            marks = [move.place, *(mark for marks in before.marks for mark in marks)]
            for name in (name for name in end.bay.spaces if marks.count(name) >= end.pack.threshold[name]):
                tapper.press(PACK.names.get(name, "Most Bridges"))
                for seat, count in enumerate(before.standings(name)):
                    tapper.set(f"board.{before.round}.{by_id[name].id}.{seat}", count)
            tracks.append(tuple(after.scores))
            if not after.outcome:
                tapper.press(f"Begin round {after.round}")
    tapper.open("score")
    for seat, money in enumerate(end.money):
        tapper.set(f"score.money.{seat}", money)
    tapper.press("Record the result")
    assert session.result() == end.outcome
    assert [row.values for row in by_round(session)] == [*tracks, end.outcome.scores]
    assert tapper.count == 71


def test_venice_takes_nothing_from_the_bay(person):
    keep_figure(GAME, "supplies.bridge_awards", (9, 4))
    table = at(person, "areas", 3)
    table.press("Add an area")
    table.answer("boards.venice.0.label", "Murano")
    table.press("Most Bridges")
    assert table.asked() == ["boards.venice.0.awards"]
    table.answer("boards.venice.0.awards", 5)
    table.fill("board.1.venice0", 1)
    assert says(table, "Murano scores: Ann +5")
    assert table.asked() == ["boards.venice_bridge_awards"]


def test_an_area_that_our_map_has_too_gives_its_awards_to_play_and_the_reference(person):
    table = at(person, "areas")
    table.press("Add an area")
    table.answer("boards.bay.0.label", "san jose")
    table.answer("areas.items.san_jose.awards", "11 7")
    assert own_pack(GAME).awards["san_jose"] == (11, 7)
    assert "11 / 7" in WORDS.say(table.sitting.aid.cards(table.sitting.pack)["san_jose"])


def test_awards_in_the_wrong_order_are_refused():
    with pytest.raises(PackError, match=r"^boards\.venice\[2\]\.awards: "):
        with_figure(GAME, PACK, "boards.venice.2.awards", (2, 5))


@pytest.mark.parametrize(
    ("entry", "winner", "asks"),
    [("score.money.1=1", 1, False), ("first=0", 1, True), ("score.start=1", 0, True), ("side=bay", None, True)],
)
def test_the_last_start_player_is_asked_only_if_that_decides_the_game(entry, winner, asks):
    session = sitting("aftershock", 4, "score.track.0=30 score.track.1=30", entry)
    page = filled_in(session)
    assert (page.outcome and page.outcome.winners[0]) == winner
    assert any("score.start" in act.changes for block in page.blocks for act in getattr(block, "acts", ())) == asks
