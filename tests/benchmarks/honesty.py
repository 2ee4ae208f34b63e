"""How far the review can be believed, on bot games that it was not fitted to.

python -m tests.benchmarks.honesty calibration FOLDER [GAME ...]    FOLDER keeps the games, as for fit_chances.py
python -m tests.benchmarks.honesty planted FOLDER FIRST_SEED COUNT [GAME ...]

A game with an engine is calibrated on the `expert` games that its own benchmark has left in FOLDER.
"""

import itertools
import runpy
import sys
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

import boardgames_qt as bg
from boardgames_qt.bots.analysis.chances import chances_of, has_rivals
from boardgames_qt.bots.analysis.lines import decider
from boardgames_qt.bots.analysis.report import Analysis
from boardgames_qt.bots.analysis.turns import Verdict, study
from boardgames_qt.bots.arena import play_one, play_out
from boardgames_qt.bots.search import favourites, play_on
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.storage.records import Record

FITTING = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "fit_chances.py"))
BANDS = 5
PLAINLY_BAD, PLAYOUTS = 0.15, 100


def calibration(name, folder):
    """Nine positions from each game for the table, and the one half-way through its moves for the Brier score."""
    first, count = FITTING["CHECK_SEEDS"], 400
    bands, middles, between_equals = [[] for _ in range(BANDS)], {}, {}
    if bg.GAMES[name].engine.budgets:
        matches = [bg.load(path).match for path in sorted(Path(folder).glob("expert-*.bgq"))]
        count = len(matches)
    else:
        matches = FITTING["bot_games"](name, range(first, first + count), Path(folder))
    for match in matches:
        players, final = len(match.seats), chances_of(name, match.state)
        table = players, match.options.get("epidemics")
        for tenth in range(1, 10):
            chances = chances_of(name, match.state_at(len(match.entries) * tenth // 10))
            for pair in list(zip(chances, final, strict=True))[: players if has_rivals(name, players) else 1]:
                bands[min(BANDS - 1, int(pair[0] * BANDS))].append(pair)
                if tenth == 5:
                    middles.setdefault(table, []).append(pair)
                if tenth == 5 and all(seat.bot != "easy" for seat in match.seats):
                    between_equals.setdefault(table, []).append(pair)
    cells = (f"{fmean(c for c, _ in band):.0%} → {fmean(w for _, w in band):.0%} ({len(band)})" for band in bands)
    print(f"| {name} | {' | '.join(cells)} |\n| {name} | {count} | {brier(middles)} | {brier(between_equals)} |")


def brier(by_players):
    """The constant is the best that there is: the rate of wins in these very games, at each kind of table."""
    rates = {players: fmean(won for _, won in pairs) for players, pairs in by_players.items()}
    constant = fmean((rates[players] - won) ** 2 for players, pairs in by_players.items() for _, won in pairs)
    score = fmean((chance - won) ** 2 for pairs in by_players.values() for chance, won in pairs)
    return f"{score:.3f} | {constant:.3f} | {1 - score / constant:.0%}"


def plant(game, seed):
    """A game between `hard` bots with one turn spoilt: the first, from a random point on, where that is plainly bad."""
    rng = Random(seed)
    players = rng.choice([count for count in game.players if count > 1][:2])
    usual = len(play_out(Match(game, [Seat("", "normal")] * players, seed=seed)).entries)
    match, earliest = Match(game, [Seat("", "hard")] * players, seed=seed), usual * rng.uniform(1 / 5, 2 / 3)
    while match.state.actor is not None:
        if len(match.entries) < earliest or not begins_turn(match):
            play_one(match)
            continue
        start, seat, turn = len(match.entries), match.state.actor, match.state.turns
        spoilt = match.fork(start, match.seats, seed)
        while (state := spoilt.state).actor is not None and state.turns == turn:
            spoilt.play(worst(game, state, seat, rng)) if decider(state) == seat else play_one(spoilt)
        while match.state.actor is not None and match.state.turns == turn:
            play_one(match)
        if not game.engine.search or win_rate(match, seat) - win_rate(spoilt, seat) >= PLAINLY_BAD:
            moves = range(start, len(spoilt.entries))
            return play_out(spoilt), seat, moves
    return match, 0, range(0)


def worst(game, state, seat, rng):
    """The move that `normal` likes least or, in a game with an engine, any at all."""
    moves = state.moves()
    return [*favourites(game, state.seen_by(seat), seat, moves, rng)][-1] if game.engine.search else rng.choice(moves)


def win_rate(match, seat):
    """From games played to the end, so that it owes nothing to the review's model."""
    ends = [match.state.copy() for _ in range(PLAYOUTS)]
    for luck, state in enumerate(ends):
        play_on(match.game, state, lambda state: True, luck, lapses=0.2)
    return fmean((seat in state.outcome.winners) / len(state.outcome.winners) for state in ends)


def begins_turn(match):
    state = match.state
    seat, at = decider(state), len(match.entries)
    while at and match.state_at(at - 1).turns == state.turns:
        at -= 1
    return seat is not None and len(state.moves()) > 2 and all(entry.actor != seat for entry in match.entries[at:])


def planted_games(name, folder, first):
    """A file's name holds its seed, the seat, and the range of the spoilt moves."""
    folder.mkdir(parents=True, exist_ok=True)
    for seed in itertools.count(first):
        if not (path := next(folder.glob(f"planted-{name}-{seed}-*.bgq"), None)):
            match, seat, spoilt = plant(bg.GAMES[name], seed)
            path = folder / f"planted-{name}-{seed}-{seat}-{spoilt.start}-{spoilt.stop}.bgq"
            path.write_bytes(Record(match).to_bytes())
        seat, start, stop = map(int, path.stem.split("-")[-3:])
        if start < stop:
            yield bg.load(path).match, seat, range(start, stop)


def planted(name, folder, first, count):
    found, tried, marked, judged, seconds = 0, 0, 0, 0, []
    for match, seat, spoilt in itertools.islice(planted_games(name, folder, first), count):
        analysis, start = Analysis(match), process_time()
        for number in analysis.waiting():
            analysis.add(number, study(analysis.turn(number)))
        seconds.append(process_time() - start)
        others = [verdict for verdict in analysis.verdicts if not (verdict.seat == seat and verdict.start in spoilt)]
        found += any(isinstance(point, Verdict) and point not in others for point in analysis.turning_points())
        tried, judged, marked = tried + 1, judged + len(others), marked + sum(verdict.mistake for verdict in others)
    print(f"| {name} | {found} of {tried} | {marked / judged:.1%} of other turns marked | {fmean(seconds):.0f} s |")


if __name__ == "__main__":
    if sys.argv[1] == "calibration":
        for name in sys.argv[3:] or bg.GAMES:
            calibration(name, sys.argv[2])
    else:
        for name in sys.argv[5:] or bg.GAMES:
            planted(name, Path(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4]))
