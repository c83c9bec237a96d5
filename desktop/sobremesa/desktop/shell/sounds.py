"""Plays the app's sounds, where the machine can."""

from typing import Any

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from sobremesa import assets
from sobremesa.desktop.shell.storage.settings import Settings

_VOLUME = 0.6


class Sounds(QObject):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._effects: dict[str, Any] | None = None

    def prepare(self) -> None:
        """Loading takes a moment, so it is done before a game rather than in the middle of a drag."""
        if self._effects is not None or not self._settings["sound"]:
            return
        self._effects = {}
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return  # the system lacks the audio libraries
        if QMediaDevices.audioOutputs():
            for path in (assets.ROOT / "sounds").glob("*.wav"):
                effect = self._effects[path.stem] = QSoundEffect(self)
                effect.setSource(QUrl.fromLocalFile(path))
                effect.setVolume(_VOLUME)

    def play(self, name: str) -> None:
        if self._settings["sound"]:
            self.prepare()
            if self._effects and name in self._effects:
                self._effects[name].play()
