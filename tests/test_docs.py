"""The manual's examples run, and its links lead somewhere."""

import json
import re
import shlex
from pathlib import Path

import pytest

from boardgames_qt.cli import main

ROOT = Path(__file__).parents[1]
PAGES = {str(path.relative_to(ROOT)): path for path in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])}


def examples(language):
    """Each page that has any, with its fenced blocks in order."""
    found = {
        name: re.findall(rf"^```{language}\n(.*?)^```", path.read_text("utf-8"), re.DOTALL | re.MULTILINE)
        for name, path in PAGES.items()
    }
    return {name: blocks for name, blocks in found.items() if blocks}


def commands():
    found = {name: re.findall(r"(?m)^boardgames (.*)", "".join(blocks)) for name, blocks in examples("sh").items()}
    return {name: lines for name, lines in found.items() if lines}


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", examples("python"))
def test_a_python_example_plays_a_game_to_its_end(page):
    for example in examples("python")[page]:
        names = {}
        exec(example, names)
        assert names["state"].result() is not None


@pytest.mark.parametrize("page", commands())
def test_a_page_s_commands_run_in_order(page, qt, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for line in commands()[page]:
        assert main(shlex.split(line, comments=True)) == 0, line
        printed = capsys.readouterr().out
        assert "--json" not in line or json.loads(printed)


@pytest.mark.parametrize("page", PAGES)
def test_every_link_and_picture_is_there(page):
    prose = re.sub(r"`[^`]*`", "", PAGES[page].read_text("utf-8"))
    for link in re.findall(r"\]\((?!https://)([^)]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = PAGES[page].parent / name if name else PAGES[page]
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
