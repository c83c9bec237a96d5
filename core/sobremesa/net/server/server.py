"""Listens for guests."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from ssl import SSLContext

from aiohttp import web

from sobremesa.core.processes import count_cores
from sobremesa.host.bot_process import BotPool
from sobremesa.net.links import Link
from sobremesa.net.server.certificate import load_certificate
from sobremesa.net.server.conversation import Door
from sobremesa.net.server.folder import Folder
from sobremesa.net.server.sockets import GREETING_SECONDS, converse
from sobremesa.net.server.tables import USUAL_MOST_TABLES, Tables

_TIDY_SECONDS = 60
_FEWEST_BOT_PROCESSES = 4

# What strangers send to an open port is nothing for the host's log.
_STRANGERS = logging.getLogger("sobremesa.strangers")
_STRANGERS.setLevel(logging.CRITICAL)


class Server:
    def __init__(
        self,
        folder: Path,
        *,
        proxy: Link | None = None,
        takes_knocks: bool = False,
        most_tables: int = USUAL_MOST_TABLES,
    ) -> None:
        """Behind a `proxy` it speaks plain HTTP, and believes the address that is forwarded."""
        self._folder = Folder(folder)
        self._proxy, self._takes_knocks, self._most_tables = proxy, takes_knocks, most_tables
        self._tls: SSLContext | None = None
        self.pin = ""
        if proxy is None:
            self._tls, self.pin = load_certificate(self._folder.certificate_path)
        self._bots = BotPool(max(_FEWEST_BOT_PROCESSES, count_cores()))
        self._silent: set[web.RequestHandler] = set()  # connected, with no request yet

    @property
    def port(self) -> int:
        return self._folder.identity.port

    def link(self, host: str) -> Link:
        """It carries the right to make tables."""
        return replace(
            self._proxy or Link(host, self.port, pin=self.pin), secret=self._folder.identity.secret
        )

    async def start(self, bind: str, ports: Sequence[int], prefers_kept_port: bool = False) -> None:
        """On the first of `ports` that is free; 0 is any. Raises `OSError`."""
        loop = asyncio.get_running_loop()
        self._tables = Tables(self._folder, self._bots, loop, self._most_tables)
        self._door = Door(self._tables, self._takes_knocks)
        self._http = web.Server(self._answer, access_log=None, logger=_STRANGERS)
        try:
            self._listener = await self._listen(
                bind, [self.port, *ports] if prefers_kept_port and self.port else ports
            )
            self._folder.keep_port(self._listener.sockets[0].getsockname()[1])
        except OSError:
            self._folder.close()
            raise
        self._tables.start_clocks()
        self._tidying = loop.create_task(self._tidy())

    async def stop(self) -> None:
        self._tidying.cancel()
        self._listener.close()
        self._tables.close()
        await asyncio.sleep(0)  # for the last words to be written
        for connection in self._http.connections:
            connection.force_close()
        self._bots.shutdown(wait=False)
        self._folder.close()

    async def _listen(self, bind: str, ports: Sequence[int]) -> asyncio.Server:
        try:
            return await asyncio.get_running_loop().create_server(
                self._new_connection,
                bind,
                ports[0],
                ssl=self._tls,
                ssl_handshake_timeout=GREETING_SECONDS if self._tls else None,
                backlog=1024,
            )
        except OSError:
            if len(ports) == 1:
                raise
        return await self._listen(bind, ports[1:])

    def _new_connection(self) -> asyncio.BaseProtocol:
        connection = self._http()
        self._silent.add(connection)
        asyncio.get_running_loop().call_later(GREETING_SECONDS, self._drop_if_silent, connection)
        return connection

    def _drop_if_silent(self, connection: web.RequestHandler) -> None:
        if connection in self._silent:
            self._silent.remove(connection)
            connection.force_close()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        self._silent.discard(request.protocol)
        forwarded = request.headers.get("X-Forwarded-For", "") if self._proxy else ""
        try:
            return await converse(
                request, self._door, forwarded.rpartition(",")[2].strip() or request.remote or ""
            )
        except Exception:
            logging.getLogger("sobremesa").exception("A connection failed")
            raise

    async def _tidy(self) -> None:
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            self._tables.tidy()
            self._door.tidy()
