"""Every file that a release wrote opens whole, for ever. A failure here is mended in the code, never in the set."""

import json
import tarfile
import xml.etree.ElementTree as ET
from functools import cache
from pathlib import Path

import pytest

from boardgames_qt.data import TRANSLATIONS
from boardgames_qt.storage.packs import read_pack
from tests.released.reading import lost, reading

EXPECTED = {
    (path.parent.name, name): expected
    for path in sorted(Path(__file__).parent.glob("*/expected.json"))
    for name, expected in json.loads(path.read_bytes()).items()
}
UNSHOWN = {("0.1.0", "aftershock-aid.bgq"): ("space", "area.2.venice0.markers")}
"""Which space was open, and a count of markers that now shows as whether the space scored."""


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    @cache
    def folder_of(release):
        folder = tmp_path_factory.mktemp("released")
        with tarfile.open(Path(__file__).parent / release / "files.tar.xz") as archive:
            for member in archive:
                (folder / member.name).write_bytes(archive.extractfile(member).read())
        return folder

    return folder_of


@pytest.mark.parametrize(("release", "name"), EXPECTED)
def test_a_released_file_opens_whole(release, name, unpacked):
    gone = tuple(f".shown.{key}" for key in UNSHOWN.get((release, name), ()))
    faults = lost(EXPECTED[release, name], reading(unpacked(release) / name))
    assert [fault for fault in faults if not fault.startswith(gone)] == []


@pytest.mark.parametrize(("release", "name"), [key for key in EXPECTED if key[1].endswith(".toml")])
def test_the_words_of_a_released_pack_still_have_their_japanese(release, name, unpacked):
    """Records hold their pack. A sentence that the shipped one drops stays marked in the game's revisions.py."""
    pack = read_pack(unpacked(release) / name)
    known = {source.text for source in ET.parse(TRANSLATIONS / f"{pack.game}_ja.ts").iter("source")}
    assert [text for text in pack.texts() if text not in known] == []


def test_a_field_may_be_added_but_nothing_dropped_or_changed():
    kept = {"result": None, "notes": [{"index": 3}]}
    assert not lost(kept, {"result": None, "notes": [{"index": 3, "by": "Ann"}], "looks": []})
    assert len(lost(kept, {"notes": [{"index": 4}]})) == 2
    assert lost(kept, {"result": None, "notes": []})
