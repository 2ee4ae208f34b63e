"""People and bot team-mates talk. Unless a test says otherwise, A is a bot about to act and B is a person."""

from functools import reduce
from random import Random

import pytest

from boardgames_qt.bots.levels import Question, think
from boardgames_qt.core.advice import Limits
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.messages import Wording
from boardgames_qt.core.piles import Pile
from boardgames_qt.core.talk import Mood, Talk, Wish
from boardgames_qt.games.pandemic.advice.talk.wishes import ROUNDS, ROUTE, standing, stops_ahead, subject
from boardgames_qt.host.flow import AskBot, AskConsent, AskPerson, Play
from boardgames_qt.host.host import Host
from boardgames_qt.host.requests import Consent, EndTurn, Make, Say, Undo
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.theme import Player
from boardgames_qt.views.pandemic.board import PandemicBoard
from tests.support.hosting import hosting, make, send
from tests.support.pandemic import GAME, ODD_PACKS, calm, draw, eventful_move, odd_pack, position
from tests.support.positions import play

TALKER = GAME.engine.talker
LEVELS = ["easy", "normal", "hard", "expert"]


def words(s, remarks):
    return " ".join(Wording(names=s.pack.names, players="ABCD").say(each.message) for each in remarks)


def asking(s, *requests):
    bots = frozenset(range(s.players)) - {1}
    return Talk(bots, tuple(Wish(1, 0, each.split()[0], (str(s.turns - 1), each.split()[1])) for each in requests))


def answer(s, talk, level="normal", limits=Limits()):  # noqa: B008
    """Where the bot's line leads, what it says, and its whole plan."""
    moves = [move for move in s.moves() if move not in limits.barred]
    plan = think(Question("pandemic", level, s, s.actor, moves, 1, limits=limits, talk=talk))
    return s.after(*plan.moves), words(s, plan.reply.remarks), plan


def tempted(at="lima", hand="seoul"):
    """The bot's card flies it straight to some cubes."""
    return position("medic scientist", f"lagos {at}", ["tokyo", hand], {"tokyo": 2, "osaka": 2})


def until_a_person_is_asked(host):
    while isinstance(asked := host.next_up(), Play | AskBot):
        host.advance() if isinstance(asked, Play) else host.hear(asked, think(host.question(asked)))


def say(host, verb, about):
    wish = next(each.wish for each in host.openings(0) if each.wish.verb == verb and about in each.wish.words)
    send(host, 0, Say(wish))


def requests(host):
    return [(wish.verb, subject(wish)) for wish in host.conversation.talk.wishes if wish.verb in ROUNDS]


def test_a_bot_tells_its_turn_and_its_route():
    s = position(at="chicago lima", hands=["paris essen milan london"], cubes={"washington": 3})
    after, said, plan = answer(s, asking(s), "expert")
    assert "cure blue in Atlanta" in said
    assert said.startswith("I will ")
    assert after.cured == ("blue",)
    (route,) = (wish for wish in plan.reply.wishes if wish.verb == ROUTE)
    assert (len(stops_ahead(s, route)), stops_ahead(s, route)[-1]) == (4, after.pawns[0])


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_the_card_that_it_would_have_flown_on(level):
    s = tempted()
    assert "tokyo" in answer(s, asking(s), level)[0].discards
    for request in ("keep tokyo", "collect red"):
        after, said, _ = answer(s, asking(s, request), level)
        assert "tokyo" in after.hands[0]
        assert "for you" in said


@pytest.mark.parametrize("waiting", [{"at": "tokyo"}, {"hand": "beijing osaka seoul"}])
def test_unasked_it_does_not_fly_on_a_card_that_a_person_waits_for(waiting):
    s = tempted(**waiting)
    assert "tokyo" not in answer(s, asking(s))[0].discards


