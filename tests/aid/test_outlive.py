"""Outlive's page for the day, its sums and its score sheet."""

from random import Random

import pytest

from boardgames_qt.core.aid import blocks
from boardgames_qt.core.messages import Wording
from boardgames_qt.games.outlive.aid.sheet import score
from boardgames_qt.games.outlive.aid.sums import hunt, press, shelter
from boardgames_qt.games.outlive.aid.today import today
from boardgames_qt.storage.own_box import own_pack, with_figure
from tests.support.aid import AtTable, filled_in, sitting
from tests.support.outlive import GAME, PACK
from tests.support.playing import random_move

ROWS = {"shelter.airlock": (2, 5)}


def shown(tool, entry, figures=(), players=2):
    """What the page asks for, and its answers in large type."""
    session = sitting("outlive", players, entry)
    for path in figures:
        session.pack = with_figure(GAME, session.pack, path, figures[path])
    page, words = session.page(tool).blocks, Wording(names=PACK.names, players="ABCD")
    return (
        [block.key for block in page if isinstance(block, blocks.Ask)],
        [words.say(each.message) for each in page if isinstance(each, blocks.Text) and each.style == "answer"],
    )


@pytest.mark.parametrize(
    ("entry", "answer"),
    [
        ("press.ammo=0", "The rival gives 2"),
        ("press.ammo=1", "The rival gives 1"),
        ("press.ammo=2", "Nothing to hand over"),
        ("press.defender=4", "The rival gives 1"),
        ("press.items=baseball_bat,armour", "The rival gives 1"),
        ("press.attacker=3 press.items=baseball_bat", "No pressure"),
    ],
)
def test_pressure_is_the_difference_less_what_resists_it(entry, answer):
    assert shown(press, entry) == ([], [answer])


@pytest.mark.parametrize(("kills", "meat"), [(0, 4), (1, 5), (2, 6)])
def test_the_printed_yields_at_endurance_six_are_not_asked_for(kills, meat):
    answers = ["4 actions, 2 ammo", f"It gives {meat} meat"]
    assert shown(hunt, f"hunt.actions=4 hunt.prey=6 hunt.kills={kills}") == ([], answers)


def test_other_yields_are_asked_for_and_the_price_does_not_wait():
    assert shown(hunt, "hunt.prey=6 hunt.kills=3") == (["prey.items.stag.meat"], ["5 actions, 1 ammo"])
    entry = "hunt.prey=3 hunt.kills=5 hunt.rooms=2 hunt.items=shotgun"
    assert shown(hunt, entry, {"prey.items.hare.meat": (2, 4, 7)}) == ([], ["2 actions", "It gives 9 meat"])


def test_a_hunt_allows_for_a_standing_event_unless_told_otherwise():
    path, entry = "events.items.mutation.amounts.0", "events=mutation hunt.prey=6"
    assert shown(hunt, entry)[0] == [path]
    assert shown(hunt, entry, {path: 2})[1][0] == "5 actions, 3 ammo"
    assert shown(hunt, f"{entry} hunt.tough=0", {path: 2})[1][0] == "5 actions, 1 ammo"


def test_cans_do_not_replace_the_airlock_s_water():
    entry = "shelter.0.upkeep=2+1 shelter.0.airlock=3 stores.0.water=1 stores.0.food=2+3"
    assert shown(shelter, entry) == (["shelter.airlock"], [])
    assert shown(shelter, entry, ROWS) == ([], ["Lose 1 survivor", "No radiation gets in"])


def test_radiation_counts_the_airlock_after_its_losses():
    entry = "walk.round=5 shelter.0.airlock=1"
    assert shown(shelter, f"{entry} stores.0.water=1") == ([], ["Everyone is fed", "Radiation +2"])
    assert shown(shelter, f"{entry} stores.0.lost=1") == ([], ["Lose 1 survivor", "Radiation +3"])


