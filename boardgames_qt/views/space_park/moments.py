"""The staged moments: a completed badge, the last round, and Scout's cards in the solo game."""

from boardgames_qt.core.log import Event
from boardgames_qt.games.space_park.scoring import still_to_play
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Chip
from boardgames_qt.tabletop.moments import MIDDLE, Moment, Pose, Prop, banner, scattered, shown, turned_over, waves
from boardgames_qt.views.space_park import keys
from boardgames_qt.views.space_park.badge_pieces import face
from boardgames_qt.views.space_park.briefing import deadline
from boardgames_qt.views.space_park.happenings import SOUNDS, Deed, deed_of, detail
from boardgames_qt.views.space_park.prints import BadgeBack
from boardgames_qt.views.space_park.props import Ribbon, Star, Streamer, Sunburst
from boardgames_qt.views.space_park.toys import Explorer, Helmet, Rocket, Scout
from boardgames_qt.views.space_park.world import CREAM, GOLD, NAVY


def moment(table: Table[SpacePark], event: Event) -> Moment | None:
    match deed := deed_of(event):
        case Deed.BADGE:
            staged = _badge(table, event)
        case Deed.LAST_ROUND if not table.view.outcome:
            staged = _last_round(table, event)
        case Deed.BLOCK | Deed.ADVANCE:
            staged = _scouts_card(table, event)
        case Deed.LAST_CARD:
            staged = _last_card(table)
        case _:
            return None
    return staged._replace(sound=SOUNDS[deed])


def _badge(table: Table[SpacePark], event: Event) -> Moment:
    """The card rises from the Outpost between its owner and its XP, and then goes to the owner's panel."""
    s, words, seat, badge = table.view, table.words, event.seat, detail(event, "badge")
    assert seat is not None
    colour, up = table.players[seat].colour, Pose(0.2, y=-40, scale=1.85)
    away = up._replace(at=0.86), Pose(0.98, seat_key(seat), scale=0.2)
    total = words.tr("{points} / {target} XP", points=s.points[seat], target=s.target)
    arrival = Pose(0.14, x=-400, y=10, scale=1.5, opacity=0, angle=-18), Pose(0.3, x=-275, y=-30, scale=1.5)
    stamp = (
        Pose(0.28, x=275, y=-60, scale=0.2, angle=-70),
        Pose(0.37, x=275, y=-60, scale=1.2),
        Pose(0.43, x=275, y=-60),
    )
    burst = [Pose(at, y=-40, opacity=opacity) for at, opacity in ((0.15, 0), (0.24, 1), (0.8, 1), (0.88, 0))]
    props = [
        Prop(Sunburst(colour), burst),
        *scattered(Star(), MIDDLE, 0.18, 0.62, 360, 12),
        Prop(Explorer(colour, seat), arrival),
        Prop(Star(f"+{detail(event, 'points')}"), stamp),
        shown(Chip(total, NAVY, GOLD, rim=GOLD, points=24), 0.38, x=275, y=45),
        shown(Ribbon(words.tr("{seat} completed {badge}", seat=seat, badge=badge), colour), 0.2, y=180),
        *turned_over(BadgeBack(), face(table, badge), Pose(0, s.pack.outpost, scale=0.5), up, *away),
    ]
    return Moment(props, milliseconds=2300, dim=0.74, still=0.7)


def _last_round(table: Table[SpacePark], event: Event) -> Moment:
    """A rocket tows the news across the park, over those who have a turn left."""
    s, words, leader = table.view, table.words, event.seat
    assert leader is not None
    path = ((0, -1100), (0.24, -20), (0.84, 10), (1, 700))
    reached = words.tr("{seat} has {points} XP", seat=leader, points=s.points[leader])
    props = [
        Prop(Streamer(words.tr("Last round")), [Pose(at, x=x - 80, y=-130) for at, x in path]),
        Prop(Rocket(), [Pose(at, x=x + 325, y=-130, scale=2) for at, x in path]),
        banner(reached, "flag", table.players[leader].colour, -10, 0.2),
    ]
    waiting = still_to_play(leader, s.first, s.players)
    for order, seat in enumerate(waiting):
        x, at, colour = 350 * (order - (len(waiting) - 1) / 2), 0.32 + 0.07 * order, table.players[seat].colour
        left = words.tr("{seat}: one more turn", seat=seat)
        behind = words.tr("{count} XP behind", count=s.points[leader] - s.points[seat])
        props += [
            shown(Helmet(colour, seat), at, x=x, y=85, scale=2.2),
            shown(Chip(left, NAVY, colour, rim=colour, points=21, widest=335), at, x=x, y=155),
            shown(Chip(behind, NAVY, CREAM, points=18), at, x=x, y=195),
        ]
    return Moment(props, milliseconds=3200, dim=0.78, still=0.7)


def _scouts_card(table: Table[SpacePark], event: Event) -> Moment:
    """It comes every turn, so it is brief and leaves the park in view."""
    s, words, place = table.view, table.words, detail(event, "place")
    card = face(table, detail(event, "badge"))
    if place:
        news, effects = words.tr("Scout closes {place}", place=place), waves(keys.SCOUT, theme.ALERT, 0.3, 0.9)
    elif card.patch.type == "forbidden":
        news, effects = words.tr("A Forbidden badge: every rocket advances"), []
    else:
        news, effects = words.tr("The same type twice: every rocket advances"), []
    up = Pose(0.3, s.pack.station, y=-40, scale=1.2)
    props = [
        *effects,
        *turned_over(
            BadgeBack(),
            card,
            Pose(0, keys.DECK, scale=0.7),
            up,
            up._replace(at=0.78),
            Pose(0.95, keys.DISCARDS, scale=0.7),
        ),
        shown(Chip(news, NAVY, theme.ALERT, icon=event.icon, rim=theme.ALERT, points=21, widest=640), 0.15, x=200),
    ]
    return Moment(props, milliseconds=1250, still=0.6)


def _last_card(table: Table[SpacePark]) -> Moment:
    s, words = table.view, table.words
    rocking = [Pose(0.22 + 0.1 * beat, y=-80, scale=3, angle=tilt) for beat, tilt in enumerate((0, -8, 8, -8, 0))]
    props = [
        shown(Sunburst(theme.ALERT), 0.12, y=-70, scale=0.9),
        Prop(Scout(theme.ALERT), [Pose(0, keys.SCOUT), *rocking]),
        shown(Ribbon(words.tr("Your last turn"), theme.ALERT), 0.18, y=105),
        banner(words.say(deadline(s)), "hourglass", CREAM, 180, 0.3),
    ]
    return Moment(props, milliseconds=2600, dim=0.78, still=0.7)
