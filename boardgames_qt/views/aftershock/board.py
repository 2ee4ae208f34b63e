"""AfterShock's board, as the kit sees it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.aftershock.aftershocks import Flee
from boardgames_qt.games.aftershock.notation import TAX_TOKEN, TREMORS
from boardgames_qt.games.aftershock.planning import Plan
from boardgames_qt.games.aftershock.scoring import Mark
from boardgames_qt.games.aftershock.state import AfterShock
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Area, Board, Changes, Gesture, Panel, Piece, Status
from boardgames_qt.tabletop.looks import Backdrop, Chip, Look
from boardgames_qt.tabletop.moments import Moment
from boardgames_qt.views.aftershock import map_pieces, moments, recap, stalls
from boardgames_qt.views.aftershock.art import GOLD, Resident
from boardgames_qt.views.aftershock.deal_tags import deal_tags
from boardgames_qt.views.aftershock.gestures import gestures
from boardgames_qt.views.aftershock.parts import TRAY, Scene
from boardgames_qt.views.aftershock.planning_board import items, planning_board
from boardgames_qt.views.aftershock.prompts import prompt
from boardgames_qt.views.aftershock.refusals import why_not
from boardgames_qt.views.aftershock.world import HEIGHT, WIDTH, scenery

PHASES = {
    "deal": msg("Keeping cards"),
    "keep": msg("Keeping cards"),
    "market": msg("The market"),
    "populate": msg("Populating"),
    "plan": msg("Planning"),
    "build": msg("Building"),
    "shake": msg("Aftershocks"),
    "talk": msg("Pledges"),
    "mark": msg("Scoring"),
    "score": msg("Scoring"),
    "clean_up": msg("End of the round"),
}


class AfterShockBoard(Board[AfterShock]):
    size = (WIDTH, HEIGHT)
    tray = TRAY
    overlays: ClassVar = {map_pieces.PAYOUTS: msg("Payouts")}

    def backdrop(self, table: Scene) -> Backdrop:
        s = table.view
        return scenery(s.pack, s.pack.places[s.players].at)

    def pieces(self, table: Scene) -> list[Piece]:
        trays = {"deal": stalls.hand, "keep": stalls.hand, "market": stalls.market}
        return [
            *map_pieces.spans(table),
            *map_pieces.towns(table),
            *map_pieces.quake(table),
            *map_pieces.stores(table),
            *deal_tags(table),
            *trays.get(table.view.phase, planning_board)(table),
        ]

    def own_areas(self, table: Scene) -> list[Area]:
        return stalls.market_areas(table) if table.view.phase == "market" else []

    def panel(self, table: Scene, seat: int) -> Panel:
        s = table.view
        record = msg("Pledges kept: {kept}. Broken: {broken}.", kept=s.honoured[seat], broken=s.broken[seat])
        points = s.outcome.scores[seat] if s.outcome else s.scores[seat]
        subtitle = table.words.tr("Bridge pieces left: {count}", count=s.stock[seat])
        return Panel(subtitle, (msg("%n point(s)", n=points), record), str(points), list(_chips(table, seat)))

    def status(self, table: Scene) -> Status:
        s = table.view
        if not s.round:
            return Status()
        progress = msg("Round {number} of {count} · {phase}", number=s.round, count=s.bay.rounds, phase=PHASES[s.phase])
        if table.deciding and isinstance(s.step, Plan | Mark):
            pieces = items(table)
            return Status(progress, (msg("To place"), sum(not item.space for item in pieces), len(pieces)))
        return Status(progress)

    def gestures(self, table: Scene) -> list[Gesture]:
        return list(gestures(table))

    def prompt(self, table: Scene) -> Message:
        return prompt(table) or super().prompt(table)

    def why_not(self, table: Scene, piece: str, target: str) -> Message | None:
        return why_not(table.view, piece, target)

    def acting(self, view: AfterShock) -> int | None:
        """Nobody while the die is on show, and nobody in particular during the talks."""
        step, actor = view.step, view.actor
        if view.phase == "talk" or (isinstance(step, Flee) and not step.waits(view)):
            return None
        return actor if isinstance(actor, int) else None

    def token(self, colour: str, seat: int) -> Look:
        return Resident(colour, seat)

    def sound(self, event: Event) -> str:
        return moments.sound(event) or super().sound(event)

    def moment(self, table: Scene, event: Event) -> Moment | None:
        return moments.moment(table, event)

    def recap(self, table: Scene, before: AfterShock, events: Sequence[Event]) -> list[Event]:
        return recap.recap(table, events)

    def changes(self, table: Scene, before: AfterShock, events: Sequence[Event]) -> Changes:
        return recap.changes(table, before, events)


def _chips(table: Scene, seat: int) -> Iterator[Piece]:
    s = table.view

    def chip(name: str, words: str, icon: str, tip: Message, ink: str = theme.TEXT) -> Piece:
        return Piece(f"chip:{seat}:{name}", Chip(words, theme.NIGHT, ink, icon=icon), tip=(tip,))

    money = table.words.tr("${price}M", price=s.money[seat])
    yield chip("money", money, "coins", msg("Money. At the end, every $2M is worth a point."), GOLD)
    if seat == s.start:
        yield chip("start", "1", "flag", msg("Start player"), theme.ACCENT)
    if s.phase == "market":
        yield chip("cards", str(len(s.hand(seat))), "layers", msg("Cards in hand"))
        if discounts := [token.replace("-", "−") for token in s.tokens[seat] if token != TAX_TOKEN]:
            yield chip("tokens", " ".join(discounts), "", msg("Discounts not yet used"), theme.GOOD)
    pieces = (*s.unplanned[seat], *(piece for piece, _ in s.plans[seat]))
    if tremors := sum(piece in TREMORS for piece in pieces):
        yield chip("tremors", str(tremors), "activity", msg("Aftershocks to come"), theme.ALERT)
    if s.influence[seat]:
        yield chip("influence", str(s.influence[seat]), "megaphone", msg("Influence markers"))
    if s.broken[seat] and s.phase != "market":
        yield chip("broken", str(s.broken[seat]), "heart-crack", msg("Broken pledges"), theme.ALERT)
