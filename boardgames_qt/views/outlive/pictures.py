"""The pictures in Outlive's rulebook."""

from dataclasses import replace

from boardgames_qt.games.outlive.goods import RESOURCES
from boardgames_qt.games.outlive.state import UNBUILT, Outlive
from boardgames_qt.games.outlive.texts import RESOURCE_NOTES
from boardgames_qt.tabletop.board import Piece, Table
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.pictures import Arrow, Picture, gallery, group, line_up, several, sign, whole_table
from boardgames_qt.views.outlive import faces
from boardgames_qt.views.outlive.art import Hero, Survivor, Token
from boardgames_qt.views.outlive.board import OutliveBoard
from boardgames_qt.views.outlive.cards import Berth
from boardgames_qt.views.outlive.rooms import Airlock, airlock_seat, seat_at

Scene = Table[Outlive]


def _hero(table: Scene, seat: int, strength: int, *, lying: bool = False) -> Look:
    return Hero(table.players[seat].colour, seat, str(strength), lying)


def table(table: Scene) -> Picture:
    """Without the sheet of cards to choose from, which lies over the map."""
    whole = whole_table(OutliveBoard(), table)
    return replace(whole, pieces=tuple(each for each in whole.pieces if not each.key.startswith(("spread", "dealt"))))


def resources(table: Scene) -> Look:
    return line_up(*((Token(name), table.words.say(RESOURCE_NOTES[name][0])) for name in RESOURCES), scale=1.8)


def events(table: Scene) -> Look:
    return line_up(*(faces.event(table, name, name).look for name in ("forest_fire", "rats", "cold_snap")), scale=1.3)


def heroes(table: Scene) -> Look:
    strengths = table.view.pack.figures.heroes
    lying, standing = ([_hero(table, 0, each, lying=down) for each in strengths] for down in (True, False))
    return line_up(several(lying, 48, 1.3), Arrow(), several(standing, 42, 1.3))


def pressure(table: Scene) -> Look:
    tribute = several([Token("wood"), Token("ammo")], 30)
    return line_up(_hero(table, 0, 5), sign("−"), _hero(table, 1, 3), Arrow(), tribute, scale=1.4)


def prey(table: Scene) -> Look:
    return line_up(*(faces.prey(table, name, name).look for name in table.view.pack.animal), scale=1.3)


def ship(table: Scene) -> Look:
    return line_up(*(Berth(strength, cans) for strength, cans in table.view.pack.cans.items()), scale=1.3)


def airlock(table: Scene) -> Look:
    rows, survivor = table.view.pack.shelter.airlock, Survivor(table.players[0].colour)
    crew = (Piece("", survivor, *airlock_seat(number, rows), 1) for number in range(2))
    return group([Piece("", Airlock(table.words.tr("Airlock"), rows)), *crew], 1.3)


def rooms(table: Scene) -> Look:
    name, survivor = "armoury", Survivor(table.players[0].colour)
    seats = table.view.pack.room[name].seats

    def room(crew: int) -> Look:
        inside = (Piece("", survivor, *seat_at(number, seats), 1) for number in range(crew))
        return group([faces.room(table, name, name, crew), *inside])

    return line_up(room(UNBUILT), Arrow(), room(1), Arrow(), room(seats))


def repair(table: Scene) -> Look:
    broken, repaired = (faces.item(table, "", "axe", repaired=done).look for done in (False, True))
    cost = several([Token(unit) for unit in table.view.pack.item["axe"].cost.units()], 30)
    return line_up(broken, sign("+"), cost, Arrow(), repaired, scale=1.4)


PICTURES = gallery(OutliveBoard(), table, resources, events, heroes, pressure, prey, ship, airlock, rooms, repair)
