"""Above and Below's balance: `python -m tests.benchmarks.above_and_below [GAMES]`.

It prints the book's statistics by threshold, and for each player count what happens in games between normal bots.
"""

import sys
from statistics import mean, median
from time import process_time

from boardgames_qt.games.above_and_below.book import FAILED
from tests.support.above_and_below import PACK, bot_game

KINDS = (("fruit", "fish", "mushroom"), ("pot", "rope", "paper"), ("ore", "amethyst"), ("potion",))


def book():
    easy = sum(min(choice.thresholds[0] for choice in each.choices) <= 3 for each in PACK.book.items)
    print(f"{len(PACK.book.items)} encounters, {len(PACK.openings)} openings, {easy} with a threshold of 3 or less")
    print("threshold, tiers, has coins, median coins, food, crafts, minerals, potion, reputation up, down")
    for needs, pool in PACK.prizes.pools.items():
        if needs not in (FAILED, 0):
            goods = [mean(any(item in kind for item in r.items + r.either) for r in pool) for kind in KINDS]
            shares = [*goods, mean(r.reputation > 0 for r in pool), mean(r.reputation < 0 for r in pool)]
            coins = [r.coins for r in pool if r.coins]
            cells = [needs, len(pool), f"{len(coins) / len(pool):.0%}", median(coins), *(f"{x:.0%}" for x in shares)]
            print(*cells, sep=" | ")


def games(players, count):
    start = process_time()
    ends = [list(bot_game(["normal"] * players, seed))[-1] for seed in range(count)]
    seconds = (process_time() - start) / count
    seats = range(players)
    wins = [mean((seat in s.outcome.winners) / len(s.outcome.winners) for s in ends) for seat in seats]
    measures = {
        "points": lambda s: mean(s.outcome.scores),
        "encounters": lambda s: len(s.earned) / players,
        "buildings": lambda s: mean(map(len, s.buildings)),
        "slots": lambda s: mean(map(len, s.track)),
    }
    figures = ", ".join(f"{name} {mean(map(measure, ends)):.1f}" for name, measure in measures.items())
    print(f"{players} players: wins by turn order", *(f"{share:.1%}" for share in wins), figures, f"{seconds:.3f} s")


if __name__ == "__main__":
    book()
    for players in (2, 3, 4):
        games(players, int(sys.argv[1]) if sys.argv[1:] else 1000)
