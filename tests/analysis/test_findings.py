from pathlib import Path
from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.bots.analysis.best_lines import best_lines, wins_of
from boardgames_qt.bots.analysis.chances import chances_of
from boardgames_qt.bots.analysis.ledger import luck_of
from boardgames_qt.bots.analysis.report import Analysis, Swing
from boardgames_qt.bots.analysis.sentences import account, headline, in_words, reason
from boardgames_qt.bots.analysis.trial import Gap, Question, Trial
from boardgames_qt.bots.analysis.turns import Findings, Turn, spans, study
from boardgames_qt.bots.analysis.verdicts import Grade, Verdict
from boardgames_qt.bots.arena import play_one
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.messages import Wording
from tests.support.pandemic import calm

RECORDS = Path(__file__).parents[1] / "games" / "pandemic" / "records"


def from_position(game, position):
    match = Match(bg.GAMES[game], [Seat("", "normal")] * position.players)
    match._start = position
    return match


def studied(match):
    return study(Turn.of(match, range(len(match.entries))))


def bots_until(game, turns, seed=1, level="normal"):
    match = Match(bg.GAMES[game], [Seat("", level)] * 2, seed=seed)
    while match.state.turns < turns:
        play_one(match)
    return match


def verdict(at, loss, seat=0):
    return Verdict(seat, at, at + 1, Grade.MISTAKE, {at: loss}, at, ("a",), ("b",))


def verdict_on(name, index):
    match = bg.load(RECORDS / name).match
    findings = study(Turn.of(match, next(span for span in spans(match) if index in span)))
    return match, next(each for each in findings.verdicts if each.start <= index < each.end)


def test_a_turn_passed_with_a_cure_one_hand_over_away_is_marked_and_the_hand_over_is_not():
    match, judged = verdict_on("passed_turn.bgq", 88)
    assert (judged.mistake, judged.played) == (True, ("pass",))
    position = match.state_at(88)
    trial, gift = Trial(Question.at("pandemic", position, 88)), position.resolve("share 0 1 beijing")
    assert trial.gap((gift,), (match.entries[88].move,)).size > 0


def test_the_reason_is_what_the_played_line_did_not_do():
    match, judged = verdict_on("missed_cure.bgq", 44)
    assert judged.mistake
    assert Wording(names=match.pack.names).say(reason(match, judged)) == "You could cure black in São Paulo."
    steps = Wording(names=match.pack.names).say(in_words(match, judged, judged.better)).split(" → ")
    assert len(steps) <= 5 < len(judged.better)
    assert [step.count(", ") for step in steps if "spending" in step] == [5]


def test_the_best_lines_give_the_played_one_the_verdicts_own_figure():
    match, judged = verdict_on("passed_turn.bgq", 176)
    position = match.state_at(judged.at)
    played = tuple(entry.move for entry in match.entries[judged.at :][: len(judged.played)])
    lines = best_lines(Question.at("pandemic", position, judged.at), position, played).lines
    assert tuple(map(str, lines[0].moves)) == judged.better
    assert [line.behind for line in lines if line.played] == [judged.losses[judged.at + len(played) - 1]]
    assert [line.behind for line in lines] == sorted(line.behind for line in lines)


def test_lines_are_played_out_on_the_same_cards():
    position = calm(hands=["paris essen milan london"], cured=("black", "red", "yellow"))
    asked = Question.at("pandemic", position, 0)
    cure, fly = Trial(asked).ranked()[0].moves, (position.resolve("direct 0 paris"),)
    wins = wins_of(asked, [cure, fly, fly], range(12))
    assert wins[0] == 12 >= wins[1] == wins[2]


def test_a_line_that_beats_the_engines_is_called_better(monkeypatch):
    match = from_position("pandemic", calm(hands=["paris"]))
    match.play("direct 0 paris")
    monkeypatch.setattr(Trial, "gap", lambda *_: Gap(-0.09, 0.02, 0.5))
    (judged,) = studied(match).verdicts
    assert (judged.grade, judged.loss, judged.better, judged.mistake) == (Grade.BETTER, 0, (), False)


def test_walking_away_from_the_last_cure_is_a_missed_win_and_the_better_line_cures():
    match = from_position("pandemic", calm(hands=["paris essen milan london"], cured=("black", "red", "yellow")))
    for move in ("direct 0 paris", "direct 0 london"):
        match.play(move)
    (judged,) = studied(match).verdicts
    assert (judged.grade, judged.at, judged.better[0]) == (Grade.MISSED_WIN, 0, "cure blue")


