"""How the days, the nights, the events and their harms are staged."""

from collections.abc import Callable

from boardgames_qt.core.log import Event
from boardgames_qt.games.outlive.arithmetic import room_points
from boardgames_qt.games.outlive.news import News, details, news_of
from boardgames_qt.games.outlive.notation import AIRLOCK
from boardgames_qt.games.outlive.state import Outlive
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Chip, Look, Plate
from boardgames_qt.tabletop.moments import (
    BOARD,
    MIDDLE,
    Moment,
    Pose,
    Prop,
    Spark,
    scattered,
    shown,
    turned_over,
    waves,
)
from boardgames_qt.views.outlive import faces, keys
from boardgames_qt.views.outlive.art import BONE, LAMP, SOOT, TOXIC, Badge, Hero, Survivor
from boardgames_qt.views.outlive.bill import HEAD, PITCH, Slate, charges
from boardgames_qt.views.outlive.horizon import Ground, Lorry, Orb, Sky
from boardgames_qt.views.outlive.map_pieces import hero_at
from boardgames_qt.views.outlive.posters import PosterBack, Stamp, light_of
from boardgames_qt.views.outlive.wasteland import HEIGHT, WIDTH

Scene = Table[Outlive]
IN_ITS_SLOT, HELD_UP = 0.34, 1.2
"""A poster's scales."""
SKY_Y, GROUND_Y = -55, 30


def _label(words: str, icon: str, colour: str, points: float = 19) -> Chip:
    return Chip(words, SOOT, colour, icon=icon, rim=colour, points=points, widest=760)


def _layer(look: Look, y: float) -> Prop:
    return Prop(look, (Pose(0, y=y),))


def _turning_sky(table: Scene, title: str, words: str, *, night: bool) -> list[Prop]:
    """One light sets behind the ruins as the other rises."""
    return [
        _layer(Sky(not night), SKY_Y),
        Prop(Sky(night), (Pose(0.1, y=SKY_Y, opacity=0), Pose(0.5, y=SKY_Y))),
        Prop(Orb(moon=not night), (Pose(0, x=170, y=-80), Pose(0.45, x=230, y=90), Pose(0.5, x=230, y=90, opacity=0))),
        Prop(Orb(moon=night), (Pose(0.15, x=-230, y=90), Pose(0.68, x=-150, y=-88))),
        _layer(Ground(title, words, night), GROUND_Y),
    ]


def _dawn(table: Scene, event: Event) -> Moment:
    s, tr = table.view, table.words.tr
    left = tr("%n night(s) until the convoy", n=s.pack.rounds - s.round + 1)
    return Moment(_turning_sky(table, tr("Day {round}", round=s.round), left, night=False), "dawn", 1900, 0.5)


def _nightfall(table: Scene, event: Event) -> Moment:
    s, words = table.view, table.words
    dose = words.tr("Radiation tonight: {n}", n=s.pack.figures.radiation[s.round - 1])
    return Moment(_turning_sky(table, words.say(event.message), dose, night=True), "nightfall", 1900, 0.5)


def _convoy(table: Scene, event: Event) -> Moment:
    words = table.words
    view = _turning_sky(table, words.say(event.message), words.tr("There is space for one shelter."), night=False)
    lorries = (
        Prop(Lorry(), (Pose(at, x=-270, y=32, opacity=0), Pose(at + 0.06, x=-262, y=32), Pose(0.8, x=x, y=32)))
        for at, x in ((0.1, 190), (0.25, 40), (0.4, -110))
    )
    return Moment([*view, *lorries], "convoy", 3000, 0.6, 0.85)


def _homecoming(table: Scene, event: Event) -> Moment:
    seat = details(event)["seat"]
    lines = charges(table, seat)
    title = table.words.tr("What the night costs {seat}", seat=seat)
    slate = Slate(title, table.view.shelters[seat].leader, table.players[seat].colour, len(lines))
    top, hurts = HEAD + PITCH / 2 - slate.size[1] / 2, any(line.hurts for line in lines)
    entries = (shown(line, 0.08 + 0.09 * row, y=top + PITCH * row) for row, line in enumerate(lines))
    return Moment([_layer(slate, 0), *entries], "rations", 2200 if hurts else 1500, 0.3)


def _struck(s: Outlive, event: str) -> list[str]:
    """The keys of the places or the panels that an event harms."""
    card = s.pack.event[event]
    if card.effect == "shortage":
        return list(card.at)
    return [seat_key(seat) for seat in range(s.players) if not s.ready(seat, "immunity")]


def _event(table: Scene, event: Event) -> Moment:
    name = details(event)["event"]
    slot, held, light = Pose(0, name, scale=IN_ITS_SLOT), Pose(0.26, y=-18, scale=HELD_UP), light_of(name)
    rule = _label(table.words.tr("It strikes every day until someone solves it."), "siren", theme.ALERT)
    gone = Pose(0.86, y=218), Pose(0.9, y=218, opacity=0)
    props = [
        Prop(Plate(78, 144, SOOT, radius=6), (Pose(0, name), Pose(0.9, name), Pose(0.97, name, opacity=0))),
        *(wave for key in _struck(table.view, name) for wave in waves(key, light, 0.4, 0.88, 1.4)),
        *scattered(Spark(light), MIDDLE, 0.22, 0.6, 340),
        *turned_over(PosterBack(), faces.poster(table, name), slot, held, held._replace(at=0.86), slot._replace(at=1)),
        Prop(rule, (*shown(rule, 0.3, y=218).poses, *gone)),
    ]
    return Moment(props, "event", 3600, 0.55, 0.6)


