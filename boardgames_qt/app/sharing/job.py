"""Making a page in a process of its own, so that the window goes on."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from boardgames_qt.app.sharing.page import page_of
from boardgames_qt.app.sharing.story import Story
from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.bots.analysis.turns import Findings
from boardgames_qt.storage.records import load
from boardgames_qt.tabletop.language import set_language


class Made(NamedTuple):
    page: bytes
    left_out: int
    """How many variations are."""


def make_page(saved: bytes, viewer: int | None, findings: dict[str, Findings], language: str) -> Made:
    """A match cannot be pickled, so it comes as its file would hold it."""
    start_qt(offscreen=True)
    set_language(language)
    with TemporaryDirectory() as folder:
        (file := Path(folder, "game.bgq")).write_bytes(saved)
        story = Story(load(file), viewer, findings)
    for _ in story.tell():
        pass
    return Made(page_of(story.data()), story.left_out)
