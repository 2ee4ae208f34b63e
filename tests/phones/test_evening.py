"""Joining, sharing a table with the desktop, losing a phone and getting it back."""

import socket
from random import Random

import pytest
from PySide6.QtWidgets import QLabel, QMessageBox

import boardgames_qt as bg
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.host.flow import Curtain
from tests.support.aid import AtTable
from tests.support.phones import choose, host, listening, until
from tests.support.playing import random_match

NAME = "<i>Ann</i> &{0}"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def asked(phone):
    return until(lambda: (scene := phone.scene) and scene["asked"] and scene)


def test_from_the_new_game_screen_a_guest_is_admitted_by_name_and_stopping_closes_the_door(person, pick_up):
    person.window.new_game("pandemic")
    person.window.page.seats.kinds[1].setCurrentIndex(0)
    person.press("Play from phones")
    gathering = listening(person.window)
    dialog = person.window._game.hosting.dialog
    phone = pick_up(until(dialog.link.text))
    phone.ask_to_join(NAME, 1)
    until(lambda: "Admit" in person.buttons())
    assert f"{NAME} asks for White's seat." in [label.text() for label in dialog.findChildren(QLabel)]
    person.press("Admit")
    until(lambda: phone.scene)
    assert person.moves_made == []
    person.press("Start")
    until(lambda: NAME in phone("document.querySelector('#log-page').textContent"))
    assert (NAME in phone.text("#seats"), phone.page.locator("i").count()) == (True, 0)
    assert (person.session.host.desk.people, person.session.match.marks()) == ([0], [])
    person.command("phones")
    person.press("Stop using phones")
    assert (is_listening(gathering.party.port), person.session.host.desk.people) == (False, [0, 1])


def test_phones_and_the_desktop_choose_at_once_and_the_table_shows_who_is_ready(person, pick_up):
    gathering = host(person.window, Match(bg.GAMES["aftershock"], [Seat("Ann"), Seat("Bob"), Seat("Cy")], seed=1))
    phones = [pick_up(gathering.link()).join(gathering, name) for name in ("Ann", "Bob")]
    person.press("Start")
    session, scenes = person.session, list(map(asked, phones))
    assert (until(lambda: session.asking), person.view.table.viewer) == (Curtain(2), None)
    person.press("Ready to look")
    while session.decider == 2:
        session.make(session.asking.moves[-1:])
        person.wait()
    last = phones[1 if person.state.actor == 0 else 0]
    assert last.scene["offer"] in [scene["offer"] for scene in scenes]
    while last.scene["asked"]:
        last.perform(choose(last.scene, Random(1)))
    until(lambda: "Ready: " + ", ".join(["Bob" if last is phones[1] else "Ann", "Cy"]) in person.prompt)
    assert (person.view.table.viewer, person.window.page.veil) == (None, None)
    assert sorted(seat["state"] for seat in last.scene["seats"]) == ["acting", "ready", "ready"]


def test_a_phone_pinches_reads_asks_a_hint_and_undoes(person, pick_up):
    deal = bg.GAMES["pandemic"].engine.first_deal
    gathering = host(
        person.window, Match(bg.GAMES["pandemic"], [Seat(""), Seat("", "normal")], deal.options, seed=deal.seed)
    )
    phone = pick_up(gathering.link()).join(gathering, "Ann")
    person.press("Start")
    made = asked(phone) and person.moves_made
    assert phone.page.title().startswith("Your turn")
    until(phone.has_every_picture)
    scale = phone("table.board.scale")
    for kind, gap in (("Start", 30), ("Move", 45), ("Move", 60)):
        phone.touch(kind, {"x": 200 - gap, "y": 250}, {"x": 200 + gap, "y": 250})
    phone.touch("End")
    assert until(lambda: phone("table.board.scale") == pytest.approx(2 * scale, rel=0.05))
    phone.tap(phone("table.own.onScreen(table.stage.scene.pieces.find((each) => each.key.includes('role')).key)"))
    until(lambda: phone("document.querySelector('#sheet img')?.naturalWidth"))
    phone.press("Close")
    phone.press("Hint")
    phone.press("Play the hint")
    until(lambda: person.moves_made != made)
    assert not person.window.menus.actions["undo"].isEnabled()
    until(lambda: not phone.scene["hint"])
    phone.press("Undo")
    until(lambda: person.moves_made == made)
    phone.press("More…")
    phone.press("日本語")
    until(lambda: phone("table.hand.actions.some((action) => action.label === 'ヒント')"))
    # The same offer comes again, as it does when someone else moves, and then the buttons are made anew.
    phone("table.stage.scene.earlier = true")
    phone("import('./link.js').then(({ send }) => send({ type: 'open', pile: '' }))")
    until(lambda: not phone("table.stage.scene.earlier"))
    phone.page.locator("#tabs button").nth(2).tap()
    phone.press("ヒント")
    until(lambda: phone.scene["hint"])
    phone.press("その他…")
    phone.press("ルール")
    assert until(lambda: "アクション" in phone.text("#sheet"))
    assert person.prompt == "Waiting for Ann."


