"""Every game can teach itself."""

from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QRectF

import boardgames_qt as bg
from boardgames_qt.app.rulebook import sections
from boardgames_qt.app.table.beats import beats_of
from boardgames_qt.app.teaching.notes import COMMON, of_events, of_step
from boardgames_qt.core.steps import Choice
from boardgames_qt.host.flow import AskConsent, AskPerson
from boardgames_qt.tabletop.layout import lay_out, offers
from boardgames_qt.views import board_for, parts_of
from tests.support.playing import EVERY_GAME, kinds_of_step, random_match, table_for

every_game = pytest.mark.parametrize("game", EVERY_GAME)
LONGEST_NOTE = {"en": 260, "ja": 130}
TIMES = 2
"""How often each note is checked in each game played."""


@every_game
def test_every_kind_of_decision_has_a_note(game):
    taught = {step for lesson in parts_of(game).lessons for step in lesson.steps}
    assert kinds_of_step(game, Choice) - taught == set()


@every_game
@pytest.mark.parametrize("code", ["en", "ja"])
def test_every_note_has_short_words_and_a_section_of_the_rules(game, code):
    lessons, written = parts_of(game).lessons, sections(game, code, "lessons")
    assert sorted(lesson.id for lesson in lessons) == sorted({each.topic for each in written} - COMMON.keys())
    assert [each.topic for each in written if len(each.text) > LONGEST_NOTE[code] or each.text.count("**") % 2] == []
    topics = {section.topic for section in sections(game, code)}
    assert {lesson.topic for lesson in lessons if lesson.topic or lesson.told} <= topics
    assert (lessons[0].id, lessons[0].steps, lessons[0].told) == ("goal", (), "")


@every_game
def test_a_note_comes_up_at_each_step_and_event_and_points_at_something_on_the_table(qt, game):
    board, lessons, met = board_for(game), parts_of(game).lessons, set()
    stored = [bg.load(path).match for path in sorted((Path(__file__).parents[1] / "records").glob(f"{game}-*.bgq"))]
    played = [random_match(game, max(2, bg.GAMES[game].players[0]), seed) for seed in range(3)]
    for match in (*stored, *played):
        checked = []

        def check(notes, state, seat, moves, match=match, checked=checked):
            for note in (note for note in notes if checked.count(note.lesson.id) < TIMES):
                table = table_for(match, state, seat, deciding=bool(moves))
                keys = [piece.key for piece in lay_out(board, table)[0]]
                gestures = offers(board, table, moves) if moves else []
                assert note.lesson.pointed_at(table, keys, gestures, note.places), note.lesson.id
                checked.append(note.lesson.id)

        for index in range(len(match.entries)):
            state = match.state_at(index)
            if isinstance(state.step, Choice) and len(state.moves()) > 1:
                notes = list(of_step(lessons, state.seen_by(state.actor)))
                assert notes, state.step
                check(notes, state, state.actor, state.moves())
            for beat in beats_of(match, index, index + 1):
                check(of_events(lessons, beat.events), beat.position, 0, [])
        met.update(checked)
    assert {lesson.id for lesson in lessons if lesson.told or lesson.when} - met == set()


@every_game
def test_learn_to_play_opens_with_the_goal_and_its_notes_cover_nothing_that_they_point_at(person, game, monkeypatch):
    monkeypatch.setattr("boardgames_qt.core.match.secrets.randbelow", lambda limit: 5)
    person.window.new_game(game)
    person.press("Learn to play")
    match, tutor, rng = person.session.match, person.window.page.tutor, Random(1)
    assert [seat.bot for seat in match.seats[1:]] == ["normal" if match.game.cooperative else "easy"] * (
        len(match.seats) - 1
    )
    assert (match.people, match.state.actor, tutor.note.lesson.id, bool(tutor.subjects)) == ([0], 0, "goal", True)
    shown = []
    while len(shown) < 6 and person.state.actor is not None:
        asking = person.session.asking
        if tutor.note:
            card = QRectF(tutor.card.geometry())
            assert tutor.card.isVisible()
            assert QRectF(person.view.rect()).contains(card)
            assert [key for key in tutor.subjects if person.view.stage.shape(key).intersects(card)] == []
            shown.append(tutor.note.lesson.id)
            person.press(tutor.card.done.text())
        elif isinstance(asking, AskConsent):
            person.press("Allow")
        elif isinstance(asking, AskPerson) and not asking.moves:
            person.press("End turn")
        else:
            person.perform(rng.choice(person.view.gestures))
    assert match.taught == shown
    assert len(set(shown)) == 6
