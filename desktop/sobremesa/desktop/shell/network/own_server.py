"""The server inside this app, which runs from the first time that it is needed until the window closes."""

from contextlib import ExitStack, suppress
from dataclasses import replace

from sobremesa.core.errors import SobremesaError
from sobremesa.desktop.shell.storage.tickets import Tickets
from sobremesa.net.discovery import Announcement, is_confined
from sobremesa.net.hosting import Hosting
from sobremesa.net.links import CODE_PORTS, Link, parse_link
from sobremesa.net.server.folder import FolderInUse


class OwnServer:
    def __init__(self, tickets: Tickets) -> None:
        self._tickets = tickets
        self._hosting: Hosting | None = None
        self._running = ExitStack()

    @property
    def is_running(self) -> bool:
        return self._hosting is not None

    def start(self) -> Link:
        """Its link, even if another window runs it. Raises `OSError` or a `SobremesaError`."""
        if self._hosting:
            return self._hosting.link
        bind = "127.0.0.1" if is_confined() else "0.0.0.0"
        try:
            hosting = self._hosting = Hosting(self._tickets.make_folder() / "hosted", bind, [*CODE_PORTS, 0])
        except FolderInUse:
            return parse_link(self._tickets.server("own"))
        self._running.callback(hosting.close)
        self._running.callback(Announcement(hosting.port, hosting.link.pin).close)
        self._tickets.keep_server("own", str(hosting.link))
        return hosting.link

    def reach(self, link: Link) -> Link:
        """One of its tables, at the port that it has today. If it cannot start, the link just fails."""
        with suppress(OSError, SobremesaError):
            server = self.start()
            return replace(link, host=server.host, port=server.port)
        return link

    def close(self) -> None:
        self._hosting = None
        self._running.close()
