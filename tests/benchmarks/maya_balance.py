"""How MAYA's own rulings play out between normal bots: `python -m tests.benchmarks.maya_balance [GAMES] [--plain]`.

`--plain` switches the rulings off: no head start, outposts or last round, and nothing for open cities.
"""

import sys
from collections import Counter
from random import Random
from time import process_time

from msgspec.structs import replace

import boardgames_qt as bg

GAME = bg.GAMES["maya"]


def play(pack, bots, seed):
    """A finished game, and how often each verb was played. An expansion that founds a temple is an `outpost`."""
    s, rng, verbs = GAME.start(len(bots), pack=pack), Random(seed), Counter()
    while (seat := s.actor) is not None:
        moves, cities = s.moves(), len(s.cities)
        move = (
            rng.choices(moves, s.weights())[0] if seat is bg.CHANCE else bots[seat](s.seen_by(seat), seat, moves, rng)
        )
        s.apply(move)
        verbs[move.verb] += 1
        verbs["outpost"] += move.verb in ("spend", "top") and len(s.cities) > cities
    return s, verbs


def report(pack, players, games):
    wins, total, start = [0.0] * players, Counter(), process_time()
    for seed in range(games):
        s, verbs = play(pack, [GAME.engine.bots["normal"]] * players, seed)
        for seat in s.outcome.winners:
            wins[(seat - s.first) % players] += 1 / len(s.outcome.winners)
        total.update(verbs, turns=s.turns, rested=bool(verbs["rest"]), outposted=bool(verbs["outpost"]))
        total.update(planting=sum(s.planting_points), cities=sum(s.city_points) + sum(s.open_city_points))
    turns, seats = total["turns"], games * players
    print(f"{players} players, {games} games, {(process_time() - start) / games:.3f} s each")
    print("  wins by turn order:", ", ".join(f"{won / games:.1%}" for won in wins))
    print(f"  turns each {turns / seats:.1f}: plant {total['plant'] / turns:.0%}, expand {total['expand'] / turns:.0%}")
    print(f"  points each: planting {total['planting'] / seats:.0f}, cities {total['cities'] / seats:.0f}")
    print(f"  tile given up: {total['rested'] / games:.1%} of games, {total['rest'] / turns:.2%} of turns")
    print(f"  outpost: {total['outposted'] / games:.1%} of games, {total['outpost'] / turns:.2%} of turns")


if __name__ == "__main__":
    pack = GAME.shipped_pack()
    if "--plain" in sys.argv:
        off = {"outposts": False, "finish_round": False, "open_city_percent": 0}
        pack = replace(pack, rulings=replace(pack.rulings, head_start=((0,) * 2, (0,) * 3, (0,) * 4), **off))
    for players in GAME.players:
        report(pack, players, next((int(word) for word in sys.argv[1:] if word.isdigit()), 1000))
