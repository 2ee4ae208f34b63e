"""Outlive's page for the day, its shelters, its sums and its score sheet."""

from random import Random
from statistics import median

import pytest

from boardgames_qt.core.aid import blocks, standings
from boardgames_qt.core.messages import Wording
from boardgames_qt.games.outlive.aid.guide import cards
from boardgames_qt.games.outlive.aid.night import shelter
from boardgames_qt.games.outlive.aid.sheet import score
from boardgames_qt.games.outlive.aid.sums import hunt, press
from boardgames_qt.games.outlive.aid.today import today
from boardgames_qt.storage.own_box import own_pack, with_figure
from tests.benchmarks.outlive_entries import keep, owners_pack, watch
from tests.support.aid import AtTable, filled_in, sentences, sitting
from tests.support.outlive import GAME, PACK
from tests.support.playing import random_move

ROWS = {"shelter.airlock": (2, 5)}
OWNED = owners_pack(2)
CLOUD = "events=radioactive_cloud came.radioactive_cloud=2"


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


def test_a_session_with_typed_stores_keeps_them_and_its_cans_do_not_replace_water():
    entry = "shelter.0.upkeep=2+1 shelter.0.airlock=3 stores.0.water=1 stores.0.food=2+3"
    assert shown(shelter, entry) == (["shelter.airlock"], [])
    assert shown(shelter, entry, ROWS) == ([], ["Lose 1 survivor", "No radiation gets in"])


def test_radiation_counts_the_airlock_after_its_losses():
    entry = "walk.round=5 shelter.0.airlock=1"
    assert shown(shelter, f"{entry} stores.0.water=1") == ([], ["Everyone is fed", "Radiation +2"])
    assert shown(shelter, f"{entry} stores.0.lost=1") == ([], ["Lose 1 survivor", "Radiation +3"])


def owned(*entries):
    session = sitting("outlive", 2, *entries)
    session.pack = OWNED
    return session


def said(page):
    return [Wording(names=PACK.names, players="AB").say(line) for line in sentences(tuple(page.blocks))]


def kept(*rooms, airlock=0, day=1):
    """The entry for a first seat with these full rooms."""
    crews = " ".join(f"dusk.{day}.0.room.{slot}={PACK.room[room].seats}" for slot, room in enumerate(rooms))
    return f"walk.round={day} rooms.0={','.join(rooms)} {crews} dusk.{day}.0.airlock={airlock}"


@pytest.mark.parametrize(("phones", "most"), [(True, 74), (False, 78)])
def test_a_game_is_kept_in_three_entries_a_night_and_its_sheet_needs_none(phones, most):
    seen, end = watch(3, seed=0)
    session, counts = keep(seen, end, owners_pack(3), phones=phones)
    assert median(in_all for in_all, _ in counts) <= 3
    assert len(session.entries) <= most
    assert session.page(score).outcome.rows == end.result().rows


@pytest.mark.parametrize(
    ("entry", "lines"),
    [
        (kept("workshop", "crisis_room", airlock=3), ["3 supplies, 2 water", "No radiation gets in"]),
        (kept("workshop") + " dusk.1.0.room.0=1", ["2 supplies", "Radiation +1, to level 1"]),
        (kept("workshop") + " night.1.0.room.0=0 walk.round=2", ["Nothing to pay", "Radiation +2, to level 3"]),
        (kept("cistern", airlock=3), ["2 supplies, 1 water"]),
        (kept("cistern"), ["1 supply"]),
        (kept("air_filter", airlock=1, day=5), ["Radiation +1, to level 1"]),
        (kept("air_filter", airlock=1, day=5) + " dusk.5.0.room.0=2", ["Radiation +2, to level 2"]),
        (kept("showers") + " walk.round=2", ["Radiation +2, to level 2"]),
        (kept("nursery") + " walk.round=6", ["Full rooms: 1 · Survivors: 8"]),
        (kept(day=6) + " dusk.6.0.level=10", ["The gauge is at its end: lose 2 more survivors."]),
        (kept() + f" {CLOUD} walk.round=3", ["Radiation +2, to level 9"]),
        (kept() + f" {CLOUD} walk.round=3 solved.2.1=radioactive_cloud", ["Radiation +2, to level 7"]),
        (kept("bunker") + f" {CLOUD} walk.round=3", ["Radiation +2, to level 5"]),
    ],
)
def test_a_night_s_cost_follows_from_the_shelter(entry, lines):
    assert set(lines) <= set(said(owned(entry).page(shelter)))


