"""The fifth step of the night: building rooms, filling them and using them."""

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.steps import Automatic, SeatChoice
from boardgames_qt.games.outlive.arithmetic import discounted
from boardgames_qt.games.outlive.equipment import discard, draw_with, idle_workshops
from boardgames_qt.games.outlive.goods import MATERIALS, in_words
from boardgames_qt.games.outlive.notation import AIRLOCK, BUILD, HOUSE, RECYCLE, USE
from boardgames_qt.games.outlive.revisions import rooms_draw_at_will
from boardgames_qt.games.outlive.shelter import Pay, describe_housing, irradiate, open_rooms, produce
from boardgames_qt.games.outlive.state import UNBUILT, Night, Outlive


def build_price(s: Outlive, seat: int) -> int:
    return discounted(s.pack.figures.room_cost, [s.power(s.ready(seat, "build_discount"))])


def build(s: Outlive, seat: int, room: str) -> None:
    s.add_crew(seat, room, 1)
    s.tell("{seat} built the {room}", "hammer", Kind.PLACE, seat=seat, room=s.title(room))


def move_in(s: Outlive, seat: int, room: str) -> None:
    s.add_crew(seat, AIRLOCK, -1)
    s.add_crew(seat, room, 1)
    if room in s.shelters[seat].working:
        staged = s.round > 0  # during set-up the others may be looking away
        s.tell(
            "{seat} filled the {room}", "users", Kind.FEAT, tone=Tone.GOOD, beat=staged, seat=seat, room=s.title(room)
        )
    elif s.shelters[seat].crew(room) == 1:
        s.tell("{seat} began to fill the {room}", "user", Kind.PLACE, seat=seat, room=s.title(room))


def drawing_rooms(s: Outlive, seat: int) -> list[str]:
    """Those that are waiting to draw equipment."""
    return s.ready(seat, "draw") + idle_workshops(s, seat) if rooms_draw_at_will(s) else []


class RunRooms(Automatic[Outlive], frozen=True):
    """Rooms whose place in the order can make no difference work by themselves, as soon as they are full."""

    seat: int

    def run(self, s: Outlive) -> None:
        seat, s.night = self.seat, Night.ROOMS
        s.push(Build(seat))
        for key in s.ready(seat, "produce"):
            s.use(seat, [key])
            produce(s, seat, key)
        for key in s.ready(seat, "nursery"):
            if s.shelters[seat].crew(key) < s.use(seat, [key]):
                s.add_crew(seat, key, 1)
                s.tell("{seat} took in a survivor: {place}", "baby", Kind.GAIN, seat=seat, place=s.title(key))
        if cleaners := s.ready(seat, "decontaminate"):
            irradiate(s, seat, -s.use(seat, cleaners))
        if not rooms_draw_at_will(s):
            draw_with(s, seat, s.ready(seat, "draw"))


class Build(SeatChoice[Outlive], frozen=True):
    """A room draws when its owner says, or by itself once there is nothing else to do."""

    topic = "rooms"

    def waits(self, s: Outlive) -> bool:
        return bool(self._work(s))

    def run(self, s: Outlive) -> None:
        if rooms := drawing_rooms(s, self.seat):
            s.push(self)
            draw_with(s, self.seat, rooms)

    def moves(self, s: Outlive) -> list[Move]:
        return [*self._work(s), *USE.each(drawing_rooms(s, self.seat)), PASS]

    def _work(self, s: Outlive) -> list[Move]:
        shelter, moves = s.shelters[self.seat], []
        if shelter.goods.materials >= build_price(s, self.seat):
            moves += BUILD.each(key for key, crew in zip(shelter.rooms, shelter.crews, strict=True) if crew == UNBUILT)
        if shelter.airlock:
            moves += HOUSE.each(open_rooms(s, self.seat))
        if s.ready(self.seat, "recycle"):
            moves += RECYCLE.each(shelter.broken + shelter.repaired)
        return moves

    def play(self, s: Outlive, move: Move) -> None:
        seat, shelter = self.seat, s.shelters[self.seat]
        match move.verb:
            case "build":
                s.push(Pay(seat, build_price(s, seat), shelter.goods.only(MATERIALS), msg("building")), self)
                s.use(seat, s.ready(seat, "build_discount"))
                build(s, seat, move.card)
            case "house":
                move_in(s, seat, move.place)
                s.push(RunRooms(seat))
            case "recycle":
                item = move.card
                s.use(seat, s.ready(seat, "recycle")[:1])
                broken, repaired = (
                    tuple(i for i in items if i != item) for items in (shelter.broken, shelter.repaired)
                )
                s.refit(seat, broken=broken, repaired=repaired)
                discard(s, (item,))
                s.gain(seat, s.pack.item[item].cost)
                s.tell("{seat} broke the {item} up for materials", "recycle", Kind.GAIN, seat=seat, item=item)
                s.push(self)
            case "use":
                s.push(self)
                draw_with(s, seat, [move.card])
            case _:
                draw_with(s, seat, drawing_rooms(s, seat))

    def prompt(self, s: Outlive) -> Message:
        if all(move.verb == "recycle" for move in self._work(s)):
            return msg("You may break an item up in the {room}.", room=s.title(s.ready(self.seat, "recycle")[0]))
        return msg("Build a room, or move survivors in from the airlock.")

    def describe(self, s: Outlive, move: Move) -> Message:
        match move.verb:
            case "build":
                return msg("Build the {room} for %n material(s)", room=s.title(move.card), n=build_price(s, self.seat))
            case "house":
                return msg("Put a survivor in the {place}", place=s.title(move.place))
            case "recycle":
                return msg(
                    "Break up the {item} for {goods}", item=move.card, goods=in_words(s.pack.item[move.card].cost)
                )
            case "use":
                return msg("Draw with the {room}", room=s.title(move.card))
        return msg("Finish with rooms")

    def describe_run(self, s: Outlive, move: Move, times: int) -> Message:
        return describe_housing(s, move, times) if move.verb == "house" else super().describe_run(s, move, times)
