"""The log beside the table, as it turns from one list of lines to another."""

from random import Random

from PySide6.QtWidgets import QWidget

from boardgames_qt.app.table.log import LogView
from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, Wording


def test_it_shows_exactly_the_lines_that_it_is_given(qt):
    parent, rng = QWidget(), Random(1)
    log = LogView(Wording(), [], 1, parent)
    for _ in range(300):
        words = rng.choices("abc", k=rng.randrange(9))
        log.show_events([Event(Message(word)) for word in words])
        assert [log.lines.item(row).text() for row in range(log.lines.rowCount())] == words
