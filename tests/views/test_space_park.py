"""Space Park at the window, with the mouse."""

from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest

from boardgames_qt.games.space_park.tokens import PASSES
from boardgames_qt.host.flow import Curtain
from boardgames_qt.tabletop.sprites import picture
from boardgames_qt.views.space_park import keys
from boardgames_qt.views.space_park.prints import ART, Patch, Poster
from tests.support.person import LEFT
from tests.support.positions import legal
from tests.support.space_park import ARCADE, CANYON, DISPLAY, FALLS, OUTPOST, PACK, SEAS, STATION, WOODS, held, position

AT_OUTPOST = (OUTPOST, WOODS, SEAS)
PEOPLE = (None, None)


def start(person, bots=(None, "normal"), **details):
    person.sit(position(len(bots), **details), bots)


def shown(person):
    return person.view.stage.pieces


def test_a_rocket_is_dragged_to_visit_and_shows_where_it_will_land(person):
    start(person, PEOPLE)
    visit = next(gesture for gesture in person.view.gestures if keys.rocket(1) in gesture.pieces)
    dock = shown(person)[f"dock:{OUTPOST}"]
    assert [(ghost.x, ghost.y) for ghost in visit.preview] == [(dock.x, dock.y)] == [visit.trail[0][-1]]
    person.drag(keys.rocket(1), f"dock:{OUTPOST}")
    assert person.moves_made == [f"visit {SEAS}"]
    assert person.at(keys.rocket(1)) == person.at(f"dock:{OUTPOST}")


def test_a_click_on_a_poster_visits_it(person):
    start(person, PEOPLE)
    person.click(CANYON)
    assert person.state.stock[0] == held(sun=2)


def test_a_wrong_drop_and_a_closed_destination_say_why(person):
    start(person, rockets=AT_OUTPOST)
    person.drag(keys.rocket(1), ARCADE)
    assert person.prompt == "This rocket visits Lunar Woods, then flies on to Cosmic Canyon."
    person.drag(keys.rocket(0), FALLS)
    assert person.prompt == "To visit Outpost 13 you need a badge that you can pay for."
    assert person.moves_made == []


def test_a_turn_with_only_one_visit_still_waits_for_its_player(person):
    start(person, rockets=(OUTPOST, FALLS, WOODS))
    assert (person.moves_made, legal(person.state)) == ([], [f"visit {WOODS}"])


def test_a_pass_is_dragged_onto_a_rocket(person):
    start(person, stock=[held(passes=2)])
    person.drag(keys.token(0, PASSES, 1), keys.rocket(0))
    assert (person.moves_made, person.state.actor) == ([f"travel {WOODS}"], 0)


def test_scout_is_dragged_and_its_bonus_is_asked_for_out_of_turn(person):
    start(person, PEOPLE, rockets=(ARCADE, WOODS, SEAS))
    person.click(ARCADE)
    person.drag(keys.SCOUT, WOODS)
    person.drag(keys.rocket(1), WOODS)
    person.press("Take 1 Sun")
    assert person.state.stock == [held(sun=1, passes=1), held(moon=1)]


def test_a_badge_that_can_be_paid_for_shows_it_and_one_drag_completes_it(person):
    hand = ["night_owl", "moon_walker", "whale_watcher"]
    start(person, rockets=AT_OUTPOST, hands=[hand], stock=[held(sun=2, moon=2)])
    assert {key for key in shown(person) if key.startswith("ready:")} == {"ready:night_owl", "ready:moon_walker"}
    person.drag("whale_watcher", OUTPOST)
    assert person.prompt == "Still needed: 3 Sea"
    person.drag("moon_walker", OUTPOST)
    assert person.moves_made[:2] == [f"visit {OUTPOST}", "complete moon_walker"]
    assert keys.patch("moon_walker") in shown(person)


def test_a_badge_dragged_to_scout_at_the_outpost_offers_both_bonuses(person):
    start(person, rockets=AT_OUTPOST, scout=OUTPOST, controller=0, hands=[["night_owl"]], stock=[held(sun=1, moon=2)])
    person.drag("night_owl", OUTPOST)
    person.choose(1)
    assert person.moves_made[:3] == [f"visit {OUTPOST}", "bonus pass", "complete night_owl"]


def test_in_company_a_mouse_alone_peeks_and_then_drags_the_face_down_badge(person):
    start(person, PEOPLE, rockets=AT_OUTPOST, hands=[["night_owl", "moon_walker"]], stock=[held(sun=2, moon=2)])
    assert "moon_walker" not in shown(person)
    peek = person.buttons()["Hold to peek (P)"]
    QTest.mousePress(peek, LEFT)
    place = person.at("moon_walker")
    QTest.mouseRelease(peek, LEFT)
    assert place == person.at(keys.face_down(0, 1))
    person.drag(place, OUTPOST)
    assert person.moves_made == [f"visit {OUTPOST}", "complete moon_walker"]


def test_in_company_nothing_lights_up_to_show_what_a_secret_hand_can_pay_for(person):
    lit = []
    for badge in ("night_owl", "whale_watcher"):
        start(person, PEOPLE, rockets=AT_OUTPOST, hands=[[badge]], stock=[held(moon=2)])
        lit.append([gesture.pieces for gesture in person.view.gestures if gesture.invites or not gesture.targets])
    assert lit[0] == lit[1]


def test_in_company_only_the_drawn_badge_raises_the_curtain(person):
    start(person, PEOPLE, rockets=(STATION, SEAS, CANYON))
    person.drag(keys.rocket(0), WOODS)
    assert isinstance(person.session.asking, Curtain)
    assert person.state.drawn not in shown(person)
    person.press("Ready to look")
    person.drag(person.state.drawn, DISPLAY[2])
    assert (person.state.hands[0], person.view.table.viewer) == (DISPLAY[2:], None)


def test_with_the_supply_empty_a_click_on_a_panel_chooses_who_gives(person):
    start(person, (None, None, None), stock=[held(moon=2), held(moon=5), held(moon=5)])
    person.click(WOODS)
    person.click("seat:2")
    assert person.moves_made[-1] == "claim 2"


def test_alone_a_face_up_badge_is_dragged_to_the_hand_and_scout_waits_for_end_turn(person):
    start(person, (None,), rockets=(STATION, SEAS, CANYON))
    person.drag(DISPLAY[0], keys.HAND)
    assert person.moves_made == [f"visit {STATION}", f"take {DISPLAY[0]}"]
    person.press("End turn")
    assert len(shown(person)[keys.DISCARDS].contents) == 1


def test_every_destination_and_badge_has_a_picture_of_its_own_and_a_stranger_gets_the_generic_one(qt):
    assert all(QSvgRenderer(str(ART / f"{place}.svg")).isValid() for place in PACK.destination)
    emblems = [picture(Patch(badge, "lunar"), 1).toImage() for badge in (*PACK.badge, "mine", "yours")]
    assert len({bytes(emblem.constBits()) for emblem in emblems}) == 28
    assert picture(Poster("mars", "", ""), 1).toImage() == picture(Poster("venus", "", ""), 1).toImage()


def test_the_supply_s_tooltip_says_that_only_a_sole_leader_goes_without(person):
    person.sit(position(stock=[held(moon=6), held(moon=6)]))
    assert str(person.view.stage.pieces[keys.supply(1)].tip[-1]).endswith("If you alone hold most, you get none.")
    person.click("lunar_woods")
    assert [tokens[1] for tokens in person.state.stock] == [7, 5]
