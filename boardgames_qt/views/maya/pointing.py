"""What pointing at a city shows, on the map or on the tablet: its extent, its gaps and its row."""

from collections.abc import Sequence

from boardgames_qt.games.maya.cities import gaps
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece, Table
from boardgames_qt.tabletop.looks import Plate
from boardgames_qt.views.maya import keys, stela
from boardgames_qt.views.maya.borders import Gap
from boardgames_qt.views.maya.map_pieces import MapPieces


def outline_city(table: Table[Maya], under: Sequence[str]) -> list[Piece]:
    s, board = table.view, MapPieces(table)
    for site, city in s.cities.items():
        row = keys.ledger_row(site)
        if not s.counting and not {row, *s.pack.named(city)}.isdisjoint(under):
            temple = next(board.city(site))
            return [
                *(board.on(name, f"gap:{name}", Gap(), 8) for name in s.pack.named(gaps(s, city))),
                board.border(f"pointed:{site}", city, theme.HINT),
                # Again, so that the border does not cross the name or the figures.
                temple._replace(look=temple.look.with_text(table.text_scale)),
                *(() if site in s.paid else board.flags(site)),
                *(
                    strip._replace(look=Plate(*strip.look.size, theme.HINT, 0.12, theme.HINT, 5))
                    for strip in stela.ledger(table)
                    if strip.key == row
                ),
            ]
    return []