def test_unasked_it_flies_on_that_card_to_save_the_game_and_says_so():
    s = position("medic scientist", "lagos lima", ["tokyo", "beijing osaka seoul"], {"tokyo": 3}, "tokyo", outbreaks=7)
    after, said, _ = answer(s, asking(s))
    assert after.discards == ("tokyo",)
    assert said.startswith("Sorry, I cannot keep Tokyo: an outbreak in Tokyo would be ")


@pytest.mark.parametrize("level", ["random", *LEVELS])
def test_it_meets_without_spending_the_card_and_treats_on_the_way(level):
    s = position(at="chicago lima", hands=["tokyo", "seoul osaka"], cubes={"san_francisco": 3})
    after, said, _ = answer(s, asking(s, "meet tokyo"), level)
    assert (after.pawns[0], after.cubes["san_francisco", "blue"]) == ("tokyo", 1)
    assert said == "I will treat San Francisco, then wait in Tokyo with the red card for you."


def test_a_city_is_named_once():
    s = position(at="chicago lima", hands=["tokyo", "seoul osaka"], cubes={"tokyo": 3})
    assert answer(s, asking(s, "meet tokyo"))[1] == "I will treat Tokyo, then wait there with the red card for you."


def test_it_says_what_it_wants_a_persons_card_and_event_for():
    s = position(hands=["paris essen milan", "atlanta"])
    assert "take Atlanta from you, then cure blue" in (said := answer(s, asking(s), "hard")[1])
    assert "I need Atlanta for the cure." in said
    s = position(at="sydney lima", hands=["paris essen milan london", "airlift"], cured=("black", "red", "yellow"))
    s.actions = 1
    assert answer(s, asking(s))[1] == (
        "I will use Airlift to reach Atlanta, then cure blue there and win us the game. Airlift saves me 3 drives."
    )


def test_it_treats_where_it_is_asked_to():
    s = position(cubes={"bogota": 1, "montreal": 2, "chicago": 2})
    assert ("bogota", "yellow") in answer(s, asking(s))[0].cubes
    after, said, _ = answer(s, asking(s, "treat bogota"))
    assert ("bogota", "yellow") not in after.cubes
    assert "Bogotá" in said


def test_it_brings_a_card_to_the_collector_and_says_why_they_should_take_it():
    s = position("medic scientist", "atlanta tokyo", ["tokyo", "seoul"], {"miami": 2})
    after, said, _ = answer(s, asking(s, "collect red"))
    assert "tokyo" in after.hands[1]
    assert "give Tokyo to you" in said
    assert "That makes 2 of 4 red cards for you." in said


def test_a_refused_gift_is_not_pressed():
    s = position("medic scientist", "tokyo tokyo", ["tokyo", "seoul"])
    for limits in (Limits(frozenset({s.resolve("share 0 1 tokyo")})), Limits(spared=frozenset({1}))):
        assert "tokyo" in answer(s, asking(s, "collect red", "meet tokyo"), limits=limits)[0].hands[0]


def test_it_says_what_is_at_stake_when_a_request_costs_much():
    s = position("medic scientist", "washington lima", cubes={"essen": 3, "lima": 1}, top="essen", outbreaks=7)
    after, said, plan = answer(s, asking(s, "meet lima"))
    assert ("essen", "blue") not in after.cubes
    assert said.startswith("Sorry, Lima must wait: an outbreak in Essen would be ")
    assert "I will treat Essen" in said
    assert plan.reply.remarks[0].mood is Mood.SORRY
    assert "meet" in [wish.verb for wish in plan.reply.wishes]


def test_no_request_puts_off_a_win():
    s = position(hands=["paris essen milan london"], cured=("black", "red", "yellow"))
    after, said, _ = answer(s, asking(s, "keep paris", "meet lima"))
    assert after.outcome.winners
    assert "Sorry" not in said


