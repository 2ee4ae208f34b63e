"""What a line achieves and what harm it does, in about points."""

from collections.abc import Sequence
from random import Random

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.core.steps import Choice
from boardgames_qt.games.outlive.advice.day_reasons import acting, after_hunting, pressing, walking
from boardgames_qt.games.outlive.advice.ledger import Ledger, weigh_stores
from boardgames_qt.games.outlive.advice.worth import daily, priced
from boardgames_qt.games.outlive.arithmetic import exposure, room_points
from boardgames_qt.games.outlive.day import Visit
from boardgames_qt.games.outlive.effects import card_text
from boardgames_qt.games.outlive.equipment import Repair, repair_price
from boardgames_qt.games.outlive.events import Solve
from boardgames_qt.games.outlive.goods import amount, in_words
from boardgames_qt.games.outlive.night import Enlist, spoilage
from boardgames_qt.games.outlive.notation import AIRLOCK
from boardgames_qt.games.outlive.pressure import Defend, Threaten
from boardgames_qt.games.outlive.revisions import room_text
from boardgames_qt.games.outlive.rooms import build_price
from boardgames_qt.games.outlive.shelter import Pay, Welcome
from boardgames_qt.games.outlive.state import Night, Outlive
from boardgames_qt.games.outlive.texts import leader_goods

UPKEEP = 0.5
"""What a supply for each later night counts against a room."""


def merits(view: Outlive, seat: int, line: Sequence[Move]) -> list[Merit]:
    book, s = Ledger(view, seat), view.guess(Random(0))
    end, recruited, spoiling = s, 0, 0
    for at, move in enumerate(line):
        if s.actor != seat or move not in s.moves():
            break
        end = _directly_after(s, move)
        change = end.shelters[seat].goods - s.shelters[seat].goods
        # A feeding that the line only runs into is paid whatever is chosen first.
        if s.round and (s.night != Night.FEEDING or view.night == Night.FEEDING):
            book.change += change
        if s.night < Night.FEEDING:
            book.before_feeding += change
        if move.verb == "recruit":
            recruited, spoiling = recruited + 1, spoiling + bool(spoilage(s, seat)[move.kind])
        _weigh(book, s, move, goes_on=any(later.verb in ("collect", "hunt", "slot") for later in line[at:]))
        s = s.after(move)
    _recruiting(book, recruited, spoiling)
    after_hunting(book, end)
    _crews(book, end)
    weigh_stores(book, end)
    if not any(merit.size > 0 for merit in book.merits.values()):
        book.note(line[0], 0.01, _at_least(view, seat, line[0]))
    return list(book.merits.values())


def _directly_after(s: Outlive, move: Move) -> Outlive:
    """With any bill that leaves no choice paid, but the game not run on."""
    after = s.copy()
    step = after.agenda.pop()
    assert isinstance(step, Choice)
    step.play(after, move)
    while isinstance(bill := after.step, Pay) and not bill.waits(after):
        after.agenda.pop().run(after)
    return after


def _weigh(book: Ledger, s: Outlive, move: Move, *, goes_on: bool) -> None:
    step = s.step
    if move.verb == "peek":
        says = msg("It costs no action, and shows what a search of {city} would bring.", city=move.place)
        book.note(("peek", move.place), 0.4, says)
    elif move.verb == "move":
        walking(book, s, move, goes_on=goes_on)
    elif isinstance(step, Visit):
        acting(book, s, step, move)
    elif isinstance(step, Threaten | Defend):
        pressing(book, s, move)
    elif isinstance(step, Welcome) and move.verb == "house":
        if "survivor" not in book.merits:
            book.note("survivor", 1, msg("A survivor is worth 1 SP, and helps to fill a room."))
    elif not s.round:
        _setting_up(book, s, move)
    else:
        _by_night(book, s, move)


def _setting_up(book: Ledger, s: Outlive, move: Move) -> None:
    pack = s.pack
    match move.verb:
        case "lead":
            leader = pack.leader[move.card]
            says = msg("You start with {goods} and a broken {item}.", goods=leader_goods(leader), item=leader.equipment)
            book.note(move, 1 + priced(leader.gives), says)
        case "place":
            near = pack.within_stride[move.place]
            rich = tuple(place for place in near if pack.location[place].kind in ("wilds", "ship"))
            strength = pack.figures.heroes[s.shelters[book.seat].heroes.count("") - 1]
            says = msg("Hero {n} starts within reach of: {places}.", n=strength, places=rich or near[:3])
            book.note((move, strength), 0.1 * strength, says)
        case "keep" | "build":
            room = pack.room[move.card]
            size = 2 + daily(pack, room) - UPKEEP * room.upkeep if move.verb == "keep" else 1
            book.note(move, max(0.3, size), _room_offer(s, move.card))


