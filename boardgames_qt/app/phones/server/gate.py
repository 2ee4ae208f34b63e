"""The limits on connections and on how fast they may speak."""

import asyncio
from collections.abc import Callable
from time import monotonic

MOST_CONNECTIONS = 128
MOST_FROM_ONE = 48
IDLE_SECONDS = 10
"""How long a connection that is no device's may stay."""
BURST, PER_SECOND = 80, 30


class Gate:
    """Refuses a connection before reading a byte of it."""

    def __init__(self, handler: Callable[[], asyncio.Protocol]) -> None:
        self._handler = handler
        self._open: dict[asyncio.Transport, str] = {}
        self._settled: set[asyncio.Transport] = set()

    def protocol(self) -> asyncio.Protocol:
        return _Arrival(self._admit)

    def settle(self, transport: asyncio.Transport) -> None:
        """It has shown a key or a token, and may stay."""
        self._settled.add(transport)

    def _admit(self, transport: asyncio.Transport) -> None:
        self._open = {each: peer for each, peer in self._open.items() if not each.is_closing()}
        self._settled &= self._open.keys()
        peer = (transport.get_extra_info("peername") or ("",))[0]
        if len(self._open) >= MOST_CONNECTIONS or list(self._open.values()).count(peer) >= MOST_FROM_ONE:
            transport.abort()
            return
        self._open[transport] = peer
        asyncio.get_running_loop().call_later(IDLE_SECONDS, self._expire, transport)
        transport.set_protocol(handler := self._handler())
        handler.connection_made(transport)

    def _expire(self, transport: asyncio.Transport) -> None:
        if transport not in self._settled and not transport.is_closing():
            transport.abort()


class _Arrival(asyncio.Protocol):
    def __init__(self, admit: Callable[[asyncio.Transport], None]) -> None:
        self._admit = admit

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._admit(transport)


class Allowance:
    def __init__(self) -> None:
        self._left, self._when = float(BURST), monotonic()

    def spend(self) -> bool:
        now = monotonic()
        self._left, self._when = min(BURST, self._left + (now - self._when) * PER_SECOND) - 1, now
        return self._left >= 0
