"""A server that has the process to itself."""

import asyncio
import gc
import logging
import signal
import sys
from asyncio.sslproto import SSLProtocol
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from sobremesa.core.errors import BadSetup, SobremesaError
from sobremesa.net.errors import NetError
from sobremesa.net.links import Link, address_of
from sobremesa.net.server.server import Server

_MOST_FILES = 65_536
_ALLOCATIONS_A_COLLECTION = 10_000
_TLS_BUFFER = 20 * 1024  # room for the largest record


@dataclass(frozen=True)
class Service:
    folder: Path
    bind: str
    port: int  # 0 picks one, and keeps it
    proxy_url: str | None
    announces: bool
    most_tables: int

    def run(self, on_listening: Callable[[Link], None]) -> None:
        """Until the process is told to end."""
        logging.basicConfig(format="%(asctime)s %(message)s")
        _allow_many_sockets()
        # asyncio's own 256 KB for each connection would be most of a server's memory.
        SSLProtocol.max_size = _TLS_BUFFER
        # A full collection walks every move of every table, and holds them all up for half a second.
        gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
        asyncio.run(self._serve(self._proxy(), on_listening))

    def _proxy(self) -> Link | None:
        if self.proxy_url is None:
            return None
        if self.announces:
            raise BadSetup("a server behind a proxy cannot be announced")
        with suppress(NetError):
            if (link := address_of(self.proxy_url.strip().rstrip("/") + "/")).scheme != "sobremesa":
                return link
        raise BadSetup(f"{self.proxy_url!r} is not an address such as https://example.org/games")

    async def _serve(self, proxy: Link | None, on_listening: Callable[[Link], None]) -> None:
        server = Server(self.folder, proxy=proxy, takes_knocks=self.announces, most_tables=self.most_tables)
        port, stopping = self.port or server.port, asyncio.Event()
        try:
            await server.start(self.bind, [port])
        except OSError as error:
            raise SobremesaError(f"cannot listen on {self.bind}, port {port}: {error.strerror}") from None
        if sys.platform != "win32":
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopping.set)
        try:
            with ExitStack() as running:
                if self.announces:
                    from sobremesa.net.discovery import Announcement

                    running.callback(Announcement(server.port, server.pin).close)
                on_listening(server.link(self._address()))
                await stopping.wait()
        finally:
            await server.stop()

    def _address(self) -> str:
        if self.bind not in ("0.0.0.0", "::", ""):
            return self.bind
        from sobremesa.net.discovery import own_addresses

        return "::1" if self.bind == "::" else next(iter(own_addresses()), "127.0.0.1")


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is reached with 250 tables."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
            wanted = _MOST_FILES if most == resource.RLIM_INFINITY else min(most, _MOST_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