def test_turns_and_today_state_the_same_bill():
    session = owned(kept("workshop", airlock=1), "walk.phase=4")
    walk = next(tool.fill for tool in session.aid.tools() if tool.id == "walk")
    assert "A: 2 supplies, 1 water" in said(session.page(walk))
    assert "A: 2 supplies, 1 water. No radiation gets in." in said(session.page(today))


def test_each_phone_owns_its_page_and_writes_only_keys_of_its_own():
    session, written = owned(kept("workshop"), "dusk.1.1.airlock=4 events=rats"), []
    for seat in (0, 1):
        page = session.page(shelter, viewer=seat)
        assert page.owners == dict.fromkeys(range(len(page.blocks)), seat)
        acts = [act for block in page.blocks for act in getattr(block, "acts", ())]
        written.append({key for act in acts for key in act.changes} | {field.key for field in page.fields()})
    assert written[0].isdisjoint(written[1])
    session.enter({"solved.1.0": "rats", "solved.1.1": "rats"})
    assert standings.running(session).rows[0].values == (3, 0)


def test_a_correction_carries_forward_and_the_sheet_has_the_last_word():
    session = owned(kept("crisis_room", airlock=3), "walk.round=3")
    assert [row.values[0] for row in standings.by_round(session)] == [7, 7, 7]
    session.enter({"night.1.0.airlock": 1})
    assert [row.values[0] for row in standings.by_round(session)] == [5, 4, 4]
    session.enter({"score.survivors.0": 9})
    assert [row.values[0] for row in standings.by_round(session)] == [5, 4, 8]
    assert filled_in(session).outcome is None
    session.enter({"score.over": 1})
    assert filled_in(session).outcome.winners == (0,)


def test_no_stand_in_reaches_a_bill_or_the_sheet():
    entry = kept("workshop", airlock=2, day=6) + " events=rats solved.6.0=rats"
    assert shown(shelter, entry) == (["shelter.airlock", "events.items.rats.points"], ["2 supplies, ? water"])
    page = sitting("outlive", 2, entry).page(score)
    waiting = [field.key for field in page.fields() if field.awaited and field.key.endswith(".0")]
    assert waiting == ["score.events.0", "score.radiation.0"]


def test_a_gauge_of_the_wrong_length_is_pointed_out():
    session = sitting("outlive", 2)
    session.pack = with_figure(GAME, OWNED, "shelter.gauge", (3, 2, 1, 0, -1))
    assert any(line.startswith("The gauge needs 15 figures and has 5.") for line in said(session.page(shelter)))


def test_the_reference_states_only_figures_that_are_printed():
    pack = with_figure(GAME, with_figure(GAME, PACK, "events.items.rats.points", 6), "prey.items.hare.meat", (2, 5))
    assert str(cards(PACK)["rats"]) == PACK.event["rats"].text
    assert str(cards(pack)["rats"]).endswith("Worth 6 SP.")
    assert str(cards(PACK)["hare"]) == "Prey of endurance 3."
    assert str(cards(pack)["hare"]).endswith("2, 5.")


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
    assert "Another event: see its card" in table.text()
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
    table.press("Enter it as it stands")
    table.press("Fits 3, eats 2")
    table.press("On to the night")
    assert "2 supplies\n" in table.text()
    assert "Radiation +2, to level 2" in table.text()
    table.press("Forest: -4 wood")
    table.answer("events.items.forest_fire.points", 3)
    table.press("Fits 4, eats 1")
    table.press("Repaired one")
    table.press("1")

    table.open("score")
    assert [field.value for field in table.sitting.page(score).fields()[1::3]] == [3, 2, 0, 8, 1, 0]
    table.press("End the game here")
    table.fill("score.equipment", 0, 0)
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
    assert "Bo: 2 supplies. Radiation +2, to level 2." in table.text()
    assert own_pack(GAME).limits.items[1].counts[1] == 13
