"""Outlive with the mouse."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import QPointF

from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.bots.arena import play_out
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.messages import Wording
from boardgames_qt.core.steps import Choice
from boardgames_qt.games import outlive
from boardgames_qt.games.outlive.day import Turn
from boardgames_qt.games.outlive.equipment import OpenWorkshop
from boardgames_qt.games.outlive.night import Feed
from boardgames_qt.games.outlive.rooms import RunRooms
from boardgames_qt.tabletop.layout import offers
from boardgames_qt.views.outlive import keys
from boardgames_qt.views.outlive.board import OutliveBoard
from boardgames_qt.views.outlive.prompts import GESTURES
from boardgames_qt.views.outlive.refusals import why_not
from tests.support.outlive import (
    GAME,
    PACK,
    approach,
    arrive,
    begin,
    built,
    goods,
    night,
    shelter,
    station,
    stock,
    strike,
    turn,
)
from tests.support.packs import retyped_pack
from tests.support.playing import a_few_of_each_step, random_match, table_for
from tests.support.positions import play


def labels(person, piece):
    return [person.view.table.words.say(g.label) for g in person.view.gestures if piece in g.pieces]


def test_one_quick_start_sets_a_shelter_up_and_undo_gives_the_heroes_back(person):
    person.start("outlive", [None, "random"])
    person.press("Quick start")
    home = person.state.shelters[0]
    assert (person.state.round, len(home.rooms), len(set(home.heroes)), bool(home.leader)) == (1, 7, 4, True)
    person.session.undo()
    person.wait()
    assert person.prompt == "Click the location where hero 5 starts."


def test_the_dealt_rooms_stay_where_they_are_while_some_are_kept(person):
    def places():
        return {key: person.at(key) for key in person.view.stage.pieces if key.startswith("dealt:")}

    person.start("outlive", [None, "random"])
    before = places()
    for _ in range(3):
        person.click(keys.dealt(person.state.shelters[0].room_hand[0]))
    assert len(places()) == len(before) - 3
    assert places().items() <= before.items()


def test_the_prey_of_the_set_up_is_dealt_in_one_beat(person):
    person.start("outlive", [None, "random", "random", "random"])
    beats = []
    person.session.changed.connect(lambda beat: beat and beats.append(beat.position))
    person.press("Quick start")
    herds = {sum(pile.size for pile in s.herds.values()) + len(s.quarry) for s in beats}
    assert herds == {0, 30}


def test_a_hero_shows_its_pressure_before_the_drop_and_stands_after_it(person):
    person.sit(approach(stock(station(shelter(), 1, 3, "dam"), 1, ammo=1, can=2, wood=1), "dam", 5))
    assert any("to Dam · pressure: 2 on White" in label for label in labels(person, keys.hero(0, 3)))
    person.drag(keys.hero(0, 3), "dam")
    assert not person.view.stage.pieces[keys.hero(0, 3)].look.lying
    person.press("Resist with 1 ammo")
    person.click(keys.store(1, "wood"))
    assert (goods(person.state), goods(person.state, 1)) == ({"wood": 1}, {"can": 2})


@pytest.mark.parametrize(("place", "reason"), [("base", "Another of your heroes"), ("east", "at most 2 steps")])
def test_a_refused_drop_names_its_rule(person, place, reason):
    person.sit(turn(shelter())).drag(keys.hero(0, 0), place)
    assert reason in person.prompt
    assert person.moves_made == []


@pytest.mark.parametrize(
    ("cards", "chips", "sign", "warned"),
    [((), 0, True, True), ((), 1, True, False), (("access_card",), 0, False, False)],
)
def test_the_dam_shows_its_toll_and_warns_a_hero_who_cannot_pay(person, cards, chips, sign, warned):
    person.sit(approach(shelter(*cards, chip=chips), "dam", 5))
    assert ("toll:dam" in person.view.stage.pieces) == sign
    assert any("no microchip" in label for label in labels(person, keys.hero(0, 3))) == warned


def test_a_click_on_the_third_token_takes_three(person):
    person.sit(arrive(shelter(ammo=2), "forest"))
    third = sorted((p.y, p.x, key) for key, p in person.view.stage.pieces.items() if key.startswith("stock:forest"))[2]
    person.click(third[2])
    assert person.moves_made[0] == "collect 3"


def test_a_click_on_prey_offers_each_amount_of_ammo(person):
    person.sit(arrive(shelter(ammo=2), "forest")).click(keys.prey("forest"))
    assert person.choices() == [f"Hunt the Stag for 4 meat · {n} actions, {6 - n} ammo" for n in (5, 4)]
    person.choose(1)
    assert goods(person.state) == {"meat": 4}


def test_a_click_on_prey_that_is_too_strong_says_by_how_much(person):
    person.sit(arrive(shelter("shotgun", ammo=1), "forest", 3)).click(keys.prey("forest"))
    assert "The Stag is too strong: it takes 5 in actions and ammo, and you have 3 actions and 1 ammo." in person.prompt
    assert person.moves_made == []


@pytest.mark.parametrize(
    ("position", "piece", "reason"),
    [
        (lambda: play(arrive(shelter(prey="hare"), "forest"), "hunt hare 0 0,prey hare"), "prey:forest", "only once"),
        (lambda: arrive(shelter(), "forest"), "prey:mine", "only where it is: Forest"),
        (lambda: arrive(shelter(), "forest", 3), "stock:forest:0", "only 3 actions left"),
        (lambda: arrive(shelter(), "dam"), "stock:dam:7", "needs a microchip"),
        (lambda: arrive(shelter("axe"), "west"), "shown:west:axe:0", "have the Axe already"),
        (lambda: arrive(shelter("grappling_hook"), "ship"), "slot:3", "for a hero of strength 3"),
        (lambda: night(shelter(events=["forest_fire", "thieves"], ammo=3)), "forest_fire", "takes 3 water"),
        (lambda: night(shelter(can=1, wood=1)), "store:0:wood", "Only supplies"),
        (lambda: begin(shelter("foundry", "axe", wood=2), RunRooms(0)), "owned:0:workshop", "and you have 2"),
        (lambda: begin(shelter(broken=["axe", "backpack"], wood=3), OpenWorkshop(0)), "owned:0:axe", "1 wood, 2 metal"),
    ],
)
def test_a_refused_click_names_its_rule(position, piece, reason):
    assert reason in Wording(names=PACK.names).say(why_not(position(), piece, ""))


def test_whatever_can_ever_be_clicked_either_acts_or_says_why_not(qt):
    kinds = {"hero", "stock", "prey", "slot", "shown", "pile", "peek", "dealt", "owned", "store"}
    board, match, seen = OutliveBoard(), random_match("outlive", 3, 2), set()
    for s in map(match.state_at, a_few_of_each_step(match, 4)):
        if isinstance(s.step, Choice):
            table = table_for(match, s, s.actor, deciding=True)
            offered = {key for gesture in board.gestures(table) for key in gesture.pieces}
            for key in {piece.key for piece in board.pieces(table)} - offered:
                kind = key.split(":")[0]
                if (kind in kinds and not key.endswith(":used")) or key in (keys.SEAWEED, *s.calendar):
                    assert table.words.say(board.why_not(table, key, "")), key
                    seen.add(kind)
    assert seen >= kinds - {"peek"}


def test_the_ship_s_survivor_is_taken_by_default_and_can_be_left(person):
    person.sit(arrive(shelter(), "ship"))
    assert [gesture.moves for gesture in person.view.gestures if gesture.primary] == [(("house", "airlock"),)]
    person.press("Leave the survivor behind")
    assert (person.state.shelters[0].survivors, goods(person.state)) == (0, {"can": 3})


def test_the_workshop_draws_on_a_click_and_the_item_is_dragged_to_the_foundry(person):
    person.sit(begin(shelter("workshop", "foundry", wood=3), RunRooms(0), Turn(1))).click(keys.owned(0, "workshop"))
    [item] = person.state.shelters[0].broken
    person.drag(keys.owned(0, item), keys.owned(0, "foundry"))
    assert (person.state.shelters[0].broken, person.state.shelters[0].goods.materials) == ((), 6)


def test_a_workshop_adds_no_click_to_a_quiet_night(person):
    person.sit(night(shelter("workshop", meat=2, can=2, airlock=1, water=1, rooms={"crisis_room": 0})))
    person.press("End the night")
    assert (person.state.round, len(person.state.shelters[0].broken)) == (2, 1)


def test_an_event_s_toll_is_a_loss_and_not_a_payment(person):
    person.sit(strike(shelter(can=1, water=1), "rats"))
    assert person.prompt.endswith("Rats: click 1 supply to lose.")
    assert any(text.startswith("Lose 1 ") for text in person.buttons())


def test_the_thermal_sensor_brings_another_prey_to_the_top(person):
    person.sit(arrive(shelter("thermal_sensor"), "forest")).click(keys.herd("forest"))
    person.click(keys.prey("forest"))
    assert person.moves_made == ["hunt hare 0 0"]


def test_a_look_through_a_pile_shows_only_while_its_owner_peeks(person):
    def known():
        return [key for key in person.view.stage.pieces if key.startswith("tile:west")]

    person.sit(turn(shelter("lookout"))).click(keys.peek("west"))
    assert known() == []
    person.window.page._peek.begin()
    assert len(known()) == 10


def test_the_war_room_seizes_from_the_rival_s_panel(person):
    person.sit(arrive(stock(station(shelter("war_room"), 1, 4, "forest"), 1, can=1, wood=1), "forest"))
    person.click(keys.hero(1, 2))
    person.click(keys.tally(1, "can"))
    assert goods(person.state) == {"can": 1}


def test_the_day_shows_what_tonight_will_cost(person):
    pieces = person.sit(turn(shelter("workshop", airlock=1, day=5, can=1, water=1))).view.stage.pieces
    shown = [piece.look.words for key, piece in pieces.items() if key.startswith("tray:cost")]
    assert shown == ["2 supplies for rooms", "1 water for the airlock", "Radiation +2", "1 survivor would die"]


def test_feeding_has_a_default_that_can_be_changed(person):
    person.sit(begin(shelter("workshop", meat=2, can=2), Feed(0), Turn(1)))
    assert "Pay 2 meat" in person.buttons()
    person.click(keys.store(0, "can"))
    person.press("Pay 1 meat")
    assert goods(person.state) == {"meat": 1, "can": 1}


def test_a_room_is_built_with_a_click_and_filled_by_drag_or_click(person):
    person.sit(begin(shelter(airlock=4, wood=4, chip=1), RunRooms(0), Turn(1)))
    room = keys.owned(0, "workshop")
    person.click(room)
    person.drag(keys.survivor(0, "airlock", 0), room)
    assert (built(person.state), goods(person.state)) == ({"workshop": 1}, {"wood": 1, "chip": 1})
    person.click(room)
    assert built(person.state) == {"workshop": 3}


def test_dragging_a_material_onto_a_room_pays_with_it(person):
    person.sit(begin(shelter(wood=4, chip=1), RunRooms(0), Turn(1)))
    person.drag(keys.store(0, "chip"), keys.owned(0, "workshop"))
    assert goods(person.state) == {"wood": 2}


def test_a_quiet_night_passes_in_one_click(person):
    person.sit(night(shelter("crisis_room", meat=1, can=2, wood=3))).press("End the night")
    assert (person.moves_made[:3], person.state.round) == (["pay meat", "pass", "pass"], 2)


def test_a_night_with_no_choice_at_all_needs_no_click(person):
    assert person.sit(night(shelter("crisis_room", meat=1))).state.round == 2


def test_cards_say_what_they_do_with_the_figure_for_this_table(person):
    pieces = person.sit(turn(shelter("axe", players=3, events=["thieves"]))).view.stage.pieces
    assert pieces["thieves"].look.words == "Fair: -3 microchips"
    assert pieces[keys.owned(0, "axe")].look.words == "+2 wood in the Forest."


def test_a_click_on_a_panel_shows_that_shelter(person):
    person.sit(turn(stock(shelter(), 1, "armoury"))).click("seat:1")
    assert "Gain 4 ammo" in person.view.tip_at(QPointF(person.at(keys.owned(1, "armoury"))))


def test_components_with_unknown_ids_get_generic_art(qt, qtbot):
    ids = "|".join([*PACK.card, *PACK.leader, *PACK.event, *PACK.animal, "forest", "mine", "fair", "west", "east"])
    pack = retyped_pack(GAME, (re.compile(f'(?<!effect = )"({ids})"'), r'"my_\1"'))
    match = play_out(Match(GAME, [Seat("", "normal")] * 2, pack=pack))
    frame = TableFrame(match)
    qtbot.addWidget(frame)
    frame.look_back(len(match.entries), None)
    pieces = frame.view.stage.pieces
    assert pieces[keys.owned(0, "my_workshop")].look.picture == "package"
    assert pieces["tray:leader"].look.leader.startswith("my_")


def test_end_turn_is_not_the_bright_button_while_a_city_has_something_to_take(qt):
    match = Match(GAME, [Seat("")] * 2)
    s = arrive(shelter(), "west")
    gestures = offers(OutliveBoard(), table_for(match, s, 0, deciding=True), s.moves())
    assert [(str(each.button), bool(each.forfeits)) for each in gestures if each.button] == [("End turn", True)]


def test_each_gesture_answers_a_question_that_the_rules_ask():
    rules = "".join(path.read_text("utf-8") for path in Path(outlive.__file__).parent.glob("*.py"))
    for question in GESTURES:
        assert f'"{question}"' in rules
