"""AfterShock's table aid."""

import pytest

from boardgames_qt.core.errors import PackError
from boardgames_qt.storage.own_box import keep_figure, own_pack, with_figure
from tests.support.aftershock import GAME, PACK
from tests.support.aid import AtTable, filled_in, sitting

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]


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
    table.fill("area.1.fremont.count", 4, 2, 2)
    table.answer("areas.items.fremont.awards", "９ ４")
    assert says(table, "Fremont scores: Ann +9, Bob +2, Cy +2", "Take one meeple back: Ann")
    table.press("Add an area")
    table.answer("boards.bay.0.label", "Berkeley")
    table.fill("area.1.bay0.count", 0, "3+2", 1, 2)
    table.answer("boards.bay.0.awards", "8 5 3 1")
    assert says(table, "Berkeley scores: Bob +8, Di +5, Cy +3", "Scored so far: Fremont, Berkeley")

    table.open("end")
    table.fill("end.1.bank", 23)
    table.press("Copy the points from Area scoring")
    assert says(
        table, "$4M each, and $3M stays in the bank", "Di starts the next round", "Ed takes the free aftershock"
    )
    table.press("Begin round 2")
    assert says(table, "This is the last round")
    table.open("walk")
    table.press("Building")
    assert says(table, "Round 2 of 2", "Di: Building")

    table.open("areas")
    table.fill("area.2.bay0.count", 3)
    assert table.asked() == []
    table.open("score")
    table.press("Copy the points from Area scoring")
    table.fill("score.money", 1, 15, 7, 0, 0)
    table.press("Record the result")
    table.reopen("score")
    assert says(table, "Bob wins!", "Level on points, so the most money wins.")
    assert table.sitting.result().scores == (17, 17, 8, 5, 0)
    assert own_pack(GAME).awards["fremont"] == (9, 4)
    assert own_pack(GAME).boards.bay[0].label == "Berkeley"


def test_prices_under_each_token(person):
    table = at(person, "prices")
    assert says(table, "With −2: $0M to the seller")
    table.press("6")
    assert says(table, "With −2: $4M to the seller", "With −1: $5M to the seller")
    assert says(table, "With +1: $6M to the seller, $1M to the bank")


def test_a_shock_is_capped_and_the_dies_faces_are_asked_only_to_roll_it(person):
    table = at(person, "shock")
    table.press("+2")
    table.press("3")
    assert says(table, "Choose 5 meeples to shock")
    table.fill("shock.meeples", 4)
    assert says(table, "Choose 4 meeples to shock")
    assert table.asked() == []
    table.press("Clear for the next aftershock")
    table.tick("roll_here")
    table.answer("supplies.die", "7 7 7 7 7 7")
    table.press("Roll 1 die")
    assert says(table, "Choose 7 meeples to shock")


def test_tolls_go_to_each_bridges_owner(person):
    table = at(person, "tolls")
    table.fill("toll.meeples", 2)
    table.press("Bob", within="Buttons 1")
    table.press("Cy", within="Buttons 1")
    assert says(table, "Ann pays $4M", "$2M to Bob", "$2M to Cy")
    table.press("Clear for the next route")
    assert says(table, "No toll")


def test_one_marker_scores_only_san_rafael_and_tied_leaders_each_lose_a_meeple(person):
    for path in ("areas.items.san_rafael.awards", "areas.items.oakland.awards", "supplies.bridge_awards"):
        keep_figure(GAME, path, (9, 4))
    table = at(person, "areas")
    table.press("1 marker")
    table.fill("area.1.san_rafael.count", 3, 3, 1)
    assert says(table, "San Rafael scores: Ann +6, Bob +6", "Take one meeple back: Ann, Bob")
    table.press("Next space")
    table.fill("area.1.oakland.count", 1)
    table.press("1 marker")
    assert says(table, "Oakland has too few markers", "Scored so far: San Rafael")
    table.press("Most Bridges")
    table.fill("area.1.most_bridges.count", 0, 0, 5)
    assert says(table, "Most Bridges scores: Cy +9")
    assert "meeple back" not in table.text()


def test_venice_takes_nothing_from_the_bay(person):
    keep_figure(GAME, "supplies.bridge_awards", (9, 4))
    table = at(person, "areas", 3)
    table.answer("boards.venice.0.label", "Murano")
    table.press("1 marker")
    assert table.asked() == ["boards.venice.0.markers"]
    table.press("1")
    table.fill("area.1.venice0.count", 1)
    table.answer("boards.venice.0.awards", 5)
    assert says(table, "Murano scores: Ann +5")
    table.press("Next space")
    table.fill("area.1.most_bridges.count", 2)
    assert table.asked() == ["boards.venice_bridge_awards"]


def test_an_area_that_our_map_has_too_gives_its_awards_to_play(person):
    table = at(person, "areas")
    table.press("Add an area")
    table.answer("boards.bay.0.label", "san jose")
    table.fill("area.1.bay0.count", 1)
    table.answer("areas.items.san_jose.awards", "11 7")
    assert own_pack(GAME).awards["san_jose"] == (11, 7)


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
