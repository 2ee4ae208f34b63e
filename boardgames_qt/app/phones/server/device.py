"""One connection. What it is sent is made when it can take it, so a slow device skips positions and holds up nobody."""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import partial

import msgspec
from aiohttp import web
from PySide6.QtCore import QLocale

from boardgames_qt.app.desk.players import players_of
from boardgames_qt.app.phones.notes import Act, Entered, Knock
from boardgames_qt.app.phones.server import wire
from boardgames_qt.app.phones.server.door import checked_name, door
from boardgames_qt.app.phones.server.gallery import Picture
from boardgames_qt.app.phones.server.phrases import page_words, touch_wording
from boardgames_qt.app.phones.server.room import Room
from boardgames_qt.app.phones.server.rules import rules_page
from boardgames_qt.app.phones.server.scene import Data, Scene, log_line
from boardgames_qt.app.phones.server.sheet import Sheet
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.tabletop.language import say

REPLACED = 4001
"""The code that closes a connection whose seat has been opened on another."""
MOST_WAITING = 32


class Device:
    def __init__(self, room: Room, socket: web.WebSocketResponse, address: str, hello: wire.Hello) -> None:
        self._room, self._socket, self._address, self._language = room, socket, address, hello.lang
        self._has_key = room.is_key(hello.key)
        self.token = ""
        self.knock: Knock | None = None
        self._note: Message | None = None
        self._scene: Scene | None = None
        self._sheet = Sheet()
        self._seat: int | None = None
        self._spent, self._resuming, self._replaced = "", -1, False
        self._logged: tuple[object, list[Event | None]] = None, []
        self._shown: set[str] = set()
        self._pictures: dict[str, Picture] = {}
        self._replies: deque[Callable[[], Data]] = deque([self._words], MOST_WAITING)
        self._stale, self._wake = True, asyncio.Event()
        self._sit(next((each for each in (hello.key, hello.token) if room.guest(each)), ""))

    @property
    def welcome(self) -> bool:
        return self._has_key or self._room.guest(self.token) is not None

    # What the room says

    def refresh(self) -> None:
        self._stale = True
        self._wake.set()

    def answered(self, token: str) -> None:
        self.knock, self._note = None, None if token else msg("The host said no.")
        self._sit(token)
        self._reply(lambda: {"type": "admitted", "token": token})
        self._room.report()

    def warn(self, why: Message) -> None:
        self._reply(
            lambda: {
                "type": "note",
                "text": self._scene.table.words.say(why) if self._scene and self._scene.table else say(why),
            }
        )

    def give_way(self) -> None:
        self.token, self._replaced = "", True
        self._wake.set()

    # What the device says

    def hear(self, said: wire.Said) -> None:
        scene, room = self._scene, self._room
        match said:
            case wire.Ping():
                self._reply(lambda: {"type": "pong"})
            case wire.Speak(lang):
                self._language = lang
                self._reply(self._words)
                self.refresh()
            case wire.Join(seat, name) if self._has_key and not (self.token or self.knock):
                self._ask_for(seat, name)
            case wire.Tool() | wire.Enter() | wire.Press() if room.roster.aid and room.guest(self.token):
                self._use_aid(said)
            case _ if scene is None or scene.table is None or not room.guest(self.token):
                pass
            case wire.Do(offer, number) if offer == scene.offer != self._spent and number < len(scene.actions):
                self._do(scene, number)
            case wire.Do():
                self.warn(msg("The game has moved on since then."))
            case wire.Aim(offer, piece, number) if offer == scene.offer:
                self._reply(partial(scene.aim, piece, number))
            case wire.Inspect(keys, held):
                self._reply(partial(scene.inspect, keys, held))
            case wire.Moves():
                self._reply(scene.list_moves)
            case wire.Rules(topic):
                step = scene.table.view.step
                self._reply(
                    partial(
                        rules_page,
                        room.roster.game,
                        self._language,
                        topic or (step.topic if step else "end"),
                        self._show,
                    )
                )
            case wire.Focus(seat) if seat < len(room.roster.seats):
                scene.focus = seat
                self.refresh()
            case wire.Open(pile):
                scene.pile = pile
                self.refresh()

    def _ask_for(self, seat: int | None, name: str) -> None:
        try:
            name = checked_name(self._room, seat, name)
        except UserError as error:
            self._note = error.message
        else:
            self.knock = Knock(next(self._room.knock_numbers), seat, name, self._address)
            self._note = msg("Waiting for the host to admit you…")
            self._room.report()
        self.refresh()

    def _use_aid(self, said: wire.Tool | wire.Enter | wire.Press) -> None:
        sheet = self._sheet
        try:
            if isinstance(said, wire.Tool):
                sheet.tool = said.tool
            else:
                changes = (
                    sheet.typed(said.field, said.typed) if isinstance(said, wire.Enter) else sheet.pressed(said.act)
                )
                self._room.tell_window(Act(self.token, Entered(changes), 0))
        except UserError as error:
            self.warn(error.message)
        if not isinstance(said, wire.Enter):
            self.refresh()

    def _do(self, scene: Scene, number: int) -> None:
        action, self._spent = scene.actions[number], scene.offer
        self._resuming = scene.version if action.gesture and action.gesture.resumes and self._resuming < 0 else -1
        self._room.tell_window(Act(self.token, action.deed, scene.version))

    def _sit(self, token: str) -> None:
        for other in [each for each in self._room.visitors if token and each.token == token]:
            other.give_way()
        self.token = token
        self.refresh()

    # What it is sent

    async def keep_up(self) -> None:
        """Until it has no more business here. Answers come first, then the table, then one picture at a time."""
        while not self._replaced:
            QLocale.setDefault(QLocale(self._language))
            if self._replies:
                await self._send(self._replies.popleft()())
            elif not self.welcome:
                await self._send(
                    {"type": "unknown", "text": say(msg("This link no longer works. Scan the code on the desktop."))}
                )
                break
            elif self._stale:
                self._stale = False
                for data in self._news():
                    await self._send(data)
            elif self._pictures:
                name = next(iter(self._pictures))
                await self._socket.send_bytes(name.encode() + self._pictures.pop(name).encoded())
            else:
                self._wake.clear()
                await self._wake.wait()
            await asyncio.sleep(0)
        await self._socket.close(code=REPLACED if self._replaced else 1000)

    def _news(self) -> list[Data]:
        room, guest = self._room, self._room.guest(self.token)
        if guest is None:
            self._note = msg("The host has freed your seat.") if self.token else self._note
            self.token, self._scene = "", None
            self._pictures.clear()
            self._shown.clear()
            return [door(room, self._note, waiting=self.knock is not None)]
        if room.aid and (sitting := room.sitting()):
            return [self._sheet.lay_out(sitting, guest.seat, room.aid.tool)]
        if (feed := room.feeds.get(guest.seat)) is None:
            return []
        if self._scene is None or guest.seat != self._seat:
            self._scene, self._seat = Scene(room.roster.game, guest.seat, self._show), guest.seat
        scene, players, log = self._scene, players_of(room.roster.seats), room.logs[guest.seat]
        words = touch_wording(
            room.roster.game, room.packs[guest.seat].names, [each.name for each in players], self._language
        )
        data = scene.lay_out(feed, log, players, words)
        if feed.asked and self._resuming not in (-1, feed.version):
            rest = next((at for at, each in enumerate(scene.actions) if each.gesture and each.gesture.resumes), None)
            if rest is not None:
                self._do(scene, rest)
                return []
            self._resuming = -1
        voice, known = (self._language, players, guest.seat), self._logged[1]
        pairs = enumerate(zip(log, known, strict=False)) if voice == self._logged[0] else [(0, (0, 1))]
        kept = next((at for at, (new, old) in pairs if new is not old), min(len(log), len(known)))
        self._logged = voice, list(log)
        told = [log_line(event, words, players) for event in log[kept:] if event]
        return [data | {"kept": sum(map(bool, log[:kept])), "log": told}]

    def _words(self) -> Data:
        return {"type": "words", "lang": self._language, "words": page_words(self._language)}

    def _show(self, picture: Picture) -> str:
        if (name := picture.name) not in self._shown:
            self._shown.add(name)
            self._pictures[name] = picture
        return name

    def _reply(self, make: Callable[[], Data]) -> None:
        self._replies.append(make)
        self._wake.set()

    async def _send(self, data: Data) -> None:
        await self._socket.send_str(msgspec.json.encode(data).decode())
