"""Times a real server with TLS, kept to one core, on loopback. On Linux, from the root:

    python3 run.py exec python -m tools.network.bench [--seconds 15]

Each table has four connections, is 150 moves into its game, and makes a move every two seconds. As screens
do, all four then say that they have shown it. A move's time runs from sending it until the last has it.
"""

import argparse
import asyncio
import gc
import os
import resource
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import quantiles

from sobremesa.core import new_match
from sobremesa.core.analysis.benchmark import is_compiled
from sobremesa.core.registry import GAME_IDS
from sobremesa.host.manners import find_manners
from sobremesa.host.shared.proposal import Proposal
from sobremesa.host.who_moves_when import Attention
from sobremesa.net import NetError, create_table, join, to_guest, to_host
from sobremesa.net.dialling import Socket, dial
from sobremesa.net.links import Link, parse_link
from sobremesa.net.to_host import PROTOCOL, RULES
from tests.core.playing import people
from tools.network.evenings import create, key_of, say, sit
from tools.network.namespaces import stop
from tools.network.rig import Rig
from tools.network.services import SOBREMESA, link_of

SIZES = (50, 125, 250, 500)
SEATS = 4
MOVES_BEFORE = 150  # with those to come, fewer than the shortest game of Burgundy has
SECONDS_A_MOVE = 2
BOT_TABLES = 4
_JOINING_AT_ONCE = 10
_SERVER_CORE = max(os.sched_getaffinity(0))


@dataclass(frozen=True)
class Game:
    """A table's two files, and how play goes on from there. Every copy has the same dice."""

    files: list[Path]
    moves: list[to_host.Play]


def rehearse(game_id: str, folder: Path, more_moves: int) -> Game:
    rig, rng, moves, files = Rig(folder / "rehearsal"), Random(1), [], list[Path]()
    links = create(rig, Proposal.of(new_match(game_id, people(SEATS)).timeline))
    for seat in range(SEATS):
        say(rig, seat, to_host.Join(PROTOCOL, RULES, links.play))
        sit(rig, seat)
    game = rig.callers[0].seen.game
    assert game is not None
    for number in range(MOVES_BEFORE + more_moves):
        if number == MOVES_BEFORE:
            files = [Path(shutil.copy(file, folder)) for file in rig.path.glob("tables/*")]
        seat = game.match.to_act or 0
        legal = [action for action in game.match.legal(seat) if action != find_manners(game_id).call_time]
        action = legal[0] if rng.random() < 0.7 else rng.choice(legal)
        moves.append(to_host.Play(seat, game.timeline.game.actions.encode(action), game.revision))
        rig.step(b"%d %s" % (seat, to_host.encode(moves[-1])))
        assert game.timeline.cursor == number + 1, rig.callers[seat].last
    rig.close()
    return Game(files, moves[MOVES_BEFORE:])


@contextmanager
def serving(games: list[Game]) -> Iterator[tuple[int, Link]]:
    with tempfile.TemporaryDirectory() as data:
        (tables := Path(data, "tables")).mkdir()
        for number, game in enumerate(games):
            for file in game.files:
                shutil.copy(file, tables / f"{number:012x}{file.suffix}")
        os.sync()
        command = ["taskset", "--cpu-list", str(_SERVER_CORE), *SOBREMESA, "serve", "--data", data]
        server = subprocess.Popen(
            [*command, "--port=0", "--max-tables=1000"], stdout=subprocess.PIPE, process_group=0
        )
        try:
            yield server.pid, parse_link(link_of(server))
        finally:
            stop(server)


class Table:
    def __init__(self, game: Game, link: Link) -> None:
        self._moves, self._link = game.moves, link
        self._sockets: list[Socket] = []
        self._sightings: asyncio.Queue[float] = asyncio.Queue()

    async def gather(self, open_sockets: AsyncExitStack, door: asyncio.Semaphore) -> None:
        async with door:
            for seat in range(SEATS):
                self._sockets.append(socket := await open_sockets.enter_async_context(dial(self._link)))
                await socket.send(to_host.encode(to_host.Join(PROTOCOL, RULES, key_of(seat))))
                while not isinstance(await socket.receive(), to_guest.Welcome):
                    pass
                open_sockets.callback(asyncio.create_task(self._watch(socket)).cancel)

    async def play(self, until: float, rng: Random) -> list[float]:
        times = []
        await asyncio.sleep(rng.uniform(0, SECONDS_A_MOVE))
        while (sent := time.monotonic()) < until:
            move, *self._moves = self._moves
            move.id = move.after
            await self._sockets[move.seat].send(to_host.encode(move))
            async with asyncio.timeout(30):
                times.append(max([await self._sightings.get() for _ in self._sockets]) - sent)
            await asyncio.sleep(0.5)
            for socket in self._sockets:
                await socket.send(to_host.encode(to_host.Attend(Attention.READY, move.after + 1)))
            await asyncio.sleep(rng.uniform(0.5, 2 * SECONDS_A_MOVE - 1.5))
        return times

    async def _watch(self, socket: Socket) -> None:
        while True:
            message = await socket.receive()
            if isinstance(message, to_guest.Changed) and message.line:
                self._sightings.put_nowait(time.monotonic())


