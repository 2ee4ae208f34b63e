"""What a line achieves and what it gives away, in points, from what its seat can see."""

from collections.abc import Iterator, Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.space_park.advice.sequel import Sequel, lack, points_for, visits
from boardgames_qt.games.space_park.advice.traffic import against_next_seat, for_next_turn, of_sending_scout
from boardgames_qt.games.space_park.badges import price
from boardgames_qt.games.space_park.descriptions import TYPE_NAMES
from boardgames_qt.games.space_park.scoring import is_last_round
from boardgames_qt.games.space_park.scout import Bonus, can_pay
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.station import Browse, DrawBadge
from boardgames_qt.games.space_park.tokens import NOTHING, PASSES, amount, crystals, in_words, less

DECISIVE = 100
A_PASS = A_BONUS = 0.6
SLIGHT = 0.05


def merits(view: SpacePark, seat: int, moves: Sequence[Move]) -> list[Merit]:
    line, follower = Sequel(view, seat, moves), (seat + 1) % view.players
    found = [*_scoring(line), *_ending(line), *_scout(line), *_shortages(line), *_flights(line)]
    if line.plays_again(seat):
        found += [*_abilities(line), *_crystals(line), *_passes(line), *_badges(line)]
        found += for_next_turn(line) if line.own_turn else ()
    elif not view.solo:
        found += _tie_break(line)
    if line.own_turn and follower != seat and line.plays_again(follower):
        found += against_next_seat(line)
    if not any(merit.size > 0 for merit in found):
        found.append(Merit("harmless", SLIGHT, msg("It gains you nothing that you can use, but does no harm.")))
    return found


def _scoring(line: Sequel) -> Iterator[Merit]:
    total = line.after.points[line.seat]
    points = total - line.before.points[line.seat]
    if move := line.made("complete"):
        says = msg("It completes {badge} for {points} XP.", badge=move.card, points=points)
        if "visit" not in line.chosen and "travel" in line.chosen:
            says = msg("It lets you complete {badge} this turn, for {points} XP.", badge=move.card, points=points)
        yield Merit("points", points, says)
        yield Merit(("completed", move.card), 2 * SLIGHT, says)
    elif points:
        yield Merit("points", points, msg("It needs no badge, and takes you to {total} XP.", total=total))


def _ending(line: Sequel) -> Iterator[Merit]:
    before, s, seat, target = line.before, line.after, line.seat, line.after.target
    total, best = s.points[seat], max(range(s.players), key=lambda each: (s.points[each], each != seat))
    begun = total >= target and not is_last_round(before.points, target)
    if s.outcome and seat in s.outcome.winners:
        if best != seat:
            yield Merit("win", DECISIVE, msg("It wins the tie-break against {seat}.", seat=best))
        elif total > before.points[seat]:
            yield Merit("win", DECISIVE, msg("It takes you to {total} XP, which wins the game.", total=total))
        else:
            yield Merit("win", DECISIVE, msg("The game ends with this turn, and you are ahead."))
    elif begun:
        yield Merit("last", total, msg("It takes you to {total} XP, and makes this round the last.", total=total))
    elif (
        total >= target
        and best == seat
        and before.points[seat] <= max(before.points[:seat] + before.points[seat + 1 :])
    ):
        yield Merit("last", total, msg("It takes the lead in the last round, with {total} XP.", total=total))
    if begun and not s.outcome and not s.solo:
        for rival in filter(line.plays_again, range(s.players)):
            for badge in s.payable(rival):
                if s.points[rival] + points_for(s, rival, badge) > total:
                    says = msg(
                        "It does not end the game while {seat} can overtake you with {badge}.", seat=rival, badge=badge
                    )
                    yield Merit("overtaken", -5, says)
                    return


def _abilities(line: Sequel) -> Iterator[Merit]:
    s, seat, move = line.after, line.seat, line.made("complete")
    if not move:
        return
    badge = s.pack.badge[move.card]
    if cheaper := [each for each in s.hands[seat] if s.price(seat, each) != line.before.price(seat, each)]:
        yield Merit("discount", 1.5, msg("{badge} makes {other} cheaper.", badge=badge.id, other=cheaper[0]))
    elif badge.discount:
        kind = TYPE_NAMES[badge.discount.type]
        yield Merit("discount", 0.7, msg("{badge} makes later {type} badges cheaper.", badge=badge.id, type=kind))
    elif badge.per_type:
        kind = TYPE_NAMES[badge.per_type]
        yield Merit("reward", 0.5, msg("{badge} adds 1 XP to each later {type} badge.", badge=badge.id, type=kind))


