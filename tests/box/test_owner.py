"""An owner puts components in through the window alone, and plays with them."""

from zipfile import ZipFile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage
from PySide6.QtTest import QTest

import boardgames_qt as bg
from boardgames_qt.app.box import trial
from boardgames_qt.cli import main
from boardgames_qt.core.provenance import play_alike
from boardgames_qt.data import picture_path
from boardgames_qt.storage.own_box import keep_figure, own_pack, own_path
from boardgames_qt.tabletop.photographs import Photograph
from boardgames_qt.views.aftershock.world import BayAtDawn, Islands, scenery
from tests.support.box import CONTROL, Owner

GAME = bg.GAMES["aftershock"]
ISLES = {
    "Murano": (150, 190),
    "Burano": (420, 160),
    "サン・マルコ": (700, 190),
    "<b>Lido": (980, 170),
    "Giudecca": (150, 450),
    "Rialto": (420, 420),
    "Torcello": (700, 460),
    "Arsenale": (960, 400),
}


def bots_play_it_out(person, players):
    form = person.window.page
    form.count.setCurrentText(str(players))
    for kind in form.seats.kinds:
        kind.setCurrentIndex(kind.findData("normal"))
    form.seed.setText("1")
    person.press("Start")
    assert person.state.outcome
    return bg.load(person.window.saver.path)


def backdrop(person):
    return person.view.board.backdrop(person.view.table)


def test_an_invented_map_and_deck_for_aftershock_are_entered_and_played_to_the_end(person):
    owner = Owner(person, "aftershock")
    owner.add_map("An empty map")
    owner.type("Lagoon")
    owner.press("Add an area")
    for number, (name, point) in enumerate(ISLES.items()):
        owner.stroke(point)
        owner.type(name)
        owner.enter(Awards=f"{number + 5}、２")
    owner.press("Draw a bridge space")
    points = list(ISLES.values())
    for one, other in [(0, 1), (1, 2), (2, 3), (4, 5), (5, 6), (6, 7), (0, 4), (1, 5), (3, 7), (1, 0)]:
        owner.stroke(points[one], (600, 300), points[other])
        owner.type(1 + one % 3)
    owner.press("Move")
    owner.stroke(points[6], (720, 900))
    assert owner.problems()[0] == "The deck: A game of 3 needs at least 24 cards."
    assert not owner.find("Try it").isEnabled()
    owner.go_to_problem("The deck")
    rows = [f"{name.upper()}\t{count}\tarea card\t{2 * count}\t2" for name in ISLES for count in (1, 2)]
    owner.paste("\r\n".join(["Area\tMeeples\tKind\tCost\tCopies", *rows, ""]))
    assert owner.problems() == []
    owner.press("Done")
    form = person.window.page
    assert (form.components.packs.currentText(), form.components.maps.currentText()) == ("My box", "Lagoon")
    assert "From your own box: Areas and their awards, Maps and bridge spaces." in form.provenance.text()
    record = bots_play_it_out(person, 3)
    pack, bay = record.match.pack, record.state().bay
    assert [pack.names[area] for area in bay.areas] == list(ISLES)
    assert [pack.area[area].awards for area in bay.areas] == [(number + 5, 2) for number in range(8)]
    assert [span.sections for span in bay.spans] == [2, 2, 3, 2, 3, 1, 1, 2, 1]
    assert (len(bay.deck), pack.area[bay.areas[6]].y, type(backdrop(person))) == (52, 554, Islands)
    assert b"Oakland" not in record.to_bytes()
    person.command("review")
    assert person.window.page.panel.caveat.isVisible()
    person.window.new_game("aftershock")
    maps = person.window.page.components.maps
    assert (maps.currentText(), maps.itemText(0)) == ("Lagoon", "San Francisco Bay")
    maps.activated.emit(0)
    first = person.window.page.components.pack()
    assert (type(scenery(first, first.places[3].at)), play_alike(first, GAME.shipped_pack())) == (BayAtDawn, True)


