"""Two machines in network namespaces of their own, and a wire between them that can be slow, lossy or cut.

Neither has a route to anywhere else. The wire is VDE's `wirefilter`, as not every kernel has netem.
"""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

_NOBODY = "02:00:00:00:00:99"


def until(holds: Callable[[], object], what: str, seconds: float = 240) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            raise SystemExit(f"FAILED: waited {seconds} s for {what}")
        time.sleep(0.02)


def stop(process: "subprocess.Popen[bytes]", with_children: bool = True) -> None:
    if process.poll() is None:
        with suppress(ProcessLookupError):
            (os.killpg if with_children else os.kill)(process.pid, signal.SIGKILL)
    process.wait()


@dataclass(frozen=True)
class Machine:
    name: str
    number: int

    @property
    def address(self) -> str:
        return f"10.73.0.{self.number}"

    @property
    def hardware(self) -> str:
        return f"02:00:00:00:00:{self.number:02}"

    @property
    def device(self) -> str:
        return f"wire{self.number}"

    def ip(self, words: str) -> None:
        subprocess.run(["ip", "-netns", self.name, *words.split()], check=True)

    def start(self, *command: str | Path, **options: Any) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(["ip", "netns", "exec", self.name, *command], process_group=0, **options)


@dataclass(frozen=True)
class Wire:
    server: Machine
    guests: Machine

    def set_cut(self, is_cut: bool) -> None:
        """Packets go to a card that is not there, so they are lost without a word to either side."""
        for near, far in ((self.server, self.guests), (self.guests, self.server)):
            card = _NOBODY if is_cut else far.hardware
            near.ip(f"neighbour replace {far.address} lladdr {card} dev {near.device} nud permanent")


@contextmanager
def wired(folder: Path, delay_ms: int, loss_percent: float) -> Iterator[Wire]:
    """The delay and the loss are each way's."""
    server, guests = (Machine(f"sobremesa-{os.getpid()}-{number}", number) for number in (1, 2))
    with ExitStack() as cleaning:
        for machine in (server, guests):
            subprocess.run(["ip", "netns", "add", machine.name], check=True)
            cleaning.callback(subprocess.run, ["ip", "netns", "delete", machine.name])
        if delay_ms or loss_percent:
            hub = folder / "hub"
            quiet = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}  # they end with their input
            cleaning.callback(
                stop, server.start("vde_switch", "--hub", "--tap", server.device, "--sock", hub, **quiet)
            )
            until((hub / "ctl").exists, "vde_switch", 10)
            faults = ["-d", f"{delay_ms}+{delay_ms // 10}", "-l", str(loss_percent)]
            cleaning.callback(
                stop, guests.start("wirefilter", "-v", f"{hub}:tap://{guests.device}", *faults, **quiet)
            )
            links = ["ip", "-netns", guests.name, "link"]
            until(lambda: guests.device.encode() in subprocess.check_output(links), "wirefilter", 10)
        else:
            server.ip(f"link add {server.device} type veth peer {guests.device} netns {guests.name}")
        for machine in (server, guests):
            machine.ip(f"link set {machine.device} address {machine.hardware} up")
            machine.ip(f"address add {machine.address}/24 dev {machine.device}")
            machine.ip("link set lo up")
        wire = Wire(server, guests)
        wire.set_cut(False)
        yield wire