def test_it_discards_round_a_kept_card_and_otherwise_in_silence():
    s = draw(position(hands=["paris essen milan lima bogota sydney"], cured=("red",)), "cairo delhi")
    after, said, _ = answer(s, asking(s))
    assert (after.discards, said) == (("sydney",), "")
    s = draw(position(hands=["paris essen milan lima bogota sydney"]), "cairo delhi")
    (spare,) = answer(s, asking(s))[0].discards
    after, said, _ = answer(s, asking(s, f"keep {spare}"))
    assert (spare in after.hands[0], said) == (True, "")


def test_a_dispatcher_leaves_a_waiting_bot_where_it_is():
    s = position("dispatcher scientist medic", "atlanta lima tokyo", cubes={"osaka": 1}, cured=("red", "yellow"))
    assert answer(s, asking(s))[0].pawns[2] != "tokyo"
    assert answer(s, asking(s)._replace(wishes=(Wish(1, 2, "meet", ("0", "tokyo")),)))[0].pawns[2] == "tokyo"


def test_it_keeps_to_what_it_announced_whatever_the_person_discards():
    hands = ["tokyo", "seoul osaka paris essen lima bogota cairo"]
    s = position("medic scientist", "tokyo tokyo", hands, {"shanghai": 2, "manila": 2})
    _, _, plan = answer(s, asking(s, "collect red"))
    assert [move.verb for move in plan.moves[:2]] == ["share", "discard"]
    s.apply(plan.moves[0])
    s.apply(next(move for move in s.moves() if move != plan.moves[1]))
    _, said, rest = answer(s, asking(s)._replace(wishes=plan.reply.wishes), "easy")
    assert (said, rest.moves) == ("", plan.moves[2:])


def test_a_meeting_lasts_over_turns_until_the_person_comes():
    """Here A is the person."""
    s = position("scientist medic", "kolkata atlanta", ["", "paris"], {"miami": 1})
    cities = ["osaka", "seoul", "lima", "santiago", "lagos", "essen", "sydney", "madrid"]
    s.deck, s.infections = (reduce(Pile.take, cities, pile).stacked(cities) for pile in (s.deck, s.infections))
    host = hosting(s, None, "hard")
    say(host, "meet", "kolkata")
    assert words(s, [each for _, each in host.conversation.remarks]) == (
        "B, meet me in Kolkata. All right. Kolkata is 5 moves away by road."
    )
    make(host, 0, "pass")
    until_a_person_is_asked(host)
    assert "on my way to Kolkata" in words(s, [host.conversation.remarks[-1][1]])
    assert requests(host) == [("meet", "kolkata")]
    make(host, 0, "pass")
    until_a_person_is_asked(host)
    assert (host.match.state.pawns, requests(host)) == (["kolkata", "kolkata"], [])


def test_requests_are_replaced_taken_back_and_undone():
    host = hosting(
        calm(roles="scientist researcher medic", hands=["tokyo", "osaka"], cubes={"lima": 2}), None, "easy", "easy"
    )
    say(host, "meet", "atlanta")
    make(host, 0, "drive 0 miami")
    say(host, "treat", "lima")
    say(host, "collect", "red")
    assert requests(host) == [("treat", "lima"), ("collect", "red"), ("collect", "red")]
    say(host, "withdraw", "red")
    assert requests(host) == [("treat", "lima")]
    send(host, 0, Undo(marked=False))
    assert requests(host) == [("meet", "atlanta")]


def test_the_menu_is_short_and_puts_the_most_useful_first():
    cubes = dict.fromkeys(["lima", "cairo", "delhi", "essen", "osaka", "paris"], 1) | {"miami": 3}
    s = position(hands=["seoul osaka", "tokyo lima paris airlift"], cubes=cubes, cured=("blue",))
    menu = {}
    for each in TALKER.openings(s, 0, Talk(frozenset({1}))):
        menu.setdefault(each.wish.verb, []).append(subject(each.wish))
    assert (menu["keep"], menu["meet"][:2], menu["collect"]) == (
        ["tokyo", "lima", "airlift"],
        ["atlanta", "tokyo"],
        ["red"],
    )
    assert (menu["treat"][0], len(menu["treat"])) == ("miami", 5)


