"""A device with no browser, which keeps all that it is sent."""

import asyncio
import json
import socket

import aiohttp

from tests.support.phones import until


class Wire:
    def __init__(self, port):
        self.port, self.loop = port, asyncio.new_event_loop()
        self.http, self._sockets = self.run(self._session()), []

    async def _session(self):
        return aiohttp.ClientSession(f"http://127.0.0.1:{self.port}")

    def run(self, work):
        """The desktop runs meanwhile."""
        task = asyncio.ensure_future(work, loop=self.loop)
        until(lambda: self.loop.run_until_complete(asyncio.sleep(0.001)) or task.done())
        return task.result()

    def rest(self, seconds):
        self.run(asyncio.sleep(seconds))

    def close(self):
        for each in self._sockets:
            self.run(each.close())
        self.run(self.http.close())
        self.loop.close()

    def status(self, request):
        """Of the answer to these very bytes, or None if the connection is dropped."""
        with socket.create_connection(("127.0.0.1", self.port), timeout=20) as raw:
            try:
                raw.sendall(request.format(host=f"127.0.0.1:{self.port}").encode())
                return int(answer.split()[1]) if (answer := raw.recv(100)) else None
            except ConnectionError:
                return None

    def connect(self, key=None, token="", lang="en"):
        async def opened():
            return await self.http.ws_connect("/socket", origin=f"http://127.0.0.1:{self.port}")

        client = Client(self, self.run(opened()))
        self._sockets.append(client.socket)
        if key is not None:
            client.say("hello", key=key, token=token, lang=lang)
        return client


class Client:
    def __init__(self, wire, websocket):
        self._wire, self.socket = wire, websocket
        self.texts, self.pictures, self.scene = [], {}, None

    def say(self, kind, **fields):
        self.send(json.dumps({"type": kind, **fields}))

    def send(self, text):
        self._wire.run(self.socket.send_str(text))

    def hear(self):
        """The next message, or False once the connection has closed."""
        message = self._wire.run(self.socket.receive())
        if message.type is aiohttp.WSMsgType.BINARY:
            self.pictures[message.data[:16].decode()] = message.data[16:]
            return {"type": "picture"}
        if message.type is not aiohttp.WSMsgType.TEXT:
            return False
        self.texts.append(news := json.loads(message.data))
        self.scene = news if news["type"] == "scene" else self.scene
        return news

    def next(self, kind, such_that=lambda news: True):
        while (news := self.hear())["type"] != kind or not such_that(news):
            pass
        return news

    def until_closed(self):
        while self.hear():
            pass
        return [news["type"] for news in self.texts]

    def whole_table(self):
        """Once the scene and each of its pictures has come."""
        scene = self.scene or self.next("scene")
        wanted = {scene["backdrop"], *(piece["picture"] for piece in scene["pieces"] if "picture" in piece)}
        while wanted - self.pictures.keys():
            self.hear()
        return scene

    def do(self, action=0, offer=None):
        self.say("do", offer=offer or self.scene["offer"], action=action)