def test_the_winning_move_gives_nothing_away():
    match = from_position("pandemic", calm(hands=["paris essen milan london"], cured=("black", "red", "yellow")))
    for move in ("cure blue", *(f"discard 0 {card}" for card in ("paris", "essen", "milan", "london"))):
        match.play(move)
    findings = studied(match)
    assert [(each.loss, each.better) for each in findings.verdicts] == [(0, ())]
    assert findings.estimates[5] == (1, 1)


def test_the_chart_falls_by_what_a_mistake_gave_away_and_the_account_adds_up():
    analysis = Analysis(bots_until("space_park", 9, level="random"))
    for number in analysis.waiting():
        analysis.add(number, study(analysis.turn(number)))
    assert analysis.mistakes()
    for each in analysis.mistakes():
        falls = [analysis.chances[at][each.seat] - analysis.chances[at + 1][each.seat] for at in each.losses]
        assert falls == pytest.approx(list(each.losses.values()))
    assert all(sum(luck) == pytest.approx(0, abs=1e-9) for luck in analysis.luck.values())
    for seat in (0, 1):
        tally = analysis.tally(seat)
        assert tally.start + tally.luck - tally.loss + tally.gifts + tally.other == pytest.approx(tally.now)
        assert abs(tally.other) < 0.1
        assert tally.gifts == pytest.approx(analysis.tally(1 - seat).loss)
        *parts, end = (int(figure.replace("−", "-").rstrip("%")) for _, figure in account(tally))
        assert sum(parts) == end


def reckoned(before, after, *verdicts):
    """The last turn of a few, with the first seat's chance as the engine estimates it on either side."""
    analysis = Analysis(bots_until("space_park", 2))
    span = analysis.spans[-1]
    analysis.sketch[span.start] = before, 1 - before
    found = tuple(Verdict(0, span.start, span.stop, g, {span.stop - 1: x}, span.start, (), ("b",)) for g, x in verdicts)
    analysis.add(len(analysis.spans) - 1, Findings({span.stop: (after, 1 - after)}, found))
    return analysis.chances[span.start][0], analysis.chances[span.stop][0], *analysis.verdicts


def test_a_seat_had_what_it_gave_away_even_if_the_estimate_overlooked_it():
    before, after, judged = reckoned(0.10, 0.05, (Grade.MISTAKE, 0.18))
    assert (before, after, judged.loss, judged.grade) == (pytest.approx(0.23), 0.05, 0.18, Grade.MISTAKE)


def test_a_loss_is_cut_to_what_the_next_position_leaves_room_for():
    before, after, judged = reckoned(0.5, 0.88, (Grade.BLUNDER, 0.4))
    assert (before - after, round(judged.loss, 2), judged.grade) == (pytest.approx(judged.loss), 0.12, Grade.MISTAKE)


def test_a_guess_that_won_the_game_is_no_blunder():
    _, after, judged = reckoned(0.74, 1.0, (Grade.BLUNDER, 0.99))
    assert (after, judged.loss, judged.grade) == (1, 0, Grade.UNSURE)


def test_a_shared_win_ends_level():
    assert reckoned(0.87, 0.5)[:2] == (pytest.approx(0.82), 0.5)


def test_a_draw_is_not_blamed_for_the_engine_changing_its_mind():
    assert luck_of((0.8,), (0.4,), (0.4,)) == pytest.approx((0.02,))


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
    analysis = Analysis(match)
    analysis.add(0, studied(match))
    assert (analysis.luck, analysis.verdicts, sorted(analysis.chances)) == ({}, [], [0, 1])


def test_the_turning_points_are_the_four_worst_mistakes_and_the_greatest_luck_in_order_of_play():
    analysis = Analysis(bots_until("space_park", 2))
    losses = {1: 0.3, 2: 0.05, 3: 0.2, 5: 0.1, 6: 0.15, 7: 0.06}
    analysis.luck = {0: (0.06, -0.06), 4: (-0.2, 0.2)}
    analysis.verdicts = [verdict(at, loss) for at, loss in losses.items()]
    assert [point.at for point in analysis.turning_points()] == [1, 3, 4, 5, 6]
    assert analysis.turning_points()[2] == Swing(4, 1, 0.2)


def test_a_variation_reuses_the_turns_that_it_shares_and_no_others():
    match = bots_until("space_park", 4)
    analysis = Analysis(match)
    for number in analysis.waiting():
        analysis.add(number, Findings({analysis.spans[number].stop: (0.5, 0.5)}, ()))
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


def test_each_of_several_tiles_drawn_together_is_told_as_the_log_tells_them():
    match = bots_until("maya", 1)
    (told,) = match.entries[4].events
    for at in range(5):
        assert str(headline(match, Swing(at, 0, 0.05))) == f"Luck, +5% for Seat 1: {told.message}"
    assert str(told.message).startswith("Seat 1 drew ")
