"""Every sentence has its Japanese, and what is committed is what the sources give."""

import re
import runpy
import shutil
import xml.etree.ElementTree as ET
from pathlib import Path
from string import Formatter

import pytest

from boardgames_qt.core.english import english
from boardgames_qt.data import RESOURCES, TRANSLATIONS
from tests.support.glossary import terms, terms_missed
from tests.support.playing import EVERY_GAME

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translate.py"))
every_catalogue = pytest.mark.parametrize("catalogue", ["app", *EVERY_GAME])
JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
STYLE = {
    "[\uff10-\uff19\uff21-\uff3a\uff41-\uff5a％\u3000]": "half-width digits, letters, per cent signs and spaces",
    "[\uff61-\uff9f]": "full-width kana",
    f"{JAPANESE.pattern}[,.:?!]": "full-width punctuation",
    "\u301c": "\uff5e",
    "·": "・",
    r"(?<![}\dn])ターン(?!数)": "手番, unless turns are being counted",
    "(?<!ファースト)プレーヤー": "プレイヤー",
    "分か[りっる]": "わかる",
    "サイコロ": "ダイス",
    "シャッフル|切り直": "混ぜる",
    "禁じられたバッジ": "禁断のバッジ",
    "負傷エリア": "損傷エリア",
    "力を発揮すれば": "無理をすれば（負傷）",
    "最多の橋": "橋の最多賞",
    "寝ているヒーロー": "未行動のヒーロー",
    "生存者を入れ始め": "生存者を配置",
    "今夜失う生存者": "今夜の犠牲者",
    "アンドゥ": "元に戻す",
    "仮の(数値|もの)": "代用データ",
}
"""What the Japanese avoids, and what it has in its place."""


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
    for code in ("en", "ja"):
        shutil.copy(TRANSLATIONS / f"{catalogue}_{code}.ts", tmp_path)
    TOOL["update"](catalogue, tmp_path)
    for name in (f"{catalogue}_ja.qm", f"{catalogue}_en.ts"):
        assert (tmp_path / name).read_bytes() == (TRANSLATIONS / name).read_bytes(), "run packaging/translate.py"


@every_catalogue
def test_every_plural_has_both_its_english_forms(catalogue):
    for source in (source for source in TOOL["sentences"](catalogue) if "%n" in source):
        for form in (english(source, 1), english(source, 2)):
            assert placeholders(form) == placeholders(source), source
            assert not re.search(r"\((s|es|[^()]*\|[^()]*)\)", form), source


@pytest.mark.parametrize("game", EVERY_GAME)
def test_translations_keep_to_the_glossary(game):
    translated = japanese(game)
    everything = "".join(translated.values()) + (RESOURCES / "games" / game / "rules.ja.md").read_text("utf-8")
    assert [term for _, term in terms(game) if term not in everything] == []
    for source, text in translated.items():
        assert terms_missed(game, re.sub("{.*?}", "", source), text) == [], source


@pytest.mark.parametrize(
    ("source", "text", "missed"),
    [
        ("Two Cities", "2つの都市", ["シティ"]),
        ("%n (supply|supplies)", "物資%n", ["食料"]),
        ("A search\ntile", "捜索タイル", ["探索タイル"]),
        ("Heroes do no damage", "英雄は無害", ["ヒーロー"]),
        ("A hero", "ヒーロー", []),
    ],
)
def test_a_term_translated_some_other_way_is_noticed(source, text, missed):
    assert terms_missed("outlive", source, text) == missed


@every_catalogue
def test_the_japanese_has_one_style_throughout(catalogue):
    prose = (RESOURCES / "games" / catalogue).glob("*.ja.*")
    lines = [*japanese(catalogue).values(), *(line for path in prose for line in path.read_text("utf-8").splitlines())]
    assert [(line, better) for line in lines for wrong, better in STYLE.items() if re.search(wrong, line)] == []
