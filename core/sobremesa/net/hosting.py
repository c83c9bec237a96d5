"""A server inside another program, on the network's thread."""

from collections.abc import Sequence
from pathlib import Path

from sobremesa.net import background
from sobremesa.net.links import CODE_PORTS
from sobremesa.net.server.server import Server


class Hosting:
    """Raises `FolderInUse`, another `SobremesaError`, or `OSError`."""

    def __init__(self, folder: Path, bind: str = "127.0.0.1", ports: Sequence[int] = CODE_PORTS) -> None:
        """It keeps the port that it had before if it can, and otherwise takes the first free of `ports`."""
        self._server = Server(folder, takes_knocks=True)
        background.start(self._server.start(bind, ports, prefers_kept_port=True)).result()
        self.link = self._server.link("127.0.0.1" if bind == "0.0.0.0" else bind)
        self.port = self.link.port

    def close(self) -> None:
        background.start(self._server.stop()).result()
