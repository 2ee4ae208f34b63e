"""AfterShock's main gestures, made with the mouse."""

from PySide6.QtCore import Qt

from boardgames_qt.views.aftershock.art import House, Resident
from boardgames_qt.views.aftershock.skylines import skyline
from tests.support.aftershock import GAME, dealt, position
from tests.support.packs import retyped_pack
from tests.support.positions import play

ALONE = [None, "normal", "normal"]
CHAIN = {("fremont", "hayward"): 0, ("hayward", "oakland"): 1}


def cues(person, group):
    """The words on the chips that the hand is showing."""
    shown = (getattr(item, "_shown", None) for item in getattr(person.view.hand, group).items)
    return [look[0].words for look in shown if look]


def refusal(person, piece, target):
    person.drag(piece, target)
    person.view.stage.land()
    return person.prompt


def span(state, one, other):
    return f"span:{state.bay.links[one][other]}"


def test_cards_are_kept_by_drag_or_click_and_paid_for_at_done(person):
    person.sit(position("keep", hands={0: ("bridge", "fremont_3", "oakland_1")}, money={0: 8}), ALONE)
    person.drag("card:0:bridge:0", "zone:kept")
    assert refusal(person, "card:0:fremont_3:0", "zone:kept") == "You cannot pay for that card as well."
    person.click("card:0:bridge:0")
    person.click("card:0:fremont_3:0")
    assert person.moves_made == []
    person.press("Done: pay $6M")
    assert person.moves_made[:2] == ["keep fremont_3", "done"]


def test_lifting_a_card_shows_its_price_under_each_token(person):
    person.sit(position("market", offers={1: ("fremont_3",)}))
    person.click("offer:1:fremont_3:0")
    assert cues(person, "_targets") == ["$4M", "$5M", "$7M"]
    person.click("token:-1")
    assert person.moves_made[0] == "buy 1 fremont_3 -1"


def test_a_refused_purchase_says_why(person):
    person.sit(position("market", offers={0: ("bridge",), 1: ("fremont_3",)}, tokens={0: ("-1", "+1")}, money={0: 5}))
    for card, token, why in (
        ("offer:0:bridge:0", "-1", "your own"),
        ("offer:1:fremont_3:0", "-2", "used that token"),
        ("offer:1:fremont_3:0", "+1", "cannot afford"),
    ):
        assert why in refusal(person, card, f"token:{token}")
    assert person.moves_made == []


def test_a_plan_is_rearranged_freely_until_done(person):
    person.sit(position("plan", unplanned={0: ("bridge", "meeple")}), ALONE)
    assert refusal(person, "item:0:bridge:0", "space:most_bridges").startswith("Most Bridges takes only")
    person.drag("item:0:bridge:0", "space:oakland")
    assert "Done" not in person.buttons()
    person.drag("item:0:meeple:1", "hayward")
    person.drag("item:0:bridge:0", "space:fremont")
    person.press("Done")
    assert person.moves_made == ["plan bridge fremont", "plan meeple hayward"]


def test_a_bridge_is_dragged_onto_a_span_and_another_clicked_to_dismantle(person):
    built = {("san_rafael", "oakland"): 0, ("oakland", "san_mateo"): 0, ("oakland", "hayward"): 0}
    state = position("build", plans={0: (("bridge", "fremont"),)}, built=built)
    person.sit(state)
    assert (
        refusal(person, "plan:0:bridge:fremont:0", span(state, "san_mateo", "palo_alto"))
        == "A bridge must start from the area you planned it in."
    )
    person.drag("plan:0:bridge:fremont:0", span(state, "fremont", "palo_alto"))
    person.click(span(state, "oakland", "hayward"))
    assert person.moves_made[:2] == ["build fremont palo_alto", "dismantle oakland hayward"]


def test_a_standing_bridge_is_dragged_to_the_new_span_to_dismantle_it_by_choice(person):
    built = {("oakland", "san_mateo"): 0, ("oakland", "hayward"): 0, ("san_mateo", "palo_alto"): 1}
    state = position("build", plans={0: (("bridge", "fremont"),)}, built=built)
    person.sit(state)
    new = span(state, "fremont", "palo_alto")
    assert refusal(person, span(state, "san_mateo", "palo_alto"), new) == "You can dismantle only your own bridges."
    person.drag(span(state, "oakland", "hayward"), new)
    assert person.moves_made[:2] == ["rebuild fremont palo_alto", "dismantle oakland hayward"]


def test_the_right_hand_player_s_kept_cards_and_their_meeples_are_on_the_map(person):
    person.sit(position("market", hands={1: ("oakland_2",), 2: ("fremont_3",)}, offers={1: ("bridge",)}), ALONE)
    shown = [key for key in person.view.stage.pieces if key.startswith(("shown:", "coming:"))]
    assert sorted(shown) == ["coming:fremont:2", "shown:2:fremont_3:0"]


