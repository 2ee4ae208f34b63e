"""One device's table: the game's own board, run for its seat's view in its language, as plain data."""

import secrets
from collections.abc import Callable, Sequence
from math import ceil
from typing import Any

from boardgames_qt.app.phones.notes import Feed
from boardgames_qt.app.phones.server.actions import Action, actions_of
from boardgames_qt.app.phones.server.blocks import blocks_of, bounds_of, is_blank
from boardgames_qt.app.phones.server.gallery import Picture, Scenery
from boardgames_qt.app.table.frame import headline_of
from boardgames_qt.app.table.hinting import hint_shown
from boardgames_qt.app.table.log_lines import line_of
from boardgames_qt.app.table.sentences import END_TURN, consent_request, latest_news, waiting_for
from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, Wording, msg
from boardgames_qt.core.results import Result
from boardgames_qt.core.talk import Remark
from boardgames_qt.games import GAMES
from boardgames_qt.host.flow import AskConsent, AskPerson
from boardgames_qt.host.requests import Make
from boardgames_qt.tabletop.board import Area, Gesture, Piece, Table
from boardgames_qt.tabletop.landmarks import FURNITURE
from boardgames_qt.tabletop.language import language
from boardgames_qt.tabletop.layout import lay_out, offers, opened, seat_key
from boardgames_qt.tabletop.looks import MARGIN, Caption
from boardgames_qt.tabletop.loupe import card_of
from boardgames_qt.tabletop.stage import depth
from boardgames_qt.tabletop.theme import Player
from boardgames_qt.views import board_for

Data = dict[str, Any]
PANELS_HEIGHT = 4000.0


def log_line(event: Event, words: Wording, players: Sequence[Player]) -> Data:
    line = line_of(event, words, players)
    return {"runs": line.runs, "bar": line.bar, "heading": line.bold, "spoken": isinstance(event, Remark)}


