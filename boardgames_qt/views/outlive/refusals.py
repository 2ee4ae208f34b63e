"""The rule behind a click, a lift or a drop that the rules did not offer."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.outlive.day import Visit, Walk
from boardgames_qt.games.outlive.equipment import Repair
from boardgames_qt.games.outlive.events import Solve
from boardgames_qt.games.outlive.goods import SUPPLIES, in_words
from boardgames_qt.games.outlive.hunting import endurance
from boardgames_qt.games.outlive.night import Enlist
from boardgames_qt.games.outlive.notation import AIRLOCK
from boardgames_qt.games.outlive.pressure import Defend, Seize, Threaten
from boardgames_qt.games.outlive.rooms import Build, build_price
from boardgames_qt.games.outlive.setup import Deploy, FreeRoom, Keep, Settle
from boardgames_qt.games.outlive.shelter import Lose, Pay, Welcome
from boardgames_qt.games.outlive.ship import Embark
from boardgames_qt.games.outlive.state import UNBUILT, Outlive

_NOT_YET = msg("Finish the present choice first.")
_NOT_YOURS = msg("That shelter is not yours.")
_UNBUILT = msg("That room must be built first.")
_FULL = msg("That room is full.")
_USED = msg("Used this round.")


def why_not(s: Outlive, piece: str, target: str) -> Message | None:
    if not isinstance(me := s.actor, int):
        return None
    return _dropped(s, piece, target) if target else _touched(s, me, piece)


def _touched(s: Outlive, me: int, piece: str) -> Message | None:
    match piece.split(":"):
        case ["hero", seat, index]:
            return _hero(s, int(seat), s.shelters[int(seat)].heroes[int(index)])
        case ["store", seat, resource]:
            return _store(s, me, int(seat), resource)
        case ["owned" | "survivor", seat, *_] if int(seat) != me:
            return _NOT_YOURS
        case ["survivor", _, place, _] if not isinstance(s.step, Welcome | Lose):
            if place != AIRLOCK:
                return msg("A survivor who has entered a room stays there.")
            return msg("Survivors leave the airlock at night, for a built room with space.")
        case ["owned", _, key]:
            return _item(s, me, key) if key in s.pack.item else _room(s, me, key)
        case ["dealt", card, _]:
            if card in s.pack.room:
                return msg("You have kept all the rooms that you may.")
            return msg("Choose your rooms first, and then a leader.") if isinstance(s.step, Keep) else _NOT_YET
        case [event] if event in s.calendar:
            return _event(s, event)
        case [place] if place in s.pack.location:
            return _location(s, me, place)
    return _on_the_map(s, me, piece)


def _dropped(s: Outlive, piece: str, target: str) -> Message | None:
    match piece.split(":"), target.split(":"):
        case ["hero", seat, index], [place] if place in s.pack.location:
            return _walk(s, int(seat), s.shelters[int(seat)].heroes[int(index)], place)
        case ["survivor", *_], ["owned", seat, room] if room in s.shelters[int(seat)].rooms:
            return _UNBUILT if s.shelters[int(seat)].crew(room) == UNBUILT else _FULL
        case ["store", *_], ["owned", seat, room] if room in s.shelters[int(seat)].rooms:
            return msg("That room is built already.")
    return None


# Heroes


def _hero(s: Outlive, seat: int, place: str) -> Message:
    if seat != s.actor:
        if isinstance(s.step, Threaten):
            return msg("Choose a hero that is under your pressure and has something to give.")
        return msg("That hero is not yours.")
    if s.night:
        return msg("Heroes go out only by day.")
    if place in s.shelters[seat].standing:
        return msg("That hero has already acted today.")
    return msg("That hero has nowhere to go yet.") if isinstance(s.step, Walk) else _NOT_YET


def _walk(s: Outlive, seat: int, start: str, end: str) -> Message:
    if end == start:
        return msg("A hero must end somewhere new.")
    if end in s.shelters[seat].heroes:
        return msg("Another of your heroes is there. You may pass it, but not stop.")
    if s.pack.distance[start][end] > s.pack.figures.stride and not s.ready(seat, "roam"):
        return msg("A hero moves at most %n step(s) along the road.", n=s.pack.figures.stride)
    return msg("The ship has no free slot for a hero of this strength.")


# The map


def _location(s: Outlive, me: int, place: str) -> Message | None:
    if not isinstance(s.step, Deploy):
        return _away(s, place) if isinstance(s.step, Walk) else None
    if place in s.shelters[me].heroes:
        return msg("Each hero needs a different location.")
    return msg("Your leader's heroes start at: {places}.", places=s.pack.leader[s.shelters[me].leader].starts)


def _away(s: Outlive, place: str) -> Message | None:
    """Why nothing can be taken there, unless the hero now out is there and free to act."""
    step = s.step
    if isinstance(step, Visit | Embark):
        return None if step.place == place else msg("This hero acts only where it is: {place}.", place=step.place)
    if isinstance(step, Walk):
        return msg("First drag a hero there. It acts where it arrives.")
    return msg("Heroes go out only by day.") if s.night else _NOT_YET


def _on_the_map(s: Outlive, me: int, piece: str) -> Message | None:
    def the(kind: str) -> str:
        return next(place.id for place in s.pack.locations.items if place.kind == kind)

    match piece.split(":"):
        case ["prey", place]:
            return _away(s, place) or _prey(s, me, place)
        case ["stock", place, _]:
            if isinstance(s.step, Visit) and s.step.place == place and s.step.toll(s) > s.shelters[me].goods.chip:
                return msg("The filter needs a microchip, and you have none.")
            return _away(s, place) or msg("You have only %n action(s) left, and each takes one.", n=s.actions)
        case ["token", "seaweed"]:
            return _away(s, the("base")) if s.seaweed else msg("Today's seaweed has been taken.")
        case ["shown", city, item, _]:
            return _away(s, city) or msg("You have the {item} already, and cannot own two.", item=item)
        case ["pile", city]:
            return _away(s, city) if s.searches[city].layers else msg("Nothing is left to search here today.")
        case ["peek", _]:
            return msg("You may look before your hero moves, or while it is in a city.")
        case ["slot", slot]:
            if int(slot) in dict(s.berths) and not s.ready(me, "any_slot"):
                return msg("That slot has been taken today.")
            return _away(s, the("ship")) or msg("That slot is for a hero of strength {n}.", n=int(slot))
    return None


def _prey(s: Outlive, me: int, place: str) -> Message:
    if isinstance(s.step, Visit) and s.step.hunted:
        return msg("A hero hunts only once a visit.")
    prey, aids = s.quarry[place], s.ready(me, "hunt_strength")
    return msg(
        "The {prey} is too strong: it takes {need} in actions and ammo, and you have {actions} and {ammo}.",
        prey=prey,
        need=endurance(s, me, prey) - s.power(aids),
        actions=msg("%n action(s)", n=s.actions),
        ammo=msg("%n ammo", n=s.shelters[me].goods.ammo),
    )


def _event(s: Outlive, event: str) -> Message:
    if event not in s.events:
        return msg("That event has been solved.")
    if isinstance(s.step, Solve):
        return msg("You cannot pay for it. Solving it takes {goods}.", goods=in_words(s.pack.event[event].cost))
    return msg("Events are solved at the start of the night.")


# The shelter


def _room(s: Outlive, me: int, place: str) -> Message:
    step, home = s.step, s.shelters[me]
    crew = home.crew(place)
    if isinstance(step, Lose):
        return msg("Nobody is in there.")
    if place == AIRLOCK:
        if isinstance(step, Welcome):
            return msg("The airlock is full.")
        return msg("Survivors enter the airlock when they are recruited, or met by day.")
    if crew == UNBUILT and isinstance(step, Build):
        return msg(
            "Building takes %n material(s), and you have {held}.", n=build_price(s, me), held=home.goods.materials
        )
    if isinstance(step, Welcome | Settle):
        return _UNBUILT if crew == UNBUILT else _FULL
    if place in home.working:
        return _in_working_order(s, me, place)
    if isinstance(step, Build):
        return msg("Nobody is left in the airlock to move in.")
    if not s.round and not isinstance(step, FreeRoom):
        return _NOT_YET
    return msg("Rooms are built and filled at night, after recruiting.")


def _item(s: Outlive, me: int, item: str) -> Message:
    if item in s.shelters[me].repaired:
        return _in_working_order(s, me, item)
    if isinstance(s.step, Repair):
        return msg("You cannot pay for it. Repairing it takes {goods}.", goods=in_words(s.pack.item[item].cost))
    return msg("Equipment is repaired at night, after the rooms.")


def _in_working_order(s: Outlive, me: int, key: str) -> Message:
    if key in s.shelters[me].used:
        return _USED
    if isinstance(s.step, Build) and key in s.ready(me, "recycle"):
        return msg("Drag an item onto it to break the item up.")
    return msg("It needs no click now. It works, or is offered, when its moment comes.")


def _store(s: Outlive, me: int, seat: int, resource: str) -> Message:
    step = s.step
    if seat != (step.defender if isinstance(step, Seize) else me):
        return msg("Take from {seat}'s stores.", seat=step.defender) if isinstance(step, Seize) else _NOT_YOURS
    if not s.shelters[seat].goods[resource]:
        return msg("There is none of that left.")
    if isinstance(step, Seize):
        return msg("Ammo is never taken.")
    if isinstance(step, Defend):
        return msg("{seat} picks the tribute this time.", seat=step.attacker)
    if isinstance(step, Pay):
        return msg("Choose from: {goods}.", goods=in_words(step.offered))
    if isinstance(step, Enlist) and resource not in SUPPLIES:
        return msg("Only supplies recruit survivors.")
    return msg("There is nothing to spend it on just now.")
