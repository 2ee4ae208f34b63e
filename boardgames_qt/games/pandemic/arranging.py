"""A position that is being set up: the rules wait while corrections build it, and go on once it could be real."""

from collections.abc import Mapping

from boardgames_qt.core.dealer import Dealer
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move, Verb
from boardgames_qt.core.piles import Layer, Pile
from boardgames_qt.core.steps import Chance
from boardgames_qt.games.pandemic.pack import EPIDEMIC
from boardgames_qt.games.pandemic.setup import set_up
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.turn import CARDS_A_TURN, steps_of_turn


class Arrange(Chance[Pandemic], frozen=True):
    """Meanwhile the player deck is one heap of the cards that are nowhere else, with no epidemics in it.

    `!begin` ends it. Its only move is for a dealer who is asked to play on from an unfinished position.
    """

    topic = "setup"
    verb = Verb("start")
    left: int | None = None
    """The player cards left, if that has been said."""

    def outcomes(self, s: Pandemic) -> Mapping[str, int]:
        return {"afresh": 1}

    def deal(self, s: Pandemic, dealer: Dealer) -> str:
        return "afresh"

    def play(self, s: Pandemic, move: Move) -> None:
        fresh = set_up(s.players, {"epidemics": s.difficulty, "roles": s.roles}, s.pack)
        for field in (field for field in s.__struct_fields__ if field != "rules"):
            setattr(s, field, getattr(fresh, field))


def arrange(s: Pandemic) -> Message:
    """From an empty board, or in the middle of a turn's actions."""
    left = s.deck.size if s.turns else None
    for seat in range(s.players):
        s.roles[seat] = s.roles[seat] or next(role for role in s.pack.role if role not in s.roles)
    s.actions = s.actions or s.pack.figures.actions
    s.agenda[:] = [Arrange(left)]
    heap(s)
    return msg("Set up a position")


def heap(s: Pandemic) -> None:
    s.deck = s.deck.reshuffled(card for card in s.deck.unseen() if card != EPIDEMIC)


def first_layers(s: Pandemic) -> tuple[Layer, ...]:
    """The player deck as a game at this table begins with it."""
    dealt = s.players * s.pack.figures.starting_hands[s.players - 2]
    return Pile.of(s.deck.name, [*s.pack.city, *s.pack.event][dealt:]).seeded(EPIDEMIC, s.difficulty).layers


def full_deck(s: Pandemic) -> int:
    return sum(layer.size for layer in first_layers(s))


def _unplaced(s: Pandemic) -> int:
    return s.deck.size + s.difficulty - s.epidemics


def cards_left(s: Pandemic) -> int:
    """Unless it has been said, all that are not in a hand or discarded."""
    assert isinstance(s.step, Arrange)
    return min(full_deck(s), _unplaced(s)) if s.step.left is None else s.step.left


def unaccounted(s: Pandemic) -> int:
    """How many player cards have left the deck without anyone saying which."""
    return _unplaced(s) - cards_left(s)


def turn_number(s: Pandemic) -> int:
    return (full_deck(s) - cards_left(s)) // CARDS_A_TURN + 1


def _rest(s: Pandemic) -> tuple[list[Layer], int]:
    """The layers that are not used up, and how many cards have come off the first of them."""
    layers, drawn = list(first_layers(s)), full_deck(s) - cards_left(s)
    while layers and drawn >= layers[0].size:
        drawn -= layers.pop(0).size
    return layers, drawn


def objection(s: Pandemic) -> Message | None:
    """Why no game could come to this position."""
    figures = s.pack.figures
    for seat, city in enumerate(s.pawns):
        if len(s.hands[seat]) > figures.hand_limit:
            return msg("{seat} holds more than {limit} cards.", seat=seat, limit=figures.hand_limit)
        if s.can(seat, "treat_all") and any((city, colour) in s.cubes for colour in s.cured):
            return msg("The {role} would have cleared the cured cubes in {city}.", role=s.roles[seat], city=city)
    return _of_the_deck(s)


def _of_the_deck(s: Pandemic) -> Message | None:
    left, (layers, taken) = cards_left(s), _rest(s)
    if unaccounted(s) < 0:
        return msg(
            "The hands, discards and epidemics leave only {most} player cards for the deck, not {count}.",
            most=_unplaced(s),
            count=left,
        )
    if (full_deck(s) - left) % CARDS_A_TURN:
        return msg(
            "The player deck begins with {full} cards and loses two a turn, so it cannot have {count} left.",
            full=full_deck(s),
            count=left,
        )
    fewest = s.difficulty - len(layers)
    most = fewest + bool(taken)
    if not fewest <= s.epidemics <= most:
        allowed = fewest if fewest == most else msg("{one} or {other}", one=fewest, other=most)
        return msg(
            "With {count} player cards left, the epidemics drawn must be {allowed}, not {epidemics}.",
            count=left,
            allowed=allowed,
            epidemics=s.epidemics,
        )
    return None


def begin(s: Pandemic) -> Message | None:
    """The deck's layers, the turn's number and what is eradicated follow from the rest."""
    if objection(s):
        return None
    (layers, taken), number = _rest(s), turn_number(s)
    if taken:
        cards = () if s.epidemics > s.difficulty - len(layers) else (EPIDEMIC,)
        layers[0] = Layer(cards, layers[0].size - taken - len(cards), layers[0].shuffle)
    s.deck = Pile(s.deck.name, tuple(layers), s.deck.pool, s.deck.shuffles)
    s.eradicated = tuple(colour for colour in s.cured if all(kind != colour for _, kind in s.cubes))
    s.turns, s.first = number, (s.active - number + 1) % s.players
    s.agenda[:] = steps_of_turn(s.active, s.players)[::-1]
    return msg("Begin at turn {number}, which is {seat}'s", number=number, seat=s.active)
