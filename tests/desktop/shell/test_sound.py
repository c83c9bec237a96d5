"""Sound, as recorded from the devices of a private PulseAudio."""

import multiprocessing
import shutil
import signal
import subprocess
import sys
import time
import wave

import numpy as np
import pytest

from common.sound_server import SOUND_PROGRAMS, SPEAKERS, sound_server
from sobremesa import assets
from sobremesa.desktop.shell.audio import sounds as sounds_module
from sobremesa.desktop.shell.audio.mixer import RATE, Mixer
from sobremesa.desktop.shell.audio.sounds import Sounds

FOLDER = assets.ROOT / "sounds"
PATIENCE = 40


def samples(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16)


def take(mixer, count):
    return np.frombuffer(mixer.take(count), np.int16)


def test_every_sound_is_in_the_mixers_format():
    for path in FOLDER.glob("*.wav"):
        with wave.open(str(path)) as file:
            assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE), path


def test_sounds_that_overlap_are_added_and_then_there_is_silence():
    mixer, dice, click = Mixer(FOLDER), samples("dice"), samples("pick-up")
    expected = np.zeros(RATE)
    expected[: dice.size] += 0.6 * dice
    expected[1000 : 1000 + click.size] += 0.6 * click

    mixer.add("dice")
    start = take(mixer, 1000)
    mixer.add("pick-up")
    assert not mixer.is_silent

    assert np.concatenate([start, take(mixer, RATE - 1000)]) == pytest.approx(expected, abs=1.01)
    assert mixer.is_silent


def test_too_loud_a_mix_is_clipped_and_does_not_wrap_round():
    mixer, dice = Mixer(FOLDER), samples("dice")
    for _ in range(50):
        mixer.add("dice")
    assert take(mixer, dice.size) == pytest.approx((30.0 * dice).clip(-32_767, 32_767), abs=1.1)


def test_the_window_loads_no_audio_library():
    code = "import sys, sobremesa.desktop.shell.app; sys.exit('PySide6.QtMultimedia' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code]) == 0


@pytest.fixture
def server(monkeypatch):
    if not all(map(shutil.which, SOUND_PROGRAMS)):
        pytest.skip("PulseAudio is not installed")
    with sound_server() as server:
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def settings():
    return {"sound": True}


@pytest.fixture
def sounds(server, settings, capfd):
    sounds = Sounds(settings)
    yield sounds
    sounds.close()
    assert capfd.readouterr().err == ""


def until(condition, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        meanwhile()
        time.sleep(0.1)


def hear(sounds, server, device=SPEAKERS):
    with server.recording(device) as recording:
        until(recording.has_sounded, lambda: sounds.play("put-down"))


def speakers():
    return [child for child in multiprocessing.active_children() if child.name == "speaker"]


def is_resting(server):
    return "Corked: yes" in server.control("list", "sink-inputs")


def test_sound_follows_the_default_device_and_survives_an_unplug(sounds, server):
    hear(sounds, server)
    plug = server.plug_in("headphones")
    server.control("set-default-sink", "headphones")
    hear(sounds, server, "headphones")
    server.unplug(plug)
    hear(sounds, server)


def test_silence_lets_the_device_rest_and_sound_outlives_a_server_that_dies_then(sounds, server):
    hear(sounds, server)
    until(lambda: is_resting(server))
    hear(sounds, server)
    until(lambda: is_resting(server))
    server.kill()
    sounds.play("dice")
    server.start()
    hear(sounds, server)


def test_sound_begins_when_a_server_starts_late(sounds, server):
    server.kill()
    sounds.prepare()
    until(lambda: not speakers())
    server.start()
    hear(sounds, server)


def test_a_stalled_server_holds_nothing_up_and_its_stuck_speaker_is_replaced(sounds, server, monkeypatch):
    server.process.send_signal(signal.SIGSTOP)
    sounds.prepare()
    [stuck] = speakers()
    for _ in range(20_000):  # more than a pipe holds
        sounds.play("dice")
    with monkeypatch.context() as patch:
        patch.setattr(sounds_module, "_PATIENCE_SECONDS", 0)
        until(lambda: not stuck.is_alive(), sounds.prepare)
    server.process.send_signal(signal.SIGCONT)
    hear(sounds, server)


def test_turning_sound_off_lets_go_of_the_device(sounds, server, settings):
    hear(sounds, server)
    settings["sound"] = False
    sounds.play("dice")
    until(lambda: not speakers() and not server.control("list", "sink-inputs"))
