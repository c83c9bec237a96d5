"""Adds up the sounds that are playing into one stream of mono 16-bit samples."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
SAMPLE_BYTES = 2

_VOLUME = 0.6
_LOUDEST = 32_767


class Mixer:
    def __init__(self, folder: Path) -> None:
        self._sounds = {path.stem: _read(path) for path in folder.glob("*.wav")}
        self._to_come = np.zeros(0, np.float32)

    @property
    def is_silent(self) -> bool:
        return not self._to_come.size

    def add(self, name: str) -> None:
        """Start a sound now, over any that are playing."""
        sound = self._sounds[name]
        self._to_come = np.pad(self._to_come, (0, max(0, sound.size - self._to_come.size)))
        self._to_come[: sound.size] += sound

    def take(self, count: int) -> bytes:
        """The next `count` samples, with silence after the last sound."""
        due, self._to_come = self._to_come[:count], self._to_come[count:]
        return due.clip(-_LOUDEST, _LOUDEST).astype(np.int16).tobytes().ljust(count * SAMPLE_BYTES, b"\0")


def _read(path: Path) -> NDArray[np.float32]:
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) * np.float32(_VOLUME)