def _crystals(line: Sequel) -> Iterator[Merit]:
    before, s, seat = line.before, line.after, line.seat
    useful = False
    for badge in (badge for badge in before.hands[seat] if badge in s.hands[seat]):
        had, left = less(s.price(seat, badge), before.stock[seat]), lack(s, seat, badge)
        points = points_for(s, seat, badge)
        if less(left, had) != NOTHING:
            says = msg("It keeps crystals that you need for {badge}.", badge=badge)
            yield Merit(("spent", badge), -min(1.2, 0.7 * visits(less(left, had))), says)
        elif left != had:
            useful = True
            says = msg("It brings {badge} closer: you then need only {goods}.", badge=badge, goods=in_words(left))
            if left == NOTHING:
                says = msg("It is all that {badge} still needs, for {points} XP.", badge=badge, points=points)
            yield Merit(("needed", badge), 0.9 + points / 50 + 1 / (1 + 2 * visits(left)), says)
    for kind, count in enumerate(line.gained[:PASSES]):
        if count:
            yield Merit(("crystals", kind), min(0.3 if useful else 0.8, 0.4 * count + 0.3), _spare(line, kind, count))


def _spare(line: Sequel, kind: int, count: int) -> Message:
    s, seat, goods = line.after, line.seat, amount(kind, count)
    earlier = line.before.stock[seat][kind]
    if helped := [badge for badge in s.display if s.price(seat, badge)[kind] > earlier]:
        badge = min(helped, key=lambda each: visits(lack(s, seat, each)) - points_for(s, seat, each) / 2)
        return msg("It gains {goods}, which would go towards the face-up {badge}.", goods=goods, badge=badge)
    for place in s.pack.destinations.items:
        if place.cost.tokens[kind] > earlier:
            return msg("It gains {goods}, which {place} can turn into XP.", goods=goods, place=place.id)
    return msg("It puts {goods} by for later.", goods=goods)


def _tie_break(line: Sequel) -> Iterator[Merit]:
    if count := crystals(line.gained):
        yield Merit("crystals", 0.1 * count, msg("You have no turn after this, and crystals break a tie."))
    if crystals(line.paid):
        yield Merit("paid", -SLIGHT, msg("It keeps your crystals, which break a tie."))


def _passes(line: Sequel) -> Iterator[Merit]:
    if count := line.gained[PASSES]:
        says = msg("It gains %n pass(es), to bring a rocket to where you need it.", n=count)
        yield Merit("passes", (A_PASS * count + 0.15) / max(1, line.before.stock[line.seat][PASSES]), says)
    for spent in range(line.paid[PASSES]):
        says = msg("It spends fewer passes.") if spent else msg("It spends no pass, which keeps one for a later turn.")
        yield Merit(("fare", spent), -A_PASS, says)


def _badges(line: Sequel) -> Iterator[Merit]:
    before, s, seat = line.before, line.after, line.seat
    if isinstance(s.step, DrawBadge) and s.solo:
        yield Merit("deck", -1, msg("It takes no card from the deck, which saves you a turn."))
        yield Merit("draw", 1, msg("It costs a turn, but gives you one more badge to choose from."))
    elif isinstance(s.step, DrawBadge | Browse):
        if not s.hands[seat]:
            yield Merit("draw", 1.6, msg("Your hand is empty, so your crystals have no badge to pay for."))
        if s.display:
            badge = max(s.display, key=lambda each: _wanting(s, seat, each).size)
            points = points_for(s, seat, badge)
            says = msg("It gives you a choice of badges, such as {badge} for {points} XP.", badge=badge, points=points)
            if lack(s, seat, badge) == NOTHING:
                says = msg(
                    "You can take {badge}, worth {points} XP, and you have its crystals.", badge=badge, points=points
                )
            yield _wanting(s, seat, badge)._replace(says=says)
            yield from _denying(line, badge, 0.8)
        elif s.hands[seat]:
            yield Merit("draw", 0.8, msg("Another badge in hand gives your crystals more ways to score."))
    for badge in s.hands[seat][len(before.hands[seat]) :]:
        yield _wanting(s, seat, badge)
        yield from _matching(s, seat, badge)
        yield from _denying(line, badge, 0.8) if badge in before.display else ()
    if "swap" in line.chosen:
        yield from _denying(line, before.drawn, -0.8)


