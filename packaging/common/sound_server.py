"""A private PulseAudio whose devices play to nobody, and a way to hear what they were given."""

import contextlib
import os
import subprocess
import tempfile
import time
from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from common.steps import Failure, output

SOUND_PROGRAMS = {"pulseaudio": "pulseaudio", "pactl": "pulseaudio-utils", "parec": "pulseaudio-utils"}
RATE = 44_100
SPEAKERS = "speakers"

_AUDIBLE = 300  # of 32,767
_START_SECONDS = 30


class Recording:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._read = 0

    def take(self) -> "array[int]":
        """The samples that were played since the last call."""
        size = os.fstat(self._file.fileno()).st_size // 2 * 2
        samples = array("h", os.pread(self._file.fileno(), size - self._read, self._read))
        self._read = size
        return samples

    def has_sounded(self) -> bool:
        """Since the last call."""
        return max(self.take(), default=0) > _AUDIBLE


class SoundServer:
    """A program finds it, and no other server, through `variables`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.variables = {
            "PULSE_SERVER": f"unix:{folder / 'socket'}",
            "PULSE_COOKIE": str(folder / "cookie"),
            "PIPEWIRE_REMOTE": str(folder / "no-pipewire"),  # Qt would prefer the desktop's PipeWire
        }

    def start(self) -> None:
        folder = str(self._folder)
        own = {"HOME": folder, "XDG_CONFIG_HOME": folder, "XDG_RUNTIME_DIR": folder}
        self.process = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-level=0"),
                *("--realtime=no", "--high-priority=no"),
                f"--load=module-null-sink {_device(SPEAKERS)}",
                f"--load=module-native-protocol-unix auth-anonymous=1 socket={folder}/socket",
            ],
            env={"PATH": os.environ["PATH"], **own},
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + _START_SECONDS
        while time.monotonic() < deadline and self.process.poll() is None:
            with contextlib.suppress(Failure):
                self.control("info")
                return
            time.sleep(0.05)
        self.kill()
        raise Failure("PulseAudio did not start.")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def control(self, *words: str) -> str:
        return output("pactl", *words, env=os.environ | self.variables | {"LC_ALL": "C"}).strip()

    def plug_in(self, device: str) -> str:
        """Returns what `unplug` takes."""
        return self.control("load-module", "module-null-sink", _device(device))

    def unplug(self, plug: str) -> None:
        self.control("unload-module", plug)

    @contextlib.contextmanager
    def recording(self, device: str = SPEAKERS) -> Iterator[Recording]:
        command = ["parec", f"--device={device}.monitor", "--latency-msec=30"]
        command += ["--format=s16ne", "--channels=1", f"--rate={RATE}"]
        with (
            tempfile.TemporaryFile() as file,
            subprocess.Popen(
                command, env=os.environ | self.variables, stdout=file, stderr=subprocess.DEVNULL
            ) as recorder,
        ):
            try:
                recording = Recording(file)
                while not recording.take():
                    if recorder.poll() is not None:
                        raise Failure(f"parec cannot record {device}.")
                    time.sleep(0.02)
                yield recording
            finally:
                recorder.kill()


def _device(name: str) -> str:
    # Without `norewinds`, an idle null sink takes two seconds to notice a new stream.
    return f"sink_name={name} rate={RATE} norewinds=1"


@contextlib.contextmanager
def sound_server() -> Iterator[SoundServer]:
    with tempfile.TemporaryDirectory() as folder:
        server = SoundServer(Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.kill()
