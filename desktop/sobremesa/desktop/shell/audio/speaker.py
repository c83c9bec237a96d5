"""The process that feeds the mixer to the default device. It ends at any trouble, and is started anew."""

import os
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from time import monotonic
from typing import NoReturn

from PySide6.QtCore import QCoreApplication, QIODevice, QObject, Qt, QTimer, Signal
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QMediaDevices

from sobremesa import assets
from sobremesa.desktop.shell.audio.mixer import RATE, SAMPLE_BYTES, Mixer

_BUFFER_SECONDS = 0.1
_FEED_MS = 15
_LINGER_MS = 2000  # the device stays awake between the sounds of one move
_STALL_SECONDS = 3.0  # wireless headphones can take two to wake
_STALE_SECONDS = 0.5  # a sound this late would belong to another move


def serve(connection: Connection) -> None:
    app = QCoreApplication(["Sobremesa"])
    app.setApplicationName("Sobremesa")  # for the system's volume controls
    speaker = _Speaker(connection)
    threading.Thread(target=speaker.listen, daemon=True).start()
    app.exec()


def _give_up() -> NoReturn:
    os._exit(0)  # Qt's own tidying up would wait for the sound server


def _default_device() -> QAudioDevice:
    device = QMediaDevices.defaultAudioOutput()
    if device.isNull():
        _give_up()
    return device


def _open(device: QAudioDevice) -> tuple[QAudioSink, QIODevice]:
    form = QAudioFormat()
    form.setSampleRate(RATE)
    form.setChannelCount(1)
    form.setSampleFormat(QAudioFormat.SampleFormat.Int16)
    sink = QAudioSink(device, form)
    sink.setBufferSize(round(_BUFFER_SECONDS * RATE) * SAMPLE_BYTES)
    stream = sink.start()
    if stream is None:
        _give_up()
    return sink, stream


class _Speaker(QObject):
    """Between sounds the sink is suspended, not closed: Qt aborts on opening one once its server is dead."""

    _asked = Signal(str, float)

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._connection = connection
        self._mixer = Mixer(assets.ROOT / "sounds")
        self._devices = QMediaDevices(self)
        self._device = _default_device()
        self._sink, self._stream = _open(self._device)
        self._fed_at = 0.0
        self._feeder = QTimer(self, interval=_FEED_MS, timerType=Qt.TimerType.PreciseTimer)
        self._feeder.timeout.connect(self._feed)
        self._linger = QTimer(self, interval=_LINGER_MS, singleShot=True)
        self._linger.timeout.connect(lambda: self._sink.suspend())
        self._linger.start()
        self._devices.audioOutputsChanged.connect(self._follow_device)
        self._asked.connect(self._play, Qt.ConnectionType.QueuedConnection)

    def listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._asked.emit(*self._connection.recv())
        _give_up()

    def _play(self, name: str, asked_at: float) -> None:
        with suppress(OSError):  # the window has gone, as `listen` will find
            self._connection.send(None)
        if monotonic() > asked_at + _STALE_SECONDS:
            return
        self._mixer.add(name)
        self._follow_device()  # not every system says when only the default has changed
        if not self._feeder.isActive():
            self._linger.stop()
            self._sink.resume()
            self._fed_at = monotonic()
            self._feeder.start()
        self._feed()

    def _follow_device(self) -> None:
        device = _default_device()
        if device.id() != self._device.id():
            self._sink.reset()
            self._device = device
            self._sink, self._stream = _open(device)
            if not self._feeder.isActive():
                self._linger.start()

    def _feed(self) -> None:
        if self._sink.state().name == "StoppedState":  # by name, as the enum moved after PySide 6.9
            _give_up()  # it has lost its device
        room = self._sink.bytesFree() // SAMPLE_BYTES
        if room > 0 and self._stream.write(self._mixer.take(room)) > 0:
            self._fed_at = monotonic()
        elif monotonic() > self._fed_at + _STALL_SECONDS:
            _give_up()
        if self._mixer.is_silent:
            self._feeder.stop()
            self._linger.start()
