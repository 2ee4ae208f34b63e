"""The shipped sounds, the mixer, and the process that plays them."""

import subprocess
import sys
import time
from multiprocessing import Pipe
from threading import Thread

import miniaudio
import numpy as np
import pytest

from boardgames_qt.data import RESOURCES
from boardgames_qt.sound.device import play_orders, samples_of
from boardgames_qt.sound.mixer import RATE, Mixer
from boardgames_qt.sound.speaker import Order, sound_file


def sound(name):
    return samples_of(sound_file("maya", name))


def power(samples):
    return 10 * np.log10(np.mean(np.square(samples)))


def test_no_sound_clips_or_clicks_and_an_ambience_is_quiet_and_seamless():
    files = list(RESOURCES.rglob("*.wav"))
    assert sum(file.stem == "ambience" for file in files) == 6
    for file in files:
        samples = samples_of(file)
        assert 0.01 < np.abs(samples).max() < 0.71, file
        if file.stem == "ambience":
            assert power(samples) < -40, file
            assert abs(samples[0] - samples[-1]) <= np.abs(np.diff(samples)).max(), file
        else:
            assert max(abs(samples[0]), abs(samples[-1])) < 0.002, file


def heard(names, gap):
    mixer, parts = Mixer(), []
    for name in names:
        mixer.play(sound(name), 1)
        parts.append(mixer.mix(gap))
    return np.concatenate([*parts, mixer.mix(RATE)])[:RATE]


def test_pieces_that_land_together_are_heard_as_one():
    assert np.array_equal(heard(["wood"] * 20, 10), heard(["wood"], 10))


def test_a_crowd_of_sounds_is_hardly_louder_than_its_loudest():
    names = ["wood", "dice", "coins", "card", "feat", "alarm", "score", "loss", "tokens", "slide"] * 3
    loudest = max(power(heard([name], 1)) for name in names)
    assert power(heard(names, RATE // 100)) < loudest + 3 < power(sum(heard([name], 1) for name in names))


def test_an_ambience_fades_in_goes_round_and_fades_out():
    mixer, steady = Mixer(), np.full(100, 0.1, np.float32)
    mixer.loop(steady, 1)
    rising = mixer.mix(2 * RATE)
    mixer.loop(None, 1)
    falling = mixer.mix(2 * RATE)
    assert (rising[0], rising[-1], falling[0], falling[-1]) == pytest.approx((0, 0.1, 0.1, 0), abs=0.001)


def test_an_order_reaches_a_device_unless_it_is_stale(monkeypatch):
    played, (theirs, ours) = [], Pipe(duplex=False)
    monkeypatch.setattr(Mixer, "play", lambda mixer, samples, gain: played.append(gain))
    player = Thread(target=play_orders, args=(theirs, [miniaudio.Backend.NULL]))
    player.start()
    for gain, age in ((0.1, 60), (0.5, -60)):
        ours.send(Order("play", sound_file("maya", "wood"), gain, time.time() - age))
    deadline = time.monotonic() + 30
    while not played and time.monotonic() < deadline:
        time.sleep(0.01)
    ours.close()
    player.join()
    assert played == [0.5]


def test_with_no_device_nothing_is_said():
    code = """
import multiprocessing
from boardgames_qt.sound.speaker import Speaker
speaker = Speaker()
speaker.set_volume(1, ambience=True)
speaker.enter("maya")
multiprocessing.active_children()[0].join(5)
speaker.play("wood")
speaker.play("card")
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=RESOURCES.parent, capture_output=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
