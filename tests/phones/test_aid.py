"""The table aid on phones."""

from boardgames_qt.core.aid.walker import ROUND
from boardgames_qt.storage.parties import Guest, Party
from tests.support.aid import AtTable
from tests.support.phones import listening, until


def test_each_phone_enters_its_own_column_and_nothing_else(person, tap_wire):
    table = AtTable(person, "other", ["Ann", "Bob"])
    table.open("score")
    person.window._game.use_phones(Party(port=0, guests=(Guest(0), Guest(1), Guest(None))))
    party = listening(person.window).party
    wire = tap_wire(party.port)
    ann, bob, watcher = (
        wire.connect(guest.token, lang=lang) for guest, lang in zip(party.guests, ("en", "ja", "en"), strict=True)
    )
    fields = [
        [(part["field"], part["text"]) for part in each.next("sheet")["parts"] if "field" in part]
        for each in (ann, bob, watcher)
    ]
    assert fields == [[("round.1.0", "Round 1")], [("round.1.1", "ラウンド1")], []]
    for client, field in ((ann, "round.1.1"), (ann, ROUND), (watcher, "round.1.0")):
        client.say("enter", field=field, typed="5")
        client.next("note")
    ann.say("enter", field="round.1.0", typed="5 over=1")
    assert "is not a whole number" in ann.next("note")["text"]
    ann.say("enter", field="round.1.0", typed="７＋4")
    bob.say("enter", field="round.1.1", typed="9")
    watcher.next(
        "sheet", lambda sheet: ["Total", "11", "9"] in [row for part in sheet["parts"] for row in part.get("rows", ())]
    )
    assert sorted(table.sitting.entries) == ["round.1.0=7+4", "round.1.1=9"]
    until(lambda: table.field("round.1", 1).text() == "9")
    assert "round.1.1=9" in person.window.saver.path.read_text("utf-8")
