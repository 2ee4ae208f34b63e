"""The pictures in AfterShock's rulebook."""

from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.figures import Die
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.pictures import Arrow, enlarged, gallery, group, line_up, several, sign
from boardgames_qt.views.aftershock import parts
from boardgames_qt.views.aftershock.art import (
    Bridge,
    BridgePiece,
    EmptySpan,
    House,
    InfluenceMarker,
    Pledge,
    PurchaseToken,
    Resident,
    ScoreMarker,
    Tremor,
)
from boardgames_qt.views.aftershock.board import AfterShockBoard
from boardgames_qt.views.aftershock.faces import Town
from boardgames_qt.views.aftershock.map_pieces import card_piece
from boardgames_qt.views.aftershock.parts import Scene


def _owner(table: Scene, seat: int = 0) -> tuple[str, int]:
    return table.players[seat].colour, seat


def houses(table: Scene) -> Look:
    return line_up(several([Resident(*_owner(table))] * 3, 30, 1.6), sign("="), enlarged(House(*_owner(table)), 1.8))


def cards(table: Scene) -> Look:
    names = ("oakland_2", "bridge", "aftershock_1", "influence")
    return line_up(*(card_piece(table, name, name).look for name in names), scale=1.15)


def tokens(table: Scene) -> Look:
    return line_up(*(PurchaseToken(words) for words in ("−2", "−1", "+1")))


def plans(table: Scene) -> Look:
    kinds = ("bridge", "meeple", "aftershock_1")
    return line_up(
        *((parts.token(table, "", 0, kind).look, table.words.say(parts.kind_name(kind))) for kind in kinds), scale=1.7
    )


def bridge(table: Scene) -> Look:
    mine = _owner(table)
    return line_up(EmptySpan(150, 3), sign("+"), several([BridgePiece(*mine)] * 3, 42), Arrow(), Bridge(*mine, 150, 3))


def shock(table: Scene) -> Look:
    shocked = group(Piece("", Resident(*_owner(table, 1)), 32 * index, angle=-28) for index in range(3))
    return line_up(Die(2), sign("+"), Tremor(1), Arrow(), shocked, scale=1.3)


def markers(table: Scene) -> Look:
    words, mine = table.words, _owner(table)
    return line_up(
        (Pledge(*mine), words.tr("Pledges")),
        (ScoreMarker(*mine), words.tr("Score marker")),
        (InfluenceMarker(*mine), words.tr("Influence marker")),
        scale=1.7,
    )


def scoring(table: Scene) -> Look:
    s, area = table.view, "oakland"
    awards = parts.awards_line(s, area)
    crowds = [
        Piece("", Resident(*_owner(table, seat)), x, 22, 1, scale=0.9) for seat, x in ((0, -56), (0, -28), (1, 44))
    ]
    town = group([Piece("", Town(area, parts.space_title(table, area), awards, s.pack.threshold[area])), *crowds])
    paid = (
        (enlarged(Resident(*_owner(table, seat)), 1.5), table.words.tr("%n point(s)", n=points))
        for seat, points in enumerate(s.pack.area[area].awards[:2])
    )
    return line_up(
        town, sign("+"), several([ScoreMarker(*_owner(table, seat)) for seat in (0, 2)], 34, 1.3), Arrow(), *paid
    )


PICTURES = gallery(AfterShockBoard(), houses, cards, tokens, plans, bridge, shock, markers, scoring)
