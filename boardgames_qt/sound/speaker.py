"""The window's end of the sound. With no device, or no process, it is silent and says nothing."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from boardgames_qt.data import RESOURCES

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


class Order(NamedTuple):
    what: Literal["play", "loop"]
    file: Path | None
    gain: float
    sent: float


def sound_file(game: str, name: str) -> Path:
    """A game's own sound takes the place of the common one of that name."""
    own = RESOURCES / "games" / game / "sounds" / f"{name}.wav"
    return own if own.is_file() else RESOURCES / "sounds" / f"{name}.wav"


class Speaker:
    def __init__(self) -> None:
        self._pipe: Connection | None = None
        self._begun = self._ambient = False
        self._gain = 0.0
        self._room = ""

    def set_volume(self, volume: int, *, ambience: bool) -> None:
        """From 0 to 100, in steps that sound even."""
        if (wanted := ((volume / 100) ** 2, ambience)) != (self._gain, self._ambient):
            self._gain, self._ambient = wanted
            self.enter(self._room)

    def enter(self, game: str) -> None:
        """Its ambience plays from now on, or with no game, none."""
        self._room = game
        file = sound_file(game, "ambience") if game and self._ambient and self._gain else None
        if self._begun or (game and self._gain):
            self.send(Order("loop", file, self._gain, time.time()))

    def play(self, name: str) -> None:
        if name and self._gain:
            self.send(Order("play", sound_file(self._room, name), self._gain, time.time()))

    def send(self, order: Order) -> None:
        try:
            if not self._begun:
                self._begin()
            if self._pipe:
                self._pipe.send(order)
        except OSError:
            self._pipe = None

    def _begin(self) -> None:
        import multiprocessing

        self._begun, context = True, multiprocessing.get_context("spawn")
        theirs, self._pipe = context.Pipe(duplex=False)
        with theirs:
            context.Process(target=_serve, args=(theirs,), daemon=True).start()


def _serve(pipe: "Connection") -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # ALSA prints a page of complaints where there is no device
    from boardgames_qt.sound.device import play_orders

    with suppress(KeyboardInterrupt):
        play_orders(pipe)
