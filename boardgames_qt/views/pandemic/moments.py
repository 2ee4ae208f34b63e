"""Pandemic's big moments: outbreaks, cures and the end. An epidemic's are in `epidemics.py`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import atan2, degrees, dist

from boardgames_qt.core.log import Event
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.cards import CardBack
from boardgames_qt.tabletop.looks import Chip, Look
from boardgames_qt.tabletop.moments import (
    BOARD,
    MIDDLE,
    Moment,
    Pose,
    Prop,
    Spark,
    Wave,
    banner,
    scattered,
    shown,
    waves,
)
from boardgames_qt.tabletop.shapes import row
from boardgames_qt.views.pandemic import epidemics, keys
from boardgames_qt.views.pandemic.art import PLAYER_BLUE, Halo
from boardgames_qt.views.pandemic.card_pieces import city_card, face
from boardgames_qt.views.pandemic.map_pieces import cube_look
from boardgames_qt.views.pandemic.news import Fate, News, facts, fate_of, news_in
from boardgames_qt.views.pandemic.props import Flask, Ray, Rosette, Seal
from boardgames_qt.views.pandemic.world import HEIGHT, places, strain, travelled

SOUNDS = {News.FLIGHT: "flight", News.TREATMENT: "treat", News.INFECTION: "infect", News.SHIELD: "score"}
"""Where the common sound for the kind of event is wrong."""
MOON = "#dfe6ff"


def staged(table: Table[Pandemic], event: Event) -> Moment | None:
    stage = STAGES.get(news_in(event))
    return stage(table, event) if stage else None


def _outbreak(table: Table[Pandemic], event: Event) -> Moment:
    s, told = table.view, facts(event.message)
    city, limit = told["city"], s.pack.figures.outbreak_limit
    flare = Prop(Halo("#ff4a3d", 60, 0.9), (Pose(0, city, scale=0.4), Pose(0.2, city, scale=2), Pose(1, city)))
    # The last outbreak loses the game before it can spread.
    rays = _rays(s, city, s.pack.neighbours[city] if s.outbreaks < limit else (), told["colour"], 0.15, 0.6)
    y = 165 if places(s.pack)[city][1] < HEIGHT / 2 else -245
    count = table.words.tr("Outbreaks {count} / {limit}", count=s.outbreaks, limit=limit)
    props = [
        flare,
        *rays,
        *waves(city, theme.ALERT, 0.05, 0.8, 2),
        Prop(Seal("radiation", theme.ALERT), (Pose(0, city, scale=0.3), Pose(0.12, city), Pose(0.3, city, scale=0.7))),
        *_headline(table, event, theme.ALERT, count, y),
    ]
    return Moment(props, "outbreak", 1400, 0.3, 0.65)


def _spread(table: Table[Pandemic], event: Event) -> Moment:
    s, told, at = table.view, facts(event.message), places(table.view.pack)
    city, colour = told["city"], told["colour"]
    origins = {
        keys.cube(other, colour, s.cubes[other, colour] - 1): (
            keys.crossing(city, other) if travelled(at[city], at[other])[1:] else city
        )
        for other in event.at
    }
    splash = Wave(strain(s.pack, colour).bright)
    rings = [Prop(splash, (Pose(0.3, other, scale=0.2), Pose(0.95, other, scale=0.7, opacity=0))) for other in event.at]
    rays = [
        Prop(ray.look, (ray.poses[-1], ray.poses[-1]._replace(at=0.9, opacity=0)))
        for ray in _rays(s, city, event.at, colour)
    ]
    return Moment([*rays, *rings], "spread", 950, still=0.45, origins=origins)


def _rays(
    s: Pandemic, city: str, others: Sequence[str], colour: str, start: float = 0, end: float = 0
) -> Iterator[Prop]:
    """Each grows along its connection."""
    at, light = places(s.pack), strain(s.pack, colour).bright
    for other in others:
        lines = travelled(at[city], at[other])
        share = (end - start) / len(lines)
        for index, ((x, y), (to_x, to_y)) in enumerate(lines):
            unlit = Pose(start + share * index, BOARD, x, y, angle=degrees(atan2(to_y - y, to_x - x)), turn=0)
            lit = unlit._replace(at=unlit.at + share, x=(x + to_x) / 2, y=(y + to_y) / 2, turn=1)
            yield Prop(Ray(round(dist((x, y), (to_x, to_y))), light), (unlit, lit))


def _cure(table: Table[Pandemic], event: Event) -> Moment:
    s, colour = table.view, facts(event.message)["colour"]
    art, spent = strain(s.pack, colour), s.discards[-s.cure_cost(s.active) :]
    flask = Pose(0.08, y=-10, scale=1.3)
    props = [Prop(Halo(art.bright, 60, 0.7), (Pose(0.4, y=20, opacity=0), Pose(0.55, y=20, scale=3.6)))]
    for index, (card, x) in enumerate(zip(spent, row(len(spent), 0, 112), strict=True)):
        fanned = Pose(0.12, x=x, y=abs(x) * 0.16 - 200, angle=x / 16)
        poured = Pose(0.36 + 0.12 * index / len(spent), y=-90, scale=0.15, opacity=0)
        poses = Pose(0, event.at[0], scale=0.2), fanned, fanned._replace(at=poured.at - 0.11), poured
        props.append(Prop(replace(city_card(table.view.pack, card, table.words), coasts=False), poses))
    full = flask._replace(at=0.52)
    home = Pose(0.96, keys.vial(colour), scale=0.16)
    count = table.words.tr("Cures {count} / {limit}", count=len(s.cured), limit=len(s.pack.colours))
    props += [
        Prop(Flask(art, False), (flask._replace(at=0, opacity=0), flask, full, full._replace(at=0.53, opacity=0))),
        *scattered(Spark(art.bright), MIDDLE, 0.48, 0.88, 250, 18),
        Prop(Flask(art, True), (flask._replace(at=0.36, opacity=0), full, full._replace(at=0.82), home)),
        *_headline(table, event, theme.GOOD, count, 150, 0.48),
    ]
    return Moment(props, "cure", 2800, 0.65, 0.7)


def _eradication(table: Table[Pandemic], event: Event) -> Moment:
    """Its cities are cleared one by one, from west to east."""
    s, colour, at = table.view, facts(event.message)["colour"], places(table.view.pack)
    cities = sorted((city for city in at if s.pack.colour[city] == colour), key=at.__getitem__)
    props = []
    for index, city in enumerate(cities):
        cleared = Pose(0.12 + 0.3 * index / len(cities), city, scale=0.75)
        poses = (
            cleared._replace(at=cleared.at - 0.07, scale=0.1),
            cleared,
            cleared._replace(at=cleared.at + 0.07, scale=0.5),
        )
        props.append(Prop(Seal("check", theme.COSTLY), poses))
    stamped = Pose(0.5, y=70)
    rule = table.words.tr("No more {colour} cubes will be placed.", colour=colour)
    props += [
        Prop(Wave(theme.COSTLY), (stamped, stamped._replace(at=0.85, scale=3.4, opacity=0))),
        Prop(Rosette(strain(s.pack, colour)), (Pose(0.4, y=70, scale=1.9, opacity=0, angle=-40), stamped)),
        *_headline(table, event, theme.COSTLY, rule, 200, 0.46),
    ]
    return Moment(props, "eradication", 2500, 0.5, 0.75)


def _quiet_night(table: Table[Pandemic], event: Event) -> Moment:
    moon = Prop(Seal("moon", MOON), (Pose(0, y=40, scale=1.8, opacity=0), Pose(0.4, y=-50, scale=1.8)))
    stars = scattered(Spark(MOON), MIDDLE, 0.1, 1, 330)
    return Moment([*stars, moon, banner(table.words.say(event.message), "", MOON, 60, 0.15)], "night", 1700, 0.6)


def _event_card(table: Table[Pandemic], event: Event) -> Moment | None:
    """A person knows what they have just played."""
    if event.seat is None or not table.players[event.seat].bot:
        return None
    held = Pose(0.2, y=-30, scale=1.7)
    poses = Pose(0, f"seat:{event.seat}", scale=0.3), held, held._replace(at=0.82), Pose(1, keys.DISCARDS, scale=0.6)
    words = banner(table.words.say(event.message), event.icon, theme.GOOD, 130, 0.12)
    return Moment([Prop(face(table, facts(event.message)["card"]), poses), words], dim=0.35)


def _win(table: Table[Pandemic], event: Event) -> Moment:
    s, props = table.view, scattered(Spark(theme.COSTLY), MIDDLE, 0.35, 0.95, 420, 24)
    for index, (colour, x) in enumerate(zip(s.pack.colours, row(len(s.pack.colours), 0, 160), strict=True)):
        poses = Pose(0.06 * index, keys.vial(colour), scale=0.16), Pose(0.22 + 0.06 * index, x=x, y=-30)
        props.append(Prop(Flask(strain(s.pack, colour), True, colour in s.eradicated), poses))
    return Moment(
        [*props, banner(table.words.say(event.message), event.icon, theme.GOOD, 110, 0.35)], "feat", 2000, 0.7
    )


def _loss(table: Table[Pandemic], event: Event) -> Moment:
    """What has run out comes to the middle."""
    s, reason = table.view, facts(event.message)["reason"]
    look: Look
    match fate_of(s, reason):
        case Fate.NO_CUBES:
            colour = facts(reason)["colour"]
            look, source, scale = cube_look(s, colour), keys.supply(colour), 6.5
        case Fate.PANIC:
            look, source, scale = Seal("radiation", theme.ALERT), keys.OUTBREAKS, 2.4
        case _:
            look, source, scale = CardBack(PLAYER_BLUE, "hourglass"), keys.DECK, 1.2
    cause = Prop(look, (Pose(0, source, scale=scale / 4), Pose(0.3, scale=scale)))
    words = banner(table.words.say(event.message), event.icon, theme.ALERT, 135, 0.25)
    return Moment([*waves(MIDDLE, theme.ALERT, 0.25, 1, 4), cause, words], "collapse", 2200, 0.75)


def _headline(table: Table[Pandemic], event: Event, colour: str, more: str, y: float, at: float = 0) -> list[Prop]:
    """The event's own line, over a smaller one."""
    below = Chip(more, theme.NIGHT, points=18, widest=700)
    return [banner(table.words.say(event.message), event.icon, colour, y, at), shown(below, at + 0.05, y=y + 43)]


STAGES: dict[News, Callable[[Table[Pandemic], Event], Moment | None]] = {
    News.EPIDEMIC: epidemics.drawn,
    News.INCREASE: epidemics.increase,
    News.EPICENTRE: epidemics.epicentre,
    News.INTENSIFY: epidemics.intensify,
    News.OUTBREAK: _outbreak,
    News.SPREAD: _spread,
    News.CURE: _cure,
    News.ERADICATION: _eradication,
    News.QUIET_NIGHT: _quiet_night,
    News.EVENT: _event_card,
    News.WIN: _win,
    News.LOSS: _loss,
}
