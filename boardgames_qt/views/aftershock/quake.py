"""An aftershock, staged: the die lands, the needle jumps, and the town shakes on ground that splits under it."""

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.figures import Die
from boardgames_qt.tabletop.looks import Caption, Plate
from boardgames_qt.tabletop.moments import Moment, Pose, Prop, scattered, shown, waves
from boardgames_qt.tabletop.paint import LEFT
from boardgames_qt.tabletop.pictures import Picture
from boardgames_qt.views.aftershock import map_pieces
from boardgames_qt.views.aftershock.art import DUSK, EMBER, Tremor
from boardgames_qt.views.aftershock.faces import Town
from boardgames_qt.views.aftershock.parts import Scene
from boardgames_qt.views.aftershock.props import Cracks, Rubble, Trace
from boardgames_qt.views.aftershock.world import HEIGHT

IMPACT = 0.2
JOLTS = 20


def quake(table: Scene, seat: int, shocked: int) -> Moment:
    area, force = table.view.epicentre, min(shocked, 5)
    gauge = _gauge(table, seat, shocked)
    if not shocked:
        return Moment([_shaking(table, 2), *gauge], "dice", 1500, 0.3)
    wide = 0.75 + force / 20
    props = [
        Prop(Cracks(area, 5 + force), (Pose(IMPACT, area, scale=0.3), Pose(IMPACT + 0.07, area, scale=wide))),
        *waves(area, EMBER, IMPACT, 0.75, 3),
        _shaking(table, 6 + 2 * force),
        *scattered(Rubble(), area, IMPACT, 0.75, 200, 6 + 2 * force),
        *gauge,
    ]
    return Moment(props, "quake", 2800, 0.6, 0.8)


def _shaking(table: Scene, reach: float) -> Prop:
    area = table.view.epicentre
    (x, y), (width, height) = map_pieces.place(table.view, area), Town.size
    pieces = (each._replace(look=each.look.with_text(table.text_scale)) for each in map_pieces.town(table, area))
    poses = [Pose(0, area), Pose(IMPACT, area)]
    for jolt in range(1, JOLTS + 1):
        swing = reach * (1 - jolt / JOLTS) * (-1) ** jolt
        poses.append(Pose(IMPACT + 0.5 * jolt / JOLTS, area, swing, swing * (jolt % 3 - 1) / 2, angle=swing / 4))
    return Prop(Picture(tuple(pieces), (x - width / 2, y - height / 2, width, height)), poses)


def _gauge(table: Scene, seat: int, shocked: int) -> list[Prop]:
    """In the half of the map that the town is not in."""
    s, tr, colour = table.view, table.words.tr, table.players[seat].colour
    assert s.die is not None
    y = 190 if map_pieces.place(s, s.epicentre)[1] < HEIGHT / 2 else -190
    title = Caption(tr("{seat} shakes {area}", seat=seat, area=s.epicentre), 560, 24, colour, bold=True)
    toll = tr("%n meeple(s) shocked", n=shocked) if shocked else tr("Nobody is there")
    bounces = (Pose(0, x=-420, y=y - 50, angle=-300), Pose(0.08, x=-310, y=y + 62, angle=-130))
    bounces_on = (Pose(0.12, x=-275, y=y + 30, angle=-60), Pose(0.17, x=-240, y=y + 58, scale=1.15))
    return [
        Prop(Plate(600, 184, DUSK, rim=EMBER, radius=16), (Pose(0, y=y),)),
        Prop(title, (Pose(0, y=y - 64),)),
        Prop(Trace(shocked), (Pose(IMPACT - 0.05, x=-280, y=y - 8, turn=0), Pose(IMPACT + 0.12, y=y - 8))),
        Prop(Tremor(s.bonus, colour), (Pose(0, x=-180, y=y + 58, scale=1.4),)),
        Prop(Die(s.die), (*bounces, *bounces_on)),
        shown(Caption(f"→ {toll}", 410, 26, theme.TEXT, LEFT, True), IMPACT, x=66, y=y + 58),
    ]
