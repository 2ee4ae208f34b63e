"""Records with things written in them, and a friend who has been sent one."""

import json
import re
from pathlib import Path

from msgspec.structs import replace

from boardgames_qt.app.sharing.page import page_of
from boardgames_qt.app.sharing.story import Story
from boardgames_qt.bots.analysis.report import Analysis
from boardgames_qt.bots.analysis.turns import Findings, Turn, runs
from boardgames_qt.bots.analysis.verdicts import Grade, Verdict
from boardgames_qt.core.steps import Choice
from boardgames_qt.storage.lines import MAIN, Lines
from boardgames_qt.storage.record_format import Note
from boardgames_qt.storage.records import Record, load
from tests.support.phones import Phone

RECORDS = Path(__file__).parents[1] / "records"
MARKUP = "</script><!--<img src=x onerror=alert(1)> $& $story"
ARABIC = "ليلى"


def branch(record, start, *, seat=None, line=MAIN, length=6):
    """A variation, from the first choice after `start` moves that is that seat's or anyone's."""
    lines = Lines(record)
    match = lines.match(line)
    for index in range(start, len(match.entries)):
        state, played = match.state_at(index), match.entries[index].move
        if isinstance(state.step, Choice) and len(state.moves()) > 1 and seat in (None, state.actor):
            trial = match.fork(index, match.seats, match.seed)
            trial.play(next(move for move in state.moves() if move != played))
            while len(trial.entries) < index + length and not trial.state.outcome:
                trial.play(trial.state.moves()[0] if isinstance(trial.state.step, Choice) else trial.dealt())
            lines.follow(line, index, [entry.move for entry in trial.entries[index:]], match.seed)
            return record.variations[-1]
    raise AssertionError("no such choice")


def scribble(record, start):
    """Awkward names, and a variation with a note where it begins. Returns that index."""
    first, second, *rest = record.match.seats
    record.match.seats = (replace(first, name="</script><!--"), replace(second, name=ARABIC), *rest)
    index = branch(record, start, seat=0).index
    record.title, record.notes = MARKUP, (Note(MAIN, index, f"{MARKUP}\n{ARABIC}"),)
    record.variations = (replace(record.variations[0], name=MARKUP),)
    return index


def story_in(page):
    return json.loads(re.search(rb'<script id="story" type="application/json">(.*?)</script>', page)[1])


class Friend(Phone):
    def open(self, link=None):
        self.page.on("dialog", self.errors.append)
        self.page.goto(link)

    @property
    def index(self):
        return int(self.page.get_attribute("#chart", "aria-valuenow"))

    def push(self, name):
        self.page.tap(f"#{name}")
        return self.index

    def tap_chart(self, share):
        box = self.page.locator("#chart").bounding_box()
        self.tap({"x": box["x"] + share * box["width"], "y": box["y"] + 20})

    def pinch(self):
        box = self.page.locator("#table").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for kind, reach in (("Start", 30), ("Move", 50), ("Move", 80)):
            self.touch(kind, {"x": x - reach, "y": y}, {"x": x + reach, "y": y})
        self.touch("End")

    def board(self):
        self("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return self("document.getElementById('table').toDataURL()")


def opening(name, moves):
    match = load(RECORDS / f"{name}.bgq").match
    return Record(match.fork(moves, match.seats, match.seed))


def made_up_findings(match, chance=0.5):
    """Every choice was a blunder."""
    analysis, found = Analysis(match), {}
    for key, span in zip(analysis.keys, analysis.spans, strict=True):
        verdicts = []
        for seat, run in list(runs(Turn.of(match, span)))[:1]:
            at, state = span.start + run.start, match.state_at(span.start + run.start)
            played, better = str(match.entries[at].move), str(state.moves()[-1])
            verdicts.append(Verdict(seat, at, at + 1, Grade.BLUNDER, {at: 0.3}, at, (played,), (better,)))
        estimates = dict.fromkeys(range(span.start, span.stop + 1), (chance,) * len(match.seats))
        found[key] = Findings(estimates, tuple(verdicts))
    return found


def page_for(record, viewer, findings=None):
    story = Story(record, viewer, findings or {})
    list(story.tell())
    return page_of(story.data())
