"""Putting a pack, or a record that has opened, through all that the application would do with it."""

from collections import Counter
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent

import boardgames_qt as bg
from boardgames_qt.app.rulebook.glossary import glossary
from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.bots.hints import suggest
from boardgames_qt.bots.levels import answer, question
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.steps import Choice
from boardgames_qt.storage.sittings import AidRecord, sit_down
from boardgames_qt.tabletop.language import wording
from boardgames_qt.tabletop.layout import lay_out, offers
from boardgames_qt.tabletop.sprites import picture
from boardgames_qt.views import parts_of
from tests.support.aid import meddle, sentences
from tests.support.playing import LONGEST_GAME, a_few_of_each_step


def play_through(game, pack, rng, thought=0.1):
    """A whole game, in which this share of the decisions are `normal`'s and the rest are tossed for."""
    match = Match(game, [Seat("", "normal")] * rng.choice(game.players), pack=pack, seed=rng.randrange(10**6))
    components = match.state.components()
    while (state := match.state).actor is not None:
        assert len(match.entries) < LONGEST_GAME, "the game does not end"
        moves = state.moves()
        assert 0 < len(moves) == len(set(map(str, moves)))
        if state.actor is bg.CHANCE:
            move = match.dealt()
        else:
            move = answer(question(match, state.actor, moves)) if rng.random() < thought else rng.choice(moves)
        match.play(str(move))
    assert match.state.components() == components
    return match


def show(match, rng, each=1):
    """Word its log, and lay out some of its positions with their gestures and a hint. Some of those are painted."""
    frame = TableFrame(match)
    frame.resize(1100, 620)
    try:
        for event in match.log(0):
            frame.words.say(event.message)
        indexes = a_few_of_each_step(match, 3)
        for index in rng.sample(indexes, min(len(indexes), 6 * each)):
            _show_position(frame, match.state_at(index), match)
        for index in (*rng.sample(indexes, min(len(indexes), each - 1)), len(match.entries)):
            frame.look_back(index, 0)
    finally:
        frame.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _show_position(frame, state, match):
    deciding = isinstance(state.step, Choice)
    seat = state.actor if deciding else 0
    table = frame.table(state, seat, seat, deciding=deciding, overlays=frozenset(frame.board.overlays))
    pieces = lay_out(frame.board, table)[0]
    assert not (twice := [key for key, count in Counter(piece.key for piece in pieces).items() if count > 1]), twice
    lines = [line for piece in pieces for line in piece.tip]
    if deciding:
        view = table.view
        lines += [view.step.prompt(view), *(view.step.describe(view, move) for move in view.moves())]
        gestures = offers(frame.board, table, view.moves())
        assert gestures or len(view.moves()) == 1, "nothing can be picked up"
        lines += [gesture.label for gesture in gestures]
        lines.append(suggest(question(match, seat, view.moves())._replace(view=view, level="normal")).reason)
        if match.game.engine.search:
            match.game.engine.search.evaluate(view.guess(Random(0)), seat)
    for line in sentences(tuple(lines)):
        frame.words.say(line)


def sit_through(game, pack, rng, entries=6):
    """A session with a few entries in every tool."""
    session = sit_down(game, [Seat("")] * rng.choice(game.players), pack, 1)
    for tool in session.aid.tools():
        for _ in range(entries):
            meddle(session, session.page(tool.fill), rng)
    return session


def show_session(session):
    words = wording(session.game.id, session.pack.names)
    for tool in session.aid.tools():
        page = session.page(tool.fill)
        for line in sentences(tuple(page.blocks)):
            words.say(line)
        for block in page.blocks:
            if isinstance(block, blocks.Diagram):
                for piece in parts_of(session.game.id).diagram(block.data, words).pieces:
                    picture(piece.look, 0.5)
    assert glossary(session.game.id, session.pack)
    assert AidRecord(session).to_bytes()
