"""Pairs of games that differ only in a secret.

What is secret from whom is written here from the rules, and owes nothing to the code that hides it.
"""

from collections import defaultdict
from functools import cache
from itertools import takewhile

from msgspec.structs import replace

import boardgames_qt as bg
from boardgames_qt.core.match import Match, Seat
from tests.support.outlive import approach, shelter
from tests.support.playing import random_match

SECRET_VERBS = {
    "pandemic": (),
    "aftershock": ("deal", "keep", "plan", "mark"),
    "outlive": ("deal", "see"),
    "above_and_below": (),
    "space_park": ("deal", "draw"),
    "maya": ("draw", "spend"),
}
"""Only the seat that makes such a move, or is dealt it, may know which it was."""


def replayed(match, moves, **changes):
    details = {"pack": match.pack, "seed": match.seed} | changes
    twin = Match(match.game, match.seats, match.options, **details)
    for move in moves:
        twin.play(move)
    return twin


def with_another_move(match, index):
    """A pair for each later position, as long as only other secrets follow and no new phase brings this one out."""
    before, move = match.state_at(index), match.entries[index].move
    other = next((each for each in before.moves() if each.verb == move.verb and each != move), None)
    one, two = (match.fork(index, match.seats, match.seed) for _ in range(2))
    for count, entry in enumerate(match.entries[index : index + 8] if other else ()):
        quiet = entry.move.verb in (move.verb, "done") and (not count or entry.move in two.state.moves())
        if not quiet or getattr(entry.after, "phase", "") != getattr(before, "phase", "") or entry.after.outcome:
            return
        one.play(entry.move)
        two.play(entry.move if count else other)
        yield tuple(each.fork(len(each.entries), each.seats, each.seed) for each in (one, two))


def with_another_book(match):
    """All know what kinds of reward each threshold has, but not which line holds which."""
    book, rewards = match.pack.book, defaultdict(list)
    for tier in (tier for encounter in book.items for choice in encounter.choices for tier in choice.tiers):
        rewards[tier.needs].append(tier.gives)

    def reversed_in(choice):
        return replace(choice, tiers=tuple(replace(tier, gives=rewards[tier.needs].pop()) for tier in choice.tiers))

    book = replace(book, items=tuple(replace(e, choices=tuple(map(reversed_in, e.choices))) for e in book.items))
    moves = list(takewhile(lambda move: move.verb != "choose", (entry.move for entry in match.entries)))
    return replayed(match, moves), replayed(match, moves, pack=replace(match.pack, book=book))


def with_a_lookout():
    """Random play seldom builds one."""
    match = Match(bg.GAMES["outlive"], [Seat("")] * 2)
    match._start = approach(shelter("lookout"), "west", 5)
    match.play("peek west")
    while match.state.actor is bg.CHANCE:
        match.play(match.dealt())
    return match


@cache
def twins(game):
    """Each is what differs, the two matches, and the seat that may tell them apart."""
    matches = [random_match(game, max(3, bg.GAMES[game].players[0]), seed) for seed in range(2)]
    matches += [with_a_lookout()] if game == "outlive" else []
    moves = [entry.move for entry in matches[0].entries[:40]]
    found = [("the order of the cards", replayed(matches[0], moves), replayed(matches[0], moves, seed=99), None)]
    if bg.GAMES[game].sealed:
        found.append(("the book", *with_another_book(matches[0]), None))
    for verb in SECRET_VERBS[game]:
        places = [(match, at) for match in matches for at, e in enumerate(match.entries) if e.move.verb == verb]
        for match, index in places[:: max(1, len(places) // 4)]:
            before, pairs = match.state_at(index), list(with_another_move(match, index))
            found += [(verb, *pair, getattr(before.step, "seat", before.active)) for pair in pairs[:1] + pairs[1:][-1:]]
    return found
