"""The review of a session, and the notes written in it."""

from boardgames_qt.core.aid import entries
from boardgames_qt.storage.record_format import Note
from boardgames_qt.storage.records import read
from boardgames_qt.storage.sittings import AidRecord
from tests.support.aid import sitting

PARIS, LIMA, TOKYO, ESSEN, CAIRO = (
    f"tracker.taps+=infect:{city}" for city in ("paris", "lima", "tokyo", "essen", "cairo")
)


def saved(record, folder):
    (folder / "aid.bgq").write_bytes(record.to_bytes())
    return read(folder / "aid.bgq")


def enter(record, *made):
    for entry in made:
        record.sitting.enter(dict([entry.split("=")]))


def noted(record):
    return {note.text: (bool(note.line), record.entries_at(note)) for note in record.notes}


def test_a_note_stays_with_its_entry_through_undo_other_entries_and_redo(tmp_path):
    notes = (Note(0, 1, "paris"), Note(0, 2, "lima"), Note(0, 3, "tokyo"))
    record = AidRecord(sitting("pandemic", 2, PARIS, LIMA, TOKYO), notes=notes)
    before = noted(record)
    record.sitting.undo()
    assert noted(saved(record, tmp_path))["tokyo"] == (True, (PARIS, LIMA, TOKYO))
    record.sitting.redo()
    assert noted(saved(record, tmp_path)) == before
    record.sitting.undo()
    record.sitting.undo()
    enter(record, ESSEN, CAIRO)
    record = saved(record, tmp_path)
    assert noted(record) == {text: (text != "paris", way) for text, (_, way) in before.items()}
    assert len(record.variations) == 1
    record.sitting.undo()
    record.sitting.undo()
    enter(record, LIMA, TOKYO)
    record = saved(record, tmp_path)
    assert (noted(record), record.variations) == (before, ())


def test_a_note_whose_entry_a_file_has_lost_is_not_given_to_the_next(tmp_path):
    record = AidRecord(sitting("pandemic", 2, PARIS), notes=(Note(0, 2, "lima"),))
    for entry in (ESSEN, CAIRO):
        enter(record, entry)
        record = saved(record, tmp_path)
        assert noted(record) == {"lima": (True, (PARIS,))}


def test_the_review_lists_a_note_on_an_undone_entry(person, tmp_path):
    record = AidRecord(sitting("pandemic", 2, PARIS, TOKYO), notes=(Note(0, 2, "Three cubes"),))
    record.sitting.undo()
    enter(record, CAIRO)
    saved(record, tmp_path)
    person.window.review_file(tmp_path / "aid.bgq")
    page = person.window.page
    assert (page.notes.editor.toPlainText(), page.notes.list.item(0).text()) == (
        "",
        "Move 2, since undone: Three cubes",
    )
    page.notes.list.itemActivated.emit(page.notes.list.item(0))
    assert page.notes.editor.toPlainText() == "Three cubes"


def test_the_review_reads_each_entry_only_a_few_times(person, tmp_path, monkeypatch):
    count, reads, plain = 300, [], entries.plain
    saved(AidRecord(sitting("pandemic", 2, *(f"setup.0={number % 2}" for number in range(count)))), tmp_path)
    monkeypatch.setattr(entries, "plain", lambda text: reads.append(text) or plain(text))
    person.window.review_file(tmp_path / "aid.bgq")
    assert "nothing to chart" in person.window.page.story.text()
    assert count <= len(reads) < 10 * count