def test_a_stale_request_is_given_up_aloud():
    s = position(hands=["tokyo"])
    talk = asking(s, "keep tokyo")
    assert TALKER.follow(s, 0, [], talk).wishes is None
    s.turns += ROUNDS["keep"] * s.players
    reply = TALKER.follow(s, 0, [], talk)
    assert (reply.wishes, "Ask again" in words(s, reply.remarks)) == ((), True)


@pytest.mark.parametrize(
    ("hands", "moves", "said"),
    [
        (
            ["paris essen milan london"],
            "cure blue,discard 0 paris,discard 0 essen,discard 0 milan,discard 0 london",
            "Our first cure! Well done.",
        ),
        (["atlanta", "paris essen milan london"], "share 0 1 atlanta", "Thank you! Now I can cure blue."),
        (["atlanta", "paris"], "share 0 1 atlanta", ""),
        ([], "pass,draw osaka,draw taipei,infect lima", "A chain of 2 outbreaks. That hurt."),
        ([], "pass,draw osaka,draw taipei,infect cairo", ""),
    ],
)
def test_one_bot_reacts_and_only_to_what_matters(hands, moves, said):
    *earlier, last = moves.split(",")
    s = position("scientist medic researcher", hands=hands, cubes={"lima": 3, "santiago": 3, "cairo": 3})
    for move in earlier:
        play(s, move)
    events, talk = s.narrate(s.resolve(last)), Talk(frozenset({1, 2}))
    assert words(s, [each for bot in (1, 2) for each in TALKER.follow(s, bot, events, talk).remarks]) == said


@pytest.mark.parametrize("pack", [None, *ODD_PACKS])
def test_any_table_talks_and_what_a_bot_announces_comes_true(pack):
    rng = Random(str(pack))
    bots = [None, *rng.sample(["random", "easy", "normal"], rng.randint(1, 3))]
    host = Host(Match(GAME, [Seat("", bot) for bot in bots], seed=2, pack=pack and odd_pack(pack)))
    match, spoken = host.match, -1
    while (asked := host.next_up()) and match.state.turns < 7:
        s = match.state
        if isinstance(asked, Play):
            host.advance()
        elif isinstance(asked, AskBot):
            host.hear(asked, think(host.question(asked)))
        elif isinstance(asked, AskConsent):
            send(host, 0, Consent(rng.random() < 0.5))
        elif spoken < s.turns:
            spoken = s.turns
            for _ in range(2):
                send(host, 0, Say(rng.choice(host.openings(0)).wish))
        else:
            assert isinstance(asked, AskPerson)
            send(host, 0, Make((eventful_move(s, rng),)) if asked.moves else EndTurn())
        if s.actions and not match.state.actions:
            for route in (wish for wish in standing(match.state, host.conversation.talk) if wish.verb == ROUTE):
                assert match.state.pawns[route.seat] == route.words[-1]
    assert words(match.state, [each for _, each in host.conversation.remarks])


def test_requests_show_on_the_map_and_on_the_kept_card(qt):
    s = position(hands=["tokyo lima"], cubes={"cairo": 2})
    talk = asking(s, "keep tokyo", "treat cairo", "treat paris")
    talk = talk._replace(wishes=(*talk.wishes, Wish(0, 0, ROUTE, ("1", "chicago", "san_francisco", "tokyo", "tokyo"))))
    players = [Player(name, "#ff8800", name == "A") for name in "AB"]
    table = Table(s, 1, 0, players, Wording(names=s.pack.names, players="AB"), 1300, 790, talk=talk)
    assert {piece.key for piece in PandemicBoard().pieces(table) if piece.key.startswith("plan:")} == {
        *("plan:0:tokyo", "plan:card:tokyo", "plan:0:cairo"),
        *("plan:atlanta:chicago:0", "plan:chicago:san_francisco:0"),
        *("plan:san_francisco:tokyo:0", "plan:san_francisco:tokyo:1"),
    }
