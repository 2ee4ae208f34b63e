"""Why a hinted move is worth making, from what its seat can see."""

from collections.abc import Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.space_park.badges import points_added, price
from boardgames_qt.games.space_park.rockets import flown, next_free
from boardgames_qt.games.space_park.scoring import is_last_round
from boardgames_qt.games.space_park.scout import can_pay, stops_away
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.supply import gain
from boardgames_qt.games.space_park.tokens import KINDS, NOTHING, Tokens, covers, crystals, in_words, less, only
from boardgames_qt.games.space_park.turn import can_visit


def merits(view: SpacePark, seat: int, line: Sequence[Move]) -> list[Merit]:
    return [Merit(tuple(line), 1, reason(view, seat, line))]


def reason(view: SpacePark, seat: int, line: Sequence[Move]) -> Message:
    s, move = _point_of(view, seat, line)
    match move.verb:
        case "visit":
            return _visiting(s, seat, move.place)
        case "travel":
            return _travelling(s, seat, move.place)
        case "drift":
            landing = next_free(s.ring, s.rockets, move.place)
            return msg("No visit is open, and this brings a rocket to {place}.", place=landing)
        case "bonus" if move.kind == "sun" and seat == s.active and not can_pay(s, s.scout, s.stock[seat]):
            return msg("You need this Sun to pay for your visit.")
        case "bonus":
            return _gaining(s, seat, only(KINDS.index(move.kind)))
        case "claim":
            donor = move.seat
            return msg("What you gain is lost to {seat}, who has {points} XP.", seat=donor, points=s.points[donor])
        case "scout":
            return _sending_scout(s, move.place)
        case "complete":
            return _completing(s, seat, move.card)
        case "swap" | "take":
            return _wanting(s, seat, move.card)
        case "keep":
            return _wanting(s, seat, s.drawn)
        case _:
            return msg("It costs a turn, but gives you one more badge to choose from.")


def _point_of(view: SpacePark, seat: int, line: Sequence[Move]) -> tuple[SpacePark, Move]:
    """The first move that is more than a means to the next, and the position in which it is made."""
    s = view.copy()
    for index, move in enumerate(line[:-1]):
        sequel = any(later.verb in ("complete", "take", "blind") for later in line[index + 1 :])
        if move.verb != "travel" and not (sequel and s.active == seat):
            return s, move
        s.apply(move)
    return s, line[-1]


def _visiting(s: SpacePark, seat: int, place: str) -> Message:
    destination = s.pack.destination[place]
    if destination.action == "complete":
        badge = _best(s, seat, s.payable(seat, s.with_bonus(place)))
        return msg("You can pay for {badge}, worth {points} XP.", badge=badge, points=_worth(s, seat, badge))
    if destination.action == "fuse":
        total = s.points[seat] + destination.points
        return _ending(s, total) or msg("It needs no badge, and takes you to {total} XP.", total=total)
    if destination.action == "draw":
        return _browsing(s, seat)
    if destination.action == "gather" or s.solo or s.controller == seat:
        return _gaining(s, seat, destination.gain.tokens)
    if s.controller is None:
        return msg("With the Controller, anyone's visit to Scout pays you a bonus.")
    return msg("Scout's bonuses will come to you instead of {seat}.", seat=s.controller)


def _travelling(s: SpacePark, seat: int, place: str) -> Message:
    landing = next_free(s.ring, s.rockets, place)
    if not can_visit(s, landing):
        beyond = next_free(s.ring, flown(s.ring, s.rockets, place), landing)
        return msg("That rocket will then be one move from {place}.", place=beyond)
    if landing == s.pack.outpost:
        badge = _best(s, seat, s.payable(seat, s.with_bonus(landing)))
        return msg(
            "It lets you complete {badge} this turn, for {points} XP.", badge=badge, points=_worth(s, seat, badge)
        )
    return msg("It lets you visit {place} this turn.", place=landing)