def test_a_phone_gets_its_seat_back_after_a_reload_a_lost_network_and_a_restart(sit_down, pick_up):
    person = sit_down()
    gathering = host(person.window, Match(bg.GAMES["maya"], [Seat(""), Seat("", "random")], seed=1))
    phone, port = pick_up(gathering.link()).join(gathering, "Ann"), gathering.party.port
    person.press("Start")
    before = asked(phone)["actions"]
    phone.open()
    assert asked(phone)["actions"] == before
    phone.context.set_offline(True)
    gathering.listen("127.0.0.1")
    until(lambda: gathering.listening and phone.page.is_visible("#offline"))
    phone.context.set_offline(False)
    until(lambda: phone.page.is_hidden("#offline"))
    path = person.window.saver.path
    person.window.close()
    until(lambda: phone.page.is_visible("#offline"))
    person = sit_down()
    person.window.open_file(path)
    person.wait()
    assert (is_listening(port), person.view.table.viewer) == (False, None)
    stale = phone.scene["offer"]
    person.window.findChild(QMessageBox, "phones").defaultButton().click()
    assert until(lambda: (scene := asked(phone))["offer"] != stale and scene)["actions"] == before
    made = len(person.moves_made)
    phone.perform(choose(phone.scene, Random(1)))
    assert len(person.moves_made) > made
    gathering = listening(person.window)
    gathering.dismiss(gathering.party.guests[0], "easy")
    until(lambda: "The host has freed your seat." in phone.text())
    assert person.session.match.people == []


def test_phones_keep_their_seats_in_a_rematch(person, pick_up):
    match = random_match("maya", 2, 1)
    last = match.entries.pop()
    gathering = host(person.window, match)
    person.session.hold(True)
    phone = pick_up(gathering.link()).join(gathering, "Ann")
    person.press("Play on")
    if match.state.outcome is None:
        match.entries.append(last)
        person.session.start()
    until(lambda: phone.scene["result"])
    person.command("rematch")
    assert until(lambda: not phone.scene["result"] and phone.scene)["me"] == 0
    assert person.session.host.desk.people == [1]


def test_at_the_table_aid_a_phone_keeps_its_typing_while_others_enter_and_reads_the_reference(person, pick_up):
    table = AtTable(person, "maya", ["", ""])
    table.open("score")
    person.command("phones")
    gathering = listening(person.window)
    phone = pick_up(gathering.link(), "ja")
    phone.ask_to_join("花子", 1)
    until(lambda: "Admit" in person.buttons())
    person.press("Admit")
    person.press("Play on")
    until(phone.page.locator("#aid input").count)
    phone.page.locator("#aid input").first.fill("12+")
    own = phone.page.locator("#aid input").first.get_attribute("name")
    table.fill(own.removesuffix(".1"), 77)
    until(lambda: "77" in phone.text("#aid"))
    phone.page.keyboard.type("3\n")
    until(lambda: f"{own}=12+3" in table.sitting.entries)
    assert table.sitting.seats[1].name == "花子"
    phone.page.select_option("#aid select", "reference")
    assert until(lambda: "コーン" in phone.text("#aid"))