class Scene:
    def __init__(self, game: str, seat: int | None, show: Callable[[Picture], str]) -> None:
        """`show` has a picture sent, and returns its name."""
        self._game, self._seat, self._show, self.board = GAMES[game], seat, show, board_for(game)
        self.focus: int | None = None
        self.pile = ""
        self.offer = ""
        """Names the list of actions. It is good for one of them."""
        self.version = 0
        self.actions: list[Action] = []
        self.gestures: Sequence[Gesture] = ()
        self.pieces: dict[str, Piece] = {}
        self.table: Table[Any] | None = None
        self._offered: object = None
        self._feed: Feed | None = None

    def lay_out(self, feed: Feed, log: Sequence[Event | None], players: Sequence[Player], words: Wording) -> Data:
        board, seat, before, self._feed = self.board, self._seat, self._feed, feed
        if feed.asked and (before is None or before.version != feed.version):
            self.focus, self.pile = None, ""
        focus = next(each for each in (self.focus, seat, board.acting(feed.view), 0) if each is not None)
        room, deciding = (board.size[0], board.size[1] + board.tray), isinstance(feed.asked, AskPerson)
        table = self.table = Table(
            feed.view, seat, focus, players, words, *room, deciding=deciding, draft=feed.draft, talk=feed.talk
        )
        pieces = lay_out(board, table, panels_height=PANELS_HEIGHT)[0]
        pieces += opened(board, table, pieces, self.pile)
        self.pieces = {piece.key: piece for piece in pieces if piece.key not in FURNITURE}
        # Others who choose at the same time change the view, but not what this seat can do.
        mine = [value for name, value in feed._asdict().items() if name not in ("view", "awaited")]
        offered = mine, focus, language(), list(words.players)
        if offered != self._offered:
            self.gestures = offers(board, table, feed.moves) if feed.moves else []
            self.actions = [] if seat is None else list(actions_of(feed, self.gestures))
            self._offered, self.offer, self.version = offered, secrets.token_hex(4), feed.version
        progress, pips = board.status(table)
        about, prompt = self._prompt(feed, table, log)
        return {
            "type": "scene",
            **self._arrangement(table),
            "title": words.say(self._game.title),
            "progress": words.say(progress) if progress else "",
            "count": f"{words.say(pips[0])} {pips[1]}/{pips[2]}" if pips and feed.asked else "",
            "prompt": words.say(prompt),
            "about": None if ("seat", about) in prompt.args else about,
            "asked": feed.asked is not None,
            "me": seat,
            "focus": focus,
            "seats": [self._chip(feed, table, each) for each in range(len(players))],
            "places": next(filter(None, reversed(log)), Event(prompt)).at,
            "offer": self.offer,
            "actions": [action.sent(words) for action in self.actions],
            "listed": bool(feed.moves),
            "hint": self._hint(feed, words),
            "result": self._result(feed.view.outcome, words),
        }

    def list_moves(self) -> Data:
        """Every legal move in words joins the offer."""
        table, feed = self.table, self._feed
        assert table is not None
        assert feed is not None
        self.actions = [action for action in self.actions if action.place != "list"]
        self.actions += [Action(Make((move,)), self.board.describe(table.view, move), "list") for move in feed.moves]
        return {"type": "moves", "offer": self.offer, "actions": [action.sent(table.words) for action in self.actions]}

    def aim(self, piece: str, action: int | None) -> Data:
        lifted = (gesture for gesture in reversed(self.gestures) if piece in gesture.pieces and not gesture.spare)
        signs = [sign for gesture in {each.targets: each for each in lifted}.values() for sign in gesture.signs]
        picked = self.actions[action].gesture if action is not None and action < len(self.actions) else None
        pieces, trail = [*signs, *(picked.preview if picked else ())], picked.trail if picked else ()
        return {"type": "aim", "offer": self.offer, "pieces": list(map(self.placed, pieces)), "trail": trail}

    def inspect(self, keys: Sequence[str], held: str) -> Data:
        """What a tooltip and the loupe would show, or with a piece held, why it cannot go there."""
        table, under = self.table, [key for key in keys if key in self.pieces]
        assert table is not None
        pairs = [(held, key) for key in (*under, "table")] if held in self.pieces else [(key, "") for key in under]
        why = next(filter(None, (self.board.why_not(table, *pair) for pair in pairs if self.gestures)), None)
        if held:
            why = why or msg("It cannot go there. Its places light up when you lift it.")
            return {"type": "note", "text": table.words.say(why)}
        piece = next((each for key in under if (each := self.pieces[key]).tip or card_of(each)), None)
        card, lines = piece and card_of(piece), [*(piece.tip if piece else ()), *([why] if why else [])]
        return {
            "type": "tip",
            "lines": list(map(table.words.line, lines)),
            "card": self._show(Picture(card, 2)) if card else "",
            "pieces": list(map(self.placed, self.board.pointed_at(table, under))),
        }

    def placed(self, piece: Piece) -> Data:
        width, height = (round(side * piece.scale, 1) for side in piece.look.size)
        told = {"key": piece.key, "x": round(piece.x, 1), "y": round(piece.y, 1), "w": width, "h": height}
        extras = {
            "picture": "" if is_blank(piece) else self._show(Picture(piece.look, ceil(piece.scale - 0.3) or 1)),
            "margin": round(MARGIN * piece.scale, 1),
            "angle": round(piece.angle, 1),
            "faint": round(1 - piece.opacity, 2),
            "part": piece.part_of,
            "from": piece.comes_from,
            "fixed": piece.fixed,
            "pile": bool(piece.contents),
            "solid": piece.solid,
        }
        return told | {name: value for name, value in extras.items() if value}

    def _arrangement(self, table: Table[Any]) -> Data:
        pieces, zones = list(self.pieces.values()), {key for gesture in self.gestures for key in gesture.targets}
        own, long = self.board.own_areas(table), list[Piece]()
        if not own:
            own, long = blocks_of(Area(0, table.height - self.board.tray, table.width, self.board.tray), pieces, zones)
        panels = (bounds_of(self.pieces[seat_key(seat)]).adjusted(-3, -3, 3, 3) for seat in range(len(table.players)))
        return {
            "size": self.board.size,
            "backdrop": self._show(Picture(Scenery(self.board.backdrop(table), self.board.size))),
            "pieces": [self.placed(piece) for piece in sorted(pieces, key=depth) if piece not in long],
            "own": own,
            "main": self.board.main_area(table),
            "notes": [piece.look.words for piece in long if isinstance(piece.look, Caption)],
            "panels": [rect.getRect() for rect in panels],
        }

    def _prompt(self, feed: Feed, table: Table[Any], log: Sequence[Event | None]) -> tuple[int | None, Message]:
        if result := feed.view.outcome:
            return None, headline_of(result, team=self._game.cooperative)
        if isinstance(feed.asked, AskConsent):
            return None, consent_request(feed.asked)
        if feed.hint or feed.hinting:
            return None, msg("Hint: {reason}", reason=feed.hint.reason) if feed.hint else msg("Thinking of a hint…")
        if feed.asked:
            return None, self.board.prompt(table) if feed.moves else END_TURN
        if feed.paused:
            return None, msg("Paused.")
        return (None, waiting_for(feed.awaited)) if feed.awaited.seats else latest_news(reversed(log))

    def _chip(self, feed: Feed, table: Table[Any], seat: int) -> Data:
        player, score = table.players[seat], self.pieces.get(f"{seat_key(seat)}:score")
        busy = seat in feed.awaited.seats if feed.awaited.seats else seat == self.board.acting(feed.view)
        points = score.look.words if score and isinstance(score.look, Caption) else ""
        state = "ready" if seat in feed.awaited.ready else "acting" if busy else ""
        return {"key": seat_key(seat), "name": player.name, "colour": player.colour, "score": points, "state": state}

    def _hint(self, feed: Feed, words: Wording) -> Data | None:
        if feed.hint is None:
            return None
        lines, pieces, targets, trail = hint_shown(self.gestures, feed.hint)
        return {"lines": list(map(words.say, lines)), "keys": [*pieces[:1], *targets[:1]], "trail": trail}

    def _result(self, result: Result | None, words: Wording) -> Data | None:
        if result is None:
            return None
        rows = [[words.say(row.label), *map(str, row.values)] for row in result.rows]
        if not self._game.cooperative:
            rows = [["", *words.players], *rows, [words.tr("Total"), *map(str, result.scores)]]
        return {"reason": words.say(result.reason), "rows": rows}