def _room_offer(s: Outlive, room: str) -> Message:
    upkeep, effect = s.pack.room[room].upkeep, room_text(s, room)
    return msg("The {room}, for upkeep {upkeep}: {effect}", room=s.title(room), upkeep=upkeep, effect=effect)


def _by_night(book: Ledger, s: Outlive, move: Move) -> None:
    seat = book.seat
    match move.verb:
        case "solve":
            _solving(book, s, move)
        case "pay" if s.night == Night.FEEDING and spoilage(s, seat)[move.kind]:
            book.note("spoils", 0.1, msg("It pays with what would spoil tonight anyway."))
        case "build" if (price := build_price(s, seat)) < s.pack.figures.room_cost:
            says = msg("It builds the {room} for only %n material(s).", room=s.title(move.card), n=price)
            book.note("discount", 0.4 * (s.pack.figures.room_cost - price), says)
            book.note(move, 0.3, _room_offer(s, move.card))
        case "build":
            book.note(move, 0.3, _room_offer(s, move.card))
        case "use" if foundries := s.ready(seat, "recycle"):
            book.note(
                "draw", 0.6, msg("Draw first, and the {room} can break up what comes.", room=s.title(foundries[0]))
            )
        case "use":
            says = msg("It costs nothing, and you see what there is to repair before you spend materials.")
            book.note("draw", 0.4, says)
        case "recycle":
            cost = s.pack.item[move.card].cost
            book.note(
                "recycle", priced(cost), msg("It turns the {item} into {goods}.", item=move.card, goods=in_words(cost))
            )
            share = 1 if move.card in s.shelters[seat].repaired else 0.3
            book.note(move, -share * book.item_worth(s, move.card), msg("It keeps the {item}.", item=move.card))
        case "repair":
            _repairing(book, s, move)


def _solving(book: Ledger, s: Outlive, move: Move) -> None:
    card = s.pack.event[move.card]
    able = [rival for rival in s.from_seat(book.seat)[1:] if card.cost & s.shelters[rival].goods == card.cost]
    if able:
        says = msg("It scores {n} SP for {event} before {seat} can.", n=card.points, event=card.id, seat=able[0])
    else:
        says = msg("It scores {n} SP for solving {event}.", n=card.points, event=card.id)
    book.note(("solve", card.id), card.points * (1.3 if able else 1), says)
    if move.rest:
        room = s.title(s.ready(book.seat, "event_discount")[0])
        book.note("eased", 0.7, msg("Your {card} takes part of the price off.", card=room))


def _repairing(book: Ledger, s: Outlive, move: Move) -> None:
    item, card = move.card, s.pack.item[move.card]
    if partner := book.partner(s, item):
        says = msg("The {item} scores 2 SP, since it completes a symbol with your {other}.", item=item, other=partner)
    elif book.days:
        says = msg("The {item} scores 1 SP, and from now on: {effect}", item=item, effect=card_text(s.pack, card))
    else:
        says = msg("Repairing the {item} scores 1 SP.", item=item)
    book.note(("repair", item), book.item_worth(s, item), says)
    if move.rest:
        off = card.cost.total - repair_price(s, item, move.rest)
        book.note(
            ("helped", move.rest[0]),
            0.35 * off,
            msg("Your {card} takes part of the price off.", card=s.title(move.rest[0])),
        )


def _recruiting(book: Ledger, count: int, spoiling: int) -> None:
    if count == spoiling:
        says = msg("It recruits %n survivor(s) with supplies that would spoil.", n=count)
    else:
        says = msg("It recruits %n survivor(s), for points and to fill rooms.", n=count)
    book.note("recruits", count, says)


