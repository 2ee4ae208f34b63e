"""How Space Park's badges fare between `normal` bots: `python -m tests.benchmarks.space_park_balance [GAMES]`.

GAMES are played at each player count, and a quarter as many alone. A badge is "offered" each time it is among the
choices at the Station, and its "edge" is how much more often than par the seat that was dealt it went on to win, give
or take the half-width of a 95% interval.
"""

import sys
from collections import Counter
from random import Random
from time import process_time

import boardgames_qt as bg

GAME = bg.GAMES["space_park"]


def play(players, rng, tally):
    state, bot, dealt = GAME.start(players=players), GAME.engine.bots["normal"], []
    while (seat := state.actor) is not None:
        moves = state.moves()
        if seat is bg.CHANCE:
            move = rng.choices(moves, state.weights())[0]
            dealt += [move[1]] * (move.verb == "deal")
        else:
            move = bot(state.seen_by(seat), seat, moves, rng)
            if move.verb in ("keep", "swap"):
                tally.update(("offered", badge) for badge in (state.drawn, *state.display))
                tally["chosen", state.drawn if move.verb == "keep" else move[1]] += 1
        state.apply(move)
    for seat, badge in enumerate(dealt if players > 1 else ()):
        tally["dealt", badge] += 1
        edge = (seat in state.result().winners) - 1 / players
        tally["edge", badge] += edge
        tally["squared", badge] += edge**2
        tally.update(("held", held) for held in (*state.hands[seat], *(done.id for done in state.completed[seat])))
        tally.update(("completed", done.id) for done in state.completed[seat])
    return state


def main(most):
    tally = Counter()
    for players in GAME.players:
        games, start = most if players > 1 else max(1, most // 4), process_time()
        ends = [play(players, Random(seed), tally) for seed in range(games)]
        seconds = (process_time() - start) / games
        wins = Counter((seat - s.first) % players for s in ends for seat in s.result().winners)
        from_badges = 1 - sum(sum(s.fused) for s in ends) / sum(sum(s.points) for s in ends)
        print(
            f"{players} players: {sum(s.round for s in ends) / games:.1f} rounds, {from_badges:.0%} of XP from badges,",
            f"{seconds:.3f} s a game, wins by turn order",
            " ".join(f"{wins[place] / games:.1%}" for place in range(players)),
        )
    print(f"{'badge':16}{'chosen':>8}{'completed':>11}{'edge':>8}")
    for badge in GAME.shipped_pack().badge:
        chosen, completed, edge, squared = (
            tally[part, badge] / max(1, tally[whole, badge])
            for part, whole in (("chosen", "offered"), ("completed", "held"), ("edge", "dealt"), ("squared", "dealt"))
        )
        margin = 1.96 * (max(0, squared - edge**2) / max(1, tally["dealt", badge])) ** 0.5
        print(f"{badge:16}{chosen:8.0%}{completed:11.0%}{edge:+8.1%} ±{margin:.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3500)