def _gaining(s: SpacePark, seat: int, goods: Tokens) -> Message:
    before, after = s.stock[seat], _after_gaining(s, seat, goods)
    if after == before:
        return msg("There is none to be had, but it costs you nothing.")
    if crystals(after) == crystals(before):
        return msg("A pass can bring a rocket to where you need it on a later turn.")
    if _is_last_turn(s, seat):
        return msg("This is your last turn, and crystals break a tie.")
    lacks = {badge: less(s.price(seat, badge), after) for badge in s.hands[seat]}
    helped = [badge for badge, lack in lacks.items() if lack != less(s.price(seat, badge), before)]
    if not helped:
        return msg("Spare crystals can pay for later badges.")
    badge = min(helped, key=lambda each: (crystals(lacks[each]), -_worth(s, seat, each)))
    if lacks[badge] == NOTHING:
        return msg("It is all that {badge} still needs, for {points} XP.", badge=badge, points=_worth(s, seat, badge))
    return _wanting(s, seat, badge)


def _after_gaining(s: SpacePark, seat: int, goods: Tokens) -> Tokens:
    """Who hands over what the supply lacks makes no difference to the seat that gets it."""
    trial = s.copy()
    trial.agenda = []
    gain(trial, seat, goods)
    trial.settle()
    while trial.step:
        trial.apply(trial.moves()[0])
    return trial.stock[seat]


def _browsing(s: SpacePark, seat: int) -> Message:
    if not s.display and not s.deck.layers:
        return msg("There is none to be had, but it costs you nothing.")
    if ready := [badge for badge in s.display if covers(s.stock[seat], s.price(seat, badge))]:
        return _wanting(s, seat, _best(s, seat, ready))
    if not s.hands[seat]:
        return msg("Your hand is empty, so your crystals have no badge to pay for.")
    return msg("Another badge in hand gives your crystals more ways to score.")


def _wanting(s: SpacePark, seat: int, badge: str) -> Message:
    lack, points = less(s.price(seat, badge), s.stock[seat]), _worth(s, seat, badge)
    if lack == NOTHING:
        return msg(
            "{badge} is worth taking: it scores {points} XP, and you have its crystals.", badge=badge, points=points
        )
    return msg(
        "{badge} is worth {points} XP, and you still need {goods}.", badge=badge, points=points, goods=in_words(lack)
    )


def _completing(s: SpacePark, seat: int, name: str) -> Message:
    badge, total = s.pack.badge[name], s.points[seat] + _worth(s, seat, name)
    if ending := _ending(s, total):
        return ending
    if not _is_last_turn(s, seat):
        for other in s.hands[seat]:
            if other != name and price(s.pack.badge[other], (*s.completed[seat], badge)) != s.price(seat, other):
                return msg("It takes you to {total} XP, and makes {badge} cheaper.", total=total, badge=other)
        if badge.per_type:
            return msg("It takes you to {total} XP, and later badges can add to its worth.", total=total)
    return msg("It takes you from {points} to {total} XP.", points=s.points[seat], total=total)


def _sending_scout(s: SpacePark, place: str) -> Message:
    if stops := stops_away(s, place):
        return msg("A rocket will be %n stop(s) away, and each visit there pays you.", n=stops)
    return msg("A rocket will be waiting there, and each visit there pays you.")


def _ending(s: SpacePark, total: int) -> Message | None:
    target = s.pack.figures.target
    if total < target or is_last_round(s.points, target):
        return None
    if s.solo:
        return msg("It takes you to {total} XP, which wins the game.", total=total)
    return msg("It takes you to {total} XP, and makes this round the last.", total=total)


def _is_last_turn(s: SpacePark, seat: int) -> bool:
    """Never in the solo game, which has no tie to break."""
    return seat == s.active and is_last_round(s.points, s.pack.figures.target)


def _worth(s: SpacePark, seat: int, badge: str) -> int:
    return points_added(s.pack.badge[badge], s.completed[seat])


def _best(s: SpacePark, seat: int, badges: Sequence[str]) -> str:
    return max(badges, key=lambda badge: _worth(s, seat, badge))
