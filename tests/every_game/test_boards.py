"""What holds for the board of every registered game."""

from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QRectF

import boardgames_qt as bg
from boardgames_qt.app.rulebook import sections
from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.core.steps import Choice
from boardgames_qt.host.flow import AskConsent, Curtain
from boardgames_qt.tabletop.board import ANYWHERE
from boardgames_qt.tabletop.language import set_language
from boardgames_qt.tabletop.layout import lay_out, offers
from boardgames_qt.views import board_for
from tests.support.playing import EVERY_COUNT, EVERY_GAME, LONGEST_GAME, a_few_of_each_step, random_match, table_for

MOST_DRAFTS = 300
LONGEST_DRAFT = 20


def first_moves(board, table):
    """The moves that gestures begin with, trying drafts until all are found."""
    wanted, found, drafts = set(table.view.moves()), set(), [None]

    def tried(draft):
        trial = replace(table, draft=draft)
        pieces = lay_out(board, trial)[0]
        keys = (
            {ANYWHERE} | {piece.key for piece in pieces} | {inner.key for piece in pieces for inner in piece.contents}
        )
        gestures = offers(board, trial, table.view.moves())
        for gesture in gestures:
            assert table.words.say(gesture.label)
            assert gesture.button or keys & set(gesture.pieces), gesture
            assert not gesture.targets or keys & set(gesture.targets), gesture
            found.update(gesture.moves[:1])
        return gestures

    for draft in drafts:
        gestures = tried(draft)
        for gesture in gestures:
            if not gesture.moves and gesture.draft not in drafts and len(drafts) < MOST_DRAFTS:
                drafts.append(gesture.draft)
        # A draft that cannot be committed until it is complete is filled in with the first gesture each time.
        for _ in range(LONGEST_DRAFT):
            if not gestures or any(gesture.moves for gesture in gestures):
                break
            gestures = tried(gestures[0].draft)
        if found == wanted:
            break
    return found


@pytest.mark.parametrize(("game", "players"), EVERY_COUNT)
def test_each_legal_move_has_words_and_a_gesture_or_a_button(qt, game, players):
    board = board_for(game)
    topics = [[section.topic for section in sections(game, code)] for code in ("en", "ja")]
    assert topics[0] == topics[1]
    for seed in range(3):
        match = random_match(game, players, seed)
        for state in (match.state_at(index) for index in a_few_of_each_step(match, 3)):
            assert (state.step.topic if state.step else "end") in topics[0]
            if isinstance(state.step, Choice):
                table = table_for(match, state, state.actor, deciding=True)
                view, say = table.view, table.words.say
                assert say(view.step.prompt(view))
                assert len({say(view.step.describe(view, move)) for move in view.moves()}) == len(view.moves())
                if len(state.moves()) > 1 or state.step.secret:
                    assert first_moves(board, table) == set(state.moves())


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", EVERY_GAME)
def test_every_position_and_beat_paints_with_its_pieces_on_the_screen(qt, qtbot, game, language):
    set_language(language)
    match = random_match(game, bg.GAMES[game].players[0 if language == "en" else -1], 2)
    frame = TableFrame(match)
    qtbot.addWidget(frame)
    frame.resize(1366, 720)
    frame.show()
    beats = {
        event.message.source: event.position for entry in match.entries for event in entry.events if event.position
    }
    overlays = frozenset(frame.board.overlays)
    for state in [*(match.state_at(index) for index in a_few_of_each_step(match)), *beats.values()]:
        frame.present(frame.table(state, 0, 0, overlays=overlays), [])
        stage = frame.view.stage
        for key, piece in stage.pieces.items():
            assert QRectF(frame.view.rect()).contains(stage.centre(key)), key
            assert all(isinstance(line, str) or frame.words.say(line) for line in piece.tip)
    frame.look_back(len(match.entries), None)
    assert frame.log.lines.rowCount() == len(match.log(None))


@pytest.mark.parametrize("game", EVERY_GAME)
@pytest.mark.parametrize("company", ["a bot", "people"])
def test_a_whole_game_is_played_with_the_mouse(person, game, company):
    players, rng = max(2, bg.GAMES[game].players[0]), Random(3)
    person.start(game, [None] + [None if company == "people" else "random"] * (players - 1), seed=3)
    for _ in range(LONGEST_GAME):
        if person.state.actor is None:
            break
        asking, before = person.session.asking, len(person.moves_made)
        if isinstance(asking, Curtain):
            assert (company, person.view.table.viewer) == ("people", None)
            person.press("Ready to look")
        elif isinstance(asking, AskConsent):
            person.press(rng.choice(["Allow", "Refuse"]))
        elif not asking.moves:
            person.press("End turn")
        else:
            if person.view.table.viewer is None and person.session.match.game.secrets:
                person.window.page._peek.begin()
            gestures = person.view.gestures
            committing = [gesture for gesture in gestures if gesture.moves]
            gesture = rng.choice(committing if committing and rng.random() < 0.3 else gestures)
            person.perform(gesture, by_clicks=rng.random() < 0.3)
            assert person.moves_made[before : before + len(gesture.moves)] == list(map(str, gesture.moves))
    assert {"Review", "Rematch"} <= set(person.buttons())
    assert bg.load(person.window.saver.path).state() == person.state