def _unsolved(table: Scene, event: Event) -> Moment:
    name = details(event)["event"]
    props = [
        *(wave for key in _struck(table.view, name) for wave in waves(key, light_of(name), reach=1.2)),
        Prop(faces.poster(table, name), (Pose(0, name, scale=IN_ITS_SLOT), Pose(0.18, name, scale=0.7))),
        shown(_label(table.words.say(event.message), "hourglass", theme.ALERT), 0.1, name, y=146),
    ]
    return Moment(props, "omen", 1400, still=0.45)


def _solved(table: Scene, event: Event) -> Moment:
    args = details(event)
    name, panel, colour = args["event"], seat_key(args["seat"]), table.players[args["seat"]].colour
    held, won = Pose(0.16, y=-18, scale=HELD_UP), Pose(0.95, panel, scale=0.15, opacity=0.2)
    pressed = Pose(0.3, y=-50, scale=1.15, angle=-12)
    lifted = pressed._replace(at=0.2, scale=1.9, opacity=0)
    props = [
        *scattered(Spark(colour), MIDDLE, 0.28, 0.75, 330, 18),
        Prop(faces.poster(table, name), (Pose(0, name, scale=IN_ITS_SLOT), held, held._replace(at=0.78), won)),
        Prop(Stamp(table.words.tr("Solved"), colour), (lifted, pressed, pressed._replace(at=0.78), won)),
        shown(_label(table.words.say(event.message), "star", colour, 22), 0.3, y=220),
    ]
    return Moment(props, "solved", 2400, 0.5, 0.55)


def _pressure(table: Scene, event: Event) -> Moment:
    """The two heroes step out of the road towards the middle of the map, and the stronger shoves."""
    args, (place,) = details(event), event.at
    x, y = hero_at(table, args["seat2"], place)
    x, y = max(230, min(WIDTH - 230, x)), y + (110 if y < HEIGHT / 2 else -130)

    def hero(seat: int, *poses: Pose) -> Prop:
        look = Hero(table.players[seat].colour, seat, str(table.view.strength(seat, place)))
        return Prop(look, (Pose(0.1, BOARD, *hero_at(table, seat, place)), *poses))

    def at(when: float, across: float, angle: float = 0) -> Pose:
        return Pose(when, BOARD, x + across, y, 2.1, angle=angle)

    props = [
        shown(Plate(250, 160, SOOT, 0.92, theme.ALERT, 16), 0.12, BOARD, x + 8, y - 2),
        hero(args["seat2"], at(0.28, 34), at(0.38, 34), at(0.5, 66, 16)),
        hero(args["seat"], at(0.28, -80), at(0.4, -24, 10), at(0.55, -40)),
        shown(Badge("swords", theme.ALERT, 21), 0.38, BOARD, x + 14, y - 58),
        shown(_label(table.words.say(event.message), "swords", theme.ALERT, 17), 0.2, BOARD, x, y + 78),
    ]
    return Moment(props, "pressure", 1500, 0.35)


def _place_in_shelter(table: Scene, seat: int, title: object) -> str:
    """The key of the airlock or a room, or of the seat's panel if another shelter is laid out."""
    places = (AIRLOCK, *table.view.shelters[seat].rooms) if seat == table.focus else ()
    return next((keys.owned(seat, each) for each in places if table.view.title(each) == title), seat_key(seat))


def _filled(table: Scene, event: Event) -> Moment | None:
    if not table.view.round:
        return None
    args, ladder = details(event), table.view.pack.figures.room_points
    room, full = _place_in_shelter(table, args["seat"], args["room"]), table.view.shelters[args["seat"]].full_rooms
    worth = table.words.tr("%n full room(s): {points} SP", n=full, points=room_points(full, ladder))
    props = [*scattered(Spark(LAMP), room, reach=110), shown(_label(worth, "lightbulb", LAMP), 0.1, room, y=-68)]
    return Moment(props, "lights", 1100, still=0.4)


def _died(table: Scene, event: Event) -> Moment:
    args = details(event)
    place = _place_in_shelter(table, args["seat"], args["place"])
    ghost = (
        Pose(0, place, y=24),
        Pose(0.7, place, y=-22, scale=2, opacity=0.75),
        Pose(1, place, y=-30, scale=2, opacity=0),
    )
    return Moment([Prop(Survivor(BONE), ghost), shown(Badge("skull", theme.ALERT), 0.1, place, 36)], "knell", 1000)


def _irradiated(table: Scene, event: Event) -> Moment:
    args = details(event)
    place = "tray:gauge" if args["seat"] == table.focus else keys.tally(args["seat"], "radiation")
    return Moment(
        [*waves(place, TOXIC, reach=1), shown(Badge("radiation", TOXIC, 20), 0, place)], "geiger", 900, still=0.4
    )


STAGED: dict[News | None, Callable[[Scene, Event], Moment | None]] = {
    News.DAWN: _dawn,
    News.NIGHTFALL: _nightfall,
    News.CONVOY: _convoy,
    News.HOMECOMING: _homecoming,
    News.EVENT: _event,
    News.UNSOLVED: _unsolved,
    News.SOLVED: _solved,
    News.PRESSURE: _pressure,
    News.FILLED: _filled,
    News.DIED: _died,
    News.IRRADIATED: _irradiated,
}
SOUNDS: dict[News | None, str] = {
    News.WALKED: "steps",
    News.HUNTED: "hunt",
    News.BUILT: "hammer",
    News.REPAIRED: "ratchet",
    News.FILLED: "lights",
    News.DIED: "knell",
    News.IRRADIATED: "geiger",
    News.ABOARD: "",
}
"""Where the common sound for the kind would be wrong. The closing screen has the last word."""


def moment(table: Scene, event: Event) -> Moment | None:
    stage = STAGED.get(news_of(event))
    return stage(table, event) if stage else None
