"""What a shared page holds, and what it must not."""

import pytest
from msgspec.structs import replace

from boardgames_qt.app.phones.server.gallery import Picture
from boardgames_qt.app.sharing import story
from boardgames_qt.app.sharing.album import Album, as_json
from boardgames_qt.app.sharing.film import Camera
from boardgames_qt.app.sharing.secrecy import usual_viewer
from boardgames_qt.core.log import EVERYTHING
from boardgames_qt.storage.records import Record, load
from boardgames_qt.tabletop.looks import Caption
from tests.support.sharing import RECORDS, branch, made_up_findings, opening, page_for, story_in
from tests.support.twins import SECRET_VERBS, twins

pytestmark = pytest.mark.usefixtures("qt")


@pytest.mark.parametrize("game", SECRET_VERBS)
def test_games_that_differ_in_a_secret_make_the_same_file(game, unpainted, monkeypatch):
    """Only the last positions are drawn, since the twins share the rest."""
    draw = Camera._frame
    shortest = {each[0]: each for each in sorted(twins(game), key=lambda each: -len(each[1].entries))}
    for what, one, two, knower in shortest.values():
        last = [id(entry.after) for match in (one, two) for entry in match.entries[-3:]]

        def frame(camera, position, *rest, last=last):
            return draw(camera, position, *rest) if id(position) in last else []

        monkeypatch.setattr(Camera, "_frame", frame)
        rival = 0 if knower is None else (knower + 1) % len(one.seats)
        assert page_for(Record(one), rival) == page_for(Record(two), rival), what
        if what == "deal":
            assert page_for(Record(one), knower) != page_for(Record(two), knower)


def test_a_seat_gets_nothing_that_the_analysis_drew_from_hidden_cards(unpainted, monkeypatch):
    monkeypatch.setattr(Camera, "_frame", lambda *args: [])
    record = load(RECORDS / "space_park-three.bgq")
    findings, others = made_up_findings(record.match), made_up_findings(record.match, chance=0.95)
    others = {
        key: replace(each, verdicts=tuple(verdict for verdict in each.verdicts if verdict.seat == 1))
        for key, each in others.items()
    }
    page = page_for(record, 1, findings)
    assert page == page_for(record, 1, others)
    assert {record.match.state_at(at).actor for at, *_ in story_in(page)["lines"][0]["mistakes"]} == {1}
    assert page_for(record, EVERYTHING, findings) != page_for(record, EVERYTHING, others)
    assert page_for(record, None, findings) == page_for(record, None)


def test_an_unfinished_game_shows_no_secrets_or_verdicts_unless_asked(unpainted):
    record = opening("space_park-three", 25)
    assert usual_viewer(record.match) is None
    assert usual_viewer(load(RECORDS / "space_park-three.bgq").match) == EVERYTHING
    assert page_for(record, 0, made_up_findings(record.match)) == page_for(record, 0)


def test_from_a_seat_a_variation_has_only_that_seats_moves(unpainted):
    record = opening("space_park-three", 30)
    own, _ = branch(record, 12, seat=0, length=12), branch(record, 12, seat=1)
    told = story_in(page_for(record, 0))
    assert [line["first"] for line in told["lines"]] == [0, own.index + 1]
    assert len(told["lines"][1]["steps"]) < len(own.moves)
    assert "Variations left out: 1" in told["about"]


def test_variations_that_do_not_fit_or_cannot_be_played_are_left_out(unpainted, monkeypatch):
    record = opening("space_park-three", 20)
    alone = story_in(page_for(record, EVERYTHING))
    sound = branch(record, 12, length=3)
    faulty = replace(sound, id=2, moves=("no such move",)), replace(sound, id=3, parent=3)
    record.variations = (*faulty, *(replace(sound, id=number, name="x" * 80) for number in range(4, 60)))
    assert len(story_in(page_for(record, EVERYTHING))["lines"]) == 1 + story.MOST_VARIATIONS
    monkeypatch.setattr(story, "ROOM", len(as_json(alone)) + 8000)
    told = story_in(page_for(record, EVERYTHING))
    assert f"Variations left out: {59 - len(told['lines'])}" in told["about"]
    assert 1 < len(told["lines"]) < story.MOST_VARIATIONS


def test_pictures_are_kept_once_and_made_coarser_if_there_is_no_room():
    album, picture = Album(), Picture(Caption("A caption of some length", 300))
    assert album.show(picture) == album.show(Picture(Caption("A caption of some length", 300)))
    sharp = album.size
    album.shrink_to(sharp - 1)
    assert len(album) == 1
    assert album.size < sharp
