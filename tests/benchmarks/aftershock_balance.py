"""How AfterShock's stand-in pack plays between `normal` bots: `python -m tests.benchmarks.aftershock_balance [GAMES]`.

For each player count: wins by turn order, how often each space scores, how often each kind of card is paid for, and
how often each move is made.
"""

import sys
from collections import Counter
from random import Random
from time import process_time

import boardgames_qt as bg
from boardgames_qt.games.aftershock.advice.bot import normal
from tests.support.playing import random_move

GAME = bg.GAMES["aftershock"]


def play(players, rng, tally):
    s = GAME.start(players)
    while (seat := s.actor) is not None:
        if seat is bg.CHANCE:
            move = random_move(s, rng)
        else:
            move = normal(s.seen_by(seat), seat, s.step.open_to(s, s.moves(), [seat]), rng)
        tally["move", move.verb] += 1
        if move.verb in ("deal", "keep", "buy"):
            card = s.pack.card[move[2] if move.verb == "buy" else move[1]]
            tally["dealt" if move.verb == "deal" else "paid", card.area or card.id] += 1
        if s.phase == "mark":
            marks = Counter(space for placed in s.marks for space in placed) + Counter([move[1]])
        was_marking = s.phase == "mark"
        s.apply(move)
        if was_marking and s.phase != "mark":
            tally.update(("scored", space) for space in marks if marks[space] >= s.pack.threshold[space])
    tally["dealt", s.pack.starting_card] += players
    tally["won", (s.outcome.winners[0] - s.first) % players] += 1
    tally["points"] += sum(s.outcome.scores)
    tally["kept"] += sum(s.honoured)
    tally["broken"] += sum(s.broken)


def report(players, games):
    tally, rng, start = Counter(), Random(players), process_time()
    for _ in range(games):
        play(players, rng, tally)
    bay = GAME.shipped_pack().bays[players]

    def kinds(group):
        return sorted(key[1] for key in tally if key[0] == group)

    print(f"{players} players, {games} games, {(process_time() - start) / games:.3f} s of CPU each")
    print("  wins by turn order:", *(f"{tally['won', place] / games:.1%}" for place in range(players)))
    print(f"  mean score: {tally['points'] / games / players:.0f}")
    print(f"  pledges kept: {tally['kept'] / (tally['kept'] + tally['broken']):.0%}")
    print("  rounds scored:", *(f"{space} {tally['scored', space] / games / bay.rounds:.0%}" for space in bay.spaces))
    print("  cards paid for:", *(f"{kind} {tally['paid', kind] / tally['dealt', kind]:.0%}" for kind in kinds("dealt")))
    print("  moves a game:", *(f"{verb} {tally['move', verb] / games:.1f}" for verb in kinds("move")))


if __name__ == "__main__":
    for count in GAME.players:
        report(count, int(sys.argv[1]) if sys.argv[1:] else 1000)
