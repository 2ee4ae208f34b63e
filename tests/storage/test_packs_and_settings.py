import json

import pytest

import boardgames_qt as bg
from boardgames_qt.core.errors import PackError
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.packs import export_pack, read_pack
from boardgames_qt.storage.settings import Settings, load_settings, save_settings, settings_path

SHIPPED = pack_path("pandemic").read_text("utf-8")


@pytest.mark.parametrize("game", bg.GAMES.values(), ids=list(bg.GAMES))
def test_an_exported_pack_is_the_shipped_one_even_after_notepad(game, tmp_path):
    path = tmp_path / "パック.toml"
    export_pack(game, path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert read_pack(path) == game.shipped_pack()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "format: .*newer version"),
        ('game = "pandemic"', 'game = "chess"', "game: .*pandemic"),
        ("stations = 6", "stations = ", "not valid TOML.*line"),
        ("stations = 6", "stations = 0", "figures.stations: It must be from 1 to 12. See line [0-9]+: stations = 0"),
        (
            "stations = 6",
            "stations = 6\nstatoins = 5",
            "figures.statoins: There is no such field..*: statoins = 5",
        ),
        ("cubes = 24", 'cubes = "many"', r"diseases.items\[0\].cubes"),
        ('colour = "red"', 'colour = "pink"', r"cities.items\[36\].colour: “pink” is not defined"),
        ('id = "chicago"', 'id = "atlanta"', r"cities.items\[1\].id: “atlanta” is used twice"),
        ('["lima", "santiago"],', "", r"Santiago, cities.items\[22\]: No connections"),
        ('ability = "dispatch"', 'ability = "teleport"', r"roles.items\[1\].ability"),
        ('id = "airlift"', 'id = "epidemic"', "“epidemic” is reserved"),
        ('source = "printed"', "", "figures: .*source"),
    ],
)
def test_a_wrong_pack_is_refused_with_file_field_and_cause(tmp_path, old, new, message):
    path = tmp_path / "mine.toml"
    path.write_text(SHIPPED.replace(old, new, 1), "utf-8")
    with pytest.raises(PackError, match=f"mine.toml: .*{message}"):
        read_pack(path)


def write_settings(data):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_bytes(data)


def test_settings_come_back_and_keep_what_others_put_there():
    assert load_settings() == (Settings(), None)
    write_settings(b'\xef\xbb\xbf{\r\n"language": "JA", "from_later": 1}')
    save_settings(speed="fast")
    assert load_settings() == (Settings(language="ja", speed="fast"), None)
    assert json.loads(settings_path().read_bytes())["from_later"] == 1


def test_one_wrong_setting_is_named_and_spoils_no_other():
    write_settings(b'{"language": "ja", "speed": "warp"}')
    settings, problem = load_settings()
    assert settings == Settings(language="ja")
    assert "“speed” cannot be “warp”" in str(problem)


def test_damaged_settings_are_reported_and_kept():
    write_settings(b'{"language": ')
    assert "damaged" in str(load_settings()[1])
    save_settings(speed="slow")
    assert settings_path().with_suffix(".damaged.json").read_bytes() == b'{"language": '
    assert load_settings() == (Settings(speed="slow"), None)
