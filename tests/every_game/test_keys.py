"""Every game can be played by arrows and Enter, and all that they reach has a name."""

from dataclasses import replace
from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.core.steps import Choice
from boardgames_qt.tabletop import sprites, stage
from boardgames_qt.tabletop.board import ANYWHERE
from boardgames_qt.tabletop.landmarks import AWAY
from boardgames_qt.tabletop.layout import offers
from tests.support.keys import SHIFT, Key, enter_on, pick, routes, strike
from tests.support.person import NO_KEY
from tests.support.playing import EVERY_GAME, a_few_of_each_step, random_match


def effect(gesture):
    return gesture.moves, gesture.draft


def make(view, gesture):
    hand = view.hand
    if not view.stage.pieces.keys() & gesture.pieces:
        holds = {key: {card.key for card in piece.contents} for key, piece in view.stage.pieces.items()}
        enter_on(view, next(key for key in holds if holds[key] & set(gesture.pieces)))
    piece = next(key for key in gesture.pieces if key in view.stage.pieces)
    meanings = hand.clicks(piece)
    enter_on(view, piece)
    if gesture.targets and hand.lifting_adds(piece):
        if meanings:
            pick(view, -1)
        target = next(key for key in gesture.targets if key == ANYWHERE or key in view.stage.pieces)
        meanings = hand.drops(target, everything=gesture.spare)
        enter_on(view, AWAY if target == ANYWHERE else target, SHIFT if gesture.spare else NO_KEY)
    if view.chooser.isVisible():
        pick(view, [effect(each) for each in meanings].index(effect(gesture)))


def assert_within_reach(view, stops):
    strike(view, Key.Key_Down)
    assert routes(view, stops).keys() >= set(stops)
    names = view.landmarks.names(stops)
    assert [key for key in stops if not names[key][:1].strip()] == []


def check(view, gestures, rng, chosen):
    """Each gesture's piece and target are among the arrows' stops. One is then made, key by key."""
    landmarks = view.landmarks
    stops = landmarks.playable()
    assert_within_reach(view, stops)
    inside = {card.key for key in stops for card in view.stage.pieces[key].contents}
    lit = {}
    for gesture in gestures:
        piece = next(key for key in gesture.pieces if key in stops or key in inside)
        if gesture.targets and piece not in lit:
            view.hand.held = piece
            lit[piece] = {landmarks.target(key) for key in landmarks.playable()}
            if len(lit) == 1 and piece in stops:
                assert_within_reach(view, landmarks.playable())
            view.hand.held = None
        assert not gesture.targets or lit[piece] & set(gesture.targets), gesture
    gesture = rng.choice(gestures)
    make(view, gesture)
    assert effect(chosen.pop()) == effect(gesture)


@pytest.mark.parametrize("game", EVERY_GAME)
def test_every_gesture_is_within_reach_of_the_arrows(qt, qtbot, monkeypatch, game):
    blank = sprites.QPixmap(2, 2)
    monkeypatch.setattr(sprites, "picture", lambda *_: blank)
    monkeypatch.setattr(stage._Sheet, "picture", lambda *_: blank)
    match, rng, chosen = random_match(game, max(2, bg.GAMES[game].players[0]), 1), Random(1), []
    frame = TableFrame(match)
    qtbot.addWidget(frame)
    frame.resize(1366, 720)
    frame.show()
    view = frame.view
    view.setFocus()
    view.chosen.connect(chosen.append)
    for state in map(match.state_at, a_few_of_each_step(match, 1)):
        if isinstance(state.step, Choice):
            table = frame.table(state, state.actor, state.actor, deciding=True)
            drafts = [g.draft for g in offers(frame.board, table, state.moves()) if not g.moves][:1]
            for trial in (table, *(replace(table, draft=draft) for draft in drafts)):
                gestures = offers(frame.board, trial, state.moves())
                if by_hand := [gesture for gesture in gestures if not gesture.button]:
                    view.opened = None
                    view.present(trial, gestures)
                    check(view, by_hand, rng, chosen)
    assert_within_reach(view, view.landmarks.every())
