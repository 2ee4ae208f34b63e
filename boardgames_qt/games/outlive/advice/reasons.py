"""Why a hinted line is good, in one sentence."""

from collections.abc import Sequence
from random import Random

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.outlive.arithmetic import room_points
from boardgames_qt.games.outlive.day import Visit, haul
from boardgames_qt.games.outlive.equipment import Repair
from boardgames_qt.games.outlive.events import Solve
from boardgames_qt.games.outlive.goods import NOTHING, SUPPLIES, Goods, in_words, some
from boardgames_qt.games.outlive.hunting import meat_from
from boardgames_qt.games.outlive.night import Enlist, needs, spoilage
from boardgames_qt.games.outlive.notation import AIRLOCK, SEARCH_UNAIDED
from boardgames_qt.games.outlive.pack import as_written
from boardgames_qt.games.outlive.pressure import Defend, Threaten, owed, threats
from boardgames_qt.games.outlive.revisions import room_text
from boardgames_qt.games.outlive.shelter import Welcome
from boardgames_qt.games.outlive.ship import cans_from
from boardgames_qt.games.outlive.state import Outlive
from boardgames_qt.games.outlive.texts import leader_goods


def merits(view: Outlive, seat: int, line: Sequence[Move]) -> list[Merit]:
    return [Merit(tuple(line), 1, reason(view, seat, line))]


def reason(view: Outlive, seat: int, line: Sequence[Move]) -> Message:
    move = line[0]
    match move.verb:
        case "pass":
            return _declining(view, seat)
        case "move":
            return _use_of(view, seat, _takings(view, seat, line)) or _walking(view, seat, move.place, move.to)
        case "collect" | "hunt" | "slot" | "seize":
            return _use_of(view, seat, _takings(view, seat, line)) or _empty_handed(move)
        case "house":
            return _housing(view, seat, move.place, line.count(move))
        case "lose":
            return _losing(view, seat, move.place)
        case "pay" | "give":
            return _parting(view, seat, move.kind)
        case "build" if view.round:
            return _building(view, seat, move.card)
    if not view.round:
        return _setting_up(view, move)
    return _by_night(view, seat, move) if view.night else _by_day(view, seat, move)


def _setting_up(s: Outlive, move: Move) -> Message:
    pack = s.pack
    if move.verb == "lead":
        leader = pack.leader[move.card]
        return msg("You start with {goods} and a broken {item}.", goods=leader_goods(leader), item=leader.equipment)
    if move.verb == "place":
        near = pack.within_stride[move.place]
        rich = tuple(place for place in near if pack.location[place].kind in ("wilds", "ship"))
        return msg("It starts within reach of: {places}.", places=rich or near[:3])
    room = pack.room[move.card]
    return msg("For upkeep {upkeep}: {effect}", upkeep=room.upkeep, effect=room_text(s, move.card))


# Day


def _takings(view: Outlive, seat: int, line: Sequence[Move]) -> Goods:
    """What the line's collecting, hunting and seizing add to the stores, less what they cost."""
    s, total = view.guess(Random(0)), NOTHING
    for move in line:
        step = s.step
        match move.verb:
            case "collect" if isinstance(step, Visit):
                total = total.plus(str(s.pack.location[step.place].resource), haul(s, seat, step.place, move.number))
                total = total.plus("chip", -step.toll(s))
            case "hunt":
                total += Goods(meat=meat_from(s, seat, move.card), ammo=-move.number)
            case "slot":
                total += some("can", cans_from(s, seat, move.number))
            case "seize":
                total += some(move.kind)
        s.apply(move)
        if s.turns != view.turns:
            break
    return total


def _shortfall(s: Outlive, seat: int, change: Goods = NOTHING) -> int:
    """The survivors that tonight's feeding would cost, with the stores changed by this much."""
    changed = s.copy()
    changed.gain(seat, change)
    return min(needs(changed, seat).meal.missing, s.shelters[seat].survivors)


def _use_of(s: Outlive, seat: int, gained: Goods) -> Message | None:
    home = s.shelters[seat]

    def unlocks(cost: Goods) -> bool:
        return cost & (home.goods + gained) == cost != cost & home.goods

    if (saved := _shortfall(s, seat) - _shortfall(s, seat, gained)) > 0:
        return msg("As things stand, it means %n fewer death(s) tonight.", n=saved)
    for event in (s.pack.event[name] for name in s.events):
        if unlocks(event.cost):
            return msg("You will have enough to solve {event}, for {n} SP.", event=event.id, n=event.points)
    for item in home.broken:
        if unlocks(s.pack.item[item].cost):
            return msg("You will have enough to repair the {item}.", item=item)
    if gained.supplies > 0:
        return msg("It brings %n (supply|supplies), for feeding and recruiting.", n=gained.supplies)
    if gained.materials > 0:
        return msg("It brings %n material(s), for rooms and repairs.", n=gained.materials)
    return msg("It brings %n ammo, for hunts and against pressure.", n=gained.ammo) if gained.ammo > 0 else None


def _empty_handed(move: Move) -> Message:
    if move.verb == "hunt":
        return msg("Each kill makes the next of its kind yield more.")
    return msg("It brings a survivor, if you have the space.")


def _walking(s: Outlive, seat: int, start: str, end: str) -> Message:
    if due := sum(owed(s, each.defender, each.points) for each in threats(s, seat, s.strength(seat, start), end)):
        return msg("Its pressure takes %n resource(s) from rivals, unless they resist.", n=due)
    if s.pack.location[end].kind == "ship":
        return msg("The ship gives cans, and a survivor if you have the space.")
    if end in s.searches and (s.searches[end].size or s.displays[end]):
        tiles = msg("%n search tile(s)", n=s.searches[end].size)
        return msg("It has %n piece(s) of equipment, and {tiles}.", n=len(s.displays[end]), tiles=tiles)
    if s.stock.get(end):
        return msg("It still has {goods}.", goods=in_words(some(str(s.pack.location[end].resource), s.stock[end])))
    return msg("It frees {place} for another of your heroes.", place=start)


