"""The engine does nothing that a person would laugh at."""

from boardgames_qt.bots.levels import Question, think
from tests.support.aftershock import position
from tests.support.positions import play

SHAKE = {0: (("aftershock_0", "fremont"),)}
BAY = {"san_francisco": (1, 3, 2), "san_mateo": (2, 1, 3), "palo_alto": (3, 2, 1)}


def line(s):
    moves = s.step.open_to(s, s.moves(), [s.actor])
    return [str(move) for move in think(Question("aftershock", "expert", s.seen_by(s.actor), s.actor, moves, 0)).moves]


def test_it_does_not_pay_for_the_card_that_it_can_take_back_free():
    assert line(position("keep", hands={0: ("fremont_3",)})) == ["done"]


def test_it_buys_a_majority_that_its_token_makes_free():
    s = position("market", people=BAY, offers={1: ("fremont_1", "influence")}, money={0: 0})
    assert line(s)[0].startswith("buy 1 ")


def test_it_shakes_a_rivals_lead_and_spares_its_own_meeples():
    s = position("plan", people={"oakland": (2, 3, 0), "fremont": (3, 0, 0)}, unplanned={0: ("aftershock_0",)})
    assert line(s) == ["plan aftershock_0 oakland"]
    assert line(play(s, "plan aftershock_0 oakland", "shake oakland 0", "roll 2"))[:2] == ["shock 1", "shock 1"]


def test_it_throws_no_meeple_away_that_could_flee_for_free():
    s = position("shake", people={"fremont": (0, 3, 0)}, plans=SHAKE, built={("fremont", "hayward"): 1})
    assert line(play(s, "shake fremont 0", "roll 3"))[:3] == ["flee hayward"] * 3


def test_it_answers_a_pledge_that_suits_it_and_no_other():
    people = {"oakland": (2, 2, 0), "fremont": (0, 3, 0)}
    assert line(position("talk", people=people, pledges={1: ("fremont", "oakland")})) == ["pledge 0 oakland", "pass"]


def test_it_keeps_its_word_unless_that_hands_a_rival_points():
    pledges = {0: ("hayward", "oakland"), 1: ("oakland",)}
    marks = line(position("mark", people={"oakland": (0, 4, 0), **BAY}, pledges=pledges))
    assert "mark hayward" in marks
    assert "mark oakland" not in marks


def test_it_makes_sure_of_an_area_that_nobody_else_will_mark():
    marks = line(position("mark", people={"oakland": (3, 0, 0), **BAY}, influence={0: 1}))
    assert {"mark oakland", "influence oakland"} <= set(marks)
