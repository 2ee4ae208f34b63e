"""Pandemic positions in a few lines. Cities not mentioned are empty."""

import boardgames_qt as bg
from boardgames_qt.core.piles import Pile
from boardgames_qt.games.pandemic.turn import Turn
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
