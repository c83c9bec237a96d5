"""A whole server and its callers with no socket and no clock, driven by a script.

A script has a step on each line: `3 MESSAGE` is caller 3 saying that, `3` is it hanging up, `wait 30` lets
seconds pass, and anything else kills and restarts the server. A caller connects when it speaks.
"""

from asyncio import AbstractEventLoop
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import Any, cast

from sobremesa.host import jobs
from sobremesa.net import to_guest
from sobremesa.net.attendance import Attendance
from sobremesa.net.server.conversation import Conversation, Door
from sobremesa.net.server.folder import Folder
from sobremesa.net.server.tables import Tables
from tests.net.rig import HandLoop

RECONNECTED = b"reconnected"
AT_THE_LATEST_TABLE = 7  # this caller goes to a rematch; the others stay at the first table
_MOST_CALLS_A_STEP = 15  # or bots alone would play a whole game
_SECONDS_A_STEP = 0.06
_MOST_TABLES = 3


class _HastyBots(Executor):
    """Every bot plays at random, and at once."""

    def submit(self, job: Callable[..., Any], /, *arguments: Any, **_: Any) -> Future[Any]:
        future: Future[Any] = Future()
        is_choice = job is jobs.choose
        future.set_result(job(*arguments[:2], "random", *arguments[3:]) if is_choice else job(*arguments))
        return future


class Caller:
    """It checks all that it is sent as a real guest does, and so raises `NetError` if the host goes wrong."""

    def __init__(self, table: str, now: Callable[[], float], heard: list[bytes]) -> None:
        self.table, self.seen = table, Attendance(now)
        self.conversation: Conversation
        self.last: to_guest.Message | None = None
        self._heard = heard
        self._unread: list[bytes] = []

    def send(self, data: bytes | Iterator[bytes]) -> None:
        self._unread += [data] if isinstance(data, bytes) else data

    def hang_up(self) -> None:
        pass

    def read(self) -> None:
        unread, self._unread = self._unread, []
        self._heard += unread
        for data in unread:
            self.last = message = to_guest.read_message(data)
            ends = to_guest.Closing | to_guest.Created | to_guest.Listed | to_guest.Peeked
            if not isinstance(message, ends | to_guest.Done):
                self.seen.take(message, "")
            if self.seen.game:
                self.seen.game.deliver()


class Rig:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.script: list[bytes] = []
        self.heard: dict[int, list[bytes]] = {}  # by caller, over all of its connections
        self.callers: dict[int, Caller] = {}
        self.table_names: list[str] = []
        self._start()

    def step(self, line: bytes) -> None:
        self.script.append(line)
        first, _, rest = line.partition(b" ")
        if len(first) == 1 and first in b"01234567":
            self._say(int(first), rest)
        elif first == b"wait":
            self._wait(int(rest[:8]) if rest.isdigit() else 1)
            self.tables.tidy()
        else:
            self.close()
            self._start()
        self._wait(_SECONDS_A_STEP)
        for number in [number for number, caller in self.callers.items() if caller.conversation.is_over]:
            self.callers[number].conversation.end()
        for caller in self.callers.values():
            caller.read()
        self.table_names += sorted(set(self.folder.names()) - set(self.table_names))

    def is_connected(self, number: int) -> bool:
        return number in self.callers and not self.callers[number].conversation.is_over

    def close(self) -> None:
        """As a kill would: nothing more is written or said."""
        self.callers.clear()
        self.folder.close()

    def _start(self) -> None:
        self._loop, self.folder = HandLoop(), Folder(self.path)
        self.tables = Tables(self.folder, _HastyBots(), cast(AbstractEventLoop, self._loop), _MOST_TABLES)
        self._door = Door(self.tables, takes_knocks=True)
        self.tables.start_clocks()

    def _wait(self, seconds: float) -> None:
        end = self._loop.now + seconds
        for _ in range(_MOST_CALLS_A_STEP):
            self._loop.run_next(end)
        self._loop.now = end

    def _say(self, number: int, message: bytes) -> None:
        if not self.is_connected(number):
            name = "".join(self.table_names[-1:] if number == AT_THE_LATEST_TABLE else self.table_names[:1])
            heard = self.heard.setdefault(number, [])
            heard.append(RECONNECTED)
            caller = self.callers[number] = Caller(name, self._loop.time, heard)
            caller.conversation = Conversation(self._door, name, f"caller {number}", caller)
        conversation = self.callers[number].conversation
        if message:
            conversation.hear(message)
        else:
            conversation.end()
