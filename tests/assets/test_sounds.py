import wave

import numpy as np
import pytest

from tools.make_sounds import RATE, SOUNDS, synthesise

NAMES = sorted(
    [
        "dice",
        "money",
        "pick-up",
        "points",
        "put-down",
        "refused",
        "win",
        "your-turn",
        "bad-news",
        "big-news",
        "good-news",
    ]
)


def samples(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32767


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_and_quiet_and_has_no_click_at_either_end(name):
    sound = samples(name)
    assert len(sound) / RATE < (2.5 if name == "win" else 1.2)
    assert 0.1 < np.abs(sound).max() < 0.4
    assert max(abs(sound[0]), abs(sound[-1])) < 0.002


def test_the_shipped_sounds_are_what_the_tool_makes():
    made = synthesise()
    assert sorted(made) == sorted(path.stem for path in SOUNDS.glob("*.wav")) == NAMES
    for name, signal in made.items():
        np.testing.assert_allclose(samples(name), signal, atol=1e-4)