def _wanting(s: SpacePark, seat: int, badge: str) -> Merit:
    short, points = lack(s, seat, badge), points_for(s, seat, badge)
    size = 0.6 + points / 5 / (1 + visits(short) / 2)
    if s.points[seat] + points >= s.target and visits(short) <= 2:
        total = s.points[seat] + points
        says = msg("It gets you {badge}, which is enough to take you to {total} XP.", badge=badge, total=total)
        return Merit(("badge", badge), size + 1, says)
    if short == NOTHING:
        says = msg("It gets you {badge}, worth {points} XP, and you have its crystals.", badge=badge, points=points)
        return Merit(("badge", badge), size + 0.5, says)
    goods = in_words(short)
    says = msg(
        "It gets you {badge}, worth {points} XP, which still needs {goods}.", badge=badge, points=points, goods=goods
    )
    return Merit(("badge", badge), size, says)


def _matching(s: SpacePark, seat: int, name: str) -> Iterator[Merit]:
    """How a new badge and those in hand help one another."""
    for other in s.hands[seat][:-1]:
        for earlier, later in ((other, name), (name, other)):
            if price(s.pack.badge[later], (*s.completed[seat], s.pack.badge[earlier])) != s.price(seat, later):
                says = msg("Completing {badge} will make {other} cheaper.", badge=earlier, other=later)
                yield Merit(("pair", name), 1.4, says)
                return


def _denying(line: Sequel, badge: str, size: float) -> Iterator[Merit]:
    s = line.after
    for rival in s.from_seat(line.seat)[1:]:
        if line.plays_again(rival) and lack(s, rival, badge) == NOTHING:
            says = msg("It keeps {badge} from {seat}, who has the crystals for it.", badge=badge, seat=rival)
            yield Merit(("denied", badge), size * points_for(s, rival, badge) / 4, says)
            return


def _scout(line: Sequel) -> Iterator[Merit]:
    before, s, seat, visit = line.before, line.after, line.seat, line.made("visit")
    holder = before.controller
    if visit and visit.place == before.scout and holder == seat and line.plays_again(seat):
        yield Merit(
            "bonus", A_BONUS + 0.2, msg("Scout is at {place}, so the visit pays you a bonus too.", place=visit.place)
        )
    elif visit and visit.place == before.scout and holder not in (None, seat):
        yield Merit("gift", -A_BONUS, msg("It avoids Scout, who would pay {seat} a bonus.", seat=holder))
    if isinstance(before.step, Bonus) and line.own_turn and not can_pay(before, before.scout, before.stock[seat]):
        yield Merit("means", DECISIVE / 2, msg("You need this Sun to pay for your visit."))
    if not any(map(line.plays_again, range(s.players))):
        return
    if s.controller != holder:
        says = msg("With the Controller, anyone's visit to Scout pays you a bonus.")
        if holder is not None:
            says = msg("Scout's bonuses will come to you instead of {seat}.", seat=holder)
        yield Merit("controller", 1.1, says)
    if "scout" in line.chosen:
        merit = of_sending_scout(line, line.chosen["scout"].place)
        yield merit if visit else merit._replace(size=merit.size + 1)


def _shortages(line: Sequel) -> Iterator[Merit]:
    """Which of two level seats pays is known only once it has been chosen."""
    before, s = line.before, line.after
    for rival in s.from_seat(line.seat)[1:]:
        lost = less(before.stock[rival], s.stock[rival])
        if lost != NOTHING and not line.assumed_a_donor:
            goods, points = in_words(lost), s.points[rival]
            says = msg("It takes {goods} from {seat}, who has {points} XP.", goods=goods, seat=rival, points=points)
            yield Merit(("taken", rival), 3 if line.moves[0].verb == "claim" else 0.7, says)


def _flights(line: Sequel) -> Iterator[Merit]:
    """All that is left to tell some lines apart."""
    if line.flights and line.after.outcome is None:
        places = tuple(sorted(line.rockets, key=line.after.ring.index))
        yield Merit(("rockets", places), 1.5 * SLIGHT, msg("It leaves the rockets at {places}.", places=places))
    for place, landing in dict.fromkeys(line.flights):
        says = msg("It moves the rocket at {place} on to {landing}.", place=place, landing=landing)
        yield Merit(("flight", place, landing), SLIGHT, says)
