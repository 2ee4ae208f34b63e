"""A seat that changes hands, from the host to the record and the statistics."""

import json

import pytest
from PySide6.QtTest import QTest

import boardgames_qt as bg
from boardgames_qt.app.play.seating import Seating
from boardgames_qt.app.review.study import Study
from boardgames_qt.bots.arena import play_out
from boardgames_qt.core.match import Handover, Match, Seat
from boardgames_qt.host.flow import AskBot, AskPerson
from boardgames_qt.host.requests import HandOver, Refused, Undo
from boardgames_qt.storage.index import listing_of
from boardgames_qt.storage.lines import Lines
from boardgames_qt.storage.records import Record
from boardgames_qt.storage.roster import Renaming, Who
from boardgames_qt.storage.statistics import Filter, showings
from tests.support.hosting import hosting, make, send
from tests.support.pandemic import calm
from tests.support.playing import random_match

ANN, BEN, BOT = Seat("Ann"), Seat("Ben"), Seat("Ann", "easy")


def saved(tmp_path, share):
    """A finished game in which a bot took over from Ann after that share of the moves."""
    match = random_match("space_park", 2, 1)
    match.seats, match.handovers = (BOT, BEN), [Handover(round(share * len(match.entries)), 0, ANN)]
    (tmp_path / "game.bgq").write_bytes(Record(match).to_bytes())
    return tmp_path / "game.bgq"


def test_a_bot_takes_over_in_the_middle_of_a_turn_and_a_person_takes_it_back():
    host = hosting(calm())
    make(host, 0, "drive 0 miami")
    send(host, 0, HandOver(Seat("", "hard")))
    assert (type(host.next_up()), host.desk.viewer) == (AskBot, 1)
    send(host, 0, HandOver(Seat("paris")))
    send(host, 0, HandOver(Seat("Bo")))
    assert (type(host.asked(0)), host.desk.people) == (AskPerson, [0, 1])
    assert [str(event.message) for event in host.sight(1).log[1:]] == [
        "Seat 1 is now played by a bot: Hard",
        "Seat 1 is now played by a person",
        "Seat 1 took over from paris",
    ]
    with pytest.raises(Refused):
        send(host, 0, Undo())


def test_naming_a_seat_is_no_handover_and_a_name_is_one_short_line():
    host = hosting(calm())
    for name in ("ann", "Ann"):
        send(host, 0, HandOver(Seat(name)))
    assert (host.match.seats[0].name, host.match.handovers) == ("Ann", [])
    for name in ("A\nn", "n" * 41):
        with pytest.raises(Refused, match="one line"):
            send(host, 0, HandOver(Seat(name)))


def test_giving_one_s_seat_to_a_bot_does_not_make_the_secrets_free():
    match = Match(bg.GAMES["aftershock"], [ANN, BOT, BOT])
    match.play(match.dealt())
    match.hand_over(0, BOT)
    study = Study(Lines(Record(match)), 0, writable=True)
    assert (study.guarded, study.viewer) == (True, None)


def test_a_level_that_the_game_lacks_and_a_finished_game_are_refused():
    host = hosting(random_match("maya", 2, 1, stop=20).state)
    with pytest.raises(Refused, match="No such bot"):
        send(host, 0, HandOver(Seat("", "grandmaster")))
    with pytest.raises(Refused, match="over"):
        send(hosting(random_match("maya", 2, 1).state), 0, HandOver(BOT))


def test_the_record_says_from_which_move(tmp_path):
    match = Match(bg.GAMES["space_park"], [ANN, Seat("", "random")], seed=1)
    while match.state.actor is bg.CHANCE:
        match.play(match.dealt())
    index, path = len(match.entries), tmp_path / "game.bgq"
    match.hand_over(0, Seat("Ann", "random"))
    path.write_bytes(Record(play_out(match)).to_bytes())
    written = json.loads(path.read_bytes())
    assert written["handovers"] == [{"index": index, "seat": 0, "before": {"name": "Ann", "bot": None, "colour": ""}}]
    assert bg.load(path).match.log(None) == match.log(None)
    path.write_text(json.dumps(written | {"handovers": [written["handovers"][0] | {"seat": 2}]}))
    with pytest.raises(bg.RecordError, match="handovers"):
        bg.load(path)


@pytest.mark.parametrize(("share", "counted"), [(0.8, [Who("ann")]), (0.5, []), (0.1, [Who("", "easy")])])
def test_a_seat_counts_for_whoever_held_it_for_three_quarters_of_the_game(tmp_path, share, counted):
    listing = listing_of(saved(tmp_path, share))
    assert [showing.who for showing in showings([listing], Filter())] == [*counted, Who("ben")]
    assert (listing.kind, listing.winners is None, listing.changed_hands) == ("bot", False, True)


def test_renaming_reaches_someone_who_left(tmp_path):
    path, renaming = saved(tmp_path, 0.9), Renaming(Who("ann"), "Anna")
    renaming.rewrite(path)
    assert listing_of(path).seats[0].name == "Anna"
    renaming.restore(path)
    assert listing_of(path).seats[0] == ANN


def test_seats_are_changed_in_the_window_and_the_game_goes_on_in_its_file(person):
    person.start("space_park", [None, None])
    path, turns = person.window.saver.path, person.state.turns
    person.command("seats")
    dialog, leaving = person.window.findChild(Seating), person.state.actor
    dialog.holders.kinds[leaving].setCurrentText("Bot: Random")
    QTest.keyClicks(dialog.holders.names[1 - leaving], "Cy")
    person.press("Play on")
    assert (person.state.turns, person.session.viewer) == (turns + 1, 1 - leaving)
    assert person.window.page.frame.players[1 - leaving].name == "Cy"
    assert (person.window.saver.path, bg.load(path).match.seats[leaving].bot) == (path, "random")
