"""The `normal` bot."""

from boardgames_qt.bots.arena import Series, play_out
from boardgames_qt.games.outlive.advice.evaluation import evaluate
from boardgames_qt.games.outlive.night import Feed
from boardgames_qt.games.outlive.rooms import RunRooms
from boardgames_qt.games.outlive.scoring import score
from tests.support.outlive import arrive, begin, shelter, turn
from tests.support.positions import choice, play


def test_it_beats_random_play():
    assert sum(outcome.by_entrant[0] for outcome in Series("outlive", ["normal", "random"]).run(10)) >= 9


def test_it_feeds_its_people_builds_and_repairs():
    s = play_out(Series("outlive", ["normal"] * 2).match(0)).state
    for seat in range(2):
        points = score(s, seat)
        assert (points.survivors >= 12, points.rooms >= 2, points.equipment >= 1) == (True, True, True)
        assert evaluate(s, seat) == s.result().scores[seat]


def test_it_goes_for_water_when_the_airlock_would_go_thirsty():
    s = shelter(airlock=4, chip=1)
    s.change(0, standing=("base", "fair", "mine"))
    assert choice(turn(s)) == "move forest dam"


def test_it_feeds_with_meat_before_cans():
    assert choice(begin(shelter("workshop", meat=2, can=2), Feed(0))) == "pay meat"


def test_it_draws_before_it_breaks_anything_up():
    assert choice(begin(shelter("workshop", "foundry", broken=["axe"]), RunRooms(0))) == "use workshop"


def test_it_declines_a_survivor_only_if_one_more_room_to_feed_would_cost_more_lives():
    def offered(**stores):
        return choice(play(arrive(shelter(rooms={"armoury": 0}, airlock=7, **stores), "ship", 3), "slot 3"))

    assert (offered(), offered(meat=2)) == ("pass", "house armoury")


def test_a_fed_shelter_is_worth_more_than_a_hungry_one():
    assert evaluate(shelter("workshop", can=2), 0) > evaluate(shelter("workshop", wood=2), 0)
