"""`expert` does nothing that a person would laugh at."""

from boardgames_qt.bots.levels import Question, answer
from tests.support.positions import play
from tests.support.space_park import ARCADE, CANYON, FALLS, GAME, OUTPOST, SEAS, STATION, WOODS, held, position

SEEKER = ["eclipse_seeker"]


def line(s):
    """Play on while the same seat is to move in the same turn."""
    seat, turn, moves = s.actor, s.turns, []
    while (s.actor, s.turns) == (seat, turn):
        moves.append(str(answer(Question(GAME.id, "expert", s.seen_by(seat), seat, s.moves(), 0))))
        s.apply(moves[-1])
    return moves


def test_it_spends_two_passes_to_win():
    stock = [held(), held(moon=3, passes=2)]
    s = position(rockets=(STATION, WOODS, SEAS), active=1, fused=[20, 17], hands=[[], SEEKER], stock=stock)
    line(s)
    assert s.result().winners == (1,)


def test_alone_it_takes_a_win_with_turns_to_spare():
    s = position(1, rockets=(FALLS, WOODS, SEAS), fused=[19], hands=[SEEKER], stock=[held(sun=1, moon=2)])
    assert line(s) == [f"visit {FALLS}"]


def test_it_scores_what_it_can_in_a_lost_game():
    s = position(rockets=(STATION, FALLS, ARCADE), active=1, fused=[20, 7], stock=[held(), held(sun=4)])
    assert line(s) == [f"visit {FALLS}"]


def test_it_gathers_to_win_a_tie():
    s = position(rockets=(STATION, WOODS, CANYON), active=1, fused=[20, 20], stock=[held(sea=2), held()])
    assert line(s) == [f"visit {CANYON}"]


def test_it_does_not_bring_a_rocket_to_a_rival_who_would_win():
    stock = [held(), held(moon=3)]
    s = position(
        fused=[17, 16],
        hands=[["comet_rider"], SEEKER],
        shown=tuple(SEEKER),
        stock=stock,
        rockets=(STATION, WOODS, CANYON),
    )
    line(s)
    assert OUTPOST not in s.rockets


def test_it_takes_the_badge_that_its_crystals_pay_for():
    s = position(rockets=(STATION, WOODS, SEAS), stock=[held(sea=3)], display=("eclipse_seeker", "whale_watcher"))
    assert line(play(s, f"visit {STATION}", "draw flare_tamer")) == ["swap whale_watcher"]


def test_it_spends_no_pass_when_a_rocket_is_where_it_needs_one():
    s = position(1, rockets=(OUTPOST, STATION, SEAS), hands=[SEEKER], stock=[held(moon=3, passes=1)])
    assert line(s)[0].startswith("visit")