def test_ten_new_badges_for_space_park_are_entered_tried_and_played_to_the_end(person, monkeypatch):
    owner = Owner(person, "space_park")
    assert (owner.screen.left.text(), owner.page.preview.look.title) == ("29 stand-ins left.", "Sun Chaser")
    owner.press("Add")
    owner.type("Night {Watch}")
    owner.fill({"Type": "Lunar", "Cost: Moon": "２", "XP": 5, "Discount": True, "Discount: Costs less: Sun": 1})
    assert owner.page.preview.look.ability == "Cosmic badges cost 1 Sun less"
    for way in ("earlier", "earlier", "later", "later"):
        owner.press(f"Move it {way}")
        assert owner.pack.badges.items[owner.page.list.currentRow()].points == 5
    owner.press("Add a copy")
    owner.fill({"Name": "Day Watch", "Discount": False, "+1 XP for each": "Lunar"})
    owner.paste("\n".join(f"Star {number}\tセレスティアル\t1\t\t{number % 3}\t{number}" for number in range(1, 9)))
    monkeypatch.setattr(trial, "GAMES_TRIED", 3)
    owner.press("Try it")
    tried = person.window.findChild(trial.Trial)
    person.qtbot.waitUntil(lambda: len(tried.tried) == 3, timeout=60_000)
    lines = tried.report.text().split("\n")
    assert (lines[0], sum(float(line.split(": ")[1]) for line in lines[1:])) == ("3 of 3 games finished.", 3)
    tried.reject()
    owner.press("Done")
    assert "10 figures in those are from your own box." in person.window.page.provenance.text()
    state = bots_play_it_out(person, 3).state()
    new = state.pack.badges.items[27:]
    assert [(badge.name, badge.points) for badge in new[:3]] == [("Night {Watch}", 5), ("Day Watch", 5), ("Star 1", 1)]
    assert (len(new), new[0].discount.off.sun, new[1].discount, new[9].cost.tokens) == (10, 1, None, (1, 0, 2, 0))
    assert {badge.id for badge in new} & {badge.id for badges in state.completed for badge in badges}


def test_every_problem_shows_at_its_field_and_waits_in_a_draft_while_the_last_good_pack_is_played(person):
    owner = Owner(person, "aftershock")
    owner.enter(Bridge_pieces_for_each_player=9)
    owner.screen.bench.save()
    owner.enter(Most_Bridges="1 5")
    owner.open("Areas and their awards")
    owner.pick("Oakland")
    owner.enter(Markers_needed_to_score=7, Awards="ten")
    assert owner.problems() == [
        "Oakland · Markers needed to score: It must be from 1 to 6.",
        "The die, bridge pieces and the Most Bridges award · Most Bridges: Awards go from the highest to the lowest.",
    ]
    notes = {way[-1]: note.text() for way, note in owner.page.form.notes.items() if note.isVisible()}
    assert notes == {"markers": "It must be from 1 to 6.", "awards": "“ten” is not a whole number."}
    owner.press("Done")
    assert "still have problems" in person.window.page.problem.text()
    assert own_pack(GAME).supplies.bridge_pieces == 9
    owner.press("My box…")
    for words, text in (("Oakland", 3), ("Most Bridges", "5 1")):
        owner.go_to_problem(words)
        owner.type(text)
    owner.press("Done")
    pack = own_pack(GAME)
    assert (person.window.page.problem.text(), pack.area["oakland"].markers) == ("", 3)
    assert pack.confirmed == ("areas.items.oakland.markers", "supplies.bridge_awards", "supplies.bridge_pieces")


def test_it_leads_through_the_stand_ins_and_undo_goes_back_to_where_a_change_was_made(person):
    owner = Owner(person, "aftershock")
    owner.press("Confirm, and go on")
    QTest.keyClicks(person.window.focusWidget(), "Marin")
    owner.press("Confirm, and go on")
    assert (owner.page.list.currentItem().text(), owner.screen.left.text()) == ("Richmond", "41 stand-ins left.")
    owner.press("Remove it")
    assert "richmond" not in repr(owner.pack)
    assert owner.problems() == []
    owner.open("The deck")
    for _ in range(3):
        person.command("undo")
    assert owner.page.list.currentItem().text() == "San Rafael"
    person.command("redo")
    assert (owner.find("Name").text(), len(owner.pack.cards.items)) == ("Marin", 32)
    owner.find("Name").setFocus()
    QTest.keyClick(person.window.windowHandle(), Qt.Key.Key_Z, CONTROL)
    assert owner.pack.areas == GAME.shipped_pack().areas


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        (
            "A\tSolar\t1\nB\tlunar\tx",
            ["Row 1: Type: “Solar” is not one of: Cosmic, Lunar", "Row 2: Cost: Sun: “x” is not"],
        ),
        ("Name\tType\tColour\nA\tLunar\tred", ["“Colour” is not one of: Name, Type"]),
        ("A" + "\t" * 20 + "7", ["“7” has no column"]),
        ("A\n" * 500, ["at most 500 rows"]),
        ("A" * 1_000_001, ["limit of 1 MB"]),
    ],
    ids=["cells", "heading", "wide", "long", "huge"],
)
def test_a_paste_that_cannot_be_read_enters_nothing_and_says_why(person, text, causes):
    owner = Owner(person, "space_park")
    owner.paste(text)
    assert all(cause in owner.page.grid.note.text() for cause in causes)
    assert not owner.screen.bench.draft.undos


