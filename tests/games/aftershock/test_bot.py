"""The `normal` bot, and its word."""

from random import Random

from boardgames_qt.bots.arena import Series, play_out
from boardgames_qt.games.aftershock.advice.bot import normal
from boardgames_qt.games.aftershock.advice.evaluation import evaluate
from tests.support.aftershock import position
from tests.support.playing import positions
from tests.support.positions import choice, play


def test_it_beats_two_random_bots():
    assert sum(game.by_entrant[0] for game in Series("aftershock", ["normal", "random", "random"]).run(10)) >= 9


def test_it_pledges_where_it_leads():
    assert choice(position("talk", people={"fremont": (3, 1, 0), "oakland": (0, 2, 0)})) == "pledge 0 fremont"


def test_it_answers_a_pledge_only_if_it_suits():
    people = {"oakland": (2, 2, 0), "fremont": (0, 3, 0)}
    for space, answer in (("oakland", "pledge 0 oakland"), ("fremont", "pass")):
        assert choice(position("talk", people=people, pledges={0: ("hayward", "san_mateo"), 1: (space,)})) == answer


def test_it_does_not_answer_someone_who_has_broken_pledges():
    pledges = {0: ("hayward", "san_mateo"), 1: ("oakland",)}
    assert choice(position("talk", people={"oakland": (2, 2, 0)}, pledges=pledges, broken={1: 1})) == "pass"


def test_it_saves_its_last_pledge_for_the_open_floor():
    pledges = {0: ("hayward", "san_mateo", "palo_alto"), 1: ("oakland",)}
    s = position("talk", people={"oakland": (3, 2, 0), "fremont": (2, 0, 2)}, pledges=pledges)
    assert choice(s) == "pass"
    play(s, *["pass"] * 5, "pledge 2 fremont")
    assert str(normal(s, 0, s.step.open_to(s, s.moves(), [0]), Random(0))) == "pledge 0 fremont"


def test_it_marks_what_it_pledged_when_that_costs_little():
    assert choice(position("mark", pledges={0: ("palo_alto",)})) == "mark palo_alto"


def test_it_breaks_a_pledge_that_would_hand_a_rival_the_game():
    s = position("mark", people={"san_francisco": (0, 5, 0)}, pledges=[("san_francisco",)] * 2 + [()])
    for _ in range(4):
        play(s, choice(s))
    assert "san_francisco" not in s.marks[0]


def test_a_bot_never_pledges_for_another():
    match = play_out(Series("aftershock", ["random"] * 3).match(0))
    pledges = [entry for entry in match.entries if entry.move.verb == "pledge"]
    assert pledges
    assert all(entry.move[1] == entry.actor for entry in pledges)


def test_it_shakes_a_rival_s_lead_and_spares_its_own_meeples():
    s = position("plan", people={"oakland": (2, 3, 0), "fremont": (3, 0, 0)}, unplanned={0: ("aftershock_0",)})
    assert choice(s) == "plan aftershock_0 oakland"
    assert choice(play(s, choice(s), "shake oakland 0", "roll 2")) == "shock 1"


def test_the_evaluation_values_a_majority_and_ends_at_the_final_score():
    s = position("talk", people={"fremont": (3, 1, 0)})
    assert evaluate(s, 0) > evaluate(s, 1) > evaluate(s, 2)
    match = play_out(Series("aftershock", ["normal"] * 3).match(0))
    values = [evaluate(state.seen_by(0), 0) for state in positions(match)]
    assert min(values) > 0
    assert values[-1] == match.state.outcome.scores[0]


def building(s):
    made = []
    while s.phase == "build":
        made.append(choice(s))
        s.apply(made[-1])
    return made


def test_it_dismantles_its_bridge_to_trap_the_rivals_that_it_is_about_to_shock():
    table = {"people": {"oakland": (0, 4, 0), "hayward": (0, 0, 1)}, "built": {("oakland", "hayward"): 0}}
    bridge = ("bridge", "fremont")
    assert building(position("build", plans={0: (bridge,)}, **table)) == ["build fremont palo_alto"]
    s = position("build", plans={0: (bridge, ("aftershock_1", "oakland"))}, **table)
    assert building(s) == ["rebuild fremont palo_alto", "dismantle oakland hayward"]


def test_short_of_pieces_it_swaps_a_short_bridge_for_a_long_one():
    built = {("san_rafael", "oakland"): 0, ("oakland", "san_mateo"): 0, ("san_mateo", "palo_alto"): 0}
    s = position("build", plans={0: (("bridge", "fremont"),)}, built={**built, ("fremont", "hayward"): 1})
    assert building(s) == ["build fremont palo_alto", "dismantle san_mateo palo_alto"]