def _crews(book: Ledger, end: Outlive) -> None:
    """What moving survivors in, or losing them, does to the rooms and to the airlock."""
    view, seat, table = book.view, book.seat, end.pack.figures.room_points
    before, after = view.shelters[seat], end.shelters[seat]
    crews = dict(zip(before.rooms, before.crews, strict=True))
    points = room_points(after.full_rooms, table) - room_points(before.full_rooms, table)
    meals = book.days + (bool(view.round) and view.night < Night.FEEDING)
    for key, crew in zip(after.rooms, after.crews, strict=True):
        room, was, title = end.pack.room[key], max(0, crews.get(key, 0)), end.title(key)
        effect = daily(end.pack, room) * book.days
        if was < room.seats <= crew:
            says = msg("It fills the {room}: {effect}", room=title, effect=room_text(end, key))
            book.note(("fill", key), 0.4 + 0.7 * effect, says if book.days else msg("It fills the {room}.", room=title))
        elif was < crew < room.seats:
            says = msg("The {room} will need only %n more survivor(s) to work.", room=title, n=room.seats - crew)
            book.note(("seats", key), 0.15 * crew, says)
        elif crew < room.seats <= was:
            book.note(("stop", key), min(0, points) - 0.5 - effect, msg("It keeps the {room} full.", room=title))
        if was == 0 < crew and room.upkeep:
            says = msg(
                "It leaves the {room} empty, which saves %n (supply|supplies) a night.", room=title, n=room.upkeep
            )
            book.note(("upkeep", key), -UPKEEP * room.upkeep * min(2, meals), says)
        elif crew == 0 < was and room.upkeep and meals:
            book.note(("emptied", key), UPKEEP * room.upkeep * min(2, meals), msg("An empty room needs no feeding."))
    if points > 0:
        says = msg("With %n full room(s), your rooms score {points} SP more.", n=after.full_rooms, points=points)
        book.note("rooms", points, says)
    _airlock(book, end)


def _airlock(book: Ledger, end: Outlive) -> None:
    view, seat = book.view, book.seat
    before, after = view.shelters[seat].airlock, end.shelters[seat].airlock
    night = view.round - (bool(view.round) and end.night < Night.RECRUITING)
    if night >= view.pack.rounds:
        return
    coming, vents = view.pack.figures.radiation[night], end.power(end.ready(seat, "ventilation"))
    exposed = exposure(coming, after, vents)
    if not view.night and view.round:
        if (blocked := exposure(coming, before, vents) - exposed) > 0:
            book.note("blocks", 0.9 * blocked, msg("In the airlock, the survivor blocks radiation tonight."))
        exposed = -blocked
    book.harms(
        "exposure", exposed, 0.8, lambda n: msg("It leaves enough in the airlock to block %n more radiation.", n=n)
    )
    if end.night >= Night.ROOMS and (space := before - after) > 0:
        says = msg("It makes space in the airlock for %n more recruit(s) tomorrow.", n=space)
        book.note("space", space * (0.4 if book.days == 1 else 0.1), says)


def _at_least(s: Outlive, seat: int, move: Move) -> Message:
    """What can be said for a line that gains nothing."""
    match move.verb:
        case "pay":
            return msg("Of what you could hand over, {goods} is the easiest to spare.", goods=amount(move.kind))
        case "lose" if move.place == AIRLOCK or move.place not in s.shelters[seat].working:
            return msg("No full room stops working.")
        case "lose":
            return msg("This room looks the easiest to do without.")
        case "stay":
            return msg("None of your waiting heroes has anywhere to go.")
        case "pass":
            return _declining(s, seat)
    return msg("Nothing else here looks worth its price.")


def _declining(s: Outlive, seat: int) -> Message:
    step, last = s.step, s.round == s.pack.rounds
    if isinstance(step, Defend):
        return msg("You have nothing to resist with.")
    if isinstance(step, Welcome):
        return msg("A survivor who cannot be fed may cost you more than one.")
    if isinstance(step, Solve):
        return msg("The resources look more useful for the rest of the night.")
    if isinstance(step, Visit) or last:
        return msg("Nothing else here looks worth its price.")
    if isinstance(step, Enlist):
        return msg("What keeps overnight can feed your shelter tomorrow.")
    if isinstance(step, Repair):
        return msg("Materials keep, for rooms and events on a later night.")
    if airlock := s.shelters[seat].airlock:
        return msg("Survivors left in the airlock block up to {n} radiation.", n=airlock)
    return msg("Nobody is waiting for a room, and materials keep.")
