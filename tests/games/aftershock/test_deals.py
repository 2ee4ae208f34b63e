"""People and bots bargaining over markers, through the host."""

import pytest

from boardgames_qt.core.talk import Mood
from boardgames_qt.games.aftershock.advice import bargains, deals
from boardgames_qt.games.aftershock.advice.bargains import Terms
from boardgames_qt.games.aftershock.pledges import OpenFloor
from boardgames_qt.host.requests import Say, Undo
from tests.support.aftershock import position, run
from tests.support.hosting import hosting, made, make, send
from tests.support.positions import play

PEOPLE = {
    "hayward": (2, 0, 0),
    "san_francisco": (0, 3, 0),
    "oakland": (1, 0, 3),
    "fremont": (0, 2, 1),
    "san_mateo": (0, 1, 0),
}
FAIR = Terms(0, "san_francisco", 1, "hayward")
NOT_SAN_FRANCISCO = ("mark hayward", "mark oakland", "mark palo_alto", "mark san_rafael")


def floor(*bots, **fields):
    """The open floor, with nothing pledged yet and no bot having been asked."""
    s = position("talk", **{"people": PEOPLE, **fields})
    while not isinstance(s.step, OpenFloor):
        play(s, "pass")
    return hosting(s, None, *(bots or ("normal", "normal")))


def propose(host, terms):
    for bot in host.conversation.talk.bots:
        host._manners.declined.add(bot)
    send(host, 0, Say(deals.wish_for(deals.PROPOSE, terms, host.match.state.round)))
    return last_remark(host)


def last_remark(host):
    return host.conversation.remarks[-1][1]


def standing(host):
    return deals.standing(host.match.state, host.conversation.talk)


def score(host, *marks):
    make(run(host), 0, "pass")
    make(run(host), 0, *marks)
    return run(host, until=lambda: host.match.state.phase != "mark").match.state


def test_a_fair_deal_is_two_pledges_and_one_undo():
    host = floor()
    assert propose(host, FAIR).mood is Mood.GLAD
    assert (made(host), standing(host)) == (["pledge 0 san_francisco", "pledge 1 hayward"], [(FAIR, True)])
    send(host, 0, Undo())
    assert (made(host), standing(host)) == ([], [])


def test_a_refusal_gives_its_reason_and_the_price_that_would_do():
    host = floor()
    said = propose(host, FAIR._replace(person_marks="san_mateo", bot_marks="oakland"))
    assert (str(said.message), made(host)) == ("No. oakland would pay Seat 3 10, and me 0.", [])
    host = floor(pledges={1: ("fremont",), 2: ("fremont",)})
    said = propose(host, FAIR._replace(person_marks="fremont"))
    assert str(said.message) == "fremont has enough pledges without yours. Mark san_francisco instead, and I agree."
    assert standing(host) == [(FAIR, False)]


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_every_level_marks_where_it_agreed_to_though_that_pays_it_nothing(level):
    host = floor(level, "normal")
    propose(host, FAIR)
    assert "hayward" in score(host, "mark san_francisco", *NOT_SAN_FRANCISCO[:3]).marks[1]
    assert (last_remark(host).seat, last_remark(host).mood) == (1, Mood.GLAD)


def test_a_bot_breaks_a_deal_that_has_grown_too_dear_and_says_so():
    host = floor(round=3)
    propose(host, FAIR)
    host.match.state.population.update(hayward=(2, 0, 1), palo_alto=(0, 1, 0))
    assert bargains.is_tempted(host.match.state, 1, "hayward")
    assert "hayward" not in score(host, "mark san_francisco", *NOT_SAN_FRANCISCO[:3]).marks[1]
    assert last_remark(host).mood is Mood.SORRY


def test_a_betrayed_bot_is_cross_and_deals_no_more_however_good_the_record():
    host = floor(honoured={0: 9})
    propose(host, FAIR)
    score(host, *NOT_SAN_FRANCISCO)
    assert str(last_remark(host).message) == "You promised me san_francisco, Seat 1. I will remember."
    later = floor(honoured={0: 9}, broken={0: 1}, round=2)
    later.conversation._wishes = [(0, host.conversation.talk.wishes)]
    assert propose(later, FAIR).mood is Mood.CROSS
    assert propose(floor(honoured={0: 9}, broken={0: 1}, round=2), FAIR).mood is Mood.GLAD


def test_the_record_alone_makes_a_bot_distrust_someone():
    assert propose(floor(broken={0: 1}), FAIR).mood is Mood.CROSS
    assert standing(run(floor(broken={0: 1}))) == []


@pytest.mark.parametrize("accepted", [True, False])
def test_one_offer_stands_at_a_time_and_is_answered_by_a_button(accepted):
    host = run(floor())
    ((offer, agreed),) = standing(host)
    answers = [each for each in host.openings(0) if each.answers]
    assert (agreed, [str(each.path[-1]) for each in answers]) == (False, ["Decline", "Accept"])
    send(host, 0, Say(answers[accepted].wish))
    assert [each for each in standing(run(host)) if each.terms.bot == offer.bot] == [(offer, True)] * accepted


def test_an_offer_lapses_once_the_person_has_pledged_its_space_anyway():
    host = run(floor())
    make(host, 0, f"pledge 0 {standing(host)[0].terms.person_marks}")
    assert standing(host) == []


def test_the_person_on_the_floor_can_deal_for_another():
    host = floor(None, "normal")
    theirs = Terms(1, "oakland", 2, "fremont")
    propose(host, theirs)
    assert str(host.conversation.remarks[0][1].message).startswith("For Seat 2: ")
    assert made(host) == ["pledge 1 oakland", "pledge 2 fremont"]


def test_a_bot_complains_once_a_round_of_being_shaken_by_a_person():
    plans = {0: (("aftershock_2", "san_francisco"), ("aftershock_2", "oakland"))}
    people = {"san_francisco": (0, 3, 0), "oakland": (0, 0, 3)}
    host = hosting(position("shake", people=people, plans=plans), None, "normal", "normal")
    run(host, "normal", lambda: host.match.state.phase == "talk")
    assert [said.mood for _, said in host.conversation.remarks] == [Mood.CROSS]
