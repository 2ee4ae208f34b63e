"""Make the sounds: `python packaging/sounds.py [common | GAME ...] [--plot FILE.png]`.

A recipe's level is the loudness of its loudest fifth of a second, in decibels below full scale. The levels are printed,
and `--plot` draws each sound's spectrogram.
"""

import argparse
import wave
from importlib import import_module
from pathlib import Path

import numpy as np
from foley.synth import Sound
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter

from boardgames_qt import GAMES
from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.data import RESOURCES
from boardgames_qt.sound.mixer import RATE

WINDOW = RATE // 5
PEAK = 0.7
INAUDIBLE = 10 ** (-66 / 20)
CELL, ACROSS = (400, 150), 3


def loudness(sound: Sound) -> float:
    power = np.cumsum(np.pad(sound, WINDOW) ** 2)
    return float(10 * np.log10(np.max(power[WINDOW:] - power[:-WINDOW]) / WINDOW))


def finished(sound: Sound, level: float, *, loops: bool) -> Sound:
    """At its level, unless that would pass the peak. One that does not loop starts and ends in silence."""
    sound = sound * min(10 ** ((level - loudness(sound)) / 20), PEAK / np.abs(sound).max())
    if loops:
        return sound
    sound = sound[: np.flatnonzero(np.abs(sound) > INAUDIBLE)[-1]]
    places = np.arange(len(sound))
    faded: Sound = sound * np.minimum(1, places / 8) * np.minimum(1, places[::-1] / (RATE * 0.02))
    return faded


def write(path: Path, sound: Sound, *, loops: bool) -> None:
    """An ambience is kept at half the rate. It starts where it is quietest, since a resampler starts from silence."""
    if loops:
        sound = np.fft.irfft(np.fft.rfft(sound)[: len(sound) // 4 + 1]) / 2
        sound = np.roll(sound, -np.argmin(np.convolve(np.abs(sound), np.ones(8), "valid")) - 4)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE // (1 + loops), 0, "NONE", ""))
        file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())


def spectrogram(sound: Sound) -> QImage:
    """Time runs across, and pitch up from 50 Hz by octaves. White is 10 dB below full scale, and black 90."""
    padded, size = np.pad(sound, 256), 512
    starts = np.linspace(0, len(padded) - size, CELL[0]).astype(int)
    spectra = np.abs(np.fft.rfft(padded[starts[:, None] + np.arange(size)] * np.hanning(size))) / (size / 4)
    bins = (np.geomspace(RATE / 2, 50, CELL[1]) * size / RATE).astype(int)
    shades = np.clip((20 * np.log10(spectra.T[bins] + 1e-9) + 90) / 80, 0, 1) * 255
    return QImage(shades.astype(np.uint8).tobytes(), *CELL, CELL[0], QImage.Format.Format_Grayscale8).copy()


def plot(sounds: dict[str, Sound], path: str) -> None:
    start_qt(offscreen=True)
    width, height = CELL[0] + 6, CELL[1] + 24
    sheet = QImage(width * ACROSS, height * -(-len(sounds) // ACROSS), QImage.Format.Format_RGB32)
    sheet.fill(QColor("white"))
    with QPainter(sheet) as p:
        for number, (title, sound) in enumerate(sounds.items()):
            x, y = number % ACROSS * width, number // ACROSS * height
            p.drawText(QRect(x, y, width, 20), title)
            p.drawImage(x, y + 20, spectrogram(sound))
    sheet.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=["common", *GAMES])
    parser.add_argument("--plot")
    asked, made = parser.parse_args(), {}
    for each in asked.sets:
        folder = RESOURCES / "sounds" if each == "common" else RESOURCES / "games" / each / "sounds"
        folder.mkdir(exist_ok=True)
        for old in folder.glob("*.wav"):
            old.unlink()
        for name, (recipe, level) in import_module(f"foley.{each}").SOUNDS.items():
            sound = finished(recipe(), level, loops=name == "ambience")
            write(folder / f"{name}.wav", sound, loops=name == "ambience")
            peak = 20 * np.log10(np.abs(sound).max())
            title = f"{each}/{name}: {len(sound) / RATE:.2f} s, {loudness(sound):.0f} dB, peak {peak:.0f} dB"
            made[title] = sound
            print(title)
    if asked.plot:
        plot(made, asked.plot)


if __name__ == "__main__":
    main()