def test_a_name_is_copied_to_a_spreadsheet_as_text(person):
    owner = Owner(person, "space_park")
    owner.enter(Name="=1+1")
    owner.press("As a table")
    for key in (Qt.Key.Key_A, Qt.Key.Key_C):
        QTest.keyClick(owner.page.grid.view, key, CONTROL)
    lines = QGuiApplication.clipboard().text().split("\n")
    assert lines[1].startswith("'=1+1\tCosmic\t3\t0")
    owner.paste("\n".join(lines[:9]), replacing=True)
    assert [badge.id for badge in owner.pack.badges.items][:2] == ["sun_chaser", "comet_rider"]
    assert (len(owner.pack.badges.items), owner.pack.badges.items[0].name) == (8, "=1+1")


def test_a_pack_with_its_photograph_is_one_file_and_a_record_opens_without_the_picture(person, tmp_path, capsys):
    photo, gift = QImage(4000, 3000, QImage.Format.Format_RGB32), tmp_path / "ヴェネツィア.BGPACK"
    photo.fill(QColor("red"))
    photo.save(str(tmp_path / "board.JPG"))
    (tmp_path / "notes.png").write_text("not a picture")
    owner = Owner(person, "aftershock")
    owner.type("Our table", owner.screen.name)
    person.drop(tmp_path / "notes.png")
    assert "It is not a picture" in person.window.notices.text.text()
    person.drop(tmp_path / "board.JPG")
    owner.screen.give(gift)
    person.command("home")
    person.drop(gift)
    assert person.window.page.components.path == own_path("aftershock")
    person.command("home")
    kept = picture_path(own_pack(GAME).backdrop)
    assert QImage(str(kept)).size().toTuple() == (2600, 1600)
    for path in (kept, own_path("aftershock")):
        path.unlink()
    assert main(["pack", "check", str(gift)]) == 0
    for _ in range(2):
        person.drop(gift)
    packs = person.window.page.components.packs
    assert (packs.count(), packs.currentText()) == (2, "Our table")
    person.press("Start")
    saved = person.window.saver.path
    assert (type(backdrop(person)), saved.stat().st_size < 30_000) == (Photograph, True)
    kept.unlink()
    person.window.open_file(saved)
    assert type(backdrop(person)) is BayAtDawn
    with ZipFile(gift) as good, ZipFile(tmp_path / "bad.bgpack", "w") as bad:
        for name in good.namelist():
            bad.writestr(name, good.read(name) + b"\n")
    (tmp_path / "cut.bgpack").write_bytes(gift.read_bytes()[:900])
    for name, cause in (("bad", "A picture in it is damaged"), ("cut", "It is damaged")):
        person.window.new_game("aftershock")
        person.drop(tmp_path / f"{name}.bgpack")
        assert cause in person.window.page.problem.text()


def test_venice_from_the_aid_is_not_counted_until_it_is_made_a_map(person):
    for at, name in enumerate(("Murano", "Lido")):
        keep_figure(GAME, f"boards.venice.{at}.label", name)
        keep_figure(GAME, f"boards.venice.{at}.awards", (7, at))
    written = own_path("aftershock").read_bytes()
    owner = Owner(person, "aftershock")
    assert owner.screen.left.text() == "45 stand-ins left."
    owner.enter(Most_Bridges="9 1")
    owner.press("Done")
    assert "1 figure in those" in person.window.page.provenance.text()
    assert own_path("aftershock").with_suffix(".toml.1.bak").read_bytes() == written
    owner.press("My box…")
    owner.add_map("Venice")
    assert [(area.name, area.awards) for area in owner.pack.areas.items] == [("Murano", (7, 0)), ("Lido", (7, 1))]
    assert (owner.pack.map_name, owner.screen.tables.item(2).text()[-7:]) == ("Venice", "2 yours")


def test_the_aid_opens_my_box_and_goes_on_with_what_was_entered(person):
    person.window.open_aid("aftershock")
    sitting = person.window.page.sitting
    person.command("my_box")
    owner = Owner(person)
    owner.enter(The_die="1 2 3")
    owner.press("Done")
    assert (person.window.page.sitting, sitting.pack.supplies.die) == (sitting, (1, 2, 3))
