"""How far the review can be believed, on games between `normal` bots.

python -m tests.benchmarks.honesty chances GAME GAMES [FOLDER]   with FOLDER, on the `expert` games kept there instead
python -m tests.benchmarks.honesty verdicts GAME GAMES FOLDER    FOLDER keeps each game's result, so a run can go on

The games have the smallest table with company, and every third the next larger.
"""

import json
import sys
from pathlib import Path
from statistics import fmean, median
from time import process_time

import boardgames_qt as bg
from boardgames_qt.bots.analysis.chances import can_study, chances_of, has_rivals
from boardgames_qt.bots.analysis.report import Analysis
from boardgames_qt.bots.analysis.sentences import resolved
from boardgames_qt.bots.analysis.trial import Question, Trial
from boardgames_qt.bots.analysis.turns import comes_to_the_same, study
from boardgames_qt.bots.arena import play_out
from boardgames_qt.core.match import Match, Seat

BANDS, FIRST_SEED = 5, 300_000
UNSEEN = 1000
"""The games before this one were used to set each engine's `confidence`."""
GLANCE, PLAYOUTS = 20, 120
COSTLY, SUSPECT = 0.15, 0.10
"""An unflagged turn is played out in full only if a glance puts its cost at SUSPECT or more."""
SERIOUS = ("mistake", "blunder", "missed_win")


def normal_game(name, number):
    game = bg.GAMES[name]
    players = max(2, game.players[0]) + (number % 3 == 2)
    options = {"epidemics": 5} if name == "pandemic" else {}
    return play_out(Match(game, [Seat("", "normal")] * players, options, seed=FIRST_SEED + number))


def chances(name, games, folder=None):
    """Nine positions from each game for the bands, and the one half-way through its moves for the Brier score."""
    bands, middles = [[] for _ in range(BANDS)], {}
    if folder:
        paths = sorted(Path(folder).glob("expert-*.bgq"))
        matches = (bg.load(path).match for path in paths[:: max(1, len(paths) // games)])
    else:
        matches = (normal_game(name, UNSEEN + number) for number in range(games))
    for match in matches:
        players, final = len(match.seats), chances_of(name, match.state)
        for tenth in range(1, 10):
            shown = chances_of(name, match.state_at(len(match.entries) * tenth // 10))
            for pair in list(zip(shown, final, strict=True))[: players if has_rivals(name, players) else 1]:
                bands[min(BANDS - 1, int(pair[0] * BANDS))].append(pair)
                if tenth == 5:
                    middles.setdefault((players, match.options.get("epidemics")), []).append(pair)
    cells = (f"{100 * fmean(c for c, _ in band):.0f} → {fmean(w for _, w in band):.0%} ({len(band)})" for band in bands)
    print(f"| {name} | {' | '.join(cells)} | {brier(middles)} |")


def brier(by_table):
    """The constant is the best that there is: the rate of wins in these very games, at each kind of table."""
    rates = {table: fmean(won for _, won in pairs) for table, pairs in by_table.items()}
    constant = fmean((rates[table] - won) ** 2 for table, pairs in by_table.items() for _, won in pairs)
    score = fmean((chance - won) ** 2 for pairs in by_table.values() for chance, won in pairs)
    return f"{score:.3f}, {1 - score / constant:.0%} below"


def cost_of(match, verdict):
    """The share of games that the engine's best line wins beyond the played one, on fresh cards."""
    position, played = match.state_at(verdict.at), resolved(match, verdict.at, verdict.played)
    if not can_study(match.game.id, position):
        return 0
    trial = Trial(Question.at(match.game.id, position, verdict.at))
    best = resolved(match, verdict.at, verdict.better) or trial.ranked()[0].moves
    if comes_to_the_same(position, best, played):
        return 0

    def edge(worlds):
        ours, theirs = trial.wins_of([best, played], worlds)
        return (ours - theirs) / len(worlds)

    return edge(range(PLAYOUTS)) if verdict.mistake or edge(range(PLAYOUTS, PLAYOUTS + GLANCE)) >= SUSPECT else 0


def judge(name, number, path):
    if not path.exists():
        analysis = Analysis(match := normal_game(name, number))
        start = process_time()
        for turn in analysis.waiting():
            analysis.add(turn, study(analysis.turn(turn)))
        seconds = process_time() - start
        turns = [(verdict.grade, verdict.loss, cost_of(match, verdict)) for verdict in analysis.verdicts]
        path.write_text(json.dumps([seconds, [analysis.tally(seat).other for seat in range(len(match.seats))], turns]))
    return json.loads(path.read_text())


def verdicts(name, games, folder):
    Path(folder).mkdir(parents=True, exist_ok=True)
    judged = [judge(name, number, Path(folder, f"verdicts-{name}-{number}.json")) for number in range(games)]
    turns = [turn for _, _, each in judged for turn in each]

    def borne_out(*grades):
        costs = [cost for grade, _, cost in turns if grade in grades]
        return f"{sum(cost > 0 for cost in costs)} of {len(costs)}"

    costly = [grade in (*SERIOUS, "inaccuracy") for grade, _, cost in turns if cost >= COSTLY]
    unexplained = median(abs(other) for _, others, _ in judged for other in others)
    print(
        f"| {name} | {games} | {len(turns)} | {borne_out(*SERIOUS)} | {borne_out('inaccuracy')} "
        f"| {sum(costly)} of {len(costly)} | {100 * unexplained:.0f} | {fmean(each[0] for each in judged):.0f} s |"
    )


if __name__ == "__main__":
    {"chances": chances, "verdicts": verdicts}[sys.argv[1]](sys.argv[2], int(sys.argv[3]), *sys.argv[4:])
