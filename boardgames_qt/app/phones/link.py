"""The server process, as the window sees it. Neither end ever waits for the other."""

import multiprocessing
import pickle
import signal
import socket
from contextlib import suppress

from PySide6.QtCore import QObject, QSocketNotifier, Signal

from boardgames_qt.app.phones.notes import LENGTH_BYTES, Failure, packed
from boardgames_qt.core.messages import msg

CHUNK = 1 << 16


class Link(QObject):
    heard = Signal(object)

    def __init__(self, address: str, port: int, parent: QObject, *, exactly: bool) -> None:
        """Unless the port is wanted `exactly`, a free one stands in for one that is taken."""
        super().__init__(parent)
        self._socket, theirs = socket.socketpair()
        context = multiprocessing.get_context("spawn")
        self.process = context.Process(target=_serve, args=(theirs, address, port, exactly), daemon=True)
        with theirs:
            self.process.start()
        self._socket.setblocking(False)
        self._unread, self._unsent = bytearray(), bytearray()
        self._readable = QSocketNotifier(self._socket.fileno(), QSocketNotifier.Type.Read, self)
        self._writable = QSocketNotifier(self._socket.fileno(), QSocketNotifier.Type.Write, self)
        self._readable.activated.connect(self._read)
        self._writable.activated.connect(self._write)

    def send(self, note: object) -> None:
        self._unsent += packed(note)
        self._write()

    def close(self) -> None:
        self._readable.setEnabled(False)
        self._writable.setEnabled(False)
        self._unread.clear()
        self._socket.close()
        self.process.kill()
        self.process.join()
        self.deleteLater()

    def _write(self) -> None:
        try:
            with suppress(BlockingIOError):
                del self._unsent[: self._socket.send(self._unsent)]
        except OSError:
            self._unsent.clear()
        self._writable.setEnabled(bool(self._unsent))

    def _read(self) -> None:
        try:
            data = self._socket.recv(CHUNK)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if not data:
            self.heard.emit(Failure(msg("The process that serves phones has stopped.")))
        self._unread += data
        while len(self._unread) >= (end := LENGTH_BYTES + int.from_bytes(self._unread[:LENGTH_BYTES])):
            note = pickle.loads(self._unread[LENGTH_BYTES:end])
            del self._unread[:end]
            self.heard.emit(note)


def _serve(window: socket.socket, address: str, port: int, exactly: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    from boardgames_qt.app.phones.server.main import serve

    serve(window, address, port, exactly=exactly)
