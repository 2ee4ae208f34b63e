"""The wishes that can stand, and for how long. The first word of each is the turn that it was made in."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.talk import Talk, Wish
from boardgames_qt.games.pandemic.advice.merits.cures import CLOSE, lacks
from boardgames_qt.games.pandemic.state import Pandemic

# From a person to a bot, each about a card, a city or a colour
KEEP, MEET, TREAT, COLLECT = "keep", "meet", "treat", "collect"
WITHDRAW = "withdraw"
"""It never stands. Its words are the verb and the words of the request that it takes back."""

# A bot's own
LINE = "line"
"""The turn that it has announced: a digest of the position that it ends in, then its moves."""
ROUTE = "route"
"""Its pawn's city after each action of that line."""
EXCUSE = "excuse"
"""About something that it has already said sorry for this turn."""
WAIT = "wait"
"""About the city in which it waits for the seat `to`, so that a card can change hands."""

ROUNDS = {KEEP: 4, MEET: 3, TREAT: 3, COLLECT: 6}
"""After so many, a request is stale."""
ERRANDS = (MEET, TREAT)
"""A bot has one of these at a time."""


def wish_for(s: Pandemic, seat: int, to: int, verb: str, *words: str) -> Wish:
    return Wish(seat, to, verb, (str(s.turns), *words))


def subject(wish: Wish) -> str:
    return wish.words[1]


def age(s: Pandemic, wish: Wish) -> int:
    """In turns."""
    return s.turns - int(wish.words[0])


def cubes_in(s: Pandemic, city: str) -> int:
    return sum(s.cubes.get((city, colour), 0) for colour in s.pack.colours)


def holds(s: Pandemic, seat: int, card: str) -> bool:
    return card in s.hands[seat] or (seat, card) in s.stored


def is_stale(s: Pandemic, wish: Wish) -> bool:
    if wish.verb == COLLECT and lacks(s, wish.seat, subject(wish)) <= CLOSE:
        return False
    return wish.verb in ROUNDS and age(s, wish) > ROUNDS[wish.verb] * s.players


def has_point(s: Pandemic, wish: Wish) -> bool:
    """False once the position shows that it has been met, or never can be."""
    about = subject(wish)
    if wish.verb == KEEP:
        return holds(s, wish.to, about) and s.pack.colour.get(about) not in s.cured
    if wish.verb == MEET:
        # A bot that comes first, or second, stays until the person has had the chance to act.
        together = s.pawns[wish.seat] == s.pawns[wish.to] == about
        return not (together and s.active == wish.seat and age(s, wish))
    if wish.verb == TREAT:
        return cubes_in(s, about) > 0
    if wish.verb == COLLECT:
        return about not in s.cured and lacks(s, wish.seat, about) > 0
    if wish.verb == WAIT:
        in_place = s.pawns[wish.seat] == about or not age(s, wish)
        return in_place and age(s, wish) < s.players
    return not age(s, wish)


def standing(s: Pandemic, talk: Talk) -> tuple[Wish, ...]:
    return tuple(wish for wish in talk.wishes if not s.outcome and has_point(s, wish) and not is_stale(s, wish))


def stops_ahead(s: Pandemic, route: Wish) -> tuple[str, ...]:
    """Where the pawn will be after each action that it has yet to take."""
    return route.words[1:][-s.actions :] if s.actions else ()


def name(s: Pandemic, seat: int, talk: Talk) -> Message:
    """What a bot calls a team-mate."""
    alone = len(talk.bots) == s.players - 1
    return msg("you") if alone and seat not in talk.bots else msg("{seat}", seat=seat)
