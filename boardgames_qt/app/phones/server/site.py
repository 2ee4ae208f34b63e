"""The page's own files, and the one socket that everything else goes through."""

import asyncio
from collections.abc import AsyncIterator
from ipaddress import ip_address

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from boardgames_qt.app.phones.server import wire
from boardgames_qt.app.phones.server.device import Device
from boardgames_qt.app.phones.server.gate import Allowance, Gate
from boardgames_qt.app.phones.server.room import Room
from boardgames_qt.data import RESOURCES
from boardgames_qt.storage.error_log import log_error

HEARTBEAT_SECONDS = 15
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; connect-src 'self' ws://{host}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def page_files() -> dict[str, tuple[bytes, str]]:
    """Read once, so that no request ever names a file."""
    paths = [*(RESOURCES / "phone").iterdir(), RESOURCES / "icon.svg", RESOURCES / "sounds" / "your_turn.wav"]
    files = {f"/{path.name}": (path.read_bytes(), TYPES[path.suffix]) for path in paths if path.suffix in TYPES}
    return files | {"/": files["/index.html"]}


def names_us(request: web.Request) -> bool:
    """By the very address that it came to, so that no other site's name can be pointed here."""
    address, port, *_ = request.get_extra_info("sockname") or ("0.0.0.0", 0)
    names = [f"[{address}]" if ":" in address else address, *["localhost"] * ip_address(address).is_loopback]
    return request.headers.get("Host", "").lower() in [*(f"{name}:{port}" for name in names), *names * (port == 80)]


class Site:
    def __init__(self, room: Room) -> None:
        self._room, self._files = room, page_files()
        app = web.Application(middlewares=[self._guard], client_max_size=wire.LONGEST)
        app.router.add_get("/socket", self._visit)
        for path in self._files:
            app.router.add_get(path, self._file)
        self.runner = web.AppRunner(app, access_log=None, max_line_size=wire.LONGEST)
        self.gate = Gate(self._handler)

    def _handler(self) -> asyncio.Protocol:
        assert self.runner.server is not None
        return self.runner.server()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        own = f"http://{request.headers.get('Host', '')}"
        origin = request.headers.get("Origin", "" if request.path == "/socket" else own)
        try:
            response = await handler(request) if names_us(request) and origin == own else web.Response(status=403)
        except web.HTTPException as refusal:
            response = web.Response(status=refusal.status)
        response.force_close()
        return response

    async def _file(self, request: web.Request) -> web.Response:
        body, kind = self._files[request.path]
        headers = {name: value.format(host=request.host) for name, value in HEADERS.items()}
        return web.Response(body=body, content_type=kind, headers=headers)

    async def _visit(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=HEARTBEAT_SECONDS, max_msg_size=wire.LONGEST, compress=False
        )
        await socket.prepare(request)
        room, messages = self._room, _messages(socket)
        if not isinstance(hello := await anext(messages, None), wire.Hello) or request.transport is None:
            await socket.close(code=WSCloseCode.POLICY_VIOLATION)
            return socket
        device = Device(room, socket, request.remote or "", hello)
        if not device.welcome:
            await _keep_up(device, socket)
            return socket
        self.gate.settle(request.transport)
        room.visitors.append(device)
        room.report()
        sending = asyncio.create_task(_keep_up(device, socket))
        try:
            async for said in messages:
                device.hear(said)
        finally:
            room.visitors.remove(device)
            room.report()
            sending.cancel()
        return socket


async def _keep_up(device: Device, socket: web.WebSocketResponse) -> None:
    try:
        await device.keep_up()
    except ConnectionError:
        pass
    except Exception as error:
        log_error(error)
        await socket.close(code=WSCloseCode.INTERNAL_ERROR)


async def _messages(socket: web.WebSocketResponse) -> AsyncIterator[wire.Said]:
    """Until one is malformed, too long or too soon."""
    allowance = Allowance()
    async for message in socket:
        try:
            said = wire.DECODER.decode(message.data) if message.type is WSMsgType.TEXT else None
        except (msgspec.DecodeError, RecursionError):
            said = None
        if said is None or not allowance.spend():
            await socket.close(code=WSCloseCode.POLICY_VIOLATION)
            return
        yield said
