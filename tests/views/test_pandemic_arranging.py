"""Setting up a Pandemic position in the window."""

from boardgames_qt.storage.records import load
from tests.support.box import Owner


def test_a_position_is_set_up_with_the_mouse_refused_while_impossible_and_kept(person, qtbot):
    def choose(piece, words):
        person.click(piece)
        person.choose(next(at for at, text in enumerate(person.choices()) if words in text))

    person.window.new_game("pandemic")
    Owner(person).press("Set up a position")
    qtbot.waitUntil(lambda: person.session is not None)
    person.wait()
    choose("paris", "3 blue")
    choose("figure:epidemics", "to 3, and the infection rate to 3")
    assert "must be 0, not 3" in person.prompt
    assert "Begin" not in person.buttons()
    choose("figure:cards", "Leave 19 ")
    person.press("Begin")
    assert (person.state.rate, person.state.turns, person.state.cubes) == (3, 16, {("paris", "blue"): 3})
    assert person.session.may_hint
    assert load(person.window._game.saver.path).match.state == person.state

    person.press("Correct")
    person.press("Set up a position")
    choose("figure:epidemics", "to 2,")
    person.press("Begin")
    assert (person.state.rate, person.state.deck.size) == (2, 19)
