"""The merits of where a line leaves the rockets and Scout."""

from collections.abc import Iterator, Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.space_park.advice.sequel import Sequel, known_hand, lack, points_for, visits
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.tokens import NOTHING, PASSES, covers, less

LIKELY = 0.2
"""The share of the unseen badges that a seat must be able to pay for, to look ready for the Outpost."""


def fare(s: SpacePark, rockets: Sequence[str], place: str) -> int:
    """The passes that it takes to have a rocket there."""
    return min((s.ring.index(place) - s.ring.index(rocket)) % len(s.ring) for rocket in rockets)


def best_payable(s: SpacePark, seat: int) -> str | None:
    return max(s.payable(seat), key=lambda badge: points_for(s, seat, badge), default=None)


def _looks_ready(s: SpacePark, seat: int) -> bool:
    unseen = s.deck.unseen() if HIDDEN in s.hands[seat] else []
    return sum(lack(s, seat, badge) == NOTHING for badge in unseen) > LIKELY * len(unseen)


def _errands(s: SpacePark, seat: int) -> dict[str, str]:
    """Each place that has crystals for a known badge of the seat's, with the nearest such badge."""
    found: dict[str, str] = {}
    for badge in sorted(known_hand(s, seat), key=lambda badge: visits(lack(s, seat, badge))):
        short = lack(s, seat, badge)
        for place in s.pack.destinations.items:
            if less(short, place.gain.tokens) != short:
                found.setdefault(place.id, badge)
    return found


def for_next_turn(line: Sequel) -> Iterator[Merit]:
    s, seat, outpost = line.after, line.seat, line.after.pack.outpost
    if badge := best_payable(s, seat):
        passes = fare(s, line.rockets, outpost)
        size = 0.9 if passes < fare(s, line.before.rockets, outpost) else 0.45
        if not passes:
            says = msg("It leaves a rocket at {place}, where you can complete {badge}.", place=outpost, badge=badge)
            yield Merit("to complete", size, says)
        elif passes <= s.stock[seat][PASSES]:
            says = msg("It leaves {place} within reach of your passes, for {badge}.", place=outpost, badge=badge)
            yield Merit("to complete", size * 0.8**passes, says)
    for place, badge in _errands(s, seat).items():
        if place in line.rockets:
            says = msg("It leaves a rocket at {place}, which has what {badge} needs.", place=place, badge=badge)
            yield Merit(("to gather", place), 0.4, says)
    if not s.hands[seat] and s.pack.station in line.rockets:
        yield Merit("to draw", 0.4, msg("It leaves a rocket at {place}, for your next badge.", place=s.pack.station))
    if s.controller == seat and s.scout in line.rockets and s.scout == line.before.scout:
        yield Merit("to be paid", 0.45, msg("It leaves a rocket with Scout, where any visit pays you a bonus."))


def against_next_seat(line: Sequel) -> Iterator[Merit]:
    """Each chance that is left to it is a harm, and each that is taken from it a merit."""
    s, rival = line.after, (line.seat + 1) % line.after.players
    for place, passes, size, says in _chances(s, rival):
        if fare(s, line.rockets, place) <= passes:
            yield Merit(("left", place, passes), -size, says)
        elif fare(s, line.before.rockets, place) <= passes:
            yield Merit(("left", place, passes), size, says)


def _chances(s: SpacePark, rival: int) -> Iterator[tuple[str, int, float, Message]]:
    """A place, the passes that the rival has for it, what the visit is worth, and what to say if it is out of reach."""
    passes, outpost, to_go = s.stock[rival][PASSES], s.pack.outpost, s.target - s.points[rival]
    badge = best_payable(s, rival)
    if badge:
        says = msg("It keeps {seat} from reaching {place} to complete {badge}.", seat=rival, place=outpost, badge=badge)
        yield outpost, passes, 4 if points_for(s, rival, badge) >= to_go else 1.3, says
    elif _looks_ready(s, rival):
        says = msg("It keeps {place} out of reach of {seat}, who may be ready to score.", seat=rival, place=outpost)
        yield outpost, passes, 1.8 if to_go <= 5 else 0.7, says
    if passes and (badge or _looks_ready(s, rival)):
        yield outpost, 0, 0.5, msg("{seat} cannot get to {place} without spending a pass.", seat=rival, place=outpost)
    for place, wanted in _errands(s, rival).items():
        says = msg(
            "It leaves no rocket at {place}, which {seat} needs for {badge}.", place=place, seat=rival, badge=wanted
        )
        yield place, 0, 0.5, says
    for each in s.pack.destinations.items:
        if each.action == "fuse" and 0 < to_go <= each.points and covers(s.stock[rival], each.cost.tokens):
            yield each.id, passes, 4, msg("It keeps {seat} from ending the game at {place}.", seat=rival, place=each.id)
    if not s.hands[rival]:
        says = msg("It leaves no rocket at {place} for {seat}, whose hand is empty.", place=s.pack.station, seat=rival)
        yield s.pack.station, 0, 0.5, says
    if s.controller != rival:
        arcade = s.pack.arcade
        says = msg("It leaves no rocket at {place} for {seat} to take the Controller.", place=arcade, seat=rival)
        yield arcade, 0, 0.35, says


def of_sending_scout(line: Sequel, place: str) -> Merit:
    s, seat, stops = line.after, line.seat, fare(line.after, line.rockets, place)
    rivals = [rival for rival in s.from_seat(seat)[1:] if line.plays_again(rival)]
    needing = [rival for rival in rivals if _is_bound_for(s, rival, place)]
    if needing and stops <= 1:
        says = msg(
            "{seat} will want to visit {place}, and Scout there would pay you for it.", seat=needing[0], place=place
        )
    elif line.plays_again(seat) and _is_bound_for(s, seat, place):
        says = msg("You need to visit {place} yourself, and Scout there will add a bonus.", place=place)
    elif stops:
        says = msg("Scout will pay you for visits to {place}, and a rocket is %n stop(s) away.", place=place, n=stops)
    else:
        says = msg("Scout will pay you for visits to {place}, where a rocket is waiting.", place=place)
    return Merit(("scout", place), 0.4 + 0.3 / (1 + stops), says)


def _is_bound_for(s: SpacePark, seat: int, place: str) -> bool:
    if place == s.pack.outpost:
        return bool(s.payable(seat))
    return not s.hands[seat] if place == s.pack.station else place in _errands(s, seat)
