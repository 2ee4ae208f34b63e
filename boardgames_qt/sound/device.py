"""The sound process: it takes orders until the window goes."""

import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from functools import cache, partial
from multiprocessing.connection import Connection
from pathlib import Path

import miniaudio
import numpy as np

from boardgames_qt.sound.mixer import RATE, Mixer, Samples
from boardgames_qt.sound.speaker import Order

STALE_SECONDS = 0.3
BUFFER_MS = 30


@cache
def samples_of(file: Path) -> Samples:
    decoded = miniaudio.decode(file.read_bytes(), miniaudio.SampleFormat.FLOAT32, 1, RATE)
    return np.asarray(decoded.samples, np.float32)


def play_orders(pipe: Connection, backends: Sequence[miniaudio.Backend] | None = None) -> None:
    mixer, waiting = Mixer(), deque[Callable[[], None]]()

    def stream() -> Generator[bytes, int, None]:
        """It runs in the device's thread, which alone touches the mixer."""
        count = yield b""
        while True:
            while waiting:
                waiting.popleft()()
            count = yield mixer.mix(count).tobytes()

    opening = partial(miniaudio.PlaybackDevice, miniaudio.SampleFormat.FLOAT32, 1, RATE, BUFFER_MS, backends=backends)
    with suppress(miniaudio.MiniaudioError, EOFError), opening(app_name="Board Games") as device:
        next(source := stream())
        device.start(source)
        while True:
            order: Order = pipe.recv()
            with suppress(OSError):
                if order.what == "loop":
                    waiting.append(partial(mixer.loop, samples_of(order.file) if order.file else None, order.gain))
                elif order.file and time.time() - order.sent < STALE_SECONDS:
                    waiting.append(partial(mixer.play, samples_of(order.file), order.gain))
