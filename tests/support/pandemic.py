"""Pandemic positions in a few lines. Cities not mentioned are empty."""

from functools import cache

import boardgames_qt as bg
from boardgames_qt.core.piles import Pile
from boardgames_qt.games.pandemic.turn import Turn
from tests.support.packs import edited_pack
from tests.support.positions import legal, play

GAME = bg.GAMES["pandemic"]


def position(roles="scientist researcher", at="", hands=(), cubes=None, top="", infected="", supply=None, **fields):
    """Seat 0's turn, about to take its first action.

    `cubes` maps "city" or "city colour" to a count. `top` is stacked on the infection deck. Other fields are as given.
    """
    roles = roles.split()
    s = GAME.start(len(roles), {"roles": roles})
    pack = s.pack
    s.pawns = (at.split() + s.pawns)[: s.players]
    s.hands = [tuple(sorted(hand.split())) for hand in [*hands, "", "", "", ""][: s.players]]
    for place, count in (cubes or {}).items():
        city, _, colour = place.partition(" ")
        s.cubes[city, colour or pack.colour[city]] = count
        s.supply[colour or pack.colour[city]] -= count
    s.supply.update(supply or {})
    s.infected = tuple(infected.split())
    s.infections = Pile.of("infection deck", set(pack.city) - {*top.split(), *s.infected}).stacked(top.split())
    held = {card for hand in s.hands for card in hand} | set(fields.get("discards", ()))
    s.deck = Pile.of("player deck", {*pack.city, *pack.event} - held).seeded("epidemic", 4)
    for name, value in fields.items():
        setattr(s, name, value)
    s.agenda[:] = [Turn(0)]
    s.settle()
    return s


def decline(s):
    """Pass until chance is next."""
    while s.actor is not bg.CHANCE and "pass" in legal(s):
        s.apply("pass")
    return s


def draw(s, cards="osaka taipei"):
    """End the actions, and draw these two cards. Two epidemics are first put where they can come."""
    if cards == "epidemic epidemic":
        s.deck = s.deck.stacked(cards.split())
    decline(s)
    return play(s, ",".join(f"draw {card}" for card in cards.split()))


def flip(s, city):
    """Go on to the next infection card, and turn this one up."""
    if s.actions:
        draw(s)
    return play(decline(s), f"infect {city}")


def epidemic(s, city):
    return play(draw(s, "epidemic taipei"), f"epicentre {city}")


def on_board(s, colour):
    return {city: count for (city, kind), count in s.cubes.items() if kind == colour}


def loss(s):
    result = s.result()
    assert (s.actor, result.winners, set(result.scores)) == (None, (), {0})
    return str(result.reason)


CALM = {"top": "osaka seoul delhi tehran"}


def calm(**details):
    """A position whose next cards are harmless."""
    s = position(**{**CALM, **details})
    cards = ["sydney", "manila", "riyadh", "moscow"]
    for card in cards:
        s.deck = s.deck.take(card)
    s.deck = s.deck.stacked(cards)
    return s


def dealt(rng, players, epidemics, pack=None):
    """A game that has just been set up."""
    s = GAME.start(players, {"epidemics": epidemics}, pack=pack)
    while s.actor is bg.CHANCE and not s.turns:
        s.apply(rng.choices(s.moves(), s.weights())[0])
    return s


def eventful_move(s, rng):
    """A random move that makes the most of the rare kinds."""
    moves = s.moves()
    if s.actor is bg.CHANCE:
        return rng.choices(moves, s.weights())[0]
    keenness = {"cure": 50, "treat": 6, "build": 4, "share": 2, "store": 6, "event": 0.3, "pass": 0.3, "direct": 0.1}
    verbs = sorted({move.verb for move in moves})
    homeward = [m for m in moves if m.verb == "drive" and m[2] in (*s.stations, *s.hands[s.active])]
    if homeward and rng.random() < 0.25:
        return rng.choice(homeward)
    (verb,) = rng.choices(verbs, [keenness.get(verb, 1) for verb in verbs])
    return rng.choice([move for move in moves if move.verb == verb])


def _roomy(data):
    """Cures come easily and stations run out, so that random play meets both."""
    data["figures"].update(cure_cards=3, hand_limit=5, stations=2, outbreak_limit=12)
    for disease in data["diseases"]["items"]:
        disease["cubes"] = 60


def _redrawn(data, count, colours):
    """Another map: a ring of cities with a few roads across it."""
    names, diseases = [f"c{number}" for number in range(count)], data["diseases"]["items"][:colours]
    data["diseases"]["items"], data["figures"]["start"] = diseases, "c0"
    data["cities"]["items"] = [
        {"id": name, "name": name, "colour": diseases[at * colours // count]["id"], "population": at}
        for at, name in enumerate(names)
    ]
    roads = [(at, at + step) for at in range(count) for step in (1, 3, count // 3)[: 3 if at % 4 == 0 else 2]]
    data["connections"]["items"] = [[names[one], names[other % count]] for one, other in roads]
    data["positions"]["items"] = [
        {"city": name, "x": 100 + at % 10 * 100, "y": 60 + at // 10 * 55} for at, name in enumerate(names)
    ]


def _largest(data):
    _redrawn(data, 100, 4)
    data["figures"].update(actions=6, hand_limit=9, cure_cards=9, stations=12, outbreak_limit=12, forecast_cards=8)
    for table, count in (("events", 12), ("roles", 20)):
        items = data[table]["items"]
        data[table]["items"] = [items[at % len(items)] | {"id": f"{table}{at}"} for at in range(count)]


def _smallest(data):
    _redrawn(data, 12, 1)
    data["figures"].update(actions=1, hand_limit=2, cure_cards=2, stations=1, starting_hands=[1, 1, 1])
    data["figures"].update(first_infections=[], infection_rates=[12] * 7)
    data["diseases"]["items"][0]["cubes"] = 99


ODD_PACKS = {
    "roomy": _roomy,
    "redrawn": lambda data: _redrawn(data, 39, 3),
    "largest": _largest,
    "smallest": _smallest,
    "eventless": lambda data: data["events"].update(items=[]),
}


@cache
def odd_pack(name):
    return edited_pack(GAME, ODD_PACKS[name])
