"""Plays whole games while the server and the guests are killed and the line fails. As root, from the root:

    python -m tools.network.trial [kills] [bad-line] [nginx]

It needs Debian's iproute2, vde-switch, vde-wirefilter, nginx and openssl, and stays in its own namespaces.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random

from sobremesa.core import load_match
from sobremesa.net.links import parse_link
from tools.network.audit import faults_in
from tools.network.namespaces import Wire, stop, until, wired
from tools.network.services import SOBREMESA, link_of, start_nginx, unit_command

GAMES = [
    "monopoly --players open open bot:easy --option round_limit=15 --option dealt_deeds=3",
    "burgundy --players open open",
    "monopoly --players open open open --option round_limit=40",
]
_LONGEST_GAME_SECONDS = 2400
_ROUND_TRIPS = """
import socket, statistics, sys, time
times = []
for _ in range(7):
    start = time.monotonic()
    socket.socket().connect_ex((sys.argv[1], 9))
    times.append(time.monotonic() - start)
print(round(1000 * statistics.median(times)))
"""


@dataclass(frozen=True)
class Ordeal:
    moves_between_kills: int  # at most
    fewest_kills: int = 0
    fewest_games: int = 1
    delay_ms: int = 0
    loss_percent: float = 0
    partition_seconds: tuple[int, ...] = ()  # for each game: one that TCP outlasts, and one that it does not
    has_nginx: bool = False


ORDEALS = {
    "kills": Ordeal(10, fewest_kills=220, fewest_games=2),
    "bad-line": Ordeal(40, 0, 2, 200, 5, (5, 45)),
    "nginx": Ordeal(30, 0, 1, 200, 5, (5, 70), has_nginx=True),
}


class Trial:
    def __init__(self, ordeal: Ordeal, wire: Wire, folder: Path) -> None:
        self.counts: Counter[str] = Counter()
        self._ordeal, self._wire, self._folder, self._rng = ordeal, wire, folder, Random()
        self._guests: dict[Path, subprocess.Popen[bytes]] = {}  # by diary
        self._variables = os.environ | {"SSL_CERT_FILE": str(folder / "fullchain.pem")}
        self._variables.pop("SOBREMESA_NETWORK", None)  # the namespaces confine it
        self._start_server()

    def close(self) -> None:
        for process in (self._server, *self._guests.values()):
            stop(process)

    def play(self, game: str) -> None:
        asking = self._wire.guests.start(
            *SOBREMESA, "table", self._link, *game.split(), env=self._variables, stdout=subprocess.PIPE
        )
        self._invitation = json.loads(asking.communicate()[0])["play"]
        table, self._guests = parse_link(self._invitation).table, {}
        for number in range(game.split().count("open")):
            self._start_guest(self._folder / f"{table}-{number}.diary")
        partitions, deadline = list(self._ordeal.partition_seconds), time.monotonic() + _LONGEST_GAME_SECONDS
        while self._play_on() and time.monotonic() < deadline:
            if partitions:
                self._partition(partitions.pop())
            else:
                self._kill()
        self._audit(self._folder / f"data/tables/{table}.sobremesa")

    def _start_server(self) -> None:
        machine = self._wire.server
        command = unit_command(self._folder / "data", machine.address if self._ordeal.has_nginx else None)
        self._server = machine.start(*command, env=self._variables, stdout=subprocess.PIPE)
        self._link = link_of(self._server)

    def _start_guest(self, diary: Path) -> None:
        diary.touch()
        command = [sys.executable, "-m", "tools.network.trial_guest", self._invitation]
        self._guests[diary] = self._wire.guests.start(*command, diary, env=self._variables)

    def _playing(self) -> list[Path]:
        if self._server.poll() is not None or any(guest.poll() for guest in self._guests.values()):
            raise SystemExit("FAILED: the server or a guest ended by itself")
        return [diary for diary, guest in self._guests.items() if guest.poll() is None]

    def _play_on(self) -> bool:
        """For a few moves, and a random part of another. Returns whether the game goes on."""

        def moves() -> int:
            return sum(diary.read_bytes().count(b'"acknowledged"') for diary in self._guests)

        goal = moves() + self._rng.randint(1, self._ordeal.moves_between_kills)
        until(lambda: moves() >= goal or not self._playing(), "play to go on")
        time.sleep(self._rng.uniform(0, 0.02 + self._ordeal.delay_ms / 500))
        return bool(self._playing())

    def _kill(self) -> None:
        if (playing := self._playing()) and self._rng.random() < 0.4:
            diary = self._rng.choice(playing)
            stop(self._guests[diary])
            self._start_guest(diary)
            self.counts["guest kills"] += 1
        else:
            stop(self._server, with_children=False)
            self._start_server()
            self.counts["server kills"] += 1

    def _partition(self, seconds: int) -> None:
        self._wire.set_cut(True)
        time.sleep(seconds)
        self._wire.set_cut(False)
        self.counts["partitions"] += 1

    def _audit(self, save: Path) -> None:
        match = load_match(save)
        diaries = [[json.loads(line) for line in diary.read_bytes().splitlines()] for diary in self._guests]
        if faults := list(faults_in(match, diaries)):
            raise SystemExit("\n".join(f"FAILED: {fault}" for fault in faults))
        notes = [note for diary in diaries for note in diary]
        kinds = Counter(note["kind"] for note in notes)
        self.counts.update(
            {
                "games": 1,
                "moves": match.timeline.cursor,
                "acknowledged": kinds["acknowledged"],
                "of those after a reconnection": sum(note.get("was_interrupted", 0) for note in notes),
                "refused": kinds["refused"],
                "undos asked": kinds["undo"],
            }
        )


def run(name: str, ordeal: Ordeal) -> None:
    folder = Path(tempfile.mkdtemp(prefix=f"sobremesa-{name}-"))
    print(f"{name}: in {folder}, which is kept only if it fails", flush=True)
    with ExitStack() as running:
        wire = running.enter_context(wired(folder, ordeal.delay_ms, ordeal.loss_percent))
        timing = wire.guests.start(
            sys.executable, "-c", _ROUND_TRIPS, wire.server.address, stdout=subprocess.PIPE
        )
        print(f"{name}: a round trip takes {int(timing.communicate()[0])} ms", flush=True)
        if ordeal.has_nginx:
            running.callback(stop, start_nginx(wire.server, folder))
        trial, games = Trial(ordeal, wire, folder), cycle(GAMES)
        running.callback(trial.close)
        counts = trial.counts
        while (
            counts["games"] < ordeal.fewest_games
            or counts["server kills"] + counts["guest kills"] < ordeal.fewest_kills
        ):
            trial.play(next(games))
            print(f"{name}:", ", ".join(f"{count} {what}" for what, count in counts.items()), flush=True)
    shutil.rmtree(folder)
    print(f"{name}: passed")


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(ORDEALS):
        sys.exit(__doc__)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the namespaces are removed
    for chosen in sys.argv[1:] or ORDEALS:
        run(chosen, ORDEALS[chosen])
