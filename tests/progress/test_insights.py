"""Finished games are analysed in the background, and added up."""

import pytest
from PySide6.QtWidgets import QLabel

import boardgames_qt as bg
from boardgames_qt.app.desk.locks import Claim
from boardgames_qt.bots.analysis.verdicts import Grade, Verdict
from boardgames_qt.bots.arena import play_out
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.progress.assessments import OWN_SHELF, Account, Assessment, Slip, name_of
from boardgames_qt.progress.insights import Insights
from boardgames_qt.storage import cache
from boardgames_qt.storage.records import Record
from boardgames_qt.storage.roster import Who
from tests.app.test_library import choose, enter
from tests.support.library import indexed, logged, played, put
from tests.support.packs import retyped_pack


def slip(loss, habit="a", seat=0, grade=Grade.MISTAKE):
    return Slip(Verdict(seat, 0, 1, grade, {0: loss}, 0, ("x",), ("y",)), 1, 0, "kind", habit, "")


def outings(*accounts):
    for day, _ in enumerate(accounts, 1):
        logged("Ann", "Ben", day=f"2026-01-{day:02}")
    listings = sorted(indexed(), key=lambda each: each.played)
    slips = (slip(0.3), slip(0.1, "b"), slip(0.25, "b"), slip(0.9, "c", seat=1))
    found = [Assessment((each, Account(1, 9, 9, 0)), slips * (not at)) for at, each in enumerate(accounts)]
    return Insights([*zip(listings, found, strict=True)] * 2, Who("ann"))


def test_the_figures_are_one_person_s_and_count_each_game_once():
    insights = outings(Account(10, 0.5, 0.4, 1), Account(20, 0.2, -0.2, 0))
    assert insights.loss_per_turn() == pytest.approx((0.03, 12.71 * 0.02))
    assert (insights.wins(), insights.wins_without_luck().mean, insights.trend()) == (1, pytest.approx(0.4), None)
    costs = insights.costs(lambda each: each.habit)
    assert [(each.key, round(each.share, 2), len(each.examples)) for each in costs] == [("b", 0.54, 2), ("a", 0.46, 1)]


def test_a_short_run_of_wins_does_not_look_certain():
    assert outings(*[Account(10, 0, 0, 1)] * 3).wins_without_luck() == pytest.approx((1, 2.78 * 0.2))


@pytest.mark.parametrize(
    ("losses", "trend"), [([9, 8, 9, 3, 4, 2], -1), ([9, 2, 7, 3, 8, 2], 0), ([1, 2, 1, 7, 8, 7], 1)]
)
def test_a_trend_is_claimed_only_beyond_the_noise(losses, trend):
    assert outings(*(Account(100, loss, 0, 0) for loss in losses)).trend() == trend


def test_the_library_analyses_only_while_nobody_plays_and_a_blunder_becomes_a_habit_and_a_puzzle(person, tmp_path):
    game, seat = bg.GAMES["space_park"], 0
    short = retyped_pack(game, ("target = 20", "target = 3"))
    match = play_out(Match(game, [Seat("", "random"), Seat("", "normal")], pack=short, seed=2))
    match.seats = (Seat("Ann"), Seat("", "normal"))
    put(Record(match).to_bytes())
    assessor, elsewhere = enter(person).assessor, Claim(tmp_path / "another window's.bgq")
    assessor.look()
    assert (assessor.workers.pool, person.window.page.progress.text()) == (None, "Analysis waits while a game is open.")
    elsewhere.release()
    assessor.look()
    person.qtbot.waitUntil(lambda: not assessor.waiting(), timeout=120_000)
    assert assessor.workers.pool is None
    person.command("progress")
    person.press("Insights")
    assert any("Only 1 game so far" in each.text() for each in person.window.findChildren(QLabel))
    worst = Insights(person.window.page.assessor.assessed("space_park"), Who("ann")).examples[0].slip.verdict
    person.press(f"−{worst.loss:.0%}")
    assert (person.window.page.study.index, person.window.page.analyst.analysis.waiting()) == (worst.at, [])
    person.command("progress")
    person.press("Puzzles")
    person.press(next(text for text in person.buttons() if f", turn {match.state_at(worst.at).turns} · " in text))
    assert person.view.table.view == match.state_at(worst.at).seen_by(seat)


def test_the_library_is_filtered_by_one_person_s_result_role_notes_and_blunders(person):
    def won(*winners, **options):
        return {"winners": winners, "scores": [1, 1], "options": options}

    noted = played(
        "Ann", "Ben", stop=3, result=won(roles=["medic", "scientist"]), notes=[{"line": 0, "index": 1, "text": "?"}]
    )
    lucky = played("Ben", "Ann", stop=4, result=won(0, 1, roles=["medic", "researcher"]))
    unfinished, lost = played("Ann", "Cy", stop=5), logged("Ben", "Ann")
    listing = next(each for each in indexed() if each.path == lucky)
    cache.keep(
        OWN_SHELF, name_of(listing), {"game": Assessment(slips=(slip(0.3, grade=Grade.BLUNDER), slip(0.1, seat=1)))}
    )
    games = enter(person).games
    person.press("Filter")
    sieve = games.sieve

    def after(box, text=None):
        choose(box, text) if text else box.click()
        return {each.path for each in games.table.rows}

    assert after(sieve.result, "Unfinished") == {unfinished}
    assert after(sieve.result, "Won") == {lucky, lost}
    assert after(sieve.player, "Ann") == {lucky}
    assert after(sieve.result, "Lost") == {noted, lost}
    assert after(sieve.noted) == {noted}
    after(sieve.noted)
    after(sieve.result, "Any result")
    assert after(sieve.role, "Medic") == {noted}
    assert after(sieve.blundered) == set()
    assert after(sieve.player, "Ben") == {lucky}
