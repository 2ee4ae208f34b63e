"""Outlive's cards are changed in My box, say what they now do, and are played with."""

from random import Random

from boardgames_qt.core.packs import examine, parse_toml
from boardgames_qt.games.outlive.effects import card_text
from boardgames_qt.shipped import pack_path
from tests.support.box import Owner
from tests.support.exercising import play_through
from tests.support.outlive import GAME


def test_a_card_says_what_it_now_does_and_new_ones_are_played_with(person):
    owner = Owner(person, "outlive")
    owner.open("Equipment")
    assert owner.page.preview.look.words == "+2 wood in the Forest."
    owner.enter(N_in_the_effect=3)
    assert owner.page.preview.look.words == "Forest: collect 3 more."
    owner.enter(Effect="Hunt: choose any prey in the pile")
    assert (owner.pack.item["axe"].at, owner.pack.item["axe"].amount) == ((), 1)
    owner.enter(Text="Any {beast}")
    assert owner.page.preview.look.words == "Any {beast}"
    owner.open("Rooms")
    owner.press("Add")
    owner.fill({"Name": "Farm", "Effect": "Night: gain goods", "Gives: Can": 2, "In every shelter": True})
    assert (owner.page.preview.look.words, owner.problems()) == ("Gain 2 cans each night.", [])
    assert "own_rooms_1" in play_through(GAME, owner.pack, Random(1), thought=0).state.shelters[0].rooms


def test_our_own_cards_keep_our_texts():
    pack = GAME.shipped_pack()
    assert all(card_text(pack, card).source == card.text for card in (*pack.card.values(), *pack.events.items))


def test_every_fault_is_listed_at_its_own_field():
    data = parse_toml(pack_path("outlive").read_text("utf-8"))
    data["slots"]["items"][2]["strength"] = 3
    data["events"]["items"][5]["takes"] = []
    data["leaders"]["items"][0] |= {"equipment": "spoon", "starts": ["dam", "moon", "ship", "dam"]}
    data["leaders"]["items"][6]["searches"][1] = "dam"
    assert [each.field for each in examine(data, GAME.engine.pack_type, "outlive")[1]] == [
        "slots.items[2].strength",
        "events.items[5].takes",
        "leaders.items[0].starts[1]",
        "leaders.items[0].equipment",
        "leaders.items[0].starts[3]",
        "leaders.items[6].searches[1]",
    ]
