"""The server process, from its start until the window goes."""

import asyncio
import errno
import logging
import os
import pickle
import socket
from contextlib import suppress

from boardgames_qt.app.phones.notes import LENGTH_BYTES, Failure, Listening, Roster, packed
from boardgames_qt.app.phones.server.room import Room
from boardgames_qt.app.phones.server.site import Site
from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.core.messages import msg
from boardgames_qt.storage.error_log import log_error


def serve(window: socket.socket, address: str, port: int, *, exactly: bool) -> None:
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)  # a stranger's malformed request is no news
    start_qt(offscreen=True)
    try:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            # Windows' usual loop stops listening for good if a device drops out as it connects.
            asyncio.SelectorEventLoop().run_until_complete(_serve(window, address, port, exactly=exactly))
    except Exception as error:
        log_error(error)
    os._exit(0)


async def _serve(window: socket.socket, address: str, port: int, *, exactly: bool) -> None:
    reader, writer = await asyncio.open_connection(sock=window)

    async def next_note() -> object:
        return pickle.loads(await reader.readexactly(int.from_bytes(await reader.readexactly(LENGTH_BYTES))))

    roster = await next_note()
    assert isinstance(roster, Roster)
    room = Room(roster, lambda note: writer.write(packed(note)))
    site = Site(room)
    await site.runner.setup()
    room.tell_window(await _listen(site, address, port, exactly=exactly))
    while True:
        room.hear(await next_note())


async def _listen(site: Site, address: str, port: int, *, exactly: bool) -> Listening | Failure:
    try:
        server = await asyncio.get_running_loop().create_server(site.gate.protocol, address, port)
    except OSError as error:
        if port and not exactly:
            return await _listen(site, address, 0, exactly=True)
        causes = {
            errno.EADDRINUSE: msg("Another program is using that port."),
            errno.EACCES: msg("That port is not allowed."),
        }
        cause = causes.get(error.errno or 0, msg("It is not one of this computer's addresses."))
        return Failure(
            msg("Phones cannot join at {address}, port {port}. {cause}", address=address, port=port, cause=cause)
        )
    return Listening(server.sockets[0].getsockname()[1])
