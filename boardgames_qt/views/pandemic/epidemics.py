"""An epidemic on stage: its card turns over, and then stays in view while each of its three steps plays out."""

from random import Random

from boardgames_qt.core.log import Event
from boardgames_qt.games.pandemic.outbreaks import shield
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.cards import CARD, CardBack
from boardgames_qt.tabletop.looks import Chip, Plate
from boardgames_qt.tabletop.moments import BOARD, MIDDLE, Moment, Pose, Prop, banner, shown, turned_over, waves
from boardgames_qt.views.pandemic import keys
from boardgames_qt.views.pandemic.art import INFECTION_GREEN, PLAYER_BLUE, CityDot
from boardgames_qt.views.pandemic.card_pieces import PILE_SCALE, face
from boardgames_qt.views.pandemic.map_pieces import HEAPS, cube_look
from boardgames_qt.views.pandemic.props import (
    FIRST_STEP,
    STEP_PITCH,
    TOXIC,
    EpidemicCard,
    RateDial,
    Seal,
    Slip,
    epidemic_card,
)
from boardgames_qt.views.pandemic.world import HEIGHT, WIDTH, places, strain

ASIDE = -400
"""Where the card stands during its steps, from the middle."""
DIM = 0.55
OPEN_SEA = Pose(0, BOARD, 850, 492, 0.62)
"""Where it covers no city."""


def drawn(table: Table[Pandemic], event: Event) -> Moment:
    back = CardBack(PLAYER_BLUE, "users", None, *EpidemicCard.size)
    up = Pose(0.4)
    shudder = [up._replace(at=0.44 + 0.035 * n, angle=angle) for n, angle in enumerate((-3, 2.5, -1.5, 0))]
    start = Pose(0, keys.DECK, scale=PILE_SCALE * CARD[1] / back.height)
    card = turned_over(back, epidemic_card(table.words), start, up, *shudder)
    return Moment([*waves(MIDDLE, TOXIC, 0.36, 0.95, 4.5), *card], "epidemic", 2200, 0.7, 0.7, runs_on=True)


def increase(table: Table[Pandemic], event: Event) -> Moment:
    s = table.view
    dial, x = RateDial(table.words.tr("Infection rate"), s.pack.figures.infection_rates), 60
    (old, y), (new, _) = dial.space(s.epidemics - 1), dial.space(s.epidemics)
    hop = Pose(0, x=x + old, y=y), Pose(0.22, x=x + old, y=y), Pose(0.42, x=x + new, y=y, scale=1.25)
    marker = Prop(Plate(52, 52, TOXIC, 0.3, TOXIC, 26), (*hop, Pose(0.5, x=x + new, y=y)))
    verdict = shown(_note(table.words.tr("%n (city is|cities are) infected each turn", n=s.rate)), 0.42, x=x, y=104)
    return Moment(
        [*_card(table, 0, Pose(0, x=ASIDE)), Prop(dial, (Pose(0, x=x),)), marker, verdict], "increase", 1600, DIM
    )


def epicentre(table: Table[Pandemic], event: Event) -> Moment:
    s, (city,) = table.view, event.at
    colour, (x, y) = s.pack.colour[city], places(s.pack)[city]
    art, west = strain(s.pack, colour), x < WIDTH / 2
    # The card lies between its city and the middle of the map, and clear of the map's edges.
    beside = Pose(0.34, city, 150 if west else -125, min(max(y, 110), HEIGHT - 110) - y, 1.25)
    below_deck = Pose(0, keys.INFECTIONS, y=26, scale=PILE_SCALE)
    back = CardBack(INFECTION_GREEN, "biohazard")
    props = [
        *_card(table, 1, Pose(0, x=-ASIDE if west else ASIDE)),
        *waves(city, art.bright, 0.36, 0.95),
        shown(CityDot(art), 0.3, city),
        *turned_over(back, face(table, city, infection=True), below_deck, beside),
    ]
    if shield(s, city, colour):
        props.append(shown(Seal("shield-check", theme.GOOD), 0.42, city))
    else:
        for index, (dx, dy) in enumerate(HEAPS.get(s.cubes.get((city, colour), 0), ())):
            landed = Pose(0.46 + 0.08 * index, city, 28 + 1.5 * dx, 1.5 * dy, 1.5)
            above = landed._replace(at=landed.at - 0.08, y=landed.y - 70, scale=3, opacity=0)
            props.append(Prop(cube_look(s, colour), (above, landed)))
    words = banner(table.words.say(event.message), event.icon, TOXIC, 190 if y < HEIGHT / 2 else -245, 0.34)
    return Moment([*props, words], "epicentre", 2200, DIM, 0.75)


def intensify(table: Table[Pandemic], event: Event) -> Moment:
    """Each card rises from its city, so that everyone sees which cities are due again."""
    s, rng, props = table.view, Random(len(event.at)), _card(table, 2, OPEN_SEA)
    cities = event.at
    for index, city in enumerate(cities):
        lag = 0.08 * index / len(cities)
        over = Pose(0.08 + lag, city, y=-4, scale=0.8)
        heaped = [
            Pose(at, x=60 + side * rng.uniform(15, 70), y=rng.uniform(-16, 16), scale=1.5, angle=rng.uniform(-30, 30))
            for at, side in ((0.54, (-1) ** index), (0.63, -((-1) ** index)))
        ]
        squared, home = Pose(0.72, x=60, scale=1.5), Pose(0.84 + lag, keys.INFECTIONS, scale=2)
        poses = over._replace(at=lag, scale=0.3, opacity=0), over, over._replace(at=0.38), *heaped, squared, home
        props.insert(0, Prop(Slip(strain(s.pack, s.pack.colour[city])), poses))
    words = shown(_note(table.words.tr("These cities are next to be infected")), 0.05, x=-100, y=270)
    return Moment([*props, words], "intensify", 2400, 0.4, 0.3)


def _card(table: Table[Pandemic], step: int, pose: Pose) -> list[Prop]:
    """The card, with one step lit."""
    line = pose._replace(y=pose.y + (FIRST_STEP + STEP_PITCH * step) * pose.scale)
    lit = Prop(Plate(236, STEP_PITCH - 2, TOXIC, 0.2, TOXIC), (line._replace(opacity=0), line._replace(at=0.1)))
    return [Prop(epidemic_card(table.words), (pose,)), lit]


def _note(words: str) -> Chip:
    return Chip(words, theme.NIGHT, TOXIC, rim=TOXIC, points=21, widest=620)
