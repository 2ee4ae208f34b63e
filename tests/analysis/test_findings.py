from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.bots.analysis import lines
from boardgames_qt.bots.analysis.chances import chances_of
from boardgames_qt.bots.analysis.report import Analysis, Swing
from boardgames_qt.bots.analysis.sentences import headline
from boardgames_qt.bots.analysis.turns import Findings, Turn, Verdict, spans, study
from boardgames_qt.bots.arena import play_one
from boardgames_qt.core.match import Match, Seat
from tests.support.pandemic import calm


def from_position(game, position):
    match = Match(bg.GAMES[game], [Seat("", "normal")] * position.players)
    match._start = position
    return match


def studied(match):
    return study(Turn.of(match, range(len(match.entries))))


def bots_until(game, turns, seed=1):
    match = Match(bg.GAMES[game], [Seat("", "normal")] * 2, seed=seed)
    while match.state.turns < turns:
        play_one(match)
    return match


def verdict(at=0, **figures):
    usual = {"loss": 0.1, "margin": 0, "error": 0.01, "decided": False}
    return Verdict(0, at, at + 1, at=at, played=("a",), better=("b",), **usual | figures)


def test_walking_away_from_the_last_cure_is_a_mistake_and_the_better_line_cures():
    match = from_position("pandemic", calm(hands=["paris essen milan london"], cured=("black", "red", "yellow")))
    for move in ("direct 0 paris", "direct 0 london"):
        match.play(move)
    (judged,) = studied(match).verdicts
    assert (judged.mistake, judged.at, judged.better[0]) == (True, 0, "cure blue")


def test_the_winning_move_gives_nothing_away():
    match = from_position("pandemic", calm(hands=["paris essen milan london"], cured=("black", "red", "yellow")))
    for move in ("cure blue", *(f"discard 0 {card}" for card in ("paris", "essen", "milan", "london"))):
        match.play(move)
    findings = studied(match)
    assert [(each.loss, each.better) for each in findings.verdicts] == [(0, ())]
    assert findings.chances[-1] == (1, 1)


def test_luck_is_zero_on_average_over_what_could_have_come_and_sums_to_zero_between_rivals():
    match = bots_until("maya", 12)
    index = max(at for at, entry in enumerate(match.entries) if len(set(match.state_at(at).weights())) > 1)
    before, lucks = match.state_at(index), []
    for move in before.moves():
        branch = match.fork(index, match.seats, 0)
        branch.play(move)
        lucks.append(study(Turn.of(branch, range(index, index + 1))).luck[index])
    assert sum(luck[0] * weight for luck, weight in zip(lucks, before.weights(), strict=True)) == pytest.approx(0)
    assert [sum(luck) for luck in lucks] == pytest.approx([0] * len(lucks))
    assert max(luck[0] for luck in lucks) > 0.001


def test_a_turn_is_judged_only_on_what_the_seat_could_know():
    match = bots_until("maya", 15)
    state, verdicts = match.state, []
    played = [move for move in state.moves() if move.verb == "expand"][-1]
    worlds = [state.seen_by(state.actor).guess(Random(seed)) for seed in (1, 2)]
    assert worlds[0] != worlds[1]
    for world in worlds:
        trial = from_position("maya", world)
        trial.play(played)
        verdicts.append(studied(trial).verdicts)
    assert verdicts[0] == verdicts[1]
    assert verdicts[0][0].better


def test_a_correction_is_neither_luck_nor_a_decision():
    match = from_position("pandemic", calm())
    match.play("!add paris blue")
    findings = studied(match)
    assert (findings.luck, findings.verdicts, len(findings.chances)) == ({}, (), 1)


@pytest.mark.parametrize(
    ("figures", "marked"),
    [
        ({}, True),
        ({"error": 0.06}, False),
        ({"loss": 0.02, "error": 0}, False),
        ({"loss": 0.001, "error": 0, "margin": 6}, False),
        ({"loss": 0.001, "error": 0, "margin": 6, "decided": True}, True),
    ],
)
def test_a_mistake_is_beyond_the_noise_and_goes_by_margin_once_the_game_is_decided(figures, marked):
    assert verdict(**figures).mistake is marked


def test_the_turning_points_are_the_four_worst_mistakes_and_the_greatest_luck_in_order_of_play():
    analysis = Analysis(bots_until("space_park", 2))
    losses = {1: 0.3, 2: 0.05, 3: 0.2, 5: 0.1, 6: 0.15, 7: 0.06}
    luck = {0: (0.03, -0.03), 4: (-0.2, 0.2)}
    analysis.add(0, Findings((), luck, tuple(verdict(at, loss=loss) for at, loss in losses.items())))
    assert [point.at for point in analysis.turning_points()] == [1, 3, 4, 5, 6]
    assert analysis.turning_points()[2] == Swing(4, 1, 0.2)
    assert analysis.tally(0) == pytest.approx((-0.17, 0.86, 6, 6))


def test_a_variation_reuses_the_turns_that_it_shares_and_no_others():
    match = bots_until("space_park", 4)
    analysis = Analysis(match)
    for number in analysis.waiting():
        analysis.add(number, Findings((), {}, ()))
    start = analysis.spans[2].start
    branch = match.fork(start, match.seats, 1)
    branch.play(next(move for move in branch.state.moves() if move != match.entries[start].move))
    other = Analysis(branch)
    other.recall(analysis.findings)
    assert other.waiting() == [2]


def test_outbreaks_lower_the_chance_and_a_cure_raises_it():
    state = bots_until("pandemic", 3).state
    worse, better = state.copy(), state.copy()
    worse.outbreaks, better.cured = 5, (*state.cured, "black")
    assert chances_of("pandemic", worse) < chances_of("pandemic", state) < chances_of("pandemic", better)


def test_a_second_look_further_ahead_clears_some_turns_and_blames_none_more(monkeypatch):
    match = bots_until("space_park", 14, seed=5)

    def losses():
        return [each.worth for span in spans(match)[8:] for each in study(Turn.of(match, span)).verdicts]

    checked = losses()
    monkeypatch.setattr(lines, "WORTH_CHECKING", 1)
    cuts = [near - both for near, both in zip(losses(), checked, strict=True)]
    assert (min(cuts) >= 0, max(cuts) > 0.02) == (True, True)


def test_each_of_several_tiles_drawn_together_is_told_as_the_log_tells_them():
    match = bots_until("maya", 1)
    (told,) = match.entries[4].events
    for at in range(5):
        assert str(headline(match, Swing(at, 0, 0.05))) == f"Luck, +5% for Seat 1: {told.message}"
    assert str(told.message).startswith("Seat 1 drew ")
