"""Every sentence has its Japanese, and what is committed is what the sources give."""

import re
import runpy
import shutil
import tomllib
import xml.etree.ElementTree as ET
from pathlib import Path
from string import Formatter

import pytest

from boardgames_qt.data import RESOURCES, TRANSLATIONS
from tests.support.playing import EVERY_GAME

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translate.py"))
every_catalogue = pytest.mark.parametrize("catalogue", ["app", *EVERY_GAME])
JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")


def japanese(catalogue):
    messages = ET.parse(TRANSLATIONS / f"{catalogue}_ja.ts").iter("message")
    finished = (message for message in messages if not message.find("translation").get("type"))
    return {m.findtext("source"): m.findtext("translation/numerusform") or m.findtext("translation") for m in finished}


def placeholders(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field} | set(re.findall("%n", text))


@every_catalogue
def test_every_sentence_has_japanese_with_the_same_placeholders(catalogue):
    translated = japanese(catalogue)
    assert sorted(translated) == TOOL["sentences"](catalogue)
    for source, text in translated.items():
        assert placeholders(text) == placeholders(source), source
        assert JAPANESE.search(text) or not re.search("[a-z]{3}", re.sub("{.*?}", "", source)), source


@every_catalogue
def test_the_compiled_catalogues_are_fresh(catalogue, tmp_path):
    shutil.copy(TRANSLATIONS / f"{catalogue}_ja.ts", tmp_path)
    TOOL["update"](catalogue, tmp_path)
    for name in (f"{catalogue}_ja.qm", f"{catalogue}_en.qm"):
        assert (tmp_path / name).read_bytes() == (TRANSLATIONS / name).read_bytes(), "run packaging/translate.py"


@pytest.mark.parametrize("game", EVERY_GAME)
def test_translations_keep_to_the_glossary(game):
    glossary = tomllib.loads((TRANSLATIONS / "glossary" / f"{game}.toml").read_text("utf-8"))
    translated = japanese(game)
    everything = "".join(translated.values()) + (RESOURCES / "games" / game / "rules.ja.md").read_text("utf-8")
    for english, term in glossary.values():
        assert term in everything, english
        uses = re.compile(rf"\b{re.escape(english)}(s|\(s\))?(?!\w)", re.IGNORECASE)
        for source, text in translated.items():
            assert term in text or not uses.search(re.sub("{.*?}", "", source)), (source, term)