def keep_experts_thinking(server: Link, is_over: threading.Event) -> None:
    table = create_table(str(server), "burgundy", ["open", *["bot:expert"] * 3])
    with join(table.play, "Ana") as guest:
        while not is_over.is_set() and guest.to_act is not None:
            with suppress(NetError):  # it is not yet her turn
                guest.wait(timeout=1)
                guest.play(guest.legal()[0])


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text("utf-8").rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text("utf-8").partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def children_of(pid: int) -> list[int]:
    command = ["ps", "--no-headers", "--format=pid", f"--ppid={pid}"]
    return [int(word) for word in subprocess.run(command, capture_output=True, check=False).stdout.split()]


def move_bots_to_this_core(server: int) -> None:
    """They take only what the guests leave, as two cores have no third to give them."""
    for child in children_of(server):
        os.sched_setaffinity(child, os.sched_getaffinity(0))
        os.sched_setscheduler(child, os.SCHED_IDLE, os.sched_param(0))


async def measure(pid: int, tables: list[Table], seconds: float, title: str) -> None:
    def cpu() -> tuple[float, float]:
        return cpu_seconds(pid), sum(map(cpu_seconds, children_of(pid)))

    before, start, rng = cpu(), time.monotonic(), Random(1)
    played = await asyncio.gather(*(table.play(start + seconds, rng) for table in tables))
    server, bots = (after - earlier for after, earlier in zip(cpu(), before, strict=True))
    times, lasted = [1000 * each for table in played for each in table], time.monotonic() - start
    shares, memory = quantiles(times, n=100), sum(map(peak_megabytes, [pid, *children_of(pid)]))
    print(
        f"| {title} | {len(times) / seconds:.0f} | {1000 * server / len(times):.1f} ms | {bots / lasted:.0%} "
        f"| {memory:.0f} MB | {shares[49]:.1f} ms | {shares[98]:.0f} ms |",
        flush=True,
    )


async def bench(games: list[Game], seconds: float, has_bots: bool) -> None:
    with serving(games) as (pid, server):
        async with AsyncExitStack() as open_sockets:
            tables = [Table(game, server.to(f"{number:012x}", "")) for number, game in enumerate(games)]
            start, door = time.monotonic(), asyncio.Semaphore(_JOINING_AT_ONCE)
            await asyncio.gather(*(table.gather(open_sockets, door) for table in tables))
            print(f"({len(games) * SEATS} guests joined in {time.monotonic() - start:.1f} s)", flush=True)
            gc.freeze()  # or this program's own pauses would be counted
            await measure(pid, tables, seconds, str(len(games)))
            if has_bots:
                is_over = threading.Event()
                open_sockets.callback(is_over.set)
                for _ in range(BOT_TABLES):
                    threading.Thread(
                        target=keep_experts_thinking, args=(server, is_over), daemon=True
                    ).start()
                await asyncio.sleep(5)
                title = f"{len(games)}, and {BOT_TABLES} with bots thinking"
                await measure(pid, tables, seconds, f"{title} on the same core")
                move_bots_to_this_core(pid)
                await measure(pid, tables, seconds, f"{title} on another")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=int, default=15, choices=range(5, 17), metavar="5..16")
    parser.add_argument("--tables", type=int, nargs="+", default=SIZES)
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    os.sched_setaffinity(0, os.sched_getaffinity(0) - {_SERVER_CORE})
    print(f"The core is {'' if is_compiled() else 'not '}compiled.")
    print("| Tables | Moves a second | Server's CPU a move | Bots' share of a core | Memory | Median | 99% |")
    with tempfile.TemporaryDirectory() as folder:
        games = [rehearse(game, Path(folder, game), 3 * options.seconds + 3) for game in GAME_IDS]
        for size in options.tables:
            copies = [games[number % len(games)] for number in range(size)]
            asyncio.run(bench(copies, options.seconds, has_bots=size == options.tables[-1]))


if __name__ == "__main__":
    main()