def test_the_day_s_page_asks_one_question_at_a_time_and_none_about_the_cities():
    figures = {}
    while asked := shown(today, "walk.round=5 events=rats,other.0", figures, 3)[0]:
        assert len(asked) == 1
        figures[asked[0]] = 9
    assert list(figures) == ["events.items.rats.amounts.1", *(f"limits.items.{n}.counts.1" for n in range(5))]
    assert shown(today, "walk.round=5")[1] == ["Radiation tonight: 3"]


def test_tie_breaks_are_asked_for_only_as_far_as_they_matter():
    level = "score.rooms.0=7 score.survivors.1=20 score.radiation.1=-3"
    level = " ".join(f"{field.key}={field.typed}" for field in filled_in(sitting("outlive", 2, level)).fields())
    assert shown(score, level)[1] == shown(score, f"{level} tie.supplies.0=2 tie.supplies.1=2")[1] == []
    assert shown(score, f"{level} tie.supplies.1=1")[1] == []
    assert shown(score, f"{level} tie.supplies.0=0 tie.supplies.1=1")[1] == ["B wins!"]
    level += " tie.supplies.0=0 tie.supplies.1=0"
    assert shown(score, f"{level} tie.others.0=4 tie.others.1=0")[1] == ["A wins!"]
    assert shown(score, f"{level} tie.others.0=0 tie.others.1=0")[1] == ["A, B share the win"]


def test_a_box_whose_figures_are_far_from_ours_can_be_played():
    pack, rng = PACK, Random(1)
    for path, figure in {
        "limits.items.1.counts.0": 20,
        "shelter.airlock": (1, 2, 4),
        "prey.items.bear.meat": (6, 8, 10, 12, 14, 16, 18),
        "events.items.nomads.amounts.0": 7,
    }.items():
        pack = with_figure(GAME, pack, path, figure)
    s = GAME.start(2, pack=pack)
    while s.actor is not None:
        s.apply(random_move(s, rng))
    assert s.round == 6


def test_a_whole_session_through_the_widgets_reopens(person):
    table = AtTable(person, "outlive", ["Ann", "Bo", "Cy"])
    table.open("setup")
    assert "pile of 8 prey" in table.text()
    table.tick("setup.0")
    table.open("first")
    table.press("Bo")

    table.open("today")
    for index, count in enumerate((7, 13, 6, 7, 7)):
        table.answer(f"limits.items.{index}.counts.1", count)
    assert "Dam\n13 water" in table.text()
    table.press("Add an event")
    table.press("The Forest loses wood.")
    table.answer("events.items.forest_fire.amounts.1", "４")
    table.press("Next day")
    table.press("Something else")
    table.press("Another event: see its card")
    assert "Radiation tonight: 2" in table.text()

    table.open("walk")
    table.press("Next")
    assert "Day 2 of 6" in table.text()
    assert "Bo: Move a hero" in table.text()
    table.open("pressure")
    table.press("4", within="press.attacker")
    assert "The rival gives 1" in table.text()
    table.open("hunt")
    table.answer("prey.items.hare.meat", "2 3 5")
    assert "It gives 2 meat" in table.text()
    table.open("shelter")
    table.press("Cy")
    table.fill("shelter.2.upkeep", "2+1")
    table.fill("stores.2.food", 3)
    assert "Everyone is fed" in table.text()
    table.press("Next shelter")
    table.press("Cy")
    assert "Lose 3 survivors" in table.text()
    assert "goes to level 4" in table.text()

    table.open("score")
    table.fill("score.events", "3+4", 3, 0)
    table.fill("score.rooms", 4, 6, 5)
    table.fill("score.radiation", -2, 1, 0)
    table.fill("score.survivors", 15, 9, 12)
    table.press("Nothing more to enter")
    table.fill("tie.supplies", 1, 2)
    table.press("Record the result")

    table.reopen("score")
    assert "Bo wins!" in table.text()
    assert table.sitting.result().scores == (24, 24, 19)
    table.open("today")
    assert table.asked() == []
    table.press("Forest: -4 wood")
    assert "No event is standing." in table.text()
    assert own_pack(GAME).limits.items[1].counts[1] == 13