def test_the_heading_of_the_kept_cards_and_their_cost_never_overlap(person):
    person.sit(dealt(), ALONE)
    name, cost = (person.view.stage.shape(f"zone:kept:{part}").boundingRect() for part in ("name", "sum"))
    assert name.right() <= cost.left()


def test_a_builder_who_is_short_of_pieces_is_told_so_and_has_a_button_to_give_up(person):
    built = {("san_rafael", "oakland"): 0, ("oakland", "san_mateo"): 0, ("san_francisco", "san_mateo"): 0}
    person.sit(position("build", plans={0: (("bridge", "fremont"),)}, built=built))
    assert person.prompt == "You are short of pieces. Build by dismantling, or give the bridge up."
    person.press("Give up")
    assert person.moves_made[0] == "forfeit fremont"


def shaken(people, built=CHAIN):
    state = position("shake", people={"fremont": people}, plans={0: (("aftershock_0", "fremont"),)}, built=built)
    return play(state, "shake fremont 0", "roll 2")


def test_victims_are_clicked(person):
    person.sit(shaken((2, 2, 1)))
    person.click("crowd:fremont:2")
    person.click("crowd:fremont:1")
    assert person.moves_made[:2] == ["shock 2", "shock 1"]


def test_shocked_meeples_flee_together_with_the_route_and_toll_shown_first(person):
    person.sit(shaken((2, 0, 0)))
    assert refusal(person, "shocked:0:0", "palo_alto") == "No bridges lead there."
    person.click("shocked:all")
    assert sorted(cues(person, "_targets")) == ["No toll", "Toll $2M"]
    (way,) = person.view.hand.meanings(person.view.stage.centre("oakland"))[1]
    assert len(way.trail[0]) == 3
    person.click("oakland")
    assert (person.moves_made[:2], person.state.money) == (["flee hayward oakland"] * 2, [13, 17, 15])


def test_shift_offers_the_way_that_pays_someone_else(person):
    person.sit(shaken((2, 0, 0), {("fremont", "hayward"): 1, ("hayward", "palo_alto"): 0, ("palo_alto", "fremont"): 2}))
    person.drag("shocked:0:0", "hayward", Qt.KeyboardModifier.ShiftModifier)
    assert person.choices() == ["Flee to Hayward · toll: $1M to White", "Flee to Hayward · toll: $1M to Green"]


def test_three_meeples_show_as_a_house(person):
    person.sit(position("talk", people={"fremont": (7, 0, 0)}))
    looks = [type(piece.look) for key, piece in person.view.stage.pieces.items() if key.startswith("crowd:fremont")]
    assert (looks.count(House), looks.count(Resident)) == (2, 1)


def test_while_people_talk_the_map_shows_payouts_and_anyone_may_pledge_until_ready(person):
    person.sit(position("talk", people={"fremont": (3, 1, 0)}))
    assert [person.view.stage.pieces[f"crowd:fremont:{seat}:points"].look.words for seat in (0, 1)] == ["+9", "+4"]
    person.drag("pledges:1", "fremont")
    person.drag("pledges:0", "space:most_bridges")
    assert person.state.pledges == [("most_bridges",), ("fremont",), ()]
    person.press("Ready")
    assert person.state.phase == "mark"


def test_a_bot_answers_a_person_s_pledge_and_nobody_can_pledge_for_it(person):
    people = {"fremont": (2, 2, 0), "san_francisco": (0, 3, 0), "oakland": (0, 3, 0)}
    person.sit(position("talk", people=people), ALONE)
    assert {move[1] for move in person.session.moves_on_offer()[:-1]} == {0}
    assert "fremont" not in person.state.pledges[1]
    person.drag("pledges:0", "fremont")
    assert "fremont" in person.state.pledges[1]


def test_two_score_markers_cannot_share_a_space_but_influence_can(person):
    person.sit(position("mark", influence={0: 1}), ALONE)
    person.drag("item:0:mark:0", "space:fremont")
    assert refusal(person, "item:0:mark:1", "space:fremont") == "You already have a score marker there."
    for index, space in enumerate(["oakland", "hayward", "most_bridges"], 1):
        person.drag(f"item:0:mark:{index}", space)
    person.drag("item:0:influence:4", "fremont")
    person.press("Done")
    assert person.moves_made[3:5] == ["mark most_bridges", "influence fremont"]


def test_an_area_that_we_have_no_picture_of_gets_a_generic_one(person):
    pack = retyped_pack(GAME, ("hayward", "murano"))
    person.sit(GAME.start(3, pack=pack), ALONE)
    assert person.view.stage.pieces["murano"].look.space == "murano"
    assert not skyline("murano").isEmpty()