def _by_day(s: Outlive, seat: int, move: Move) -> Message:
    step, home = s.step, s.shelters[seat]
    match move.verb:
        case "salvage":
            if partner := _partner(s, seat, move.card):
                return msg("Once repaired, it completes a symbol with your {item}.", item=partner)
            return msg("Once repaired: {effect}", effect=as_written(s.pack.item[move.card].text))
        case "search" if move == SEARCH_UNAIDED:
            return msg("It saves the room's extra tiles for a later search today.")
        case "search":
            return msg("A tile costs one action, and most of them give something.")
        case "seaweed" if home.radiation > s.pack.shelter.best_level:
            return msg("Radiation counts in your score, and only one player gets this today.")
        case "seaweed":
            return msg("No rival can have it today once you do.")
        case "peek":
            return msg("It costs no action, and shows whether a search is worth one.")
        case "aim" if s.pack.card[move.card].effect == "press":
            return msg("It costs nothing, and {seat} has more to answer.", seat=move.seat)
        case "aim":
            return msg("You pick what {seat} gives up.", seat=move.seat)
        case "resist":
            return msg("One ammo keeps one of your supplies or materials from a rival.")
        case "use" if isinstance(step, Defend):
            return msg("It cancels pressure without spending anything.")
    return msg("None of your waiting heroes has anywhere to go.")


def _partner(s: Outlive, seat: int, item: str) -> str | None:
    """The repaired item that is waiting for this one's half of a symbol."""
    halves = [other for other in s.shelters[seat].repaired if s.pack.item[other].symbol == s.pack.item[item].symbol]
    return halves[-1] if len(halves) % 2 else None


# The shelter


def _parting(s: Outlive, seat: int, resource: str) -> Message:
    if s.night and spoilage(s, seat)[resource]:
        return msg("It would spoil tonight anyway.")
    if not s.night and resource in SUPPLIES and _shortfall(s, seat, some(resource, -1)) == 0:
        return msg("You can still feed everyone tonight without it.")
    return msg("Of what you could part with, it looks the easiest to spare.")


def _next_room_points(s: Outlive, seat: int) -> int:
    home, table = s.shelters[seat], s.pack.figures.room_points
    full = home.full_rooms
    return room_points(full + 1, table) - room_points(full, table)


def _building(s: Outlive, seat: int, room: str) -> Message:
    card = s.pack.room[room]
    if points := _next_room_points(s, seat):
        return msg("With %n survivor(s) in it, it adds {points} SP.", n=card.seats, points=points)
    return msg("For upkeep {upkeep}: {effect}", upkeep=card.upkeep, effect=room_text(s, room))


def _housing(s: Outlive, seat: int, place: str, count: int) -> Message:
    if place == AIRLOCK:
        return msg("In the airlock it blocks radiation, and can still move to any room.")
    room = s.pack.room[place]
    if (missing := room.seats - s.shelters[seat].crew(place) - count) > 0:
        return msg("The room will need only %n more survivor(s) to work.", n=missing)
    if points := _next_room_points(s, seat):
        return msg("Filling the room adds {n} SP, and sets it to work.", n=points)
    return msg("Once full: {effect}", effect=room_text(s, place))


def _losing(s: Outlive, seat: int, place: str) -> Message:
    crew = s.shelters[seat].crew(place)
    if place == AIRLOCK or crew != s.pack.room[place].seats:
        emptied = place != AIRLOCK and crew == 1 and s.pack.room[place].upkeep
        return msg("An empty room needs no feeding.") if emptied else msg("No full room stops working.")
    return msg("This room looks the easiest to do without.")


def _by_night(s: Outlive, seat: int, move: Move) -> Message:
    match move.verb:
        case "solve":
            return msg("It scores {n} SP before a rival can take it.", n=s.pack.event[move.card].points)
        case "recruit" if spoilage(s, seat)[move.kind]:
            return msg("It would spoil tonight, and a survivor is worth 1 SP.")
        case "recruit":
            return msg("A survivor is worth 1 SP, and helps to fill a room.")
        case "use" if foundries := s.ready(seat, "recycle"):
            return msg("Draw first, and the {room} can break up what comes.", room=s.title(foundries[0]))
        case "use":
            return msg("It costs nothing, and you see what there is to repair before you spend materials.")
        case "repair" if partner := _partner(s, seat, move.card):
            return msg("It scores 2 SP, since it completes a symbol with your {item}.", item=partner)
        case "repair" if s.round < s.pack.rounds:
            return msg("1 SP, and from now on: {effect}", effect=as_written(s.pack.item[move.card].text))
        case "repair":
            return msg("Repaired equipment is worth 1 SP.")
    return msg("It brings %n material(s), for rooms and repairs.", n=s.pack.item[move.card].cost.total)


def _declining(s: Outlive, seat: int) -> Message:
    step, last = s.step, s.round == s.pack.rounds
    if isinstance(step, Defend):
        able = s.moves() != [PASS]
        return msg("You keep your defences for later.") if able else msg("You have nothing to resist with.")
    if isinstance(step, Welcome):
        return msg("A survivor who cannot be fed may cost you more than one.")
    if isinstance(step, Threaten):
        return msg("It stays ready for the rest of the day.")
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
