"""A slip in a pack is shown where it is, and a place that would be out of sight is named and drawn in sight."""

from itertools import combinations
from math import dist

import pytest

import boardgames_qt as bg
from boardgames_qt import cli
from boardgames_qt.core.errors import PackError
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.packs import read_pack


def edited(folder, game, old, new):
    """The file, and the number of the line that was changed."""
    text = pack_path(game).read_text("utf-8")
    path = folder / "mine.toml"
    path.write_bytes(text.replace(old, new, 1).replace("\n", "\r\n").encode())
    return path, text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("draw = 3", "draw = ３", "“３” (U+FF13) must be typed as a plain “3”."),
        ("draw = 3", "draw =\u30003", "(U+3000) must be typed as a plain “ ”."),
        ('name = "Tikal"', "name = “Tikal”", '(U+201C) must be typed as a plain “"”.'),
        ('name = "Tikal"', "name = ティカル", "“テ” (U+30C6) may stand only between quotes."),
        ('id = "becan"', 'id = "beCan"', "only a to z, 0 to 9 and _, and begins with a letter, so “C”"),
        ('id = "becan"', 'id = "tikal"', "“tikal” is used twice."),
        ('letter = "b"', 'letter = "A"', "a letter from a to z, not “A”"),
        ("draw = 3", 'draw = "3"', "It must be a whole number, without quotes."),
        ('name = "Tikal"', 'name = ""', "It cannot be empty."),
        (', name = "Tikal"', "", "The field “name” is missing."),
        ('source = "printed"', 'source = "Printed"', "It must be one of: printed, stand-in."),
    ],
)
def test_a_slip_is_reported_with_its_rule_and_its_line(tmp_path, old, new, cause):
    path, number = edited(tmp_path, "maya", old, new)
    with pytest.raises(PackError) as refusal:
        read_pack(path)
    line = " ".join(path.read_text("utf-8").split("\n")[number - 1].split())
    assert cause in str(refusal.value)
    assert str(refusal.value).endswith(f"See line {number}: {line}")


@pytest.mark.parametrize("game", bg.GAMES.values(), ids=list(bg.GAMES))
def test_a_shipped_pack_has_no_warning(game):
    assert game.shipped_pack().warnings() == ()


@pytest.mark.parametrize(
    ("game", "old", "new", "warning"),
    [
        ("pandemic", "x = 296, y = 272", "x = 2960, y = 272", "Miami is off the board"),
        ("pandemic", "x = 246, y = 452", "x = 296, y = 272", "overlaps"),
        ("pandemic", "x = 246, y = 452", "x = 60, y = 500", "Lima is under one of the board's panels"),
        ("aftershock", "x = 775, y = 178", "x = 1300, y = 0", "Hayward is off the board"),
        ("aftershock", "x = 775, y = 178", "x = 530, y = 195", "Hayward overlaps Oakland"),
    ],
)
def test_a_place_out_of_sight_is_named_and_drawn_in_sight(person, tmp_path, capsys, game, old, new, warning):
    path, _ = edited(tmp_path, game, old, new)
    assert cli.main(["pack", "check", str(path)]) == 0
    assert warning in capsys.readouterr().out
    person.window.new_game(game)
    person.window.page.use_pack(path)
    assert warning in person.window.page.problem.text()
    match = Match(bg.GAMES[game], [Seat("")] * 3, pack=read_pack(path))
    person.window.play(match)
    stage, names = person.view.stage, match.pack.city_ids if game == "pandemic" else match.state.bay.areas
    assert all(person.view.viewport().rect().contains(person.at(name)) for name in names)
    spots = [(stage.pieces[name].x, stage.pieces[name].y) for name in names]
    assert min(dist(*pair) for pair in combinations(spots, 2)) >= (36 if game == "pandemic" else 104)


def test_a_mended_pack_is_read_again_when_it_is_chosen_again(person, tmp_path):
    person.window.new_game("maya")
    page = person.window.page
    for choose in (page.use_pack, lambda path: page.components.packs.activated.emit(1)):
        page.use_pack(edited(tmp_path, "maya", "draw = 3", "draw = 2")[0])
        choose(edited(tmp_path, "maya", "draw = 3", "draw = ３")[0])
        assert "U+FF13" in page.problem.text()
        choose(edited(tmp_path, "maya", "draw = 3", "draw = 2")[0])
        assert page.problem.text() == ""


def test_pack_check_lists_every_problem_by_its_component_in_every_map(tmp_path, capsys):
    text = pack_path("aftershock").read_text("utf-8")
    second = text[text.index("[areas]") : text.index("[layouts]")].replace("[areas]", "[[maps]]\n[maps.areas]")
    text = (
        text.replace("[10, 5], x = 530", "[5, 10], x = 530")
        .replace("hand = 8", "hand = 9")
        .replace("x = 775", "x = -1")
    )
    (path := tmp_path / "mine.toml").write_text(text + second.replace("[12, 6]", "[120]"), "utf-8")
    assert cli.main(["pack", "check", str(path)]) == 1
    said = capsys.readouterr()
    assert [line.partition(" See line")[0] for line in said.out.splitlines()] == [
        "figures.hand: It must be from 1 to 8.",
        "Hayward, areas.items[3].x: It must be from 0 to 1300.",
        "Oakland, areas.items[2].awards: Awards go from the highest to the lowest.",
        "San Francisco, maps[0].areas.items[5].awards[0]: It must be from 0 to 99.",
    ]
    assert (said.out.count("See line"), said.err.count("\n"), "It has 4 problems" in said.err) == (4, 1, True)
