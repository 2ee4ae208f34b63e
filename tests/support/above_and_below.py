"""Positions of Above and Below, built in a line or two."""

from random import Random

import msgspec

import boardgames_qt as bg
from boardgames_qt.core.piles import Pile
from boardgames_qt.games.above_and_below.book import Encounter
from boardgames_qt.games.above_and_below.building import erect
from tests.support.positions import legal, notations

GAME = bg.GAMES["above_and_below"]
PACK = GAME.shipped_pack()


def page(name, *choices, **more):
    """An encounter whose choices are each a dict from threshold to reward, with any other fields beside them."""
    written = [
        {
            "id": f"{name}_{number}",
            "name": f"Choice {number}",
            "tiers": [{"needs": needs, "gives": gives} for needs, gives in choice.items() if isinstance(needs, int)],
            **{field: value for field, value in choice.items() if isinstance(field, str)},
        }
        for number, choice in enumerate(choices, 1)
    ]
    return msgspec.convert({"id": name, "name": name, "setting": "den", "choices": written, **more}, Encounter)


SAMPLE = page("rats", {3: {"coins": 1}, 4: {"items": ["mushroom"]}}, {7: {"coins": 5, "items": ["ore"]}})


def with_book(*encounters):
    return msgspec.structs.replace(PACK, book=msgspec.structs.replace(PACK.book, items=encounters))


def position(players=2, *, book=(SAMPLE,), built=(), offer=(), track=(), rules=0, options=None, **seat_zero):
    """The first turn, with seat 0's fields changed, `built` in its village and `offer` first in their rows."""
    s = GAME.start(players, options, pack=with_book(*book) if book else PACK, rules=rules)
    deal(s)
    for name in (*built, *offer):
        kind = s.pack.kind[name]
        row = [card for card in s.rows[kind] if card != name]
        s.rows[kind] = tuple([name, *row] if name in offer else [*row, ""])[: len(s.rows[kind])]
        s.decks[kind] = Pile.of(kind, [card for card in s.decks[kind].unseen() if card != name])
    for name in built:
        erect(s, 0, name)
    s.caves[0] = s.amenities[0].outposts
    s.track[0] = tuple(dict(track).items())
    for field, value in seat_zero.items():
        getattr(s, field)[0] = tuple(value.split()) if isinstance(value, str) and field != "on_sale" else value
    s.recruits = tuple("" if name in s.villagers(0) else name for name in s.recruits)
    s.newcomers = Pile.of("villagers", [name for name in s.newcomers.unseen() if name not in s.villagers(0)])
    s.specials = tuple(name for name in s.specials if name not in s.villagers(0))
    s.settle()
    return s


def deal(s):
    """Draw the first card in order for as long as cards are being drawn."""
    while s.actor is bg.CHANCE and s.moves()[0].verb in ("deal", "arrive"):
        s.apply(s.moves()[0])


def play(s, *moves):
    """The rows are refilled after each move."""
    for move in notations(*moves):
        s.apply(move)
        deal(s)
    return s


def explore(s, party="bram finn", then=""):
    """Send the party to the first encounter of the book."""
    play(s, ", ".join(f"explore {name}" for name in party.split()) + ", done")
    s.apply(s.moves()[0])
    return play(s, then) if then else s


def all_pass(s):
    while not all(s.passed) and "pass" in legal(s):
        number = s.round
        play(s, "pass")
        if s.round != number:
            break
    return s


def next_round(s):
    number = s.round
    all_pass(s)
    while s.round == number:
        play(s, "done")
    return s


def finish(s):
    s.round = s.pack.figures.rounds
    all_pass(s)
    while s.actor is not None:
        s.apply(s.moves()[0])
    return s.result()


def bot_game(levels, seed, pack=None):
    """Yields each position of a game between bots, the last included."""
    s, rng = GAME.start(len(levels), pack=pack), Random(seed)
    while (actor := s.actor) is not None:
        yield s
        moves = s.moves()
        if actor is bg.CHANCE:
            s.apply(rng.choices(moves, s.weights())[0])
        elif levels[actor] == "random":
            s.apply(rng.choice(moves))
        else:
            s.apply(GAME.engine.bots[levels[actor]](s.seen_by(actor), actor, moves, rng))
    yield s
