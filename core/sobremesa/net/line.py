"""A connection to a table that comes back by itself."""

import asyncio
import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from time import monotonic

from sobremesa.net import background, to_guest, to_host
from sobremesa.net.allowance import Allowance
from sobremesa.net.dialling import Socket, dial
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.links import Link

_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 3.0
# Another machine may have the host's address for a while, so only these are never worth another try.
_FINAL_REASONS = ("denied", "full", "version")


@dataclass(frozen=True)
class Opened:
    number: int
    link: Link  # with the pin that a knock has seen


@dataclass(frozen=True)
class Dropped:
    error: NetError
    is_final: bool


Arrival = Opened | Dropped | to_guest.Message


class Line:
    """`deliver` is called on the network's thread. The methods are for any thread."""

    def __init__(self, link: Link, greeting: to_host.Join, deliver: Callable[[Arrival], None]) -> None:
        self.link, self.greeting = link, greeting  # for the next try
        self._deliver = deliver
        self._number = 0
        self._outgoing: asyncio.Queue[bytes] = asyncio.Queue()
        self._running = background.start(self._keep_up())

    def send(self, data: bytes, number: int) -> None:
        """It is dropped unless connection `number` is still the open one."""
        background.loop().call_soon_threadsafe(self._queue, data, number)

    def close(self) -> None:
        self._running.cancel()

    def _queue(self, data: bytes, number: int) -> None:
        if number == self._number:
            self._outgoing.put_nowait(data)

    async def _keep_up(self) -> None:
        pause = _FIRST_PAUSE
        while True:
            began = monotonic()
            try:
                async with dial(self.link) as socket:
                    await self._converse(socket)
            except NetError as error:
                is_final = error.reason in _FINAL_REASONS or error.cause in (Cause.BAD_HOST, Cause.CUT_LINK)
                self._deliver(Dropped(error, is_final))
                if is_final:
                    return
            pause = _FIRST_PAUSE if monotonic() - began > _LONGEST_PAUSE else min(2 * pause, _LONGEST_PAUSE)
            # Unevenly, so that a restarted server does not get all of its guests at once.
            await asyncio.sleep(pause * random.uniform(0.5, 1))

    async def _converse(self, socket: Socket) -> None:
        if self.link.scheme == "sobremesa" and not self.link.pin:
            self.link = replace(self.link, pin=socket.pin)
        self._number, self._outgoing = self._number + 1, asyncio.Queue()
        self._deliver(Opened(self._number, self.link))
        await socket.send(to_host.encode(self.greeting))
        writing = asyncio.create_task(self._write(socket, self._outgoing))
        try:
            while True:
                self._deliver(await socket.receive())
        finally:
            writing.cancel()

    async def _write(self, socket: Socket, outgoing: asyncio.Queue[bytes]) -> None:
        # Under the host's limit, as the network may bunch messages together.
        allowance = Allowance(0.95 * to_host.MESSAGES_A_SECOND, to_host.BURST * 3 // 4, monotonic())
        while True:
            data = await outgoing.get()
            while not allowance.take(monotonic()):
                await asyncio.sleep(allowance.wait(monotonic()))
            await socket.send(data)
