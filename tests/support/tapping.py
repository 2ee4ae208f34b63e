"""Someone who plays a recorded game through the aid's pages, and counts what it takes."""

from pathlib import Path

from boardgames_qt.core.aid import blocks
from boardgames_qt.core.messages import Wording
from boardgames_qt.storage.records import read
from tests.support.playing import positions


def recorded(name):
    """A game of tests/records, and each of its moves between the positions before and after."""
    match = read(Path(__file__).parents[1] / "records" / f"{name}.bgq").match
    states = positions(match)
    return match, list(zip(states, (entry.move for entry in match.entries), states[1:], strict=False))


class Tapper:
    """A tap, a typed field and a change of tool are one entry each."""

    def __init__(self, session):
        self.session, self.count, self.tool = session, 0, None
        self._say = Wording(names=session.pack.names, players="ABCDE").say

    def page(self):
        return self.session.page(self.tool.fill)

    def open(self, tool):
        self.count += not self.tool or self.tool.id != tool
        self.tool = next(each for each in self.session.aid.tools() if each.id == tool)

    def press(self, label, row=0):
        """`row` picks among buttons that say the same."""
        acts = (act for block in self.page().blocks if isinstance(block, blocks.Buttons) for act in block.acts)
        names = self.session.pack.names
        said = [
            (names.get(act.label, act.label) if isinstance(act.label, str) else self._say(act.label), act)
            for act in acts
        ]
        self.session.enter([act for text, act in said if text == label][row].changes)
        self.count += 1

    def set(self, key, value):
        """It is typed only if the field shows something else, or a sheet is waiting for it."""
        (field,) = (field for field in self.page().fields() if field.key == key)
        if field.value != value or field.awaited:
            self.session.enter({key: value})
            self.count += 1
