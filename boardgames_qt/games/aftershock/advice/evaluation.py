"""What a position, and each thing that can be added to it, is worth to a seat in final points."""

from functools import lru_cache
from math import exp

from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.aftershock.notation import BRIDGE, MEEPLE, MOST_BRIDGES, TREMORS
from boardgames_qt.games.aftershock.rounds import MONEY_A_POINT
from boardgames_qt.games.aftershock.scoring import would_pay
from boardgames_qt.games.aftershock.state import NOBODY, AfterShock

SCORING_CHANCE = 0.7
"""How often a space that is worth marking gets enough markers."""
FADE = 0.6
"""How much of a lead is left a round later."""
COIN = 0.6
"""The points that $1M is worth while it can still be spent."""
INFLUENCE_WORTH = 2.2
TREMOR_WORTH = (2.0, 2.8, 3.5)
BLUR = {"deal": 1.0, "keep": 1.0, "market": 0.9, "populate": 0.6, "plan": 0.5, "build": 0.4, "shake": 0.3}
"""How many meeples a rival may yet gain or lose in an area before it scores."""


@lru_cache(maxsize=65536)
def likely_award(mine: int, rivals: tuple[int, ...], awards: tuple[int, ...], blur: float) -> float:
    """The award to expect when each rival's standing is uncertain by about `blur`."""
    if mine <= 0:
        return 0.0
    places = [1.0, 0.0, 0.0]
    for theirs in rivals:
        ahead = 1 / (1 + exp(max(-30, min(30, (mine - theirs - blur / 2) / blur))))
        first, second, third = places
        places = [first * (1 - ahead), second * (1 - ahead) + first * ahead, third * (1 - ahead) + second * ahead]
    return sum(chance * award for chance, award in zip(places, awards, strict=False))


def hold(s: AfterShock, space: str, seat: int, standings: tuple[int, ...], extra: int = 0) -> float:
    """What a seat can expect from one scoring of a space, with `extra` more there."""
    rivals = tuple(sorted(standings[:seat] + standings[seat + 1 :]))
    blur = BLUR.get(s.phase, 1.0) * (2 if space == MOST_BRIDGES else 1)
    chance = 1.0 if s.pack.threshold[space] == 1 else SCORING_CHANCE
    return chance * likely_award(standings[seat] + extra, rivals, s.pack.awards[space], blur)


def horizon(s: AfterShock) -> float:
    """The scorings still to come, the later ones counting for less."""
    return sum(FADE**later for later in range(s.bay.rounds - s.round + 1))


def gain(s: AfterShock, space: str, seat: int, standings: tuple[int, ...], extra: int) -> float:
    """What `extra` more on a space are worth for the rest of the game."""
    return horizon(s) * (hold(s, space, seat, standings, extra) - hold(s, space, seat, standings))


def foreseen(s: AfterShock, seat: int) -> dict[str, tuple[int, ...]]:
    """The standings on every space once the cards and plans that can be seen have been played."""
    standings = {space: list(s.standings(space)) for space in s.bay.spaces}
    for other in range(s.players):
        cards = s.picks[other] if s.phase in ("deal", "keep") else s.hand(other)
        for card in (s.pack.card[card] for card in cards if card != HIDDEN):
            if card.kind == "area":
                standings[card.area][other] += card.meeples
            elif card.kind == "bridge":
                standings[MOST_BRIDGES][other] += 2
        for piece, area in s.plans[other]:
            if piece == MEEPLE and area != HIDDEN:
                standings[area][other] += 1
            elif piece == BRIDGE and other != seat:
                standings[MOST_BRIDGES][other] += 2
    return {space: tuple(counts) for space, counts in standings.items()}


def card_worth(s: AfterShock, seat: int, card: str, standings: dict[str, tuple[int, ...]]) -> float:
    face = s.pack.card[card]
    if face.kind == "area":
        return gain(s, face.area, seat, standings[face.area], face.meeples)
    if face.kind == "aftershock":
        return TREMOR_WORTH[face.bonus]
    if face.kind == "influence":
        return INFLUENCE_WORTH
    meeple = max(gain(s, area, seat, standings[area], 1) for area in s.bay.areas)
    spare = s.pack.supplies.bridge_pieces - standings[MOST_BRIDGES][seat]
    pieces = max(0, min(2, spare)) if NOBODY in s.bridges else 0
    return meeple + gain(s, MOST_BRIDGES, seat, standings[MOST_BRIDGES], pieces)


def evaluate(s: AfterShock, seat: int) -> float:
    """About the seat's final score, as far as the position shows it."""
    if s.outcome is not None:
        return float(s.outcome.scores[seat])
    last = s.round >= s.bay.rounds
    worth = s.scores[seat] + (s.money[seat] + (0 if last else s.bank / s.players)) / MONEY_A_POINT
    standings = foreseen(s, seat)
    lasting = sum(hold(s, space, seat, counts) for space, counts in standings.items())
    if s.phase in ("talk", "mark"):
        now = SCORING_CHANCE * sum(would_pay(s, space)[seat] for space in standings)
    else:
        now = lasting
    if s.phase == "keep":
        worth -= s.cost(card for card in s.picks[seat] if card != HIDDEN) / MONEY_A_POINT
    pieces = (*s.unplanned[seat], *(piece for piece, _ in s.plans[seat]))
    tremors = sum(TREMOR_WORTH[TREMORS.index(piece)] for piece in pieces if piece in TREMORS)
    return worth + now + (horizon(s) - 1) * lasting + tremors + INFLUENCE_WORTH * s.influence[seat]
