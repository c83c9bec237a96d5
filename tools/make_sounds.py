"""Synthesise the table's sounds as mono 16-bit WAV files.

Usage: python tools/make_sounds.py [folder]
"""

import argparse
import wave
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

SOUNDS = Path(__file__).resolve().parents[1] / "assets" / "sobremesa" / "assets" / "sounds"
RATE = 44_100
SEED = 7

Signal = NDArray[np.float64]
# The ways a struck body rings: (multiple of its pitch, strength). Higher ones die sooner.
Modes = tuple[tuple[float, float], ...]
WOOD: Modes = ((1, 1), (1.58, 0.6), (2.43, 0.4), (3.9, 0.2))
COIN: Modes = ((1, 1), (1.73, 0.5), (2.33, 0.35), (3.1, 0.12))
MARIMBA: Modes = ((1, 1), (4, 0.16), (9.9, 0.02))
CHIME: Modes = ((1, 1), (2, 0.28), (3, 0.09), (4.2, 0.03))
C5, E5, G5, C6, E6 = 523.25, 659.26, 783.99, 1046.5, 1318.5


def strike(modes: Modes, pitch: float, decay: float) -> Signal:
    """One blow, which falls to about a third of its strength in `decay` seconds."""
    time = np.arange(round(6 * decay * RATE)) / RATE
    ring = np.zeros_like(time)
    for multiple, strength in modes:
        ring += strength * np.sin(2 * np.pi * pitch * multiple * time) * np.exp(-time * multiple**0.6 / decay)
    attack = np.minimum(1, time / min(0.004, decay / 20))
    release = np.minimum(1, (time[-1] - time) / decay)
    return np.asarray(ring * attack * release, dtype=np.float64)


def mix(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Signals added together, each from its own start in seconds."""
    placed = [(round(start * RATE), signal) for start, signal in parts]
    total = np.zeros(max(offset + len(signal) for offset, signal in placed))
    for offset, signal in placed:
        total[offset : offset + len(signal)] += signal
    return total


def knock(pitch: float, decay: float, random: np.random.Generator) -> Signal:
    """Wood on a table: the piece's ring, the table's thud and the scuff of contact."""
    envelope = np.hanning(RATE // 150)
    scuff = np.convolve(random.normal(size=len(envelope)), np.hanning(12) / 6, "same") * envelope
    return mix([(0, strike(WOOD, pitch, decay)), (0, 0.5 * strike(WOOD, 150, 0.022)), (0, 0.5 * scuff)])


def dice(random: np.random.Generator) -> Signal:
    """Two dice, whose bounces come ever sooner and softer."""
    bounces = []
    for start, gap, pitch in ((0.0, 0.115, 1050), (0.04, 0.135, 1300)):
        for bounce in range(7):
            bounces.append((start, 0.74**bounce * knock(pitch * random.uniform(0.85, 1.15), 0.008, random)))
            start += gap * 0.74**bounce * random.uniform(0.85, 1.15)
    return mix(bounces)


def money(random: np.random.Generator) -> Signal:
    coins = ((0.0, 0.8), (0.06, 1.0), (0.105, 0.55), (0.17, 0.35))
    return mix((start, level * strike(COIN, random.uniform(2100, 2900), 0.045)) for start, level in coins)


def tune(modes: Modes, pitches: Iterable[float], step: float, decay: float) -> Signal:
    return mix((index * step, strike(modes, pitch, decay)) for index, pitch in enumerate(pitches))


def win() -> Signal:
    chord = tune(CHIME, (C5 / 2, G5 / 2, E5, C6, E6), 0.018, 0.3)
    return mix([(0, tune(MARIMBA, (G5 / 2, C5, E5, G5), 0.11, 0.13)), (0.48, 0.6 * chord)])


def fanfare(pitches: tuple[float, ...], step: float) -> Signal:
    """A few notes, the last of which rings on."""
    ring = 0.7 * strike(CHIME, pitches[-1], 0.16)
    return mix([(0, tune(MARIMBA, pitches, step, 0.08)), (step * (len(pitches) - 1), ring)])


def synthesise() -> dict[str, Signal]:
    """Every sound by name. The ones heard most often are the quietest."""
    random = np.random.default_rng(SEED)
    signals_and_peaks = {
        "dice": (dice(random), 0.36),
        "pick-up": (mix([(0, 0.6 * strike(WOOD, 620, 0.008)), (0.025, strike(WOOD, 880, 0.011))]), 0.16),
        "put-down": (knock(390, 0.016, random), 0.28),
        "money": (money(random), 0.16),
        "your-turn": (tune(CHIME, (G5, C6), 0.13, 0.15), 0.2),
        "points": (tune(MARIMBA, (E5, G5, C6), 0.06, 0.07), 0.2),
        "refused": (tune(MARIMBA, (262, 220), 0.1, 0.045), 0.24),
        "win": (win(), 0.32),
        "good-news": (fanfare((C5, E5, G5, C6), 0.075), 0.28),
        "bad-news": (fanfare((G5 / 2, 311.13, C5 / 2), 0.11), 0.3),
        "big-news": (fanfare((G5 / 2, G5 / 2, C5), 0.1), 0.26),
    }
    return {name: signal * peak / np.abs(signal).max() for name, (signal, peak) in signals_and_peaks.items()}


def write(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * 32767).astype(np.int16).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the table's sounds.")
    parser.add_argument("folder", nargs="?", type=Path, default=SOUNDS, help="where to write the WAV files")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, signal in synthesise().items():
        write(folder / f"{name}.wav", signal)


if __name__ == "__main__":
    main()
